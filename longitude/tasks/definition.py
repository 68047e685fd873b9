"""The parts that every task has."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from pydantic import BaseModel, ConfigDict

from longitude.chance import digest

if TYPE_CHECKING:
    from longitude.tasks.source import Source

HEADERS = "Each begins with a line of the form: ### <id> | <date> | <kind> | <author>"
WHOLE_RECORD = (
    "You are reviewing the medical record of a synthetic patient. Its documents are in date order, and the last is "
    f"today's visit. {HEADERS}"
)


class Exercise(BaseModel):
    """What a sample asks and shows. It is public, so it must not point at the answer.

    The documents that it `needs` are always shown, those `beside` them if there is room, and those that it is
    `without` never. `cuts` are spans left out of a document, and no document is shown after `until`.
    """

    model_config = ConfigDict(frozen=True)

    id: str = ""
    question: str
    options: tuple[str, ...] = ()
    needs: tuple[str, ...] = ()
    beside: tuple[str, ...] = ()
    without: tuple[str, ...] = ()
    cuts: dict[str, tuple[tuple[int, int], ...]] = {}
    until: str | None = None


class Key(BaseModel):
    """A sample's gold. Sent as `{"answer": ...}`, its `answer` scores 1. The two of a `pair` carry the same name.

    `needs` tells which of the exercise's documents are the evidence, so that a small context can do without the rest.
    """

    model_config = ConfigDict(frozen=True)

    answer: Any
    kind: str | None = None
    pair: str | None = None
    needs: tuple[str, ...] = ()


@dataclass(frozen=True)
class Mark:
    """`answer` is what was read from the reply, or None if nothing could be."""

    score: float
    explanation: str
    answer: Any = None
    parts: Mapping[str, float] = field(default_factory=dict)


K = TypeVar("K", bound=Key)


@dataclass(frozen=True)
class Definition(Generic[K]):
    """`ask` is the prompt, around {question}. A task that is `fitted` shows only as much as its context holds."""

    name: str
    key: type[K]
    pose: Callable[[Source], Iterable[tuple[Exercise, K]]]
    ask: str
    answer_format: str
    mark: Callable[[str, K, Exercise], Mark]
    system: str = WHOLE_RECORD
    fitted: bool = False

    def prompt(self, question: str) -> str:
        closing = f'You may reason first. End your reply with one JSON object:\n{{"answer": {self.answer_format}}}'
        return f"{self.ask.format(question=question)}\n\n{closing}"

    @property
    def code(self) -> str:
        return digest(self.system, self.prompt(""), size=6).hex()


def chat(system: str, ask: str, record: str, note: str = "") -> list[dict[str, str]]:
    """The record is a message of its own, ahead of the question, so that providers can cache it."""
    shown = [{"role": "user", "content": record}] if record else []
    return [{"role": "system", "content": system}, *shown, {"role": "user", "content": f"{ask}\n\n{note}".strip()}]
