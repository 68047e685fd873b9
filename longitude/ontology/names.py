"""Links names in free text to what they mean."""

from __future__ import annotations

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

_WORD = re.compile(r"[a-z]+|\d+")
_BRITISH = re.compile(r"(?<=[a-z])ae(?=m)|(?<=c)oe(?=l)|\boe")
_GREEK = {0x3B1: " alpha ", 0x3B2: " beta ", 0x3BA: " kappa ", 0x3BB: " lambda "}


def words(text: str) -> tuple[str, ...]:
    """Runs of letters or digits, without case, accents or British vowels, and with Greek letters spelt out.

    >>> words("Coeliac disease, MEN-1")
    ('celiac', 'disease', 'men', '1')
    """
    if not text.isascii():
        text = "".join(char for char in unicodedata.normalize("NFKD", text) if not unicodedata.combining(char))
        text = text.casefold().translate(_GREEK)
    return tuple(_WORD.findall(_BRITISH.sub("e", text.casefold())))


Spaced = str | Sequence[str]


def spaced(given: Spaced) -> tuple[str, ...]:
    """Ids, whether they come as a list or with spaces or commas between them.

    >>> spaced("lungs, heart") == spaced(["lungs", "heart"]) == ("lungs", "heart")
    True
    """
    runs = [given] if isinstance(given, str) else given
    # A lone id is kept as it is, since that of a user's concept carries its definition.
    return tuple(run if each == run else each for run in runs for each in run.replace(",", " ").split())


class Link(NamedTuple):
    start: int
    end: int
    meanings: frozenset[str]


class NameIndex:
    """Finds the longest known name at each place in a run of words."""

    def __init__(self, names: Iterable[tuple[str, str]]) -> None:
        """`names` holds (name, meaning) pairs."""
        meanings: dict[tuple[str, ...], set[str]] = defaultdict(set)
        self._longest: dict[str, int] = {}
        for name, meaning in names:
            if key := words(name):
                meanings[key].add(meaning)
                self._longest[key[0]] = max(len(key), self._longest.get(key[0], 0))
        self._meanings = {key: frozenset(found) for key, found in meanings.items()}

    def every(self, text: Sequence[str]) -> Iterator[frozenset[str]]:
        """The meanings of all the names in a text, those within longer ones too."""
        for start, word in enumerate(text):
            for end in range(start + 1, min(start + self._longest.get(word, 0), len(text)) + 1):
                if found := self._meanings.get(tuple(text[start:end])):
                    yield found

    def link(self, text: Sequence[str]) -> Iterator[Link]:
        resume = 0
        for start, word in enumerate(text):
            if start < resume or word not in self._longest:
                continue
            for end in range(min(start + self._longest[word], len(text)), start, -1):
                if found := self._meanings.get(tuple(text[start:end])):
                    yield Link(start, end, found)
                    resume = end
                    break
