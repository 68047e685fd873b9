"""Adds up the scores of a cohort."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from dataclasses import asdict, dataclass
from functools import cached_property
from statistics import fmean
from typing import TYPE_CHECKING, Any

from longitude.frames import frame, summary_table
from longitude.scoring.score import MISHAPS, AnyScore, Score

if TYPE_CHECKING:
    import pandas


def strict_accuracy(scores: Sequence[Score], twins: Mapping[str, str]) -> dict[str, int]:
    """For each id, whether it is right, and its twin too if that is among the scores."""
    right = {each.id: each.accuracy for each in scores}
    partner = {**twins, **{original: twin for twin, original in twins.items()}}
    return {key: value and right.get(partner.get(key, ""), 1) for key, value in right.items()}


def groups(key: str, splits: Mapping[str, Mapping[str, str]]) -> dict[str, Any]:
    return {split.removeprefix("by_"): group_of[key] for split, group_of in splits.items()}


def summed_up(
    scores: Sequence[AnyScore],
    splits: Mapping[str, Mapping[str, str]],
    means: Callable[[Sequence[AnyScore]], dict[str, Any]],
) -> dict[str, Any]:
    """The `means` of all, and of each group, each with its counts of what was not scored."""

    def figures(some: Sequence[AnyScore]) -> dict[str, Any]:
        apart = {name: sum(each.status == name for each in some) for name in ("unparsed", "missing", *MISHAPS)}
        return {"cases": len(some), **means(some), **apart}

    summary = figures(scores)
    for split, group_of in splits.items():
        members = defaultdict(list)
        for each in scores:
            members[group_of[each.id]].append(each)
        ordered = sorted(members, key=lambda name: name.zfill(9) if name.isdigit() else name)
        summary[split] = {name: figures(members[name]) for name in ordered}
    return summary


@dataclass(frozen=True, repr=False)
class Scores:
    """Every case's score."""

    cases: Sequence[Score]
    _twins: Mapping[str, str]  # each twin's original
    _splits: Mapping[str, Mapping[str, str]]  # under each heading, each case's group

    @cached_property
    def _strict(self) -> dict[str, int]:
        return strict_accuracy(self.cases, self._twins)

    def summary(self) -> dict[str, Any]:
        """The means over all cases, and over each group, with a case that has no answer counted as 0."""
        return summed_up(self.cases, self._splits, self._means)

    def _means(self, scores: Sequence[Score]) -> dict[str, Any]:
        return {
            "accuracy": fmean(each.accuracy for each in scores),
            "strict_accuracy": fmean(self._strict[each.id] for each in scores),
            "evidence_precision": fmean(each.evidence_precision for each in scores),
            "evidence_recall": fmean(each.evidence_recall for each in scores),
            "distractor_robustness": fmean(each.distractor_robustness for each in scores),
            "reward": fmean(each.reward for each in scores),
        }

    def to_frame(self) -> pandas.DataFrame:
        """A row for each case, with its groups."""
        more = ({"strict_accuracy": self._strict[each.id], "reward": each.reward} for each in self.cases)
        return frame(groups(e.id, self._splits) | asdict(e) | m for e, m in zip(self.cases, more, strict=True))

    def _repr_html_(self) -> str:
        return summary_table("Scores", self.summary())

    def __repr__(self) -> str:
        return f"<Scores: {len(self.cases)} cases, accuracy {self.summary()['accuracy']:.3f}>"
