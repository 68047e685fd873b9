import shutil

import pytest

from longitude import Cohort
from tests.integrations.exam import TASKS, Exam


@pytest.fixture(params=TASKS)
def exam(request, few, server):
    exam = Exam(few, request.param, **({"shuffle_answers": True} if request.param == "negation" else {}))
    earned = {score for score, _ in exam.expected.values()}
    assert earned == {0, 1} if exam.name == "negation" else earned > {0, 1}, "The replies must earn a mix of scores."
    server.script = exam.model
    return exam


@pytest.fixture
def long_exam(saved, server):
    """Its chart is twice what one argument of a command may hold."""
    exam = Exam(saved("long-chart", Cohort.generate(1, seed=1, tokens=80_000)), "question")
    assert len(exam.task[0].text) > 2 * 128 * 1024
    server.script = exam.model
    return exam


@pytest.fixture
def no_gold(copy):
    shutil.rmtree(copy / "gold")
    return copy
