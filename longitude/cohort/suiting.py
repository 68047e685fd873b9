"""Whether an imported patient can carry a storyline without changing its answer."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from datetime import timedelta
from functools import cache
from pathlib import Path
from statistics import median

from longitude.backbone import Reservation
from longitude.backbone.imported.adopting import is_followed
from longitude.backbone.imported.history import History
from longitude.backbone.imported.problems import UNKNOWN_ALLERGY
from longitude.backbone.life import OLD_OPERATIONS
from longitude.content import library
from longitude.content.library import read_yaml
from longitude.content.schema import Episode
from longitude.content.statements import mentions
from longitude.dates import age_on
from longitude.graph import Allergy, Exposure, Fact, Observation
from longitude.ontology import ontology
from longitude.storylines.script import TrendHop
from longitude.storylines.storyline import SPARE, Storyline
from longitude.storylines.telling import VISIT_SEASON

_NEAR = 0.12  # how far a patient's usual value may lie outside the span in which a storyline keeps it
_ABOUT_SYMPTOMS = ("diagnostic_synthesis", "latent_risk_identification")
_ABOUT_DRUGS = ("medication_reconciliation", "treatment_selection")


@cache
def reservation_of(storyline: Storyline) -> Reservation:
    owns = (analyte for hop in storyline.hops.values() if isinstance(hop, TrendHop) for analyte in hop.jitter)
    return replace(storyline.reservation, owns=tuple(owns))


@cache
def barred_by(storyline: Storyline, sex: str) -> frozenset[str]:
    return storyline.reservation.barred(sex)


def _in_episode(episode: Episode, barred: frozenset[str]) -> Iterator[str | None]:
    if barred.isdisjoint((episode.condition, *episode.about)) and (
        not episode.who.needs or not barred.issuperset(episode.who.needs)
    ):
        yield episode.condition
        for contact in episode.contacts:
            yield from (contact.procedure, *contact.vaccines)
            yield from (each.drug for options in (*contact.prescribe, *contact.give) for each in options)


@cache
def _familiar(storyline: Storyline, sex: str) -> frozenset[str | None]:
    """What a simulated patient of this storyline could have. Its reservation was written with only these in mind."""
    barred, found = barred_by(storyline, sex), set[str | None](OLD_OPERATIONS)
    for chronic in library().conditions.values():
        possible = chronic.condition not in barred and reservation_of(storyline).unmoved.isdisjoint(chronic.physiology)
        if possible or chronic.condition in storyline.patient.has:
            found |= {chronic.condition, *(each.drug for step in chronic.steps for each in step.start)}
            found.update(*(_in_episode(each, barred) for each in chronic.episodes))
    found.update(*(_in_episode(each, barred) for each in library().episodes.values() if not each.bespoke))
    return frozenset(found)


@cache
def reviewed() -> dict[str, frozenset[str]]:
    """For each concept that has been weighed against every family, those whose answer it could bear on."""
    [data] = read_yaml(Path(__file__).with_name("collisions.yaml"))
    return {ontology()[concept].id: frozenset((families or "").split()) for concept, families in data.items()}


@cache
def collides(storyline: Storyline, sex: str, concept: str) -> bool:
    """What is neither familiar to the family nor reviewed is taken to collide."""
    chronic = library().conditions.get(concept)
    moves = chronic and not reservation_of(storyline).unmoved.isdisjoint(chronic.physiology)
    if concept in barred_by(storyline, sex) or (moves and concept not in storyline.patient.has):
        return True
    if concept in reviewed() and not storyline.is_own:
        return storyline.id in reviewed()[concept]
    return concept not in _familiar(storyline, sex)


def _clashes(storyline: Storyline, sex: str, fact: Fact) -> bool:
    if isinstance(fact, Exposure):
        written = fact.concept in barred_by(storyline, sex)
        return fact.value != "former" if written else fact.value == "current" and collides(storyline, sex, fact.concept)
    if ontology().is_a(fact.concept, "symptom"):  # a vignette's symptom, or its denial
        said = {fact.concept}.union(*map(mentions, ontology()[fact.concept].names))
        return storyline.category in _ABOUT_SYMPTOMS or not said.isdisjoint(
            barred_by(storyline, sex) | storyline.concepts
        )
    if fact.concept == UNKNOWN_ALLERGY:
        return storyline.category in _ABOUT_DRUGS
    if isinstance(fact, Allergy):
        alike = {member for kind in ontology()[fact.concept].all("broader") for member in ontology().members(kind)}
        named = storyline.concepts | barred_by(storyline, sex)
        return storyline.category in _ABOUT_DRUGS or not named.isdisjoint(alike)
    return not isinstance(fact, Observation) and collides(storyline, sex, fact.concept)


def misfit(storyline: Storyline, history: History) -> str | None:
    """Why the patient cannot have it: "age", "sex", or the concept that is in the way."""
    wanted, (first, days) = storyline.patient, VISIT_SEASON
    if (
        not wanted.age[0]
        <= age_on(first, history.born)
        <= age_on(first + timedelta(days + 7), history.born)
        <= wanted.age[1]
    ):
        return "age"
    if wanted.sex not in (None, history.sex):
        return "sex"
    for fact in history.facts if storyline.id != SPARE else ():
        if _clashes(storyline, history.sex, fact):
            return fact.concept
    for needed in wanted.has:
        if not any(
            fact.concept == needed and is_followed(fact) and fact.recorded.year < 2015 for fact in history.facts
        ):
            return needed
    for measurement, (low, high) in wanted.levels.items():
        values = [f.value for f in history.facts if isinstance(f, Observation) and f.concept == measurement and f.value]
        if values and not low * (1 - _NEAR) <= median(values) <= high * (1 + _NEAR):
            return measurement
    return None
