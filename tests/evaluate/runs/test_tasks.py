"""Runs and leaderboards of the other tasks."""

import csv
import json

import pytest

import longitude
from longitude import Cohort, LongitudeError, Task
from longitude.cohort.export import export_longhealth
from longitude.tasks.catalogue import TASKS
from tests.replies import ideal, lines, said, written


def knowing(task):
    golds = {"\n".join(each["content"] for each in sample.messages()): said(sample.gold.answer) for sample in task}
    return lambda request: golds[request.prompt]


@pytest.mark.parametrize("name", TASKS)
def test_a_task_is_run_resumed_and_ranked(name, cohort, ask, server, tmp_path):
    task, folder = Task(cohort, name, max_examples=6), cohort._source.folder
    server.script = knowing(task)
    ask(cohort=folder, task=name, max_examples=6, limit=2)
    run = ask(cohort=folder, task=name, max_examples=6)
    assert len(server.requests) == 6
    assert task.score(run).summary()["score"] == 1
    board = longitude.report([run, written(tmp_path / "blank.jsonl", {task[0].id: ""})], tmp_path / "board.html")
    assert [(each["rank"], each["score"]["value"]) for each in board["runs"]] == [(1, 1), (2, 0)]
    assert board["differences"][0]["value"] == 1
    assert f"Task {name}: 6 cases" in (tmp_path / "board.html").read_text()
    assert len(list(csv.DictReader((tmp_path / "board.cases.csv").open(encoding="utf-8-sig")))) == 12


def test_the_leaderboard_has_the_scores_that_score_gives(few, tmp_path):
    task = Task(few, "negation")
    replies = {key: "F" if n % 3 else text for n, (key, text) in enumerate(ideal(task).items())}
    path, summary = written(tmp_path / "some.jsonl", replies), task.score(replies).summary()
    [run] = longitude.report(path, tmp_path / "board.html", cohort=few, task="negation")["runs"]
    assert 0 < summary["score"] < summary["accuracy"] < 1
    assert (run["score"]["value"], run["accuracy"]["value"]) == pytest.approx((summary["score"], summary["accuracy"]))
    assert run["by_kind"]["task2_negation"]["accuracy"]["value"] == 1


def test_runs_of_two_tasks_or_options_are_never_mixed(ask, tmp_path):
    first = ask("first", task="extraction", limit=1)
    with pytest.raises(LongitudeError, match='whose task is "extraction", not "temporal"'):
        ask("first", task="temporal")
    with pytest.raises(LongitudeError, match="max_context_tokens"):
        ask("first", task="extraction", max_context_tokens=8000)
    second = ask("second", task="extraction", max_context_tokens=8000, limit=1)
    with pytest.raises(LongitudeError, match="Score each apart"):
        longitude.report([first, second], tmp_path / "board.html")


@pytest.mark.parametrize("strategy", ["bm25", "self-route", "iterative", "question-only"])
def test_a_strategy_sees_the_tasks_prompt_and_only_what_it_shows(strategy, few, ask, server):
    sample = Task(few, "negation")[0]
    ask(task="negation", strategy=strategy, budget=1000, limit=1)
    prompt = server.requests[0].prompt
    assert sample.question in prompt
    assert ", and today's visit" not in prompt
    assert not any(key in prompt for key in sample._exercise.without)
    assert len(prompt) < len(sample.text) / 4


def test_the_bundle_is_kept_from_a_task_that_hides_part_of_the_chart(ask):
    def strategy(item):
        return item.bundle["resourceType"]

    assert lines(ask("whole", task="summary", strategy=strategy, limit=1))[0]["response"] == "Bundle"
    assert "has no bundle" in ask("part", task="negation", strategy=strategy, limit=1).last_error
    with pytest.raises(LongitudeError, match="for the main task"):
        ask(task="summary", strategy="evidence-only")


def test_nothing_is_paid_for_if_a_context_is_too_small(ask, server, tmp_path):
    with pytest.raises(LongitudeError, match="never cut"):
        ask(task="temporal", max_context_tokens=1500)
    assert not server.requests
    assert not (tmp_path / "run").exists()


def test_an_estimate_counts_what_is_shown(few):
    estimate = longitude.estimate(few, model="gpt-5.5", task="extraction", max_context_tokens=4000, limit=10)
    assert 35_000 < estimate.input_tokens[0] <= 40_000


def test_a_longhealth_file_is_run_and_ranked(small, ask, server, tmp_path):
    export_longhealth(Cohort.open(small), file := tmp_path / "v5.json", "extraction", lambda done, total: None)
    server.script = knowing(Task(file, "task2", max_examples=4))
    run = ask(cohort=file, task="task2", max_examples=4)
    assert longitude.report(run, tmp_path / "board.html")["runs"][0]["score"]["value"] == 1
    assert json.loads((tmp_path / "run" / "run.json").read_text())["settings"]["task"] == "negation"
