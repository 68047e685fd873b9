import pytest

from longitude import Cohort
from longitude.cohort.decoys import decoys_in
from longitude.graph import PATIENT
from longitude.storylines.catalogue import catalogue
from longitude.storylines.lending import offers_to
from tests.lived import for_every_family, live


def decoy_facts(graph):
    return [fact for fact in graph.facts.values() if fact.provenance.name.startswith("decoy.")]


@for_every_family()
def test_decoys_are_stated_once_apart_from_the_storyline_and_change_nothing(family, seed, pick):
    case = live(family, seed, pick)
    decoys = decoy_facts(case.graph)
    hosts = [document.id for fact in decoys for document in case.graph.stating(fact.id)]
    assert decoys
    assert len(hosts) == len(decoys)
    assert set(hosts).isdisjoint(case.background.hosts)
    assert not {fact.concept for fact in decoys} & case.plot.storyline.concepts
    assert case.query(case.graph.edit(remove=[fact.id for fact in decoys])) == case.result


def test_a_long_chart_has_more_decoys_of_both_kinds_and_quotes_them():
    case = Cohort.generate(1, tokens=150_000, storylines="M01")[0]
    likes = [decoy.like for decoy in case.gold.decoys]
    assert (likes.count("hop"), decoys_in(150_000)) == (6, 9)
    assert likes.count("distractor") >= 3
    assert all(decoy.quote in case.record.text for decoy in case.gold.decoys)


def test_decoys_are_withdrawn_and_speak_of_relatives_as_distractors_do(cohort):
    facts = [fact for case in cohort for fact in decoy_facts(case.record.graph)]
    assert {"entered_in_error", "never_taken"} <= {fact.status for fact in facts}
    assert any(fact.subject != PATIENT for fact in facts)


@pytest.mark.parametrize(
    ("family", "donor", "hop"),
    [
        ("S06", "D02", "mouth"),  # would suggest another inherited disorder
        ("T01", "D02", "scan"),  # a pulmonary AVM is a reason for prophylaxis
        ("T06", "D04", "chest"),  # an effusion could be a decompensation
        ("L08", "X05", "ducts"),  # cholangitis has a screening rule of its own
        ("D02", "T01", "tracing"),  # long QT is a syndrome with formal criteria
        ("D04", "S04", "gut"),  # a likelier cause of a low count
    ],
)
def test_a_fact_that_could_give_a_second_answer_is_not_offered(family, donor, hop):
    part = catalogue()[donor].hops[hop]
    assert part.about
    assert part not in [offer.part for offer in offers_to(catalogue()[family])]
