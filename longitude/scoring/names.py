"""Reads the name, or the list of names, that an answer gives."""

from __future__ import annotations

import re
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from longitude.ontology import NameIndex, words
from longitude.scoring.clauses import Hedge, Negated, Unreadable, affirmed, alternatives
from longitude.scoring.denials import says_no, says_none
from longitude.storylines.answers import NONE, Option

_SEPARATOR = re.compile(r"[,;+&/\n](?![^(]*\))|\band\b(?![^(]*\))", re.I)
# A name that the answer is only compared with: "safer than warfarin", "switch from warfarin to", "short of definite".
_COMPARED = re.compile(
    r"\b(?:(?:prefer\w*|chosen|favou?red) (?:over|to)|\w+(?<!rath)(?<!oth)er than)\b[^,;()]*"
    r"|\bover [\w-]+\s*(?=[,;().]|$)|\b(?:switch|chang)\w* from [^,;()]*? to\b"
    r"|\b(?:almost|nearly|short of|less than) \w+",
    re.I,
)


def _meanings(text: str, options: Mapping[str, Option]) -> set[str]:
    said = words(text)

    def cued(cues: tuple[str, ...]) -> bool:
        return any(all(_holds(said, words(part)) for part in cue.split("+")) for cue in cues)

    index = NameIndex((name, meaning) for meaning, option in options.items() for name in option.names)
    found = {meaning for link in index.link(said) for meaning in link.meanings}
    found |= {meaning for meaning, option in options.items() if cued(option.cues)}
    barred = {meaning for meaning, option in options.items() if cued(option.unless)}
    return found - barred or {meaning for meaning, option in options.items() if cued(option.loosely)} - barred


def _holds(said: tuple[str, ...], name: tuple[str, ...]) -> bool:
    return any(said[start : start + len(name)] == name for start in range(len(said)))


def read_name(value: Any, options: Mapping[str, Option]) -> str:
    if says_none(value) or value == []:
        return NONE
    readings = [_meanings(part, options) for part in alternatives(_COMPARED.sub(" ", affirmed(value)))]
    if not any(readings):
        raise Unreadable("is not recognized")
    if len(set().union(*readings)) > 1 or not all(readings):
        raise Hedge
    return readings[0].pop()


def _lists_nothing(value: Any, options: Mapping[str, Option]) -> bool:
    """As "no true allergies" does, and "no clopidogrel; prasugrel" does not."""
    return says_none(value) or (isinstance(value, str) and not _meanings(value, options) and says_no(value))


def read_names(value: Any, options: Mapping[str, Option]) -> list[str]:
    items = value if isinstance(value, list) else [] if value == "[]" else [value]
    if not items or (len(items) == 1 and _lists_nothing(items[0], options)):
        return []
    given: list[list[str]] = []
    for item in items:
        with suppress(Negated):  # the second of ["Tdap", "TIG not needed"]
            given.append(_in_item(item, options))
    if not given:
        raise Negated
    if NONE in (found := set().union(*given)):
        raise Hedge
    return sorted(found)


def _in_item(item: Any, options: Mapping[str, Option]) -> list[str]:
    parts = (part for part in _SEPARATOR.split(affirmed(item)) if words(part) not in ((), ("only",)))
    return [read_name(part, options) for part in parts]
