"""Finds sentences in a chart. Half of a chart is copied forward, so each is found once, however often it stands."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence

from longitude.keywords import Keywords
from longitude.render.voice import HEADINGS

_SENTENCE = re.compile(r"(?<!\b[DM][rs]\.)(?<!\bMrs\.)(?<=[.!?])\s+|\n+")
_HEADINGS = frozenset(title.lower() for titles in HEADINGS.values() for title in titles)


def sentences(text: str) -> list[str]:
    """With no bare headings. A semicolon parts only the items of a list, since a clause may take back the one before.

    >>> sentences("PMH:\\n- Gout; Asthma; Acne\\nDr. Li saw a mass; it was a cyst. Na   141")
    ['Gout', 'Asthma', 'Acne', 'Dr. Li saw a mass; it was a cyst.', 'Na 141']
    """
    wholes = (" ".join(each.split()) for each in _SENTENCE.split(text))
    parts = (part for each in wholes for part in ([each] if each.endswith(".") else each.split("; ")))
    bare = (part.removeprefix("- ").removeprefix("* ") for part in parts)
    return [each for each in bare if each and each.rstrip(":").lower() not in _HEADINGS]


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
