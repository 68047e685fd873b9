"""Finds, before any chart is built, whatever in a storyline could give a wrong gold or stop a build."""

from __future__ import annotations

from collections.abc import Callable, Iterable

from longitude.errors import LongitudeError, where_it_failed
from longitude.render.sentences import capital
from longitude.storylines.plot import Plot
from longitude.storylines.storyline import Storyline
from longitude.vetting import dates, form, logic, wordings

DRAWINGS = 12
# Each with how many drawings of the script it skips. A stage presumes that the earlier ones found nothing.
_STAGES: list[list[tuple[Callable[[Plot], Iterable[str]], int]]] = [
    [(dates.faults, 1), (wordings.faults, 1), (logic.of_hops, 3)],
    [(logic.of_distractors, 3), (logic.of_answers, 3)],
]


def drawings(family: Storyline, count: int = DRAWINGS) -> list[Plot]:
    return [Plot(family, f"check {seed}") for seed in range(count)]


def faults(family: Storyline, count: int = DRAWINGS) -> list[str]:
    """Each is a sentence or two, with the cause and the remedy."""
    found: list[str] = []
    try:
        found += form.faults(family)
        plots = [] if found else drawings(family, count)
        for stage in _STAGES:
            for check, step in () if found else stage:
                found += (fault for plot in plots[::step] for fault in check(plot))
    except LongitudeError as error:
        found.append(where_it_failed(error).removeprefix(f"{family.id}: "))
    except Exception as error:
        found.append(f"Its code fails with {where_it_failed(error)}")
    return list(dict.fromkeys(map(capital, found)))
