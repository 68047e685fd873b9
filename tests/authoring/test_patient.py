"""A patient written by hand."""

from datetime import date

import pytest

from longitude import LongitudeError
from longitude.authoring import Allergy, Condition, Draft, Medication, Observation, OneOf, Patient, Pattern, Role
from longitude.chart_text import papers
from longitude.cohort.fhir_checks import bundle_faults
from longitude.cohort.verification import graph_faults
from tests.authoring.caffeine import DRINK, GUM, PILL, Caffeine, habit


@pytest.fixture(scope="module")
def patient():
    return (
        Patient("F", "1961-03-02", given="Edith", family="Marsh")
        .add("2009-05", Draft(Condition, "hypertension", reach="shared"))
        .add("2018-02-06", Draft(Condition, "hypothyroidism", reach="shared"))
        .add("2001", Draft(Allergy, "amoxicillin", effect="mild_rash", reach="shared"))
        .add("2016-02", Draft(Medication, "warfarin", action="take", dose=5, unit="mg", reach="shared"))
        .add("2018-05-02", Draft(Medication, "warfarin", action="stop", say="Came off the anticoagulant today"))
        .add("2016-03-05", habit(PILL, 75))
        .add("2019-06-12", habit(DRINK, 110))
        .add("2019-06-12", Draft(Observation, "potassium", value=5.9, say="An outside potassium was <value>"))
        .add("2022-01-10", habit(GUM, 15))
        .add("2023-01-10", habit(GUM, 500, subject=Role("sister", "sister")))
    )


@pytest.fixture(scope="module")
def record(patient):
    return patient.aged(tokens=20_000)


def test_it_is_queried_before_and_after_aging(patient, record):
    assert Caffeine().query(patient.graph).answer == Caffeine().query(record.graph).answer == 200
    [(pill,)] = Pattern(Medication, PILL).match(record.graph)
    assert [each.day for each in record.graph.stating(pill.id)] == [date(2016, 3, 7)]  # the 5th was a Saturday
    assert pill.provenance.made_by == "hand"


def test_its_chart_has_every_fact_and_ten_years_of_care(record):
    for words in (
        "Marsh, Edith",
        "The label says 75 mg",
        "An outside potassium was 5.9 mmol/L",
        "Her sister",
        "moxicillin",
    ):
        assert words in record.text
    assert "NKDA" not in record.text
    assert len(Pattern(Observation, "potassium").match(record.graph)) == 1
    graph, chart = record.graph, papers(record.text)
    assert Pattern(Medication, "thyroid_hormone").match(graph)
    assert not any("arfarin" in each.text for each in chart if each.day > date(2018, 5, 3))
    assert (chart[-1].day - chart[0].day).days > 3650
    patient_id = record.bundle["entry"][0]["resource"]["id"]
    assert not [*graph_faults(graph), *bundle_faults(record.bundle, {each.id: each.text for each in chart}, patient_id)]


def test_the_seed_settles_the_background(patient, record):
    assert patient.aged(tokens=20_000).text == record.text != patient.aged(tokens=20_000, seed=1).text


@pytest.mark.parametrize(
    ("on", "draft", "cause"),
    [
        ("last spring", habit(PILL, 75), "Give a date"),
        ("2010-01-01", habit(PILL, 75), "Notes run from"),
        ("2020-01-01", Draft(Condition, "gout", start="2021"), "before it happens"),
        ("2020-01-01", Draft(Condition, "gowt"), "Did you mean gout"),
        ("2020-01-01", habit(PILL, 75, say="Takes a pill"), "does not say that the `dose` is 75"),
        ("2020-01-01", "gout", "then a Draft"),
    ],
)
def test_a_bad_fact_is_refused_at_once(on, draft, cause):
    with pytest.raises(LongitudeError, match=cause):
        Patient("M", "1970").add(on, draft)


def test_a_refused_fact_leaves_no_trace():
    def drawn(relation):
        return habit(PILL, OneOf(*range(10, 500)), subject=Role("kin", relation))

    first = habit(GUM, OneOf(*range(10, 500)))
    clean, mended = (Patient("M", "1970").add("2019", first) for _ in range(2))
    with pytest.raises(LongitudeError, match="before it happens"):
        mended.add("2020", drawn("sister").but(start="2021"))
    assert list(mended.graph.people) == ["patient"]
    assert mended.add("2020", drawn("mother")).graph == clean.add("2020", drawn("mother")).graph
