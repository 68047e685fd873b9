import importlib
import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from longitude import Cohort, LongitudeError
from tests.integrations.exam import Exam
from tests.provider import KEY, Raw, Says

MODEL = "openai-api/loopback/model"


@pytest.fixture(autouse=True)
def apart(monkeypatch, tmp_path, server):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "data"))
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    monkeypatch.setenv("LOOPBACK_BASE_URL", f"{server.url}/v1")
    monkeypatch.setenv("LOOPBACK_API_KEY", KEY)
    for name in ("INSPECT_TELEMETRY", "INSPECT_API_KEY_OVERRIDE"):
        monkeypatch.delenv(name, raising=False)


def evaluate(cohort, task="question", options=None, **settings):
    import inspect_ai
    from inspect_ai.model import get_model

    arguments = {"cohort": str(cohort), "task": task, **(options or {})}
    model = get_model(MODEL, memoize=False)  # or it would keep the address of an earlier test's server
    (log,) = inspect_ai.eval(
        "longitude/longitude", model, task_args=arguments, max_retries=0, display="none", **settings
    )
    assert log.status == "success", log.error
    return log


def command(*arguments, cwd=None):
    done = subprocess.run([Path(sys.executable).with_name("inspect"), *arguments], cwd=cwd, capture_output=True)
    assert done.returncode == 0, done.stdout + done.stderr


def scores(log):
    return {each.id: each.scores["reply_score"] for each in log.samples}


def earned(log):
    return {key: (each.value, each.metadata["parts"]) for key, each in scores(log).items()}


def totals(log):
    return {name: each.value for name, each in log.results.scores[0].metrics.items()}


def test_scores_and_totals_are_ours(exam, server):
    log = evaluate(exam.cohort, exam.name, exam.options)
    exam.check_prompts(server)
    assert earned(log) == exam.expected
    assert all(each.metadata.items() > exam.task[each.id].info.items() for each in log.samples)
    for ours in exam.scores.cases:
        theirs = scores(log)[ours.id]
        assert (theirs.explanation, theirs.metadata["status"]) == (ours.explanation, ours.status)
        assert theirs.answer == ours.answer or json.loads(theirs.answer) == ours.answer

    summary = exam.scores.summary()
    if exam.name == "question":
        cohort = Cohort.open(exam.cohort)  # which counts the cases that were not asked as wrong
        strict = cohort.score(exam.replies).summary()["strict_accuracy"]
        summary["strict_accuracy"] = strict * len(cohort) / len(exam.task)
        assert 0 < summary["strict_accuracy"] < summary["accuracy"]
    if exam.name == "negation":
        assert 0 < summary["score"] < summary["accuracy"]
    measures = {name: value for name, value in summary.items() if isinstance(value, float)}
    assert {name: totals(log)[name] for name in measures} == pytest.approx(measures)
    assert log.results.headline.metric == "score"


def test_a_long_chart_arrives_whole(long_exam, server):
    assert earned(evaluate(long_exam.cohort)) == long_exam.expected
    long_exam.check_prompts(server)


def test_charts_are_not_in_the_dataset_and_reach_any_solver(few, server):
    from inspect_ai.solver import generate

    from longitude.integrations.inspect_task import longitude_task

    assert max(len(each.model_dump_json()) for each in longitude_task(few).dataset) < 2_000
    exam = Exam(few, "question", max_examples=1)
    evaluate(few, options=exam.options, solver=generate())
    exam.check_prompts(server)


def test_a_pair_must_be_right_in_one_epoch(few, server):
    exam = Exam(few, "negation", max_examples=2)
    first, second = exam.replies
    turns = {first: [exam.replies[first], ""], second: ["", exam.replies[second]]}
    server.script = lambda request: turns[exam.asked(request)].pop(0)
    log = evaluate(few, "negation", exam.options, epochs=2, max_samples=1)
    assert (totals(log)["score"], totals(log)["accuracy"]) == (0, 0.5)


def test_mishaps_are_counted_apart(few, server):
    exam = Exam(few, "question", max_examples=3)
    # What Inspect makes of a provider's error: its text, and no usage. This text would score if taken for a reply.
    message = {"role": "assistant", "content": exam.replies[exam.task[2].id]}
    choices = [{"index": 0, "message": message, "finish_reason": "model_length"}]
    overflow = Raw(json.dumps({"id": "1", "model": "model", "choices": choices}).encode())
    replies = [Says("", "refusal"), Says("Let me th", "length"), overflow]
    server.script = lambda request: replies[list(exam.replies).index(exam.asked(request))]
    log = evaluate(few, options=exam.options)
    assert [scores(log)[key].metadata["status"] for key in exam.replies] == ["refused", "cut_off", "overflow"]
    assert [totals(log)[name] for name in ("score", "refused", "cut_off", "overflow")] == [0, 1, 1, 1]


def test_the_command_saves_a_log_that_is_scored_later_from_elsewhere(few, server, tmp_path):
    from inspect_ai.log import read_eval_log

    exam = Exam(few, "negation", shuffle_answers=True)
    server.script = exam.model
    given = {"cohort": os.path.relpath(few), "task": "negation", **exam.options}
    command(
        "eval",
        "longitude/longitude",
        "--model",
        MODEL,
        "--no-score",
        "--max-retries=0",
        *(f"-T{k}={v}" for k, v in given.items()),
    )
    (path,) = (tmp_path / "logs").glob("*.eval")
    assert not any(each.scores for each in read_eval_log(path).samples)
    command("score", path, "--scorer", "longitude/reply_score", "--action", "overwrite", "--overwrite", cwd=path.parent)
    exam.check_prompts(server)
    assert earned(read_eval_log(path)) == exam.expected
    assert totals(read_eval_log(path))["score"] == pytest.approx(exam.scores.summary()["score"])


def test_a_log_is_scored_against_a_cohort_that_moved(small, copy, few, server):
    import inspect_ai

    from longitude.integrations.inspect_task import reply_score

    exam = Exam(small, "question")
    server.script = exam.model
    log = evaluate(copy, score=False)
    moved = copy.rename(copy.with_name("moved"))
    assert earned(inspect_ai.score(log, reply_score(moved), action="overwrite", display="none")) == exam.expected
    with pytest.raises(LongitudeError, match="the cohort that the log was made with"):
        inspect_ai.score(log, reply_score(few), action="overwrite", display="none")


def test_no_model_is_asked_without_the_gold(no_gold, server):
    with pytest.raises(LongitudeError, match="gold"):
        evaluate(no_gold)
    assert not server.requests


def test_the_entry_point_loads_little():
    code = "import sys, longitude.integrations.inspect_task; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout.split()
    ours = {name.split(".")[1] for name in loaded if name.startswith("longitude.")}
    assert ours == {"errors", "integrations", "version"}


@pytest.mark.parametrize(
    ("module", "framework", "extra"),
    [
        ("inspect_task", "inspect_ai", "inspect"),
        ("taskset", "verifiers", "verifiers"),
        ("environment", "verifiers", "verifiers"),
    ],
)
def test_a_missing_framework_is_named(monkeypatch, module, framework, extra):
    monkeypatch.setitem(sys.modules, framework, None)
    monkeypatch.delitem(sys.modules, f"longitude.integrations.{module}", raising=False)
    with pytest.raises(LongitudeError, match=rf'pip install "longitude\[{extra}\]"'):
        importlib.import_module(f"longitude.integrations.{module}")
