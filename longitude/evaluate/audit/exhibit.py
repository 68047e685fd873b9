"""What the attacks see of one case."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property
from typing import Any

from longitude.chart_text import Paper
from longitude.scoring import Gold


@dataclass(frozen=True)
class Exhibit:
    """`times` has the moment at which each document was written."""

    question: str
    tokens: int
    papers: Sequence[Paper]
    times: Mapping[str, datetime]
    gold: Gold

    @property
    def patient(self) -> str:
        """Twins, and the rungs of a ladder, are one patient, and never on both sides of a split."""
        return self.gold.derivation.seed

    @cached_property
    def by_id(self) -> dict[str, Paper]:
        return {paper.id: paper for paper in self.papers}

    @cached_property
    def groups(self) -> list[set[str]]:
        return [{each.document for each in group} for group in self.gold.evidence]

    @cached_property
    def distractors(self) -> list[str]:
        """The documents of them all, in the chart's order: which of them mislead would tell the answer."""
        planted = {key for each in self.gold.distractors for key in each.documents}
        planted.update(*self.gold.harmless_distractors)
        return [paper.id for paper in self.papers if paper.id in planted]


def times_in(bundle: dict[str, Any]) -> dict[str, datetime]:
    resources = (entry["resource"] for entry in bundle["entry"])
    return {
        each["identifier"][0]["value"]: datetime.fromisoformat(each["date"])
        for each in resources
        if each["resourceType"] == "DocumentReference"
    }
