"""Every task by name, and the samples that they pose on one record."""

from __future__ import annotations

from typing import Any

import orjson

from longitude.chance import digest
from longitude.errors import LongitudeError
from longitude.tasks import (
    extraction,
    imaging_indication,
    negation,
    problem_list,
    question,
    retrieval,
    specialty_summary,
    summary,
    temporal,
)
from longitude.tasks.definition import Definition
from longitude.tasks.source import Source

_MODULES = extraction, negation, temporal, problem_list, summary, specialty_summary, retrieval, imaging_indication
TASKS: dict[str, Definition[Any]] = {module.TASK.name: module.TASK for module in _MODULES}
# LongHealth's own names. Its "all" is its first two tasks.
BOTH = "all"
_ALIASES = {"task1": "extraction", "task2": "negation", "task3": "temporal"}


def task_named(name: object) -> str:
    plain = str(name).strip().lower().replace("_", "-")
    if (plain := _ALIASES.get(plain, plain)) in (question.NAME, BOTH, *TASKS):
        return plain
    raise LongitudeError(f"There is no task {name!r}. Choose among {', '.join([question.NAME, *TASKS])}.")


def definitions(name: str) -> list[Definition[Any]]:
    """None for the main task, whose question and gold are the case's own."""
    return [extraction.TASK, negation.TASK] if name == BOTH else [TASKS[name]] if name in TASKS else []


def sample_id(case: str, task: str, number: int) -> str:
    return f"{case}-{digest(case, task, number, size=4).hex()}"


def posed(source: Source) -> tuple[bytes, bytes]:
    """The record's exercises and their keys, as they are stored: for each task, a list of each in the same order."""
    exercises, keys = {}, {}
    for name, task in TASKS.items():
        samples = list(task.pose(source))
        exercises[name] = [
            {"id": sample_id(source.gold.id, name, n), **exercise.model_dump(exclude_defaults=True)}
            for n, (exercise, _) in enumerate(samples)
        ]
        keys[name] = [key.model_dump(exclude_defaults=True) for _, key in samples]
    return orjson.dumps(exercises), orjson.dumps(keys)
