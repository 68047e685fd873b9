"""Reads the diagnoses in a reply, whether it gives them as JSON, as a list or as prose."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import Any, NamedTuple

from longitude.ontology import ontology
from longitude.scoring.reply import final_object, spoken
from longitude.tasks.lexicon import undenied

MOST = 400  # are read, which is more conditions than the ontology has
_LONGEST = 1000  # characters of one
# Without its point, a code of three characters is taken only where a code is due: "B12" is also a vitamin.
_CODE = re.compile(r"(?<![\w.])([A-Za-z]\d[\dAB])(?:\.?([\dXx][\dA-Za-z]{0,3}))?(?![\w])")
# "History of" is also said of what goes on, so it is no status. Nor is "prior" in the middle of a remark.
_RESOLVED = re.compile(
    r"(?<!not )(?<!never )\b(?:resolved|inactive|healed)\b|^\W*(?:past(?! medical)|prior|previous|remote|s/p)\b",
    re.IGNORECASE,
)
_ACTIVE = re.compile(r"(?<!not )(?<!longer )\b(?:active|ongoing|current)\b", re.IGNORECASE)
_TITLE = re.compile(r"\W*([A-Za-z][A-Za-z /]{2,60}?)[*_]*:[*_]*(.*)|(?:#+ |\*\*(?=[^*]*\*\*$))(.*)()")
_NOT_THEIRS = re.compile(r"^\W*(?:excluded|ruled out|family|not included|omitted|entered in error)", re.IGNORECASE)

NO_DIAGNOSIS = re.compile("[RV-Z]")  # symptoms, external causes and status codes
_OWN_HISTORY = re.compile(r"Z8[5-7](?!\.891)")  # but for a former smoker's, which says that the habit is gone
_FAMILY = re.compile(r"\W*(?:family h|FHx?\b)", re.IGNORECASE)


class Diagnosis(NamedTuple):
    code: str
    name: str
    concepts: frozenset[str]
    resolved: bool


def _normal(found: re.Match[str]) -> str:
    return f"{found[1]}.{found[2] or ''}".upper().rstrip(".")


def _conditions(text: str) -> list[tuple[str, frozenset[str]]]:
    named = ((text[each.start : each.end], each.concepts) for each in undenied(text))
    return [
        (name, kept) for name, all_ in named if (kept := frozenset(c for c in all_ if ontology().is_a(c, "condition")))
    ]


def _one(code: str, name: str, *statuses: str) -> Diagnosis:
    """Its name means the first condition in it: "anemia due to CKD" is no claim to both, and "screening for CKD" to
    neither."""
    concepts = next((each for _, each in _conditions(name)), frozenset[str]())
    if _FAMILY.match(name) or (NO_DIAGNOSIS.match(code) and not _OWN_HISTORY.match(code)):
        concepts = frozenset()
    # The first to say either decides: the entry's own words come before its heading's.
    said = (not _ACTIVE.search(each) for each in statuses if _ACTIVE.search(each) or _RESOLVED.search(each))
    return Diagnosis(code, name, concepts, next(said, False))


def _in_text(text: str, status: str) -> Iterator[Diagnosis]:
    for line in text.splitlines():
        if (title := _TITLE.fullmatch(line.strip())) and not _conditions(heading := title[1] or title[3]):
            status, line = heading, title[2] or ""
        elif not line.strip() and _NOT_THEIRS.match(status):
            status = ""
        for part in () if _NOT_THEIRS.match(status) else re.split(r";|\.\s", line[: _LONGEST * 10]):
            several = len(_CODE.findall(part)) > 1
            for piece in re.split(r",(?![^()]*\))", part) if several else [part]:
                yield from _in_piece(piece, status)
        status = "" if title and line.strip() and _NOT_THEIRS.match(status) else status  # it was of that line alone


def _in_piece(piece: str, status: str) -> Iterator[Diagnosis]:
    codes = [each for each in _CODE.finditer(piece) if each[0].upper() != "B12" and each[0][0].isupper()]
    if not codes and not _FAMILY.match(piece):
        yield from (_one("", name, piece, status) for name, _ in _conditions(piece))
    for each in codes:
        name = " ".join(piece.replace(each[0], " ").split()).strip("-*|:(), ") if len(codes) == 1 else ""
        yield _one(_normal(each), name, piece, status)


def _in_value(value: Any, status: str = "") -> Iterator[Diagnosis]:
    if isinstance(value, list):
        for each in value[:MOST]:
            yield from _in_value(each, status)
    elif isinstance(value, dict):
        fields = {str(name).lower(): each for name, each in value.items()}

        def field(*names: str) -> str:
            given = (each for name in names for key, each in fields.items() if name in key and isinstance(each, str))
            return next(given, "")[:_LONGEST].strip()

        code, name = field("code", "icd"), field("name", "description", "diagnosis", "problem", "condition")
        if code or name:
            found = _CODE.search(code)
            if not _NOT_THEIRS.match(field("status") or status):
                yield _one(_normal(found) if found else "", name, field("status"), status, name)
        else:  # it maps a status to its problems, or a code to its name
            for key, each in list(value.items())[:MOST]:
                yield from _in_value(f"{key} {each}" if isinstance(each, str) else each, str(key))
    elif isinstance(value, str):
        found = _CODE.fullmatch(value.strip())
        yield from [_one(_normal(found), "", status)] if found else _in_text(value, status)


def diagnoses(reply: str) -> list[Diagnosis]:
    """Each once.

    >>> [each[:2] for each in diagnoses("1. Gout (M10.9)\\n2. e119\\n3. asthma and HTN")]
    [('M10.9', 'Gout'), ('', 'asthma'), ('', 'HTN')]
    """
    final = final_object(reply)
    read: dict[tuple[object, ...], Diagnosis] = {}
    for each in _in_value(final.answer if final else spoken(reply)):
        read.setdefault((each.code, each.concepts or each.name.lower()), each)
        if len(read) == MOST:
            break
    return list(read.values())
