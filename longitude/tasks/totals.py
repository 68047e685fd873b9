"""Adds up the scores of a task."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from statistics import fmean
from typing import TYPE_CHECKING, Any

from longitude.frames import frame, summary_table
from longitude.scoring.score import SampleScore
from longitude.scoring.summary import groups, summed_up

if TYPE_CHECKING:
    import pandas


@dataclass(frozen=True, repr=False)
class TaskScores:
    """Every sample's score."""

    cases: Sequence[SampleScore]
    _pairs: Mapping[str, str]  # the name of each sample's pair
    _splits: Mapping[str, Mapping[str, str]]  # under each heading, each sample's group

    @cached_property
    def _earned(self) -> dict[str, dict[str, float]]:
        """Each sample's measures. One of a pair earns its `score` only with the other, and its `accuracy` alone."""
        least: dict[str, float] = {}
        for each in self.cases:
            pair = self._pairs.get(each.id, each.id)
            least[pair] = min(each.score, least.get(pair, 1.0))
        return {
            each.id: {"score": least[self._pairs.get(each.id, each.id)]}
            | ({"accuracy": each.score} if self._pairs else {})
            | dict(each.parts)
            for each in self.cases
        }

    def summary(self) -> dict[str, Any]:
        """The means over all samples, and over each group, with a sample that has no answer counted as 0."""
        return summed_up(self.cases, self._splits, self._means)

    def _means(self, scores: Sequence[SampleScore]) -> dict[str, Any]:
        measures = defaultdict(list)
        for each in scores:
            for name, value in self._earned[each.id].items():
                measures[name].append(value)
        return {name: fmean(values) for name, values in measures.items()}

    def to_frame(self) -> pandas.DataFrame:
        """A row for each sample, with its groups."""
        told = (
            {name: getattr(each, name) for name in ("id", "status", "answer", "explanation")} for each in self.cases
        )
        return frame(groups(each["id"], self._splits) | self._earned[each["id"]] | each for each in told)

    def _repr_html_(self) -> str:
        return summary_table("Scores", self.summary())

    def __repr__(self) -> str:
        return f"<TaskScores: {len(self.cases)} samples, score {self.summary()['score']:.3f}>"
