"""The mess of real records, laid over a finished one. Every piece is a fact whose provenance names it.

None can change a gold: each is about nothing that the storyline reserves, and what is stale says so in its status.
"""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Iterable
from datetime import date, timedelta
from functools import cached_property
from typing import Any

from longitude.aging.chart import Chart, list_of
from longitude.aging.findings import Findings, Matter
from longitude.aging.physiology import reported
from longitude.chance import fraction
from longitude.content import library
from longitude.graph import Condition, Document, Fact, Finding, Medication, Observation, Person, Provenance
from longitude.ontology import ontology
from longitude.ontology.ranges import reference_range

_MISHEARD = ("gout", "kidney_stone", "glaucoma", "herpes_zoster", "pneumonia", "concussion", "cataract", "fatty_liver")
_LAPSED = 0.55  # of the chronic conditions, by the end, at any level of mess
_MISFILED = ("ferritin", "uric_acid", "magnesium", "triglycerides", "crp", "creatine_kinase", "hba1c", "alt")


class Mess:
    """`level` scales every rate: 0 is a spotless record, and 1 the usual."""

    def __init__(self, chart: Chart, findings: Findings, level: float) -> None:
        self._chart, self._findings, self._level, self._rng = chart, findings, level, chart.rng
        self._timeline = sorted(chart.documents.values(), key=lambda document: document.time)
        # The documents of no episode are the storyline's hosts, which get only what their lists would show.
        self._ordinary = [document for document in self._timeline if document.episode]

    def make(self) -> None:
        if self._level:
            self._lagging_lists()
            self._free_text()
            self._stale_copies()
            self._billing_codes()
            self._addenda()
            self._duplicates()
            self._errors()
            self._misfiled_pages()
            self._migration()
            self._lapsed_entries()

    def _happens(self, chance: float) -> bool:
        return self._rng.random() < chance * self._level

    def _days(self, per_year: float) -> Iterable[date]:
        calendar = self._chart.calendar
        return map(calendar.free_day, calendar.by_chance(per_year * self._level, calendar.first_day + timedelta(60)))

    def _copy(self, fact: Fact, name: str, **changes: Any) -> Fact:
        made = Provenance(made_by="rule", name=f"mess.{name}", follows=(fact.id,))
        return self._chart.keep(
            fact.model_copy(update={"id": self._chart.new_id(), "coded": False, "provenance": made} | changes)
        )

    def _state(self, key: str, section: str, facts: Iterable[Fact]) -> None:
        document = self._chart.documents[key]
        stated = (*document.sections.get(section, ()), *(fact.id for fact in facts))
        self._chart.documents[key] = document.model_copy(update={"sections": document.sections | {section: stated}})

    def _list(self, fact: Fact, section: str, until: date) -> None:
        first, last = (bisect_left(self._timeline, day, key=lambda each: each.day) for day in (fact.recorded, until))
        for document in self._timeline[first:last]:
            if section in document.sections:
                self._state(document.id, section, [fact])

    def _file(self, kind: str, day: date, episode: str | None, author: str, **sections: Iterable[Fact | None]) -> None:
        chart = self._chart
        stated = {name: ids for name, facts in sections.items() if (ids := tuple(fact.id for fact in facts if fact))}
        if day <= chart.calendar.last_day:
            key, time = chart.new_document_id(), chart.calendar.office_time(day)
            chart.documents[key] = Document(
                id=key, kind=kind, time=time, author=author, episode=episode, sections=stated
            )

    def _later(self, day: date, most: int) -> date:
        return self._chart.calendar.free_day(day + timedelta(self._rng.randint(1, most)))

    def _line(self, topic: str, name: str, episode: str | None, day: date, **details: str) -> Finding | None:
        return self._findings.line("mess", topic, Matter(f"mess.{name}", episode), day, **details)

    @cached_property
    def _clerk(self) -> str:
        team = self._chart.team
        home = next(each for each in team.practitioners if each.service == "primary_care").organization
        return team.hire("front_desk", team.organizations[home]).id

    def _lagging_lists(self) -> None:
        """Finished drugs and resolved problems stay listed, some for good, and some drugs are listed twice."""
        stuck: set[str] = set()
        for fact in list(self._chart.facts.values()):
            listed = (
                fact.reach == "shared"
                and fact.provenance.made_by == "rule"
                and isinstance(fact, Condition | Medication)
            )
            if not listed or fact.concept == "pregnancy":
                continue
            if fact.end and self._happens(0.2):
                fields = {"status": "superseded", "recorded": fact.end, "start": None, "end": None, "bears_on": None}
                forgotten = isinstance(fact, Condition) and fact.concept not in stuck and self._rng.random() < 0.5
                if forgotten:  # it outlasts its visit in a shorter record too
                    stuck.add(fact.concept)
                    fields["episode"] = None
                elif fact.concept in stuck:
                    continue
                until = date.max if forgotten else fact.end + timedelta(self._rng.randint(45, 500))
                self._list(self._copy(fact, "lagging_list", **fields), list_of(fact), until)
            elif (
                isinstance(fact, Medication)
                and not fact.end
                and ontology()[fact.concept].all("brand")
                and self._happens(0.08)
            ):
                day = fact.recorded + timedelta(self._rng.randint(30, 900))
                twice = self._copy(fact, "duplicate_entry", status="superseded", action="list", recorded=day)
                self._list(twice, "medications", day + timedelta(self._rng.randint(90, 700)))

    def _lapsed_entries(self) -> None:
        """A chronic condition drops off the problem list, though its care goes on. The storyline's own never does."""
        chart = self._chart
        own = {*chart.reservation.has, *(fact.concept for fact in chart.reservation.given)}
        listed = chart.listed("problems", chart.backbone.today)
        lasting = [fact for fact in listed if fact.concept in library().conditions and fact.concept not in own]
        for fact in self._rng.sample(lasting, round(len(lasting) * _LAPSED)):
            days = max(1, (chart.calendar.last_day - fact.recorded).days)
            gone = fact.recorded + timedelta(1 + round(days * self._rng.betavariate(2, 1.5)))
            for document in list(chart.documents.values()):
                if fact.id in (problems := document.sections.get("problems", ())) and document.day >= gone:
                    sections = document.sections | {"problems": tuple(key for key in problems if key != fact.id)}
                    kept = {name: ids for name, ids in sections.items() if ids}
                    chart.documents[document.id] = document.model_copy(update={"sections": kept})

    def _free_text(self) -> None:
        for section in ("problems", "medications"):
            for day in self._days(0.2):
                if typed := self._line(f"typed_{section}", "free_text", None, day):
                    typed = self._chart.keep(
                        typed.model_copy(update={"reach": "shared", "coded": section == "problems"})
                    )
                    self._list(typed, section, day + timedelta(self._rng.randint(200, 1500)))

    def _stale_copies(self) -> None:
        """An author starts from their last note, and leaves some of it in."""
        facts = self._chart.facts
        last: dict[str, list[Fact]] = {}
        for document in (
            each for each in self._ordinary if each.kind in ("office_note", "specialist_note", "telehealth_note")
        ):
            history = [facts[key] for key in document.sections.get("history", ())]
            said, problems = {fact.concept for fact in history}, {fact.bears_on for fact in history} - {None}
            earlier, last[document.author] = last.get(document.author, []), history
            if fraction(document.author, "clones") < 0.5 * self._level:
                left = (
                    f for f in earlier if f.bears_on in problems and f.concept not in said and ".history." in f.concept
                )
                fields = {"status": "superseded", "recorded": document.day, "episode": document.episode}
                self._state(document.id, "history", [self._copy(f, "stale_copy", start=f.day, **fields) for f in left])

    def _billing_codes(self) -> None:
        """ICD-9 until October 2015, and ICD-10 after."""
        for document in self._ordinary:
            if document.encounter and fraction(document.author, "codes") < 0.45 * self._level:
                for problem in map(self._chart.facts.__getitem__, document.sections.get("assessment", ())):
                    if isinstance(problem, Condition) and (
                        code := ontology()[problem.concept].diagnosis_code(document.day)
                    ):
                        name = ontology()[problem.concept].name
                        coded = self._line(
                            "code", "billing_code", document.episode, document.day, code=code.code, diagnosis=name
                        )
                        self._state(document.id, "billing", filter(None, [coded]))

    def _addenda(self) -> None:
        for document in self._ordinary:
            if document.kind in ("office_note", "specialist_note") and self._happens(0.05):
                day = self._later(document.day, 4)
                added = self._line("addendum", "addendum", document.episode, day, date=_written(document.day))
                self._file("addendum", day, document.episode, document.author, history=[added])

    def _duplicates(self) -> None:
        for document in self._ordinary:
            if document.kind not in ("outside_letter", "scanned_fax"):
                continue
            facts = [self._chart.facts[key] for key in document.facts()]
            if all(isinstance(f, Finding) for f in facts) and self._happens(0.2):
                day = self._later(document.day, 30)
                again = [self._copy(fact, "duplicate", recorded=day, start=fact.day) for fact in facts]
                stamp = self._line("duplicate", "duplicate", document.episode, day, date=_written(document.day))
                self._file("scanned_fax", day, document.episode, self._clerk, reason=[stamp], history=again)

    def _errors(self) -> None:
        """A line about someone else, and its retraction."""
        chart = self._chart
        had = {fact.concept for fact in chart.facts.values() if isinstance(fact, Condition)}
        options = [concept for concept in _MISHEARD if concept not in chart.barred and concept not in had]
        for document in self._ordinary:
            day = self._later(document.day, 20) if document.kind == "phone_note" and self._happens(0.03) else date.max
            if options and day <= chart.calendar.last_day:
                concept = options.pop(self._rng.randrange(len(options)))
                wrong = chart.new(Condition, concept, document.day, "mess.entered_in_error", episode=document.episode)
                self._state(document.id, "history", [wrong])
                retraction = self._copy(
                    wrong, "entered_in_error", status="entered_in_error", corrects=wrong.id, recorded=day
                )
                review = self._line("review", "entered_in_error", document.episode, day)
                self._file("office_memo", day, document.episode, self._clerk, history=[review, retraction])

    def _misfiled_pages(self) -> None:
        chart = self._chart
        options = [each for each in _MISFILED if each not in chart.barred and each not in chart.reservation.owns]
        for day in self._days(0.25):
            episode, analyte = chart.new_id(), self._rng.choice(options)
            chart.people["stranger"] = Person(id="stranger", given="", sex="F", relation="other_patient")
            value = reported(analyte, (reference_range(analyte, "F") or (0, 1))[1] * self._rng.uniform(0.7, 1.5))
            result = chart.new(
                Observation, analyte, day, "mess.misfiled", subject="stranger", value=value, episode=episode
            )
            self._file(
                "scanned_fax",
                day,
                episode,
                self._clerk,
                reason=[self._line("stray_page", "misfiled", episode, day)],
                history=[result],
                plan=[self._line("refile", "misfiled", episode, day)],
            )

    def _migration(self) -> None:
        """The home organizations change record system on one day."""
        chart = self._chart
        day = chart.calendar.free_day(chart.calendar.first_day + timedelta(self._rng.randint(500, 2900)))
        if not self._happens(0.8):
            return
        episode, kind = chart.new_id(), library().kinds["conversion_summary"]
        lists = {
            name: [f for f in chart.listed(name, day) if f.provenance.name.partition(".")[0] != "mess"]
            for name in kind.sections[1:]
        }
        notice = [self._line(topic, "migration", episode, day) for topic in ("conversion", "conversion_limits")]
        self._file("conversion_summary", day, episode, self._clerk, history=notice, **lists)
        outside = {each.id for each in chart.team.practitioners if chart.team.organizations[each.organization].outside}
        for key, document in chart.documents.items():
            if document.day >= day and document.author not in outside:
                chart.documents[key] = document.model_copy(update={"system": 1})


def _written(day: date) -> str:
    return f"{day.month}/{day.day}/{day.year}"
