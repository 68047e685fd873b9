"""Accuracy by the length of a record and the depth of its evidence."""

from __future__ import annotations

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Mapping
from statistics import fmean
from typing import Any

from longitude.chart_text import papers
from longitude.cohort.case import Case
from longitude.evaluate.leaderboard.entries import Entry

KEPT = 0.85  # of the score at the shortest length, as in NoLiMa
_LENGTHS = (12_000, 24_000, 48_000, 96_000, 200_000, 300_000, 400_000, 600_000)
_DEPTHS = (10, 20, 30, 50)


def depth(case: Case) -> float:
    """How far into the chart, in percent, lies the hop that is farthest from the question."""
    chart, starts, position = case.record.text, {}, 0
    for paper in papers(chart):
        starts[paper.id], position = position, position + len(paper.text)
    return 100 * min(max(starts[each.document] for each in group) for group in case.gold.evidence) / len(chart)


def _length_band(case: Case) -> tuple[int, str]:
    if rung := case.gold.rung:
        return rung, f"{rung / 1000:g}k"
    low, high = (0, *_LENGTHS, 1_000_000)[(n := bisect_right(_LENGTHS, case.tokens)) : n + 2]
    return low, f"{low // 1000}-{high // 1000}k"


def _depth_band(case: Case) -> tuple[int, str]:
    low, high = (0, *_DEPTHS, 100)[(n := bisect_right(_DEPTHS, depth(case))) : n + 2]
    return low, f"{low}-{high}%"


class Grid:
    def __init__(self, cases: Mapping[str, Case]) -> None:
        bands = {key: (_length_band(case), _depth_band(case)) for key, case in cases.items()}
        self.lengths, self.depths = ([name for _, name in sorted({each[n] for each in bands.values()})] for n in (0, 1))
        self._cells = defaultdict(list)
        for key, ((_, length), (_, deep)) in bands.items():
            self._cells[length, deep].append(key)

    def of(self, entry: Entry) -> list[dict[str, Any]]:
        """Plain accuracy, since twins may have their evidence at different depths."""
        return [
            {"length": length, "depth": deep, "cases": len(keys)}
            | {"accuracy": fmean(entry.scores[key].accuracy for key in keys)}
            for length in self.lengths
            for deep in self.depths
            if (keys := self._cells.get((length, deep)))
        ]


def ladder(entry: Entry, cases: Mapping[str, Case]) -> dict[str, Any] | None:
    """Strict accuracy at each rung, on the cases that have every rung, and the longest that keeps 85% of the first."""
    climbs: dict[str, dict[int, str]] = defaultdict(dict)
    for key, case in cases.items():
        if case.gold.ladder and case.gold.rung and key in entry.replied:
            climbs[case.gold.ladder][case.gold.rung] = key
    rungs = sorted({case.gold.rung for case in cases.values() if case.gold.rung})
    if not (whole := [climb for climb in climbs.values() if len(climb) == len(rungs)]):
        return None
    right = {rung: sum(entry.strict[climb[rung]] for climb in whole) for rung in rungs}
    kept = [rung for rung in rungs if right[rung] >= KEPT * right[rungs[0]] - 1e-9 and right[rungs[0]]]
    return {
        "cases": len(whole),
        "strict_accuracy": {str(rung): count / len(whole) for rung, count in right.items()},
        "effective_length": max(kept, default=None),
    }
