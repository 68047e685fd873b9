"""Runs, from Python."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any

from longitude.cohort.cohort import Cohort
from longitude.evaluate.runs.batch import Batch, Run
from longitude.evaluate.runs.pricing import Estimate
from longitude.evaluate.runs.setup import Setup

Place = str | os.PathLike[str]
CONCURRENCY = 4


def places(given: Place | Iterable[Place]) -> list[Path]:
    return [Path(each).expanduser() for each in ([given] if isinstance(given, str | os.PathLike) else given)]


def run(
    cohort: Cohort | Place,
    out: Place,
    *,
    strategy: str | Callable[..., Any] = "long-context",
    model: str | None = None,
    limit: int | None = None,
    max_cost: float | None = None,
    concurrency: int = CONCURRENCY,
    reuse: Place | Iterable[Place] = (),
    progress: Callable[[int, int, float], None] = lambda done, total, spent: None,
    **settings: Any,
) -> Run:
    """Asks a model about a stored cohort, or resumes the run in `out`. The settings, such as `task`, are its flags.

    `progress` is called with the cases done, the total and the dollars spent.
    """
    setup = Setup.of(strategy=strategy, model=model, **settings)
    batch = Batch(cohort, {Path(out).expanduser(): setup}, limit, places(reuse))
    [finished], _ = batch.run(max_cost, concurrency, progress)
    return finished


def estimate(
    cohort: Cohort | Place,
    *,
    strategy: str | Callable[..., Any] = "long-context",
    model: str | None = None,
    limit: int | None = None,
    reuse: Place | Iterable[Place] = (),
    **settings: Any,
) -> Estimate:
    """What `run` would take. It calls no model, and needs no key."""
    setup = Setup.of(strategy=strategy, model=model, **settings)
    return Batch(cohort, {Path(): setup}, limit, places(reuse)).estimates(fresh=True)[0]
