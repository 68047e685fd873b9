"""What a release stored must open in every later version. The fixtures are never made again: a new format adds one.

`format-1.zip` holds a cohort of two twins, and a run on it against the loopback provider, from version 1.0.0.
"""

import json
import zipfile
from pathlib import Path

import pytest

import longitude
from longitude import Cohort, Episode, Task
from longitude.tasks.catalogue import TASKS
from tests.provider import MODELS
from tests.replies import ideal

OPTIONS = {"cases": 2, "seed": 0, "tokens": 16_000, "storylines": "D02"}


@pytest.fixture
def old(tmp_path):
    with zipfile.ZipFile(Path(__file__).with_name("fixtures") / "format-1.zip") as archive:
        archive.extractall(tmp_path)
    return tmp_path


def test_its_cohort_opens_whole(old):
    cohort = Cohort.open(old / "cohort")
    assert cohort.verify().ok
    assert [case.gold.answer["certainty"] for case in cohort] == ["possible", "definite"]
    for case in cohort:
        assert len(case.record.graph.documents) == case.record.text.count("\n### ") + 1
        assert case.record.bundle["entry"][0]["resource"]["resourceType"] == "Patient"
        assert case.save_view(old / f"{case.id}.html").is_file()
    episode = Episode(Task(cohort, "question")[0])
    assert not episode.step("view_encounters", {}).refused


@pytest.mark.parametrize("name", sorted(TASKS.keys() - {"imaging-indication"}))  # so short a record has no study
def test_its_tasks_are_scored(name, old):
    pytest.importorskip("scispacy")
    task = Task(old / "cohort", name)
    assert task.score(ideal(task)).summary()["score"] == 1


def test_its_run_is_scored_reported_and_resumed_for_nothing(old, server):
    assert Cohort.open(old / "cohort").score(old / "run").summary()["accuracy"] == 0.5
    longitude.report([old / "run"], old / "board.html")
    assert MODELS["openai"] in (old / "board.html").read_text("utf-8")
    assert longitude.run(old / "cohort", old / "run", model=MODELS["openai"], api_base=server.url).finished
    assert not server.requests


def test_the_same_version_builds_the_same_bytes(old):
    """If this fails, the change alters what is built. It needs a new version, and a new reference cohort."""
    manifest = json.loads((old / "cohort/manifest.json").read_bytes())
    if manifest["package_version"] != longitude.__version__:
        pytest.skip("This fixture is of another version. Pin the bytes of this one.")
    Cohort.generate(**OPTIONS).save(old / "again")
    assert json.loads((old / "again/manifest.json").read_bytes()) == manifest
