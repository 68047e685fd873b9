"""Makes a backbone of an imported history, and adds what no export has: a family, a life, and enough illness."""

from __future__ import annotations

from dataclasses import replace
from datetime import date, timedelta

from longitude.backbone.imported.history import FIRST_DAY, History
from longitude.backbone.life import PAST, Life, relatives, years
from longitude.backbone.names import Names
from longitude.backbone.reservation import Reservation
from longitude.backbone.simulated import EMPTY_BANNERS, Backbone, onsets_of
from longitude.chance import stream
from longitude.content import library
from longitude.graph import PATIENT, Allergy, Condition, Exposure, Fact, Medication, Observation, Person, Procedure
from longitude.ontology import ontology
from longitude.ontology.ranges import worked_out_from

_BORN_WITH_IT = 2  # years; a condition with no date is dated at birth


def is_followed(fact: Fact) -> bool:
    """Whether it is a chronic condition whose care is simulated."""
    lasting = fact.reach == "shared" and fact.subject == PATIENT and fact.status == "confirmed" and not fact.end
    return lasting and isinstance(fact, Condition) and fact.concept in library().conditions


def is_replaced(fact: Fact, reservation: Reservation, barred: frozenset[str]) -> bool:
    """A storyline sets some measurements itself, and may write the smoking history."""
    if isinstance(fact, Observation):
        return fact.concept in barred or not reservation.unmoved.isdisjoint(worked_out_from(fact.concept))
    return fact.concept == "tobacco_use" and fact.concept in barred


def _standing(fact: Fact, eve: date) -> Fact:
    """What began before the record is recorded when it opens."""
    if fact.recorded >= FIRST_DAY:
        return fact
    began = {"start": fact.recorded} if isinstance(fact, Condition | Procedure) else {}
    taken = {"action": "take"} if isinstance(fact, Medication) else {}
    return fact.model_copy(update={"recorded": max(fact.recorded, eve), **began, **taken})


def adopt(seed: str, today: date, reservation: Reservation, conditions: int, history: History) -> Backbone:
    rng = stream(seed, "backbone")
    names = Names(rng, frozenset({history.given, history.family}))
    patient = Person(
        id=PATIENT,
        given=history.given or names.deal(history.sex),
        family=history.family or names.deal("family"),
        sex=history.sex,
        born=history.born,
        record_number=str(rng.randrange(10**7, 10**8)),
    )
    first_day = today - years(10) - timedelta(rng.randint(7, 30))
    barred, eve = reservation.barred(history.sex), first_day - timedelta(1)
    # A woman's pregnancies in these years are the export's to tell.
    people = relatives(patient, reservation.cast, names, rng, first_day if history.sex == "F" else today - years(0.4))
    facts = [fact for fact in history.facts if not is_replaced(fact, reservation, barred)]
    own = {
        f.concept: first_day - years(1) if f.recorded < history.born + years(_BORN_WITH_IT) else f.recorded
        for f in filter(is_followed, facts)
    }
    # No illness is added that the export's own results or past conditions would have shown.
    shown = {f.concept for f in facts if not ontology().is_a(f.concept, "score")} - {"pulse"}
    treated = (c.condition for c in library().conditions.values() if not shown.isdisjoint(c.physiology))
    smoking = next((fact.value for fact in facts if isinstance(fact, Exposure)), None)
    excluded = (*treated, *(f.concept for f in facts if isinstance(f, Condition)), *["copd"] * (smoking == "never"))
    onsets = onsets_of(
        patient,
        first_day,
        today,
        replace(reservation, has=(), forbids=(*reservation.forbids, *excluded)),
        conditions,
        rng,
        own,
    )
    cast = frozenset(role.id for role in reservation.cast)
    # Operations, allergies and drugs are the export's to tell, as is smoking if it does.
    told = {*PAST, *["tobacco_use"] * bool(smoking)}
    if any(isinstance(fact, Allergy) or fact.concept in EMPTY_BANNERS for fact in (*facts, *reservation.given)):
        told.update(EMPTY_BANNERS)
    life = Life(patient, people, eve, today, barred | told, cast, names, rng).facts(smoked="copd" in onsets)
    imported = tuple(_standing(fact, eve) for fact in facts)
    return Backbone(first_day, today, patient, tuple(people), onsets, tuple(life), imported, tuple(history.visits))
