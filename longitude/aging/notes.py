"""Files a document: adds to what its author wrote all that their template pulls in."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from functools import lru_cache

from longitude.aging.chart import Chart
from longitude.aging.findings import Findings, Matter
from longitude.aging.physiology import local_range
from longitude.chance import fraction
from longitude.content import library
from longitude.content.library import statement_of, system_of
from longitude.graph import Condition, Document, Encounter, Fact, Finding, Observation, Practitioner
from longitude.graph.facts import unchecked
from longitude.ontology import ontology
from longitude.ontology.ranges import reference_range

# The share of authors whose template pulls in each list.
_PULLED = {"problems": 0.7, "medications": 0.9, "allergies": 0.9, "surgical": 0.4, "family": 0.35, "social": 0.45}
_FOOTER = 6  # lines at most
_NO_VITALS = frozenset({"dermatology", "ophthalmology", "ent", "podiatry"})
_GENERALISTS = frozenset({"primary_care", "emergency", "hospital_medicine", "urgent_care"})
_USUAL_SYSTEMS = ("general", "heent", "neck", "heart", "lungs", "abdomen", "extremities", "skin", "neuro", "psych")
_VITALS = ("systolic", "diastolic", "pulse", "temperature", "respirations", "oxygen_saturation")


_leaning = lru_cache(maxsize=4096)(fraction)


@dataclass
class Note:
    """A document before it is filed. A `complete` one pulls in every list that its kind allows.

    One that is `described` gets no normal findings from its template.
    """

    kind: str
    author: Practitioner
    time: datetime
    episode: str | None
    encounter: str | None = None
    complete: bool = False
    described: bool = False
    sections: dict[str, list[Fact]] = field(default_factory=dict)

    def add(self, section: str, facts: Iterable[Fact | None]) -> None:
        self.sections.setdefault(section, []).extend(filter(None, facts))


class Notes:
    def __init__(self, chart: Chart, findings: Findings) -> None:
        self._chart, self._findings = chart, findings
        self._running: dict[str, list[list[Finding]]] = {}
        self._templates: dict[tuple[str, str], Fact] = {}

    def _habit(self, note: Note, name: str, share: float) -> bool:
        return _leaning(note.author.id, name) < share

    def lab_report(
        self, tests: Iterable[str], time: datetime, matter: Matter, author: Practitioner | None = None
    ) -> Note:
        """Measures each test from one specimen. The caller files the report if it holds anything."""
        chart, day = self._chart, time.date()
        note = Note("lab_report", author or chart.team.at_home("laboratory", day), time, matter.episode)
        panels = {test: ontology()[test].all("members") or (test,) for test in tests}
        read, done = chart.body.sample(day), set()
        # Widest first, so that a panel within another is not run twice.
        for test, analytes in sorted(panels.items(), key=lambda panel: -len(panel[1])):
            if chart.unusable(day.year).isdisjoint(analytes):
                for analyte in (each for each in analytes if each not in done):
                    done.add(analyte)
                    panel = test if len(analytes) > 1 else None
                    note.add(
                        "results",
                        [self.observation(analyte, read(analyte), time, matter, panel, note.author.organization)],
                    )
        if done and chart.rng.random() < 0.5:
            note.add("findings", self._findings.from_pool("lab_comment", 1, Matter("laboratory", matter.episode), day))
        return note

    def observation(
        self,
        measurement: str,
        value: float,
        time: datetime,
        matter: Matter,
        panel: str | None = None,
        laboratory: str = "",
    ) -> Fact:
        chart = self._chart
        limits = None
        if measurement in chart.reservation.owns:
            limits = reference_range(measurement, chart.patient.sex)
        elif laboratory:
            # Each laboratory replaces its analyzers once in the decade.
            renewed = time.year > 2016 + 7 * _leaning(laboratory, "analyzer")
            limits = local_range(measurement, chart.patient.sex, f"{laboratory} {renewed}")
        return chart.new(
            Observation,
            measurement,
            time.date(),
            matter.rule,
            value=value,
            low=limits and limits[0],
            high=limits and limits[1],
            panel=panel,
            coded=True,
            reach="document" if self._owned(panel or measurement) else "organization",
            bears_on=matter.problem and matter.problem.id,
            episode=matter.episode,
        )

    def _owned(self, test: str) -> bool:
        """A panel is copied forward whole or not at all, or the gap would point at the storyline's analyte."""
        owns = self._chart.reservation.owns
        return bool(owns) and not set(owns).isdisjoint(ontology()[test].all("members") or (test,))

    def file(self, note: Note, thread: str | None = None) -> Document:
        """`thread` names the run of notes, if any, whose earlier assessments this one may copy forward."""
        chart, kind, day = self._chart, library().kinds[note.kind], note.time.date()
        matter = Matter("note", note.episode)
        at_home = not chart.team.organizations[note.author.organization].outside
        if at_home:
            # A note lists the drugs that the patient came in on, not those that it starts.
            for name, share in _PULLED.items():
                if name in kind.sections and (note.complete or self._habit(note, name, share)):
                    note.add(
                        name,
                        chart.listed(name, day - timedelta(name == "medications" and note.kind != "discharge_summary")),
                    )
        if "maintenance" in kind.sections:
            note.add("maintenance", chart.preventive.values())
        unmeasured = not (note.sections.get("vitals") or note.described)
        if "vitals" in kind.sections and unmeasured and note.author.service not in _NO_VITALS:
            self._vitals(note, matter)
        if note.author.service in _GENERALISTS and "review" in kind.sections and not note.described:
            self._normal_systems(note, matter)
        if thread and "prior" in kind.sections:
            self._copy_forward(note, thread)
        if at_home and kind.setting in ("office", "virtual") and kind.remarks:
            note.add(kind.aside, chart.news(day))
            if former := chart.team.successions.pop(note.author.id, None):
                note.add("history", [self._findings.line("handover", "first_visit", matter, day, former=former.called)])
        if chart.rng.random() < kind.remarks:
            pool = "own_remarks" if kind.passing == "message" else "remarks"
            said = note.sections.setdefault(kind.passing, [])
            place = max(1, len(said) - 1) if kind.passing == "message" else len(said)  # ahead of a sign-off
            said[place:place] = self._findings.from_pool(pool, 1, matter, day, fresh=True)
        if kind.setting == "office" and "review" in kind.sections and self._habit(note, "closing", 0.6):
            note.add("closing", self._findings.from_pool("closing", 2, matter, day))
        if kind.footer and not note.sections.get("closing"):
            note.add("closing", self._findings.from_pool(kind.footer, chart.rng.randint(0, _FOOTER), matter, day))
        order = (*kind.sections, "closing")
        document = Document(
            id=chart.new_document_id(),
            kind=note.kind,
            time=note.time,
            author=note.author.id,
            encounter=note.encounter or self._encounter(note),
            episode=note.episode,
            sections={name: tuple([f.id for f in note.sections[name]]) for name in order if note.sections.get(name)},
        )
        chart.documents[document.id] = document
        return document

    def _encounter(self, note: Note) -> str | None:
        setting = library().kinds[note.kind].setting
        if not setting:
            return None
        start = note.time - timedelta(minutes=150 if setting == "emergency" else 25)
        encounter = Encounter(
            id=self._chart.new_id(), setting=setting, start=start, end=note.time, practitioner=note.author.id
        )
        self._chart.encounters[encounter.id] = encounter
        return encounter.id

    def _vitals(self, note: Note, matter: Matter) -> None:
        setting = library().kinds[note.kind].setting
        taken = list(_VITALS if setting != "office" or note.author.service in _GENERALISTS else _VITALS[:3])
        if setting == "office":
            taken += ["weight", "height", "bmi"] if note.complete else ["weight"]
        read = self._chart.body.sample(note.time.date())
        note.add("vitals", (self.observation(sign, read(sign), note.time, matter) for sign in taken))

    def _normal_systems(self, note: Note, matter: Matter) -> None:
        """Reviews and examines systems that no illness affects and the author has not described."""
        chart, day = self._chart, note.time.date()
        affected = {system for until, systems in chart.affected if day <= until for system in systems}
        examined = {system_of(fact.concept) for fact in note.sections.get("exam", ())}
        if any(isinstance(fact, Condition) and fact.end for fact in note.sections.get("assessment", ())):
            examined |= {"general", "psych", "skin", "neuro"}  # an acute illness gets a focused exam
        for section, share in (("review", 0.6), ("exam", 1.0)):
            if self._habit(note, section, share):
                for system in _USUAL_SYSTEMS:
                    wanted = note.complete or self._habit(note, section + system, 0.55)
                    if wanted and system not in affected and system not in examined:
                        note.add(section, [self._templated(note, section, system, matter)])

    def _templated(self, note: Note, section: str, system: str, matter: Matter) -> Fact | None:
        """An author describes a normal system in the same words at most visits."""
        chart, day = self._chart, note.time.date()
        topic = library().pools[section].topics.get(system)
        usual = self._templates.get((note.author.id, section + system))
        if usual and chart.rng.random() < 0.8:
            return chart.keep(
                unchecked(Finding, vars(usual) | {"id": chart.new_id(), "recorded": day, "episode": note.episode})
            )
        said = self._findings.say(topic, matter, day) if topic else None
        if said and not statement_of(said.concept, said.grade, said.variant).guards:
            self._templates.setdefault((note.author.id, section + system), said)
        return said

    def _copy_forward(self, note: Note, thread: str) -> None:
        earlier = self._running.setdefault(f"{note.author.organization} {thread}", [])
        if self._habit(note, "prior", 0.65):
            depth = 2 + int(4 * _leaning(note.author.id, "depth"))
            assessed = {None, *(fact.id for fact in note.sections.get("assessment", ()))}
            carried = (fact for facts in earlier[-depth:] for fact in facts if fact.bears_on in assessed)
            latest = {(fact.concept, fact.grade, fact.variant): fact for fact in carried}
            note.add("prior", sorted(latest.values(), key=lambda fact: fact.recorded))
        earlier.append(
            [f for f in note.sections.get("assessment", ()) if isinstance(f, Finding) and f.reach == "organization"]
        )
