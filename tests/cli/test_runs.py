import json
import subprocess
import sys

from longitude import Cohort
from tests.in_process import run
from tests.replies import lines, oracle


def test_a_dry_run_asks_no_model_and_writes_nothing(few, server, tmp_path):
    options = ["--model", "gpt-5.5", "--api-base", server.url, "--context-window", "8k", "--price", "$3:$15"]
    printed = run("run", few, "--out", tmp_path / "run", "--dry-run", *options).stdout
    assert f"do not fit    12 cases: {Cohort.open(few)[0].id}" in printed
    assert "can detect is about" in printed
    assert (server.requests, (tmp_path / "run").exists()) == ([], False)


def test_a_matrix_ends_in_a_leaderboard(few, server, tmp_path):
    right = oracle(Cohort.open(few))
    server.script = lambda request: right(request) if len(request.texts) == 3 else "Answer: 0"
    matrix = f'models = ["gpt-5.5"]\nstrategies = ["question-only", "long-context"]\napi_base = "{server.url}"'
    (tmp_path / "m.toml").write_text(matrix)
    ran = run("matrix", few, tmp_path / "m.toml", "--out", tmp_path / "all", "--max-cost", 3)
    assert (ran.returncode, "Stopped at the spending cap of $3.00" in ran.stderr) == (0, True)
    board = json.loads((tmp_path / "all/leaderboard.json").read_text())
    assert [(each["strategy"], each["accuracy"]["value"]) for each in board["runs"]] == [
        ("long-context", 1),
        ("question-only", 0),
    ]
    assert "1  gpt-5.5 / long-context    100.0" in run("report", tmp_path / "all", "--out", tmp_path / "b.html").stdout

    asked = len(server.requests)
    (tmp_path / "m.toml").write_text(matrix.replace('"question-only", "long-context"', '"bm25", "self-route"'))
    assert "Stopped at" in run("matrix", few, tmp_path / "m.toml", "--out", tmp_path / "all", "--max-cost", 3.5).stderr
    assert len(server.requests) == asked


def test_a_function_by_its_import_path_and_a_failure_in_the_exit_status(few, tmp_path):
    (tmp_path / "mine.py").write_text("def guess(item):\n    return 'Answer: none'\n\ndef forget(item):\n    pass\n")

    def own(path, out):
        command = [sys.executable, "-m", "longitude", "run", few, "--strategy", path, "--out", out, "--limit", "2"]
        return subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=False)

    assert own("mine:guess", "a").stdout == "a: 2 answered; cost unknown\n"
    assert [each["response"] for each in lines(tmp_path / "a")] == ["Answer: none"] * 2
    failed = own("mine.py:forget", "b")
    assert (failed.returncode, "The strategy returned NoneType" in failed.stderr) == (1, True)


def test_recall_through_a_provider(few, server):
    options = ["--retriever", "hybrid", "--embeddings", "embedder", "--api-base", server.url, "--limit", 2]
    rows = json.loads(run("recall", few, "--json", *options).stdout)
    assert [(row["budget"], row["cases"]) for row in rows] == [(2000, 2), (8000, 2), (32000, 2)]
    assert rows[-1]["hop_recall"] == 1
    assert server.embedded
