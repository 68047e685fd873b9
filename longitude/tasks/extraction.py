"""LongHealth's first task: pick the detail that the record gives, from five."""

from __future__ import annotations

import itertools
from collections.abc import Iterator

from longitude.graph import Observation
from longitude.tasks import details
from longitude.tasks.choices import Choice, choice_task, placed, places
from longitude.tasks.definition import Exercise
from longitude.tasks.details import Detail, Series
from longitude.tasks.letters import LETTERS
from longitude.tasks.source import Source

KIND = "task1"


def evidence(source: Source, detail: Detail) -> list[tuple[str, int, int]]:
    """A result that is copied keeps its date, so each copy gives the answer too."""
    if not detail.facts:
        return [(detail.document.id, 0, source.pages[detail.document.id].text.index("\n"))]
    fact = detail.facts[0]
    documents = source.graph.stating(fact.id) if isinstance(fact, Observation) else [detail.document]
    return [
        (each.id, *span[1:]) for each in documents for span in source.pages[each.id].mentions if span.name == fact.id
    ]


def posed(source: Source, five: Series, place: int, kind: str) -> tuple[Exercise, Choice]:
    asked, *others = five
    return (
        Exercise(
            question=asked.question,
            options=placed(asked.value, [each.value for each in others], place),
            needs=tuple(sorted(each.document.id for each in five)),
        ),
        Choice(
            answer=LETTERS[place],
            right=LETTERS[place],
            kind=kind,
            needs=(asked.document.id,),
            evidence=evidence(source, asked),
        ),
    )


def pose(source: Source) -> Iterator[tuple[Exercise, Choice]]:
    rng, asked = source.stream("extraction"), set[str]()
    finders = details.results, details.prescriptions, details.days, details.diagnoses, details.vitals
    kinds = [finder(source) for finder in finders]
    fives = itertools.chain(details.draws(kinds, asked, rng), details.makeweights(source, asked, rng))
    for place, five in zip(places(rng), fives, strict=False):
        yield posed(source, five, place, KIND)


TASK = choice_task("extraction", pose)
