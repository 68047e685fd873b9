"""A benchmark of clinical reasoning over very long patient records."""

from __future__ import annotations

import importlib
from typing import TYPE_CHECKING, Any

from longitude.errors import LongitudeError
from longitude.version import __version__

if TYPE_CHECKING:
    from longitude.authoring.narration import narrate
    from longitude.cohort.case import Case
    from longitude.cohort.cohort import Cohort
    from longitude.cohort.task import Task
    from longitude.ehr.episodes import Episode, Step
    from longitude.evaluate.leaderboard.writing import report
    from longitude.evaluate.runs.api import estimate, run
    from longitude.evaluate.runs.asking import Overflow
    from longitude.evaluate.strategies.item import Item
    from longitude.evaluate.strategies.model import Model
    from longitude.scoring import SampleScore, Score, Scores
    from longitude.tasks.sample import Sample
    from longitude.tasks.totals import TaskScores

__all__ = [
    "Case",
    "Cohort",
    "Episode",
    "Item",
    "LongitudeError",
    "Model",
    "Overflow",
    "Sample",
    "SampleScore",
    "Score",
    "Scores",
    "Step",
    "Task",
    "TaskScores",
    "__version__",
    "estimate",
    "narrate",
    "report",
    "run",
]

# Loaded on first use, so that the command line starts quickly.
_HOMES = {
    "Case": "cohort.case",
    "Cohort": "cohort.cohort",
    "Score": "scoring",
    "Scores": "scoring",
    "Task": "cohort.task",
    "Sample": "tasks.sample",
    "SampleScore": "scoring",
    "TaskScores": "tasks.totals",
    "Episode": "ehr.episodes",
    "Step": "ehr.episodes",
    "Item": "evaluate.strategies.item",
    "Model": "evaluate.strategies.model",
    "Overflow": "evaluate.runs.asking",
    "load_environment": "integrations.environment",  # where verifiers 0.3.1 looks for it
    "narrate": "authoring.narration",
    "estimate": "evaluate.runs.api",
    "run": "evaluate.runs.api",
    "report": "evaluate.leaderboard.writing",
}


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module 'longitude' has no attribute {name!r}")
    return getattr(importlib.import_module(f"longitude.{_HOMES[name]}"), name)


def __dir__() -> list[str]:
    return __all__
