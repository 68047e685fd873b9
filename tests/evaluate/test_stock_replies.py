"""Each attack on the other tasks passes on a sound cohort, and fails on one that is spoiled for it."""

import json
import shutil

import pytest

from longitude import Cohort
from longitude.cohort import layout
from longitude.evaluate.audit import stock_replies
from longitude.evaluate.audit.floors import floors
from longitude.evaluate.audit.stock_replies import LIMITS

pytest.importorskip("scispacy", reason="needs the nlp extra")


def statuses(cohort, count=12):
    verdicts = stock_replies.verdicts(cohort, [stock_replies.tried_on(c, c.record.text) for c in cohort[:count]])
    return {name for name, each in verdicts.items() if each["status"] != "pass"}


def spoiled(folder, tmp_path, spoil):
    """`spoil` changes a record's exercises and keys in place."""
    copy = shutil.copytree(folder, tmp_path / "spoiled")
    manifest = json.loads((copy / layout.MANIFEST).read_text())
    for case in Cohort.open(folder):
        names = [name.format(case.record.id) for name in (layout.EXERCISES, layout.KEYS)]
        both = [json.loads((copy / name).read_text()) for name in names]
        spoil(case, *both)
        for name, value in zip(names, both, strict=True):
            (copy / name).write_text(json.dumps(value))
            manifest["files"][name] = layout.checksum((copy / name).read_bytes())
    (copy / layout.MANIFEST).write_text(json.dumps(manifest))
    return Cohort.open(copy)


def test_none_works_on_a_sound_cohort(cohort):
    assert statuses(cohort, 30) == set()


def test_each_works_on_a_cohort_with_its_hole(few, tmp_path):
    def spoil(case, exercises, keys):
        for task in ("extraction", "negation", "temporal"):
            for exercise, key in zip(exercises[task], keys[task], strict=True):
                exercise["options"][:5] = ["Patient: ", "zq", "zr", "zs", "zt"]
                key["right"] = "A"
        graph = case.record.graph
        last = [each.sections["problems"] for each in graph.timeline if "problems" in each.sections][-1]
        listed = {graph.facts[key].concept for key in last}
        for key in keys["problem-list"]:
            key["problems"] = [each for each in key["problems"] if each["concept"] in listed] or key["problems"]
            key["neutral"] |= key["over"]
        for key in keys["summary"]:
            key["word_limit"] = 20_000
        for key in keys["specialty-summary"][::2]:
            key["findings"] = []
        for key in keys["retrieval"]:
            key["graded"] = [
                {"grade": 3, "documents": [each.id]} for each in graph.timeline if each.kind == "office_note"
            ]

    assert statuses(spoiled(few, tmp_path, spoil), 8) == LIMITS.keys() - {"reward_of_giving_up"}


def test_giving_up_pays_too_well_only_where_training_withholds_too_much(tmp_path):
    generous = Cohort.generate(12, 1, tokens=16_000, split="train", storylines="M01", withheld=0.5)
    verdict = stock_replies.verdicts(generous.save(tmp_path), [{}])["reward_of_giving_up"]
    assert (verdict["status"], verdict["value"]) == ("fail", 0.25)


def test_the_floors_are_scores_that_no_model_earned(cohort):
    found = floors(cohort[:30])
    assert {"summary base rate", "problem-list name search", "retrieval search"} <= found.keys()
    assert found["problem-list base rate"] < found["problem-list name search"] < 1
    assert floors(cohort[:1])["summary base rate"] == 0  # there is no other patient to learn from
