import pytest

from longitude import Cohort
from longitude.storylines.catalogue import catalogue
from tests.lived import live

KINDS = {
    *("lagging_list", "duplicate_entry", "free_text", "stale_copy", "billing_code"),
    *("addendum", "duplicate", "entered_in_error", "misfiled", "migration"),
}


def mess_in(graph):
    names = (fact.provenance.name for fact in graph.facts.values())
    return [name.removeprefix("mess.") for name in names if name.startswith("mess.")]


def test_the_dial_runs_from_none_to_every_kind():
    none, light, heavy = (
        Cohort.generate(1, tokens=300_000, storylines="M04", mess=level)[0].record
        for level in ("none", "light", "heavy")
    )
    assert mess_in(none.graph) == []
    assert 0 < len(mess_in(light.graph)) < len(mess_in(heavy.graph)) / 2
    # The page that announces a migration may be dropped with its episode; the new templates stay.
    assert set(mess_in(heavy.graph)) | {"migration"} == KINDS
    assert {document.system for document in heavy.graph.timeline} == {0, 1}
    conditions = [
        entry["resource"] for entry in heavy.bundle["entry"] if entry["resource"]["resourceType"] == "Condition"
    ]
    assert any("coding" not in each["code"] for each in conditions)
    assert any("icd-9" in coding["system"] for each in conditions for coding in each["code"].get("coding", ()))


@pytest.mark.parametrize("family", catalogue())
def test_mess_never_changes_a_gold(family):
    case = live(family, 1)  # which has heavy mess
    assert mess_in(case.graph)
    tidied = case.graph.edit(remove=[f.id for f in case.graph.facts.values() if f.provenance.name.startswith("mess.")])
    assert case.plot.storyline.query(tidied) == case.result


def test_the_level_of_mess_changes_no_answer():
    tidy, messy = (Cohort.generate(1, tokens=30_000, mess=level)[0].gold for level in ("none", "heavy"))
    assert messy.answer == tidy.answer
    assert [each.answer for each in messy.distractors] == [each.answer for each in tidy.distractors]
