"""The tools that end an episode. Each gives the reply that its task's scorer reads."""

from __future__ import annotations

import json
from contextlib import suppress
from typing import Annotated, Any, ClassVar

from pydantic import BeforeValidator, Field

from longitude.ehr.views import Arguments

MOST_NESTING = 20


def too_deep(value: Any, room: int = MOST_NESTING) -> bool:
    if not isinstance(value, dict | list):
        return False
    return not room or any(too_deep(each, room - 1) for each in (value.values() if isinstance(value, dict) else value))


def _unwrapped(value: Any) -> Any:
    """A model may send a list as the text of one."""
    if isinstance(value, str) and value.lstrip().startswith(("[", "{")):
        with suppress(ValueError, RecursionError):
            if not too_deep(loaded := json.loads(value)):
                return loaded
    return value


def _listed(value: Any) -> Any:
    return [value] if isinstance(value := _unwrapped(value), str) else value


Ids = Annotated[list[str], BeforeValidator(_listed)]


class Submission(Arguments):
    """`tasks` are those that it can answer. None is all."""

    tasks: ClassVar[tuple[str, ...]] = ()

    def fields(self) -> dict[str, Any]:
        [answer] = self.model_dump().values()
        return {"answer": answer}


class Diagnosis(Arguments):
    code: str = Field(default="", description="ICD-10-CM")
    name: str = ""
    status: str = Field(default="active", description="active or resolved")


class SubmitDiagnosis(Submission):
    """Submits the problem list, and ends the episode."""

    tasks = ("problem-list",)
    diagnoses: Annotated[
        list[
            Annotated[
                Diagnosis, BeforeValidator(lambda each: {"code": each, "name": each} if isinstance(each, str) else each)
            ]
        ],
        BeforeValidator(_listed),
    ]


class SubmitSummary(Submission):
    """Submits the summary, and ends the episode."""

    tasks = ("summary", "specialty-summary")
    summary: str


class SubmitPreRead(Submission):
    """Submits the indication for the study, and ends the episode."""

    tasks = ("imaging-indication",)
    clinical_question: str


class SubmitRankings(Submission):
    """Submits the ids of the documents, the most relevant first, and ends the episode."""

    tasks = ("retrieval",)
    rankings: Ids


class SubmitAnswer(Submission):
    """Submits the answer in the form that the question asks for, and ends the episode."""

    # Some providers refuse a parameter with no type, so the schema asks for text.
    answer: Annotated[Any, BeforeValidator(_unwrapped)] = Field(
        description="Text, a number, or the JSON of a list or object.", json_schema_extra={"type": "string"}
    )
    evidence: Ids = Field(default=[], description="The ids of the documents that it rests on.")

    def fields(self) -> dict[str, Any]:
        # The task asks for one object with both, and a model may send just that.
        whole = self.answer if isinstance(self.answer, dict) and "answer" in self.answer else {"answer": self.answer}
        return {"answer": whole["answer"], "evidence": self.evidence or whole.get("evidence", [])}
