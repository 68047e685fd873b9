"""Lays out one document, section by section, in its author's manner."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable
from typing import TypeVar

from longitude.chance import fraction
from longitude.content import library
from longitude.content.library import system_of
from longitude.dates import age_on
from longitude.graph import Condition, Document, Fact, Observation, PatientGraph
from longitude.ontology import ontology
from longitude.render import entries
from longitude.render.page import Page, Pen
from longitude.render.sentences import Speaker, capital
from longitude.render.voice import hasty, voice_of

Key = TypeVar("Key", bound=Hashable)
_SYSTEMS = {
    "general": "General",
    "heent": "HEENT",
    "neck": "Neck",
    "heart": "CV",
    "lungs": "Resp",
    "abdomen": "Abd",
    "urinary": "GU",
    "extremities": "Ext",
    "msk": "MSK",
    "skin": "Skin",
    "neuro": "Neuro",
    "psych": "Psych",
}
_LISTS = frozenset({"problems", "surgical", "medications", "allergies", "family", "social", "maintenance", "billing"})
_VERBATIM = frozenset({"message", "reply", "instructions", "closing"})
# Kinds of document whose sections go by other titles, or by none.
_TITLES: dict[str, dict[str, str]] = {
    "portal_message": {"reason": "Subject"},
    "intake_form": {"reason": "Form", "message": "In the patient's words"},
    "phone_note": {"reason": "Reason for call", "history": "Call", "assessment": "Triage", "plan": "Action"},
    "refill_request": {"history": "Request", "plan": "Action"},
    "office_memo": {"reason": "Re", "history": "Note", "plan": "Action"},
    "scanned_fax": {"reason": "Scanned", "history": "Text", "plan": "Routing"},
    "lab_report": {"reason": "Order", "results": "", "findings": "Comment"},
    "result_letter": {"reply": ""},
    "addendum": {"history": ""},
    "conversion_summary": {"history": ""},
    "ward_note": {"course": "Shift summary"},
    "immunization_note": {"history": "Screening", "course": "Administration"},
    "discharge_summary": {
        "reason": "Reason for admission",
        "course": "Hospital course",
        "medications": "Discharge medications",
    },
    "outside_letter": {"reason": "Re", "history": "", "exam": "", "course": "", "assessment": "", "plan": ""},
    **{f"{kind}_report": {"reason": "Study"} for kind in ("imaging", "study")},
    "pathology_report": {
        "reason": "Clinical information",
        "technique": "Gross description",
        "findings": "Microscopic",
        "impression": "Diagnosis",
    },
    **{kind: {"reason": "Procedure and indication"} for kind in ("operative_report", "procedure_note")},
}


def one_line(text: str) -> str:
    """Names come from outside, and must not be able to break a line or pose as a field of the header."""
    return " ".join(text.replace("|", "/").split())


def header(graph: PatientGraph, document: Document) -> str:
    author = one_line(graph.practitioners[document.author].name)
    return f"### {document.id} | {document.day} | {library().kinds[document.kind].title} | {author}"


def _grouped(facts: Iterable[Fact], key: Callable[[Fact], Key]) -> dict[Key, list[Fact]]:
    groups = defaultdict(list)
    for fact in facts:
        groups[key(fact)].append(fact)
    return groups


def _is_number(fact: Fact) -> bool:
    """Whether a table can hold all that the fact says."""
    plain = (
        fact.coded and fact.status == "confirmed" and fact.subject == "patient" and not fact.corrects and not fact.start
    )
    return isinstance(fact, Observation) and fact.value is not None and plain


class Layout:
    def __init__(self, graph: PatientGraph, speaker: Speaker, document: Document) -> None:
        self._graph, self._speaker, self._document = graph, speaker, document
        self._voice, self._pen = voice_of(document.author, document.system), Pen()
        self._types_hastily = (
            document.kind == "portal_message" and fraction(graph.patient.record_number, "typing") < 0.35
        )
        self._sections = {name: [graph.facts[key] for key in ids] for name, ids in document.sections.items()}
        self._problems = {f.id: f for f in self._sections.get("assessment", ()) if isinstance(f, Condition) and f.coded}

    def page(self) -> Page:
        pen, document = self._pen, self._document
        self._letterhead()
        for name, facts in self._sections.items():
            if name == "plan" and self._problems:
                continue
            start = pen.position
            self._heading(name)
            self._section(name, facts)
            pen.end_section(name, start)
        if document.kind not in ("intake_form", "scanned_fax", "lab_report"):
            name = one_line(self._graph.practitioners[document.author].name)
            signed = self._voice.signature.format(
                name=name, date=self._voice.date(document.day), time=f"{document.time:%H:%M}"
            )
            pen.write(f"{signed}\n\n")
        return pen.page()

    def _letterhead(self) -> None:
        graph, document, patient = self._graph, self._document, self._graph.patient
        author = graph.practitioners[document.author]
        organization = graph.organizations[author.organization]
        service = library().services[author.service].name
        place = organization.name if service in organization.name else f"{organization.name}, {service}"
        if organization.phone and (organization.outside or document.kind in ("phone_note", "result_letter")):
            place += f" (tel {organization.phone})"
        who = [f"{patient.family}, {patient.given}"]
        if patient.born:
            timeless = organization.outside or not document.encounter
            who.append(
                f"DOB {self._voice.date(patient.born)}"
                if timeless
                else f"{age_on(document.day, patient.born)} {patient.sex}"
            )
        if patient.record_number and not organization.outside:
            who.append(f"MRN {patient.record_number}")
        self._pen.write(
            f"{header(graph, document)}\n{one_line(place).lstrip('#')}\nPatient: {one_line(' - '.join(who))}\n\n"
        )

    def _heading(self, name: str) -> None:
        voice = self._voice
        merged = name == "assessment" and self._problems
        title = _TITLES.get(self._document.kind, {}).get(
            name, voice.headings.get("assessment and plan" if merged else name)
        )
        if title:
            bullets = name == "plan" and voice.bullet and library().kinds[self._document.kind].setting
            block = (
                merged or bullets or name in ("prior", "exam", "review") or (name in _LISTS and not voice.lists_inline)
            )
            style = "{}: " if name in ("reason", "vitals") else voice.heading
            self._pen.write(style.replace(": ", ":\n").format(title) if block else style.format(title))

    def _section(self, name: str, facts: list[Fact]) -> None:
        if name in _LISTS:
            self._list(name, facts)
        elif name == "vitals":
            self._vitals(facts)
        elif name == "results":
            self._results(facts)
        elif name in ("exam", "review"):
            self._by_system(name, facts)
        elif name == "prior":
            self._prior(facts)
        elif name == "assessment" and self._problems:
            self._by_problem()
        elif name == "history" and self._problems:
            self._history(facts)
        elif name == "plan" and library().kinds[self._document.kind].setting:
            self._items(facts)
        else:
            self._pen.run(self._said(name, facts))

    def _said(self, section: str, facts: Iterable[Fact]) -> list[tuple[Fact, str]]:
        sentence, document = self._speaker.sentence, self._document
        said = [(fact, sentence(fact, document, section)) for fact in facts]
        if section == "message" and self._types_hastily:
            return [(fact, hasty(text)) for fact, text in said]
        if not self._voice.shorthand or section in _VERBATIM or document.kind.endswith(("_letter", "_report")):
            return said
        return [(fact, self._voice.abbreviate(text)) for fact, text in said]

    def _problem_name(self, problem: Fact) -> str:
        return capital(entries.name_of(problem.concept, self._voice.short_names))

    def _history(self, facts: list[Fact]) -> None:
        for key, said in _grouped(
            facts, lambda fact: fact.bears_on if fact.bears_on in self._problems else None
        ).items():
            labelled = key and len(self._problems) > 1
            if key and labelled:
                self._pen.write(self._problem_name(self._problems[key]), self._problems[key])
            self._pen.run(self._said("history", said), before=": " if labelled else "" if key else self._voice.aside)

    def _prior(self, facts: list[Fact]) -> None:
        for key, about in _grouped(facts, lambda fact: fact.bears_on).items():
            if key in self._problems:
                self._pen.run([(self._problems[key], self._problem_name(self._problems[key]))])
            for day, said in _grouped(about, lambda fact: fact.recorded).items():
                self._pen.run(self._said("prior", said), before=f"  {self._voice.date(day)}: ")

    def _items(self, facts: list[Fact]) -> None:
        bullet = self._voice.bullet
        self._pen.run(self._said("plan", facts), between=f"\n{bullet}" if bullet else " ", before=bullet or "")

    def _by_problem(self) -> None:
        def under(section: str) -> dict[str | None, list[Fact]]:
            facts = (fact for fact in self._sections.get(section, ()) if fact.id not in self._problems)
            return _grouped(facts, lambda fact: fact.bears_on if fact.bears_on in self._problems else None)

        pen, thoughts, plans = self._pen, under("assessment"), under("plan")
        for n, (key, problem) in enumerate(self._problems.items(), start=1):
            pen.write(self._voice.problem_mark.format(n=n) if len(self._problems) > 1 else "")
            name, said = self._problem_name(problem), self._said("assessment", thoughts[key])
            if said and name.lower() in said[0][1].lower()[: len(name) + 12]:
                pen.write(said[0][1], problem, said.pop(0)[0])  # it names the problem itself
                pen.run(said, before=" ")
            else:
                pen.write(name, problem)
                pen.run(said, before=". ")
            if plans[key]:
                self._items(plans[key])
        if thoughts[None] or plans[None]:
            pen.write("\n")
        if thoughts[None]:
            pen.run(self._said("assessment", thoughts[None]))
        if plans[None]:
            self._items(plans[None])

    def _by_system(self, section: str, facts: list[Fact]) -> None:
        groups = _grouped(facts, lambda fact: _SYSTEMS.get(system_of(fact.concept) or ""))
        labelled = len(groups) > 2
        for label in (*_SYSTEMS.values(), None):
            if label in groups:
                self._pen.run(self._said(section, groups[label]), before=f"{label}: " if label and labelled else "")

    def _list(self, section: str, facts: list[Fact]) -> None:
        sentence, document, voice = self._speaker.sentence, self._document, self._voice
        if section == "maintenance":
            said = [(fact, f"{capital(entries.name_of(fact.concept))} {voice.date(fact.day)}") for fact in facts]
        else:
            said = [(fact, sentence(fact, document, section).removesuffix(".")) for fact in facts]
        self._pen.run(said, between="; " if voice.lists_inline else "\n")

    def _vitals(self, facts: list[Fact]) -> None:
        signs = {fact.concept: fact for fact in facts if isinstance(fact, Observation)}
        before = ""
        if "systolic" in signs and "diastolic" in signs:
            top, bottom = signs.pop("systolic"), signs.pop("diastolic")
            self._pen.write(f"BP {top.value:.0f}/{bottom.value:.0f}", top, bottom)
            before = ", "
        self._pen.run(((fact, entries.vital(fact)) for fact in signs.values()), between=", ", before=before)

    def _results(self, facts: list[Fact]) -> None:
        numbers = [fact for fact in facts if isinstance(fact, Observation) and _is_number(fact)]
        if self._document.kind == "lab_report":
            self._table(numbers)
        else:
            short = self._voice.short_names
            for day in sorted({fact.recorded for fact in numbers}):
                taken = ((f, entries.result(f, short)) for f in numbers if f.recorded == day)
                self._pen.run(
                    taken, between=", ", before=f"{'Today' if day == self._document.day else self._voice.date(day)}: "
                )
        for said in self._said("results", (fact for fact in facts if not _is_number(fact))):
            self._pen.run([said])

    def _table(self, results: list[Observation]) -> None:
        pen, document = self._pen, self._document
        house = voice_of(self._graph.practitioners[document.author].organization, document.system)
        pen.write(f"Resulted {house.date(document.day)} {document.time:%H:%M}\n")
        panel: str | None = ""
        for fact in results:
            if fact.panel != panel:
                panel = fact.panel
                pen.write(f"{ontology()[panel].name.upper() if panel else 'SINGLE TESTS'}\n")
            assert fact.value is not None
            name, value = capital(entries.name_of(fact.concept)), entries.number(fact.concept, fact.value)
            unit, flag, limits = entries.unit_of(fact.concept), fact.flag, entries.limits(fact)
            if house.lists_inline:
                row = f"{name}: {value} {unit}".rstrip() + (f" [{flag}]" if flag else "") + f" (ref {limits})"
            else:
                row = f"{name:<24} {value:>6} {flag:<1}  {unit:<13} {limits}"
            pen.run([(fact, row)])
