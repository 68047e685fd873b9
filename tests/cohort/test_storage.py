import json
import shutil

import pytest
from filelock import FileLock

from longitude import Cohort, LongitudeError
from longitude.cohort import building


def the_small_one():
    return Cohort.generate(2, seed=2, tokens=16_000, storylines="M01")


def contents(folder):
    return {path.relative_to(folder): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def interrupt_after_one(done, total):
    if done == 1:
        raise KeyboardInterrupt


@pytest.fixture
def unfinished(tmp_path):
    with pytest.raises(KeyboardInterrupt):
        the_small_one().save(tmp_path, progress=interrupt_after_one)
    return tmp_path


def test_a_stored_case_is_the_generated_one(small):
    for stored, fresh in zip(Cohort.open(small), the_small_one(), strict=True):
        assert (stored.id, stored.question, stored.tokens, stored.gold) == (
            fresh.id,
            fresh.question,
            fresh.tokens,
            fresh.gold,
        )
        assert (stored.record.text, stored.record.bundle) == (fresh.record.text, fresh.record.bundle)
        assert stored.record.graph == the_small_one()[stored.id].record.graph


def test_an_interrupted_build_does_not_open_and_resumes_where_it_stopped(unfinished, small, monkeypatch):
    with pytest.raises(LongitudeError, match="has not finished"):
        Cohort.open(unfinished)
    built, build = [], building.build_cases
    monkeypatch.setattr(building, "build_cases", lambda recipe, *job: built.extend(job[0]) or build(recipe, *job))
    the_small_one().save(unfinished)
    assert built == [1]
    assert contents(unfinished) == contents(small)


def test_resuming_mends_a_torn_file(unfinished, small):
    next(unfinished.glob("records/*/chart.txt")).write_text("torn")
    the_small_one().save(unfinished)
    assert contents(unfinished) == contents(small)


def test_an_unfinished_build_is_not_taken_over(unfinished):
    with pytest.raises(LongitudeError, match="unfinished build with other options"):
        Cohort.generate(2, seed=3, tokens=16_000).save(unfinished)
    with FileLock(unfinished / ".unfinished" / "lock"), pytest.raises(LongitudeError, match="Another build"):
        the_small_one().save(unfinished)


def test_a_folder_that_holds_something_else_is_left_alone(copy, small, tmp_path):
    the_small_one().save(copy)
    with pytest.raises(LongitudeError, match="another cohort"):
        Cohort.generate(2, seed=3, tokens=16_000).save(copy)
    with pytest.raises(LongitudeError, match="other files"):
        the_small_one().save(tmp_path)
    with pytest.raises(LongitudeError, match="is a file"):
        the_small_one().save(copy / "cases.jsonl")
    assert contents(copy) == contents(small)


def test_a_stored_cohort_can_be_saved_elsewhere(small, tmp_path):
    Cohort.open(small).save(tmp_path)
    assert contents(tmp_path) == contents(small)


def test_without_its_gold_a_cohort_can_be_asked_but_not_scored(copy):
    shutil.rmtree(copy / "gold")
    case = Cohort.open(copy)[0]
    assert len(case.record.text) > case.tokens > 10_000
    for reach in (lambda: case.score("1"), lambda: case.record.graph):
        with pytest.raises(LongitudeError, match="no gold/"):
            reach()


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"format": 2, "files": "a new shape"}, "format 2, which is newer.*Upgrade"),
        ({"files": {"../outside": "0"}}, "not a valid manifest"),
        ({"files": {"records/lost": "0"}}, "records/lost is missing"),
        ({"files": {}}, "does not list cases.jsonl"),
    ],
)
def test_a_newer_or_damaged_cohort_is_refused(copy, change, message):
    manifest = json.loads((copy / "manifest.json").read_text())
    (copy / "manifest.json").write_text(json.dumps(manifest | change))
    with pytest.raises(LongitudeError, match=message):
        Cohort.open(copy)


def test_the_index_locates_each_document_and_section(small):
    case = Cohort.open(small)[0]
    index = json.loads((small / "records" / case.record.id / "documents.json").read_text())
    assert "".join(case.record.text[each["start"] : each["end"]] for each in index) == case.record.text
    for each in index:
        assert case.record.text.startswith(f"### {each['id']} | {each['date']} | ", each["start"])
        assert all(each["start"] < part["start"] < part["end"] <= each["end"] for part in each["sections"])
