import pytest

from longitude import Task


def test_a_stored_cohort_is_a_sequence(cohort):
    assert cohort.index(cohort[3]) == 3
    assert len({cohort[0], cohort[0], cohort[1]}) == 2
    for each, noun in ((cohort, "case"), (Task(cohort), "sample")):
        assert each[-1] == each[len(each) - 1]
        with pytest.raises(KeyError, match=f"No {noun} here has the id 'zz'"):
            each["zz"]
        with pytest.raises(IndexError, match=f"no {noun} 999: they are numbered from 0 to"):
            each[999]
