"""Short cases, kept with their workings, for the property tests."""

from functools import cache

import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from longitude.authoring.lived import Lived
from longitude.storylines.catalogue import catalogue


@cache
def _drawn(family, seed):
    return Lived.draw(catalogue()[family], seed)


@cache
def _with_pivot(family, seed, place):
    drawn = _drawn(family, seed)
    return Lived(drawn.plot, drawn.background, drawn.plot.pivots[place])


def live(family, seed, pick=0):
    return _with_pivot(family, seed, pick % len(_drawn(family, seed).plot.pivots))


def for_every_family(examples=2, **more):
    """Runs a test, which takes `family`, `seed` and `pick`, on each storyline in the catalogue."""

    def decorate(test):
        drawn = given(seed=st.integers(0, 1), pick=st.integers(0, 99), **more)(test)
        return pytest.mark.parametrize("family", catalogue())(
            settings(max_examples=examples, phases=[Phase.generate])(drawn)
        )

    return decorate
