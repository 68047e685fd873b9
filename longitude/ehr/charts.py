"""A chart as one role may read it."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from functools import cached_property
from typing import Any, NamedTuple

from longitude.access.roles import ROLES, area_of_section
from longitude.chart_text import Paper
from longitude.ehr.lines import Lines
from longitude.tasks.context import without_spans

Cuts = Sequence[tuple[int, int]]


class Section(NamedTuple):
    name: str
    text: str


class Note(NamedTuple):
    """`kind` is as the code names it, and `title` as the chart does. `text` is all that the role may read of it."""

    id: str
    day: date
    kind: str
    title: str
    author: str
    sections: tuple[Section, ...]
    text: str

    @property
    def heading(self) -> str:
        return self.text.partition("\n")[0].removeprefix("### ")

    @property
    def dated(self) -> str:
        """Its id and its date, which a letter may lack."""
        return " | ".join(self.heading.split(" | ")[:2])


def visible(role: str, paper: Paper, layout: Mapping[str, Any] | None, cuts: Cuts = ()) -> Note | None:
    """The one filter of a document's text. It is None if the role may see no section of it.

    `paper` is whole, `layout` is its entry in documents.json, and `cuts` are the spans that a task leaves out.
    """
    kind, first = (layout["kind"], layout["start"]) if layout else ("letter", 0)
    body: list[Any] = [{"name": "text", "start": paper.text.index("\n") + 1, "end": len(paper.text)}]
    sections, hidden, parts = [], list(cuts), layout["sections"] if layout else body
    for each in parts:
        start, end = each["start"] - first, each["end"] - first
        if not ROLES[role] & area_of_section(kind, each["name"]):
            hidden.append((start, end + 1))
            continue
        within = ((max(low, start) - start, min(high, end) - start) for low, high in cuts if low < end and start < high)
        if text := without_spans(paper.text[start:end], within):
            sections.append(Section(each["name"], text))
    if not sections:
        return None
    return Note(
        paper.id, paper.day, kind, paper.kind, paper.author, tuple(sections), without_spans(paper.text, _joined(hidden))
    )


def _joined(spans: Iterable[tuple[int, int]]) -> list[tuple[int, int]]:
    joined: list[tuple[int, int]] = []
    for start, end in sorted(spans):
        if joined and start <= joined[-1][1]:
            start, end = joined[-1][0], max(end, joined.pop()[1])
        joined.append((start, end))
    return joined


class Patient(NamedTuple):
    id: str
    name: str
    sex: str = ""
    born: str = ""
    record_number: str = ""

    def __str__(self) -> str:
        details = self.sex, self.born and f"born {self.born}", self.record_number and f"MRN {self.record_number}"
        return " | ".join(filter(None, (f"patient_id {self.id}", self.name, *details)))


@dataclass(frozen=True, eq=False)
class Chart:
    patient: Patient
    role: str
    notes: Sequence[Note]

    @cached_property
    def lines(self) -> Lines:
        return Lines([[each.text for each in note.sections] for note in self.notes])
