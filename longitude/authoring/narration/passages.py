"""Finds the prose of a document. It reads only the page, so it cannot know what is evidence."""

from __future__ import annotations

from typing import Literal, NamedTuple

from longitude.render import Page

# The other sections are lists, tables, templates or copies.
PROSE = frozenset(
    {"history", "course", "technique", "findings", "impression", "assessment", "plan", "message", "reply", "comment"}
)
Voice = Literal["staff", "patient"]


class Passage(NamedTuple):
    """Statements that run on in one line, after whatever `label` begins it."""

    section: str
    voice: Voice
    label: str
    statements: tuple[str, ...]


class Prose(NamedTuple):
    """All that the model and the checker are told of a document."""

    kind: str
    sex: str
    passages: tuple[Passage, ...]


def prose_of(page: Page, sex: str) -> tuple[Prose, list[tuple[int, int]]]:
    """With the span of each statement, in order."""
    text, passages, spans = page.text, list[Passage](), list[tuple[int, int]]()
    stated = sorted({(start, end) for _, start, end in page.mentions})
    for section, first, last in page.sections:
        for start, end in stated if section in PROSE else ():
            said = text[start:end]
            if not (first <= start < end <= last and said.rstrip("\"'").endswith((".", "?", "!", ":"))):
                continue  # it is elsewhere, or is the name of a problem
            voice: Voice = "patient" if section == "message" and not said.startswith("Staff note:") else "staff"
            if spans and text[spans[-1][1] : start] == " " and passages[-1].voice == voice:
                passages[-1] = passages[-1]._replace(statements=(*passages[-1].statements, said))
            else:
                line = max(text.rfind("\n", 0, start) + 1, spans[-1][1] if spans else 0)
                passages.append(Passage(section, voice, text[line:start].strip(), (said,)))
            spans.append((start, end))
    return Prose(text.partition("\n")[0].split(" | ")[2], sex, tuple(passages)), spans
