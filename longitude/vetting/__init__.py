"""Finds, before any chart is built, whatever in a storyline could give a wrong gold or stop a build."""

from __future__ import annotations

from collections.abc import Callable, Iterable

from longitude.errors import LongitudeError, where_it_failed
from longitude.render.sentences import capital
from longitude.storylines.plot import Plot
from longitude.storylines.storyline import Storyline
from longitude.vetting import dates, form, logic, readings, wordings

DRAWINGS = 12
_Check = Callable[[Plot], Iterable[str]]
# A slow check takes only every third drawing. A stage presumes that the earlier ones found nothing.
_STAGES: list[list[tuple[_Check, int]]] = [
    [(dates.faults, 1), (wordings.faults, 1), (logic.of_hops, 3)],
    [(logic.of_distractors, 3), (readings.faults, 3), (logic.of_answers, 3)],
]
_OF_THE_RULE = (logic.of_hops, logic.of_distractors, readings.faults)
_SOMETIMES = "That holds only for some draws: keep each OneOf or Between on one side of the rule's thresholds."


def drawings(family: Storyline, count: int = DRAWINGS) -> list[Plot]:
    return [Plot(family, f"check {seed}") for seed in range(count)]


def _by(check: _Check, plots: list[Plot], step: int) -> list[str]:
    found = [fault for plot in plots[::step] for fault in check(plot)]
    # The author tries the rule on a draw that works, and would not see what is meant.
    if found and check in _OF_THE_RULE and not all(any(check(plot)) for plot in plots):
        return [f"{fault} {_SOMETIMES}" for fault in found]
    return found


def _in(plots: list[Plot]) -> list[str]:
    staged = ([fault for check, step in stage for fault in _by(check, plots, step)] for stage in _STAGES)
    return next(filter(None, staged), [])


def faults(family: Storyline, count: int = DRAWINGS) -> list[str]:
    """Each is a sentence or two, with the cause and the remedy."""
    try:
        found = list(form.faults(family)) or _in(drawings(family, count))
    except LongitudeError as error:
        found = [where_it_failed(error).removeprefix(f"{family.id}: ")]
    except Exception as error:
        found = [f"Its code fails with {where_it_failed(error)}"]
    return list(dict.fromkeys(map(capital, found)))


def sound_plot(family: Storyline, seed: str) -> Plot:
    """A fault may show in only a few drawings, as when two drawn values meet, so such a drawing is passed over."""
    for again in range(DRAWINGS):
        if not (found := _in([plot := Plot(family, seed + "+" * again)])):
            return plot
    raise LongitudeError(f"{family.id} cannot be built. {capital(found[0])}")
