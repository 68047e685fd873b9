"""Gives each encounter of an imported history its note, and its results a report."""

from __future__ import annotations

from datetime import date, datetime, timedelta
from functools import partial

from longitude.aging.calendar import next_open
from longitude.aging.chart import Chart
from longitude.aging.findings import Findings, Matter
from longitude.aging.notes import Note, Notes
from longitude.backbone.imported.adopting import is_followed
from longitude.backbone.imported.history import VIGNETTE, Visit
from longitude.content import library
from longitude.graph import Condition, Encounter, Fact, Finding, Immunization, Medication, Observation, Procedure
from longitude.ontology import ontology

_KINDS = {
    "office": "office_note",
    "physical": "physical_note",
    "urgent": "urgent_care_note",
    "emergency": "emergency_note",
    "inpatient": "discharge_summary",
    "virtual": "telehealth_note",
    "home": "home_visit_note",
}
_ANY_DAY = frozenset({"urgent", "emergency", "inpatient"})
_PANELS = ("cmp", "bmp", "cbc", "lipid_panel", "iron_panel")
_OPTIONAL = {"anion_gap", "egfr", "rdw"}  # a panel that lacks any other line is reported as single tests
_VITALS = (
    "systolic",
    "diastolic",
    "pulse",
    "temperature",
    "respirations",
    "oxygen_saturation",
    "weight",
    "height",
    "bmi",
)


class ImportedVisits:
    def __init__(self, chart: Chart, findings: Findings, notes: Notes) -> None:
        self._chart, self._findings, self._notes = chart, findings, notes
        self._facts = {fact.id: fact for fact in chart.backbone.imported}

    def book(self) -> None:
        """Synthea holds office visits on any day and at any hour. They move to the next on which an office is open."""
        calendar = self._chart.calendar
        for visit in self._chart.backbone.visits:
            day = visit.last_day if visit.setting in _ANY_DAY else next_open(visit.day)
            if visit.setting == "inpatient":
                calendar.block(visit.day, visit.last_day)
            calendar.at(calendar.office_time(day), partial(self._attend, visit))

    def _attend(self, visit: Visit, moment: datetime) -> None:
        chart, day, episode = self._chart, moment.date(), self._chart.new_id()
        kind = library().kinds[name := _KINDS[visit.setting]]
        author = chart.team.at_home("primary_care" if kind.by == "owner" else kind.by, day)
        note, matter = (
            Note(name, author, moment, episode, complete=visit.setting == "physical"),
            Matter("visit", episode),
        )
        if visit.setting == "inpatient":
            start = min(datetime.combine(visit.day, moment.time()), moment - timedelta(hours=6))
            stay = Encounter(id=chart.new_id(), setting="inpatient", start=start, end=moment, practitioner=author.id)
            chart.encounters[stay.id], note.encounter = stay, stay.id
        facts = [self._facts[key] for key in visit.facts if key in self._facts]
        self._measure([fact for fact in facts if isinstance(fact, Observation)], note, matter)
        for fact in sorted(facts, key=lambda each: each.reach != "shared" and each.provenance.name == VIGNETTE):
            self._state(fact, note, day)
        illnesses = [f for f in facts if isinstance(f, Condition) and f.coded and not is_followed(f)]
        self._describe(visit, illnesses, facts, note, matter)
        note.described = visit.provenance.name == VIGNETTE
        self._notes.file(note)

    def _state(self, fact: Fact, note: Note, day: date) -> None:
        chart, sections = self._chart, library().kinds[note.kind].sections
        if isinstance(fact, Observation) or is_followed(fact):  # a chronic condition gets a visit of its own
            return
        if fact.id not in chart.facts:
            # The note may be of a later day than the export's, as at the end of a stay.
            end, episode = (
                fact.end and max(fact.end, day + timedelta(1)),
                None if fact.reach == "shared" else note.episode,
            )
            chart.keep(fact.model_copy(update={"recorded": day, "end": end, "episode": episode}))
            if isinstance(fact, Immunization):
                chart.preventive[fact.concept] = chart.facts[fact.id]
        done = isinstance(fact, Procedure | Immunization) or (isinstance(fact, Medication) and fact.action == "give")
        section = "assessment" if isinstance(fact, Condition) else "course" if done and "course" in sections else "plan"
        if isinstance(fact, Finding | Condition) and fact.reach != "shared":  # a vignette's own story
            section, problem = (
                "exam" if fact.details else "history",
                next(iter(note.sections.get("assessment", ())), None),
            )
            chart.keep(chart.facts[fact.id].model_copy(update={"bears_on": problem and problem.id}))
        note.add(section, [chart.facts[fact.id]])

    def _measure(self, results: list[Observation], note: Note, matter: Matter) -> None:
        chart, sections = self._chart, library().kinds[note.kind].sections
        by_concept = {fact.concept: fact for fact in results}
        labs = [concept for concept in by_concept if ontology().is_a(concept, "analyte")]
        report = Note(
            "lab_report",
            chart.team.at_home("laboratory", note.time.date()),
            note.time - timedelta(minutes=5),
            note.episode,
        )

        def made(concept: str, panel: str | None = None) -> Fact:
            given, laboratory = by_concept.pop(concept), report.author.organization * (concept in labs)
            fact = self._notes.observation(concept, given.value or 0, note.time, matter, panel, laboratory)
            return chart.keep(fact.model_copy(update={"provenance": given.provenance}))

        for panel in _PANELS:
            members = ontology()[panel].all("members")
            if by_concept.keys() >= set(members) - _OPTIONAL:
                report.add("results", [made(each, panel) for each in members if each in by_concept])
        report.add("results", [made(each) for each in labs if each in by_concept])
        if labs:
            self._notes.file(report)
        if "vitals" in sections:
            note.add("vitals", [made(each) for each in _VITALS if each in by_concept])
        if "results" in sections:
            copied = [fact for fact in report.sections["results"] if fact.reach != "document"]
            note.add("results", [*copied, *map(made, list(by_concept))])

    def _describe(
        self, visit: Visit, illnesses: list[Condition], facts: list[Fact], note: Note, matter: Matter
    ) -> None:
        """The export's own notes are not read: they are stiff, and some tell of later events."""
        findings, day = self._findings, note.time.date()
        if visit.setting == "physical":
            reason = findings.line("visit_reason", "wellness", matter, day)
            for section, count in (("history", 6), ("assessment", 1), ("plan", 4)):
                note.add(section, findings.from_pool(f"wellness_{section}", count, matter, day))
        else:
            shots = facts and all(isinstance(fact, Immunization) for fact in facts)
            topic = visit.setting if visit.setting in _ANY_DAY else "vaccine" if shots else "office"
            if topic == "office":
                reason = findings.line("visit_reason", "new_problem" if illnesses else "follow_up", matter, day)
            else:
                reason = findings.line("imported_visit", f"reason_{topic}", matter, day)
            # A vignette has its own story and signs, which those of the content could contradict.
            told = visit.provenance.name == VIGNETTE
            if not (note.sections.get("history") if told else sum(self._tell(each, note) for each in illnesses)):
                note.add("history", [findings.line("imported_visit", f"history_{topic}", matter, day)])
            note.add("plan", [findings.line("imported_visit", f"plan_{topic}", matter, day)])
        assert reason
        # The encounter itself is no fact, so its reason carries its source.
        note.add("reason", [self._chart.keep(reason.model_copy(update={"provenance": visit.provenance}))])

    def _tell(self, illness: Condition, note: Note) -> bool:
        """The story and signs of an illness that the content also has."""
        chart, day = self._chart, note.time.date()
        episodes = (
            each for each in library().episodes.values() if each.condition == illness.concept and not each.bespoke
        )
        episode = next(episodes, None)
        contact = episode and next((each for each in episode.contacts if library().kinds[each.kind[0]].setting), None)
        if not (episode and contact and contact.history and illness.end):
            return False
        chart.affected.append((illness.end, episode.systems))
        details = self._findings.draw_details(episode.details, day)
        matter = Matter(episode.id, note.episode, contact.grade or "poor", chart.facts[illness.id], details)
        note.add("history", self._findings.say_all(contact.history.values(), matter, day))
        if note.kind != "telehealth_note":
            note.add("exam", self._findings.say_all(contact.exam.values(), matter, day))
        return True
