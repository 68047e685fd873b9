"""Loads `ontologies/*.ttl` and looks concepts up."""

from __future__ import annotations

import difflib
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from datetime import date
from functools import cache, cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from longitude.errors import LongitudeError

if TYPE_CHECKING:
    import rdflib

CONCEPT_IRI = "urn:longitude:concept:"
SCHEMA_IRI = "urn:longitude:schema:"

# In the order in which a resource lists its codings.
CODE_SYSTEMS = {
    "loinc": "http://loinc.org",
    "rxnorm": "http://www.nlm.nih.gov/research/umls/rxnorm",
    "cvx": "http://hl7.org/fhir/sid/cvx",
    "snomed": "http://snomed.info/sct",
}
ICD9, ICD10 = "http://hl7.org/fhir/sid/icd-9-cm", "http://hl7.org/fhir/sid/icd-10-cm"
ICD10_BEGAN = date(2015, 10, 1)


class Code(NamedTuple):
    system: str
    code: str


@dataclass(frozen=True, slots=True)
class Concept:
    """A clinical thing, or a class of them. `ontologies/schema.ttl` defines each property."""

    id: str
    name: str
    properties: Mapping[str, tuple[Any, ...]]

    def all(self, key: str) -> tuple[Any, ...]:
        """Every value of a property: sorted, or in order if it is a list."""
        return self.properties.get(key, ())

    def one(self, key: str, default: Any = None) -> Any:
        values = self.properties.get(key)
        return values[0] if values else default

    @property
    def names(self) -> tuple[str, ...]:
        """Every name that means this concept."""
        return (self.name, *self.all("altLabel"), *self.all("short"), *self.all("lay"), *self.all("brand"))

    @property
    def codes(self) -> tuple[Code, ...]:
        """Those that do not depend on the date."""
        return tuple(Code(url, code) for key, url in CODE_SYSTEMS.items() for code in self.all(key))

    def diagnosis_code(self, day: date) -> Code | None:
        """The ICD code that a US chart would have used that day."""
        if day < ICD10_BEGAN:
            return Code(ICD9, self.one("icd9cm")) if self.all("icd9cm") else None
        current = self.all("icd10cm") and day.year >= self.one("icd10cmSince", 0)
        return Code(ICD10, self.one("icd10cm")) if current else None


class Ontology:
    """Concepts by id, with their class hierarchy. One that it has adopted can be looked up, but is never listed."""

    def __init__(self, files: Iterable[Path]) -> None:
        self.files = tuple(files)
        self._concepts = _read(self.files)
        self._listed = tuple(self._concepts.values())
        self._ancestors: dict[str, frozenset[str]] = {}
        self._members: dict[str, list[str]] = defaultdict(list)
        for concept in self._concepts:
            for ancestor in self._climb(concept, ()):
                self._members[ancestor].append(concept)

    def adopt(self, concept: Concept) -> None:
        above = (self._ancestors[self[parent].id] for parent in concept.all("broader"))
        self._ancestors[concept.id] = frozenset({concept.id}).union(*above)
        self._concepts[concept.id] = concept

    def _climb(self, concept: str, below: tuple[str, ...]) -> frozenset[str]:
        if concept in below:
            raise LongitudeError(f"The concept {concept!r} is its own class: {' < '.join(below)}.")
        if concept not in self._ancestors:
            above = (self._climb(parent, (*below, concept)) for parent in self[concept].all("broader"))
            self._ancestors[concept] = frozenset({concept}).union(*above)
        return self._ancestors[concept]

    def __getitem__(self, concept: str) -> Concept:
        try:
            return self._concepts[concept]
        except KeyError:
            near = difflib.get_close_matches(str(concept).lower(), [each.id for each in self], n=3)
            remedy = f"Did you mean {' or '.join(near)}?" if near else "Look with find_concepts, or use new_concept."
            if any(each.name == concept for each in list(self._concepts.values())[len(self._listed) :]):
                remedy = "For a concept of your own, use the id that new_concept returned."
            raise LongitudeError(f"The ontology has no concept {concept!r}. {remedy}") from None

    def __contains__(self, concept: str) -> bool:
        return concept in self._concepts

    def __iter__(self) -> Iterator[Concept]:
        return iter(self._listed)

    @cached_property
    def roots(self) -> tuple[str, ...]:
        """The top-level classes."""
        return tuple(each.id for each in self if not each.all("broader"))

    def ancestors(self, concept: str) -> frozenset[str]:
        """The concept and all its classes. One that the ontology lacks has no class."""
        return self._ancestors.get(concept) or frozenset({concept})

    def is_a(self, concept: str, category: str) -> bool:
        """
        >>> ontology().is_a("levofloxacin", "antibiotic")
        True
        """
        return concept == category or category in self._ancestors.get(concept, ())

    def members(self, category: str) -> tuple[str, ...]:
        """The class and everything beneath it, sorted."""
        return tuple(self._members.get(category) or [self[category].id])

    def common_class(self, concepts: Iterable[str]) -> str | None:
        """The narrowest class that holds them all."""
        shared = frozenset.intersection(*map(self.ancestors, concepts))
        widths = {each: len(self._members.get(each, ())) or -len(self.ancestors(each)) for each in shared}
        return min(shared, key=lambda concept: (widths[concept], concept), default=None)

    def exists_in(self, concept: str, year: int) -> bool:
        """Whether a drug, test or term was in use that year."""
        found = self[concept]
        return bool(found.one("since", year) <= year <= found.one("until", year))

    def rdf(self) -> rdflib.Graph:
        import rdflib

        graph = rdflib.Graph()
        for file in self.files:
            graph.parse(file, format="turtle")
        return graph


def _read(files: Iterable[Path]) -> dict[str, Concept]:
    import rdflib
    from rdflib.plugins.parsers.notation3 import BadSyntax

    def plain(term: rdflib.term.Node) -> Any:
        if isinstance(term, rdflib.Literal):
            value = term.toPython()
            return value if isinstance(value, str | int) else float(value)
        return str(term).replace("#", ":").rsplit(":", 1)[-1].rsplit("/", 1)[-1]

    properties: dict[str, dict[str, tuple[Any, ...]]] = defaultdict(dict)
    named_in: dict[str, Path] = {}
    for file in files:
        try:
            graph = rdflib.Graph(store="SimpleMemory").parse(file, format="turtle")
        except BadSyntax as error:
            raise LongitudeError(f"{file.name} is not valid Turtle: {error}") from None
        for subject, predicate, value in graph:
            if not str(subject).startswith(CONCEPT_IRI):
                continue
            concept, key = plain(subject), plain(predicate)
            if key == "prefLabel" and named_in.setdefault(concept, file) != file:
                raise LongitudeError(
                    f"{concept!r} is defined in both {named_in[concept].name} and {file.name}. Keep one."
                )
            known = properties[concept]
            if isinstance(value, rdflib.BNode):
                known[key] = tuple(map(plain, graph.items(value)))
            else:
                known[key] = tuple(sorted({*known.get(key, ()), plain(value)}))
    for concept, known in properties.items():
        if len(known.get("prefLabel", ())) != 1 or "source" not in known:
            raise LongitudeError(f"The concept {concept!r} needs one skos:prefLabel and a dct:source.")
    return {key: Concept(key, known["prefLabel"][0], known) for key, known in sorted(properties.items())}


@cache
def ontology() -> Ontology:
    """The ontology that ships with the package."""
    here = Path(__file__).parent
    folder = here / "turtle" if (here / "turtle").is_dir() else here.parents[1] / "ontologies"
    return Ontology(sorted(folder.rglob("*.ttl")))
