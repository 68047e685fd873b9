"""The predictions, on scores that are made up to have a known truth."""

import random
from pathlib import Path
from types import SimpleNamespace

import pytest

from longitude.evaluate.leaderboard.comparisons import difference, differences, predictions
from longitude.evaluate.leaderboard.entries import Entry
from longitude.evaluate.leaderboard.lengths import ladder
from longitude.scoring import Score

DIAGNOSIS, RISK, MEDICATION = "diagnostic_synthesis", "latent_risk_identification", "medication_reconciliation"


def cases(count):
    categories = [DIAGNOSIS, RISK, MEDICATION, "fourth", "fifth"]
    return {
        str(n): SimpleNamespace(category=categories[n % 5], gold=SimpleNamespace(storyline=str(n % 50)))
        for n in range(count)
    }


def families(cases):
    return {key: case.gold.storyline for key, case in cases.items()}


def entry(strategy, right, model="m", twins=None):
    scores = {
        key: Score(key, "missing" if value is None else "scored", "", accuracy=int(value or 0))
        for key, value in right.items()
    }
    settings = {"strategy": strategy, "model": model}
    return Entry(
        Path(),
        {},
        settings,
        name=f"{model} {strategy}",
        scores=scores,
        strict={key: each.accuracy for key, each in scores.items()},
        twins=twins or {},
    )


def verdicts(skills, count=2000, seed=0, margin=0.1):
    """A skill is the chance of a right answer, by category or under None for the rest."""
    dice, every = random.Random(seed), cases(count)
    entries = [
        entry(name, {key: dice.random() < skill.get(case.category, skill[None]) for key, case in every.items()})
        for name, skill in skills.items()
    ]
    return [each["verdict"] for each in predictions(entries, every, margin)]


def test_a_world_in_which_all_three_hold():
    skills = {
        "long-context": {None: 0.5, DIAGNOSIS: 0.9, RISK: 0.7},
        "bm25": {None: 0.4, MEDICATION: 0.55},
        "self-route": {None: 0.8, DIAGNOSIS: 0.6},
    }
    assert verdicts(skills) == ["supported"] * 3


def test_a_world_in_which_none_does():
    skills = {"long-context": {None: 0.8, RISK: 0.2}, "bm25": {None: 0.5}, "self-route": {None: 0.4}}
    assert verdicts(skills) == ["contradicted"] * 3


def test_self_route_ahead_everywhere_contradicts_the_third():
    assert verdicts({"long-context": {None: 0.5}, "bm25": {None: 0.5}, "self-route": {None: 0.9}})[2] == "contradicted"


def test_winning_one_of_two_categories_is_not_enough():
    assert verdicts({"long-context": {None: 0.5, RISK: 0.9}, "bm25": {None: 0.5}})[0] == "undecided"


def test_the_margin_decides_the_second():
    skills = {"long-context": {None: 0.7}, "bm25": {None: 0.45}}
    assert [verdicts(skills, margin=margin)[1] for margin in (0.1, 0.4)] == ["contradicted", "supported"]


def test_a_weak_retriever_does_not_stand_for_retrieval():
    skills = {"long-context": {None: 0.6}, "bm25": {None: 0.1}, "hybrid": {None: 0.9}}
    assert verdicts(skills)[:2] == ["contradicted", "supported"]


def test_where_every_prediction_is_on_its_edge_few_verdicts_are_given():
    skills = {"long-context": {None: 0.5}, "bm25": {None: 0.5, MEDICATION: 0.4}, "self-route": {None: 0.5}}
    wrong = [verdicts(skills, 150, seed) != ["undecided"] * 3 for seed in range(400)]
    assert 0 < sum(wrong) <= 0.05 * 400


def test_different_models_are_not_taken_for_strategies():
    every = cases(500)
    entries = [entry("long-context", dict.fromkeys(every, 1), "a"), entry("bm25", dict.fromkeys(every, 0), "b")]
    assert {each["verdict"] for each in predictions(entries, every, 0.1)} == {"undecided"}


def test_pairing_finds_a_gap_that_the_intervals_hide():
    every = cases(200)
    weak = {key: int(key) % 50 < 25 for key in every}
    strong = weak | {str(n): True for n in range(25, 40)}
    [pair] = differences([entry("a", strong), entry("b", weak)], families(every))
    assert (pair["value"], pair["low"] > 0.03, pair["holm_p"] < 0.001) == (0.075, True, True)


def test_a_missing_reply_and_its_twin_are_left_out_of_a_difference():
    stopped = entry("a", {"0": None, "1": 1, "2": 1, "3": 1}, twins={"1": "0"})
    mean = difference([(stopped, entry("b", dict.fromkeys("0123", 1)))], families(cases(4)))
    assert (mean.value, mean.cases) == (0, 2)


@pytest.mark.parametrize(
    ("right", "length"),
    [((20, 17, 16), 32), ((20, 16, 16), 16), ((20, 20, 20), 64), ((20, 5, 18), 64), ((0, 5, 5), None)],
)
def test_the_effective_length_is_the_longest_that_keeps_85_percent(right, length):
    rungs = dict(zip((16, 32, 64), right, strict=True))
    every = {
        f"{n} {rung}": SimpleNamespace(gold=SimpleNamespace(ladder=str(n), rung=rung))
        for n in range(25)
        for rung in rungs
    }
    run = entry("a", {f"{n} {rung}": n < count for n in range(25) for rung, count in rungs.items()})
    assert ladder(run, every)["effective_length"] == length
