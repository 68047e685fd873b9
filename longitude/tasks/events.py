"""The things that happened once in a record, on a day that it makes plain."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from longitude.content import library
from longitude.graph import Condition, Document, Fact, Immunization, Medication, Procedure
from longitude.ontology import ontology
from longitude.tasks.source import Source

APART_DAYS = 30  # so that it does not matter whether the call, the visit or the result is taken for the day
_TOLD_IN = ("assessment", "plan", "reason", "course", "reply")


class Event(NamedTuple):
    """`name` reads like "the first diagnosis of gout"."""

    name: str
    document: Document
    fact: Fact | None = None


def is_news(source: Source, fact: Fact) -> bool:
    """Whether the chart has the very note in which it happened, and not only a list that says it did."""
    document = source.first(fact)
    told = any(fact.id in document.sections.get(section, ()) for section in _TOLD_IN)
    on_the_day = document.day == fact.recorded and (fact.recorded - fact.day).days < APART_DAYS
    return fact.coded and source.stands(fact) and told and on_the_day and fact.concept not in source.reserved


def _name(fact: Fact) -> str | None:
    name = ontology()[fact.concept].name
    match fact:
        case Condition():
            return f"the first diagnosis of {name}"
        case Medication(action="prescribe"):
            return f"the first prescription of {name}"
        case Procedure() | Immunization():
            return f"the first {name}"
    return None


def clinical_events(source: Source) -> Iterator[Event]:
    kinds = (Condition, Medication, Procedure, Immunization)
    facts = [fact for fact in source.structured if isinstance(fact, kinds) and fact.status != "superseded"]
    counts = Counter(
        concept
        for fact in facts
        if getattr(fact, "action", None) not in ("adjust", "stop")
        for concept in ontology().ancestors(fact.concept)
    )
    earliest = {fact.concept: fact for fact in reversed(source.structured)}
    for fact in facts:
        if counts[fact.concept] == 1 and earliest[fact.concept] is fact and is_news(source, fact):
            named = (source.graph.documents[key].day for key in source.naming.get(fact.concept, ()))
            if (name := _name(fact)) and all((fact.recorded - day).days < APART_DAYS for day in named):
                yield Event(name, source.first(fact), fact)


def lone_documents(source: Source) -> Iterator[Event]:
    """Each that is its author's only one. They make up for the few events of a short record."""
    graph = source.graph
    counts = Counter(graph.practitioners[document.author].name for document in graph.timeline)
    for document in graph.timeline:
        if counts[author := graph.practitioners[document.author].name] == 1:
            yield Event(f"the {library().kinds[document.kind].title.lower()} by {author}", document)
