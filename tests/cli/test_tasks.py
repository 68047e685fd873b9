import json

from longitude import Task
from tests.in_process import run
from tests.replies import ideal, written


def test_prompts_and_score_agree_on_a_task_and_its_flags(small, tmp_path):
    flags = ["--task", "task2", "--shuffle-answers", "--no-shuffle-docs", "--max-context-tokens", "4k"]
    task = Task(small, "negation", shuffle_answers=True, shuffle_docs=False, max_context_tokens=4000)
    printed = [json.loads(line) for line in run("prompts", small, *flags, "--info").stdout.splitlines()]
    assert printed == [{"id": each.id, "messages": each.messages(), "info": each.info} for each in task]
    replies = written(tmp_path / "replies.jsonl", ideal(task) | {task[0].id: "no idea"})
    summary = json.loads(run("score", small, replies, *flags, "--json").stdout)
    assert (summary["cases"], summary["score"], summary["accuracy"], summary["unparsed"]) == (80, 39 / 40, 79 / 80, 1)
    assert "give the --task" in run("score", small, replies).stderr


def test_a_run_knows_its_task(small, server, tmp_path):
    server.script = lambda request: "E11.9"
    options = ["--model", "gpt-5.5", "--api-base", server.url, "--out", tmp_path / "run"]
    assert "2 answered" in run("run", small, "--task", "problem-list", *options).stdout
    assert "precision" in run("score", small, tmp_path / "run").stdout
    assert "not of summary" in run("score", small, tmp_path / "run", "--task", "summary").stderr


def test_a_held_out_cohort_is_released_and_ranked_without_its_gold(tmp_path):
    cohort, options = tmp_path / "cohort", ["--split", "held-out", "--cases", 2, "--tokens", "16k", "--workers", 1]
    assert "needs a secret seed" in run("build", cohort, *options).stderr
    assert "short enough to be guessed" in run("build", cohort, *options, "--seed", 7).stderr
    assert "with no gold" in run("release", cohort, "--out", tmp_path / "release").stdout
    replies = written(tmp_path / "replies.jsonl", ideal(Task(cohort, "retrieval")))
    run("report", replies, "--cohort", cohort, "--task", "retrieval", "--out", tmp_path / "board.html")
    board = json.loads((tmp_path / "board.json").read_text())
    assert (board["runs"][0]["p_at_5"]["value"], "cases" in board) == (1, False)
