from unittest.mock import patch

import numpy as np
import pytest
import statsmodels.api as sm
from hypothesis import given
from hypothesis import strategies as st
from scipy import stats
from statsmodels.stats.multitest import multipletests
from statsmodels.stats.proportion import proportion_confint

from longitude.evaluate.intervals import CORRELATION, DISAGREEMENT, Mean, detectable_gap, holm

FAMILIES = np.repeat(np.arange(48), [2] * 12 + [3] * 18 + [4] * 18)  # 150 cases


@pytest.mark.parametrize("seed", range(5))
def test_intervals_and_p_values_are_those_of_statsmodels(seed):
    dice = np.random.default_rng(seed)
    families = dice.integers(0, 6 + 10 * seed, 150)
    values = dice.integers(-1, 2, 150)
    fit = sm.OLS(values, np.ones(150)).fit(cov_type="cluster", cov_kwds={"groups": families}, use_t=True)
    mean = Mean.of(zip(families, values, strict=True), floor=-1)
    assert (mean.value, mean.error) == pytest.approx((fit.params[0], fit.bse[0]))
    assert mean.interval == pytest.approx(tuple(fit.conf_int()[0]))
    assert 2 * min(mean.p_above(0), mean.p_below(0)) == pytest.approx(fit.pvalues[0])
    assert 2 * mean.p_above(-0.5) == pytest.approx(float(fit.t_test(([1], [-0.5])).pvalue))


@given(st.lists(st.floats(0, 1), min_size=1, max_size=12))
def test_holm_is_that_of_statsmodels(p_values):
    with patch("gc.collect"):  # statsmodels calls it each time, which takes a second in a large process
        theirs = multipletests(p_values, method="holm")[1]
    assert holm(p_values) == pytest.approx(list(theirs))


def test_intervals_cover_when_a_familys_cases_err_together():
    dice, clustered, naive = np.random.default_rng(0), [], []
    for _ in range(2000):
        right = dice.random(150) < dice.beta(0.6, 0.4, 48)[FAMILIES]
        for clusters, covered in ((FAMILIES, clustered), (range(150), naive)):
            low, high = Mean.of(zip(clusters, right.tolist(), strict=True)).interval
            covered.append(low <= 0.6 <= high)
    assert 0.935 < np.mean(clustered) < 0.965
    assert np.mean(naive) < 0.87


@pytest.mark.parametrize("right", [0, 1, 4, 45, 48])
def test_a_score_near_an_end_has_at_least_wilsons_interval(right):
    mean = Mean.of((n % 48, n % 48 < right) for n in range(96))
    alpha = 2 * stats.norm.sf(stats.t.ppf(0.975, 47))  # so that its normal quantile is our t
    low, high = proportion_confint(right, 48, alpha, method="wilson")
    assert mean.interval[0] <= low + 1e-9
    assert mean.interval[1] >= high - 1e-9
    inner = mean.interval[right < 24]
    assert inner == pytest.approx(high if right < 24 else low)
    assert min(mean.p_above(inner), mean.p_below(inner)) == pytest.approx(0.025)


def test_rare_successes_are_covered():
    dice = np.random.default_rng(0)
    samples = (zip(FAMILIES, (dice.random(150) < 0.02).tolist(), strict=True) for _ in range(1000))
    assert np.mean([low <= 0.02 <= high for low, high in (Mean.of(each).interval for each in samples)]) > 0.95


def test_runs_that_seldom_disagree_are_not_too_soon_called_level():
    dice, families = np.random.default_rng(0), np.arange(30) // 3
    called = []
    for _ in range(2000):
        own, shared = (dice.choice([-1, 0, 1], size, p=[0.12, 0.86, 0.02]) for size in (30, 10))
        gaps = np.where(dice.random(30) < 0.5**0.5, shared[families], own)
        called.append(Mean.of(zip(families, gaps.tolist(), strict=True), floor=-1).p_above(-0.1) < 0.025)
    assert np.mean(called) < 0.025


def test_one_family_gives_no_interval():
    mean = Mean.of([("a", 1), ("a", 0)])
    assert (mean.interval, mean.p_above(0), detectable_gap(2, 1)) == ((0, 1), 1, None)


def test_the_detectable_gap_is_detected_four_times_in_five():
    gap, dice, found = detectable_gap(150, 48), np.random.default_rng(0), []
    odds = [(DISAGREEMENT - gap) / 2, 1 - DISAGREEMENT, (DISAGREEMENT + gap) / 2]
    for _ in range(2000):
        own, shared = dice.choice([-1, 0, 1], 150, p=odds), dice.choice([-1, 0, 1], 48, p=odds)[FAMILIES]
        gaps = np.where(dice.random(150) < CORRELATION**0.5, shared, own)
        found.append(Mean.of(zip(FAMILIES, gaps.tolist(), strict=True), floor=-1).p_above(0) < 0.025)
    assert round(gap, 2) == 0.15
    assert 0.76 < np.mean(found) < 0.86
