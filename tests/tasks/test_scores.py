"""Each score, worked out by hand on a small gold."""

import math

import pytest
from hypothesis import given
from hypothesis import strategies as st

from longitude import Task
from longitude.tasks import imaging_indication, problem_list, retrieval, specialty_summary, summary
from longitude.tasks.catalogue import TASKS
from longitude.tasks.definition import Exercise
from longitude.tasks.findings import Finding, Findings, finding
from longitude.tasks.problem_list import Problem, Problems
from longitude.tasks.retrieval import Graded, Ranking
from tests.replies import said

PROBLEMS = Problems(
    answer=None,
    problems=[
        Problem(concept="type_2_diabetes", code="E11.9", weight=2, active=True),
        Problem(concept="insomnia", code="G47.00", weight=1, active=True),
        Problem(concept="pneumonia", code="J18.9", weight=3, active=False),
    ],
    neutral={"hemorrhoids": "K64.9"},
    over={"ankle_sprain": "S93.409A"},
    allowance=1,
)
ALL = ["E11.9", "G47.00", "J18.9"]
SUMMARY = Findings(
    answer=None,
    findings=[
        finding("heart_failure", 3),
        finding("metformin", 1),
        Finding(name="penicillin", weight=2, any_of=["penicillin"], allergy=True),
    ],
    neutral=["hemorrhoids"],
    padding=["ankle_sprain"],
    allergens=["penicillin"],
    word_limit=20,
)
WHOLE = "Has CHF, takes metformin. Allergic to penicillin."
RANKING = Ranking(
    answer=None,
    graded=[
        Graded(grade=3, documents=["D2AAAA", "D2AAAB"]),
        Graded(grade=2, documents=["D3AAAA"]),
        Graded(grade=1, documents=["D4AAAA"]),
    ],
    neutral=["D5AAAA"],
)


def marked(module, reply, key):
    return module.mark(reply, key, Exercise(question=""))


def f1(precision, recall):
    return pytest.approx(2 * precision * recall / (precision + recall))


@pytest.mark.parametrize(
    ("reply", "precision", "recall"),
    [
        (said(ALL), 1, 1),
        (said(["e119", "G47.09", "J189"]), 1, 1),
        (said(["E11.65"]), 1, 2 / 6),
        (said(["J18.9"]), 1, 3 / 6),
        (said(["E11.9", "E11.9", "G47.33"]), 1 / 2, 2 / 6),  # sleep apnea is not insomnia
        (said([*ALL, "K64.8", "Z79.84", "R51.9"]), 1, 1),
        (said([*ALL, "M10.9"]), 3 / 4, 1),
        (said([*ALL, "S93.401A"]), 3 / 4, 1),
        (said([*ALL, {"code": "S93.401A", "status": "resolved"}]), 1, 1),
        (said([*ALL, {"code": "T67.5XXA", "name": "heat exhaustion"}]), 1, 1),
        (said([*ALL, "T67.5XXA", {"code": "B50.9", "name": "malaria"}]), 3 / 4, 1),
        (said([{"code": "E11.9", "status": "resolved"}, "J18.9"]), 1 / 2, 3 / 6),
        (said([{"icd10": "J13", "diagnosis": "Pneumococcal pneumonia"}]), 1, 3 / 6),
        (said({"active": ["E11.9", "insomnia"], "resolved": ["J18.9", "ankle sprain"]}), 1, 1),
        ("Active:\n1. Type 2 diabetes (E11.9)\n2. Insomnia - G47.00\nResolved:\n- pneumonia\n- ankle sprain", 1, 1),
        ("| E11.9 | T2DM | active |\n| S93.409A | Ankle sprain | resolved |", 1, 2 / 6),
        ("Past medical history: diabetes; ankle sprain", 1 / 2, 2 / 6),
        (said([{"code": "E11.9", "status": "active (not resolved)"}]), 1, 2 / 6),
        ("Active:\n- E11.9 (missing from prior lists)\n- insomnia, worse in the past year", 1, 3 / 6),
        ("- E11.9, not resolved\n**Resolved**\n- Ankle sprain\nExcluded: gout (M10.9), mother only", 1, 2 / 6),
        (said([*ALL, "M10"]), 3 / 4, 1),  # whatever could earn on another chart costs on this one
        (said([*ALL, "R55"]), 3 / 4, 1),
        (said([*ALL, {"code": "Z87.898", "name": "gout"}]), 3 / 4, 1),
        (said(["E11.9", {"code": "R69", "name": "insomnia"}, {"code": "R69", "name": "gout"}]), 1, 2 / 6),
        (said([{"code": "Z87.01", "name": "History of pneumonia"}]), 1, 3 / 6),
        (said(["J18.9", {"code": "Z83.3", "name": "Family history of diabetes"}, "Family history of gout"]), 1, 3 / 6),
        (said([*ALL, {"code": "Z87.891", "name": "History of nicotine dependence"}]), 1, 1),
        (said([{"code": "M10.9", "name": "insomnia"}]), 1 / 2, 1 / 6),
        ("She has T2DM and insomnia, but no gout.", 1, 3 / 6),
    ],
)
def test_problem_list(reply, precision, recall):
    mark = marked(problem_list, reply, PROBLEMS)
    assert mark.parts == pytest.approx({"precision": precision, "recall": recall})
    assert mark.score == f1(precision, recall)


@pytest.mark.parametrize(
    ("reply", "precision", "recall"),
    [
        (WHOLE, 1, 1),
        (said({"conditions": ["heart failure"], "drugs": "Glucophage", "allergies": ["penicillin"]}), 1, 1),
        ("Heart failure, heart failure, CHF.", 1, 3 / 6),
        ("No heart failure. Takes metformin.", 1 / 2, 1 / 6),
        ("Her mother has heart failure. Takes metformin.", 1, 1 / 6),
        ("Heart failure. Stopped metformin. Takes penicillin.", 1 / 2, 3 / 6),
        (f"{WHOLE} Has gout.", 3 / 4, 1),
        (f"{WHOLE} No gout. Hemorrhoids. A cough.", 1, 1),
        (f"{WHOLE} Sprained ankle.", 3 / 3.5, 1),
        (f"{WHOLE} Also allergic to metformin.", 3 / 4, 1),
        ("Heart failure. NKDA.", 1 / 2, 3 / 6),
    ],
)
def test_summary(reply, precision, recall):
    pytest.importorskip("scispacy")
    assert marked(summary, reply, SUMMARY).score == f1(precision, recall)


@pytest.mark.parametrize("filler", [" word" * 33, " word" + ",word" * 32, " 7" * 33])
def test_length_is_paid_for(filler):
    pytest.importorskip("scispacy")
    assert marked(summary, WHOLE + filler, SUMMARY).score == pytest.approx(20 / 40)


def test_specialty_summary():
    pytest.importorskip("scispacy")
    leaky = marked(specialty_summary, "Heart failure, gout and asthma.", SUMMARY)
    assert leaky.parts == pytest.approx({"recall": 1 / 2, "leakage": 2 / 3})
    assert leaky.score == f1(1 / 2, 1 / 3)
    assert marked(specialty_summary, "none", SUMMARY).score == 0
    absent = Findings(answer="none", findings=[], neutral=["hypertension"], word_limit=20)
    replies = said("none"), said(None), "No kidney disease; only hypertension.", "None, but has gout.", "Fine.", ""
    assert [marked(specialty_summary, each, absent).score for each in replies] == [1, 1, 1, 0, 0, 0]


def test_an_excuse_is_no_abstention():
    pytest.importorskip("scispacy")
    absent = SUMMARY.model_copy(update={"findings": []})
    replies = "No relevant records.", "No record was provided.", "I found nothing, as it was too long to read."
    assert [marked(specialty_summary, each, absent).score for each in replies] == [1, 0, 0]


def test_an_indication_may_ask_but_not_deny():
    pytest.importorskip("scispacy")
    asked = Finding(name="pneumonia", weight=2, any_of=["pneumonia", "acute_bronchitis"])
    key = Findings(answer=None, findings=[finding("fever", 1), asked], neutral=[], word_limit=40)
    replies = "Fever, r/o pneumonia", "Febrile. ?Bronchitis", "No fever. Pneumonia?", "Fever; rule out gout"
    scores = [marked(imaging_indication, each, key).score for each in replies]
    assert scores == [1, 1, f1(1 / 2, 2 / 3), f1(1 / 2, 1 / 3)]


@pytest.mark.parametrize(
    ("reply", "grades"),
    [
        (said(["D2AAAB", "D3AAAA", "D4AAAA"]), [3, 2, 1]),
        (said(["d2aaaa"]), [3]),  # one sure document is not a full score
        (said(["D2AAAA", "D2AAAA", "D2AAAB", "D5AAAA", "D3AAAA"]), [3, 2]),
        ("D9ZZZZ is a false lead.\n\nRanking:\n1. D2AAAA, unlike D8ZZZZ\n2. D3AAAA", [3, 2]),
        ("First D4AAAA, then D9ZZZZ and D3AAAA.", [1, 0, 2]),
        (said([*(f"D9ZZZ{n}" for n in range(5)), "D2AAAA"]), [0] * 5 + [3]),
        (said([*(f"D9ZZZ{n}" for n in range(10)), "D2AAAA"]), [0] * 10),
    ],
)
def test_retrieval(reply, grades):
    def gain(ranked):
        return sum((2**grade - 1) / math.log2(rank + 1) for rank, grade in enumerate(ranked, start=1))

    parts = {"p_at_5": sum(grade >= 2 for grade in grades[:5]) / 2, "ndcg_at_10": gain(grades) / gain([3, 2, 1])}
    mark = marked(retrieval, reply, RANKING)
    assert mark.parts == pytest.approx(parts)
    assert mark.score == pytest.approx(sum(parts.values()) / 2)


@pytest.fixture(scope="module")
def samples(cohort):
    pytest.importorskip("scispacy")
    return [Task(cohort, name, max_examples=1)[0] for name in ("question", *TASKS)]


_WORDS = st.sampled_from(["E11.9", "gout", "no", "code", "name", "status", "D2AAAA", "A", "\ud800", ""]) | st.text()
_VALUES = st.recursive(
    st.none() | st.booleans() | st.floats() | _WORDS, lambda inner: st.lists(inner) | st.dictionaries(_WORDS, inner)
)


@given(_VALUES.map(said) | st.text())
def test_any_reply_scores_from_zero_to_one(samples, reply):
    assert all(0 <= each.score(reply).score <= 1 for each in samples)
