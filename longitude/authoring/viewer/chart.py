"""The chart as it is stored: its documents, and where each states a fact."""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import orjson

from longitude.chart_text import papers
from longitude.cohort import layout
from longitude.cohort.case import Record


@dataclass(frozen=True)
class Patient:
    name: str
    sex: str
    born: str


@dataclass(frozen=True)
class Sheet:
    """One document. `text` begins with its header line."""

    id: str
    day: str
    title: str
    author: str
    text: str


def patient(bundle: dict[str, Any]) -> Patient:
    person = next(entry["resource"] for entry in bundle["entry"] if entry["resource"]["resourceType"] == "Patient")
    name = person["name"][0]
    return Patient(
        " ".join([*name["given"], name.get("family", "")]), person["gender"][0].upper(), person.get("birthDate", "")
    )


def documents(record: Record) -> list[Sheet]:
    chart, sheets = record.text, []
    # The index gives the bounds, as a note's own text may hold a line that looks like a header.
    for entry in orjson.loads(record._file(layout.DOCUMENTS)):
        text = chart[entry["start"] : entry["end"]]
        header = papers(text.partition("\n")[0])
        title, author = (header[0].kind, header[0].author) if header else (entry["kind"], "")
        sheets.append(Sheet(entry["id"], entry["date"], title, author, text))
    return sheets


def mentions(record: Record, sheets: Sequence[Sheet]) -> dict[str, list[tuple[str, int, int]]]:
    """For each document, (fact, start, end) in UTF-16 units, which are what JavaScript counts."""
    stored, spans = orjson.loads(record._file(layout.MENTIONS)), {}
    for sheet in sheets:
        wide = [] if sheet.text.isascii() else [n for n, character in enumerate(sheet.text) if character > "\uffff"]
        spans[sheet.id] = [
            (fact, start + bisect_left(wide, start), end + bisect_left(wide, end))
            for fact, start, end in stored.get(sheet.id, ())
        ]
    return spans
