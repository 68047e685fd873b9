"""Finds sentences in a chart. Half of a chart is copied forward, so each is found once, however often it stands."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence

from longitude.keywords import Keywords

_SENTENCE = re.compile(r"(?<=[.!?;])\s+|\n+")


def sentences(text: str) -> list[str]:
    return [each for part in _SENTENCE.split(text) if (each := part.strip(" -*;\n"))]


class Lines:
    def __init__(self, notes: Sequence[Sequence[str]]) -> None:
        """Each note is the texts of its sections."""
        self._places: dict[str, list[int]] = defaultdict(list)
        for number, sections in enumerate(notes):
            for sentence in dict.fromkeys(each for text in sections for each in sentences(text)):
                self._places[sentence].append(number)
        self._sentences = list(self._places)
        self._keywords = Keywords(self._sentences)

    def search(self, query: str) -> Iterator[tuple[str, list[int]]]:
        """The best first, each with the numbers of the notes that have it."""
        for n in self._keywords.ranked([(query, 1)]):
            yield self._sentences[n], self._places[self._sentences[n]]
