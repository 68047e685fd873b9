"""Inspect's entry point: `inspect eval longitude/longitude -T cohort=DIR -T task=summary`."""

from __future__ import annotations

import json
from collections import defaultdict
from dataclasses import replace
from functools import cache
from pathlib import Path
from statistics import fmean
from typing import TYPE_CHECKING, Any

# Inspect imports this module whatever it runs, so the rest of Longitude is loaded only on use.
import longitude
from longitude.errors import needing

with needing("inspect", "Inspect's task"):
    import inspect_ai
    from inspect_ai.dataset import MemoryDataset, Sample
    from inspect_ai.model import ChatMessageSystem, ChatMessageUser
    from inspect_ai.scorer import Metric, SampleScore, Score, Scorer, Target, Value, metric, scorer
    from inspect_ai.solver import Generate, Solver, TaskState, solver

if TYPE_CHECKING:
    from longitude.scoring.score import Mishap

_MISHAPS: dict[str, Mishap] = {"model_length": "overflow", "max_tokens": "cut_off", "content_filter": "refused"}


@inspect_ai.task(name="longitude")
def longitude_task(cohort: str, task: str = "question", **options: Any) -> inspect_ai.Task:
    """`cohort` is a cohort's folder or a LongHealth file, and the options are those of `longitude.Task`."""
    cohort = str(Path(str(cohort)).expanduser().resolve())  # so that the log can be scored from any folder
    samples = longitude.Task(cohort, task, **options)
    samples._prepare()
    source = {"opened_with": {"source": cohort, "name": task, **options}}
    rows = [
        Sample(each.question, id=each.id, target=_text(each.gold.answer), metadata=each.info | source)
        for each in samples
    ]
    return inspect_ai.Task(
        dataset=MemoryDataset(rows, name=samples.name, location=cohort),
        setup=show_record(samples),
        scorer=reply_score(),
        version=longitude.__version__,
    )


def _text(answer: Any) -> str:
    return answer if isinstance(answer, str) else json.dumps(answer, default=str)


@solver
def show_record(samples: longitude.Task) -> Solver:
    """Reads a chart only when its sample starts. As the task's setup, it runs ahead of any solver that is chosen."""

    async def solve(state: TaskState, generate: Generate) -> TaskState:
        state.messages = [
            (ChatMessageSystem if each["role"] == "system" else ChatMessageUser)(content=each["content"])
            for each in samples[str(state.sample_id)].messages()
        ]
        return state

    return solve


def _summary(scores: list[SampleScore]) -> dict[str, float]:
    scored = []
    pairs: dict[str, str] = {}
    twins: dict[str, str] = {}
    for each in scores:
        key, info, kept = str(each.sample_id), each.sample_metadata or {}, each.score.metadata or {}
        scored.append(longitude.SampleScore(key, kept["status"], "", None, each.score.as_float(), kept["parts"]))
        if pair := info.get("pair"):
            (twins if info["task"] == "question" else pairs)[key] = pair
    summary = longitude.TaskScores(scored, pairs, {}).summary()
    if "accuracy" in scored[0].parts:
        right = [replace(each, score=each.parts["accuracy"]) for each in scored]
        summary["strict_accuracy"] = longitude.TaskScores(right, twins, {}).summary()["score"]
    return {name: value for name, value in summary.items() if name not in ("cases", "missing", "failed")}


@metric(scores="unreduced")
def totals() -> Metric:
    """Longitude's own totals, headline first. A pair must be right within one epoch, so each is added up apart."""

    def compute(scores: list[SampleScore]) -> Value:
        epochs, measures = defaultdict(list), defaultdict(list)
        for each in scores:
            epochs[(each.score.metadata or {})["epoch"]].append(each)
        for epoch in epochs.values():
            for name, value in _summary(epoch).items():
                measures[name].append(value)
        return {name: fmean(values) for name, values in measures.items()}

    return compute


@scorer(metrics=[totals()])
def reply_score(cohort: str | None = None) -> Scorer:
    """Each sample says how its task was opened, so a log needs no arguments, unless its `cohort` has moved."""
    from longitude.scoring import after_mishap

    @cache
    def opened(**source: Any) -> dict[str, longitude.Sample]:
        return {each.id: each for each in longitude.Task(**source)}

    async def score(state: TaskState, target: Target) -> Score:
        source = state.metadata["opened_with"] | ({"source": str(cohort)} if cohort else {})
        if (sample := opened(**source).get(str(state.sample_id))) is None:
            raise longitude.LongitudeError(
                f"{source['source']} has no sample {state.sample_id}. Give the cohort that the log was made with."
            )
        output = state.output
        mishap = _MISHAPS.get(output.stop_reason) if output.choices else None
        # When a prompt is turned away, Inspect puts the provider's error where the reply would be.
        scored = after_mishap(sample.score(None if mishap and not output.usage else output.completion), mishap)
        return Score(
            value=scored.score,
            answer=None if scored.answer is None else _text(scored.answer),
            explanation=scored.explanation,
            metadata={"status": scored.status, "parts": dict(scored.parts), "epoch": state.epoch},
        )

    return score
