import json

import pytest

from longitude import Cohort, Task
from longitude.errors import LongitudeError
from tests.replies import gold_reply, ideal


@pytest.fixture
def submit(serving, few):
    with serving(few, scoring=True, submissions=2) as ehr:

        def post(replies, **more):
            pairs = replies.items() if isinstance(replies, dict) else replies
            body = {"predictions": [{"id": key, "response": text} for key, text in pairs], **more}
            return ehr.ask("POST", "/score", ehr.scoring_token, json=body)

        yield post


@pytest.fixture(scope="module")
def replies(few):
    return {case.id: gold_reply(case) if n < 7 else None for n, case in enumerate(Cohort.open(few))}


def test_it_is_off_unless_asked_for(serving, few):
    with serving(few) as ehr:
        assert not hasattr(ehr, "scoring_token")
        assert ehr.ask("POST", "/score", json={}).status_code == 404


def test_it_needs_the_gold(serving, small, tmp_path):
    Cohort.open(small).release(tmp_path / "release")
    with pytest.raises(LongitudeError, match="gold"), serving(tmp_path / "release", scoring=True):
        pass


def test_it_gives_only_rounded_totals(submit, few, replies):
    summary = Cohort.open(few).score(replies).summary()
    names = "accuracy", "strict_accuracy", "evidence_precision", "evidence_recall", "distractor_robustness", "reward"
    totals = {name: round(summary[name], 2) for name in names}
    assert submit(replies).json() == {"task": "question", "cases": 12, **totals, "submissions_left": 1}
    assert totals["accuracy"] == 0.58


@pytest.mark.parametrize("name", ["specialty-summary", "retrieval"])
def test_other_tasks_are_scored_alike(submit, few, name):
    task = Task(few, name)
    replies = ideal(task) | {each.id: None for each in task[::7]}
    totals, summary = submit(replies, task=name).json(), task.score(replies).summary()
    assert (totals.pop("task"), totals.pop("cases"), totals.pop("submissions_left")) == (name, len(task), 1)
    assert 0 < totals["score"] < 1
    assert totals == {key: round(summary[key], 2) for key in totals.keys() - {"abstention"}}


def test_only_a_whole_submission_is_scored_or_counted(submit, replies):
    pairs = list(replies.items())
    partial = [
        pairs[1:],
        [*pairs, pairs[0]],
        [*pairs, ("other", "a")],
        [],
        [(k, " ") for k, _ in pairs[:2]] + pairs[2:],
    ]
    for response in (*map(submit, partial), submit(pairs[:2], options={"max_examples": 2})):
        assert response.status_code == 400
        assert "Only a whole" in response.json()["issue"][0]["diagnostics"]
    assert submit(replies).json()["submissions_left"] == 1


def test_it_stops_at_its_limit(submit, replies):
    assert [submit(replies).json()["submissions_left"] for _ in range(2)] == [1, 0]
    refused = submit(replies)
    assert (refused.status_code, "accuracy" in refused.text) == (429, False)


def test_episodes_give_predictions_that_score(serving, few):
    with serving(few, scoring=True) as ehr:
        predictions = []
        for key, case in zip(ehr.ask("GET", "/tasks/question").json()["ids"], Cohort.open(few), strict=True):
            token = ehr.ask("POST", "/episodes/reset", json={"id": key}).json()["token"]
            call = {"tool": "submit_answer", "arguments": json.loads(gold_reply(case).partition("\n")[2])}
            predictions.append(ehr.ask("POST", "/episodes/step", token, json=call).json()["prediction"])
        totals = ehr.ask("POST", "/score", ehr.scoring_token, json={"predictions": predictions}).json()
    assert (totals["accuracy"], totals["evidence_recall"]) == (1, 1)
