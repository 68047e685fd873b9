"""Results and drugs over the decade, from the graph or, for a blind page, from the public bundle."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Collection, Iterator
from dataclasses import dataclass, field
from typing import Any

from longitude.authoring.viewer.facts import amount, name_of, unit_of
from longitude.graph import PATIENT, Medication, Observation, PatientGraph
from longitude.render.entries import limits

Json = dict[str, Any]
_RANGE = re.compile(r"(-?[\d.]+)-([\d.]+)|>=?([\d.]+)|<=?([\d.]+)")


@dataclass(frozen=True)
class Event:
    """A result, or something done with a drug that stays on the list `until` a day. A `void` one does not count."""

    day: str
    label: str
    document: str
    fact: str | None = None
    value: float | None = None
    abnormal: bool = False
    until: str | None = None
    void: bool = False


@dataclass
class Track:
    """`low` and `high` are a reference range that was reported with its results."""

    name: str = ""
    unit: str = ""
    low: float | None = None
    high: float | None = None
    events: list[Event] = field(default_factory=list)

    def take_range(self, text: str) -> None:
        """As a chart words it, such as "70-99" or ">=60". A result with none leaves the range as it was."""
        if found := _RANGE.fullmatch(text):
            ends = found[1] or found[3], found[2] or found[4]
            self.low, self.high = (float(end) if end else None for end in ends)


@dataclass(frozen=True)
class Timeline:
    results: list[Track]
    drugs: list[Track]


def _ranked(tracks: Collection[Track], marked: Collection[str]) -> list[Track]:
    """The page shows the first few: those with marked facts, then the abnormal."""
    last = max((event.until or "" for track in tracks for event in track.events), default="")

    def rank(track: Track) -> tuple[bool, int, bool, int, str]:
        events = track.events
        # A laboratory result goes before a vital sign, and a current drug before a past one.
        leading = (track.low, track.high) != (None, None) or any(event.until == last for event in events)
        planted = any(event.fact in marked for event in events)
        return not planted, -sum(event.abnormal for event in events), not leading, -len(events), track.name

    for track in tracks:
        track.events.sort(key=lambda event: event.day)
    return sorted(tracks, key=rank)


def from_graph(graph: PatientGraph, marked: Collection[str]) -> Timeline:
    results: dict[str, Track] = defaultdict(Track)
    drugs: dict[str, Track] = defaultdict(Track)
    corrected = {fact.corrects for fact in graph.facts.values()}
    for fact in graph.facts.values():
        if not isinstance(fact, Observation | Medication) or fact.subject != PATIENT or not graph.stating(fact.id):
            continue
        void = fact.status != "confirmed" or fact.id in corrected
        label = amount(fact) + (
            " (corrected)" if fact.id in corrected else f" ({fact.status.replace('_', ' ')})" * void
        )
        stated = str(fact.day), label, graph.stating(fact.id)[0].id, fact.id
        if isinstance(fact, Medication):
            listed = fact.reach != "document" and fact.action not in ("give", "stop", "finish")
            until = min(fact.end, graph.today) if fact.end else graph.today if listed else None
            track, event = (
                drugs[fact.concept],
                Event(*stated, until=str(until) if until and not void else None, void=void),
            )
        elif fact.value is not None:
            track, event = results[fact.concept], Event(*stated, fact.value, bool(fact.flag), void=void)
            track.unit = unit_of(fact.concept)
            track.take_range(limits(fact))
        else:
            continue
        track.name = name_of(fact.concept)
        track.events.append(event)
    return Timeline(_ranked(results.values(), marked), _ranked(drugs.values(), marked))


def _owned(bundle: Json) -> Iterator[tuple[str, Json]]:
    """Each clinical resource, with the id of its document."""
    resources = {entry["fullUrl"]: entry["resource"] for entry in bundle["entry"]}
    for resource in resources.values():
        if resource["resourceType"] == "DocumentReference":
            for related in resource.get("context", {}).get("related", ()):
                yield resource["identifier"][0]["value"], resources[related["reference"]]


def from_bundle(bundle: Json) -> Timeline:
    """A bundle does not say when a drug was stopped, so only an active one has a span."""
    results: dict[str, Track] = defaultdict(Track)
    drugs: dict[str, Track] = defaultdict(Track)
    resources = (entry["resource"] for entry in bundle["entry"])
    today = max(each["date"][:10] for each in resources if each["resourceType"] == "DocumentReference")
    for document, resource in _owned(bundle):
        status = resource.get("status", "")
        void = status == "entered-in-error"
        if resource["resourceType"] == "Observation":
            for part in resource.get("component", [resource]):
                if not (quantity := part.get("valueQuantity")):
                    continue
                track, value = results[part["code"]["text"]], quantity["value"]
                track.name, track.unit = part["code"]["text"], quantity.get("unit", "")
                track.take_range(part.get("referenceRange", [{}])[0].get("text", ""))
                label = f"{value:.10g} {track.unit}".strip() + " (entered in error)" * void
                day = resource["effectiveDateTime"][:10]
                track.events.append(Event(day, label, document, None, value, "interpretation" in part, void=void))
        elif drug := resource.get("medicationCodeableConcept"):
            track = drugs[drug["text"]]
            track.name = drug["text"]
            dosage = (resource.get("dosageInstruction") or resource.get("dosage") or [{}])[0].get("text", "")
            day = (resource.get("authoredOn") or resource["dateAsserted"])[:10]
            label = f"{dosage} ({status.replace('-', ' ')})".strip()
            track.events.append(Event(day, label, document, until=today if status == "active" else None, void=void))
    return Timeline(_ranked(results.values(), ()), _ranked(drugs.values(), ()))
