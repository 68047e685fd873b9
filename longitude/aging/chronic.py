"""The course of one chronic condition: its control, its drugs, and what a visit says about it."""

from __future__ import annotations

import math
from dataclasses import dataclass, field
from datetime import date, timedelta

from longitude.aging import prescribing
from longitude.aging.chart import Chart
from longitude.aging.findings import Findings, Matter
from longitude.aging.notes import Note
from longitude.chance import fraction
from longitude.content.library import system_of
from longitude.content.schema import Chronic, Regimen
from longitude.content.statements import Topic
from longitude.graph import Condition, Fact, Medication
from longitude.ontology import ontology


@dataclass
class Taking:
    regimen: Regimen
    level: int
    fact: Medication


@dataclass(eq=False)
class Course:
    chronic: Chronic
    chart: Chart
    findings: Findings
    problem: Fact
    service: str
    details: dict[str, str]
    seen: date
    pace: float
    grade: str = "poor"
    steps_taken: int = 0
    just_changed: bool = False
    started: list[Taking] = field(default_factory=list)
    _talked_about: dict[int, list[Topic]] = field(default_factory=dict)

    @classmethod
    def diagnose(
        cls, chronic: Chronic, chart: Chart, findings: Findings, onset: date, day: date, pace: float
    ) -> Course:
        problem = chart.new(
            Condition, chronic.condition, day, chronic.condition, start=onset, reach="shared", coded=True
        )
        for fact in chart.backbone.imported:
            if fact.concept == chronic.condition and not fact.end:
                problem = chart.keep(problem.model_copy(update={"provenance": fact.provenance}))
        # Those who are seen more are also referred more.
        service = "primary_care" if chart.rng.random() < (1 - chronic.referred) ** pace**0.5 else chronic.specialty
        chart.affected.append((date.max, chronic.systems))
        course = cls(chronic, chart, findings, problem, service, findings.draw_details(chronic.details, day), day, pace)
        course.settle("poor", onset if onset < day else day)
        return course

    @property
    def drugs(self) -> list[Taking]:
        """Those started for this condition, less any that were stopped for safety."""
        return [taking for taking in self.started if not self.chart.facts[taking.fact.id].end]

    def _resume(self, day: date) -> list[Fact]:
        resumed: list[Fact] = []
        for taking in self.started:
            if self.chart.facts[taking.fact.id].end and prescribing.choose(self.chart, [taking.regimen], day):
                taking.fact = prescribing.record(
                    self.chart, taking.regimen, "prescribe", self.matter(None), day, taking.level, reach="shared"
                )
                resumed.append(taking.fact)
        return resumed

    def matter(self, episode: str | None) -> Matter:
        drug = {"drug": ontology()[self.drugs[-1].fact.concept].name} if self.drugs else {}
        return Matter(self.chronic.condition, episode, self.grade, self.problem, self.details | drug)

    def settle(self, grade: str, day: date) -> None:
        self.grade = grade
        badness = self.chart.rng.uniform(0.7, 1.1) if grade == "poor" else self.chart.rng.uniform(-0.1, 0.12)
        for measurement, (good, poor) in self.chronic.physiology.items():
            self.chart.body.hold(
                self.chronic.condition, measurement, max(good + (poor - good) * badness, 0.8 * min(good, poor)), day
            )

    def move_on(self, day: date) -> None:
        """Control tends to stay as it was, and to improve after a change of treatment."""
        share = self.chronic.poor_share
        chance = share * 0.6 / self.pace**0.5 if self.grade == "good" or self.just_changed else 0.15 + 0.6 * share
        self.just_changed = False
        poor = self.chart.rng.random() < chance
        known = [(self.chart.body.known(name, day), *ends) for name, ends in self.chronic.physiology.items()]
        if known and known[0][0] is not None:  # imported results decide it
            poor = any(level is not None and abs(level - bad) < abs(level - good) for level, good, bad in known)
        self.settle("poor" if poor else "good", day)

    def begin_treatment(self, day: date, action: str) -> list[Fact]:
        """An imported patient may already have a drug for it."""
        usual = {each.drug for step in self.chronic.steps for each in step.start}
        if any(fact.concept in usual and not fact.end for fact in self.chart.backbone.imported):
            return []
        return [fact for _ in range(self.chronic.first_steps) for fact in self._next_step(day, action)]

    def _next_step(self, day: date, action: str = "prescribe") -> list[Fact]:
        if self.steps_taken >= len(self.chronic.steps):
            return []
        chart, step, matter = self.chart, self.chronic.steps[self.steps_taken], self.matter(None)
        old = self.drugs[-1] if step.replaces and self.drugs else None
        if old:
            chart.close(old.fact, day)
        regimen = prescribing.choose(chart, (r for r in step.start if not old or r.drug != old.fact.concept), day)
        # A step that is only waiting for its drug to be invented is tried again.
        self.steps_taken += bool(regimen) or all(ontology().exists_in(r.drug, day.year) for r in step.start)
        if not regimen:
            if old:
                chart.keep(old.fact)
            return []
        changes: list[Fact] = []
        if old:
            self.started.remove(old)
            changes.append(
                chart.new(
                    Medication, old.fact.concept, day, matter.rule, old.fact, action="stop", bears_on=self.problem.id
                )
            )
        fact = prescribing.record(chart, regimen, action, matter, day, reach="shared")
        if not regimen.days:
            self.started.append(Taking(regimen, 0, fact))
        return [*changes, fact]

    def _step_up(self, day: date) -> list[Fact]:
        for taking in self.drugs:
            if taking.level + 1 < len(taking.regimen.doses):
                self.chart.close(taking.fact, day)
                taking.level += 1
                taking.fact = prescribing.record(
                    self.chart, taking.regimen, "adjust", self.matter(None), day, taking.level, reach="shared"
                )
                return [taking.fact]
        return self._next_step(day)

    def _own(self, topics: dict[str, Topic]) -> list[Topic]:
        """Not every patient talks about every side of an illness. All talk about the first few."""
        if id(topics) not in self._talked_about:
            kept = [t for n, t in enumerate(topics.values()) if n < 4 or fraction(self.chart.seed, t.id) < 0.7]
            self._talked_about[id(topics)] = kept
        return self._talked_about[id(topics)]

    def examine(self, note: Note, most: int) -> None:
        """A system that another condition's findings describe is left to them."""
        examined = {system_of(fact.concept) for fact in note.sections.get("exam", ())}
        topics = [topic for topic in self.chronic.exam.values() if system_of(topic.id) not in examined]
        # The first topic is the one that no visit for this condition goes without.
        for some, count in ((topics[:1], 1), (topics[1:], most - 1)):
            note.add("exam", self.findings.say_some(some, count, self.matter(note.episode), note.time.date()))

    def write(self, note: Note, results: dict[str, str], room: float, new: bool = False) -> None:
        """Adds this condition to a visit's note. `room` is from 0, for a passing word, to 1."""
        chronic, findings, rng, day = self.chronic, self.findings, self.chart.rng, note.time.date()
        matter = self.matter(note.episode)
        matter.details |= results
        # Some authors write twice as much as others.
        room *= 0.7 + 0.7 * fraction(note.author.id, "length")

        def count(most: int) -> int:
            return max(1, round(most * room * rng.uniform(0.7, 1.2)))

        if new:
            note.add("history", findings.say_all(chronic.onset.values(), matter, day, "organization"))
        else:
            chief, *others = self._own(chronic.history)
            note.add("history", [findings.say(chief, matter, day, "organization")])
            note.add("history", findings.say_some(others, count(6), matter, day, "organization"))
        if note.kind != "telehealth_note":
            self.examine(note, count(4))
        first, *others = chronic.assessment.values()
        verdict = None if new else findings.say(first, matter, day, "organization")
        note.add(
            "assessment", [self.problem, verdict, *findings.say_some(others, count(2), matter, day, "organization")]
        )
        advice = findings.say_some(self._own(chronic.plan), count(4), matter, day)
        changes: list[Fact] = []
        if new:
            changes = self.begin_treatment(day, "prescribe")
        elif self.grade == "poor" and rng.random() < 0.8:
            changes = self._step_up(day)
        changes += (*prescribing.stop_unsafe(self.chart, matter, day), *self._resume(day))
        self.just_changed, self.seen = bool(changes), day
        if self.grade == "poor" and self.drugs and not changes:
            advice[:0] = filter(None, [findings.line("holding", "reason", matter, day)])
        changed = {fact.id for fact in changes}
        note.add("plan", [*changes, *(taking.fact for taking in self.drugs if taking.fact.id not in changed), *advice])

    def due(self, day: date) -> bool:
        return day >= self.seen + timedelta(self.interval() * 0.7)

    def interval(self) -> float:
        """The days between visits."""
        pace = math.pow(self.pace, 0.85 if self.service == "primary_care" else 0.55)
        return self.chronic.visit_months * 30.4 / pace * (0.6 if self.grade == "poor" else 1.1)
