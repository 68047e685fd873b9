"""The fields in which a person gives an answer, worked out from the public `answer_format` alone."""

from __future__ import annotations

import re
from dataclasses import dataclass
from typing import Literal

_PART = re.compile(r'(?:^an object with| and) "([^"]+)" \(')
_OR_NONE = ', or "none" if '


@dataclass(frozen=True)
class Field:
    """`name` is the part of an object that it fills, or None if it is the whole answer."""

    name: str | None
    kind: Literal["text", "number", "list", "yes_no"]
    hint: str


@dataclass(frozen=True)
class Form:
    fields: list[Field]
    none_if: str


def _field(name: str | None, described: str) -> Field:
    if described.startswith("a list"):
        return Field(name, "list", described)
    if described.startswith('"yes" or "no"') and _OR_NONE not in described:
        return Field(name, "yes_no", described)
    return Field(name, "number" if described.startswith(("a number", "a calendar year")) else "text", described)


def _closing(text: str, start: int) -> int:
    """Where the bracket that was opened just before `start` is closed."""
    depth = 1
    for position in range(start, len(text)):
        depth += (text[position] == "(") - (text[position] == ")")
        if not depth:
            return position
    return len(text)


def form(answer_format: str) -> Form:
    """
    >>> form('a number, in weeks, or "none" if the label rules it out')
    Form(fields=[Field(name=None, kind='number', hint='a number, in weeks')], none_if='the label rules it out')
    """
    fields, position = [], 0
    while part := _PART.match(answer_format, position):
        end = _closing(answer_format, part.end())
        fields.append(_field(part[1], answer_format[part.end() : end]))
        position = end + 1
    whole, _, none_if = answer_format[position:].partition(_OR_NONE)
    return Form(fields or [_field(None, whole)], none_if)
