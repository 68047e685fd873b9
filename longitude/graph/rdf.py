"""A patient graph as Turtle, with provenance in PROV-O.

The text is written directly because rdflib's serializer is too slow for a cohort's millions of triples.
"""

from __future__ import annotations

import json
from collections.abc import Iterator
from datetime import date, datetime
from typing import TYPE_CHECKING
from urllib.parse import quote

from longitude.graph.facts import CONCEPT_FIELDS, PATIENT, Fact, Node
from longitude.ontology import CONCEPT_IRI, SCHEMA_IRI

if TYPE_CHECKING:
    from longitude.graph.patient import PatientGraph

PREFIXES = {
    "lg": SCHEMA_IRI,
    "prov": "http://www.w3.org/ns/prov#",
    "skos": "http://www.w3.org/2004/02/skos/core#",
    "xsd": "http://www.w3.org/2001/XMLSchema#",
}
_CONCEPTS = CONCEPT_FIELDS | {"concept", "relation", "event"}
_LINKS = frozenset({"subject", "other", "organization", "practitioner", "encounter", "author"})
_WRITTEN_APART = frozenset({"phrasing", "id", "provenance", "sections", "bears_on", "corrects"})


def concept_term(concept: str) -> str:
    return f"<{CONCEPT_IRI}{quote(concept, safe='')}>"


def literal(value: object) -> str:
    if isinstance(value, datetime):
        return f'"{value.isoformat()}"^^xsd:dateTime'
    if isinstance(value, date):
        return f'"{value}"^^xsd:date'
    if isinstance(value, float):
        return f'"{value!r}"^^xsd:double'
    # JSON's strings, integers and booleans are valid Turtle and SPARQL.
    return json.dumps(value, ensure_ascii=False)


class _Writer:
    def __init__(self, name: str) -> None:
        self.base = f"urn:longitude:record:{quote(name, safe='')}:"

    def iri(self, key: str) -> str:
        return f"<{self.base}{quote(key, safe='')}>"

    def properties(self, node: Node) -> Iterator[str]:
        for field, value in node:
            if value is None or field in _WRITTEN_APART:
                continue
            if isinstance(value, Node):
                yield f"lg:{field} [ {' ; '.join(self.properties(value))} ]"
            elif isinstance(value, dict):
                given = ((name, each) for name, each in value.items() if each is not None)
                yield from (f"lg:detail [ lg:name {literal(k)} ; lg:value {literal(v)} ]" for k, v in given)
            elif field in _CONCEPTS:
                yield f"lg:{field} {concept_term(value)}"
            else:
                yield f"lg:{field} {self.iri(value) if field in _LINKS else literal(value)}"

    def block(self, key: str, node: Node, classes: str, *more: str) -> str:
        said = [f"a lg:{type(node).__name__}, {classes}", *self.properties(node), *more]
        return f"{self.iri(key)} " + " ;\n  ".join(said) + " ."

    def activity(self, fact: Fact) -> str:
        return self.iri(f"{fact.provenance.made_by}/{fact.provenance.name}")


def turtle(graph: PatientGraph, name: str) -> str:
    write = _Writer(name)
    blocks = [f"@prefix {prefix}: <{iri}> ." for prefix, iri in PREFIXES.items()]
    for own in graph.own_concepts():
        above = ", ".join(map(concept_term, own.is_a))
        blocks.append(f"{concept_term(own.id)} skos:prefLabel {literal(own.name)} ; skos:broader {above} .")
    for table, classes in (
        (graph.people, "prov:Person"),
        (graph.organizations, "prov:Organization"),
        (graph.practitioners, "prov:Person"),
        (graph.encounters, "prov:Activity"),
    ):
        blocks += (write.block(key, table[key], classes) for key in sorted(table))
    blocks.append(f"{write.iri(PATIENT)} a lg:Patient .")
    for document in graph.timeline:
        states = (f"lg:states {write.iri(fact)}" for fact in dict.fromkeys(document.facts()))
        author = f"prov:wasAttributedTo {write.iri(document.author)}"
        blocks.append(write.block(document.id, document, "prov:Entity", author, *states))
    activities = {}
    for key, fact in sorted(graph.facts.items()):
        activities[write.activity(fact)] = fact.provenance
        more = [f"lg:day {literal(fact.day)}", f"prov:wasGeneratedBy {write.activity(fact)}"]
        more += (f"prov:wasDerivedFrom {write.iri(f)}" for f in fact.provenance.follows if f in graph.facts)
        more += (f"lg:{edge} {write.iri(target)}" for edge, target in graph.edges(fact) if edge != "subject")
        if (made := fact.provenance).file:
            more.append(
                f"prov:hadPrimarySource [ lg:file {literal(made.file)} ; lg:resource {literal(made.resource)} ]"
            )
        blocks.append(write.block(key, fact, "prov:Entity", *more))
    for activity, made in sorted(activities.items()):
        blocks.append(
            f"{activity} a prov:Activity ; lg:madeBy {literal(made.made_by)} ; lg:name {literal(made.name)} ."
        )
    return "\n".join(blocks) + "\n"
