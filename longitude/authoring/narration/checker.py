"""Judges a model's rewrite of one document. It sees only the words, so it treats evidence as it does the rest."""

from __future__ import annotations

import re
import string
from collections.abc import Iterator
from typing import NamedTuple

from longitude.authoring.narration.alignment import aligned
from longitude.authoring.narration.comparison import differences
from longitude.authoring.narration.pair import Pair
from longitude.authoring.narration.passages import Passage, Prose
from longitude.authoring.narration.prompt import passages_in
from longitude.authoring.narration.terms import terms
from longitude.render.voice import HEADINGS

_CHARACTERS = frozenset(string.ascii_letters + string.digits + " .,;:?!'\"()/%$#&+-")
_TITLES = "|".join(re.escape(title) for titles in HEADINGS.values() for title in titles)
_MARKUP = re.compile(rf"^(?:[-#]\D|\d+[.)] |(?:{_TITLES}|[\w/]+(?: [\w/]+)?):)|##", re.IGNORECASE)


class Verdict(NamedTuple):
    """With no `faults`, `statements` has the new words of each, in order."""

    faults: list[str]
    statements: list[str]


def _form(passage: Passage, text: str) -> Iterator[str]:
    """What could pose as a header, a section or a list, or hide from the comparison."""
    old = " ".join(passage.statements)
    if strange := set(text) - _CHARACTERS - set(old):
        yield f"it has the character {min(strange)!a}"
    if _MARKUP.search(text) and not _MARKUP.search(old):
        yield "it has a heading or a list mark"
    if len(text) > 3 * len(old) + 80:
        yield "it is far longer than its statements"


def judge(prose: Prose, reply: str) -> Verdict:
    if (texts := passages_in(reply, len(prose.passages))) is None:
        return Verdict([f'Send one JSON object, with a string under each of "1" to "{len(prose.passages)}".'], [])
    verdict = Verdict([], [])
    said = [[terms(statement) for statement in passage.statements] for passage in prose.passages]
    labels = [terms(passage.label) for passage in prose.passages]
    topics = {term.key for passage in (*said, labels, [terms(prose.kind)]) for each in passage for term in each}
    for n, (passage, text, old) in enumerate(zip(prose.passages, texts, said, strict=True), start=1):
        if faults := list(_form(passage, text)):
            verdict.faults.extend(f"Passage {n}: {fault}." for fault in faults)
            continue
        if not (spans := aligned(old, text, new := terms(text))):
            verdict.faults.append(f"Passage {n}: give each of its {len(old)} statements a clause of its own.")
            continue
        for k, (start, end) in enumerate(spans):
            pair = Pair(
                old=old[k],
                new=[term for term in new if start <= term.start < end],
                old_text=passage.statements[k],
                new_text=text[start:end],
                old_before=old[k - 1] if k else [],
                new_before=[term for term in new if term.start < start],
                topics=topics,
                section=passage.section,
                patient="writer" if passage.voice == "patient" else prose.sex,
            )
            verdict.faults.extend(f'Passage {n}, "{pair.old_text}": {fault}.' for fault in differences(pair))
            verdict.statements.append(pair.new_text)
    return verdict
