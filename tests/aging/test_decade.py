import gc
import itertools
from collections import Counter, defaultdict
from datetime import date

import pytest

from longitude.aging import age
from longitude.aging.calendar import is_open
from longitude.aging.physiology import egfr
from longitude.aging.results import is_abnormal
from longitude.backbone import Reservation, simulate
from longitude.graph import PatientGraph, Person
from longitude.ontology import ontology
from tests.long_record import long_record


@pytest.fixture(params="abc")
def graph(request):
    return long_record(request.param)


def test_every_encounter_has_a_note_with_history_assessment_and_plan(graph):
    noted = {d.encounter for d in graph.timeline if {"history", "assessment", "plan"} <= d.sections.keys()}
    assert len(graph.encounters) > 100
    assert graph.encounters.keys() <= noted


def test_offices_keep_their_hours(graph):
    visits = [d for d in graph.timeline if d.kind in ("office_note", "specialist_note") and len(d.sections) > 8]
    assert visits
    assert all(is_open(visit.day) and 8 <= visit.time.hour < 19 for visit in visits)


def test_nothing_is_used_before_its_time(graph):
    coded = [fact for fact in graph.facts.values() if fact.coded and fact.kind != "finding"]
    assert [fact for fact in coded if not ontology().exists_in(fact.concept, fact.recorded.year)] == []


def test_panels_agree_within_themselves(graph):
    checked = defaultdict(int)
    for report in (
        document for document in graph.timeline if document.kind == "lab_report" and "results" in document.sections
    ):
        value = {graph.facts[key].concept: graph.facts[key].value for key in report.sections["results"]}
        if "hematocrit" in value:
            checked["cbc"] += 1
            assert value["hematocrit"] == pytest.approx(3 * value["hemoglobin"], rel=0.08)
            assert value["hematocrit"] == pytest.approx(value["rbc"] * value["mcv"] / 10, abs=0.2)
        if "anion_gap" in value:
            checked["bmp"] += 1
            assert value["anion_gap"] == value["sodium"] - value["chloride"] - value["bicarbonate"]
            assert value["egfr"] == round(egfr(value["creatinine"], graph.patient, report.day))
    assert min(checked["cbc"], checked["bmp"]) >= 5


def test_egfr_follows_the_equation_of_its_year():
    man = Person(id="patient", given="", sex="M", born=date(1960, 1, 1))
    assert egfr(0.9, man, date(2020, 6, 1)) == pytest.approx(141 * 0.993**60)
    assert egfr(0.9, man, date(2023, 6, 1)) == pytest.approx(142 * 0.9938**63)


def test_many_facts_are_stated_once_in_passing(graph):
    remarks = [fact for fact in graph.facts.values() if "remarks." in fact.concept and not fact.start]
    assert len({(fact.concept, fact.variant) for fact in remarks}) == len(remarks) >= 100
    assert all(len(graph.stating(fact.id)) == 1 for fact in remarks)


def test_an_unexplained_abnormal_result_is_answered_and_checked_again():
    graphs = [long_record(seed) for seed in "abc"]
    orders = [(g, f) for g in graphs for f in g.facts.values() if f.kind == "order" and f.provenance.name == "results"]
    assert orders
    for graph, order in orders:
        result = graph.facts[order.provenance.follows[0]]
        assert is_abnormal(result)
        assert graph.stating(order.id)[0] in graph.stating(result.id)
        repeats = [f for f in graph.facts.values() if f.concept == result.concept and f.kind == "observation"]
        assert any(f.recorded > order.recorded for f in repeats) or (graph.today - order.recorded).days < 70


def test_a_standing_drug_is_stopped_when_it_becomes_unsafe():
    reservation = Reservation(sex="F", age=(36, 38), has=("rheumatoid_arthritis",))
    backbones = (simulate(str(n), date(2024, 11, 5), reservation, 1) for n in range(40))
    backbone = next(b for b in backbones if any(p.born and 2017 <= p.born.year <= 2022 for p in b.people))
    graph = age("seed", backbone, reservation, mess=0).graph
    pregnancies = [fact for fact in graph.facts.values() if fact.concept == "pregnancy"]
    courses = [fact for fact in graph.facts.values() if fact.concept == "methotrexate" and fact.action != "stop"]
    assert pregnancies
    assert courses
    for pregnancy, course in itertools.product(pregnancies, courses):
        assert (course.end or date.max) <= pregnancy.recorded or course.recorded >= pregnancy.end


def test_the_spring_of_2020_is_mostly_video():
    documents = (document for seed in "abc" for document in long_record(seed).timeline)
    kinds = Counter(document.kind for document in documents if date(2020, 4, 1) <= document.day < date(2020, 7, 1))
    assert kinds["telehealth_note"] > kinds["specialist_note"]
    assert not kinds["dental_note"]


def test_a_life_is_in_the_graph(graph):
    concepts = {fact.concept for fact in graph.facts.values()}
    assert {"occupation", "residence", "insurance", "travel", "tobacco_use"} <= concepts
    assert any(fact.subject == "father" for fact in graph.facts.values())


def test_no_episode_straddles_a_time_away():
    away = date(2017, 1, 1), date(2019, 1, 1)
    reservation = Reservation(away=(away,))
    graph = age("seed", simulate("seed", date(2024, 11, 5), reservation, 8), reservation, pace=6, mess=0).graph
    days = defaultdict(list)
    for document in graph.timeline:
        if document.kind in ("therapy_note", "counseling_note", "operative_report", "imaging_report", "procedure_note"):
            days[document.episode].append(document.day)
    assert not [document for document in graph.timeline if away[0] <= document.day <= away[1]]
    assert not [each for each in days.values() if each[0] < away[0] < each[-1]]


def test_facts_that_aging_takes_on_trust_would_pass_validation_unchanged(graph):
    stored = graph.to_json()
    validated = PatientGraph.from_json(stored)
    assert validated == graph
    assert validated.to_json() == stored


def test_aging_leaves_nothing_for_the_garbage_collector():
    backbone = simulate("tidy", date(2025, 6, 2), Reservation(), 3)
    age("tidy", backbone, Reservation())  # loads the content
    gc.collect()
    gc.disable()
    try:
        age("tidy", backbone, Reservation())
        assert gc.collect() < 100
    finally:
        gc.enable()
