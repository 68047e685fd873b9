"""The tools that read a chart. Each gives blocks of text, which are then paged."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from datetime import date
from typing import Annotated, Literal

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field

from longitude.access.roles import REPORTS, ROLES, Area, area_of_section
from longitude.dates import first_and_last_day
from longitude.ehr.charts import Chart, Note
from longitude.ehr.errors import Refused, quoted
from longitude.ehr.lines import sentences
from longitude.render.voice import HEADINGS

HITS = 20  # on a page of a search
Words = Annotated[str, Field(max_length=500)]
SectionName = Literal[
    "reason", "history", "review", "problems", "surgical", "medications", "allergies", "family", "social",
    "maintenance", "vitals", "exam", "results", "course", "technique", "findings", "impression", "assessment", "plan",
    "instructions", "message", "reply", "comment", "prior", "billing", "closing",
]  # fmt: skip
_ALSO_CALLED = {"hpi": "history", "chief_complaint": "reason", "ros": "review", "pmh": "problems", "labs": "results"}


def _section_name(name: object) -> object:
    plain = str(name).strip().lower().replace(" ", "_")
    return _ALSO_CALLED.get(plain, plain.removesuffix("_history") or plain)


class Arguments(BaseModel):
    """A model often sends null or "" for what it leaves out, and the caller drops those."""

    model_config = ConfigDict(extra="forbid", coerce_numbers_to_str=True)


class Paged(Arguments):
    page: int = Field(default=1, ge=1)


class View(Paged):
    patient_id: Words = Field(default="", description="From search_patients. In an episode it can be left out.")

    def blocks(self, chart: Chart) -> Iterator[str]:
        raise NotImplementedError


def _day(name: str, text: str, end: int) -> date:
    try:
        return first_and_last_day(text)[end]
    except ValueError:
        raise Refused(f"{name} cannot be {quoted(text)}. Give YYYY, YYYY-MM or YYYY-MM-DD.") from None


class Dated(View):
    start: Words = Field(default="", description="The first year, month or day, as YYYY[-MM[-DD]].")
    end: Words = Field(default="", description="The last year, month or day.")

    def within(self, chart: Chart) -> list[Note]:
        first = _day("start", self.start, 0) if self.start else date.min
        last = _day("end", self.end, 1) if self.end else date.max
        return [note for note in chart.notes if first <= note.day <= last]


def _allowed(chart: Chart, area: Area, what: str) -> None:
    if not ROLES[chart.role] & area:
        raise Refused(f"The role {chart.role} may not see {what}.", 403)


def _section(note: Note, name: str) -> str:
    return "".join(each.text for each in note.sections if each.name == name)


def _chosen(chart: Chart, ids: Sequence[str]) -> list[Note]:
    by_id = {note.id: note for note in chart.notes}
    for key in (key for key in ids if key.upper() not in by_id):
        raise Refused(f"There is no document {quoted(key)} that you may see. view_encounters lists them.", 404)
    return [by_id[key] for key in dict.fromkeys(map(str.upper, ids))]


class OpenChart(View):
    """The patient, and how many documents of each kind and year the chart has."""

    def blocks(self, chart: Chart) -> Iterator[str]:
        yield f"{chart.patient}\n{len(chart.notes)} documents that the role {chart.role} may see."
        if chart.notes:
            kinds, years = (
                Counter(n.title for n in chart.notes),
                Counter(n.day.year for n in chart.notes if n.day > date.min),
            )
            yield "By kind: " + ", ".join(f"{title} {count}" for title, count in kinds.most_common())
            yield "By year: " + (", ".join(f"{year}: {count}" for year, count in years.items()) or "undated")
            yield f"The last: {chart.notes[-1].heading}"


class ViewEncounters(Dated):
    """Lists documents in date order: id, date, kind, author and reason. Calls, messages and reports are among them."""

    kind: Words = Field(default="", description="Only kinds with these words, such as portal or outside letter.")

    def blocks(self, chart: Chart) -> Iterator[str]:
        wanted = self.kind.replace("_", " ").lower()
        for note in self.within(chart):
            if wanted in note.title.lower() or wanted in note.kind.replace("_", " "):
                reason = " ".join(_section(note, "reason").split())
                yield f"{note.heading} | {reason.partition(': ')[2][:80] or reason[:80]}".removesuffix(" | ")


class ViewEncounterDetail(View):
    """The text of one document, or of several."""

    encounter_id: Annotated[
        Words, BeforeValidator(lambda ids: " ".join(map(str, ids)) if isinstance(ids, list) else ids)
    ] = Field(description="A document's id, or several with commas between them.")

    def blocks(self, chart: Chart) -> Iterator[str]:
        return (note.text.rstrip() + "\n" for note in _chosen(chart, re.findall(r"[^\s,;]+", self.encounter_id)))


class ViewSection(Dated):
    """One section of a document; or of every document, less the sentences that an earlier one had."""

    section: Annotated[SectionName, BeforeValidator(_section_name)]
    encounter_id: Words = Field(default="", description="A document's id.")

    def blocks(self, chart: Chart) -> Iterator[str]:
        notes = _chosen(chart, [self.encounter_id.strip()]) if self.encounter_id else self.within(chart)
        if not any(_section(note, self.section) for note in notes):
            _allowed(chart, area_of_section("", self.section), f"the section {self.section}")
        titles = HEADINGS.get(self.section, ())
        seen = {form + end for title in titles for form in (title, title.upper()) for end in ("", ":")}
        for note in notes:
            text = _section(note, self.section)
            if new := [each for each in sentences(text) if each not in seen]:
                yield f"{note.heading}\n{text.rstrip() if self.encounter_id else ' / '.join(new)}"
                seen.update(new)


class ViewResults(Dated):
    """Lab results, imaging and other studies, or pathology, in date order."""

    result_type: Literal["labs", "imaging", "pathology"] = "labs"
    name: Words = Field(default="", description="Only lab lines, or reports, with these words, such as creatinine.")

    def blocks(self, chart: Chart) -> Iterator[str]:
        area = Area[self.result_type.upper()]
        _allowed(chart, area, self.result_type)
        for note in (each for each in self.within(chart) if REPORTS.get(each.kind) == area):
            text = "".join(each.text for each in note.sections)
            lines = [" ".join(line.split()) for line in text.splitlines()]
            if area == Area.LABS and self.name:
                if found := [line for line in lines if self.name.lower() in line.lower()]:
                    yield f"{note.id} | {note.day} | {'; '.join(found)}"
            elif self.name.lower() in text.lower():
                yield "\n".join([note.heading, *lines, ""])


class SearchChart(Dated):
    """Finds sentences by their words, the best 20 first. It knows no synonyms, so try the chart's own words."""

    query: Words

    def blocks(self, chart: Chart) -> Iterator[str]:
        within = {note.id for note in self.within(chart)}
        for sentence, places in chart.lines.search(self.query):
            if notes := [chart.notes[n] for n in places if chart.notes[n].id in within]:
                again = f" (and in {len(notes) - 1} more, until {notes[-1].day})" * (len(notes) > 1)
                yield f"{notes[0].id} | {notes[0].day} | {notes[0].title} | {sentence}{again}"


class _Latest(View):
    as_of: Words = Field(default="", description="A year, month or day, for the list as it stood then.")

    def latest(self, chart: Chart, section: str) -> Iterator[str]:
        last = _day("as_of", self.as_of, 1) if self.as_of else date.max
        for note in reversed(chart.notes):
            if note.day <= last and (text := _section(note, section)):
                yield f"{note.heading}\n{text}"
                return


class ViewProblemList(_Latest):
    """The latest problem list that a note has. It may be out of date and incomplete."""

    def blocks(self, chart: Chart) -> Iterator[str]:
        _allowed(chart, Area.PAST_HISTORY, "the problem list")
        return self.latest(chart, "problems")


class ViewMedications(_Latest):
    """The latest lists of drugs and of allergies that a note has. They may be out of date and incomplete."""

    def blocks(self, chart: Chart) -> Iterator[str]:
        _allowed(chart, Area.MEDICATIONS, "medications")
        yield from (*self.latest(chart, "medications"), *self.latest(chart, "allergies"))
