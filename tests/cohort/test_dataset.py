"""A cohort as a dataset: its card, its canary, other readers, and the reference."""

import os
import subprocess
import sys

import pandas
import pytest

from longitude import Cohort, LongitudeError
from longitude.canary import CANARY
from longitude.cohort.layout import checksum
from longitude.cohort.recipe import Recipe
from longitude.cohort.reference import published
from tests.authoring.caffeine import Caffeine

CARDS_EXAMPLE = """
import re, sys
FOLDER = sys.argv[1]
exec(re.search("```python(.*?)```", open(f"{FOLDER}/README.md", encoding="utf-8").read(), re.DOTALL)[1])
assert len(cases) == 12 and all(chart.startswith("### ") for chart in cases["chart"])
assert len(datasets.load_dataset("json", data_files=f"{FOLDER}/gold/answers.jsonl", split="train")) == 12
"""


def test_the_card_says_what_it_must_and_nothing_of_the_gold(few):
    card = (few / "README.md").read_text("utf-8")
    for words in (
        "12 cases",
        "No clinician has reviewed it",
        "not for patient care",
        "## Limits",
        "LOINC",
        "SNOMED CT",
        "RxNorm",
    ):
        assert words in card
    assert not any(case.gold.storyline in card for case in Cohort.open(few))
    assert "brought. What" not in card and "split," not in card
    for name in ("README.md", "manifest.json", "cases.jsonl", "gold/answers.jsonl"):
        assert CANARY in (few / name).read_text("utf-8")


def test_the_card_says_where_a_cohort_starts_and_what_its_builder_brought(tmp_path):
    Cohort.generate(2, tokens=16_000, storylines=Caffeine, split="train", start=4).save(tmp_path)
    card = (tmp_path / "README.md").read_text("utf-8")
    assert "2 cases of the train split from case 4 on" in card
    assert "It has question families that its builder brought." in card


def test_its_publisher_may_edit_the_card_and_a_release_takes_it_along(copy, tmp_path):
    assert not Cohort.open(copy).verify().skipped
    (copy / "README.md").write_text("Built by our lab.")
    found = Cohort.open(copy).verify()
    assert found.ok and "README.md" in found.skipped[0]
    assert Cohort.open(copy).release(tmp_path / "release").verify().ok
    assert (tmp_path / "release/README.md").read_text() == "Built by our lab."
    (copy / "README.md").unlink()
    assert len(Cohort.open(copy).save(tmp_path / "bare")) == 2


def test_a_release_or_a_copy_can_be_asked_for_again_but_one_is_not_the_other(small, tmp_path):
    cohort = Cohort.open(small)
    for _ in range(2):
        assert len(cohort.release(tmp_path / "release")) == len(cohort.save(tmp_path / "copy")) == 2
    with pytest.raises(LongitudeError, match="already holds"):
        cohort.release(tmp_path / "copy")
    with pytest.raises(LongitudeError, match="already holds"):
        cohort.save(tmp_path / "release")


def test_a_folder_with_another_cohort_is_refused_with_the_options_that_differ(copy):
    with pytest.raises(LongitudeError, match=r"differs in cases and seed\. Choose"):
        Cohort.generate(4, seed=3, tokens=16_000, storylines="M01").save(copy)


def test_it_loads_with_pandas(few):
    cases, answers = (pandas.read_json(few / name, lines=True) for name in ("cases.jsonl", "gold/answers.jsonl"))
    assert list(cases.merge(answers, on="id").answer) == [case.gold.answer for case in Cohort.open(few)]


def test_it_loads_with_datasets_as_its_card_says(few, tmp_path):
    offline = {"HF_HOME": str(tmp_path), "HF_HUB_OFFLINE": "1", "HF_HUB_DISABLE_TELEMETRY": "1"}
    subprocess.run([sys.executable, "-c", CARDS_EXAMPLE, few], env=os.environ | offline, check=True)


def test_the_reference_is_the_default_cohort():
    assert Cohort.generate(**published().options)._source == Recipe.of(None, None, None, None)
    assert len(published().manifest_sha256) == 64


def test_a_reference_is_known_by_every_byte(small, copy):
    with pytest.raises(LongitudeError, match="is not longitude-150, version 1"):
        published().check(small)
    manifest = Cohort.open(small)._source.manifest.model_copy(update={"package_version": published().package_version})
    ours = published().model_copy(update={"manifest_sha256": checksum(manifest.to_json())})
    ours.check(copy)
    next(copy.glob("records/*/chart.txt")).write_text("altered")
    with pytest.raises(LongitudeError, match="has been altered"):
        ours.check(copy)
