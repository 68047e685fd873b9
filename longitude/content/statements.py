"""Topics: what a note can say about one matter, and when each statement can be true."""

from __future__ import annotations

import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, cached_property
from typing import Any

from longitude.content.wording import Wording
from longitude.ontology import NameIndex, ontology, words

GRADES = ("good", "poor", "any")
# The renderer fills these from the patient, aging fills the rest from the patient's life and care.
PRONOUN_SLOTS = frozenset({"he", "him", "his", "hers", "himself", "patient", "first_name", "age", "man"})
LIFE_SLOTS = frozenset(
    {"spouse", "spouse_name", "child", "child_name", "sibling", "sibling_name", "friend_name"}
    | {"job", "town", "insurer", "pharmacy", "pcp", "pet", "pet_name", "hobby", "drug"}
)

_GUARDS = re.compile(r"\[([^\]]*)\]\s*")
_PAST_TENSE = re.compile(
    r"\{?(?:(?!Tired|Worried|Pleased|Frustrated|Bothered|Concerned|Scared|Discouraged|Embarrassed|Limited)[A-Z]\w+[^e]ed"
    r"|Went|Had|Got|Did|Made|Sat|Felt|Came|Took|Saw|Ran|Drove|Bought|Left|Lost|Brought|Found|Gave|Heard|Spent|Caught)\b"
)
_SPAN = re.compile(r"(age|years|months) (\d*)\.\.(\d*)")


@dataclass(frozen=True, slots=True)
class Guard:
    """One test that the patient and the day must pass."""

    test: str
    concept: str = ""
    low: int = 0
    high: int = 9999

    @classmethod
    def parse(cls, text: str) -> Guard:
        if found := _SPAN.fullmatch(text):
            return cls(found[1], low=int(found[2] or 0), high=int(found[3] or 9999))
        if text in ("F", "M"):
            return cls("sex", text)
        test, _, concept = text.partition(" ")
        if test not in ("on", "off", "has", "lacks"):
            raise ValueError(f"[{text}] is not a guard: use F, M, age, years, months, on, off, has or lacks")
        return cls(test, ontology()[concept].id)


class Statement:
    """A wording, with the guards that stand before it in square brackets."""

    def __init__(self, text: object) -> None:
        if not isinstance(text, str):
            raise ValueError(f"a statement is text in double quotes, unlike {text!r}")
        found = _GUARDS.match(text)
        self.guards = tuple(Guard.parse(part.strip()) for part in found[1].split(",")) if found else ()
        self.wording = Wording(text[found.end() :] if found else text)

    @cached_property
    def is_anecdote(self) -> bool:
        """Whether it tells of one occasion, as a statement that opens in the past tense does."""
        return bool(_PAST_TENSE.match(self.wording.text))

    @cached_property
    def needs(self) -> tuple[str, ...]:
        """The slots that aging must fill."""
        return tuple(name for name in self.wording.slots if name not in PRONOUN_SLOTS)

    @cached_property
    def vocabulary(self) -> str:
        """All that it could say."""
        options = (option for detail in self.wording.inline.values() for option in detail.options)
        return " . ".join([*self.wording.texts(), *options])

    @cached_property
    def mentions(self) -> frozenset[str]:
        """The concepts that it names, so that a reservation can keep it out of a chart."""
        return mentions(self.vocabulary)


@dataclass(frozen=True, slots=True)
class Topic:
    """Its id is the concept of every finding that is made from it."""

    id: str
    name: str
    optional: bool
    statements: dict[str, tuple[Statement, ...]]

    @classmethod
    def parse(cls, owner: str, key: str, value: Any) -> Topic:
        graded = value if isinstance(value, dict) else {"any": value}
        if not graded or not set(graded) <= set(GRADES):
            raise ValueError(f"{key}: a topic holds statements, or lists of them under good, poor and any")
        statements = {
            grade: tuple(map(Statement, texts if isinstance(texts, list) else [texts]))
            for grade, texts in graded.items()
        }
        name = key.removesuffix("?")
        return cls(f"{owner}.{name}", name, key.endswith("?"), statements)


@cache
def _clinical_names() -> NameIndex:
    # Everyday words, such as "friend", "weight" and "drug", say nothing that a storyline reserves.
    clinical = {"condition", "drug", "vaccine", "analyte", "panel", "procedure", "gene", "no_known_allergies"}
    concepts = (c for c in ontology() if c.all("broader") and not clinical.isdisjoint(ontology().ancestors(c.id)))
    # To name an organ is to name the operation that would have removed it.
    named = [(name, c.id) for c in concepts for name in (*c.names, *c.all("removes")) if len(name) > 2]
    return NameIndex([*named, *((word, concept.id) for concept in ontology() for word in concept.all("mention"))])


@cache
def says_any(avoided: tuple[str, ...]) -> Callable[[str], bool]:
    """A test of whether a text has one of these runs of words, or its plural."""
    runs = (" ".join(words(each)) for each in avoided)
    pattern = re.compile(rf"\b(?:{'|'.join(filter(None, runs)) or '(?!)'})(?:e?s)?\b")
    return cache(lambda text: bool(pattern.search(" ".join(words(text))))) if avoided else lambda text: False


@cache
def mentions(text: str) -> frozenset[str]:
    return frozenset().union(*_clinical_names().every(words(text)))
