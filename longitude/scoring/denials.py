"""Reads a yes, a no or a "none", and tells them from a reply that only says that it cannot answer."""

from __future__ import annotations

import re
from typing import Any

from longitude.scoring.clauses import Hedge, Unreadable, flatten

_NOTHING = re.compile(r"\W*(none|neither|nothing|no (?:\w+ )?(?:drug|option|agent)s?)\b", re.I)
_NEEDLESS = r"not (?:needed|necessary|indicated|supported|required|established|met|recommended)"
_NO = re.compile(
    rf"\W*(no|null|n/a|never|contraindicated|do(?:es)?(?: not|n't)|(?:it )?should not|{_NEEDLESS}"
    r"|not (?:applicable|to be used)|(?:the )?criteria (?:are )?not met|s?he does(?: not|n't) (?:meet|need|qualify))\b",
    re.I,
)
# "No record of a clot" is about the patient. "No record was given" is not.
_CANNOT_SAY = re.compile(
    r"^\W*(?:no|none of the|do(?: not|n't)) (?:\w+ )?(?:idea|clue|know|data|information|answer|response|opinion|comment"
    r"|access|(?:chart|record|document|excerpt)s?(?! (?:of|evidence|show|mention|support|suggest)))\b"
    r"|\b(?:can ?not|can't|could not|unable to) (?:be )?(?:determine|answer|tell|access)"
    r"|\bI(?: can ?not| can't|(?: am|'m) (?:unable|not able))\b",
    re.I,
)
_GOES_ON = re.compile(r"\b(?:but|instead|rather)\b|[,;.] (?:so )?(?:use|give|start|choose|prescribe) (?!no)", re.I)


def _text(value: Any) -> str:
    return flatten(value).strip().replace("\u2019", "'")


def _meant(text: str) -> bool:
    if _CANNOT_SAY.search(text):
        raise Unreadable("says that it cannot answer")
    return True


def says_none(value: Any) -> bool:
    text = _text(value)
    if re.match(r"(?i)\W*none\W*(or|unless|except|other than|but|maybe|possibly)\b", text):
        raise Hedge
    return bool(_NOTHING.match(text)) and _meant(text)


def says_no(value: Any) -> bool:
    """Whether an answer that may be "none" is. A denial that goes on to offer something is not."""
    text = _text(value)
    if value is None or value == [] or says_none(value):
        return True
    if not _NO.match(text):
        return False
    offered = re.sub(r"(?i)([,;:(] ?(?:no|without) [^,;()]*?)\bor\b", r"\1", text)  # not in "; no clot or loss"
    if re.search(r"(?i)\b(or|unless|except|other than|besides|apart from|maybe|possibly)\b", offered):
        raise Hedge
    return not _GOES_ON.search(text) and _meant(text)


def read_yes_no(value: Any) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    text = _text(value).lower()
    said = set(re.findall(r"\b(yes|no)\b", text))
    if len(said) > 1 or re.search(r"\b(maybe|possibly|perhaps)\b", text):
        raise Hedge
    if said and _meant(text):
        return str(said.pop())
    if re.search(rf"\b(false|ineligible|unmet|unnecessary|{_NEEDLESS}|(?:not|\w+n't) (?:qualif|eligible|meet))", text):
        return "no"
    affirms = re.search(r"\b(true|eligible|qualifies|meets|met|indicated|required|needed)\b", text)
    if affirms and not re.search(r"\b(not|never|\w+n't|if|whether|may|might)\b", text[: affirms.start()]):
        return "yes"
    raise Unreadable("is not recognized")
