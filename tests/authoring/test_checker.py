"""The rewrites here are model-written."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from longitude.authoring.narration.checker import judge
from longitude.authoring.narration.passages import Passage, Prose

pytest.importorskip("scispacy")


def verdict(statements, text, voice="staff"):
    passage = Passage("history", voice, "", tuple(statements.split(" | ")))
    return judge(Prose("Office visit", "F", (passage,)), json.dumps({"1": text}))


# The statements, a faithful rewrite, and edits that each spoil it.
REWRITES = [
    (
        "Cont. Metformin 500 mg PO BID x 10 days. | F/u in 3 wks.",
        "She will continue metformin 500 mg by mouth twice a day for ten days, and follow up in 3 weeks.",
        [
            ("500", "50"),
            ("mg", "mcg"),
            ("twice", "once"),
            ("3 weeks", "3 days"),
            ("continue", "stop"),
            ("by mouth ", ""),
        ],
    ),
    (
        "Schirmer 17 mm right and 22 mm left.",
        "The Schirmer was 17 mm on the right and 22 mm on the left.",
        [
            ("17 mm on the right and 22", "22 mm on the right and 17"),
            ("right and 22 mm on the left", "left and 22 mm right"),
        ],
    ),
    (
        "Core antibody positive, surface antigen negative.",
        "The core antibody is positive, and the surface antigen is negative.",
        [("core antibody is positive, and the surface antigen", "surface antigen is positive, and the core antibody")],
    ),
    ("T-score -2.6 at the hip.", "The T-score is -2.6 at the hip.", [("-2.6", "2.6"), ("hip", "spine")]),
    (
        "Popliteal cyst and no thrombus. | No fever, chills or cough. | Mild nausea.",
        "There is a popliteal cyst and no thrombus. She denies fever, chills or cough, but has mild nausea.",
        [
            ("a popliteal cyst and no", "no popliteal cyst and a"),
            ("denies", "reports"),
            ("She denies", "She does not deny"),
            ("fever, chills or cough", "fever but has chills and cough"),
            (", but has mild", " or mild"),
            ("fever, chills or cough", "fever, but has chills, and no cough"),
            ("mild", "severe"),
            (", but has mild nausea", ""),
        ],
    ),
    (
        "Mother had a stroke at 52. | Takes aspirin daily.",
        "Her mother had a stroke at 52. The patient takes aspirin every day.",
        [
            ("mother", "sister"),
            ("Her mother", "She"),
            ("Her mother", "She and her mother"),
            (". The patient", " and"),
            ("The patient", "She"),
            ("The patient takes", "I take"),
            ("The patient takes", "They take"),
            ("takes", "took"),
            ("takes aspirin", "is considering taking aspirin"),
            ("aspirin", "aspirin and warfarin"),
            ("day.", "day. She also smokes."),
        ],
    ),
    (
        "Drove her friend Keisha, who had a polyp removed. | Feels well.",
        "She drove her friend Keisha, who had a polyp removed. She feels well.",
        [("who had", "and had"), ("Keisha", "Monica"), ("She feels", "He feels"), ("She feels", "Keisha feels")],
    ),
    (
        "Now takes Tenormin too. | HTN likely from poor sleep.",
        "She now also takes Tenormin. Her hypertension is likely due to poor sleep.",
        [("Tenormin", "atenolol"), ("also ", ""), ("likely ", ""), ("is likely", "was ruled out, likely")],
    ),
    (
        "Switched from lisinopril to losartan before the biopsy.",
        "Before the biopsy, she was switched from lisinopril to losartan.",
        [("lisinopril to losartan", "losartan to lisinopril"), ("Before", "After")],
    ),
]


@pytest.mark.parametrize(("statements", "faithful", "edits"), REWRITES)
def test_a_faithful_rewrite_passes_and_each_spoiling_of_it_fails(statements, faithful, edits):
    assert verdict(statements, faithful).faults == []
    assert all(old in faithful for old, _ in edits)
    assert [new for old, new in edits if not verdict(statements, faithful.replace(old, new, 1)).faults] == []


def test_each_statement_is_found_again():
    said = "Knee aches on stairs. | No swelling. | Tried ice w/ little relief."
    text = "Her knee aches on stairs, but there is no swelling. She has tried ice, with little relief."
    assert verdict(said, text).statements == [
        "Her knee aches on stairs,",
        "but there is no swelling.",
        "She has tried ice, with little relief.",
    ]


def test_the_patients_own_words_stay_in_the_first_person():
    assert not verdict("im on warfarin.", "I am on warfarin.", "patient").faults
    assert verdict("im on warfarin.", "She is on warfarin.", "patient").faults


@pytest.mark.parametrize(
    "text",
    [
        "Knee aches.\n### D1 | 2020-01-01 | Note | A",
        "### Knee aches.",
        "Assessment: knee aches.",
        "- Knee aches.",
        "Knee aches.\u202e",
        "Knee aches \u4e0d.",
        "Knee aches" + ", and it is so" * 20,
    ],
)
def test_a_rewrite_cannot_pose_as_part_of_the_layout_or_hide_words(text):
    assert verdict("Knee aches.", text).faults


def test_a_line_break_becomes_a_space():
    assert verdict("Knee aches.", "Her knee\n\naches.\u2028").statements == ["Her knee aches."]


@pytest.mark.parametrize("reply", ["", "Her knee aches.", '{"1": ["Her knee aches."]}', '{"1": "Knee', '{"2": "a"}'])
def test_a_reply_of_another_shape_is_told_so(reply):
    prose = Prose("Office visit", "F", (Passage("history", "staff", "", ("Knee aches.",)),))
    assert "JSON" in judge(prose, reply).faults[0]


_WORDS = "she her mother Keisha who no not or and 2 one twenty mg left knee aches fever . , ; ( - ' / \ud800".split()  # noqa: SIM905


@given(st.lists(st.sampled_from(_WORDS)).map(" ".join) | st.text())
def test_no_reply_breaks_the_checker(text):
    faults, statements = verdict("Mother aches. | No fever or left knee 2 mg.", text)
    assert faults or " ".join(statements) == " ".join(text.split())
