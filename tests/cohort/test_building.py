import statistics
from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from longitude import Cohort, LongitudeError
from longitude.cohort import building, derivation
from longitude.cohort.fitting import Pages, backgrounds
from longitude.cohort.recipe import DEFAULT_TOKENS, Recipe
from longitude.cohort.schedule import slot
from longitude.scoring.gold import Derivation
from longitude.storylines.catalogue import catalogue
from longitude.storylines.plot import Plot
from longitude.tokens import count_tokens


@pytest.mark.parametrize("family", catalogue())
def test_every_family_fits_16000_tokens_and_spans_ten_years(family, cohort):
    case = next(case for case in cohort if case.gold.storyline == family)
    timeline = case.record.graph.timeline
    assert 14_400 <= count_tokens(case.record.text) == case.tokens <= 16_000
    assert 3653 <= (timeline[-1].day - timeline[0].day).days <= 3690


@pytest.mark.parametrize("family", ["X03", "S04"])
def test_even_a_young_or_much_reserved_patient_fills_a_long_record(family):
    assert 450_000 <= Cohort.generate(1, tokens=500_000, storylines=family)[0].tokens <= 500_000


@given(seed=st.integers(0, 10**9))
def test_the_default_schedule(seed):
    slots = [slot(Recipe.of(150, seed, DEFAULT_TOKENS, None), index) for index in range(150)]
    assert set(Counter(catalogue()[each.storyline].category for each in slots).values()) == {30}
    assert {each.storyline for each in slots} == set(catalogue())
    assert 165_000 <= min(each.lengths[0] for each in slots) < max(each.lengths[0] for each in slots) <= 500_000
    assert 285_000 < statistics.median(each.lengths[0] for each in slots) < 320_000
    names = {each.name("c"): each for each in slots}
    assert len(names) == 150
    assert all(names[each.twin_of].seed == each.seed for each in slots if each.is_twin)


def test_twins_have_different_answers_and_no_resource_in_common(cohort):
    twins = [case for case in cohort if case.gold.twin_of]
    assert {twin.gold.storyline for twin in twins} == {key for key, family in catalogue().items() if family.twins}
    assert all(twin.gold.answer != cohort[twin.gold.twin_of].gold.answer for twin in twins)
    ids = [entry["fullUrl"] for case in cohort for entry in case.record.bundle["entry"]]
    assert len(set(ids)) == len(ids)


def test_a_cohort_may_end_halfway_through_a_pair(tmp_path):
    seed = next(seed for seed in range(20) if slot(Recipe.of(1, seed, 16_000, "S01"), 0).is_twin)
    lone = Cohort.generate(1, seed, tokens=16_000, storylines="S01").save(tmp_path)
    assert lone.verify().ok
    assert lone[0].gold == Cohort.generate(2, seed, tokens=16_000, storylines="S01")[0].gold
    assert lone.score({lone[0].id: lone[0].gold.answer}).summary()["strict_accuracy"] == 1


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"tokens": 1_000_001}, "over the limit"),
        ({"tokens": 500}, "too small to hold a case"),
        ({"tokens": (20_000, 18_000)}, "smaller first"),
        ({"tokens": "many"}, "whole number"),
        ({"cases": 0}, "cannot have 0 cases"),
        ({"storylines": ["Z99"]}, "no storyline 'Z99'"),
    ],
)
def test_bad_options_are_refused_at_once(options, message):
    with pytest.raises(LongitudeError, match=message):
        Cohort.generate(**options)


def test_a_length_too_small_for_this_case_says_what_it_needs():
    with pytest.raises(LongitudeError, match=r"too small to hold this case, which needs \d"):
        backgrounds(Plot(catalogue()["S04"], "seed"), "seed", [3000], Pages())


def test_a_background_that_spoils_the_gold_is_redrawn_and_then_given_up(monkeypatch):
    from longitude.graph import Medication

    seeds = []

    def spoiled(plot, seed, tokens, pages, *options):
        seeds.append(seed)
        [drawn] = backgrounds(plot, seed, tokens, pages)
        extra = Medication(concept="levothyroxine", action="start", dose=25, tablets=1, recorded=plot.today)
        return [type(drawn)(drawn.graph.edit(add=[extra] * (len(seeds) != 2)), drawn.hosts)]

    monkeypatch.setattr(building, "backgrounds", spoiled)
    recipe = Recipe.of(1, 0, 16_000, "M01")
    assert next(building.build_cases(recipe, [0])).gold.answer != 175
    assert len(set(seeds)) == 2
    with pytest.raises(LongitudeError, match="failed on 5 backgrounds, the last because the query answers 175"):
        next(building.build_cases(recipe, [0]))


def test_a_hop_that_is_copied_forward_is_a_fault():
    from tests.lived import live

    case = live("M01", 0)
    visit = case.graph.timeline[-1]
    middle = min(case.result.evidence[1])
    stating = visit.model_copy(update={"sections": visit.sections | {"prior": (middle,)}})
    last = case.graph.stating(min(case.result.evidence[2]))[0]
    graph = case.graph.edit(add=[stating.model_copy(update={"id": "D2COPY", "time": last.time})])
    made = Derivation(seed=case.plot.seed, index=0, row=case.row, withheld=None, hosts=[], facts=[])
    assert "300 days apart" in derivation.examine(case.plot, graph, made)[1][0]
