"""A document's text, with a record of where each fact and section lies in it."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from longitude.graph import Fact


class Span(NamedTuple):
    """Characters `start` to `end` of a document hold the fact, or section, called `name`."""

    name: str
    start: int
    end: int


_span = partial(tuple.__new__, Span)  # twice as quick as calling the class


@dataclass(frozen=True)
class Page:
    text: str
    mentions: tuple[Span, ...]
    sections: tuple[Span, ...]

    def quote(self, fact: str) -> str:
        """The first words that state a fact."""
        return next(self.text[start:end] for name, start, end in self.mentions if name == fact)


class Pen:
    def __init__(self) -> None:
        self._parts: list[str] = []
        self._mentions: list[Span] = []
        self._sections: list[Span] = []
        self.position = 0

    def write(self, text: str, *facts: Fact) -> None:
        end = self.position + len(text)
        for fact in facts:
            self._mentions.append(_span((fact.id, self.position, end)))
        self._parts.append(text)
        self.position = end

    def run(self, said: Iterable[tuple[Fact, str]], between: str = " ", before: str = "") -> None:
        """Writes one line."""
        parts, mentions, end = self._parts, self._mentions, self.position
        for fact, text in said:
            start = end + len(before)
            mentions.append(_span((fact.id, start, end := start + len(text))))
            parts += before, text
            before = between
        parts.append("\n")
        self.position = end + 1

    def end_section(self, name: str, start: int) -> None:
        self._sections.append(Span(name, start, self.position))
        self.write("\n")

    def page(self) -> Page:
        return Page("".join(self._parts), tuple(self._mentions), tuple(self._sections))
