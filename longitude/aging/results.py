"""What follows a lab report: a word to the patient, and a second look at anything unexplained."""

from __future__ import annotations

from datetime import date, datetime, timedelta
from functools import partial

from longitude.aging.chart import Chart
from longitude.aging.findings import Findings, Matter
from longitude.aging.notes import Note, Notes
from longitude.graph import Fact, Observation, Order
from longitude.ontology import ontology

_GOOD_NEWS = 0.35  # the share of normal reports that get a letter


def is_abnormal(fact: Fact) -> bool:
    return isinstance(fact, Observation) and bool(fact.flag)


class Results:
    """A result that an illness explains is answered by that illness's care, and one that a storyline owns by nobody."""

    def __init__(self, chart: Chart, findings: Findings, notes: Notes) -> None:
        self._chart, self._findings, self._notes = chart, findings, notes
        self._rechecked: set[str] = set()

    def follow_up(self, results: list[Fact], service: str, episode: str | None, day: date) -> None:
        chart = self._chart
        seen = [fact for fact in results if fact.reach != "document"]
        strays = [fact for fact in seen if is_abnormal(fact) and not chart.body.explains(fact.concept, day)]
        all_well = len(seen) == len(results) and not any(map(is_abnormal, results))
        if strays or (all_well and chart.rng.random() < _GOOD_NEWS):
            self._soon(day, 1, 2, partial(self._write, strays or results, service, episode, False))

    def _soon(self, day: date, least: int, most: int, happen: partial[None]) -> None:
        calendar = self._chart.calendar
        later = calendar.free_day(day + timedelta(self._chart.rng.randint(least, most)))
        if later <= calendar.last_day:
            calendar.at(calendar.office_time(later), happen)

    def _write(self, results: list[Fact], service: str, episode: str | None, again: bool, moment: datetime) -> None:
        """`again` is for the results of a recheck."""
        chart, day, matter = self._chart, moment.date(), Matter("results", episode)
        note = Note("result_letter", chart.team.at_home(service, day), moment, episode)
        note.add("results", results)
        if not again and not any(map(is_abnormal, results)):
            note.add("reply", [self._findings.line("result_letter", "normal", matter, day)])
            results = []
        recheck = [fact for fact in results if not again and fact.concept not in self._rechecked]
        rechecked = {fact.concept for fact in recheck}
        for fact in results:
            assert isinstance(fact, Observation)
            topic = "recheck" if fact.concept in rechecked else "watch" if is_abnormal(fact) else "settled"
            side = "low" if (fact.value or 0) < (fact.low or 0) else "high"
            note.add(
                "reply",
                [
                    self._findings.line(
                        "result_letter", topic, matter, day, test=ontology()[fact.concept].name, side=side
                    )
                ],
            )
        for fact in recheck:
            self._rechecked.add(fact.concept)
            note.add("reply", [chart.new(Order, fact.concept, day, "results", fact, coded=True, episode=episode)])
        note.add("reply", [self._findings.line("result_letter", "ending", matter, day)])
        self._notes.file(note)
        if recheck:
            self._soon(day, 14, 45, partial(self._recheck, [fact.concept for fact in recheck], service, episode))

    def _recheck(self, analytes: list[str], service: str, episode: str | None, moment: datetime) -> None:
        report = self._notes.lab_report(analytes, moment, Matter("results", episode))
        self._notes.file(report)
        self._soon(moment.date(), 1, 3, partial(self._write, report.sections["results"], service, episode, True))
