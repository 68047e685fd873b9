"""Reads the age and sex of a vignette's patient, and does not guess."""

from __future__ import annotations

import re
from typing import Literal

YOUNGEST, OLDEST = 19, 94
_DASH = r"[\s\u2010-\u2013-]*"
_AGE = re.compile(
    rf"\b(?:(?P<years>\d{{1,3}}){_DASH}(?:(?:year|yr)s?{_DASH}old\b|(?:yr|y)[./ -]?o\b\.?|yo(?=[mf]\b))"
    rf"|\d{{1,3}}{_DASH}(?:month|week|day|hour)s?{_DASH}old|aged (?P<aged>\d{{1,3}})\b)"
    r"|\A\W*(?P<bare>\d\d)(?= ?[MF]\b)",
    re.IGNORECASE,
)
_NOUNS = {
    "F": "woman|female|lady|girl|primigravida?|gravida|mother|wife|sister|daughter|grandmother",
    "M": "man|male|gentleman|boy|father|husband|brother|son|grandfather",
}
_PRONOUNS = {"F": "she|her", "M": "he|his"}
# A letter or a noun just after the age; failing that a noun just before it; failing that the first pronoun.
_AFTER = "|".join(
    rf"(?P<{sex}> ?{sex}\b|(?: (?!with|whose|who|and|is|has)[\w-]+,?){{0,3}}? (?i:{n})\b)" for sex, n in _NOUNS.items()
)
_BEFORE = "|".join(rf"(?P<{sex}>(?i:\b(?:{nouns})\b)[^.]*\Z)" for sex, nouns in _NOUNS.items())
_ANYWHERE = "|".join(rf"(?P<{sex}>(?i:\b(?:{words})\b))" for sex, words in _PRONOUNS.items())


def age_and_sex(text: str) -> tuple[int, Literal["F", "M"]] | str:
    """Or why the vignette cannot be used.

    >>> age_and_sex("After 30 years of smoking, a woman brings her 72-year-old father.")
    (72, 'M')
    """
    if not (age := _AGE.search(text)):
        return "it does not give the patient's age"
    before = age["aged"] and re.search(_BEFORE, text[: age.start()])
    if not (sex := re.match(_AFTER, text[age.end() :]) or before or re.search(_ANYWHERE, text)):
        return "it does not give the patient's sex"
    years = int(age["years"] or age["aged"] or age["bare"] or 0)
    if not YOUNGEST <= years <= OLDEST:
        return f"its patient is not {YOUNGEST} to {OLDEST} years old"
    return years, "F" if sex["F"] else "M"
