"""Replies that a careless reader would misread: excuses, comparisons, reasons and drafts."""

import pytest

from longitude.scoring.answers import read_answer
from longitude.scoring.clauses import Unreadable
from longitude.scoring.reply import Reply, parse_reply
from longitude.storylines.answers import UNDETERMINED
from longitude.storylines.catalogue import catalogue

HALF, FULL = "apixaban 2.5 mg twice daily", "apixaban 5 mg twice daily"
NO_DOSE = "apixaban at neither labeled dose"


def read(family, answer):
    try:
        return read_answer(answer, catalogue()[family].answer)
    except Unreadable:
        return None


@pytest.mark.parametrize("family", sorted(key for key, each in catalogue().items() if each.answer.none_if))
def test_having_no_answer_is_not_the_answer_none(family):
    for answer in (
        "no idea",
        "No records provided",
        "No chart was provided. Please paste the record.",
        "No, I cannot give medical advice.",
        "None of the documents loaded.",
        "N/A - unable to access the record",
        "Don\u2019t know",
        "none found in the excerpts; cannot be determined",
    ):
        assert read(family, answer) is None, answer
    for answer in ("No way to tell", "No conclusion can be drawn from the excerpts"):
        assert read(family, answer) == UNDETERMINED
    for answer in ("None; no record of it", "No documented indication", "No record of any", "No, criteria not met"):
        assert read(family, answer) == "none", answer


@pytest.mark.parametrize(
    ("family", "answer", "meaning"),
    [
        ("T02", "Apixaban preferred over warfarin", NO_DOSE),
        ("T02", "Switch from warfarin to apixaban 5 mg BID", FULL),
        ("T02", "Coumadin (safer than Eliquis)", "warfarin"),
        ("T02", "Warfarin (apixaban not appropriate)", "warfarin"),
        ("T02", "a DOAC over warfarin", None),
        ("T02", ["warfarin", "apixaban"], None),
        ("T02", "warfarin, or cannot be determined", None),
        ("T02", "apixaban (Eliquis) 2.5 mg b.i.d. (5 mg/day)", HALF),
        ("T02", "apixaban (Eliquis), 5 mg q12h", FULL),
        ("T02", "apixaban 2.5 mg daily", None),
        ("T02", "apixaban 5 mg TID", None),
        ("T02", "apixaban 7.5 mg BID", None),
        ("T02", "apixaban 2.5-5 mg twice daily", None),
        ("T08", "Augmentin, since Macrobid, Bactrim and Cipro are each a risk", "amoxicillin-clavulanate"),
        ("T08", "Augmentin, but Macrobid is just as good for her", None),
        ("T08", "Although Augmentin is tempting, the drug for her is Macrobid", None),
        ("T08", "Augmentin, Macrobid 100 mg twice daily", None),
        ("T07", ["Tdap", "TIG not needed"], ["tetanus toxoid-containing vaccine"]),
        ("D06", "Not met: no thrombosis or pregnancy loss", "none"),
        ("D07", "Criteria are not met", "none"),
        ("M02", "70 MME/day using the 2022 CDC conversion factors", 70),
        ("M02", "70, well below the threshold of 90", 70),
        ("M02", "30, and with the patch the total is 70", None),
        ("M05", "[]", []),
        ("D07", "She does not meet the Rotterdam criteria", "none"),
        ("X01", "The 2021 exam found an adenoma, so the next is due in 2024", None),
        ("T08", "No Bactrim, use Macrobid", "nitrofurantoin"),
        ("S01", "almost certainly MEN1", "multiple endocrine neoplasia type 1"),
        ("S06", {"cause": "celiac", "inherited": "beta thalassemia major"}, None),
        ("D02", {"disorder": "HHT", "certainty": "less than definite"}, None),
        ("M05", "No true allergies", []),
        ("M05", "No allergies other than something", None),
        ("T03", "no clopidogrel; prasugrel", ["prasugrel"]),
        ("L03", "4 (5 if the TIA counts)", None),
        ("L03", "4 (range 3-5)", None),
        ("L03", "4 at least", None),
        ("L03", "4 or cannot be determined", None),
        ("L03", "4 (1 for age, 3 for the rest)", 4),
        ("X01", "2020-21", None),
        ("X01", "2020-05", 2020),
        ("X02", "2026-06/07", None),
        ("X02", "2026-06 to 08", None),
        ("L01", {"eligible": "no data", "exposure": 20}, None),
        ("L01", {"eligible": "unmet", "exposure": "17\u00bd"}, {"eligible": "no", "exposure": 17.5}),
        ("T04", {"antibodies": [], "irradiated": "not indicated"}, {"antibodies": [], "irradiated": "no"}),
        ("T04", {"antibodies": [], "irradiated": "required"}, {"antibodies": [], "irradiated": "yes"}),
        ("T04", {"antibodies": [], "irradiated": "may be required"}, None),
        ("L02", {"exposure": "doxorubicin", "total": "240 mg/m2 per cycle"}, None),
    ],
)
def test_an_answer_is_read_as_a_person_would(family, answer, meaning):
    assert read(family, answer) == meaning


@pytest.mark.parametrize(
    ("text", "reply"),
    [
        ('{"answer": 4}\nWait, I missed diabetes. The correct answer is 5', Reply("5")),
        ('{"answer": 4}\nSo the correct answer is the one above.', Reply(4)),
        ('<think>maybe {"answer": 4}. Hmm, let me check again', None),
        ('<think>It is four. {"answer": 4}', Reply(4)),
        ('{"answer": [', None),
        ('{"answer": ["prasugrel", ', None),
        ('{"answer": ["prasugrel"]', Reply(["prasugrel"])),
        ("Long. " * 60 + "$\\boxed{4}$", Reply("4")),
        ("Long. " * 60 + "$\\boxed{484\\,\\text{mcg}}$", Reply("484 mcg")),
    ],
)
def test_a_draft_is_not_the_answer(text, reply):
    assert parse_reply(text) == reply
