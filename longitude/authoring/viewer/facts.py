"""Each fact of a graph as a card: what it says, what it is joined to, and what made it."""

from __future__ import annotations

from collections import defaultdict
from typing import Any

from longitude.graph import PATIENT, Fact, Kinship, Medication, Observation, PatientGraph
from longitude.graph.facts import CONCEPT_FIELDS
from longitude.ontology import ontology
from longitude.render import entries

_SHOWN_APART = frozenset({"kind", "id", "concept", "bears_on", "corrects", "details", "episode", "provenance"})
_RELATIONS = {
    "broader": "is a kind of",
    "causes": "can cause",
    "contraindicatedBy": "is contraindicated by",
    "activatedBy": "is activated by",
    "cumulativeHarm": "can in time cause",
}
_REACH = {"organization": "one organization", "shared": "the shared lists"}


def name_of(concept: str) -> str:
    """A topic of the background, such as `asthma.history.control`, is not in the ontology."""
    return ontology()[concept].name if concept in ontology() else concept.replace("_", " ").replace(".", " / ")


def unit_of(concept: str) -> str:
    return entries.unit_of(concept) if concept in ontology() else ""


def _plain(value: object) -> str:
    if value is None:
        return "not given"
    if isinstance(value, bool):
        return "yes" if value else "no"
    return f"{value:.10g}" if isinstance(value, float) else str(value).replace("_", " ")


def _who(graph: PatientGraph, key: str | None) -> str:
    if key == PATIENT:
        return "the patient"
    if not (person := graph.people.get(key or "")):
        return _plain(key)
    return f"{person.given} ({name_of(person.relation)})" if person.relation else person.given


def amount(fact: Fact) -> str:
    """A result with its unit, or what was done with a drug and at what dose."""
    if isinstance(fact, Observation):
        return fact.result or "" if fact.value is None else f"{_plain(fact.value)} {unit_of(fact.concept)}".strip()
    if isinstance(fact, Medication):
        dose = (_plain(fact.dose), fact.unit) if fact.dose is not None else ()
        taken = (*dose, fact.route, fact.frequency, "as needed" * fact.as_needed)
        return " ".join(filter(None, (fact.action, *taken)))
    return ""


def _fields(graph: PatientGraph, fact: Fact) -> dict[str, str]:
    fields = {}
    for field, value in fact.model_dump(exclude_defaults=True, exclude=set(_SHOWN_APART)).items():
        if field in ("subject", "other"):
            value = _who(graph, value)
        elif field == "anchor" and fact.anchor:
            months = "an unstated time" if fact.anchor.months is None else f"{fact.anchor.months} months"
            value = f"{months} after {name_of(fact.anchor.event)}, of {_who(graph, fact.anchor.subject)}"
        elif field == "reach":
            value = _REACH[value]
        elif field in CONCEPT_FIELDS:
            value = name_of(value)
        fields[_plain(field)] = _plain(value)
    for name, value in fact.details.items():
        fields[f"detail {name}" if name in fields or name.isdigit() else _plain(name)] = _plain(value)
    return fields


def _links(graph: PatientGraph) -> dict[str, list[tuple[str, str]]]:
    links = defaultdict(list)
    for fact in graph.facts.values():
        for edge, target in graph.edges(fact):
            if edge not in ("subject", "during"):
                links[fact.id].append((edge, target))
            if edge == "corrects":
                links[target].append(("corrected by", fact.id))
    return links


def cards(graph: PatientGraph) -> dict[str, dict[str, Any]]:
    """By id. Whatever is empty is left out, as a long record has tens of thousands of facts."""
    links, made = _links(graph), {}
    for key, fact in graph.facts.items():
        source, name = fact.provenance, name_of(fact.concept)
        card = {
            "name": f"{name} of {_who(graph, fact.other)}" if isinstance(fact, Kinship) else name,
            "kind": fact.kind,
            "concept": fact.concept in ontology() and fact.concept,
            "amount": amount(fact),
            "fields": _fields(graph, fact),
            "links": links.get(key),
            "by": source.made_by,
            "source": source.name,
            "file": source.file,
            "resource": source.resource,
            "follows": [earlier for earlier in source.follows if earlier in graph.facts],
        }
        made[key] = {part: value for part, value in card.items() if value}
    return made


def concepts(graph: PatientGraph) -> dict[str, dict[str, Any]]:
    """What the ontology says of each concept that the graph uses."""
    used = (ontology()[key] for key in sorted({fact.concept for fact in graph.facts.values()}) if key in ontology())
    return {
        concept.id: {
            "name": concept.name,
            "relations": [
                (words, ", ".join(map(name_of, concept.all(key))))
                for key, words in _RELATIONS.items()
                if concept.all(key)
            ],
        }
        for concept in used
    }
