"""An imported patient, cleaned and moved in time, and the tally of what that took."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass, field
from datetime import date
from typing import Literal

from pydantic import BaseModel

from longitude.graph import Provenance
from longitude.graph.facts import AnyFact
from longitude.ontology.own import Definition, define

# Every record covers these days, whenever its presenting visit falls. Earlier history is only on its lists.
FIRST_DAY, LAST_DAY = date(2015, 1, 31), date(2024, 8, 15)
HISTORIES = "patients.longitude.jsonl"  # in a folder of patients who were made from vignettes
VIGNETTE = "vignette"  # their facts' provenance
Setting = Literal["office", "physical", "urgent", "emergency", "inpatient", "virtual", "home"]


class Visit(BaseModel):
    """`facts` are the ids of those that it records, or for a drug renews."""

    day: date
    last_day: date
    setting: Setting
    provenance: Provenance
    facts: list[str] = []


class History(BaseModel):
    """The facts have the ontology's concepts. Only those with a lasting effect are from before the first day."""

    id: str
    sex: Literal["F", "M"]
    born: date
    given: str
    family: str
    facts: list[AnyFact]
    visits: list[Visit]
    concepts: list[Definition] = []

    def model_post_init(self, _: object) -> None:
        for each in self.concepts:
            define(each)


@dataclass
class Tally:
    """Counts by what was done and why, and the names that the ontology could not classify."""

    counts: Counter[str] = field(default_factory=Counter)
    unknown: Counter[str] = field(default_factory=Counter)

    def dropped(self, what: str, count: int = 1) -> None:
        self.counts[f"dropped: {what}"] += count

    def mended(self, what: str) -> None:
        self.counts["mended: " + what] += 1

    def moved(self, what: str) -> None:
        self.counts["moved: " + what] += 1

    def unclassified(self, kind: str, text: str) -> None:
        self.dropped(f"{kind} that the ontology cannot classify")
        if kind in ("conditions", "medications", "allergies"):
            self.unknown[" ".join("".join(filter(str.isprintable, text[:80])).split()) or "(no name)"] += 1

    def add(self, other: Tally) -> None:
        self.counts += other.counts
        self.unknown += other.unknown
