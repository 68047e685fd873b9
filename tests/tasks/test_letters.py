import pytest
from hypothesis import given
from hypothesis import strategies as st

from longitude.tasks.letters import NO_ANSWER, read_letter

OPTIONS = ("No change was made", "Vitamin D", "A CT scan", "Vitamin B12", "4.5 mmol/L", NO_ANSWER)


@pytest.mark.parametrize(
    ("reply", "letter"),
    [
        ('{"answer": "B"}', "B"),
        ('It could be A. {"answer": "b"}', "B"),
        ('```json\n{"answer": "B. Vitamin D", "evidence": []}\n```', "B"),
        ('{"answer": "Vitamin D"}', "B"),
        ('{"answer": ["C"]}', "C"),
        ('{"answer": {"letter": "D", "text": "Vitamin B12"}}', "D"),
        ("B", "B"),
        (" (e) ", "E"),
        ("**D**", "D"),
        ("B: Vitamin D", "B"),
        ("B Vitamin D", "B"),
        ("B - Vitamin D, as the note of May says", "B"),
        ("A: No change was made", "A"),
        ("No change was made.", "A"),
        ("A CT scan", "C"),
        ("4.5 mmol/L", "E"),
        ("The correct answer is D: Vitamin B12.", "D"),
        ("The answer is a CT scan.", "C"),
        ("Option A is wrong, as is C.\n\nFinal answer: **E**", "E"),
        ("The answer is B. No, wait: the answer is D.", "D"),
        ("The answer is B. The other option: A, is from 2015.", "B"),
        ("Correct option - B", "B"),
        ("The level was 4.5 mmol/L (option E).", "E"),
        ("A panel of 3/7/2019 showed 4.5 mmol/L.", "E"),
        ('{"answer": 4.5}', "E"),
        ("A. is another day's.\nB. is too.\nSo D.", "D"),
        ("The documents do not state it, so F.", "F"),
        ("Answer:\nC", "C"),
        ("Having read it all, C is correct.", "C"),
        ("I would choose B because of the level.", "B"),
        ("<think>The answer is A</think>D", "D"),
        ("So \\boxed{C}", "C"),
        ("<answer>E</answer>", "E"),
        ("A. is not there\nB. is not either\n\nD", "D"),
        ("D.\n\nThe note of May starts it.", "D"),
        ("This cannot be answered from the documents.", "F"),
        ("F", "F"),
        ("E is wrong. The lab shows 207, so B.", "B"),
        ("A is from 2016. B is from March. C and D are later. That leaves E.", "E"),
    ],
)
def test_a_choice_is_read(reply, letter):
    assert read_letter(reply, OPTIONS) == letter


@pytest.mark.parametrize(
    "reply",
    [
        *("", "A or B", "A, B", "B/C", "A and C", "ABCDE", "G", "The answer is B or D.", '{"answer": ["A", "B"]}'),
        *("D: Vitamin D", "A patient like this is hard to judge.", '{"answer": null}', '{"answer": "its letter"}'),
        "A. No change was made\nB. Vitamin D\nC. A CT scan",
        "It was not Vitamin D.",
        "Either Vitamin D or Vitamin B12 was given.",
        '{"answer": "4.5 g"}',
        "B is correct, and D is correct.",
    ],
)
def test_a_hedge_or_a_contradiction_is_no_choice(reply):
    assert read_letter(reply, OPTIONS) is None


@pytest.mark.parametrize(
    "reply", ['{"answer": "2,1,3"}', '{"answer": [2, 1, 3]}', "2 > 1 > 3", "It goes 2, 1, 3, which is B."]
)
def test_an_order_is_read_with_any_marks(reply):
    assert read_letter(reply, ("1, 2, 3", "2, 1, 3", "3, 1, 2")) == "B"


def test_f_is_no_choice_among_five():
    assert [read_letter(each, OPTIONS[:5]) for each in ("F", "It cannot be answered")] == [None, None]


@given(st.text(st.sampled_from([*'ABab{}[]":,. \n*()\\', "\ud800"])) | st.text())
def test_any_text_gives_a_letter_or_none(reply):
    assert read_letter(reply, OPTIONS) in (*"ABCDEF", None)
