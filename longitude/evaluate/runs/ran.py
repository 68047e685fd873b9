"""Finds the task that runs were of, and scores predictions on it."""

from __future__ import annotations

import json
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from longitude.cohort.cohort import Cohort
from longitude.cohort.task import Given, Task
from longitude.errors import LongitudeError
from longitude.evaluate.runs.store import read_header
from longitude.scoring import Prediction, Scores, read_predictions
from longitude.scoring.predictions import PREDICTIONS
from longitude.tasks import question
from longitude.tasks.totals import TaskScores


def _described(name: str, options: Mapping[str, Any]) -> str:
    return f"{name} with {json.dumps(options)}" if options else name


def task_of(source: Given, runs: Sequence[Path], name: str | None, options: Mapping[str, Any]) -> Task:
    """The runs must agree with each other, and with whatever is given. What is not a run is passed over."""
    settings = {folder: header.settings for folder in runs if (header := read_header(folder))}
    first: Mapping[str, Any] = next(iter(settings.values()), {"task": question.NAME, "task_options": {}})
    given = {key: value for key, value in options.items() if value is not None}
    task = Task(source, name or first["task"], **({**first["task_options"], **given}))
    for folder, theirs in settings.items():
        if (was := (theirs["task"], theirs["task_options"])) != (now := (task.name, task._chosen)):
            raise LongitudeError(
                f"{folder} is a run of the task {_described(*was)}, not of {_described(*now)}. Score each apart."
            )
    return task


def scores_on(task: Task, predictions: Mapping[str, Prediction]) -> Scores | TaskScores:
    """The main task has its three axes."""
    if task.name == question.NAME and isinstance(task._source, Cohort):
        return task._source._score(predictions, len(task))
    return task._score(predictions)


def scored(source: Given, predictions: Path, name: str | None, options: Mapping[str, Any]) -> Scores | TaskScores:
    folder = predictions.parent if predictions.name == PREDICTIONS else predictions
    return scores_on(task_of(source, [folder], name, options), read_predictions(predictions))
