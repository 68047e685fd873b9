"""Reads what is to be ranked, our runs and outside predictions alike, and scores it against one cohort."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any

from longitude.chance import digest
from longitude.cohort import layout
from longitude.cohort.cohort import Cohort
from longitude.cohort.task import Given, Task, opened, origin_of
from longitude.errors import LongitudeError
from longitude.evaluate.calls.endpoint import MAX_TOKENS
from longitude.evaluate.runs.ran import scores_on, task_of
from longitude.evaluate.runs.store import HEADER, Result, Store
from longitude.scoring import MISHAPS, Prediction, Scores, read_predictions
from longitude.scoring.predictions import PREDICTIONS, check_has_predictions
from longitude.tasks.longhealth import LongHealth

MEASURES = ("strict_accuracy", "accuracy", "evidence_precision", "evidence_recall", "distractor_robustness")
_CONTROLS = {"evidence-only": ["the ceiling: given the gold's documents"], "question-only": ["the floor"]}
_SETTINGS_SHOWN = ("retriever", "budget", "embeddings", "role", "actions", "max_tokens")


def _brief(value: object) -> str:
    """A long value, such as a schema, goes by its hash."""
    return text if len(text := str(value)) <= 40 else f"#{digest(text, size=2).hex()}"


@dataclass
class Entry:
    """One line of the leaderboard. An outside system has neither settings nor results."""

    source: Path
    predictions: Mapping[str, Prediction]
    settings: Mapping[str, Any] = field(default_factory=dict)
    results: Mapping[str, Result] = field(default_factory=dict)
    name: str = ""
    scores: Mapping[str, Any] = field(default_factory=dict)  # each a Score, or for another task a SampleScore
    values: Mapping[str, Mapping[str, float]] = field(default_factory=dict)
    strict: Mapping[str, float] = field(default_factory=dict)  # the measure that ranks
    twins: Mapping[str, str] = field(default_factory=dict)

    @property
    def strategy(self) -> str | None:
        return self.settings.get("strategy")

    @property
    def model(self) -> str | None:
        """As the user named it, or else with its params, since one model at two efforts is two contestants."""
        params = ", ".join(f"{name}={_brief(value)}" for name, value in sorted(self.settings.get("params", {}).items()))
        if name := self.settings.get("name"):
            return str(name)
        model = self.settings.get("model")
        return f"{model} ({params})" if model and params else model

    @property
    def details(self) -> str:
        shown = {name: self.settings.get(name) for name in _SETTINGS_SHOWN}
        if shown["max_tokens"] == MAX_TOKENS:
            del shown["max_tokens"]
        if self.settings.get("name"):
            shown["model"] = self.settings.get("model")
        chosen = [f"{name} {value}" for name, value in shown.items() if value and value != self.strategy]
        return ", ".join([*_CONTROLS.get(self.strategy or "", ()), *chosen])

    @cached_property
    def replied(self) -> set[str]:
        """The cases that tell of the system, and not of an unfinished run or a provider's bad day."""
        if not self.settings:  # an outside system could otherwise leave out the hard ones
            return set(self.scores)
        silent = {key for key, score in self.scores.items() if score.status in ("missing", "failed")}
        partners = {pair[pair[0] in silent] for pair in self.twins.items() if not silent.isdisjoint(pair)}
        return set(self.scores) - silent - partners


def _sources(paths: Sequence[Path]) -> list[Path]:
    """A matrix's folder stands for its runs, and a run's predictions for the run."""
    found = []
    for path in paths:
        if path.name == PREDICTIONS and (path.parent / HEADER).is_file():
            found.append(path.parent)
        elif path.is_dir() and not (path / HEADER).is_file() and not (path / PREDICTIONS).is_file():
            runs = sorted(header.parent for header in path.glob(f"*/{HEADER}"))
            if not runs:
                hint = "Give a cohort with --cohort." if (path / layout.MANIFEST).exists() else "Check the path."
                raise LongitudeError(f"{path} holds no run and no {PREDICTIONS}. {hint}")
            found += runs
        else:
            found.append(path)
    if not found:
        raise LongitudeError("There is nothing to rank. Give a run's folder, or a predictions file.")
    return list({path.resolve(): path for path in found}.values())


def _cohort_of(stores: Sequence[Store], given: Cohort | LongHealth | None) -> Cohort | LongHealth:
    headers = [(store.folder, store.header) for store in stores if store.header]
    for folder, header in headers:
        if header.cohort != headers[0][1].cohort:
            raise LongitudeError(
                f"{headers[0][0]} and {folder} are runs of different cohorts, so they cannot be ranked together. "
                "Report on each cohort apart."
            )
    if given is not None:
        if headers and origin_of(given, "ranked on").fingerprint != headers[0][1].cohort:
            raise LongitudeError(f"{headers[0][0]} is a run of another cohort than the one given. Check --cohort.")
        return given
    for folder, header in headers:
        for place in (folder / path for path in header.cohort_paths):
            if place.is_file() or (place / layout.MANIFEST).is_file():
                cohort = opened(place)
                if origin_of(cohort, "ranked on").fingerprint == header.cohort:
                    return cohort
    cause = "The cohort is no longer where it was run" if headers else "Predictions do not say where their cohort is"
    raise LongitudeError(f"{cause}. Give its folder with --cohort.")


def _score(entry: Entry, task: Task) -> None:
    scores = scores_on(task, entry.predictions)
    entry.scores = {each.id: each for each in scores.cases}
    if isinstance(scores, Scores):
        entry.twins, entry.strict = scores._twins, scores._strict
        entry.values = {
            key: {MEASURES[0]: entry.strict[key], **{name: getattr(each, name) for name in MEASURES[1:]}}
            for key, each in entry.scores.items()
        }
        return
    entry.values, firsts = scores._earned, dict[str, str]()
    entry.strict = {key: values["score"] for key, values in entry.values.items()}
    entry.twins = {key: first for key, pair in scores._pairs.items() if (first := firsts.setdefault(pair, key)) != key}


def _entry(source: Path, store: Store | None) -> Entry:
    if not store:
        name = source.resolve().parent.name if source.stem == "predictions" else source.resolve().stem
        return Entry(source, read_predictions(source), name=name)
    check_has_predictions(source)
    results = store.results
    predictions = {
        key: Prediction(each.response, each.outcome if each.outcome in MISHAPS else None, each.cost)
        for key, each in results.items()
    }
    entry = Entry(source, predictions, store.settings, results)
    entry.name = " / ".join(filter(None, (entry.model, entry.strategy)))
    return entry


def _tell_apart(entries: Sequence[Entry]) -> None:
    for longer in (lambda each: each.source.name, lambda each: str(each.source)):
        counts = Counter(entry.name for entry in entries)
        for entry in entries:
            if counts[entry.name] > 1:
                entry.name = f"{entry.name.partition(' [')[0]} [{longer(entry)}]"


def _is_split(pair: tuple[str, str], kept: set[str], entry: Entry) -> bool:
    return all(key in entry.scores for key in pair) and not kept.issuperset(pair)


def read_entries(
    paths: Sequence[Path], given: Given | None, common: bool, name: str | None, options: Mapping[str, Any]
) -> tuple[Task, list[Entry]]:
    """All are scored on the same cases: those that any has reached, or with `common` those that all have answered.

    An outside system has reached every case, so that it gains nothing by leaving out the hard ones.
    """
    sources = _sources(paths)
    stores = {source: Store(source) for source in sources if (source / HEADER).is_file()}
    entries = [_entry(source, stores.get(source)) for source in sources]
    cohort = _cohort_of(list(stores.values()), None if given is None else opened(given))
    if not origin_of(cohort, "ranked on").has_gold:
        raise LongitudeError("The cohort has no gold/ folder, so it cannot score. Give the full one with --cohort.")
    task = task_of(cohort, list(stores), name, options)
    _tell_apart(entries)
    for entry in entries:
        try:
            _score(entry, task)
        except LongitudeError as error:
            raise LongitudeError(f"{entry.source}: {error}") from None
    if common:
        answered = [{k for k, s in each.scores.items() if s.status not in ("missing", "failed")} for each in entries]
        kept = set.intersection(*answered)
    else:
        kept = set().union(*(entry.results if entry.settings else entry.scores for entry in entries))
    # Half of a pair cannot earn strict accuracy, so it is left out, unless nothing else is left.
    kept = (
        kept - {key for pair in entries[0].twins.items() if _is_split(pair, kept, entries[0]) for key in pair} or kept
    )
    if not kept:
        raise LongitudeError(f"There is no case that {'every' if common else 'any'} run has answered, so none to rank.")
    for entry in entries:
        entry.scores = {key: score for key, score in entry.scores.items() if key in kept}
        entry.strict = {key: entry.strict[key] for key in entry.scores}
    return task, entries
