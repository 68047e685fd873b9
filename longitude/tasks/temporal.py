"""LongHealth's third task: put events in their order."""

from __future__ import annotations

import itertools
import random
from collections.abc import Iterator

from longitude.tasks.choices import OPTIONS, Choice, choice_task, placed, places
from longitude.tasks.definition import Exercise
from longitude.tasks.events import APART_DAYS, Event, clinical_events, lone_documents
from longitude.tasks.letters import LETTERS
from longitude.tasks.source import Source

KIND = "task3"
_SIZES = (4, 3)
_TRIES = 60


def _sets(events: list[Event], used: set[frozenset[str]], rng: random.Random) -> Iterator[list[Event]]:
    for size in _SIZES:
        misses = 0
        while misses < _TRIES and len(events) >= size:
            chosen = rng.sample(events, size)
            days = sorted(each.document.day for each in chosen)
            episodes = {each.document.episode or each.document.id for each in chosen}
            apart = all((later - day).days >= 2 * APART_DAYS for day, later in itertools.pairwise(days))
            misses += 1
            if apart and len(episodes) == size and (names := frozenset(each.name for each in chosen)) not in used:
                used.add(names)
                misses = 0
                yield chosen


def pose(source: Source) -> Iterator[tuple[Exercise, Choice]]:
    """The events are numbered by chance, so the right order is as likely to be any one of the five shown."""
    rng, used, events = source.stream("temporal"), set[frozenset[str]](), list(clinical_events(source))
    sets = itertools.chain(_sets(events, used, rng), _sets([*events, *lone_documents(source)], used, rng))
    for place, chosen in zip(places(rng), sets, strict=False):
        numbers = range(1, len(chosen) + 1)
        right = tuple(sorted(numbers, key=lambda n: chosen[n - 1].document.time))
        wrong = rng.sample([each for each in itertools.permutations(numbers) if each != right], OPTIONS - 1)
        first, *others = (", ".join(map(str, order)) for order in (right, *wrong))
        lines = "".join(f"\n({n}) {each.name}" for n, each in enumerate(chosen, start=1))
        yield (
            Exercise(
                question=f"In what order does the record have these, from the earliest to the latest?{lines}",
                options=placed(first, others, place),
                needs=tuple(sorted(each.document.id for each in chosen)),
            ),
            Choice(
                answer=LETTERS[place],
                right=LETTERS[place],
                kind=KIND,
                evidence=[(each.document.id, 0, len(source.pages[each.document.id].text)) for each in chosen],
            ),
        )


TASK = choice_task("temporal", pose)
