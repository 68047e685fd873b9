"""One thing that is asked of a model, with what it is shown and how its reply is scored."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property, lru_cache, partial
from typing import Any, NamedTuple

from longitude.chart_text import Paper, papers
from longitude.errors import LongitudeError
from longitude.scoring import NO_GOLD, SampleScore, reply_text
from longitude.tasks import choices, context, negation
from longitude.tasks.context import Options, tokens_in
from longitude.tasks.definition import Definition, Exercise, Key, chat


class Sample(ABC):
    """`case` is the id of the case whose record it is about, and `question` includes any options."""

    id: str
    case: str
    question: str
    answer_format: str
    _task_name: str

    @property
    @abstractmethod
    def text(self) -> str:
        """The documents that the model is shown."""

    @property
    @abstractmethod
    def tokens(self) -> int:
        """Of the text."""

    @property
    @abstractmethod
    def gold(self) -> Any:
        """Its `answer` is what a right reply gives."""

    @property
    @abstractmethod
    def info(self) -> dict[str, Any]:
        """For whoever sorts the results. It may tell the answer, so never show it to a model."""

    @abstractmethod
    def score(self, reply: str | None) -> SampleScore:
        """Scores a model's raw reply. None is a missing one."""

    def messages(self) -> list[dict[str, str]]:
        return self._prompt()(self.text, "")

    @abstractmethod
    def _prompt(self) -> Callable[[str, str], list[dict[str, str]]]:
        """Makes the messages from any documents and a note. It leads to no gold, so a strategy may hold it."""

    @property
    def _frame(self) -> int:
        """The tokens of the prompt, less the documents."""
        return sum(tokens_in(each["content"]) for each in self._prompt()("", ""))

    @property
    @abstractmethod
    def _company(self) -> Company:
        """Its place among the others, which only the gold knows."""

    @abstractmethod
    def _bundle(self) -> Callable[[], bytes] | None:
        """Reads the record as FHIR, unless that would show more than the text does."""

    @abstractmethod
    def _view(self) -> View:
        """For tools that read its record in parts."""

    @property
    def _least(self) -> int:
        """The smallest context that holds its evidence, if it is fitted to one."""
        return 0

    _ends_with_visit, _is_paired = True, False

    def __repr__(self) -> str:
        return f"<Sample {self.id}>"


@dataclass(frozen=True)
class Company:
    """The samples of a `cluster` err together, and those of a `pair` earn their score only together."""

    cluster: str
    groups: Mapping[str, str] = field(default_factory=dict)
    pair: str | None = None


class View(NamedTuple):
    """Reads a whole chart and its documents.json, which a LongHealth file lacks. `cuts` are left out of a sample."""

    chart: Callable[[], str]
    layout: Callable[[], bytes] | None = None
    patient: str | None = None
    cuts: Mapping[str, Sequence[tuple[int, int]]] = {}


@dataclass(frozen=True, eq=False)
class Dossier:
    """A record that samples are about. Twins, and the rungs of a ladder, are one `patient`."""

    case: str
    view: View
    tokens: int
    patient: str
    groups: Mapping[str, str] = field(default_factory=dict)
    bundle: Callable[[], bytes] | None = None


@lru_cache(maxsize=8)
def _chart(dossier: Dossier) -> Sequence[Paper]:
    return papers(dossier.view.chart())


class Posed(Sample):
    """A sample of any task but the main one."""

    def __init__(
        self, task: Definition[Any], dossier: Dossier, exercise: Exercise, key: Key | None, options: Options
    ) -> None:
        if options.shuffle_answers and exercise.options:
            exercise, key = choices.shuffled(exercise, key, options.shuffle_seed)
        if key and key.needs:
            exercise = exercise.model_copy(update={"needs": key.needs, "beside": exercise.needs})
        self._task, self._dossier, self._exercise, self._key, self._options = task, dossier, exercise, key, options
        self.id, self.case, self._task_name = exercise.id, dossier.case, task.name
        self.question, self.answer_format = choices.listed(exercise), task.answer_format
        self._ends_with_visit = not (task.fitted or exercise.until)
        self._is_paired = task is negation.TASK

    def _documents(self) -> list[str]:
        options = self._options if self._task.fitted else None
        return context.shown(_chart(self._dossier), self._exercise, options, self._frame)

    @property
    def text(self) -> str:
        return self._dossier.view.chart() if self._ends_with_visit else "".join(self._documents())

    @property
    def _least(self) -> int:
        return context.least(_chart(self._dossier), self._exercise, self._frame) if self._task.fitted else 0

    @cached_property
    def tokens(self) -> int:
        return self._dossier.tokens if self._ends_with_visit else sum(map(tokens_in, self._documents()))

    @property
    def gold(self) -> Key:
        if not self._key:
            raise LongitudeError(NO_GOLD)
        return self._key

    @property
    def info(self) -> dict[str, Any]:
        info: dict[str, Any] = {"case": self.case, "task": self._task.name}
        if self._task.fitted:
            info["num_docs"] = len(self._documents())
        if key := self._key:
            info |= {name.removeprefix("by_"): group for name, group in self._dossier.groups.items()}
            if self._task.fitted:
                info |= {"task": key.kind, "has_answer_docs": key.kind != negation.NEGATION}
            elif key.kind:
                info["kind"] = key.kind
            info |= {"pair": key.pair} if key.pair else {}
        return info

    def score(self, reply: str | None) -> SampleScore:
        reply = reply_text(reply)
        mark = self._task.mark(reply or "", self.gold, self._exercise)
        if reply is None:
            return SampleScore(self.id, "missing", "There is no reply.", None, 0.0, mark.parts)
        explanation = mark.explanation if reply.strip() else "The reply is blank."
        status: Any = "unparsed" if mark.answer is None else "scored"
        return SampleScore(self.id, status, explanation, mark.answer, float(mark.score), mark.parts)

    def _prompt(self) -> Callable[[str, str], list[dict[str, str]]]:
        return partial(chat, self._task.system, self._task.prompt(self.question))

    @property
    def _company(self) -> Company:
        kind = {"by_kind": self.gold.kind} if self.gold.kind else {}
        return Company(self._dossier.patient, {**kind, **self._dossier.groups}, self.gold.pair)

    def _view(self) -> View:
        return self._dossier.view._replace(cuts=self._exercise.cuts)

    def _bundle(self) -> Callable[[], bytes] | None:
        return self._dossier.bundle if self._ends_with_visit else None
