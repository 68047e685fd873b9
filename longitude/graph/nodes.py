"""The people, places, encounters and documents that facts hang from."""

from __future__ import annotations

from collections.abc import Iterator, Set
from datetime import date, datetime
from itertools import chain
from typing import Literal

from longitude.graph.facts import Node

# Which wordings a record's passing remarks may use: those that training may see, or those that it never does.
Phrasing = Literal["any", "trained", "reserved"]


class Person(Node):
    """`relation` is what they are to the patient, where the record says so outright. `phrasing` is the patient's."""

    id: str
    given: str
    family: str = ""
    sex: Literal["F", "M"]
    born: date | None = None
    relation: str | None = None
    record_number: str | None = None
    phrasing: Phrasing = "any"


class Organization(Node):
    id: str
    name: str
    town: str
    phone: str | None = None
    outside: bool = False


class Practitioner(Node):
    id: str
    given: str
    family: str
    credential: str
    service: str
    organization: str

    @property
    def name(self) -> str:
        return f"{self.given} {self.family}, {self.credential}"

    @property
    def called(self) -> str:
        """How colleagues and patients refer to them."""
        return f"Dr. {self.family}" if self.credential in ("MD", "DO") else f"{self.given} {self.family}"


class Encounter(Node):
    id: str
    setting: Literal["office", "virtual", "emergency", "inpatient", "home"]
    start: datetime
    end: datetime
    practitioner: str


class Document(Node):
    """`sections` holds the ids of the facts that each section states, in order.

    `system` counts the changes of record system before it, each of which changes how documents look.
    """

    id: str
    kind: str
    time: datetime
    author: str
    encounter: str | None = None
    episode: str | None = None
    system: int = 0
    sections: dict[str, tuple[str, ...]]

    @property
    def day(self) -> date:
        return self.time.date()

    def facts(self) -> Iterator[str]:
        return chain.from_iterable(self.sections.values())

    def without(self, facts: Set[str]) -> Document:
        """Itself, if it states none of them. A section that is left empty goes too."""
        if facts.isdisjoint(self.facts()):
            return self
        left = {name: tuple([key for key in ids if key not in facts]) for name, ids in self.sections.items()}
        return self.model_copy(update={"sections": {name: ids for name, ids in left.items() if ids}})
