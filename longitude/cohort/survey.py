"""Who is in an export, and which storylines each could carry."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from datetime import date
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from longitude.backbone.exports import Entry, Export
from longitude.backbone.imported.cleaning import Unusable, birth_of, history, sex_of
from longitude.backbone.imported.history import HISTORIES, History, Tally
from longitude.cohort.suiting import misfit
from longitude.dates import age_on
from longitude.errors import LongitudeError, first_fault
from longitude.ontology import ontology
from longitude.rows import read_text, rows_in
from longitude.storylines.catalogue import catalogue, storyline
from longitude.storylines.storyline import SPARE, Storyline
from longitude.storylines.telling import VISIT_SEASON

_NAMES_SHOWN = 12


@dataclass
class Surveyed:
    """`counts` are of the resources or rows that were read, by kind."""

    id: str
    sex: str | None
    born: date | None
    counts: Counter[str]
    reason: str | None = None
    history: History | None = None
    storylines: list[str] = field(default_factory=list)
    tally: Tally = field(default_factory=Tally)

    def listing(self) -> dict[str, Any]:
        who = {"id": self.id, "sex": {"F": "female", "M": "male"}.get(self.sex or "", "unknown")}
        counts = {
            f"{kind}s": self.counts[kind]
            for kind in ("condition", "medication", "observation", "procedure", "encounter")
        }
        verdict = {"usable": bool(self.storylines), "reason": self.reason}
        return {**who, "birth_date": self.born and str(self.born), **verdict, **counts, "storylines": self.storylines}


def _why_none(found: History, causes: Sequence[str | None]) -> str:
    clashes = Counter(cause for cause in causes if cause and cause not in ("age", "sex"))
    if not clashes:
        return f"no storyline is for someone of this sex who would be {age_on(VISIT_SEASON[0], found.born)}"
    names = ", ".join(ontology()[concept].name for concept, _ in clashes.most_common(3))
    return f"no storyline for this age and sex fits the history ({names})"


def _counts(entries: Sequence[tuple[str, Entry]]) -> Counter[str]:
    """The components of one observation lie together, and count once."""
    counts, last = Counter[str](), None
    for file, entry in entries:
        counts[entry.kind] += (file, entry.resource) != last or entry.resource.endswith("/")
        last = file, entry.resource
    return counts


def _matched(each: Surveyed, families: Sequence[Storyline], spare: bool = False) -> Surveyed:
    assert each.history
    causes = {family.id: misfit(family, each.history) for family in families or catalogue().values()}
    each.storylines = [key for key, cause in causes.items() if not cause]
    if spare and not each.storylines and not misfit(storyline(SPARE), each.history):
        each.storylines = [SPARE]
    each.reason = None if each.storylines else _why_none(each.history, list(causes.values()))
    return each


def survey(export: Export, families: Sequence[Storyline] = ()) -> Iterator[Surveyed]:
    for subject, entries in export:
        born = birth_of(subject, entries or (), export.day_first)
        each = Surveyed(subject.id, sex_of(subject), born, _counts(entries or ()))
        try:
            each.history = history(subject, entries, export.day_first, each.tally)
        except Unusable as why:
            each.reason = str(why)
        yield _matched(each, families) if each.history else each


class Survey:
    """Of an export, or of the patients made from vignettes, who may have the `spare` family if they fit no other."""

    def __init__(self, path: Path, families: Sequence[Storyline] = (), spare: bool = True) -> None:
        self._path, self._families, self._spare = path, families, spare
        self._notes: list[str] = []

    def __iter__(self) -> Iterator[Surveyed]:
        file = self._path if self._path.name == HISTORIES else self._path / HISTORIES
        return self._of_vignettes(file) if file.is_file() else self._of_export()

    def _of_vignettes(self, file: Path) -> Iterator[Surveyed]:
        for place, row in rows_in(read_text(file, "the patients"), "Import the vignettes again.", []):
            try:
                found = History.model_validate(row)
            except ValidationError as error:
                raise LongitudeError(f"{file}: {place} is damaged ({first_fault(error)}). Import it again.") from None
            counts = Counter(fact.kind for fact in found.facts) + Counter(encounter=len(found.visits))
            yield _matched(
                Surveyed(found.id, found.sex, found.born, counts, history=found), self._families, self._spare
            )

    def _of_export(self) -> Iterator[Surveyed]:
        with Export(self._path) as export:
            yield from survey(export, self._families)
            self._notes = [f"Refused {name}: {cause}" for name, cause in export.refused.items()]
            self._notes += (f"{count:>9,}  {what}" for what, count in export.notes.items())

    def account(self, tally: Tally) -> list[str]:
        """What was refused, dropped, mended and moved, a line for each."""
        lines = [*self._notes, *(f"{count:>9,}  {what}" for what, count in sorted((+tally.counts).items()))]
        if tally.unknown:
            names = "; ".join(f"{name} ({count})" for name, count in tally.unknown.most_common(_NAMES_SHOWN))
            lines.append(f"The commonest names that were not classified, and so are in no chart: {names}")
        return ["".join(each if each.isprintable() else "?" for each in line) for line in lines]
