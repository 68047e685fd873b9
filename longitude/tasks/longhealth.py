"""Reads a file in the form of LongHealth's `benchmark_v5.json`."""

from __future__ import annotations

import json
import re
from collections.abc import Iterator, Mapping
from functools import partial
from hashlib import sha256
from itertools import chain, islice
from pathlib import Path
from typing import Annotated, Any

from pydantic import BaseModel, BeforeValidator, Field, ValidationError

from longitude.chance import digest, fraction
from longitude.chart_text import UNDATED
from longitude.errors import LongitudeError, first_fault
from longitude.rows import read_text
from longitude.tasks import extraction, negation
from longitude.tasks.catalogue import sample_id
from longitude.tasks.choices import Choice
from longitude.tasks.definition import Definition, Exercise
from longitude.tasks.letters import LETTERS
from longitude.tasks.sample import Dossier, View

_STRANGERS = 60  # letters of other patients, from which a context is filled
_FORM = "Give a cohort's folder, or a file in the form of LongHealth's benchmark_v5.json."
Text = Annotated[str, BeforeValidator(lambda value: str(value) if type(value) in (int, float) else value)]


class _Question(BaseModel):
    question: Text
    answer_a: Text
    answer_b: Text
    answer_c: Text
    answer_d: Text
    answer_e: Text
    correct: Text
    answer_location: dict[str, Any] | None = None

    @property
    def options(self) -> tuple[str, ...]:
        given = self.answer_a, self.answer_b, self.answer_c, self.answer_d, self.answer_e
        return tuple(" ".join(each.split()) for each in given)

    @property
    def right(self) -> str:
        """By exact words if any option has them, and otherwise whatever the case."""
        wanted = " ".join(self.correct.split())
        alike = (
            [n for n, each in enumerate(self.options) if fold(each) == fold(wanted)] for fold in (str, str.casefold)
        )
        return "".join(LETTERS[n] for n in next(filter(None, alike), ()))


class _Patient(BaseModel):
    name: Text = ""
    birthday: Text = ""
    texts: dict[str, str] = Field(min_length=1)
    questions: list[_Question]

    def is_also(self, other: _Patient) -> bool:
        return bool(self.name) and (self.name, self.birthday) == (other.name, other.birthday)


def _once(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    if len(fields := dict(pairs)) < len(pairs):
        repeated = next(name for n, (name, _) in enumerate(pairs) if name in dict(pairs[:n]))
        raise ValueError(f"the key {repeated!r:.60} is repeated")
    return fields


def _patients(path: Path) -> dict[str, _Patient]:
    try:
        fields = json.loads(
            read_text(path, "a LongHealth file").strip("\ufeff\x1a \r\n"), object_pairs_hook=_once, strict=False
        )
    except RecursionError:
        raise LongitudeError(f"{path} is nested too deeply. {_FORM}") from None
    except ValueError as error:
        raise LongitudeError(f"{path} is not valid JSON ({error}). {_FORM}") from None
    # The file may hold a canary string beside its patients.
    listed = (
        {key: each for key, each in fields.items() if not isinstance(each, str)} if isinstance(fields, dict) else {}
    )
    if not listed:
        raise LongitudeError(f"{path} holds no patient. {_FORM}")
    patients = {}
    for key, each in listed.items():
        try:
            patients[key] = patient = _Patient.model_validate(each)
        except ValidationError as error:
            raise LongitudeError(f"{path}: {key!r:.60} is not a patient ({first_fault(error)}). {_FORM}") from None
        for number, question in enumerate(patient.questions, start=1):
            where = f"{path}: question {number} of {key!r:.60}"
            if not question.right:
                raise LongitudeError(f"{where} has no option with the words of its `correct`. Mend one or the other.")
            if lacking := set(question.answer_location or ()) - set(patient.texts):
                raise LongitudeError(f"{where} has its answer in {min(lacking)!r:.60}, which is not among the texts.")
    return patients


def _document(key: str, kind: str, text: str) -> str:
    """A line of the text must not pass for a header."""
    body = re.sub(r"(?m)^### ", "", text.encode(errors="replace").decode().replace("\r\n", "\n")).strip()
    return f"### {key} | {UNDATED} | {kind} | not given\n{body}\n\n"


class LongHealth:
    """It stands where a cohort would. Its `fingerprint` is of what it holds, however the file was saved."""

    has_gold = True

    def __init__(self, path: Path) -> None:
        self.folder, self._patients = path, _patients(path)
        whole = {key: patient.model_dump() for key, patient in self._patients.items()}
        self.fingerprint = sha256(json.dumps(whole, sort_keys=True).encode()).hexdigest()

    def _id(self, patient: str, text: str | None) -> str:
        return f"D{digest(patient.encode(errors='replace'), ascii(text), size=5).hex().upper()}"

    def _strangers(self, key: str) -> Iterator[tuple[str, str]]:
        keys = list(self._patients)
        # Twins are exported as two patients, and one's letters would answer the other's questions.
        later = keys[keys.index(key) + 1 :] + keys[: keys.index(key)]
        others = (each for each in later if not self._patients[each].is_also(self._patients[key]))
        letters = (((other, name) for name in islice(self._patients[other].texts, 10)) for other in others)
        return islice(chain.from_iterable(map(list, letters)), _STRANGERS)

    def _chart(self, key: str) -> str:
        patient = self._patients[key]
        letters = (*((key, name) for name in patient.texts), *self._strangers(key))
        cover = f"The question is about {patient.name or key}" + f", born {patient.birthday}" * bool(patient.birthday)
        return _document(self._id(key, None), "Cover sheet", f"{cover}.") + "".join(
            _document(self._id(owner, name), "Letter", self._patients[owner].texts[name]) for owner, name in letters
        )

    def samples(self, task: Definition[Any]) -> Iterator[tuple[Dossier, Exercise, Choice]]:
        if task not in (extraction.TASK, negation.TASK):
            raise LongitudeError(f"A LongHealth file has no task {task.name}. Choose extraction, negation or all.")
        for key, patient in self._patients.items():
            case = (
                re.sub(r"[^\w.-]", "_", key, flags=re.ASCII)[:40]
                + f"-{digest(self.fingerprint, ascii(key), size=3).hex()}"
            )
            dossier = Dossier(case, View(partial(self._chart, key)), 0, case)
            ids = {name: self._id(key, name) for name in patient.texts}
            posed = (self._posed(task, key, ids, each, f"{case}-{n}") for n, each in enumerate(patient.questions))
            for number, (exercise, choice) in enumerate(chain.from_iterable(posed)):
                yield dossier, exercise.model_copy(update={"id": sample_id(case, task.name, number)}), choice

    def _posed(
        self, task: Definition[Any], key: str, ids: Mapping[str, str], question: _Question, name: str
    ) -> list[tuple[Exercise, Choice]]:
        """A question with no location needs every letter, and has no negation."""
        texts, cover = self._patients[key].texts, self._id(key, None)
        located = [ids[each] for each in question.answer_location or texts]
        words = question.question.encode(errors="replace").decode()
        exercise = Exercise(
            question=words, options=question.options, needs=(cover, *located), beside=tuple(ids.values())
        )
        choice = Choice(answer=question.right[0], right=question.right, kind=extraction.KIND)
        if task is extraction.TASK:
            strangers = tuple(self._id(*each) for each in self._strangers(key))
            return [(exercise.model_copy(update={"without": strangers}), choice)]
        if not question.answer_location:
            return []
        answer = question.correct.strip().casefold()
        repeating = [ids[each] for each, text in texts.items() if answer in text.casefold()]
        lacking = exercise.model_copy(update={"needs": (cover,), "without": (*located, *repeating)})
        return negation.pair(exercise, choice.model_copy(update={"pair": name}), lacking, fraction(name) < 0.5)
