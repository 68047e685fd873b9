import signal
import subprocess
import sys
import threading
import time
from contextlib import contextmanager

import pytest

from tests.provider import MODELS
from tests.replies import lines

SCRIPT = """
import longitude, signal
signal.signal(signal.SIGHUP, signal.SIG_DFL)  # the tests themselves may be under nohup
longitude.run({!r}, {!r}, model={!r}, api_base={!r}, concurrency=2)
"""


@pytest.fixture
def held(few, server, tmp_path):
    """A run in a process of its own, with two calls under way until they are released."""

    @contextmanager
    def started(from_python):
        under_way, release = threading.Barrier(3), threading.Event()

        def script(request):
            under_way.wait(120)
            release.wait(120)
            return "Answer: 4"

        server.script = script
        cohort, out, model = str(few), str(tmp_path / "run"), MODELS["openai"]
        flags = "--out", out, "--model", model, "--api-base", server.url, "--concurrency", "2"
        program = ("-c", SCRIPT.format(cohort, out, model, server.url))
        command = program if from_python else ("-m", "longitude", "run", cohort, *flags)
        with subprocess.Popen([sys.executable, *command], stderr=subprocess.PIPE, text=True) as process:
            try:
                under_way.wait(120)
                yield process, release
            finally:
                release.set()

    return started


def test_a_stop_waits_for_the_replies_that_are_paid_for(held, server, tmp_path):
    with held(from_python=False) as (process, release):
        process.terminate()
        assert "Waiting for the replies" in process.stderr.readline()
        release.set()
        assert "same command to resume" in process.stderr.read()
    assert (process.returncode, len(server.requests), len(lines(tmp_path / "run"))) == (130, 2, 2)


@pytest.mark.skipif(not hasattr(signal, "SIGHUP"), reason="Windows has no SIGHUP.")
def test_so_does_a_script_whose_terminal_hangs_up_twice(held, tmp_path):
    with held(from_python=True) as (process, release):
        process.send_signal(signal.SIGHUP)
        assert "Waiting for the replies" in process.stderr.readline()
        time.sleep(0.6)
        process.send_signal(signal.SIGHUP)
        time.sleep(0.3)
        release.set()
        assert "KeyboardInterrupt" in process.stderr.read()
    assert len(lines(tmp_path / "run")) == 2


def test_calls_that_are_given_up_may_have_been_billed(held, tmp_path):
    with held(from_python=False) as (process, _):
        process.terminate()
        assert "Waiting for the replies" in process.stderr.readline()
        time.sleep(0.6)
        process.terminate()
        assert process.wait(120) == 130
    assert [each["at_most"] > 0 for each in lines(tmp_path / "run", "lost.jsonl")] == [True, True]


def test_the_handlers_are_put_back(ask):
    before = signal.getsignal(signal.SIGTERM), signal.getsignal(signal.SIGINT)
    ask(limit=1)
    assert (signal.getsignal(signal.SIGTERM), signal.getsignal(signal.SIGINT)) == before
