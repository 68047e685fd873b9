"""Reads the quantity, month or year that an answer gives."""

from __future__ import annotations

import math
import re
from collections.abc import Callable, Iterator
from typing import Any, TypeVar

from longitude.dates import MONTHS
from longitude.scoring.clauses import Hedge, Unreadable, affirmed, alternatives
from longitude.scoring.units import UNITS, Unit, names_of

T = TypeVar("T")

_MEASURES, _TIMES = names_of({"mass", "volume", "length", "amount", "activity"}), names_of({"duration"})
_DOSES = {"twice": 2, "bid": 2, "three times": 3, "tid": 3, "four times": 4, "qid": 4}
_DIGITS = r"\d{1,3}(?:,\d{3})+(?:\.\d+)?|\d*\.\d+|\d+"
_QUANTITY = re.compile(
    rf"(?<![\w^.])(?P<sign>(?<!\S)-)?(?P<number>{_DIGITS})(?:\s*(?:/|in|out of)\s*(?P<over>\d+)(?![\d.]))?\s*"
    # A duration is not taken up, as it may yet be working. "Daily" is a rate, and mm Hg no length.
    rf"(?:(?P<percent>%|per ?cent)|(?P<measure>{_MEASURES})s?\b(?! ?hg)|(?=-?(?P<duration>{_TIMES})(?<!ly)s?\b))?"
    rf"(?:\s*(?:/|per)\s*(?P<volume>{names_of({'volume'})})\b)?"
    r"(?P<area>\s*(?:/|per)\s*(?:m ?\^?2|sq(?:uare|\.)? ?m\w*|meter squared))?(?P<weight>\s*(?:/|per)\s*kg)?"
    rf"(?:\s*(?:po|orally|by mouth)\b)?(?:\s*(?P<times>{'|'.join(_DOSES)})\b)?"
    r"(?:\s*(?:/|per|an?|each)\s*(?P<each>cycle|dose)\b)?"
    r"(?:(?! min\b)\s*(?:(?:/|per|every|q|in|over)\s*(?P<every>[1-9]\d?|other)[\s-]*|/|per|a|each|every|once)?"
    rf"\s*(?P<time>{_TIMES})(?(every)s?)\b)?",
    re.I,
)
_SMALL = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve")
_SPELT = re.compile(rf"^\W*({'|'.join(_SMALL)})\b(?=\D*$)(?!.*\b(?:{'|'.join(_SMALL)}|hundred|half)\b)", re.I)
_OUT_OF = re.compile(r"(?<=\d)\s*(?:/|(?:out )?of(?: the| a possible)?)\s*\d{1,2}\b(?![.\d]*\s*(?:mg|mcg|g)\b)")
_BOUND = re.compile(
    r"([<>\u2264\u2265\u00b1]=?|\b(at least|at most|more than|less than|over|under|up to|between))\s*$", re.I
)
# The year of a guideline is no answer: "the 2022 CDC factors", "by the 2019 criteria".
_EDITION = re.compile(
    r"\b(?:199\d|20[0-3]\d)(?= (?:[A-Z][\w/-]* ){0,2}(?:guideline|criteria|score|model|conversion|factors|label))"
)
_OPEN_ENDED = re.compile(r"\+(?!\s*\d)|\s*at (?:least|(?:a )?minimum)\b", re.I)
_OTHER_ANSWER = re.compile(r"\(\s*(?:range\b|\d[\d.,-]*(?: \w+)? (?:if|unless)\b)", re.I)
# A number before one of these is working, not the answer: "5.5 tablets", "half of a 10 mg tablet", "over 7 cycles".
_WORKING = re.compile(r"[\s-]*(tab|pill|capsule|cycle|round|course|day|year|generation)", re.I)
_MONTH_NAME = rf"(?:{'|'.join(f'{name[:3]}(?:{name[3:]})?' for name in MONTHS)}|sept)\b\.?"
_DAY = r"\d{1,2}(?:st|nd|rd|th)?"
_MONTH_FORMS = [
    re.compile(form, re.I)
    for form in (
        r"\b(?P<year>\d{4})(?P<mark>[-/. ])(?P<month>\d{1,2})(?:(?P=mark)\d{1,2}(?:T[\d:.+Z-]*)?)?(?!\d)",
        r"\b(?P<month>\d{1,2})[-/. ](?:\d{1,2}[-/.])?(?P<year>\d{4})\b",
        rf"\b(?:{_DAY}[ -](?:of )?)?(?P<month>{_MONTH_NAME})[ ,/-]*(?:{_DAY}[ ,]+|of )?(?P<year>\d{{4}}|'\d\d)\b",
        rf"\b(?P<year>\d{{4}})[ ,/-]+(?P<month>{_MONTH_NAME})",
    )
]


def _one(value: Any, find: Callable[[str], Iterator[T]], same: Callable[[T, T], bool]) -> T:
    """The one value that an answer gives. Working in brackets, or before an equals sign, is passed over."""
    readings: list[T] = []
    parts = alternatives(_EDITION.sub("", affirmed(value)))
    for part in parts:
        if _OTHER_ANSWER.search(part):
            raise Hedge
        outside = re.sub(r"\([^()]*\)?", " ", part).rpartition("=")[2]
        found = list(find(outside)) or list(find(part))
        if not found and len(parts) > 1:
            raise Hedge
        readings += found
    if not readings:
        raise Unreadable("is not recognized")
    if not all(same(readings[0], other) for other in readings):
        raise Hedge
    return readings[0]


def read_number(value: Any, unit: str) -> float:
    """
    >>> read_number("0.484 mg a week", "mcg per week"), read_number("1 in 8", "percent")
    (484.0, 12.5)
    """
    wanted = _QUANTITY.match(f"1 {unit}")
    assert wanted
    if isinstance(value, str):
        value = _SPELT.sub(lambda found: str(_SMALL.index(found[1].lower())), value)
        if not wanted["percent"]:  # "3 of 9" and "3/9" are then a score, and its scale
            value = _OUT_OF.sub("", value)

    def is_working(text: str, found: re.Match[str]) -> bool:
        word = _WORKING.match(text, found.end()) or _WORKING.match(text, found.end("number"))
        return bool(word and not unit.startswith(word[1].lower()))

    def find(text: str) -> Iterator[float]:
        quantities = [found for found in _QUANTITY.finditer(text) if wanted["each"] or not found["each"]]
        answers = [found for found in quantities if not is_working(text, found)]
        alike = [found for found in quantities if _kind(found) and _kind(found) in ("mass", _kind(wanted))]
        for found in answers or alike:
            if _BOUND.search(text, 0, found.start()) or _OPEN_ENDED.match(text, found.end()):
                raise Hedge
            yield _converted(found, wanted)

    return _one(value, find, lambda one, other: math.isclose(one, other, rel_tol=0.01))


def _unit(found: re.Match[str], *groups: str) -> Unit | None:
    name = next(filter(None, map(found.group, groups)), "")
    return UNITS.get(name.casefold())


def _kind(found: re.Match[str]) -> str | None:
    unit = _unit(found, "measure", "duration")
    return unit.kind if unit else None


def _converted(found: re.Match[str], wanted: re.Match[str]) -> float:
    number = float(found["number"].replace(",", "")) * (-1 if found["sign"] else 1)
    number *= _DOSES.get((found["times"] or "").lower(), 1)
    if found["over"]:
        number /= float(found["over"]) or math.nan
    if not math.isfinite(number):
        raise Unreadable("is not recognized")
    kind = _kind(found)
    # After a count, a word such as "units" or "feet" may be what is counted.
    mismatched = kind and kind != _kind(wanted) and (_kind(wanted) or kind == "mass")
    if mismatched or any(found[part] and not wanted[part] for part in ("percent", "area", "weight")):
        raise Unreadable("is in the wrong unit")
    if wanted["percent"] and not found["percent"] and (found["over"] or 0 < number < 1):
        number *= 100
    for groups, power in (("measure", "duration"), 1), (("volume",), -1), (("time",), 0 if kind == "duration" else -1):
        if (given := _unit(found, *groups)) and (asked := _unit(wanted, *groups)):
            number *= (given.size / asked.size) ** power
    if found["time"] and wanted["time"] and kind != "duration":
        number *= _periods(wanted) / _periods(found)
    return round(number, 6)


def _periods(found: re.Match[str]) -> int:
    """The 12 of "every 12 hours"."""
    every = found["every"] or "1"
    return int(every) if every.isdigit() else 2


def read_year(value: Any) -> int:
    """
    >>> read_year("by March 2025"), read_year(2031)
    (2025, 2031)
    """

    def find(text: str) -> Iterator[int]:
        for found in re.finditer(r"(?<!\d)(?:19|20)\d\d(?!\d)", text):
            span = re.match(r"s\b|[-/\u2013](?:1[3-9]|[2-9]\d)\b", text[found.end() :])  # "2020s", "2020-21"
            if span or re.search(r"(?i)\b(before|after)\s*$", text[: found.start()]):
                raise Hedge
            yield int(found[0])

    return _one(value, find, int.__eq__)


def read_month(value: Any) -> str:
    """
    >>> read_month("Sept. 1st, 2024"), read_month("04/2025")
    ('2024-09', '2025-04')
    """
    if isinstance(value, dict) and {"year", "month"} <= (parts := {str(k).lower(): v for k, v in value.items()}).keys():
        value = f"{parts['month']}/{parts['year']}"
    if isinstance(value, str):
        value = re.sub(rf"(?i)\b({_MONTH_NAME[:-3]})\.|[\u2010-\u2013](?=\d)", lambda found: found[1] or "-", value)
    return _one(value, _months, str.__eq__)


def _months(text: str) -> Iterator[str]:
    seen = False
    for form in _MONTH_FORMS:
        for found in form.finditer(text):
            name, year = found["month"], found["year"].replace("'", "20")
            month = int(name) if name.isdigit() else [each[:3].lower() for each in MONTHS].index(name[:3].lower()) + 1
            if 1 <= month <= 12:
                seen = True
                yield f"{year}-{month:02}"
        text = form.sub(" ", text)
    # "April-May 2024", "before May 2024", or "2024-04/05".
    if seen and re.search(rf"(?i)\b{_MONTH_NAME}|\b(before|after)\s*$|^\s*(/|to )\d\d?\b", text):
        raise Hedge
