"""Whether a storyline's decision needs every hop, and is moved by no distractor until that is believed."""

from __future__ import annotations

import itertools
from collections.abc import Iterator
from contextlib import suppress
from datetime import timedelta
from typing import Any

from longitude.errors import LongitudeError
from longitude.graph import Fact
from longitude.scoring.answers import read_answer, same
from longitude.scoring.clauses import Unreadable
from longitude.storylines.answers import UNDETERMINED, Number, parts_of
from longitude.storylines.plot import Plot
from longitude.storylines.query import Found
from longitude.storylines.script import Hop, TrendHop
from longitude.storylines.storyline import Row
from longitude.vetting.form import TOLERANCE
from longitude.vetting.samples import distractor_name

_REPEATS = 32


def _when(plot: Plot, row: Row) -> str:
    return "when " + ", ".join(
        f"{name} has value {value}" for name, value in zip(plot.storyline.hops, row, strict=True)
    )


def believed_answers(plot: Plot, row: Row) -> list[Any]:
    """The answer that each distractor leads to."""
    sketch = plot.sketch(row)
    return [plot.storyline.query(plot.believing(sketch, lure)).answer for lure in plot.all_lures]


def _not_found(name: str, value: int) -> str:
    return (
        f"The Pattern of the hop {name} does not find its value {value}. A Pattern finds confirmed facts of its kind, "
        'in its class, and about the patient unless it says `of`. For "it never happened", give a harmless look-alike '
        "of the same class."
    )


def _unmatched(plot: Plot) -> Iterator[str]:
    for row in plot.rows:
        found = Found(plot.sketch(row))
        for (name, hop), value in zip(plot.storyline.hops.items(), row, strict=True):
            if isinstance(hop, Hop) and plot.values[hop][value].ids.isdisjoint(f.id for f in found.all(Fact, hop)):
                yield _not_found(name, value)


def _turning_on_the_patient(plot: Plot) -> Iterator[str]:
    storyline = plot.storyline
    for row, answer in plot.answers.items():
        sketch, (youngest, oldest) = plot.sketch(row), storyline.patient.age
        for years in (youngest + 0.02, oldest + 0.98):
            patient = sketch.patient.model_copy(update={"born": plot.today - timedelta(round(years * 365.25))})
            if storyline.query(sketch.edit(add=[patient])).answer != answer:
                yield "The answer turns on the patient's age, which is drawn freely. Narrow its span."
        male = sketch.edit(add=[sketch.patient.model_copy(update={"sex": "M"})])
        if not storyline.patient.sex and storyline.query(male).answer != answer:
            yield "The answer turns on the patient's sex, which is drawn freely. Give it in `patient`."


def _is_repeatable(plot: Plot) -> bool:
    sketches = itertools.cycle((plot.sketch(row), answer) for row, answer in plot.answers.items())
    return all(plot.storyline.query(each).answer == answer for each, answer in itertools.islice(sketches, _REPEATS))


def of_hops(plot: Plot) -> Iterator[str]:
    storyline = plot.storyline
    if unmatched := list(_unmatched(plot)):
        yield from unmatched
        return
    if not _is_repeatable(plot):
        yield (
            "`decide` is not repeatable: it gives different answers for the same facts. Let it use only `found`, and "
            "leave chance to a OneOf or Between in a Draft."
        )
        return
    if open_rows := [row for row, answer in plot.answers.items() if answer == UNDETERMINED]:
        yield f"`decide` gives no answer {_when(plot, open_rows[0])}. Give one, or rule that out in `allows`."
        return
    idle = [name for n, name in enumerate(storyline.hops) if not any(plot.matters(row, n) for row in plot.answers)]
    has_trend = any(isinstance(hop, TrendHop) for hop in plot.hops)
    remedy = "Let `decide` turn on it" + ", and keep a trend's jitter clear of its threshold" * has_trend + "."
    for name in idle:
        yield f"The hop {name} is not needed: the answer is the same whichever value it has. {remedy}"
    if not (idle or plot.pivots):
        yield (
            "No choice of values needs every hop at once. There must be one in which any other value of any one hop "
            "changes the answer."
        )
    for position, (name, hop) in enumerate(storyline.hops.items()):
        for row in plot.pivots if name not in idle else ():
            answer = storyline.query(plot.withholding(plot.sketch(row), hop)).answer
            if not plot.neighbors(row, position):
                yield f"`allows` leaves the hop {name} no other value {_when(plot, row)}."
            elif answer != UNDETERMINED:
                yield (
                    f"With the hop {name} withheld, `decide` still answers {answer!r}, {_when(plot, row)}. Read its "
                    "value through `known`, `detail` or `is_a`, which stop where the record does not say."
                )
            else:
                continue
            break
    yield from _turning_on_the_patient(plot)


def _unmisled(plot: Plot) -> Iterator[str]:
    with suppress(LongitudeError):  # raised if no set of distractors misleads in every row
        if plot.lures:
            return
    for row in sorted(plot.rows_in_use):
        answer = plot.answers[row]
        if all(each == answer for each in believed_answers(plot, row)):
            yield f"No distractor misleads {_when(plot, row)}, where the answer is {answer!r}. Add one that does."
            return
    yield "No five of its distractors hold one that misleads in every case. Let some mislead more widely."


def of_distractors(plot: Plot) -> Iterator[str]:
    storyline, sound = plot.storyline, True
    sketches = {row: plot.sketch(row) for row in plot.answers}
    results = {row: storyline.query(sketch) for row, sketch in sketches.items()}
    for n, lure in enumerate(plot.all_lures):
        stated = [fact for block in (lure.stated, lure.correction) if block for fact, _ in block.facts]
        beside = {row: storyline.query(sketch.edit(add=stated)) for row, sketch in sketches.items()}
        believed = {row: storyline.query(plot.believing(sketch, lure)).answer for row, sketch in sketches.items()}
        remedy = "Give it a reason not to count: another subject, a status, or `corrected`."
        if row := next((row for row in beside if beside[row].answer != plot.answers[row]), None):
            fault = (
                f"changes the gold from {plot.answers[row]!r} to {beside[row].answer!r} {_when(plot, row)}. {remedy}"
            )
        elif beside != results:
            fault = f"is taken for evidence, as a hop's Pattern finds it. {remedy}"
        elif any(believed[row] == UNDETERMINED for row in plot.pivots):
            fault = "leaves the question with no answer when it is believed. It must lead to a wrong one."
        elif believed == plot.answers:
            fault = (
                "never misleads: believing it gives the same answer. Say what it would be taken for, with "
                "`reads_as=(hop, value)` or `believed`."
            )
        else:
            continue
        sound = False
        yield f"{distractor_name(plot, n)} {fault}"
    if sound:
        yield from _unmisled(plot)


def of_answers(plot: Plot) -> Iterator[str]:
    """Every answer that a case can have, or that a distractor leads to, must be told from the others."""
    storyline = plot.storyline
    is_lenient = any(isinstance(each, Number) and each.tolerance for each in parts_of(storyline.answer))
    for row, answer in plot.answers.items():
        for other in (*plot.answers.values(), *believed_answers(plot, row)):
            try:
                if same(read_answer(other, storyline.answer), answer, storyline.answer) == (other == answer):
                    continue
                if is_lenient and other != answer:
                    yield f"Its `tolerance` lets a wrong answer pass for the right one, so lower it. {TOLERANCE}"
                else:
                    yield f"The reply {other!r} would be scored wrongly against {answer!r}. Mend its `answer`."
            except Unreadable as why:
                yield f"The reply {other!r} {why}. In `answer`, give each concept itself, and not its class."
