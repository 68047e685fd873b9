"""A cohort's samples, for any task."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Any

import orjson

from longitude.cohort import layout
from longitude.cohort.case import Case, groups_of
from longitude.scoring import Gold, SampleScore
from longitude.tasks import question
from longitude.tasks.definition import Definition, Exercise, Key
from longitude.tasks.sample import Company, Dossier, Sample, View

_PARTS = ("accuracy", "evidence_precision", "evidence_recall", "distractor_robustness")


def _view(case: Case) -> View:
    chart, documents = (case._reader(name.format(case.record.id)) for name in (layout.CHART, layout.DOCUMENTS))
    return View(lambda: chart().decode(), documents, case._entry.patient)


class Question(Sample):
    """A sample of the main task, whose score is the reward. Both twins have a `pair`: the id of the original."""

    _task_name = question.NAME

    def __init__(self, case: Case, pair: str | None) -> None:
        self.id = self.case = case.id
        self.question, self.answer_format, self._case, self._pair = case.question, case.answer_format, case, pair

    @property
    def text(self) -> str:
        return self._case.record.text

    @property
    def tokens(self) -> int:
        return self._case.tokens

    @property
    def gold(self) -> Gold:
        return self._case.gold

    @property
    def info(self) -> dict[str, Any]:
        info: dict[str, Any] = {"case": self.id, "task": question.NAME, "category": self._case.category}
        if gold := self._case._gold:
            info |= {name.removeprefix("by_"): group for name, group in groups_of(self._case).items()}
            info |= {"storyline": gold.storyline, "pair": self._pair}
        return info

    def score(self, reply: str | None) -> SampleScore:
        scored = self._case.score(reply)
        parts = {name: float(getattr(scored, name)) for name in _PARTS}
        return SampleScore(self.id, scored.status, scored.explanation, scored.answer, scored.reward, parts)

    def _prompt(self) -> Callable[[str, str], list[dict[str, str]]]:
        return partial(question.messages, self.question, self.answer_format)

    @property
    def _company(self) -> Company:
        return Company(self.gold.storyline, groups_of(self._case))

    def _view(self) -> View:
        return _view(self._case)

    def _bundle(self) -> Callable[[], bytes]:
        return self._case._reader(layout.BUNDLE.format(self._case.record.id))


def questions(cases: Sequence[Case]) -> list[Sample]:
    twins = {case.id: case._gold.twin_of for case in cases if case._gold and case._gold.twin_of}
    pairs = twins | {original: original for original in twins.values()}
    return [Question(case, pairs.get(case.id)) for case in cases]


def stored_samples(case: Case, task: Definition[Any]) -> Iterator[tuple[Dossier, Exercise, Key | None]]:
    record, gold = case.record, case._gold
    exercises = orjson.loads(record._file(layout.EXERCISES)).get(task.name, [])
    keys = orjson.loads(record._file(layout.KEYS)).get(task.name, []) if gold else [None] * len(exercises)
    dossier = Dossier(
        case.id,
        _view(case),
        case.tokens,
        patient=gold.derivation.seed if gold else case.id,
        groups={"by_novelty": gold.novelty} if gold and gold.novelty else {},
        bundle=case._reader(layout.BUNDLE.format(record.id)),
    )
    for exercise, key in zip(exercises, keys, strict=True):
        yield dossier, Exercise.model_validate(exercise), key and task.key.model_validate(key)
