from collections import Counter
from pathlib import Path

import pytest

from longitude import vetting
from longitude.authoring import advice, shortcuts
from longitude.errors import LongitudeError
from longitude.storylines.catalogue import catalogue, storyline


@pytest.mark.parametrize("family", catalogue())
def test_a_family_has_no_faults(family):
    plots = vetting.drawings(catalogue()[family], 6)
    assert [*vetting.faults(catalogue()[family], 6), *shortcuts.faults(plots), *advice.on(plots)] == []


@pytest.mark.parametrize("family", catalogue())
def test_a_family_says_what_was_checked_and_has_tests_of_its_own(family):
    stem = type(catalogue()[family]).__module__.rpartition(".")[2]
    assert catalogue()[family].checked
    assert f'answer("{family}"' in (Path(__file__).parent / "by_hand" / f"test_{stem}.py").read_text("utf-8")


def test_the_catalogue_is_whole():
    assert Counter(key[0] for key in catalogue()) == {"D": 10, "L": 9, "M": 7, "T": 9, "X": 5, "S": 8}


def test_an_unknown_storyline_lists_the_known_ones():
    assert storyline(" m01 ").id == "M01"
    with pytest.raises(LongitudeError, match=r"no storyline 'Z99'.*M01"):
        storyline("Z99")
