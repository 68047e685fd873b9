"""Reads each case once, holds the median chart to its targets, and attacks the whole."""

from __future__ import annotations

import math
import statistics
from dataclasses import dataclass
from functools import lru_cache, partial
from pathlib import Path
from typing import Any, NamedTuple

from longitude.chart_text import Paper, papers
from longitude.cohort.cohort import Cohort
from longitude.cohort.recipe import MOST_RUNGS
from longitude.cohort.workers import Progress, each
from longitude.evaluate.audit import attacks, floors, keywords, stock_replies, variety
from longitude.evaluate.audit.exhibit import Exhibit, times_in
from longitude.evaluate.audit.plausibility import CHECKS, Chart
from longitude.evaluate.audit.verdicts import Verdict, not_applicable

_EXAMPLES = 5  # kept for each plausibility check


class Target(NamedTuple):
    """A measure with `full_length` means something only in a chart of `variety.SAMPLE_WORDS` words or more."""

    low: float
    high: float
    full_length: bool = True


TARGETS = {
    "distinct_trigrams": Target(0.30, 1),
    "distinct_words": Target(2500, math.inf),
    "copied_forward": Target(0.35, 0.65),
    "shared_with_another_chart": Target(0, 0.20, full_length=False),
    "kinds_of_document": Target(15, math.inf),
    "largest_kind": Target(0, 0.35),
}


@dataclass(frozen=True)
class Audit:
    """A measure's `status` is pass, fail, or "not applicable" with what it `needs`."""

    cases: int
    measures: dict[str, dict[str, Any]]
    plausibility: dict[str, dict[str, Any]]
    attacks: dict[str, Verdict]
    other_tasks: dict[str, Verdict]
    floors: dict[str, float]
    keyword_search: dict[str, float]
    families: dict[str, dict[str, Any]]

    @property
    def ok(self) -> bool:
        checks = (
            *self.measures.values(),
            *self.plausibility.values(),
            *self.attacks.values(),
            *self.other_tasks.values(),
        )
        return all(each["status"] != "fail" for each in checks)


_opened = lru_cache(maxsize=1)(Cohort.open)


def _another(cohort: Cohort, index: int, ours: list[Paper]) -> list[Paper] | None:
    """The next chart of another patient. Twins and the rungs of a ladder share their last document's id."""
    others = (papers(cohort[(index + step) % len(cohort)].record.text) for step in range(1, 2 * MOST_RUNGS + 1))
    return next((theirs for theirs in others if theirs[:1] and theirs[-1].id != ours[-1].id), None)


class _Read(NamedTuple):
    """What was found in one case. Without a gold it has no `giveaways`, `notes` or `tried`."""

    position: int
    figures: dict[str, float]
    implausible: dict[str, list[str]]
    giveaways: dict[str, list[str]]
    notes: attacks.Notes | None
    tried: stock_replies.Tried | None


def _variety(cohort: Cohort, index: int, chart: Chart) -> dict[str, float]:
    words = variety.words_of(chart.papers)
    copied, grams = variety.repetition(words)
    figures: dict[str, float] = {}
    if sample := variety.sample_variety(words):
        figures["distinct_trigrams"], figures["distinct_words"] = sample
        figures["kinds_of_document"], figures["largest_kind"] = variety.kinds(chart.papers)
        figures["copied_forward"] = copied
    if other := _another(cohort, index, list(chart.papers)):
        figures["shared_with_another_chart"] = variety.shared_share(grams, variety.words_of(other))
    return figures


def _read(folder: Path, index: int) -> _Read:
    cohort = _opened(folder)
    case = cohort[index]
    chart = Chart(papers(case.record.text), case.record.bundle)
    implausible = {name: [f"{case.id}: {fault}" for fault in check(chart)] for name, check in CHECKS.items()}
    giveaways, notes, tried = {}, None, None
    if case._gold:
        exhibit = Exhibit(case.question, case.tokens, chart.papers, times_in(chart.bundle), case.gold)
        giveaways = attacks.giveaways_in(exhibit)
        if index < attacks.MOST_CASES and not giveaways["quotes_not_found"]:
            notes = attacks.notes_on(exhibit, index)
        if index < stock_replies.MOST_CASES:
            tried = stock_replies.tried_on(case, case.record.text)
    return _Read(index, _variety(cohort, index, chart), implausible, giveaways, notes, tried)


def _measure(values: list[float], target: Target) -> dict[str, Any]:
    bounds = {"at_least": target.low, "at_most": target.high if target.high < math.inf else None}
    if not values:
        needs = f"a chart of {variety.SAMPLE_WORDS:,} words" if target.full_length else "two patients"
        return not_applicable(needs) | bounds
    median = statistics.median(values)
    figures = {"median": median, "min": min(values), "max": max(values), "charts": len(values)}
    return {"status": "pass" if target.low <= median <= target.high else "fail", **figures, **bounds}


def audit(folder: Path, workers: int, progress: Progress) -> Audit:
    _opened.cache_clear()
    cases, read = len(_opened(folder)), []
    for done, result in enumerate(each(partial(_read, folder), range(cases), workers), start=1):
        read.append(result)
        progress(done, cases)
    read.sort(key=lambda one: one.position)
    measures = {
        name: _measure([one.figures[name] for one in read if name in one.figures], target)
        for name, target in TARGETS.items()
    }
    plausibility = {}
    for name in CHECKS:
        faults = [fault for one in read for fault in one.implausible[name]]
        plausibility[name] = {
            "status": "fail" if faults else "pass",
            "failures": len(faults),
            "examples": faults[:_EXAMPLES],
        }
    notes = [one.notes for one in read if one.notes]
    verdicts = attacks.attack(notes)
    for name in attacks.GIVEAWAYS:
        verdicts[name] = attacks.in_no_case([fault for one in read for fault in one.giveaways.get(name, ())])
    lowest = {}
    if read[0].giveaways:
        lowest = floors.floors(_opened(folder)[: stock_replies.MOST_CASES])
        others = stock_replies.verdicts(_opened(folder), [one.tried for one in read if one.tried is not None])
    else:
        others = dict.fromkeys(stock_replies.LIMITS, not_applicable("the gold/ folder"))
        verdicts = dict.fromkeys(verdicts, not_applicable("the gold/ folder"))
    ranking = keywords.ranking([one.searched for one in notes]) if notes else {}
    return Audit(cases, measures, plausibility, verdicts, others, lowest, ranking, attacks.families(notes))
