"""Paired differences in the measure that ranks, and the three predictions that rest on them."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Collection, Mapping, Sequence
from statistics import fmean
from typing import Any, NamedTuple

from longitude.cohort.case import Case
from longitude.evaluate.intervals import ALPHA, Mean, holm
from longitude.evaluate.leaderboard.entries import Entry

MARGIN = 0.10
LONG, RETRIEVAL, SELF_ROUTE = "long context", "retrieval", "Self-Route"
_KINDS = {"long-context": LONG, "self-route": SELF_ROUTE} | dict.fromkeys(
    ("bm25", "dense", "hybrid", "iterative"), RETRIEVAL
)
Cases = Mapping[str, Case]


def difference(pairs: Sequence[tuple[Entry, Entry]], clusters: Mapping[str, str]) -> Mean:
    """The first less the second, on the cases to which both replied. Several pairs are averaged within each case."""
    gaps = defaultdict(list)
    for first, second in pairs:
        for key in first.replied & second.replied & clusters.keys():
            gaps[key].append(first.strict[key] - second.strict[key])
    return Mean.of(((clusters[key], fmean(gaps[key])) for key in sorted(gaps)), floor=-1)


def shown(mean: Mean) -> dict[str, Any]:
    low, high = mean.interval
    return {"value": mean.value if mean.cases else None, "low": low, "high": high, "cases": mean.cases}


def differences(ranked: Sequence[Entry], clusters: Mapping[str, str]) -> list[dict[str, Any]]:
    """Every pair, with Holm's correction over all of them."""
    pairs = [(first, second) for n, first in enumerate(ranked) for second in ranked[n + 1 :]]
    means = [difference([pair], clusters) for pair in pairs]
    p_values = [min(1, 2 * min(mean.p_above(0), mean.p_below(0))) for mean in means]
    return [
        {"first": first.name, "second": second.name, **shown(mean), "p": p, "holm_p": adjusted}
        for (first, second), mean, p, adjusted in zip(pairs, means, p_values, holm(p_values), strict=True)
    ]


class Part(NamedTuple):
    """One difference that a prediction turns on."""

    name: str
    mean: Mean
    runs: list[str]


class Claim(NamedTuple):
    """One-sided p-values for a statement and for its opposite."""

    support: float
    against: float


def above(part: Part, bound: float = 0) -> Claim:
    return Claim(part.mean.p_above(bound), part.mean.p_below(bound))


def every(claims: Sequence[Claim]) -> Claim:
    """All must hold, which needs no correction. Any one may fail, which takes Bonferroni's."""
    return Claim(max(each.support for each in claims), min(1, len(claims) * min(each.against for each in claims)))


class Contest:
    """Compares kinds of strategy within each model that ran both."""

    def __init__(self, entries: Sequence[Entry], cases: Cases) -> None:
        self._cases = cases
        self._runs: dict[str, dict[str, list[Entry]]] = defaultdict(lambda: defaultdict(list))
        for entry in sorted(entries, key=lambda each: each.name):
            if entry.model and entry.strategy in _KINDS:
                self._runs[entry.model][_KINDS[entry.strategy]].append(entry)

    def part(self, first: str, second: str, category: str | None = None, apart: Collection[str] = ()) -> Part:
        """Of several runs of one kind, the best stands for it. It is picked on cases outside the `apart` categories."""
        others = [key for key, case in self._cases.items() if case.category not in apart]

        def best(runs: list[Entry]) -> Entry:
            return max(runs, key=lambda run: fmean([run.strict[key] for key in others if key in run.replied] or [0]))

        pairs = [
            (best(runs[first]), best(runs[second])) for runs in self._runs.values() if runs[first] and runs[second]
        ]
        cases = {key: case.gold.storyline for key, case in self._cases.items() if category in (None, case.category)}
        name = f"{first} less {second}, {category.replace('_', ' ') if category else 'overall'}"
        return Part(name, difference(pairs, cases), [entry.name for pair in pairs for entry in pair])

    def long_context_wins(self) -> tuple[list[Part], Claim]:
        tested = ("diagnostic_synthesis", "latent_risk_identification")
        parts = [self.part(LONG, RETRIEVAL, category, tested) for category in tested]
        return parts, every([above(part) for part in parts])

    def retrieval_keeps_up(self, margin: float) -> tuple[list[Part], Claim]:
        part = self.part(RETRIEVAL, LONG, "medication_reconciliation", ["medication_reconciliation"])
        return [part], above(part, -margin)

    def self_route_leads(self) -> tuple[list[Part], Claim]:
        categories = sorted({case.category for case in self._cases.values()})
        overall = [self.part(SELF_ROUTE, rival) for rival in (LONG, RETRIEVAL)]
        each = [self.part(SELF_ROUTE, rival, category) for category in categories for rival in (LONG, RETRIEVAL)]
        everywhere = every([above(part) for part in each])
        return overall + each, every([*map(above, overall), Claim(everywhere.against, everywhere.support)])


def predictions(entries: Sequence[Entry], cases: Cases, margin: float) -> list[dict[str, Any]]:
    """Holm's correction is over all three, even if the runs can test only some."""
    contest = Contest(entries, cases)
    tests: dict[str, Callable[[], tuple[list[Part], Claim]]] = {
        "Long context beats retrieval on diagnostic synthesis and on latent risk.": contest.long_context_wins,
        f"Retrieval is within {margin * 100:g} points of long context, or better, on medication reconciliation.": (
            lambda: contest.retrieval_keeps_up(margin)
        ),
        "Self-Route leads overall, but not in every category.": contest.self_route_leads,
    }
    outcomes = [test() for test in tests.values()]
    p_values = [min(1, 2 * min(claim)) for _, claim in outcomes]
    return [
        {
            "prediction": text,
            "verdict": "undecided" if adjusted > ALPHA else "supported" if claim[0] < claim[1] else "contradicted",
            "p": p,
            "holm_p": adjusted,
            "parts": [{"name": part.name, **shown(part.mean), "runs": part.runs} for part in parts],
        }
        for text, (parts, claim), p, adjusted in zip(tests, outcomes, p_values, holm(p_values), strict=True)
    ]
