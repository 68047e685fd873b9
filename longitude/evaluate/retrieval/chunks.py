"""Cuts a chart into chunks, and puts chosen ones back under their documents' headers."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from itertools import groupby
from typing import NamedTuple

from longitude.chart_text import papers

WORDS = 100
GAP = "[...]"
_SENTENCE = re.compile(r"[^\n]{0,600}?(?:[.!?;] +|\n+|\Z)|[^\n]{1,600}")


class Chunk(NamedTuple):
    """Whole sentences of one document, from `start` in the chart. `header` has its id, date, kind and author.

    Half of a chart is copied forward, and would crowd out the rest. So a chunk is found only by what is `new` in it:
    the sentences that no earlier one had.
    """

    start: int
    document: str
    header: str
    text: str
    new: str
    first: bool
    last: bool

    @property
    def end(self) -> int:
        return self.start + len(self.text)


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
                yield Chunk(offset + start, paper.id, text[:body], text[start:end], " ".join(new), start == body, last)
                start, words, new = end, 0, []
        offset += len(text)


def excerpts(chosen: Iterable[Chunk]) -> str:
    """In the chart's order, with a mark wherever part of a document is left out."""
    documents = []
    for header, group in groupby(sorted(set(chosen)), lambda chunk: chunk.header):
        text, before = header, None
        for chunk in group:
            joined = chunk.first or (before and before.end == chunk.start)
            text = text + chunk.text if joined else f"{text.rstrip()}\n{GAP} {chunk.text}"
            before = chunk
        documents.append(text.rstrip() + ("" if chunk.last else f" {GAP}") + "\n\n")
    return "".join(documents)
