"""One statement, as the rules worded it and as the model did."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property

from longitude.authoring.narration.terms import Term

_ENDINGS = frozenset(
    {"y", "ly", "ness", "ment", "al", "ion", "ation", "ance", "ence", "ive", "ure", "er", "est", "ant"}
)
_WHOLE = frozenset({"former", "unchang", "no longer"})  # phrases whose words, apart, say something else


def _akin(one: Term, other: Term) -> bool:
    """Forms of one word that the stemmer keeps apart, such as "brief" and "briefly"."""
    if {one.key, other.key} == {"left", "leav"}:
        return True
    short, long = sorted((one, other), key=lambda term: len(term.word))
    stems = (stem for stem in (short.key, short.word) if len(stem) > 3 and long.word.startswith(stem))
    return "person" not in (one.kind, other.kind) and any(long.word[len(stem) :] in _ENDINGS for stem in stems)


@dataclass(frozen=True)
class Pair:
    """One statement in both wordings. `topics` are the keys of the whole document, and `patient` a group of pronouns.

    `old_before` is the statement before it, and `new_before` all that the rewritten passage has before it.
    """

    old: Sequence[Term]
    new: Sequence[Term]
    old_text: str
    new_text: str
    old_before: Sequence[Term]
    new_before: Sequence[Term]
    topics: set[str]
    patient: str
    section: str

    @cached_property
    def shared(self) -> set[str]:
        return {term.key for term in self.old if term.telling} & {term.key for term in self.new}

    def unmatched(self, these: Sequence[Term], those: Sequence[Term]) -> list[Term]:
        """The terms of one wording that nothing in the other stands for."""
        words = {word for term in those for word in term.word.split()}
        spare = [term for term in those if term.key not in self.shared]
        return [
            term
            for term in these
            if term.telling and term.key not in self.shared
            # A phrase may have formed or come apart by chance, as "going to" can.
            if term.key in _WHOLE or not words.issuperset(term.word.split())
            if not any(_akin(term, other) or self._abbreviated(term, other) for other in spare)
        ]

    def _abbreviated(self, one: Term, other: Term) -> bool:
        """An abbreviation that the ontology knows matches its long form. No other two names of a concept do."""
        capitals = re.findall(r"\b[A-Z]+(?![a-z])", f"{self.old_text} {self.new_text}")
        return bool(one.concepts & other.concepts) and (one.word.upper() in capitals or other.word.upper() in capitals)


def quoted(found: Iterable[Term]) -> str:
    return ", ".join(dict.fromkeys(f'"{term.word}"' for term in found))


def someone_else(found: Iterable[Term]) -> bool:
    return any(term.kind == "person" or term.is_name for term in found)
