import copy
import json
from datetime import date

import pytest

from longitude import Cohort
from longitude.chart_text import Paper, papers
from longitude.evaluate.audit import audit, variety
from longitude.evaluate.audit.plausibility import CHECKS, Chart
from longitude.ontology.concepts import ICD10
from longitude.render import bundle, render
from tests.long_record import long_record


def chart_of(graph):
    pages = render(graph)
    return Chart(papers("".join(page.text for page in pages.values())), bundle(graph, pages, "record").json)


def failing(chart):
    return {name for name, check in CHECKS.items() if list(check(chart))}


def small_chart(*texts, gender="male", resources=()):
    """Each text is a document, a year after the last, from 2015."""
    patient = {"resourceType": "Patient", "gender": gender, "birthDate": "1960-01-01"}
    notes = [Paper(f"D{n}", date(2015 + n, 6, 1), "Note", f"header\n{text}\n") for n, text in enumerate(texts)]
    return Chart(notes, {"entry": [{"resource": each} for each in (patient, *resources)]})


def measured(day="2018-01-01", **values):
    return [
        {
            "resourceType": "Observation",
            "code": {"text": name},
            "valueQuantity": {"value": value},
            "effectiveDateTime": day,
        }
        for name, value in values.items()
    ]


APPENDECTOMY = {"resourceType": "Procedure", "code": {"text": "appendectomy"}, "performedDateTime": "1990"}
EARLY_ICD10 = {
    "resourceType": "Condition",
    "id": "c",
    "recordedDate": "2015-02-01",
    "code": {"coding": [{"system": ICD10}]},
}
PLANTED = [
    ("anachronisms", small_chart("Started Ozempic.")),
    ("anachronisms", small_chart("Worried about COVID.")),
    ("anachronisms", small_chart("Dx: E11.9")),
    ("anachronisms", small_chart(resources=[EARLY_ICD10])),
    ("wrong_sex", small_chart("The uterus is normal.")),
    ("wrong_sex", small_chart("Prostate is smooth.", gender="female")),
    ("removed_organs", small_chart("The appendix is normal.", resources=[APPENDECTOMY])),
    ("dead_relatives", small_chart("Mother: died 2012", "Had lunch with his mother.")),
    ("impossible_values", small_chart(resources=measured(sodium=14))),
    ("impossible_values", small_chart(resources=measured(**{"systolic pressure": 80, "diastolic pressure": 90}))),
    ("impossible_values", small_chart(resources=measured(hemoglobin=8, hematocrit=45))),
    ("impossible_values", small_chart(resources=[*measured(height=170), *measured("2020-01-01", height=180)])),
    ("impossible_values", small_chart(resources=[*measured(weight=70), *measured("2018-02-01", weight=95)])),
    ("wrong_ages", small_chart("Patient: Cho, Al - 44 M - MRN 1")),
    ("wrong_ages", small_chart("A 70-year-old man.")),
    *(
        ("broken_text", small_chart(text))
        for text in (
            "Pain in the <side> knee.",
            "{No|Denies} pain.",
            "Pain in the the knee.",
            "Has a itch.",
            "Well , now.",
            "For 1 days.",
        )
    ),
]


@pytest.mark.parametrize(("check", "chart"), PLANTED)
def test_each_check_catches_a_planted_fault(check, chart):
    assert failing(chart) == {check}


def test_true_statements_are_no_faults():
    texts = (
        "His wife is pregnant. Father: died 2012",
        "The appendix is surgically absent. A 56-year-old man, on a unit.",
    )
    assert failing(small_chart(*texts, resources=[APPENDECTOMY])) == set()


@pytest.mark.parametrize("seed", "abc")
def test_a_long_record_is_plausible(seed):
    chart = chart_of(long_record(seed))
    assert [fault for check in CHECKS.values() for fault in check(chart)] == []


def test_repetition_counts_each_copied_word_once():
    first = list("abcdefghijkl")
    share, grams = variety.repetition([first, [*"xyz", *first[:11], *"uvwxyz"]])
    assert share == 11 / 32
    assert variety.shared_share(grams, [first]) == 3 / len(grams)


def test_numbers_add_no_variety():
    notes = [Paper(str(n), date.min, "Note", f"Pressure {n} and pulse {n * 7}, stable today.") for n in range(11_000)]
    trigrams, words = variety.sample_variety(variety.words_of(notes))
    assert (round(trigrams * 50_000), words) == (5, 5)


def test_full_length_charts_pass(tmp_path):
    Cohort.generate(2, tokens=300_000, storylines=["M01", "X03"]).save(tmp_path)
    report = audit(tmp_path, 2, lambda *_: None)
    assert {each["status"] for each in report.measures.values()} == {"pass"}, json.dumps(report.measures)
    assert report.ok
    spoiled = copy.deepcopy(report)
    spoiled.plausibility["wrong_sex"]["status"] = "fail"
    assert not spoiled.ok


def test_short_charts_are_not_passed_on_what_they_cannot_show(small):
    measures = audit(small, 1, lambda *_: None).measures
    assert (measures["distinct_words"]["status"], measures["distinct_words"]["needs"]) == (
        "not applicable",
        "a chart of 50,000 words",
    )
    assert measures["shared_with_another_chart"]["status"] == "pass"
