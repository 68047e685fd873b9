"""Runs each version's own command, in its own environment. The scores to expect are worked out in this one."""

import json
import os
import subprocess
from pathlib import Path

import pytest

from longitude.scoring import NO_GOLD
from tests.provider import KEY

HOMES = os.environ.get("LONGITUDE_VERIFIERS")
pytestmark = pytest.mark.skipif(
    not HOMES, reason="verifiers needs its own environments: run scripts/verifiers_tests.py"
)


class Verifiers:
    version: str

    def __init__(self, folder, home, server):
        self.folder, self.url = folder, f"{server.url}/v1"
        self.bin = Path(HOMES, self.version, "bin")
        # Nothing is inherited, so there is no account to upload to, and uv has only the wheels at hand.
        self.environment = {
            "HOME": str(home),
            "PATH": f"{self.bin}{os.pathsep}{os.defpath}",
            "LOOPBACK_API_KEY": KEY,
            "PRIME_RUNS_MODE": "disabled",
            "HF_HUB_OFFLINE": "1",
            "UV_DEFAULT_INDEX": home.as_uri(),
            "UV_FIND_LINKS": str(self.bin.parent / "wheels"),
            "UV_PYTHON_DOWNLOADS": "never",
        }

    def run(self, program, *arguments):
        command = [self.bin / program, *map(str, arguments)]
        done = subprocess.run(
            command, cwd=self.folder, env=self.environment, capture_output=True, text=True, timeout=300
        )
        self.output = done.stdout + done.stderr
        return done.returncode

    def saved(self, name):
        found = list(self.folder.rglob(name))
        assert len(found) == 1, self.output
        return [json.loads(line) for line in found[0].read_text().splitlines()]


class Current(Verifiers):
    version, other = "0.4.0", "environment"
    rows = """
from longitude.integrations.taskset import LongitudeConfig, LongitudeTaskset
rows = [each.data.model_dump_json() for each in LongitudeTaskset(LongitudeConfig(task={"cohort": cohort}))]
"""

    def evaluate(self, cohort, task="question", **options):
        given = {"cohort": cohort, "name": task, **options}
        flags = [each for name, value in given.items() for each in (f"--env.taskset.task.{name}", value)]
        client = "--client.base-url", self.url, "--client.api-key-var", "LOOPBACK_API_KEY"
        local = "--no-push", "--env.agent.runtime.type", "subprocess", "--env.agent.harness.id", "null"
        return self.run("vf-eval", "longitude-taskset", *flags, *client, *local, "-m", "loopback", "--no-rich")

    def results(self):
        for episode in self.saved("traces.jsonl"):
            (trace,) = episode["traces"]
            data, (reward,) = trace["task"]["data"], trace["rewards"].values()
            yield data["id"], reward["score"] * reward["weight"], trace["metrics"], data["info"]


class Legacy(Verifiers):
    version, other = "0.3.1", "taskset"
    flags = ("--disable-env-server",)  # which takes most of the time, so only one test starts it
    rows = """
import verifiers as vf
rows = [str(each) for each in vf.load_environment("longitude", cohort=cohort).get_dataset()]
"""

    def evaluate(self, cohort, task="question", **options):
        given = json.dumps({"cohort": str(cohort), "task": task, **options})
        client = "-b", self.url, "-k", "LOOPBACK_API_KEY", "-m", "loopback", "--max-retries", 0
        rest = "-n", -1, "-r", 1, "--save-results", "--disable-tui", *self.flags
        return self.run("vf-eval", "longitude.integrations.environment", "-a", given, *client, *rest)

    def results(self):
        for row in self.saved("results.jsonl"):
            info = row["info"]
            info["task"] = info.pop("task_name")
            parts = {name: value for name, value in row["metrics"].items() if name not in ("score", "num_turns")}
            yield info.pop("id"), row["reward"], parts, info


@pytest.fixture(scope="session")
def home(tmp_path_factory):
    return tmp_path_factory.mktemp("home")


@pytest.fixture(params=[Current, Legacy], ids=lambda each: each.version)
def verifiers(request, tmp_path, home, server):
    return request.param(tmp_path, home, server)


def check(verifiers, exam, server):
    assert verifiers.evaluate(exam.cohort, exam.name, **exam.options) == 0, verifiers.output
    results = list(verifiers.results())
    exam.check_prompts(server)
    assert {key: (reward, parts) for key, reward, parts, _ in results} == exam.expected
    assert {key: info for key, *_, info in results} == {each.id: each.info for each in exam.task}


def test_rewards_and_parts_are_ours(verifiers, exam, server):
    check(verifiers, exam, server)


def test_a_long_chart_arrives_whole(verifiers, long_exam, server):
    check(verifiers, long_exam, server)


@pytest.mark.parametrize("exam", ["problem-list"], indirect=True)
def test_an_environment_server_that_scores_one_by_one_gives_the_same(exam, tmp_path, home, server):
    verifiers = Legacy(tmp_path, home, server)
    verifiers.flags = ("--independent-scoring",)
    check(verifiers, exam, server)


def test_charts_are_not_in_the_dataset(verifiers, few):
    code = f"cohort = {str(few)!r}{verifiers.rows}assert len(rows) == 12 and max(map(len, rows)) < 2_000"
    assert verifiers.run("python", "-c", code) == 0, verifiers.output


def test_the_model_has_no_shell_and_no_cloud_by_default(tmp_path, home, server):
    code = """
from verifiers.v1.utils.loaders import resolve_env_config
agent = resolve_env_config({"taskset": {"id": "longitude-taskset"}}).agent
assert (agent.harness.id, agent.runtime.type) == ("null", "subprocess"), agent
"""
    verifiers = Current(tmp_path, home, server)
    assert verifiers.run("python", "-c", code) == 0, verifiers.output


def test_no_model_is_asked_without_the_gold(verifiers, no_gold, server):
    assert verifiers.evaluate(no_gold) != 0
    assert NO_GOLD in verifiers.output
    assert not server.requests


def test_the_module_for_the_other_version_says_what_to_install(verifiers):
    assert verifiers.run("python", "-c", f"import longitude.integrations.{verifiers.other}") != 0
    assert 'pip install "longitude[verifiers]"' in verifiers.output.splitlines()[-1]
