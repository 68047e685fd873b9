"""Turns one search parameter into a test of an index's rows."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

import numpy as np

from longitude.access.index import NO_DATE, PRESENT, Index, Rows, coded, column
from longitude.access.parameters import PARAMETERS, Parameter, values_at
from longitude.access.times import span
from longitude.ehr.errors import Refused, quoted

MOST_VALUES = 100
_ID = re.compile(r"[A-Za-z0-9.-]{1,64}")
_ESCAPE = re.compile(r"\\([\\,|$])")
_MODIFIERS = {"token": ("not", "text"), "reference": (), "date": (), "string": ("exact", "contains")}
_APPROXIMATELY = 30 * 86_400_000  # either way. The specification's tenth of the time since would need a clock.
# Each compares a resource's span, from and until, with the one that was asked for.
_PREFIXES: dict[str, Callable[[Any, Any, int, int], Any]] = {
    "eq": lambda low, high, start, end: (start <= low) & (high <= end),
    "ne": lambda low, high, start, end: (low < start) | (end < high),
    "gt": lambda low, high, start, end: end < high,
    "lt": lambda low, high, start, end: low < start,
    "ge": lambda low, high, start, end: (end < high) | (start <= low),
    "le": lambda low, high, start, end: (low < start) | (high <= end),
    "sa": lambda low, high, start, end: end <= low,
    "eb": lambda low, high, start, end: high <= start,
    "ap": lambda low, high, start, end: (low < end + _APPROXIMATELY) & (start - _APPROXIMATELY < high),
}


class Criterion(NamedTuple):
    """It tests `rows` of an index, or else each `resource`. Only records that could hold one of `ids` can match."""

    rows: Callable[[Index], Rows] | None = None
    resource: Callable[[Any], bool] | None = None
    ids: list[str] | None = None


def _split(text: str, mark: str) -> list[str]:
    """A backslash keeps a mark from splitting."""
    parts = [""]
    for piece in re.findall(r"\\.|.", text, re.DOTALL):
        parts += [""] if piece == mark else [parts.pop() + piece]
    return parts


def _plain(text: str) -> str:
    return _ESCAPE.sub(r"\1", text)


def folded(text: str) -> str:
    return "".join(char for char in unicodedata.normalize("NFKD", text) if not unicodedata.combining(char)).casefold()


def _any_of(path: str, terms: list[str]) -> Callable[[Index], Rows]:
    def test(index: Index) -> Rows:
        matches = np.zeros(len(index.rows), dtype=bool)
        for each in terms:
            matches[index.having(path, each)] = True
        return matches

    return test


def _token(value: str) -> str:
    *system, code = map(_plain, _split(value, "|"))
    if len(system) > 1 or not (code or any(system)):
        raise ValueError("a token is code, system|code or system|")
    return coded(system[0] if system else None, code or None)


def _id(value: str, target: str, base: str) -> str:
    """A reference to another type or another server matches nothing."""
    *before, key = value.removeprefix("urn:uuid:").removeprefix(f"{base}/").split("/")
    if not _ID.fullmatch(key):
        raise ValueError(f"it is not an id, or {target or 'Type'}/id")
    return key if before in ([], [target]) else ""


def _dates(kind: str, parameter: Parameter, values: list[str]) -> Callable[[Index], Rows]:
    prefixed = ((each[:2], each[2:]) if each[:2] in _PREFIXES else ("eq", each) for each in values)
    tests, which = [(_PREFIXES[prefix], span(text)) for prefix, text in prefixed], column(kind, parameter)

    def test(index: Index) -> Rows:
        low, high = index.rows["dates"][:, which].T
        passed: Rows = np.any([compare(low, high, *asked) for compare, asked in tests], axis=0) & (low != NO_DATE)
        return passed

    return test


def texts_of(resource: Any, parameter: Parameter) -> Iterator[str]:
    for value in (each for path in parameter.paths for each in values_at(resource, path)):
        if isinstance(value, str):
            yield value
        else:
            yield from (*values_at(value, "text"), *values_at(value, "display"), *values_at(value, "coding.display"))


def _words(parameter: Parameter, modifier: str, values: list[str]) -> Callable[[Any], bool]:
    def matches(text: str, wanted: str) -> bool:
        if modifier == "exact":
            return text == wanted
        return (
            folded(wanted) in folded(text)
            if modifier in ("contains", "text")
            else folded(text).startswith(folded(wanted))
        )

    return lambda resource: any(
        matches(text, _plain(each)) for text in texts_of(resource, parameter) for each in values
    )


def _missing(kind: str, parameter: Parameter, value: str) -> Criterion:
    if value not in ("true", "false"):
        raise ValueError(":missing is true or false")
    wanted, path = value == "true", parameter.paths[0]
    if parameter.type == "date":
        return Criterion(lambda index: (index.rows["dates"][:, column(kind, parameter), 0] == NO_DATE) == wanted)
    if parameter.type == "string":
        return Criterion(resource=lambda resource: any(texts_of(resource, parameter)) != wanted)
    if path == "id" or parameter.of == "Patient":
        return Criterion(lambda index: np.full(len(index.rows), not wanted))
    return Criterion(lambda index: _any_of(path, [PRESENT])(index) != wanted)


def of_patients(ids: list[str]) -> Criterion:
    """The patient is every record's first resource."""
    return Criterion(lambda index: np.full(len(index.rows), index.rows["id"][0].decode() in ids), ids=ids)


def _criterion(kind: str, parameter: Parameter, modifier: str, value: str, base: str) -> Criterion:
    values, path = _split(value, ","), parameter.paths[0]
    if not all(values) or len(values) > MOST_VALUES:
        raise ValueError(f"it needs 1 to {MOST_VALUES} values, none of them empty")
    if "\\" in _ESCAPE.sub("", value):
        raise ValueError("a backslash goes only before a comma, |, $ or another backslash")
    if modifier == "missing":
        return _missing(kind, parameter, value)
    allowed = (parameter.of,) if parameter.type == "reference" else () if path == "id" else _MODIFIERS[parameter.type]
    if modifier and modifier not in allowed:
        raise ValueError(f"its modifiers are :{', :'.join([*allowed, 'missing'])}")
    if parameter.type == "date":
        return Criterion(_dates(kind, parameter, values))
    if parameter.type == "string" or modifier == "text":
        return Criterion(resource=_words(parameter, modifier, values))
    if path == "id" or parameter.type == "reference":
        ids = [_id(each, parameter.of, base) for each in values]
        return of_patients(ids) if parameter.of == "Patient" else Criterion(_any_of(path, ids), ids=ids)
    test = _any_of(path, [_token(each) for each in values])
    return Criterion((lambda index: ~test(index)) if modifier == "not" else test)


def criterion(kind: str, key: str, value: str, base: str) -> Criterion:
    name, colon, modifier = key.partition(":")
    if name not in PARAMETERS[kind] or (colon and not modifier):
        raise Refused(
            f"{kind} cannot be searched by {quoted(key)}. Use {', '.join(PARAMETERS[kind])}; "
            "or _sort, _count, _offset, _include, _summary or _total."
        )
    try:
        return _criterion(kind, PARAMETERS[kind][name], modifier, value, base)
    except (ValueError, OverflowError) as error:
        raise Refused(f"{quoted(key)} cannot be {quoted(value)}: {error}.") from None
