import json
from collections import Counter

import pytest

from longitude import Cohort, LongitudeError, Task
from longitude.cohort import decoys
from longitude.cohort.recipe import Recipe
from longitude.cohort.schedule import slot
from longitude.cohort.splits import PRESETS, UNSEEN_FAMILIES, split_of
from longitude.render import render
from longitude.render.phrasebook import phrase_for
from longitude.storylines.catalogue import catalogue
from longitude.tasks.catalogue import TASKS
from longitude.tasks.source import Source
from tests.replies import gold_reply, hop_documents, reply

SECRET = 2**127 + 12345


def slots(split, seed=SECRET, **options):
    recipe = Recipe.of(None, seed, None, None, split=split, **options)
    return [slot(recipe, position) for position in range(recipe.size)]


@pytest.fixture(scope="module")
def held_out(saved):
    cohort = Cohort.generate(12, SECRET, tokens=16_000, split="held-out", storylines=["M01", "M02", "M04"])
    return Cohort.open(saved("held-out", cohort))


def test_the_presets_share_no_patient_even_on_one_seed():
    places = {split: slots(split) for split in PRESETS}
    assert {split: len(each) for split, each in places.items()} == {"public": 200, "train": 800, "held-out": 268}
    patients = [{place.seed for place in each} for each in places.values()]
    assert len(set().union(*patients)) == sum(map(len, patients))
    assert len(Cohort.generate()) == 150


def test_imported_patients_are_divided_in_the_same_proportions():
    counts = Counter(split_of(f"patient {n}") for n in range(12_680))
    assert counts == pytest.approx({"public": 2000, "train": 8000, "held-out": 2680}, rel=0.06)


def test_training_has_twins_a_tenth_withheld_and_no_unseen_family():
    train = slots("train")
    assert all(place.paired for place in train)
    assert sum(place.withholds and place.is_twin for place in train) == pytest.approx(80, abs=2)
    assert {place.storyline for place in train} == catalogue().keys() - UNSEEN_FAMILIES
    assert {place.storyline for place in slots("held-out")} == catalogue().keys()
    assert len({catalogue()[key].category for key in UNSEEN_FAMILIES}) == 5
    with pytest.raises(LongitudeError, match="M04 is kept out of training"):
        Cohort.generate(split="train", storylines="M04")


def test_training_borrows_no_decoy_from_an_unseen_family(monkeypatch):
    donors, borrow = set(), decoys.Borrower._borrow

    def noting(self, graph, donor, part):
        donors.update(each.donor.id for each in (*self._hops, *self._distractors))
        return borrow(self, graph, donor, part)

    monkeypatch.setattr(decoys.Borrower, "_borrow", noting)
    Cohort.generate(2, 9, tokens=16_000, split="train", storylines="M01")[0]
    assert donors and donors.isdisjoint(UNSEEN_FAMILIES)
    Cohort.generate(2, 9, tokens=16_000, split="public", storylines="M01")[0]
    assert donors & UNSEEN_FAMILIES


def test_reserved_wordings_are_those_that_training_never_gets(held_out):
    assert {place.phrasing for place in slots("train")} == {"trained"}
    assert {case.gold.novelty for case in held_out} == {"seen", "unseen_wording", "unseen_family"}
    for case in held_out:
        graph = case.record.graph
        assert (graph.patient.phrasing == "reserved") == (case.gold.novelty == "unseen_wording") or (
            case.gold.storyline == "M04"
        )
        for fact in (graph.facts[key] for group in case.gold.derivation.facts for key in group):
            trained, reserved = ({*phrase_for(fact, "history", False, each).say} for each in ("trained", "reserved"))
            assert trained and reserved and trained.isdisjoint(reserved)


def test_the_phrasing_changes_the_words_of_the_hops(held_out):
    case = next(each for each in held_out if each.gold.novelty == "unseen_wording")
    graph = case.record.graph
    trained = render(graph.edit(add=[graph.patient.model_copy(update={"phrasing": "trained"})]))
    assert not any(group[0].quote in trained[group[0].document].text for group in case.gold.evidence)


def test_seen_and_unseen_are_reported_apart(held_out):
    replies = {case.id: gold_reply(case) for case in held_out if case.gold.novelty == "seen"}
    groups = held_out.score(replies).summary()["by_novelty"]
    assert {name: each["accuracy"] for name, each in groups.items()} == {
        "seen": 1,
        "unseen_family": 0,
        "unseen_wording": 0,
    }
    assert held_out.verify().ok


def test_the_held_out_split_needs_a_seed_and_never_shows_it():
    with pytest.raises(LongitudeError, match="needs a secret seed"):
        Cohort.generate(split="held_out")
    assert str(SECRET) not in repr(Cohort.generate(seed=SECRET, split="held-out"))
    with pytest.raises(LongitudeError, match="no split 'test'"):
        Cohort.generate(split="test")


def test_a_release_has_every_prompt_and_nothing_of_the_gold(held_out, tmp_path):
    release = held_out.release(tmp_path / "release")
    files = [each for each in (tmp_path / "release").rglob("*") if each.is_file()]
    assert not any("gold" in str(each.relative_to(tmp_path)) for each in files)
    assert "gold" not in (tmp_path / "release" / "manifest.json").read_text()
    secrets = str(SECRET), held_out[0].gold.derivation.seed, "task2_", '"storyline"', '"absent"'
    assert not any(secret.encode() in each.read_bytes() for each in files for secret in secrets)
    for name in ("question", *TASKS):
        ours, theirs = Task(held_out, name), Task(release, name)
        assert [(each.id, each.messages()) for each in theirs[:3]] == [(each.id, each.messages()) for each in ours[:3]]
        assert theirs[0].info.keys() <= {"case", "task", "category", "num_docs"}
        with pytest.raises(LongitudeError, match="no gold/ folder"):
            theirs.score({})
    assert release.verify().ok
    with pytest.raises(LongitudeError, match="within its cohort"):
        held_out.release(held_out._source.folder)


def test_a_later_cohort_goes_on_where_one_ended():
    whole, rest = slots("train"), slots("train", start=600)
    assert [place.name("c") for place in rest[:200]] == [place.name("c") for place in whole[600:]]
    first, later = (Cohort.generate(4 - start, 5, tokens=16_000, start=start) for start in (0, 2))
    assert later[0].record.text == first[2].record.text
    with pytest.raises(LongitudeError, match="even number"):
        Cohort.generate(start=3)


def test_the_reward_is_half_for_the_answer_and_half_for_its_evidence():
    task = Task(cohort := Cohort.generate(2, 4, tokens=16_000, split="train", storylines="M01", withheld=0))
    case, hops = cohort[0], hop_documents(cohort[0])
    replies = reply(case.gold.answer, hops), reply(case.gold.answer, []), reply(case.gold.answer, hops[:1])
    assert [task[0].score(each).score for each in replies] == pytest.approx([1, 0.5, 0.5 + 1 / (1 + len(hops))])
    assert case.score(reply(cohort[1].gold.answer, hops)).reward == 0
    assert task[0].info["pair"] == task[1].info["pair"] in (cohort[0].id, cohort[1].id)
    assert json.dumps(task[0].info)


def test_nothing_public_decides_the_letters(held_out):
    case = held_out[0]
    graph, family = case.record.graph, catalogue()[case.gold.storyline]

    def letters(seed):
        gold = case.gold.model_copy(update={"derivation": case.gold.derivation.model_copy(update={"seed": seed})})
        source = Source(graph, render(graph), case.question, gold, family.concepts)
        return [key.answer for _, key in TASKS["extraction"].pose(source)]

    assert letters(case.gold.derivation.seed) == [each.gold.answer for each in Task(held_out, "extraction")[:20]]
    assert letters("a guess") != letters(case.gold.derivation.seed)
    public = json.loads(case.record._file("records/{}/tasks.json"))
    assert all(len(each["needs"]) == 5 and each["needs"] == sorted(each["needs"]) for each in public["extraction"])
