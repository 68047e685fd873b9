"""One record, as the tasks read it when they pose their samples."""

from __future__ import annotations

import random
from collections import Counter, defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date
from functools import cache, cached_property, lru_cache
from typing import TYPE_CHECKING, NamedTuple

from longitude.chance import stream
from longitude.content.library import statement_of
from longitude.graph import PATIENT, Document, Fact, Finding, Observation, PatientGraph
from longitude.render import Page
from longitude.scoring import Gold
from longitude.tasks.lexicon import concepts_of, mentions, undenied

if TYPE_CHECKING:
    from longitude.tasks.standing import Standing


class Named(NamedTuple):
    """The concepts that some words name, and those of them that they may affirm."""

    every: frozenset[str]
    affirmed: frozenset[str]


@lru_cache(maxsize=20_000)
def _in_text(text: str) -> Named:
    every = concepts_of(mentions(text))
    return Named(every, concepts_of(undenied(text)) if every else every)


@cache
def _in_statement(topic: str, grade: str | None, variant: int) -> Named:
    return _in_text("\n".join(statement_of(topic, grade, variant).wording.texts()))


@dataclass(frozen=True)
class Source:
    """`reserved` has the concepts that the case's own question turns on."""

    graph: PatientGraph
    pages: Mapping[str, Page]
    question: str
    gold: Gold
    reserved: frozenset[str]

    def stream(self, purpose: str) -> random.Random:
        """The case's id is public, so the seed is in it too, or anyone could draw the right letters again."""
        return stream(self.gold.derivation.seed, self.gold.id, purpose)

    @cached_property
    def corrected(self) -> frozenset[str]:
        return frozenset(fact.corrects for fact in self.graph.corrections if fact.corrects)

    def stands(self, fact: Fact) -> bool:
        """Whether it is true of the patient, and nothing takes it back."""
        return fact.subject == PATIENT and fact.status == "confirmed" and fact.id not in self.corrected

    @cached_property
    def structured(self) -> list[Fact]:
        """Every fact but the statements of a topic, in the order in which the chart first states them."""
        return [fact for fact in self._in_order if type(fact) is not Finding or fact.variant is None]

    @cached_property
    def _in_order(self) -> list[Fact]:
        return list(map(self.graph.facts.__getitem__, self.graph.stated))

    @cached_property
    def measured(self) -> list[Observation]:
        """Each result that is the only one of its kind that day."""
        results = [fact for fact in self.structured if type(fact) is Observation]
        counts = Counter((fact.concept, fact.day) for fact in results)
        return [
            fact
            for fact in results
            if counts[fact.concept, fact.day] == 1 and fact.coded and fact.value is not None and self.stands(fact)
            if fact.day == self.first(fact).day
        ]

    @cached_property
    def on_day(self) -> dict[date, set[str]]:
        """The concepts that are recorded or named on each day."""
        concepts = defaultdict(set)
        for fact in self.structured:
            concepts[fact.recorded].add(fact.concept)
        for fact, named in self.narrative:
            concepts[fact.recorded] |= named.every
        return concepts

    def first(self, fact: Fact) -> Document:
        return self.graph.stated[fact.id][0]

    @cached_property
    def narrative(self) -> list[tuple[Fact, Named]]:
        """What the chart names in passing. A statement is taken to name all that any of its wordings does."""
        found: list[tuple[Fact, Named]] = []
        for fact in self._in_order:
            if type(fact) is Finding and fact.variant is not None:
                if (named := _in_statement(fact.concept, fact.grade, fact.variant)).every:
                    found.append((fact, named))
                for value in fact.details.values():
                    if (named := _in_text(str(value))).every:
                        found.append((fact, named))
            elif not fact.coded and fact.subject == PATIENT and not fact.provenance.name.startswith("mess."):
                quote = self.pages[self.first(fact).id].quote(fact.id)
                every = _in_text(quote).every | {fact.concept}
                found.append((fact, Named(every, every)))
        return found

    @cached_property
    def naming(self) -> dict[str, set[str]]:
        """For each concept, the documents that first name it in passing."""
        naming = defaultdict(set)
        for fact, named in self.narrative:
            for concept in named.every:
                naming[concept].add(self.first(fact).id)
        return dict(naming)

    @cached_property
    def standing(self) -> Standing:
        from longitude.tasks.standing import Standing

        return Standing(self)

    @cached_property
    def episodes(self) -> dict[str | None, list[Document]]:
        episodes: dict[str | None, list[Document]] = defaultdict(list)
        for document in self.graph.timeline:
            if document.episode:
                episodes[document.episode].append(document)
        return dict(episodes)
