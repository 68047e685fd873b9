import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from longitude.scoring.answers import read_answer, same
from longitude.scoring.clauses import Unreadable
from longitude.scoring.numbers import read_number
from longitude.scoring.reply import Reply, parse_reply
from longitude.storylines.answers import UNDETERMINED
from longitude.storylines.catalogue import catalogue

SPORADIC, LITHIUM = "sporadic primary hyperparathyroidism", "lithium-associated hyperparathyroidism"
SAME = [
    (
        "M01",
        484,
        [
            484,
            484.0,
            "484",
            "484 mcg",
            "484 µg/week",
            "**484** micrograms per week",
            "0.484 mg a week",
            "about 484",
            "5.5 x 88 = 484 mcg",
            "484 mcg (5.5 tablets of 88 mcg)",
            "484, not 616",
            {"value": 484, "unit": "mcg"},
            "69.14 mcg/day",
            [484],
            "484 mcg per week, or 69.1 mcg per day",
            "484 mcg of levothyroxine (T4)",
        ],
    ),
    ("M01", 1164.5, ["1,164.5 mcg", "1164", 1165]),
    (
        "X02",
        "2024-04",
        [
            "2024-04",
            "April 2024",
            "apr. 2024",
            "04/2024",
            "2024/4",
            "2024-04-01",
            "1 April 2024",
            "April 1st, 2024",
            "4/1/2024",
            "April of 2024",
            {"year": 2024, "month": "April"},
            "April 2024 (not March 2022)",
            "Apr '24",
            "2024\u201104",
            {"year": 2024, "month": 4},
            "by April 2024",
        ],
    ),
    (
        "T08",
        "trimethoprim-sulfamethoxazole",
        [
            "TMP-SMX",
            "bactrim",
            "Sulfamethoxazole/Trimethoprim DS",
            "`co-trimoxazole`",
            "TMP/SMX (Bactrim or Septra)",
            "Bactrim, not Cipro",
            "Bactrim; avoid nitrofurantoin",
            ["Septra"],
            "trimethoprim_sulfamethoxazole",
        ],
    ),
    ("T08", "amoxicillin-clavulanate", ["Augmentin 875/125 mg BID", "amoxicillin/clavulanic acid", "Amox-clav"]),
    (
        "T03",
        ["prasugrel", "ticagrelor"],
        [
            ["Brilinta", "Effient"],
            "prasugrel and ticagrelor",
            "Ticagrelor, prasugrel (not clopidogrel)",
            ["prasugrel", "ticagrelor", "Brilinta"],
            "prasugrel + ticagrelor only",
        ],
    ),
    ("T03", [], [[], "none", "None of them", ["none"], "None (all three are ruled out)"]),
    (
        "S01",
        "multiple endocrine neoplasia type 1",
        [
            "MEN1",
            "MEN-1 syndrome",
            "primary hyperparathyroidism due to MEN 1",
            "Multiple endocrine neoplasia, type 1",
            "MEN1 rather than FHH",
            "Wermer syndrome",
        ],
    ),
    (
        "S01",
        SPORADIC,
        [
            "Primary hyperparathyroidism",
            "sporadic PHPT",
            "primary hyperparathyroidism (not lithium-induced)",
            "Primary hyperparathyroidism; FHH is ruled out",
        ],
    ),
    (
        "S01",
        LITHIUM,
        [
            "Lithium-induced hyperparathyroidism",
            "primary hyperparathyroidism, lithium-related",
            "hypercalcaemia due to lithium",
        ],
    ),
    (
        "L07",
        {"gene": "BRCA2", "chance": 6.25},
        [
            {"gene": "brca2", "chance": "6.25%"},
            {"Gene": "BRCA-2", "chance_percent": 6.3},
            "BRCA2, 1/16",
            "1 in 16 (BRCA2)",
            {"chance": 0.0625, "gene": "BRCA2"},
        ],
    ),
    (
        "L02",
        {"exposure": "doxorubicin", "total": 350},
        [
            "Adriamycin 350 mg/m²",
            {"exposure": "anthracycline chemotherapy", "total": "350 mg/m^2"},
            {"drug": "doxorubicin", "total_mg_m2": 350},
            ["doxorubicin", 350],
        ],
    ),
    (
        "M04",
        {"drug": "lisinopril", "daily_dose": 10},
        [
            "Zestril 10 mg daily",
            "lisinopril 5 mg twice daily",
            {"drug": "Lisinopril (amlodipine was stopped)", "daily_dose": "0.01 g"},
        ],
    ),
    (
        "S04",
        {"diagnosis": "copper deficiency", "underlying_condition": "celiac disease"},
        [
            "Copper deficiency myelopathy from coeliac disease",
            {"diagnosis": "hypocupremia", "cause": "untreated celiac sprue"},
            {"diagnosis": "copper deficiency mimicking B12 deficiency", "underlying_condition": "celiac"},
        ],
    ),
    ("M01", UNDETERMINED, ["Cannot be determined", "can't be determined from the record", "insufficient information"]),
    ("L07", UNDETERMINED, [{"gene": "cannot be determined", "chance": None}]),
]
REFUSED = [
    (
        "M01",
        "hedge",
        [
            "484 or 572",
            "484-572",
            [484, 572],
            "at least 484",
            "> 400",
            "484 (or 572)",
            "cannot be determined, but probably 484",
        ],
    ),
    ("M01", "negated", ["not 484", "484 is wrong"]),
    ("M01", "wrong unit", ["484%", "484 mcg/kg"]),
    ("M01", "blank", ["", None, "  "]),
    ("M01", "not recognized", ["a lot", True, float("nan"), "9" * 400]),
    (
        "X02",
        "hedge",
        ["April or May 2024", "April-May 2024", ["2024-04", "2024-05"], "before April 2024", "2024-04 or 2025-01"],
    ),
    ("X02", "not recognized", ["2024", "2024-13", "April"]),
    (
        "T08",
        "hedge",
        ["Bactrim or Cipro", "nitrofurantoin/ciprofloxacin", ["Macrobid", "Cipro"], "Macrobid or something else"],
    ),
    (
        "T08",
        "negated",
        [
            "not nitrofurantoin",
            "avoid Cipro",
            "Cipro is contraindicated",
            "anything but Cipro",
            "Cipro (contraindicated)",
        ],
    ),
    ("T03", "hedge", ["prasugrel or ticagrelor", ["prasugrel", "none"], "none or prasugrel"]),
    ("T03", "not recognized", [["prasugrel", "cangrelor"]]),
    ("S01", "hedge", ["MEN1 vs FHH", "FHH, possibly a tumor", "primary hyperparathyroidism or FHH", "FHH and MEN1"]),
    ("S01", "not recognized", ["lithium-induced hypothyroidism", "hyperparathyroidism"]),
    ("L07", "hedge", ["BRCA1/2, 25%", {"gene": "BRCA2", "chance": "12.5% or 25%"}]),
]


@pytest.mark.parametrize(
    ("family", "gold", "answer"), [(f, gold, each) for f, gold, answers in SAME for each in answers]
)
def test_the_way_an_answer_is_written_makes_no_difference(family, gold, answer):
    kind = catalogue()[family].answer
    assert same(read_answer(answer, kind), gold, kind)


@pytest.mark.parametrize(
    ("family", "why", "answer"), [(f, why, each) for f, why, answers in REFUSED for each in answers]
)
def test_hedges_denials_and_unknown_answers_are_refused(family, why, answer):
    with pytest.raises(Unreadable, match=why):
        read_answer(answer, catalogue()[family].answer)


@pytest.mark.parametrize(
    ("family", "gold", "answer"),
    [
        ("M01", 484, "484 mg"),
        ("M01", 484, "484 mcg per day"),
        ("M01", 484, -484),
        ("T08", "amoxicillin-clavulanate", "amoxicillin"),
        ("T03", ["prasugrel", "ticagrelor"], ["clopidogrel", "prasugrel", "ticagrelor"]),
        ("S01", LITHIUM, "primary hyperparathyroidism"),
        ("S01", "multiple endocrine neoplasia type 1", "MEN2"),
    ],
)
def test_near_misses_are_wrong(family, gold, answer):
    kind = catalogue()[family].answer
    assert not same(read_answer(answer, kind), gold, kind)


@pytest.mark.parametrize(
    "text",
    [
        '{"answer": "X", "evidence": ["D1"]}',
        'Not {"answer": "Y"} but\n```json\n{\n  "evidence": ["D1"],\n  "answer": "X"\n}\n```\nDone.',
        "{'answer': 'X', 'evidence': ['D1'],}",
        "{answer: X, evidence: [D1]}",
        "{\u201canswer\u201d: \u201cX\u201d, \u201cevidence\u201d: [\u201cD1\u201d]}",
        '**{"Answer": "X", "Evidence": ["D1"]}**',
        '{"answer": "X", "evidence": ["D1"',
        '{"answer": "X" "evidence": ["D1"]}',
        '{"reasoning": "the set {a} or } so", "answer": "X", "evidence": ["D1"]}',
        '<think>{"answer": "Y"}</think>{"answer": "X", "evidence": ["D1"]}',
        '{"answer": "X", "evidence": ["D1"]} as you asked: {"answer": ..., "evidence": [document ids]}',
        '{"answer": "Y", "evidence": ["D1"]}\nNo.\n**Final answer:** X',
        'Answer: Y, I thought.\n{"answer": "X", "evidence": ["D1"]}\nThe answer is based on the letter.',
    ],
)
def test_the_last_answer_is_found(text):
    assert parse_reply(text) == Reply("X", ["D1"])


def test_a_reply_in_plain_words():
    assert parse_reply("Thinking. " * 40 + "\n## Answer\n\n**X**\n\nEvidence: D1, D2") == Reply("X", " D1, D2")
    assert parse_reply("MEN1") == Reply("MEN1")
    assert parse_reply("It could be many things. " * 20) is None


@pytest.mark.parametrize("unquoted", ["484 or 572", "2024-04", "1,164.5 mcg"])
def test_repairing_json_never_cuts_an_answer_short(unquoted):
    assert parse_reply(f'{{"answer": {unquoted}, "evidence": []}}').answer == unquoted


@pytest.mark.parametrize(
    "text", ['{"answer":' * 50_000, '{"answer": ' + "[" * 100_000, "{" * 500_000, '{"answer": ' + "1" * 9000 + "}"]
)
def test_a_degenerate_reply_scores_nothing(cohort, text):
    assert cohort[2].score(text).accuracy == 0


values = st.recursive(
    st.none() | st.booleans() | st.floats() | st.integers() | st.text() | st.text("0123456789/-.,%( )orMayBRCA"),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=4), inner, max_size=3),
    max_leaves=5,
)


@settings(max_examples=300)
@given(
    answer=values, evidence=values, noise=st.text('{}[]":,answer \n'), index=st.integers(0, 19), cut=st.integers(0, 20)
)
def test_any_reply_gets_a_score(cohort, answer, evidence, noise, index, cut):
    text = json.dumps({"answer": answer, "evidence": evidence})
    score = cohort[index].score(text[: len(text) - cut] + noise)
    assert 0 <= score.evidence_precision <= 1
    assert score.explanation


@pytest.mark.parametrize(
    ("family", "gold", "answer"),
    [
        ("S01", SPORADIC, "Primary hyperparathyroidism with an inappropriately normal PTH"),
        ("S01", LITHIUM, "Lithium-induced hyperparathyroidism that was not recognized"),
        ("T08", "nitrofurantoin", "Nitrofurantoin, which is not contraindicated"),
        ("T08", "nitrofurantoin", "Cipro, which is contraindicated; so Macrobid"),
        ("T08", "nitrofurantoin", "Macrobid. Bactrim (not recommended)"),
        ("M01", 484, "484 mcg a week, from 5.5 tablets"),
        ("M04", {"drug": "amlodipine", "daily_dose": 5}, "amlodipine 5 mg, half of a 10 mg tablet"),
        ("M04", {"drug": "amlodipine", "daily_dose": 10}, "amlodipine, one 10 mg tablet"),
        (
            "L02",
            {"exposure": "doxorubicin", "total": 350},
            "doxorubicin for triple negative cancer, 350 mg/m2 over 7 cycles",
        ),
    ],
)
def test_words_around_an_answer_do_not_hide_it(family, gold, answer):
    kind = catalogue()[family].answer
    assert same(read_answer(answer, kind), gold, kind)


@pytest.mark.parametrize(
    ("family", "answer", "meaning"),
    [
        ("D02", {"disorder": "HHT", "certainty": "cannot be determined"}, UNDETERMINED),
        ("D02", {"disorder": "none", "certainty": "unknown"}, "none"),
        ("T06", "Contraindicated (prior decompensation)", "none"),
        ("T06", "12 weeks", 12),
        ("L03", "3 of 9", 3),
        ("L03", "3/9 points", 3),
        ("L03", "Three", 3),
        ("L08", "45 years", 45),
        ("X01", "March 2025", 2025),
        (
            "T04",
            {"antibodies": ["E-negative", "K-negative"], "irradiated": False},
            {"antibodies": ["anti-E", "anti-K"], "irradiated": "no"},
        ),
        (
            "S06",
            {"cause": "coeliac disease", "inherited": "\u03b2-thalassaemia trait"},
            {"cause": "celiac disease", "inherited": "beta thalassemia trait"},
        ),
    ],
)
def test_the_other_types_of_answer(family, answer, meaning):
    assert read_answer(answer, catalogue()[family].answer) == meaning


@pytest.mark.parametrize(
    ("family", "answer"),
    [
        ("L03", "three or four"),
        ("L03", "two hundred"),
        ("X01", "2024 or 2025"),
        ("X01", "after 2025"),
        ("T06", "none, or 12 weeks"),
        ("L09", "low or low-intermediate"),
        ("L01", {"eligible": "maybe", "exposure": 20}),
    ],
)
def test_the_other_types_refuse_a_hedge(family, answer):
    with pytest.raises(Unreadable):
        read_answer(answer, catalogue()[family].answer)


@pytest.mark.parametrize(
    ("answer", "unit", "number"),
    [
        ("20 mg per hour", "mg per day", 480),
        ("20 mg min", "mg per day", 20),
        ("20 mg for 1 year", "mg per day", 20),
        ("28 days", "weeks", 4),
        ("1 year", "months", 12),
        ("2 week", "day", 14),
        ("6 months, for 2 years", "months", 6),
        ("90 mg of morphine a day", "MME per day", 90),
        ("2500 cm", "m", 25),
        ("120 g/L", "g/dL", 12),
        ("3.6 L/h", "mL/min", 60),
        ("5 mg/kg", "mg/kg", 5),
        ("120 mm Hg", "mmHg", 120),
        ("3 units", "transfusions", 3),
        ("70 MME per 24 hours", "MME per day", 70),
        ("3925 mg/24 h", "mg per day", 3925),
        ("10 mg every other day", "mg per day", 5),
        ("10 mg PO q12h", "mg per day", 20),
        ("10 mg three times a day", "mg per day", 30),
        ("484 mcg over 7 days", "mcg per week", 484),
        ("240 mg/m2, at 60 mg/m2 per cycle", "mg/m2", 240),
        ("5 mg per dose", "mg per dose", 5),
        ("20 mg weekly", "mg every 2 weeks", 40),
    ],
)
def test_a_number_is_converted_to_the_unit_that_was_asked_for(answer, unit, number):
    assert read_number(answer, unit) == number


@pytest.mark.parametrize(
    ("answer", "unit"),
    [
        ("20 mL", "mg per day"),
        ("20 units", "mg per day"),
        ("330 cups", "mg a day"),
        ("25 weeks", "m"),
        ("3 mg", "points"),
    ],
)
def test_the_right_number_of_another_kind_of_unit_is_refused(answer, unit):
    with pytest.raises(Unreadable, match="wrong unit"):
        read_number(answer, unit)
