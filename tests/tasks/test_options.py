"""LongHealth's arguments, and its file."""

import json

import pytest

from longitude import Cohort, LongitudeError, Task
from longitude.chart_text import papers
from longitude.cohort.export import export_longhealth
from longitude.tokens import count_tokens
from tests.replies import ideal


def ids(sample):
    return [each.id for each in papers(sample.text)]


def options(sample):
    return sample._exercise.options


@pytest.mark.parametrize("most", [None, 5000])
def test_the_prompt_fits_its_context_in_whole_documents(few, most):
    for sample in Task(few, "temporal", max_context_tokens=most)[::20]:
        whole = {each.text for each in papers(Cohort.open(few)[sample.case].record.text)}
        assert sum(count_tokens(each["content"]) for each in sample.messages()) <= (most or 16_000)
        assert sample.tokens == count_tokens(sample.text) > 0.8 * (most or 16_000)
        assert {each.text for each in papers(sample.text)} <= whole
        assert {document for document, *_ in sample.gold.evidence} <= set(ids(sample))
        assert sample.info["num_docs"] == len(ids(sample))


def test_a_context_too_small_for_the_evidence_is_refused_with_the_size_that_would_do(few):
    with pytest.raises(LongitudeError, match="never cut") as refusal:
        Task(few, "extraction", max_context_tokens=500)._prepare()
    enough = int(str(refusal.value).split(" of ")[-1].split()[0].replace(",", ""))
    Task(few, "extraction", max_context_tokens=enough)._prepare()
    with pytest.raises(LongitudeError):
        Task(few, "extraction", max_context_tokens=enough - 1)._prepare()


def test_documents_are_shuffled_by_default_and_repeatably(few):
    default, again, seeded, ordered = (
        Task(few, "task1", max_context_tokens=-1, **chosen)[0]
        for chosen in ({}, {"doc_shuffle_seed": -1}, {"doc_shuffle_seed": 7}, {"shuffle_docs": False})
    )
    assert ordered.text == Cohort.open(few)[0].record.text
    assert ids(ordered) != ids(default) == ids(again) != ids(seeded)
    assert sorted(ids(seeded)) == sorted(ids(ordered))


def test_shuffled_answers_move_the_gold_and_cannot_be_scored_as_unshuffled(few):
    plain, moved, other = (
        Task(few, "task2", **chosen)
        for chosen in ({}, {"shuffle_answers": True}, {"shuffle_answers": True, "shuffle_seed": 1})
    )
    for before, after in zip(plain, moved, strict=True):
        assert options(before)["ABCDEF".index(before.gold.answer)] == options(after)["ABCDEF".index(after.gold.answer)]
        assert options(before)[-1] == options(after)[-1]
    assert [*map(options, plain)] != [*map(options, moved)] != [*map(options, other)]
    assert moved.score(ideal(moved)).summary()["score"] == 1
    with pytest.raises(LongitudeError, match="options that they were made with"):
        plain.score(ideal(moved))


def test_all_is_both_tasks_and_max_examples_takes_the_first(few):
    both = Task(few, "all")
    kinds = {(each.info["task"], each.info["has_answer_docs"]) for each in (*both[:2], *both[-2:])}
    assert kinds == {("task1", True), ("task2_identification", True), ("task2_negation", False)}
    assert len(both) == 12 * 60
    assert len(Task(few, "negation", max_examples=3)) == 4  # a pair is not split
    assert [each.id for each in Task(few, "all", max_examples=3)] == [each.id for each in both[:3]]


@pytest.mark.parametrize(
    ("name", "chosen", "cause"),
    [
        ("summery", {}, "no task 'summery'"),
        ("summary", {"shuffle_docs": False}, "shuffle_docs is for extraction"),
        ("extraction", {"max_context": 5}, "Try max_context_tokens"),
        ("extraction", {"max_examples": "many"}, "max_examples"),
        ("extraction", {"max_examples": 0}, "no sample"),
    ],
)
def test_a_wrong_choice_is_named(few, name, chosen, cause):
    with pytest.raises(LongitudeError, match=cause):
        Task(few, name, **chosen)


def question(correct, located, *given):
    listed = dict(zip((f"answer_{letter}" for letter in "abcde"), given, strict=True))
    location = {name: {"start": [0.1], "end": [0.2]} for name in located}
    return {"No": 0, "question": "Which?", **listed, "correct": correct, "answer_location": location}


def benchmark():
    texts = {"text_0": "Ada began zinc.", "text_1": "### Ada\nStill on zinc.", "text_2": "Ada broke 2 ribs."}
    questions = [
        question("zinc", ["text_0"], "iron", "zinc", "salt", "zinc", "None of the above"),
        question("None of the above", ["text_1", "text_2"], 1, 3, 4.5, 5, "None of the above"),
    ]
    other = {"name": "Bo", "texts": {"text_0": "Bo has gout."}, "questions": [question("a", ["text_0"], *"abcde")]}
    return {"patient_01": {"name": "Ada", "texts": texts, "questions": questions}, "patient_02": other}


@pytest.fixture
def file(tmp_path):
    (tmp_path / "benchmark_v5.json").write_text(json.dumps(benchmark()))
    return tmp_path / "benchmark_v5.json"


def test_a_longhealth_file_gives_each_patient_their_own_letters(file):
    first, second, _ = Task(file, "task1")
    assert [first.score(letter).score for letter in "ABCDE"] == [0, 1, 0, 1, 0]
    assert "ribs" in first.text
    assert "Bo" not in first.text
    assert first.info["num_docs"] == 4
    assert second.score("None of the above").score == 1
    assert {Task(file, "task1", shuffle_answers=True, shuffle_seed=n)[1].gold.answer for n in range(5)} == {"E"}


def test_its_negation_keeps_the_patient_and_drops_every_letter_with_the_answer(file):
    found, lost = sorted(Task(file, "task2")[:2], key=lambda each: each.gold.answer)
    assert (found.gold.answer, lost.gold.answer) == ("B", "F")
    assert "began zinc" in found.text
    assert "zinc" not in lost.text
    assert all("Ada broke" in each.text and "Bo has" in each.text for each in (found, lost))


def test_a_twin_is_no_stranger_and_options_that_name_letters_stay(file):
    patients = benchmark()
    patients["patient_01"]["questions"][0]["answer_e"] = "Both A and B"
    file.write_text(json.dumps(patients | {"patient_03": patients["patient_01"]}))
    assert any("zinc" not in each.text for each in Task(file, "task2")[:2])
    assert options(Task(file, "task1", shuffle_answers=True)[0]) == options(Task(file, "task1")[0])


def test_the_file_is_the_same_however_it_was_saved(file, tmp_path):
    (tmp_path / "other.json").write_text(json.dumps(benchmark(), indent=2), encoding="utf-16", newline="\r\n")
    assert ideal(Task(tmp_path / "other.json", "all")) == ideal(Task(file, "all"))


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda text: text[:-9], "not valid JSON"),
        (lambda text: "[]", "holds no patient"),
        (lambda text: "[" * 100_000, "nested too deeply"),
        (lambda text: text.replace("patient_02", "patient_01"), "'patient_01' is repeated"),
        (
            lambda text: text.replace('"correct": "zinc"', '"correct": "tin"'),
            "question 1 of 'patient_01' has no option",
        ),
        (lambda text: text.replace('"text_2": "', '"text_9": "'), "'text_2', which is not among"),
        (lambda text: text.replace("answer_c", "answer_z"), "questions.0.answer_c"),
    ],
)
def test_a_broken_file_is_refused_with_its_cause(file, spoil, cause):
    file.write_text(spoil(file.read_text()))
    with pytest.raises(LongitudeError, match=cause):
        Task(file, "task1")


@pytest.mark.parametrize("name", ["question", "summary", "temporal"])
def test_a_file_has_only_longhealths_tasks(file, name):
    with pytest.raises(LongitudeError, match="extraction, negation or all"):
        Task(file, name)


def test_an_export_is_in_longhealths_form_and_reads_back(few, tmp_path):
    cohort, out = Cohort.open(few), tmp_path / "ours.json"
    export_longhealth(cohort, out, "extraction", lambda done, total: None)
    patient = json.loads(out.read_text())["patient_01"]
    assert list(patient) == ["name", "birthday", "diagnosis", "texts", "questions", "canaray-string"]
    assert "".join(patient["texts"].values()) == cohort[0].record.text
    pressures = [each for each in patient["questions"] if "blood pressure" in each["question"]]
    assert pressures
    for each in pressures:
        [(name, span)] = each["answer_location"].items()
        text = patient["texts"][name]
        start, end = (round(span[side][0] * len(text)) for side in ("start", "end"))
        assert text[start:end] == f"BP {each['correct'].split()[0]}"
    ours, back = Task(cohort, "extraction"), Task(out, "extraction")
    assert [(each.question, each.gold.answer) for each in back] == [(each.question, each.gold.answer) for each in ours]
    with pytest.raises(LongitudeError, match="already exists"):
        export_longhealth(cohort, out, "extraction", print)
