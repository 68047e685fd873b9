"""LongHealth's second task: each question twice, once with its answer in the documents and once without.

The two show the same documents of the same patient. One lacks the value that is asked for, and the other a value
that is not, so that only reading tells them apart.
"""

from __future__ import annotations

import itertools
import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from functools import lru_cache

from longitude.ontology import ontology
from longitude.render import Page
from longitude.tasks import details, extraction
from longitude.tasks.choices import ASK, Choice, choice_task, places
from longitude.tasks.definition import Exercise
from longitude.tasks.details import Detail, Series
from longitude.tasks.letters import LETTERS, NO_ANSWER
from longitude.tasks.source import Source

IDENTIFICATION, NEGATION = "task2_identification", "task2_negation"
# Each could be worked out from the rest of its report.
_DERIVED = frozenset(
    {"creatinine", "egfr", "hematocrit", "hemoglobin", "mch", "mchc", "mcv", "rbc", "iron", "tibc"}
    | {"iron_saturation", "anion_gap", "sodium", "chloride", "bicarbonate", *ontology()["lipid_panel"].all("members")}
)
_NUMBER = re.compile(r"\d+(?:[./-]\d+)*")


def pair(exercise: Exercise, key: Choice, lacking: Exercise, negation_first: bool) -> list[tuple[Exercise, Choice]]:
    """`lacking` is the exercise with its answer left out."""
    options = {"options": (*exercise.options, NO_ANSWER)}
    none = {"answer": LETTERS[-1], "right": LETTERS[-1], "kind": NEGATION, "evidence": ()}
    both = [
        (exercise.model_copy(update=options), key.model_copy(update={"kind": IDENTIFICATION})),
        (lacking.model_copy(update=options), key.model_copy(update=none)),
    ]
    return both[::-1] if negation_first else both


def _span(page: Page, fact: str) -> tuple[int, int]:
    """The value, with its name and whatever joins it to the next."""
    start, end = next(span[1:] for span in page.mentions if span.name == fact)
    if page.text[end : end + 2] == ", ":
        return start, end + 2
    return (start - 2, end) if page.text[start - 2 : start] == ", " else (start, end + 1)


def _others(source: Source, detail: Detail) -> list[str]:
    """The other values of its table or line."""
    ours = {fact.id for fact in detail.facts}
    return [key for ids in detail.document.sections.values() if ours <= set(ids) for key in ids if key not in ours]


def _has_others(detail: Detail) -> bool:
    return any(len(ids) > len(detail.facts) and detail.facts[0].id in ids for ids in detail.document.sections.values())


def _cuts(source: Source, lost: Detail, kept: Detail) -> dict[str, tuple[tuple[int, int], ...]]:
    """The document that keeps its value loses another, so that it is no tell which one is cut."""
    page, other = source.pages[lost.document.id], source.pages[kept.document.id]
    if not lost.facts:
        return {lost.document.id: ((0, len(page.text)),)}
    spare = source.stream(kept.question).choice(_others(source, kept))
    cuts = {lost.document.id: (_span(page, lost.facts[0].id),), kept.document.id: (_span(other, spare),)}
    return dict(sorted(cuts.items()))


def _number(detail: Detail) -> str:
    return found[0] if (found := _NUMBER.match(detail.value)) else detail.value


@lru_cache(maxsize=1024)
def _numbers(text: str) -> Counter[str]:
    return Counter(_NUMBER.findall(text))


def _can_be_lost(source: Source, detail: Detail) -> bool:
    concept, text = detail.facts[0].concept, source.pages[detail.document.id].text
    if concept in _DERIVED or (concept == "weight" and "BMI" in text) or not _has_others(detail):
        return False
    return _numbers(text)[_number(detail)] == 1


def _quoting(source: Source) -> dict[str, list[str]]:
    """The statements that hold each number."""
    quoting = defaultdict(list)
    for fact in source.graph.facts.values():
        for value in fact.details.values():
            quoting[str(value)].append(fact.id)
    return quoting


def _repeating(source: Source, detail: Detail, quoting: dict[str, list[str]]) -> set[str]:
    """Every document that might give the value again: by a copy, in words, or as part of the same care."""
    graph, day = source.graph, detail.document.day
    said = (graph.facts[key] for key in quoting.get(_number(detail), ()))
    facts = (*detail.facts, *(fact for fact in said if 0 <= (fact.day - day).days < 180))
    documents = [each for fact in facts for each in graph.stating(fact.id)]
    return {each.id for each in (*documents, *source.episodes.get(detail.document.episode, ()))}


def pose(source: Source) -> Iterator[tuple[Exercise, Choice]]:
    rng, asked, quoting = source.stream("negation"), set[str](), _quoting(source)

    def losable(kind: list[Series]) -> list[Series]:
        return [[each for each in series if _can_be_lost(source, each)] for series in kind]

    kinds = [losable(details.results(source)), losable(details.vitals(source))]
    fives = itertools.chain(details.draws(kinds, asked, rng), details.makeweights(source, asked, rng))
    for number, (place, five) in enumerate(zip(places(rng), fives, strict=False)):
        exercise, key = extraction.posed(source, five, place, IDENTIFICATION)
        hidden = set().union(*(_repeating(source, each, quoting) for each in five))
        without = tuple(sorted(hidden - {each.document.id for each in five}))
        found, lost = (
            exercise.model_copy(update={"without": without, "cuts": _cuts(source, *each)})
            for each in (five[1::-1], five[:2])
        )
        yield from pair(found, key.model_copy(update={"pair": f"{source.gold.id}-{number}"}), lost, rng.random() < 0.5)


TASK = choice_task("negation", pose, f"{ASK} If they do not state the answer, do not guess or infer it: choose F.")
