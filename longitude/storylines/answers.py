"""The types of answer. Each is stored with a gold, and holds all that is needed to read a reply."""

from __future__ import annotations

import numbers
import re
from collections.abc import Iterable, Mapping, Sequence
from typing import Annotated, Any, Literal, Self

from pydantic import BaseModel, ConfigDict, Field

from longitude.errors import LongitudeError
from longitude.ontology import ontology
from longitude.ontology.names import Spaced, spaced

UNDETERMINED = "cannot be determined"
NONE = "none"


class _AnswerType(BaseModel):
    model_config = ConfigDict(frozen=True)

    none_if: str = ""

    def or_none(self, condition: str) -> Self:
        """Lets a storyline decide None. `condition` finishes the words: or "none" if ..."""
        return self.model_copy(update={"none_if": condition})

    def describe(self) -> str:
        """The `answer_format`: a type and a unit, and no candidates."""
        return self._described() + f', or "{NONE}" if {self.none_if}' * bool(self.none_if)

    def encode(self, decided: Any) -> Any:
        """The JSON value for what a storyline decided."""
        if decided is None and not self.none_if:
            raise LongitudeError("`decide` returned None. Return an answer, or allow None with `answer.or_none(...)`.")
        return NONE if decided is None else self._encoded(decided)

    def _described(self) -> str:
        raise NotImplementedError

    def _encoded(self, decided: Any) -> Any:
        raise NotImplementedError

    def _need(self, holds: object, wanted: str, decided: object) -> None:
        if not holds:
            raise LongitudeError(f"For a {type(self).__name__}, `decide` returns {wanted}, not {decided!r:.60}.")


class Option(BaseModel):
    """The ways to name one thing: see altLabel, cue, loosely and unless in `ontologies/schema.ttl`."""

    names: tuple[str, ...]
    cues: tuple[str, ...] = ()
    loosely: tuple[str, ...] = ()
    unless: tuple[str, ...] = ()


class _Named(_AnswerType):
    """`options` are for reading replies: a model is never shown them."""

    type: str
    noun: str
    options: dict[str, Option]

    @classmethod
    def among(cls, noun: str, *classes: Spaced) -> Self:
        """The options are the narrowest concepts in these classes. A user's concepts must each be given."""
        concepts = (
            ontology()[member] for given in classes for each in spaced(given) for member in ontology().members(each)
        )
        options = {
            concept.name: Option(
                names=concept.names,
                cues=concept.all("cue"),
                loosely=concept.all("loosely"),
                unless=concept.all("unless"),
            )
            for concept in concepts
            if len(ontology().members(concept.id)) == 1
        }
        return cls.model_validate({"noun": noun, "options": options})


class Name(_Named):
    type: Literal["name"] = "name"

    def as_none(self, concept: str) -> Name:
        """Reads a reply that names this concept as "none"."""
        name = ontology()[concept].name
        return self.model_copy(update={"options": {NONE if k == name else k: v for k, v in self.options.items()}})

    def _described(self) -> str:
        return f"a string, the name of one {self.noun}"

    def _encoded(self, decided: str) -> str:
        self._need(isinstance(decided, str), "one concept", decided)
        return ontology()[decided].name


class Names(_Named):
    type: Literal["names"] = "names"

    def _described(self) -> str:
        return f"a list of {self.noun} names, empty if there are none"

    def _encoded(self, decided: list[str]) -> list[str]:
        self._need(isinstance(decided, Iterable) and not isinstance(decided, str), "a list of concepts", decided)
        return sorted(ontology()[concept].name for concept in decided)


class Grade(_Named):
    """A word that is no concept, such as a tier. Each label is given with its other names."""

    type: Literal["grade"] = "grade"

    @classmethod
    def of(cls, noun: str, labels: Mapping[str, str | Sequence[str]]) -> Grade:
        names = {label: (label, *([each] if isinstance(each, str) else each)) for label, each in labels.items()}
        return cls(noun=noun, options={label: Option(names=each) for label, each in names.items()})

    def _described(self) -> str:
        return f"a string, one {self.noun}"

    def _encoded(self, decided: str) -> str:
        self._need(decided in list(self.options), f"one of its labels ({', '.join(self.options)})", decided)
        return decided


class YesNo(_AnswerType):
    type: Literal["yes_no"] = "yes_no"

    def _described(self) -> str:
        return '"yes" or "no"'

    def _encoded(self, decided: bool) -> str:
        self._need(isinstance(decided, bool), "True or False", decided)  # the string "no" would be taken for true
        return "yes" if decided else "no"


class Number(_AnswerType):
    """`tolerance` is a share of the right value. It must never reach a neighboring answer."""

    type: Literal["number"] = "number"
    unit: str
    tolerance: float = 0

    def _described(self) -> str:
        return f"a number, in {self.unit}"

    def _encoded(self, decided: float) -> float:
        self._need(isinstance(decided, numbers.Number), "an int or a float, with no unit", decided)
        return int(decided) if decided == int(decided) else round(decided, 6)


class CalendarMonth(_AnswerType):
    type: Literal["month"] = "month"

    def _described(self) -> str:
        return "a month, as a string in the form YYYY-MM"

    def _encoded(self, decided: object) -> str:
        self._need(re.fullmatch(r"\d{4}-\d\d", str(decided)), "a Month, such as Month(2016, 5)", decided)
        return str(decided)


class CalendarYear(_AnswerType):
    type: Literal["year"] = "year"

    def _described(self) -> str:
        return "a calendar year, as a number"

    def _encoded(self, decided: int) -> int:
        self._need(isinstance(decided, numbers.Real) and decided % 1 == 0, "a year, as an int", decided)
        return int(decided)


Simple = Annotated[Name | Names | Grade | YesNo | Number | CalendarMonth | CalendarYear, Field(discriminator="type")]


class Parts(_AnswerType):
    """An object of named parts, all of which must be right."""

    type: Literal["parts"] = "parts"
    parts: dict[str, Simple]

    @classmethod
    def of(cls, **parts: Simple) -> Parts:
        return cls(parts=parts)

    def _described(self) -> str:
        return "an object with " + " and ".join(f'"{name}" ({part.describe()})' for name, part in self.parts.items())

    def _encoded(self, decided: tuple[Any, ...]) -> dict[str, Any]:
        is_whole = isinstance(decided, tuple | list) and len(decided) == len(self.parts)
        self._need(is_whole, f"a tuple of ({', '.join(self.parts)})", decided)
        return {name: part.encode(value) for (name, part), value in zip(self.parts.items(), decided, strict=True)}


def parts_of(answer: AnswerType) -> list[Simple]:
    return list(answer.parts.values()) if isinstance(answer, Parts) else [answer]


AnyAnswer = Name | Names | Grade | YesNo | Number | CalendarMonth | CalendarYear | Parts
AnswerType = Annotated[AnyAnswer, Field(discriminator="type")]
