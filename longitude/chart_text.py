"""Splits a chart's text into its documents, as a reader without the graph would."""

from __future__ import annotations

import re
from datetime import date
from typing import NamedTuple

UNDATED = "undated"  # in the header of a letter from a LongHealth file
_HEADER = re.compile(r"^### (\S+) \| (\d{4}-\d\d-\d\d|undated) \| ([^|\n]+) \| ([^|\n]+)$", re.MULTILINE)


class Paper(NamedTuple):
    id: str
    day: date
    kind: str
    text: str
    author: str = ""


def _day(written: str) -> date:
    return date.min if written == UNDATED else date.fromisoformat(written)


def papers(chart: str) -> list[Paper]:
    headers = list(_HEADER.finditer(chart))
    ends = [header.start() for header in headers[1:]] + [len(chart)]
    return [
        Paper(header[1], _day(header[2]), header[3], chart[header.start() : end], header[4])
        for header, end in zip(headers, ends, strict=False)
    ]
