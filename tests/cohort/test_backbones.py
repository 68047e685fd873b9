import itertools
import json

import pyoxigraph
import pytest

from longitude import Cohort, LongitudeError
from longitude.backbone.simulated import EMPTY_BANNERS
from longitude.chart_text import papers
from longitude.cohort.splits import PRESETS, split_of
from longitude.cohort.suiting import collides, reviewed
from longitude.evaluate.audit.plausibility import CHECKS, Chart
from longitude.ontology import ontology
from longitude.storylines.catalogue import catalogue
from tests.backbone.test_exports import read
from tests.cli.test_commands import run
from tests.exports import as_bundles, as_ndjson, usual
from tests.replies import gold_reply


def people():
    eventful = usual("p0", family="Quill\n### D2AAAA | 2020-01-01 | Note | <script>").allergy("Aspirin")
    eventful.visit("2021-08-07", setting=("EMER", "emergency")).condition("Sprain of ankle", "2021-09-01")
    eventful.drug("Zorbamide 5 MG Oral Tablet").condition("Zorbic fever").drug("Mirtazapine")
    eventful.visit("2022-01-10", setting=("IMP", "inpatient"), until="2022-01-14").procedure("Cholecystectomy")
    eventful.drug("0.4 ML Enoxaparin sodium 100 MG/ML Prefilled Syringe")
    return [
        eventful,
        *(usual(f"p{n}", born=f"{1948 + 4 * n}-03-14", sex=("male", "female")[n % 2]) for n in range(1, 7)),
    ]


@pytest.fixture(scope="module")
def export(tmp_path_factory):
    return as_bundles(tmp_path_factory.mktemp("export"), *people(), usual("dead", died="2023-07-01"))


@pytest.fixture(scope="module")
def built(export, tmp_path_factory):
    cohort = Cohort.generate(7, tokens=30_000, backbone=export, withheld=0.2)
    return cohort.save(tmp_path_factory.mktemp("built"), workers=2)


def imported(graph):
    return [fact for fact in graph.facts.values() if fact.provenance.made_by == "import"]


def test_the_cases_verify_score_and_are_plausible(built):
    assert built.verify(workers=2).faults == []
    assert built.score({case.id: gold_reply(case) for case in built}).summary()["strict_accuracy"] == 1
    for case in built:
        chart = Chart(papers(case.record.text), case.record.bundle)
        assert [fault for check in CHECKS.values() for fault in check(chart)] == []


def test_every_chart_says_something_of_allergies(built):
    for case in built:
        facts = case.record.graph.facts.values()
        assert any(fact.kind == "allergy" or fact.concept in EMPTY_BANNERS for fact in facts if fact.reach == "shared")


def test_a_panel_that_lacks_a_line_is_not_called_one(tmp_path):
    story = usual().visit("2022-03-08").result("2093-3", 180, "mg/dL").result("2571-8", 100, "mg/dL")
    story.result("2085-9", 50, "mg/dL").visit("2022-09-06").result("2093-3", 180, "mg/dL").result(
        "2571-8", 100, "mg/dL"
    )
    story.result("2085-9", 50, "mg/dL").result("18262-6", 110, "mg/dL")
    [case] = Cohort.generate(1, tokens=60_000, storylines="M01", backbone=as_bundles(tmp_path, story))
    results = sorted((fact for fact in imported(case.record.graph) if fact.concept == "hdl"), key=lambda fact: fact.day)
    assert [fact.panel for fact in results] == [None, "lipid_panel"]


def test_a_patient_is_used_once_or_for_one_pair(built):
    files = [{fact.provenance.file for fact in imported(case.record.graph)} for case in built]
    assert {len(each) for each in files} == {1}
    assert len(set().union(*files)) == sum(not case.gold.twin_of for case in built) > 3


def test_the_chart_holds_the_export_with_a_note_for_every_encounter(tmp_path):
    story = people()[0]
    [case] = Cohort.generate(1, tokens=60_000, backbone=as_bundles(tmp_path, story))
    graph, text = case.record.graph, case.record.text
    sources = {fact.provenance.resource for fact in imported(graph)}
    assert {f"Encounter/{each['id']}" for each in story.resources[1:] if each["resourceType"] == "Encounter"} <= sources
    concepts = {fact.concept for fact in imported(graph)}
    assert {
        "hypertension",
        "lisinopril",
        "appendectomy",
        "cholecystectomy",
        "aspirin",
        "ankle_sprain",
        "height",
    } <= concepts
    assert {"Discharge summary", "Emergency visit"} <= {paper.kind for paper in papers(text)}
    assert "Lisinopril 10 mg" in papers(text)[-1].text + papers(text)[-2].text + text[-20_000:]
    assert "action: " not in text
    shots = sorted(fact.day for fact in graph.facts.values() if fact.concept == "influenza_vaccine")
    assert min(later - earlier for earlier, later in itertools.pairwise(shots)).days > 200
    assert "Zorb" not in text + json.dumps(case.record.bundle)
    assert ("<script" in text, "D2AAAA" in {paper.id for paper in papers(text)}, "Quill" in text) == (
        False,
        False,
        True,
    )
    (store := pyoxigraph.Store()).load(graph.to_turtle(), format=pyoxigraph.RdfFormat.TURTLE)
    assert store.query('ASK { ?fact <http://www.w3.org/ns/prov#hadPrimarySource> [ ?p "Condition/p0-1" ] }')


def test_no_second_anticoagulant_is_added_to_an_imported_one(tmp_path):
    story = usual().condition("Atrial fibrillation").visit("2019-03-04").drug("Warfarin Sodium 5 MG Oral Tablet")
    [case] = Cohort.generate(1, tokens=30_000, storylines="D05", backbone=as_bundles(tmp_path, story))
    listed = {fact.concept for fact in case.record.graph.facts.values() if fact.reach == "shared"}
    assert listed & set(ontology().members("anticoagulant")) == {"warfarin"}


def test_the_same_export_gives_the_same_cases_in_a_cohort_of_any_size(built, export):
    again = Cohort.generate(3, tokens=30_000, backbone=export, withheld=0.2)
    assert (again[2].id, again[2].record.text) == (built[2].id, built[2].record.text)


def test_another_export_gives_other_ids(tmp_path):
    first, second = (
        Cohort.generate(1, tokens=16_000, storylines="M01", backbone=as_bundles(tmp_path / name, usual(given=name)))
        for name in ("Abel", "Cain")
    )
    assert first[0].id != second[0].id


@pytest.mark.parametrize(
    ("change", "family"),
    [
        (lambda story: story.condition("Hypothyroidism"), "M01"),
        (lambda story: story.drug("Acetaminophen 325 MG / Oxycodone 5 MG Oral Tablet", until="2019-03-01"), "M02"),
        (lambda story: story.drug("Digoxin 0.125 MG Oral Tablet"), "T01"),
        (lambda story: story.allergy("Penicillin V"), "M03"),
        (lambda story: story.vaccine("115"), "T07"),
        (lambda story: story.condition("Graves disease"), "D05"),
    ],
)
def test_history_that_collides_rules_a_storyline_out(tmp_path, change, family):
    plain, changed = read(
        as_ndjson(tmp_path, usual(born="1967-03-14", last=2024), change(usual("p2", born="1967-03-14", last=2024)))
    )[0]
    assert (family in plain.storylines, family in changed.storylines) == (True, False)


def test_the_collisions_name_real_families():
    assert set().union(*reviewed().values()) <= set(catalogue())
    assert not collides(catalogue()["M01"], "M", "gingivitis")


def test_too_few_patients_are_reported_before_building(export, tmp_path):
    refused = run("build", tmp_path / "out", "--backbone", export)
    assert (refused.returncode, (tmp_path / "out").exists()) == (1, False)
    assert f"too few usable patients in {export} for 150 cases: 7 of 8" in refused.stderr
    with pytest.raises(LongitudeError, match="fits the storyline T05"):
        Cohort.generate(1, storylines="T05", backbone=export)
    assert any("social findings" in line for line in Cohort.generate(2, backbone=export).import_notes)


def test_backbones_lists_everyone(export):
    listed = run("backbones", export, "--json")
    dead, first, *_ = json.loads(listed.stdout)
    assert (dead["usable"], dead["reason"]) == (False, "dead, and every case ends in a visit")
    who = {"id": "p0", "sex": "male", "birth_date": "1962-03-14", "usable": True, "reason": None}
    assert first.items() >= (who | {"conditions": 5, "medications": 12, "observations": 54}).items()
    assert "Zorbamide 5 MG Oral Tablet (1)" in listed.stderr


def test_a_split_takes_only_its_own_share_of_an_export(tmp_path):
    export = as_bundles(tmp_path / "export", *(usual(f"q{n}") for n in range(16)))
    for split in PRESETS:
        parts = Cohort.generate(2, 1, tokens=30_000, backbone=export, split=split, twins=True)._source.parts
        assert {split_of(part.patient) for part in parts} == {split}
    with pytest.raises(LongitudeError, match="in the held-out split's share of"):
        Cohort.generate(16, 1, backbone=export, split="held-out")
