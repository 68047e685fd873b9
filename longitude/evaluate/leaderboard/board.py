"""Everything that a leaderboard shows, as plain JSON values."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Collection, Mapping, Sequence
from statistics import fmean
from typing import Any

from longitude.canary import CANARY
from longitude.cohort.cohort import Cohort
from longitude.cohort.task import Task, origin_of
from longitude.evaluate.intervals import Mean
from longitude.evaluate.leaderboard.comparisons import differences, shown
from longitude.evaluate.leaderboard.entries import Entry
from longitude.evaluate.leaderboard.main_task import add_main_task
from longitude.evaluate.leaderboard.wording import JUDGED
from longitude.scoring import MISHAPS, SampleScore, Score
from longitude.tasks import question
from longitude.tasks.sample import Sample
from longitude.version import __version__

VERDICTS = (*JUDGED, "unparsed", *MISHAPS, "missing")
Samples = Mapping[str, Sample]


def verdict(score: Score | SampleScore) -> str:
    value = score.accuracy if isinstance(score, Score) else score.score
    return score.status if score.status != "scored" else "right" if value == 1 else "partly_right" if value else "wrong"


def _means(entry: Entry, measures: Sequence[str], clusters: Mapping[str, str], keys: Collection[str]) -> dict[str, Any]:
    return {
        name: shown(Mean.of((clusters[key], entry.values[key][name]) for key in keys if name in entry.values[key]))
        for name in measures
    }


def _splits(samples: Samples, main: bool) -> dict[str, dict[str, list[str]]]:
    splits: dict[str, dict[str, list[str]]] = defaultdict(lambda: defaultdict(list))
    for key, sample in samples.items():
        for split, group in sample._company.groups.items():
            splits[split][group].append(key)
    return {
        name: dict(sorted(groups.items()))
        for name, groups in splits.items()
        if len(groups) > 1 or (main and "answerable" not in groups)
    }


def _spending(entry: Entry, samples: Samples) -> dict[str, Any]:
    """A reused reply counts at its first price. An overflow is left out of the rates, or it would look like thrift."""
    keys = [key for key, score in entry.scores.items() if score.status not in ("missing", "failed")]
    costs = {key: cost for key in keys if (cost := entry.predictions[key].cost) is not None}
    priced = bool(keys) and len(costs) == len(keys)
    results = [entry.results[key] for key in keys if key in entry.results]
    fitting = [key for key in keys if entry.scores[key].status != "overflow"]
    sent = [entry.results[key] for key in fitting if key in entry.results]
    whole = sum(samples[each.id].tokens + samples[each.id]._frame for each in sent)
    asked = any(each.calls for each in results)
    routes = asked and entry.strategy == "self-route"
    return {
        "cost": sum(costs.values()) if priced else None,
        "cost_per_case": fmean(costs[key] for key in fitting) if priced and fitting else None,
        "input_tokens": sum(each.input_tokens for each in results) if asked else None,
        "output_tokens": sum(each.output_tokens for each in results) if asked else None,
        "share_of_tokens": sum(each.sent_tokens for each in sent) / whole if asked and sent else None,
        "share_routed": fmean(each.whole_chart for each in results) if routes else None,
        "truncated": sum(each.truncated for each in results),
    }


def _replies(entry: Entry, measures: Sequence[str]) -> list[dict[str, Any]]:
    return [
        {
            "id": key,
            "verdict": verdict(score),
            "explanation": score.explanation,
            "answer": score.answer,
            **{measure: entry.values[key].get(measure) for measure in measures},
            "cost": entry.predictions[key].cost if key in entry.predictions else None,
            "error": entry.results[key].error if key in entry.results else None,
            "response": entry.predictions[key].response if key in entry.predictions else None,
        }
        for key, score in entry.scores.items()
    ]


def _case(sample: Sample) -> dict[str, Any]:
    return {"tokens": sample.tokens, "question": sample.question, "gold": sample.gold.answer}


def board(task: Task, entries: Sequence[Entry], margin: float, with_cases: bool) -> dict[str, Any]:
    """The first of its `measures` ranks."""
    samples = {key: task[key] for key in entries[0].scores}
    clusters = {key: sample._company.cluster for key, sample in samples.items()}
    measures = list(dict.fromkeys(name for key in samples for name in entries[0].values[key]))
    earned = {entry.name: round(sum(entry.strict.values()), 9) for entry in entries}
    ranked = sorted(entries, key=lambda entry: (-earned[entry.name], entry.name))
    splits, runs = _splits(samples, task.name == question.NAME), []
    for entry in ranked:
        counts = Counter(map(verdict, entry.scores.values()))
        runs.append(
            {
                "rank": 1 + sum(other > earned[entry.name] for other in earned.values()),
                "name": entry.name,
                "model": entry.model,
                "strategy": entry.strategy,
                "details": entry.details if entry.settings else "outside predictions",
                **_means(entry, measures, clusters, samples),
                "verdicts": {name: counts[name] for name in VERDICTS},
                **_spending(entry, samples),
                **{
                    split: {group: _means(entry, measures, clusters, keys) for group, keys in groups.items()}
                    for split, groups in splits.items()
                },
                **({"replies": _replies(entry, measures)} if with_cases else {}),
            }
        )
    figures = {
        "package_version": __version__,
        "cohort": origin_of(task._source, "ranked on").fingerprint,
        "task": task.name,
        "task_options": task._chosen,
        "measures": measures,
        "cases_in_cohort": len(task),
        "cases_ranked": len(samples),
        "clusters": len(set(clusters.values())),
        "runs": runs,
        "differences": differences(ranked, clusters),
        **({"canary": CANARY, "cases": {key: _case(each) for key, each in samples.items()}} if with_cases else {}),
    }
    if task.name == question.NAME and isinstance(task._source, Cohort):
        add_main_task(figures, ranked, {key: task._source[key] for key in samples}, margin)
    return figures
