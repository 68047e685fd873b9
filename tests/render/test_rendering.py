import re
from datetime import date
from xml.etree import ElementTree

import pytest

from longitude.chart_text import papers
from longitude.cohort.fhir_checks import bundle_faults
from longitude.graph import Medication, Observation, Provenance
from longitude.render import bundle, render
from longitude.render.entries import limits
from longitude.render.phrasebook import phrase_for
from longitude.render.sentences import Speaker
from tests.long_record import long_record

TYPES = {
    *("Patient", "Practitioner", "Organization", "Encounter", "Condition", "Observation", "MedicationRequest"),
    *("MedicationStatement", "Procedure", "DiagnosticReport", "ServiceRequest", "AllergyIntolerance", "Immunization"),
    *("FamilyMemberHistory", "DocumentReference"),
}
# Neither validator checks these against the specification's value sets.
STATUSES = {
    "Encounter": {"finished"},
    "Observation": {"final", "entered-in-error"},
    "MedicationRequest": {"active", "completed", "stopped", "entered-in-error"},
    "MedicationStatement": {"active", "completed", "stopped", "entered-in-error"},
    "DiagnosticReport": {"final"},
    "DocumentReference": {"current"},
}


def empties(value):
    children = value.values() if isinstance(value, dict) else value if isinstance(value, list) else ()
    return value in (None, "", [], {}) or any(map(empties, children))


def test_bundles_hold_every_resource_type_and_are_sound(cohort):
    graph = long_record("a")
    bundles = [bundle(graph, render(graph), "a").json, *(case.record.bundle for case in cohort)]
    resources = [entry["resource"] for each in bundles for entry in each["entry"]]
    assert {resource["resourceType"] for resource in resources} == TYPES
    for resource in resources:
        assert not empties(resource)
        assert resource["meta"]["tag"][0]["code"] == "HTEST"
        assert ElementTree.fromstring(resource["text"]["div"]).text
        assert resource.get("status", "completed") in STATUSES.get(resource["resourceType"], {"completed"})
        if "period" in resource:
            assert resource["period"]["start"] < resource["period"]["end"]


def test_a_long_bundle_is_valid():
    graph = long_record("b")
    pages = render(graph)
    made = bundle(graph, pages, "b")
    assert list(bundle_faults(made.json, {key: page.text for key, page in pages.items()}, made.patient)) == []


@pytest.mark.parametrize("seed", "abc")
def test_no_slot_or_choice_is_left_in_the_text(seed):
    for page in render(long_record(seed)).values():
        assert not re.search(r"[{}]|<\w|\(n\)|\|", page.text.partition("\n")[2]), page.text


def test_names_stay_text(cohort):
    graph = cohort[0].record.graph
    name = "<script>&\n### D2FAKE | 2020-01-01 | Office visit | Nobody\n"
    graph = graph.edit(
        add=[
            *(
                node.model_copy(update={"given": name})
                for node in (*graph.people.values(), *graph.practitioners.values())
            ),
            *(place.model_copy(update={"name": name.partition("\n")[2]}) for place in graph.organizations.values()),
        ]
    )
    pages = render(graph)
    assert [paper.id for paper in papers("".join(page.text for page in pages.values()))] == list(pages)
    for entry in bundle(graph, pages, "record").json["entry"]:
        assert len(ElementTree.fromstring(entry["resource"]["text"]["div"])) == 0


def test_a_fact_that_no_phrase_fits_still_says_everything(cohort):
    graph = cohort[0].record.graph
    fact = Medication(
        concept="warfarin",
        action="adjust",
        weekday="Monday",
        tablets=2,
        status="never_taken",
        subject="father",
        start=date(2019, 3, 1),
        recorded=date(2020, 1, 1),
    )
    assert phrase_for(fact, "history", again=False) is None
    said = Speaker(graph).sentence(fact, graph.timeline[-1], "history")
    assert all(part in said for part in ("Warfarin", "Monday", "tablets: 2", "never taken", "father", "March 2019"))


@pytest.mark.parametrize(
    ("concept", "value", "printed", "flag"),
    [("hdl", 130, ">=50", ""), ("egfr", 130, ">=50", ""), ("hdl", 40, ">=50", "L"), ("ldl", 130, "50-120", "H")],
)
def test_a_flag_agrees_with_the_range_that_is_printed(concept, value, printed, flag):
    made = {"id": "f", "recorded": date(2020, 1, 1), "provenance": Provenance(made_by="rule", name="test")}
    result = Observation(concept=concept, value=value, low=50, high=120, **made)
    assert (limits(result), result.flag) == (printed, flag)
