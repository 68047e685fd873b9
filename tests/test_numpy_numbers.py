"""In a notebook, numbers come out of arrays and data frames. They do what Python's own do."""

import numpy as np
import pytest

import longitude
from longitude import Cohort, Episode, LongitudeError, Task


@pytest.mark.parametrize(
    "options",
    [
        {"cases": 2, "seed": 3, "start": 4},
        {"tokens": 16_000, "withheld": 0.25},
        {"tokens": (16_000, 20_000)},
        {"ladder": (16_000, 32_000)},
    ],
)
@pytest.mark.parametrize("kind", [None, np.float32])
def test_they_generate_the_same_cohort(options, kind):
    theirs = {name: np.array(value, kind)[()] for name, value in options.items()}
    assert Cohort.generate(**theirs)._source.model_dump_json() == Cohort.generate(**options)._source.model_dump_json()


@pytest.mark.parametrize("tokens", [16_000.5, np.float32("nan"), np.inf, "16000"])
def test_what_is_no_whole_number_is_refused(tokens):
    with pytest.raises(LongitudeError, match="whole number"):
        Cohort.generate(tokens=tokens)


def test_they_set_a_task_and_an_episode(few):
    task = Task(few, "extraction", max_examples=np.int64(3))
    assert len(task) == 3
    assert Episode(task[np.int64(1)], actions=np.int64(5)).actions_left == 5


def test_a_run_that_they_began_is_resumed_with_pythons_own(ask, tmp_path):
    options = {"limit": 2, "concurrency": 2, "max_cost": 50.0, "budget": 2_000, "max_tokens": 500, "price": (1, 2)}
    first = ask(strategy="bm25", **{key: np.array(n)[()] for key, n in options.items()})
    again = ask(strategy="bm25", **options)
    assert first.outcomes["answered"] == 2 and (again.outcomes, again.spent) == (first.outcomes, first.spent)
    assert longitude.report([first], tmp_path / "board.html", margin=np.float32(0.25))
