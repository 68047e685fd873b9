"""Reads an answer by its type alone, without sight of the gold, and compares answers."""

from __future__ import annotations

import math
import re
from typing import Any

from longitude.ontology import words
from longitude.scoring.clauses import Hedge, Unreadable, flatten, lead
from longitude.scoring.denials import read_yes_no, says_no
from longitude.scoring.names import read_name, read_names
from longitude.scoring.numbers import read_month, read_number, read_year
from longitude.storylines.answers import (
    NONE,
    UNDETERMINED,
    AnswerType,
    CalendarMonth,
    CalendarYear,
    Grade,
    Name,
    Names,
    Number,
    Parts,
    YesNo,
)

_UNDETERMINED = re.compile(
    r"\W*(?:(?:it|this|the answer) )?(?:(?:can ?not|can't|could not) (?:be )?(?:determine|answer|tell)"
    r"|unable to (?:determine|answer)|undetermin|indetermin|not determin|unanswerable|unknown\W*$"
    r"|no (?:way (?:to|of) (?:tell|know|determin|say)|conclusion\b)"
    r"|(?:insufficient|not enough) (?:information|data|evidence))",
    re.IGNORECASE,
)


def read_answer(value: Any, kind: AnswerType) -> Any:
    """The answer in the form that a gold has. Raises Unreadable for a hedge, a denial or an unknown name."""
    if _abstains(value, kind):
        return UNDETERMINED
    if isinstance(kind, Parts) and isinstance(value, dict) and not _is_none(value, kind):
        # An answer of which one part is open is open.
        parts = ((_part(value, name, kind), part) for name, part in kind.parts.items())
        if any(_abstains(*each) for each in parts):
            return UNDETERMINED
    return _read(value, kind)


def is_undetermined(text: str) -> bool:
    return bool(_UNDETERMINED.match(text.replace("\u2019", "'").replace("_", " ")))


def _abstains(value: Any, kind: AnswerType) -> bool:
    text = flatten(value).replace("\u2019", "'").replace("_", " ")
    if not is_undetermined(text):
        return False
    if re.search(r"(?i)\b(or|but|probably|likely|maybe)\b", text) and _also_answers(text, kind):
        raise Hedge
    return True


def _is_none(value: Any, kind: AnswerType) -> bool:
    if not kind.none_if:
        return False
    said = _first_part(value, kind) if isinstance(kind, Parts) else value
    # The format's own condition for "none", given in its place.
    condition, given = ([word for word in words(text) if word != "the"] for text in (kind.none_if, flatten(said)))
    return given == condition or says_no(said)


def _also_answers(text: str, kind: AnswerType) -> bool:
    try:
        _read(re.split(r"(?i)\b(?:or|but|probably|likely|maybe)\b", text, maxsplit=1)[1], kind)
    except Unreadable:
        return False
    return True


def _read(value: Any, kind: AnswerType) -> Any:
    """A reason often names a rival or a threshold, which makes no hedge of the answer before it."""
    try:
        return _read_whole(value, kind)
    except Hedge:
        if isinstance(kind, Names | Parts) or not (first := lead(value)):
            raise
    return _read_whole(first, kind)


def _read_whole(value: Any, kind: AnswerType) -> Any:
    if _is_none(value, kind):
        return NONE
    match kind:
        case Name() | Grade():
            return read_name(value, kind.options)
        case YesNo():
            return read_yes_no(value)
        case CalendarYear():
            return read_year(value)
        case Names():
            return read_names(value, kind.options)
        case Number():
            return kind.encode(read_number(value, kind.unit))
        case CalendarMonth():
            return read_month(value)
    return {name: _read(_part(value, name, kind), part) for name, part in kind.parts.items()}


def _first_part(value: Any, kind: Parts) -> Any:
    """With no disorder, say, its degree does not matter. A "no" that is a part's own answer is not this."""
    name, part = next(iter(kind.parts.items()))
    first = _part(value, name, kind)
    return "yes" if isinstance(part, YesNo) and first is not value else first


def _part(value: Any, name: str, kind: Parts) -> Any:
    """The part's own field if the answer has one, and otherwise the whole answer."""
    if isinstance(value, list) and len(value) == 1:
        value = value[0]
    if isinstance(value, dict):
        fields = [field for key, field in value.items() if words(str(key))[: len(words(name))] == words(name)]
        if len(fields) == 1:
            return fields[0]
        if len(value) == len(kind.parts) and all(isinstance(part, Name | Grade) for part in kind.parts.values()):
            return list(value.values())[list(kind.parts).index(name)]
    return value


def same(read: Any, other: Any, kind: AnswerType) -> bool:
    if UNDETERMINED in (read, other) or NONE in (read, other):
        return bool(read == other)
    match kind:
        case Number():
            return math.isclose(read, other, rel_tol=0, abs_tol=max(kind.tolerance * abs(other), 1e-6))
        case Parts():
            return all(same(read[name], other[name], part) for name, part in kind.parts.items())
    return bool(read == other)
