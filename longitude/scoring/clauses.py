"""What an answer affirms, once its denials are set aside, and the alternatives that it offers."""

from __future__ import annotations

import re
import unicodedata
from typing import Any

MAX_LENGTH = 2_000

_CLAUSE = re.compile(
    r"(,(?!\d{3}\b)|[;()\[\]\n]|\.(?=\s+\D|$)|\s[-\u2013\u2014]+\s|\u2014|\bbut\b|\bbecause\b|\bsince\b)", re.I
)
_DENIES_REST = re.compile(
    r"\b(not|no|non|never|neither|nor|without|avoid\w*|except|excluding|unlike|mimick\w+|rather than"
    r"|instead of|as opposed to|unrelated to|rules? out|ruling out|other than|anything but|\w+n't|cannot|stop|off)\b",
    re.I,
)
_REJECTED = (
    r"ruled out|excluded|unlikely|contraindicated|stopped|discontinued|incorrect|wrong|should be avoided"
    r"|inappropriate|less likely"
    r"|not (?:recommended|acceptable|appropriate|suitable|taken|safe|supported|needed|indicated|required|necessary)"
)
# These deny the phrase that they stand in: "FHH is unlikely", "with a normal B12".
_DENIES_PHRASE = re.compile(
    rf"\b({_REJECTED}|normal|(?<!-)negative|(?:is|are|was|were|should|must|does|has)(?: not|n't))\b", re.I
)
# As a whole clause, this denies the one before: "Cipro (contraindicated)", "FHH, which is unlikely".
_DENIES_PREVIOUS = re.compile(rf"\s*(?:(?:which|that|it) )?(?:(?:is|was) )?(?:{_REJECTED})\s*", re.I)
_PHRASE = re.compile(r"(?=\b(?:with|despite|after|given|for|that|which|who|while)\b)", re.I)
_CLEARED = re.compile(r"\b(?:(?:is|are) )?not (?:contraindicated|ruled out|excluded)\b", re.I)
_OFFERS = re.compile(r"\b(?:and/or|or|vs|versus|possibly|maybe|perhaps|alternatively|otherwise)\b", re.I)

# An "or" whose other side was a denial: "4, or cannot be determined".
_LEFT_OPEN = re.compile(r"\bor\s*(?:[,;).]|$)", re.I)
# What follows an answer is its reason if it is prose, and offers no other answer nor leads on to one.
_PROSE = re.compile(
    r"\b(?:is|are|the|of|for|to|with|since|as|because|given|below|above|against|not|no|by|from)\b", re.I
)
_REOPENS = re.compile(
    r"\b(?:if|unless|either|alternative\w*|also|too|could|may|might|possibl[ey]|consider\w*|equally|option|range"
    r"|then|switch\w*|plus|but|however|so|thus|hence|therefore|total\w*|now|actually"
    r"|more likely|most likely|best|prefer\w*)\b|=",
    re.I,
)
_SETS_THE_SCENE = re.compile(
    r"^\W*(?:although|though|while|despite|after|given|with|on|from)\b|\b(?:was|previous|initial|former)(?:ly)?\b", re.I
)
_FRACTIONS = {"\u00bc": ".25", "\u00bd": ".5", "\u00be": ".75"}


class Unreadable(Exception):
    """The message says, in a few words, why an answer cannot be accepted."""


class Negated(Unreadable):
    def __init__(self) -> None:
        super().__init__("is negated")


class Hedge(Unreadable):
    def __init__(self) -> None:
        super().__init__("is a hedge")


def flatten(value: Any) -> str:
    if isinstance(value, dict):
        return " ".join(map(flatten, value.values()))
    if isinstance(value, list):
        return ", ".join(map(flatten, value))
    return "" if value is None else f"{value:f}".rstrip("0").rstrip(".") if isinstance(value, float) else str(value)


def affirmed(value: Any) -> str:
    """
    >>> affirmed("**MEN1**, not FHH (lithium is ruled out)")
    'MEN1, ()'
    """
    text = re.sub(rf"(?<=\d) ?([{''.join(_FRACTIONS)}])", lambda found: _FRACTIONS[found[1]], flatten(value))
    text = (
        re.sub(r"[*`]|(?<!\w)_+|_+(?!\w)", "", unicodedata.normalize("NFKC", text))
        .replace("\u2019", "'")
        .replace("_", " ")
    )
    if len(text) > MAX_LENGTH:
        raise Unreadable(f"is longer than {MAX_LENGTH:,} characters")
    if not re.search(r"\w", text):
        raise Unreadable("is blank")
    kept: list[str] = []
    for clause in _CLAUSE.split(_CLEARED.sub("", re.sub(r"(?i)anything but", "not", text))):
        if _DENIES_PREVIOUS.fullmatch(clause):
            kept[-2:] = []
        phrases = (phrase for phrase in _PHRASE.split(clause) if not _DENIES_PHRASE.search(phrase))
        kept.append(_DENIES_REST.split("".join(phrases))[0])
    if not re.search(r"\w", said := "".join(kept)):
        raise Negated
    return said


def lead(value: Any) -> str | None:
    """The first clause of an answer, if the rest only explains it.

    >>> lead("17.5 pack-years, short of the 20 required"), lead("4, but it is 5 with the stroke"), lead("4, 5")
    ('17.5 pack-years', None, None)
    """
    if not isinstance(value, str) or len(value) > MAX_LENGTH:
        return None
    first = _CLAUSE.split(value, maxsplit=1)[0]
    rest = value[len(first) :]
    explains = len(rest.split()) > 4 and _PROSE.search(rest) and not (_REOPENS.search(rest) or _OFFERS.search(rest))
    return first if explains and len(first.split()) <= 8 and not _SETS_THE_SCENE.search(first) else None


def alternatives(text: str) -> list[str]:
    """The parts on each side of an "or". An answer is no hedge only if they all mean the same."""
    text = re.sub(r"\b([A-Za-z]+)(\d) ?(?:/|or) ?(\d)\b", r"\1\2 or \1\3", text)
    if _LEFT_OPEN.search(text):
        raise Hedge
    parts = [part for part in _OFFERS.split(text) if re.search(r"\w", part)]
    return parts or [text]
