import json
import random
import shutil
import subprocess
import sys
import threading
from collections import Counter
from pathlib import Path
from unittest import mock

import pytest
from filelock import FileLock

from longitude import Cohort, LongitudeError, report
from tests.provider import MODELS, Fails, Raw, Says
from tests.replies import gold_reply, lines, oracle


def command(cohort, out, model, server, *options):
    arguments = ["run", cohort, "--model", model, "--out", out, "--api-base", server.url, *options]
    return [sys.executable, "-m", "longitude", *map(str, arguments)]


def test_killed_and_resumed_through_a_failing_provider(ask, cohort, server, tmp_path):
    ids, asked, dice = {case.record.text: case.id for case in cohort}, [], random.Random(0)
    faults = [Fails(429, headers={"Retry-After": "0"}), Fails(500), Raw(b'{"choices": [{"mess')]
    halfway, served, right = threading.Event(), Counter(), oracle(cohort)

    def script(request):
        asked.append(next(ids[text] for text in request.texts if text in ids))
        if len(asked) == 110:
            halfway.set()
        fault = dice.randrange(len(faults)) if dice.random() < 0.3 else None
        served[fault] += 1
        return right(request) if fault is None else faults[fault]

    server.script, server.remembers = script, False
    run = command(cohort._source.folder, tmp_path / "run", MODELS["openai"], server, "--concurrency", 16)
    with subprocess.Popen(run, stderr=subprocess.DEVNULL) as process:
        assert halfway.wait(300)
        process.kill()
    whole = (tmp_path / "run/calls.jsonl").read_text().split("\n")[:-1]
    stored, before = {json.loads(line)["id"] for line in whole}, len(asked)
    assert 0 < len(stored) < 150

    assert ask(cohort=cohort).finished
    for name in ("predictions.jsonl", "calls.jsonl"):
        assert sorted(each["id"] for each in lines(tmp_path / "run", name)) == sorted(ids.values())
    assert stored.isdisjoint(asked[before:])
    assert len(served) == 1 + len(faults)
    assert cohort.score(tmp_path / "run/predictions.jsonl").summary()["strict_accuracy"] == 1


@pytest.mark.parametrize(
    ("protocol", "cost"),
    # By litellm's table: 9,000 tokens in, 1,000 from the cache and 200 out.
    [("openai", 0.045 + 0.0005 + 0.006), ("anthropic", 0.045 + 0.0005 + 0.005), ("gemini", 0.018 + 0.0002 + 0.0024)],
)
def test_a_reply_is_stored_raw_with_its_usage(ask, server, protocol, cost):
    text = ' Odd \u2028 "text"\r\n\U0001f600 '
    server.script = lambda request: Says(text, input_tokens=10_000, output_tokens=200, cached_tokens=1000)
    run = ask(model=MODELS[protocol], limit=1)
    [call], [result] = lines(run, "calls.jsonl"), lines(run)
    assert (call["text"], result["response"], server.requests[0].protocol) == (text, text, protocol)
    for row in (call, result):
        assert (row["input_tokens"], row["cached_tokens"], row["output_tokens"]) == (10_000, 1000, 200)
        assert (row["finish_reason"], row["cost"], run.spent) == ("stop", pytest.approx(cost), pytest.approx(cost))


@pytest.mark.parametrize("name", ["predictions.jsonl", "calls.jsonl"])
@pytest.mark.parametrize("lost", [1, 40])
def test_a_line_torn_by_a_crash(ask, server, name, lost):
    path = ask(limit=3).folder / name
    path.write_bytes(path.read_bytes()[:-lost])
    run = ask(limit=4)
    assert (len(server.requests), len({each["id"] for each in lines(run)}), len(lines(run))) == (4, 4, 4)
    assert len(lines(run, "calls.jsonl")) == (3 if (name, lost) == ("calls.jsonl", 40) else 4)


def test_lost_predictions_are_made_again_from_the_calls(ask, few, server):
    before = lines(run := ask(limit=3, concurrency=1))
    (run.folder / "predictions.jsonl").unlink()
    for reading in (lambda: Cohort.open(few).score(run), lambda: report([run], run.folder.with_suffix(".html"))):
        with pytest.raises(LongitudeError, match="resuming it writes them again"):
            reading()
    assert (lines(ask(limit=3, concurrency=1)), len(server.requests)) == (before, 3)


def test_damage_in_the_middle_is_refused_and_left_as_it_is(ask):
    path = ask(limit=2).folder / "calls.jsonl"
    path.write_bytes(damaged := b"oops" + path.read_bytes())
    with pytest.raises(LongitudeError, match=r"Line 1 of .*calls\.jsonl is damaged"):
        ask()
    assert path.read_bytes() == damaged


def test_a_reply_that_cannot_be_written_is_printed(ask, server, tmp_path, capsys):
    def script(request):
        (tmp_path / "run/calls.jsonl").mkdir()
        return "A costly reply"

    server.script = script
    with pytest.raises(LongitudeError, match="Cannot write"):
        ask(concurrency=1)
    assert "A costly reply" in capsys.readouterr().err
    assert len(server.requests) == 1


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"model": MODELS["gemini"]}, 'model is "gpt-5.5", not'),
        ({"strategy": "self-route"}, 'strategy is "bm25"'),
        ({"budget": 3000}, "budget is 2000, not 3000"),
        ({"max_tokens": 50}, "max_tokens is 32000, not 50"),
        ({"params": {"seed": 1}}, "params"),
        ({"cohort": None}, "another cohort"),
    ],
)
def test_it_refuses_to_resume_as_another_run(ask, server, small, change, cause):
    options = {"strategy": "bm25", "budget": 2000, "limit": 1}
    before = {path: path.read_bytes() for path in ask(**options).folder.iterdir()}
    with pytest.raises(LongitudeError, match=cause):
        ask(**options | ({"cohort": small} if "cohort" in change else change))
    assert {path: path.read_bytes() for path in before} == before
    assert len(server.requests) == 1


def test_a_run_that_got_no_reply_can_be_started_afresh(ask, server):
    server.script = lambda request: Fails(400, "No such option")
    ask(limit=2, params={"seed": 1})
    server.script = lambda request: "Answer: 1"
    assert [each["outcome"] for each in lines(ask(limit=1))] == ["answered"]


def test_folders_that_are_not_its_own(ask, few, tmp_path):
    with pytest.raises(LongitudeError, match="already holds other files"):
        ask(few)
    header = (folder := ask(limit=1).folder) / "run.json"
    with FileLock(folder / ".lock"), pytest.raises(LongitudeError, match="Another run is writing"):
        ask()
    header.write_text(json.dumps(json.loads(header.read_text()) | {"format": 2}))
    with pytest.raises(LongitudeError, match="newer than this version"):
        ask()


def test_a_held_out_cohort_is_run_and_its_full_one_scores(ask, server, small, copy, tmp_path):
    shutil.rmtree(Path(copy) / "gold")
    server.script = oracle(Cohort.open(small))
    ask(cohort=copy, limit=1)
    run = ask(cohort=small)
    assert [each["response"] for each in lines(run)] == [gold_reply(case) for case in Cohort.open(small)]
    with pytest.raises(LongitudeError, match="evidence-only needs the gold"):
        ask("other", cohort=copy, strategy="evidence-only")


def test_a_call_that_was_given_up_on_cannot_harm_the_resumed_run(ask, server):
    late, threads = threading.Event(), []

    def slow(item, model):
        if not threads:
            threads.append(threading.current_thread())
        return model.ask(item.question)

    def first(request):
        server.script = lambda request: "Answer: 2"
        under_way.set()
        late.wait(60)
        return "Answer: 1"

    def interrupt(events):
        under_way.wait(60)
        raise KeyboardInterrupt

    server.script, under_way = first, threading.Event()
    with mock.patch("longitude.evaluate.calls.threads._wait_for", interrupt), pytest.raises(KeyboardInterrupt):
        ask(strategy=slow, concurrency=1)
    done = lines(run := ask(strategy=slow))
    late.set()
    threads[0].join(60)
    assert (lines(run), len(done), len(lines(run, "calls.jsonl"))) == (done, 12, 13)


def test_calls_overlap_up_to_the_concurrency(ask, server):
    together = threading.Barrier(6)
    server.script = lambda request: f"Answer: {together.wait(60)}"
    assert Counter(each["response"] for each in lines(ask(concurrency=6))) == {f"Answer: {n}": 2 for n in range(6)}
