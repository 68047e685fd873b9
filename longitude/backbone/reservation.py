"""What a storyline asks of the background. It is the same for every row, so it tells nothing of the answer."""

from __future__ import annotations

from dataclasses import dataclass, field
from datetime import date
from enum import Enum
from typing import Literal

from longitude.errors import LongitudeError
from longitude.graph import Fact
from longitude.ontology import ontology
from longitude.ontology.names import Spaced, spaced


def concepts(ids: Spaced) -> tuple[str, ...]:
    """A long list of concepts, which may be written with only spaces between them."""
    return tuple(ontology()[each].id for each in spaced(ids))


@dataclass(frozen=True)
class Role:
    """Someone whom a storyline needs. With no `relation`, the record knows them only by name."""

    id: str
    relation: str | None = None
    sex: Literal["F", "M"] | None = None

    def __post_init__(self) -> None:
        if self.relation and self.relation not in (known := ontology().members("relationship")):
            raise LongitudeError(f"There is no relation {self.relation!r}. Choose among {', '.join(known)}.")


class Ordinary(Enum):
    """A class of the background's documents."""

    ANY_DOCUMENT = "any note, message or form"
    STAFF_NOTE = "any note"
    NOTE_OR_LAB = "any note or lab report"
    OWN_NOTE = "a note of the patient's own practice"


@dataclass(frozen=True)
class Booking:
    """An episode that must happen on about this day.

    With `ordinary`, any such document within the `window` will do, and the episode is only a spare.
    """

    episode: str
    day: date
    tests: tuple[str, ...] = ()
    ordinary: Ordinary | None = None
    window: tuple[date, date] = (date.min, date.max)


@dataclass(frozen=True)
class Reservation:
    """
    `has` are chronic conditions that the patient brings to the record. `forbids` are classes that the background
    neither uses nor names, and it never says the words in `avoids`. `owns` are analytes whose values the storyline
    sets, and that nobody comments on or copies forward. `levels` keeps measurements within a span, likewise without
    comment. `checks` are tests added to the yearly labs. `given` are standing facts for the chart's lists.
    While `away` the patient has care elsewhere, of which the chart holds nothing.
    The last of `bookings` is the presenting visit.
    """

    sex: Literal["F", "M"] | None = None
    age: tuple[int, int] = (30, 80)
    has: tuple[str, ...] = ()
    forbids: tuple[str, ...] = ()
    avoids: tuple[str, ...] = ()
    owns: tuple[str, ...] = ()
    levels: dict[str, tuple[float, float]] = field(default_factory=dict)
    checks: tuple[str, ...] = ()
    cast: tuple[Role, ...] = ()
    given: tuple[Fact, ...] = ()
    away: tuple[tuple[date, date], ...] = ()
    bookings: tuple[Booking, ...] = ()

    def __post_init__(self) -> None:
        for name in ("has", "forbids", "checks"):
            object.__setattr__(self, name, spaced(getattr(self, name)))
        avoids: Spaced = self.avoids  # a phrase has spaces of its own, so only commas part these
        object.__setattr__(
            self, "avoids", tuple(map(str.strip, avoids.split(",")) if isinstance(avoids, str) else avoids)
        )

    @property
    def unmoved(self) -> frozenset[str]:
        """The measurements that no illness of the background may bear on."""
        return frozenset((*self.owns, *self.levels))

    def barred(self, sex: str) -> frozenset[str]:
        """Every concept that the background of a patient of this sex must leave alone."""
        other_sex = (
            concept.id
            for concept in ontology()
            if concept.one("sex", sex) != sex and not ontology().is_a(concept.id, "relationship")
        )
        return frozenset(member for each in (*self.forbids, *other_sex) for member in ontology().members(each))
