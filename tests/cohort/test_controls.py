"""Twins, withheld hops and ladders."""

from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from longitude import Cohort, LongitudeError
from longitude.chart_text import papers
from longitude.cohort import derivation
from longitude.cohort.recipe import Recipe
from longitude.cohort.schedule import slot
from longitude.render import render
from longitude.scoring.gold import Derivation
from longitude.storylines.answers import UNDETERMINED
from longitude.storylines.catalogue import catalogue
from longitude.storylines.plot import Plot
from longitude.storylines.script import Hop
from tests.lived import for_every_family, live
from tests.replies import gold_reply


def slots(cases, seed=0, storylines=None, **controls):
    recipe = Recipe.of(cases, seed, None, storylines, **controls)
    return [slot(recipe, position) for position in range(recipe.size)]


def is_withheld(place):
    return place.withholds and (place.is_twin or not place.paired)


def documents(case):
    return {paper.id: paper.text for paper in papers(case.record.text)}


@pytest.fixture(scope="module")
def controlled(tmp_path_factory):
    cohort = Cohort.generate(4, storylines=["M01", "D02"], twins=True, withheld=0.25, ladder=[40_000, 16_000])
    return cohort.save(tmp_path_factory.mktemp("controls"))


def test_all_the_controls_together_verify_and_score(controlled):
    assert controlled.verify().ok
    summary = controlled.score({case.id: gold_reply(case) for case in controlled}).summary()
    assert (summary["cases"], summary["strict_accuracy"], summary["evidence_recall"]) == (8, 1, 1)
    assert {name: each["cases"] for name, each in summary["by_length"].items()} == {"16000": 4, "40000": 4}
    assert summary["by_answerability"]["withheld"]["cases"] == 2
    assert {name: each["cases"] for name, each in summary["by_reasoning"].items()} == {"chain": 4, "parallel": 4}


def test_a_case_built_alone_is_the_one_that_was_saved(controlled):
    lazy = Cohort.generate(4, storylines=["M01", "D02"], twins=True, withheld=0.25, ladder=[16_000, 40_000])[3]
    assert (lazy.gold, lazy.record.text) == (controlled[3].gold, controlled[3].record.text)


def test_twins_differ_in_one_document_and_in_their_answers(controlled):
    twins = [case for case in controlled if case.gold.twin_of]
    assert len(twins) == 4
    for twin in twins:
        original = controlled[twin.gold.twin_of]
        ours, theirs = documents(twin), documents(original)
        assert list(ours) == list(theirs)
        assert sum(ours[key] != theirs[key] for key in ours) == 1
        assert (twin.question, twin.gold.rung) == (original.question, original.gold.rung)
        assert twin.gold.answer != original.gold.answer


def test_a_longer_rung_adds_to_the_shorter_and_changes_no_hop(controlled):
    for short, long in zip(controlled[::2], controlled[1::2], strict=True):
        assert short.gold.ladder == long.gold.ladder == short.id
        assert (short.question, short.gold.answer, short.gold.evidence) == (
            long.question,
            long.gold.answer,
            long.gold.evidence,
        )
        assert documents(short).keys() < documents(long).keys()
        assert 14_400 <= short.tokens <= 16_000 < 36_000 <= long.tokens <= 40_000


def test_only_abstaining_scores_on_a_withheld_case(controlled):
    case = next(case for case in controlled if case.gold.withheld)
    guess = case.score(gold_reply(controlled[case.gold.twin_of]))
    assert (case.gold.answer, guess.accuracy) == (UNDETERMINED, 0)
    assert case.score('{"answer": "Cannot be determined from the record", "evidence": []}').accuracy == 1


@for_every_family()
def test_a_withheld_hop_keeps_its_document_and_tells_nothing_of_its_value(family, seed, pick):
    case = live(family, seed, pick)
    names = [name for name, hop in case.plot.storyline.hops.items() if isinstance(hop, Hop)]
    name, hosts = names[pick % len(names)], case.background.hosts
    other = case.plot.neighbors(case.row, list(case.plot.storyline.hops).index(name))[0]
    graph, twin = (case.plot.plant(case.background.graph, hosts, row, name) for row in (case.row, other))
    made = Derivation(seed=case.plot.seed, index=0, row=case.row, withheld=name, hosts=hosts, facts=[])
    result, faults = derivation.examine(case.plot, graph, made)
    assert (result.answer, faults) == (UNDETERMINED, [])
    assert all(graph.stating(fact) for group in result.evidence for fact in group)
    assert render(graph) == render(twin)


@given(seed=st.integers(0, 10**6), share=st.sampled_from([0, 0.1, 0.2, 0.5, 0.8, 1]))
def test_the_withheld_share_is_met_in_every_category(seed, share):
    places = slots(200, seed, withheld=share)
    counts = Counter(catalogue()[each.storyline].category for each in places if is_withheld(each))
    assert abs(counts.total() - 200 * share) <= 3
    assert all(abs(count - 40 * share) <= 4 for count in counts.values())
    assert len({each.name("c") for each in places}) == 200


def test_with_twins_every_case_is_one_of_a_pair():
    places = slots(160, twins=True, withheld=0.5)
    assert {each.twin_of for each in places if each.is_twin} == {e.name("c") for e in places if not e.is_twin}
    assert {each.storyline for each in places} == set(catalogue())


def test_rows_are_used_evenly_and_the_changed_hop_rotates():
    def rows(family, cases):
        plotted = ((each, Plot(catalogue()[family], each.seed)) for each in slots(cases, storylines=family))
        return [[variant.row for variant in each.variants(plot)] for each, plot in plotted]

    pivots = len(Plot(catalogue()["X03"], "any").pivots)
    assert Counter(Counter(row for [row] in rows("X03", 2 * pivots)).values()) == {2: pivots}
    changed = Counter(next(p for p in range(3) if row[p] != twin[p]) for row, twin in rows("D02", 12))
    assert changed == {0: 4, 1: 4, 2: 4}


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"withheld": 20}, "from 0 to 1"),
        ({"withheld": float("nan")}, "from 0 to 1"),
        ({"withheld": 0.6, "twins": True}, "at most half"),
        ({"cases": 7, "twins": True}, "even number"),
        ({"ladder": [8_000, 32_000]}, "16,000 or more"),
        ({"ladder": [16_000, 2_000_000]}, "over the limit"),
        ({"ladder": "16000"}, "list of whole numbers"),
        ({"ladder": range(16_000, 16_020)}, "12 or fewer"),
        ({"ladder": [16_000], "tokens": 20_000}, "not both"),
    ],
)
def test_controls_that_cannot_be_met_are_refused(options, message):
    with pytest.raises(LongitudeError, match=message):
        Cohort.generate(**options)
