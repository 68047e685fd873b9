"""Finds five details of one kind in a record, each the answer to the same question about another day.

One of the five is then asked for, by chance. So the wrong options are real, each is provably another day's, and
nothing about an option alone (its length, how often the chart has it) can tell whether it is the right one.
"""

from __future__ import annotations

import itertools
import random
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from datetime import date
from functools import lru_cache
from typing import NamedTuple

from longitude.content import library
from longitude.dates import MONTHS
from longitude.graph import Condition, Document, Fact, Medication, Observation
from longitude.ontology import ontology
from longitude.render import entries
from longitude.tasks.choices import OPTIONS
from longitude.tasks.events import APART_DAYS, clinical_events, is_news
from longitude.tasks.source import Source

_VITALS = {"systolic": "blood pressure", "pulse": "pulse", "weight": "weight"}
_TRIES = 40


class Detail(NamedTuple):
    """The `value` answers the `question`. `rivals` are the values that its document might also be taken to give."""

    question: str
    value: str
    document: Document
    facts: tuple[Fact, ...] = ()
    rivals: frozenset[str] = frozenset()


Series = list[Detail]


@lru_cache(maxsize=8192)
def written(day: date) -> str:
    return f"{MONTHS[day.month - 1]} {day.day}, {day.year}"


def _number(fact: Observation) -> str:
    assert fact.value is not None
    return entries.number(fact.concept, fact.value)


def results(source: Source) -> list[Series]:
    series = defaultdict(list)
    for fact in source.measured:
        if (document := source.first(fact)).kind == "lab_report":
            question = f"What was the patient's {ontology()[fact.concept].name} on {written(fact.day)}?"
            value = f"{_number(fact)} {entries.unit_of(fact.concept)}".strip()
            series[fact.concept].append(Detail(question, value, document, (fact,)))
    return list(series.values())


def vitals(source: Source) -> list[Series]:
    measured, series = source.measured, defaultdict(list)
    bottoms = {fact.day: fact for fact in measured if fact.concept == "diastolic"}
    for fact in measured:
        if fact.concept in _VITALS and fact.id in (document := source.first(fact)).sections.get("vitals", ()):
            facts = (fact, *filter(None, [bottoms.get(fact.day)] if fact.concept == "systolic" else []))
            value = "/".join(map(_number, facts)) + f" {entries.unit_of(fact.concept)}"
            question = f"What {_VITALS[fact.concept]} was measured at the visit of {written(fact.day)}?"
            if len(facts) == 1 + (fact.concept == "systolic"):
                series[fact.concept].append(Detail(question, value.replace(" /", "/"), document, facts))
    return list(series.values())


def _decided(source: Source, facts: list[Fact], question: str) -> list[Series]:
    series = []
    for fact in facts:
        if is_news(source, fact) and (document := source.first(fact)).encounter:
            assessed = {source.graph.facts[key].concept for key in document.sections.get("assessment", ())}
            near = frozenset().union(*map(ontology().ancestors, source.on_day[fact.recorded] | assessed))
            rivals = frozenset(ontology()[each].name for each in near if each in ontology())
            name = ontology()[fact.concept].name
            series.append(Detail(question.format(written(document.day)), name, document, (fact,), rivals))
    return [series]


def prescriptions(source: Source) -> list[Series]:
    facts: list[Fact] = [f for f in source.structured if isinstance(f, Medication) and f.action == "prescribe"]
    return _decided(source, facts, "Which of these was newly prescribed on {}?")


def diagnoses(source: Source) -> list[Series]:
    facts: list[Fact] = [fact for fact in source.structured if isinstance(fact, Condition)]
    return _decided(source, facts, "Which of these was diagnosed on {}?")


def days(source: Source) -> list[Series]:
    events = list(clinical_events(source))
    series = []
    for name, document, fact in events:
        near = (each.document.day for each in events if abs((each.document.day - document.day).days) < APART_DAYS)
        question = f"On which of these days was {name} in the record?"
        series.append(
            Detail(question, written(document.day), document, (fact,) if fact else (), frozenset(map(written, near)))
        )
    return [series]


def _five(series: Series, asked: set[str], rng: random.Random) -> Series | None:
    """The first is the one to ask for."""
    chosen: Series = []
    for detail in rng.sample(series, min(len(series), _TRIES)):
        if all(_go_together(detail, other) for other in chosen):
            chosen.append(detail)
        if len(chosen) == OPTIONS:
            chosen.sort(key=lambda each: (each.question in asked, rng.random()))
            return None if chosen[0].question in asked else chosen
    return None


def _go_together(one: Detail, other: Detail) -> bool:
    same_care = one.document.episode and one.document.episode == other.document.episode
    alike = one.value == other.value or one.value in other.rivals or other.value in one.rivals
    return not (same_care or alike or one.document.day == other.document.day)


def draws(kinds: Sequence[list[Series]], asked: set[str], rng: random.Random) -> Iterator[Series]:
    """From each kind in turn, until none has a question left that is not yet `asked`."""
    # Each value once, or one that is common in the chart would more often be the one that is left to ask for.
    kinds = [
        [list({each.value: each for each in rng.sample(series, len(series))}.values()) for series in kind]
        for kind in kinds
    ]
    kinds = [usable for kind in kinds if (usable := [each for each in kind if len(each) >= OPTIONS])]
    misses = 0
    for kind in itertools.cycle(kinds):
        five = _five(rng.choice(kind), asked, rng)
        misses = 0 if five else misses + 1
        if five:
            asked.add(five[0].question)
            yield five
        elif misses == _TRIES:
            return


def makeweights(source: Source, asked: set[str], rng: random.Random) -> Iterator[Series]:
    """Questions about authors, for a record too short to give enough of the others."""
    graph, authors = source.graph, []
    counts = Counter((document.kind, document.day) for document in graph.timeline)
    for each in graph.timeline:
        if counts[each.kind, each.day] == 1:
            question = f"Who is the author of the {library().kinds[each.kind].title.lower()} of {written(each.day)}?"
            authors.append(Detail(question, graph.practitioners[each.author].name, each))
    yield from draws([[authors]], asked, rng)
