"""A record while it is being lived: what is known so far, and what stands on its lists."""

from __future__ import annotations

from collections.abc import Collection
from datetime import date
from functools import cache
from typing import Any, NamedTuple, TypeVar

from longitude.aging.calendar import Calendar
from longitude.aging.ids import Ids
from longitude.aging.physiology import Body
from longitude.aging.team import Team
from longitude.backbone import Backbone, Reservation
from longitude.backbone.imported.adopting import is_followed
from longitude.backbone.imported.history import FIRST_DAY, VIGNETTE
from longitude.chance import stream
from longitude.dates import age_on
from longitude.graph import (
    PATIENT,
    Allergy,
    Condition,
    Document,
    Encounter,
    Exposure,
    Fact,
    Finding,
    Immunization,
    Medication,
    Observation,
    PatientGraph,
    Procedure,
    Provenance,
)
from longitude.graph.facts import unchecked
from longitude.ontology import ontology

F = TypeVar("F", bound=Fact)
QUIET_DAYS = 10  # before the presenting visit, so that nothing is left half done


def list_of(fact: Fact) -> str:
    """The shared list on which a standing fact appears."""
    if fact.subject != PATIENT:
        return "family"
    lists = {Condition: "problems", Medication: "medications", Procedure: "surgical", Exposure: "social"}
    return lists.get(type(fact), "allergies" if isinstance(fact, Allergy | Finding) else "problems")


@cache
def _untimely(year: int) -> frozenset[str]:
    return frozenset(concept.id for concept in ontology() if not ontology().exists_in(concept.id, year))


@cache
def _made_by(rule: str) -> Provenance:
    return Provenance(made_by="rule", name=rule)


class _View(NamedTuple):
    """The lists, and the classes of the problems and drugs on them, as they stand from one day until another."""

    first: date
    until: date
    lists: dict[str, list[Fact]]
    concepts: frozenset[str]


class Chart:
    def __init__(self, seed: str, backbone: Backbone, reservation: Reservation) -> None:
        self.seed, self.backbone, self.reservation = seed, backbone, reservation
        self.patient = backbone.patient
        self.rng = stream(seed, "aging")
        self._ids = Ids(seed)
        self.new_id = self._ids.next
        last_day = date.fromordinal(backbone.today.toordinal() - QUIET_DAYS)
        self.calendar = Calendar(backbone.first_day, last_day, self.rng)
        for start, end in reservation.away:
            self.calendar.block(start, end)
        self.team = Team(backbone, stream(seed, "team"), self.new_id)
        self.body = Body(self.patient, stream(seed, "body"), reservation.levels)
        self.people = {person.id: person for person in backbone.people}
        self.facts: dict[str, Fact] = {}
        self.documents: dict[str, Document] = {}
        self.encounters: dict[str, Encounter] = {}
        self.preventive: dict[str, Fact] = {}  # the latest of each vaccine and screening test
        self.affected: list[tuple[date, tuple[str, ...]]] = []  # body systems that are abnormal, and until when
        self._standing: dict[str, tuple[date, date, str, Fact]] = {}  # from when, until when, and on which list
        self._removed: set[str] = set()
        self._done: dict[str, date] = {}
        self._views: list[_View] = []
        for fact in (*backbone.facts, *reservation.given):
            self.keep(fact if fact.id else fact.model_copy(update={"id": self.new_id()}))
        self._import()
        allergies = (fact.concept for fact in (*backbone.facts, *backbone.imported) if isinstance(fact, Allergy))
        allergens = (
            m for drug in allergies for kind in ontology()[drug].all("broader") for m in ontology().members(kind)
        )
        self.barred = reservation.barred(self.patient.sex).union(allergens, self._removed)
        self._news = sorted(
            (f for f in self.facts.values() if f.provenance.name == "life" and f.recorded > backbone.first_day),
            key=lambda f: f.recorded,
        )
        self._unusable: dict[int, frozenset[str]] = {}

    def _import(self) -> None:
        """Lists what stands from the first day, or from a day of its own. The rest waits for its visit."""
        imported, visited = self.backbone.imported, {key for visit in self.backbone.visits for key in visit.facts}
        # A vignette shows one bad day, which says nothing of the years around it.
        usual = (fact for fact in imported if fact.provenance.name != VIGNETTE or fact.concept in ("weight", "height"))
        self.body.follow(fact for fact in usual if isinstance(fact, Observation))
        for fact in imported:
            if (
                fact.reach == "shared"
                and not is_followed(fact)
                and (fact.id not in visited or fact.recorded < FIRST_DAY)
            ):
                self.keep(fact)
            if isinstance(fact, Procedure) and ontology().is_a(fact.concept, "surgery"):
                self._removed.add(fact.concept)  # so that it is not done twice

    def new_document_id(self) -> str:
        return self._ids.for_document(taken=self.documents)

    def new(self, kind: type[F], concept: str, day: date, rule: str, *follows: Fact, **fields: Any) -> F:
        """Records a fact that `rule` made on `day`. Its fields are taken on trust."""
        made = _made_by(rule)
        if follows:
            made = made.model_copy(update={"follows": tuple(fact.id for fact in follows)})
        fields.update(id=self.new_id(), concept=concept, recorded=day, provenance=made)
        return self.keep(unchecked(kind, fields))

    def keep(self, fact: F) -> F:
        if fact.reach == "shared":
            self._views.clear()
            self._standing[fact.id] = fact.recorded, fact.end or date.max, list_of(fact), fact
        if isinstance(fact, (Procedure, Immunization)):
            self._done |= dict.fromkeys(ontology().ancestors(fact.concept), fact.day)
            if fact.start and ontology()[fact.concept].all("removes"):
                self._removed.add(fact.concept)
        self.facts[fact.id] = fact
        return fact

    def close(self, fact: Fact, day: date) -> None:
        self.keep(fact.model_copy(update={"end": day}))

    def _view(self, day: date) -> _View:
        for view in self._views:
            if view.first <= day < view.until:
                return view
        lists: dict[str, list[Fact]] = {}
        past, coming = [date.min], [date.max]
        for start, end, name, fact in self._standing.values():
            if day < start:
                coming.append(start)
            elif end <= day:
                past.append(end)
            else:
                past.append(start)
                coming.append(end)
                lists.setdefault(name, []).append(fact)
        own = (fact.concept for name in ("problems", "medications") for fact in lists.get(name, ()))
        view = _View(max(past), min(coming), lists, frozenset().union(*map(ontology().ancestors, own)))
        self._views = [view, *self._views[:1]]
        return view

    def listed(self, name: str, day: date) -> list[Fact]:
        """What stands on one of the shared lists that day."""
        return self._view(day).lists.get(name, [])

    def has(self, concept: str, day: date) -> bool:
        """Whether a condition or drug of this class is on the lists, or such a procedure or vaccine was ever had."""
        return concept in self._view(day).concepts or concept in self._done

    def has_any(self, concepts: Collection[str], day: date) -> bool:
        return not (self._view(day).concepts.isdisjoint(concepts) and self._done.keys().isdisjoint(concepts))

    def last_had(self, concept: str) -> date:
        """The day of the latest procedure or vaccine of this class."""
        return self._done.get(concept, date.min)

    def news(self, day: date) -> list[Fact]:
        """What has lately happened in the patient's life, and is yet to be mentioned."""
        happened = [fact for fact in self._news if fact.recorded <= day]
        del self._news[: len(happened)]
        return [fact for fact in happened if (day - fact.recorded).days < 120]

    def bar(self, concept: str) -> None:
        """From now on nothing uses or names it."""
        self.barred |= {concept}
        self._unusable.clear()

    def age(self, day: date) -> int:
        assert self.patient.born
        return age_on(day, self.patient.born)

    def unusable(self, year: int) -> frozenset[str]:
        """The concepts that are reserved, or did not exist that year."""
        if year not in self._unusable:
            self._unusable[year] = self.barred | _untimely(year)
        return self._unusable[year]

    def graph(self) -> PatientGraph:
        parties = self.patient, *self.people.values(), *self.team.organizations.values(), *self.team.practitioners
        nodes = *parties, *self.encounters.values(), *self.documents.values()
        return PatientGraph.of_stated(self.backbone.today, nodes, self.facts)
