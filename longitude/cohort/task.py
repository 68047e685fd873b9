"""One task on one cohort, or on a LongHealth file."""

from __future__ import annotations

import difflib
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from itertools import chain, islice
from os import PathLike
from pathlib import Path
from typing import Any, overload

from pydantic import ValidationError

from longitude.cohort.cohort import Cohort, as_predictions, position
from longitude.cohort.samples import questions, stored_samples
from longitude.cohort.stored import Stored
from longitude.errors import LongitudeError, first_fault
from longitude.scoring import Prediction, after_mishap
from longitude.tasks import question
from longitude.tasks.catalogue import definitions, task_named
from longitude.tasks.context import Options, too_small
from longitude.tasks.longhealth import LongHealth
from longitude.tasks.sample import Posed, Sample
from longitude.tasks.totals import TaskScores

Origin = Stored | LongHealth
Given = Cohort | LongHealth | str | PathLike[str]


def opened(given: Given) -> Cohort | LongHealth:
    if isinstance(given, Cohort | LongHealth):
        return given
    path = Path(given).expanduser()
    return LongHealth(path) if path.is_file() else Cohort.open(path)


def origin_of(source: Cohort | LongHealth, to_be: str) -> Origin:
    return source if isinstance(source, LongHealth) else source._stored(to_be)


def options_for(name: str, given: Mapping[str, Any]) -> Options:
    """One that is None takes its default."""
    for unknown in given.keys() - Options.model_fields.keys():
        near = difflib.get_close_matches(unknown, Options.model_fields, n=1) or Options.model_fields
        raise LongitudeError(f"A task has no option {unknown!r}. Try {', '.join(near)}.")
    try:
        options = Options(**{key: value for key, value in given.items() if value is not None})
    except ValidationError as error:
        raise LongitudeError(f"An option of the task is not valid ({first_fault(error)}).") from None
    if not any(each.fitted for each in definitions(name)):
        for chosen in options.model_dump(exclude_defaults=True).keys() - {"max_examples"}:
            raise LongitudeError(f"{chosen} is for extraction, negation and temporal, not for {name}. Leave it out.")
    return options


class Task(Sequence[Sample]):
    """Index it by position or by sample id. `source` is a cohort, its folder, or LongHealth's `benchmark_v5.json`.

    The options are LongHealth's: `max_context_tokens`, `shuffle_docs`, `doc_shuffle_seed`, `shuffle_answers`,
    `shuffle_seed` and `max_examples`.
    """

    def __init__(self, source: Given, name: str = question.NAME, **options: Any) -> None:
        self.name = task_named(name)
        self._options, self._source = options_for(self.name, options), opened(source)
        limit = self._options.max_examples
        self._samples = list(islice(posed := self._posed(), None if limit == -1 else limit))
        # Half of a pair could not be scored.
        if sum(each._is_paired for each in self._samples) % 2:
            self._samples.append(next(posed))
        if not self._samples:
            remedy = "Give 1 or more examples." if limit == 0 else "Build one with more cases, or longer records."
            raise LongitudeError(f"The task {self.name} has no sample here. {remedy}")

    def _posed(self) -> Iterator[Sample]:
        source, tasks = self._source, definitions(self.name)
        if isinstance(source, LongHealth) and not tasks:
            raise LongitudeError(f"{source.folder} is a LongHealth file. Give its task: extraction, negation or all.")
        if isinstance(source, Cohort) and not tasks:
            limit = self._options.max_examples  # one more, which may be the last one's twin
            yield from questions(source[: None if limit == -1 else limit + 1])
        for task in tasks:
            if isinstance(source, LongHealth):
                yield from (Posed(task, *each, self._options) for each in source.samples(task))
            else:
                stored = chain.from_iterable(stored_samples(case, task) for case in source)
                yield from (Posed(task, *each, self._options) for each in stored)

    @property
    def _chosen(self) -> dict[str, Any]:
        return self._options.model_dump(exclude_defaults=True)

    def _check_room(self, limit: int | None = None) -> None:
        """Fails before the first prompt, and not midway, if a context cannot hold its evidence."""
        if (needed := max(each._least for each in self[:limit])) > (most := self._options.max_context_tokens) >= 0:
            raise too_small(most, needed)

    def _prepare(self) -> None:
        """Loads what scoring needs, and says what would fail later. It is called before any reply is paid for."""
        self[0].score("")
        self._check_room()

    def score(self, predictions: str | PathLike[str] | Mapping[str, str | None]) -> TaskScores:
        """Scores a predictions file, a run's folder, or raw replies by sample id. A sample with no reply scores 0."""
        return self._score(as_predictions(predictions))

    def _score(self, replies: Mapping[str, Prediction]) -> TaskScores:
        if unknown := [key for key in replies if key not in self._positions]:
            more = f" and {len(unknown) - 1} more" if len(unknown) > 1 else ""
            raise LongitudeError(
                f"The predictions have an id that the task {self.name} lacks here: {unknown[0]!r:.60}{more}. "
                "Give the cohort, task and options that they were made with."
            )
        scores, pairs = [], {}
        splits: dict[str, dict[str, str]] = defaultdict(dict)
        for sample in self:
            reply, company = replies.get(sample.id, Prediction(None)), sample._company
            scores.append(after_mishap(sample.score(reply.response), reply.mishap))
            for split, group in company.groups.items():
                splits[split][sample.id] = group
            if company.pair:
                pairs[sample.id] = company.pair
        return TaskScores(scores, pairs, {name: each for name, each in splits.items() if len(set(each.values())) > 1})

    @cached_property
    def _positions(self) -> dict[str, int]:
        return {sample.id: index for index, sample in enumerate(self._samples)}

    def __len__(self) -> int:
        return len(self._samples)

    @overload
    def __getitem__(self, key: int | str) -> Sample: ...
    @overload
    def __getitem__(self, key: slice) -> list[Sample]: ...

    def __getitem__(self, key: int | str | slice) -> Sample | list[Sample]:
        if isinstance(key, slice):
            return self._samples[key]
        return self._samples[position(key, len(self), lambda: self._positions, "sample")]

    def __repr__(self) -> str:
        return f"<Task {self.name}: {len(self)} samples>"
