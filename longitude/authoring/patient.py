"""A patient who is written by hand, fact by fact, and then aged."""

from __future__ import annotations

from datetime import date, datetime
from functools import partial
from typing import Any, Literal, Self

from longitude.aging.calendar import next_open
from longitude.backbone import Booking, Reservation, concepts
from longitude.backbone.imported.adopting import is_followed
from longitude.backbone.imported.history import FIRST_DAY, History
from longitude.chance import digest, stream
from longitude.cohort.case import Record
from longitude.cohort.fitting import Pages, lived
from longitude.cohort.layout import record_files
from longitude.cohort.recipe import FEWEST_TOKENS, MESS, MOST_TOKENS
from longitude.dates import age_on, first_and_last_day
from longitude.errors import LongitudeError
from longitude.frames import plain
from longitude.graph import PATIENT, Fact, Medication, PatientGraph, Person
from longitude.ontology import ontology
from longitude.ontology.names import Spaced
from longitude.ontology.own import is_own
from longitude.render import render
from longitude.storylines.draw import LAST_SCENE, Draw
from longitude.storylines.placing import as_recorded, stating
from longitude.storylines.script import Draft, Scene
from longitude.storylines.telling import ASIDE, VISIT_SEASON, Block
from longitude.storylines.wording import Worded, fact_of, phrases
from longitude.vetting.form import OLDEST, YOUNGEST
from longitude.vetting.wordings import of_draft, of_fact

TODAY = next_open(VISIT_SEASON[0])
MOST_FACTS = 500
_NOTE, _VISIT = "written_note", "chart_review_today"


def _day(given: date | str, what: str) -> date:
    if isinstance(given, date):
        return given.date() if isinstance(given, datetime) else given
    try:
        return first_and_last_day(str(given))[0]
    except ValueError:
        raise LongitudeError(f"{what} cannot be {given!r:.40}. Give a date, such as 2019-03-14 or 2019-03.") from None


class Patient:
    """The background never uses or names a concept that was written by hand, nor a class that it `forbids`."""

    def __init__(
        self, sex: Literal["F", "M"], born: date | str, *, given: str = "", family: str = "", forbids: Spaced = ""
    ) -> None:
        if sex not in ("F", "M"):
            raise LongitudeError(f'A patient\'s sex is "F" or "M", not {sex!r:.40}.')
        self._born, self._forbids = _day(born, "The day of birth"), concepts(forbids)
        if not YOUNGEST <= age_on(TODAY, self._born) <= OLDEST:
            raise LongitudeError(f"A record ends on {TODAY}, when its patient must be {YOUNGEST} to {OLDEST}.")
        self._person = Person(id=PATIENT, given=given, family=family, sex=sex, born=self._born)
        self._written: list[Worded] = []
        self._draw = self._redrawn()

    @property
    def _facts(self) -> list[Fact]:
        return [each.fact for each in self._written]

    def _redrawn(self) -> Draw:
        draw = Draw(stream("by hand"))
        for each in self._written:
            draw(each.draft.fields)
        return draw

    def add(self, on: date | str, draft: Draft) -> Self:
        """Records a fact in a note of that day, or of the next on which an office is open.

        With `reach="shared"` it stands on the chart's lists instead. A chronic condition that is shared, and that the
        content knows, also brings its visits, drugs and tests.
        """
        if not isinstance(draft, Draft):
            raise LongitudeError('Give the day, and then a Draft, such as Draft(Condition, "gout").')
        try:
            self._written.append(Worded(self._checked(on, draft), draft))
        except LongitudeError:
            self._draw = self._redrawn()  # or a refused draft's relative would stay in the cast
            raise
        return self

    def _checked(self, on: date | str, draft: Draft) -> Fact:
        day, name = _day(on, "The day of a fact"), ontology()[self._draw(draft.fields["concept"])].name
        standing = draft.fields.get("reach") == "shared"
        if not (self._born if standing else FIRST_DAY) <= day <= LAST_SCENE:
            raise LongitudeError(
                f"{name} cannot be recorded on {day}. Notes run from {FIRST_DAY} to {LAST_SCENE}: for something "
                'older, give its `start` or reach="shared".'
            )
        if len(self._written) >= MOST_FACTS:
            raise LongitudeError(f"A patient can have at most {MOST_FACTS} facts written by hand.")
        fields: dict[str, Any] = {name: self._draw(value) for name, value in draft.fields.items()}
        fields |= {name: _day(fields[name], f"`{name}`") for name in ("start", "end") if fields.get(name)}
        key = digest("by hand", len(self._written), size=6).hex()
        fact = fact_of(draft, {"id": key, "coded": standing, **fields, "recorded": day if standing else next_open(day)})
        if fact.start and fact.start > fact.recorded:
            raise LongitudeError(f"{name} would be written down before it happens. Record it on a later day.")
        for fault in (*of_fact(fact, standing), *(of_draft(Worded(fact, draft)) if draft.voices else ())):
            raise LongitudeError(fault)
        return fact

    @property
    def graph(self) -> PatientGraph:
        """The written facts alone. It has no documents, but can be queried."""
        cast = (Person(id=r.id, given="", sex=r.sex or "F", relation=r.relation) for r in self._draw.cast.values())
        return PatientGraph(TODAY, (self._person, *cast, *self._facts))

    def aged(self, tokens: int = 50_000, seed: int = 0, mess: str = "usual") -> Record:
        """Ten years of care around the written facts, of about so many tokens."""
        tokens, seed = plain(tokens), plain(seed)
        if not isinstance(tokens, int) or not FEWEST_TOKENS <= tokens <= MOST_TOKENS or mess not in MESS:
            raise LongitudeError(
                f"Give {FEWEST_TOKENS:,} to {MOST_TOKENS:,} tokens, and a level of mess among {', '.join(MESS)}."
            )
        person, told = self._person, [fact for fact in self._facts if fact.reach != "shared"]
        followed = [fact for fact in self._facts if is_followed(fact)]
        days = sorted({fact.recorded for fact in told})
        history = History.model_validate(
            {
                "id": PATIENT,
                "facts": followed,
                "visits": [],
                **person.model_dump(include={"sex", "born", "given", "family"}),
            }
        )
        whole, [graph] = lived(
            f"by hand {seed}", TODAY, self._reservation(followed, days), [tokens], Pages(), MESS[mess], history
        )
        hosts = dict(zip(days, whole.hosts, strict=False))
        for day, host in hosts.items():
            document, facts = graph.documents[host], [fact for fact in told if fact.recorded == day]
            block = Block(Scene(_NOTE), tuple((fact, ASIDE) for fact in facts))
            stated = (as_recorded(fact, document, graph.patient) for fact in facts)
            graph = graph.edit(add=[stating(document, block, frozenset()), *stated])
        graph = graph.edit(add=phrases([each for each in self._written if each.draft.voices]))
        files, _ = record_files(key := f"r{digest(graph.to_json(), size=6).hex()}", graph, render(graph))
        return Record(key, lambda name: partial(bytes, files[name]))

    def _reservation(self, followed: list[Fact], days: list[date]) -> Reservation:
        others = [fact for fact in self._facts if fact not in followed]
        written = {fact.concept for fact in others} - {fact.concept for fact in followed}
        return Reservation(
            forbids=(*self._forbids, *sorted(written)),
            avoids=tuple(name for each in sorted(filter(is_own, written)) for name in ontology()[each].names),
            cast=tuple(self._draw.cast.values()),
            given=tuple(self._until_stopped(fact) for fact in others if fact.reach == "shared"),
            bookings=(*(Booking(_NOTE, day) for day in days), Booking(_VISIT, TODAY)),
        )

    def _until_stopped(self, listed: Fact) -> Fact:
        stops = (
            each.recorded
            for each in self._facts
            if isinstance(each, Medication) and each.action in ("stop", "finish") and each.status == "confirmed"
            if (each.concept, each.subject) == (listed.concept, listed.subject) and each.recorded > listed.recorded
        )
        return listed.model_copy(update={"end": listed.end or min(stops, default=None)})

    def __repr__(self) -> str:
        return f"<Patient: {self._person.sex}, born {self._born}, {len(self._facts)} facts>"
