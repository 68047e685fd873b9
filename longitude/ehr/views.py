"""The tools that read a chart. Each gives blocks of text, which are then paged."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator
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
Documents = Annotated[
    str, Field(max_length=1_000), BeforeValidator(lambda ids: " ".join(map(str, ids)) if isinstance(ids, list) else ids)
]
SectionName = Literal[
    "reason", "history", "review", "problems", "surgical", "medications", "allergies", "family", "social",
    "maintenance", "vitals", "exam", "results", "course", "technique", "findings", "impression", "assessment", "plan",
    "instructions", "message", "reply", "comment", "prior", "billing", "closing",
]  # fmt: skip
_ALSO_CALLED = {title.lower(): name.split()[0] for name, titles in HEADINGS.items() for title in titles}
_ALSO_CALLED |= {"impression": "impression", "past medical history": "problems", "labs": "results"}
_VALUE = re.compile(r":?\s[<>]?\d")  # where a test's name ends
_MEASURED = ("vitals", "results")  # a value that comes again is news


def _section_name(name: object) -> object:
    plain = str(name).strip().lower().replace("_", " ")
    return _ALSO_CALLED.get(plain, plain)


class Arguments(BaseModel):
    """A model often sends null or "" for what it leaves out, and the caller drops those."""

    model_config = ConfigDict(extra="forbid", coerce_numbers_to_str=True)


class Paged(Arguments):
    page: int = Field(default=1, ge=1, le=1_000_000)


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
        if first > last:
            raise Refused("start is after end. Give the earlier date as start.")
        return [note for note in chart.notes if first <= note.day <= last]


def _allowed(chart: Chart, area: Area, what: str) -> None:
    if not ROLES[chart.role] & area:
        raise Refused(f"The role {chart.role} may not see {what}.", 403)


def _section(note: Note, name: str) -> str:
    return "".join(each.text for each in note.sections if each.name == name)


def _lines(text: str) -> list[str]:
    return [" ".join(line.split()) for line in text.splitlines() if line.strip()]


def _chosen(chart: Chart, given: str) -> list[Note]:
    by_id, ids = {note.id: note for note in chart.notes}, re.findall(r"[^\s,;\[\]\"']+", given) or [given]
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

    kind: Words = Field(default="", description="Only kinds with these words, such as: portal, outside letter")

    def blocks(self, chart: Chart) -> Iterator[str]:
        wanted = [each.strip() for each in self.kind.replace("_", " ").lower().split(",") if each.strip()] or [""]
        for note in self.within(chart):
            if any(each in note.title.lower() or each in note.kind.replace("_", " ") for each in wanted):
                reason = " ".join(_section(note, "reason").split())
                yield f"{note.heading} | {reason.partition(': ')[2][:80] or reason[:80]}".removesuffix(" | ")


class ViewEncounterDetail(View):
    """The text of one document, or of several for the same one action."""

    encounter_id: Documents = Field(description="A document's id, or up to 60 with commas between them.")

    def blocks(self, chart: Chart) -> Iterator[str]:
        return (note.text.rstrip() + "\n" for note in _chosen(chart, self.encounter_id))


class ViewSection(Dated):
    """One section of a document; or of every document, less the sentences that an earlier one had."""

    section: Annotated[SectionName, BeforeValidator(_section_name)]
    encounter_id: Documents = Field(default="", description="A document's id, or several.")

    def blocks(self, chart: Chart) -> Iterator[str]:
        notes = _chosen(chart, self.encounter_id) if self.encounter_id else self.within(chart)
        if not any(_section(note, self.section) for note in notes):
            _allowed(chart, area_of_section("", self.section), f"the section {self.section}")
        seen = set[str]()
        for note in notes:
            text = _section(note, self.section)
            if new := [each for each in sentences(text) if each not in seen]:
                yield f"{note.heading}\n{text.rstrip() if self.encounter_id else ' / '.join(new)}"
                seen.update(() if self.encounter_id or self.section in _MEASURED else new)


class ViewResults(Dated):
    """Reports of labs, imaging and other studies, or pathology. For a result that only a note gives, search."""

    result_type: Literal["labs", "imaging", "pathology"] = "labs"
    name: Words = Field(default="", description="Only this test, panel or study, such as creatinine or lipid.")

    def blocks(self, chart: Chart) -> Iterator[str]:
        area = Area[self.result_type.upper()]
        _allowed(chart, area, self.result_type)
        reports = [each for each in self.within(chart) if REPORTS.get(each.kind) == area]
        if found := list(self._named(reports)):
            yield from found
        elif reports and area == Area.LABS:  # or a guess at the chart's word would take action after action
            rows = (line for note in reports for line in _lines(_section(note, "results")))
            names = dict.fromkeys(_VALUE.split(row)[0] for row in rows if not row.startswith("Resulted"))
            yield f"No report has that name. They have: {'; '.join(names)}."

    def _named(self, reports: list[Note]) -> Iterator[str]:
        # From the start of a word, or AST would find "fasting" and CT "fracture".
        words = [re.compile(rf"(?<!\w){re.escape(word)}", re.IGNORECASE) for word in self.name.split()]
        for note in reports:
            lines = _lines("".join(each.text for each in note.sections))
            table = _lines(_section(note, "results")) if words else []
            found = [line for line in table if all(word.search(line) for word in words)]
            if found and all(_VALUE.search(line) for line in found):
                # The comment stays, as it may say that the value is not to be trusted.
                comment = " ".join(line for line in lines if line not in table)
                yield f"{note.dated} | {'; '.join(filter(None, [*found, comment]))}"
            elif all(word.search(" ".join(lines)) for word in words):
                yield "\n".join([note.heading, *lines, ""])


class SearchChart(Dated):
    """Finds sentences by their words, the best 20 first. It knows no synonyms, so try the chart's own words."""

    query: Words

    def blocks(self, chart: Chart) -> Iterator[str]:
        within = {note.id for note in self.within(chart)}
        for sentence, places in chart.lines.search(self.query):
            if notes := [chart.notes[n] for n in places if chart.notes[n].id in within]:
                again = f" (and in {len(notes) - 1} more, the last {notes[-1].dated})" * (len(notes) > 1)
                yield f"{notes[0].dated} | {notes[0].title} | {sentence}{again}"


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
