"""Cuts a chart into chunks, and puts chosen ones back under their documents' headers."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import groupby

from longitude.chart_text import papers

WORDS = 100
GAP = "[...]"
_SENTENCE = re.compile(r"[^\n]{0,600}?(?:[.!?;] +|\n+|\Z)|[^\n]{1,600}")


@dataclass(frozen=True, slots=True)
class Chunk:
    """Whole sentences of one document.

    Half of a chart is copied forward, and would crowd out the rest. So a chunk is found only by what is `_new` in it:
    the sentences that no earlier one had.
    """

    document: str
    text: str
    _start: int  # in the chart
    _header: str
    _new: str
    _first: bool
    _last: bool

    def __repr__(self) -> str:
        return f"Chunk(document={self.document!r}, text={self.text!r})"


def chunks(chart: str) -> Iterator[Chunk]:
    seen: set[str] = set()
    offset = 0
    for paper in papers(chart):
        text, offset = paper.text, chart.index(paper.text, offset)
        start = body = text.index("\n") + 1
        words, new = 0, []
        for sentence in filter(lambda found: found[0], _SENTENCE.finditer(text, body)):
            said, end = sentence[0].strip(), sentence.end()
            words += said.count(" ") + 1
            if said not in seen:
                seen.add(said)
                new.append(said)
            if (last := end == len(text)) or words >= WORDS:
                yield Chunk(paper.id, text[start:end], offset + start, text[:body], " ".join(new), start == body, last)
                start, words, new = end, 0, []
        offset += len(text)


def excerpts(chosen: Iterable[Chunk]) -> str:
    """In the chart's order, with a mark wherever part of a document is left out."""
    documents = []
    for header, group in groupby(sorted(set(chosen), key=lambda chunk: chunk._start), lambda chunk: chunk._header):
        text, end = header, None
        for chunk in group:
            joined = chunk._first or chunk._start == end
            text = text + chunk.text if joined else f"{text.rstrip()}\n{GAP} {chunk.text}"
            end = chunk._start + len(chunk.text)
        documents.append(text.rstrip() + ("" if chunk._last else f" {GAP}") + "\n\n")
    return "".join(documents)
