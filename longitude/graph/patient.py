"""The patient graph: one record's people, encounters, documents and facts."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Mapping
from datetime import date
from functools import cache, cached_property
from itertools import chain, compress
from operator import ne
from pathlib import Path
from typing import TYPE_CHECKING, Any

import orjson
from pydantic import BaseModel, ValidationError

from longitude.chance import digest
from longitude.errors import LongitudeError, first_fault
from longitude.frames import frame, table
from longitude.graph.facts import PATIENT, AnyFact, Fact, Kinship, Medication, Node, Observation, defaults
from longitude.graph.nodes import Document, Encounter, Organization, Person, Practitioner
from longitude.graph.phrases import OwnPhrase
from longitude.ontology import ontology
from longitude.ontology.own import Definition, define, definitions

if TYPE_CHECKING:
    import networkx as nx
    import pandas
    import rdflib


class _Stored(BaseModel):
    today: date
    concepts: list[Definition] = []
    people: list[Person]
    organizations: list[Organization]
    practitioners: list[Practitioner]
    encounters: list[Encounter]
    documents: list[Document]
    facts: list[AnyFact]
    phrases: list[OwnPhrase] = []


_TABLES = list(_Stored.model_fields)[2:]


@cache
def _unstored(kind: type[Node]) -> list[object]:
    """For each field, the value that goes without saying. A fact always says its kind and provenance."""
    always = {"kind": None, "provenance": None} if issubclass(kind, Fact) else {}
    return list((defaults(kind) | always).values())


def _dumped(nodes: Iterable[Node]) -> list[dict[str, Any]]:
    """The fields of each that differ from their defaults."""
    dumped, provenances = [], {}
    for node in nodes:
        fields = node.__dict__
        if made := fields.get("provenance"):
            if id(made) not in provenances:  # most facts share theirs with many others
                [provenances[id(made)]] = _dumped([made])
            fields = fields | {"provenance": provenances[id(made)]}
        dumped.append(dict(compress(fields.items(), map(ne, fields.values(), _unstored(type(node))))))
    return dumped


class PatientGraph:
    """A record as a graph. `today` is the day of the presenting visit.

    A graph never changes: `edit` returns another, which shares its nodes.
    """

    def __init__(self, today: date, nodes: Iterable[Node] = ()) -> None:
        self.today = today
        self.people: dict[str, Person] = {}
        self.organizations: dict[str, Organization] = {}
        self.practitioners: dict[str, Practitioner] = {}
        self.encounters: dict[str, Encounter] = {}
        self.documents: dict[str, Document] = {}
        self.facts: dict[str, Fact] = {}
        self.phrases: dict[str, OwnPhrase] = {}
        self._put(nodes)

    def _tables(self) -> dict[type[Node], dict[str, Any]]:
        return {
            Person: self.people,
            Organization: self.organizations,
            Practitioner: self.practitioners,
            Encounter: self.encounters,
            Document: self.documents,
            Fact: self.facts,
            OwnPhrase: self.phrases,
        }

    def _put(self, nodes: Iterable[Any]) -> None:
        tables = self._tables()
        for node in nodes:
            if not node.id:
                node = node.model_copy(update={"id": digest(node.model_dump_json(), size=6).hex()})
            tables.get(type(node), self.facts)[node.id] = node

    def edit(self, add: Iterable[Node] = (), remove: Collection[str] = ()) -> PatientGraph:
        """A copy without the ids in `remove`, in which each node of `add` replaces any with its id."""
        edited, gone = PatientGraph(self.today), frozenset(remove)
        for mine, theirs in zip(self._tables().values(), edited._tables().values(), strict=True):
            theirs.update(mine)
            for key in gone & mine.keys():
                del theirs[key]
        if gone:
            edited.documents = {key: document.without(gone) for key, document in edited.documents.items()}
        edited._put(add)
        return edited

    @classmethod
    def of_stated(cls, today: date, nodes: Iterable[Node], facts: Mapping[str, Fact]) -> PatientGraph:
        """The nodes, with those of the facts that their documents state."""
        graph = cls(today, nodes)
        stated = set(chain.from_iterable(map(Document.facts, graph.documents.values())))
        graph.facts = {key: fact for key, fact in facts.items() if key in stated}
        return graph

    @property
    def patient(self) -> Person:
        return self.people[PATIENT]

    @cached_property
    def by_concept(self) -> dict[str, list[Fact]]:
        grouped = defaultdict(list)
        for fact in self.facts.values():
            grouped[fact.concept].append(fact)
        return dict(grouped)

    @cached_property
    def corrections(self) -> list[Fact]:
        return [fact for fact in self.facts.values() if fact.corrects]

    def narrowed(self, concepts: Iterable[str]) -> PatientGraph:
        """Only the people, the facts of these concepts, and any correction. It is quick to match and edit."""
        facts = (fact for concept in sorted(self.by_concept.keys() & concepts) for fact in self.by_concept[concept])
        return PatientGraph(self.today, (*self.people.values(), *facts, *self.corrections))

    def own_concepts(self) -> list[Definition]:
        """Those that a user defined. They are stored with the graph, so that it opens anywhere."""
        written = (fact for fact in self.facts.values() if fact.provenance.made_by != "rule")
        return definitions(set(self.by_concept).union(*(fact.concepts for fact in written)))

    @cached_property
    def timeline(self) -> list[Document]:
        """The documents in the order of the chart."""
        return sorted(self.documents.values(), key=lambda document: (document.time, document.id))

    @cached_property
    def stated(self) -> dict[str, list[Document]]:
        """The documents of each fact, in the order in which the chart first states the facts."""
        stating: dict[str, list[Document]] = {}
        for document in self.timeline:
            for fact in document.facts():
                if (known := stating.get(fact)) is None:
                    stating[fact] = [document]
                elif known[-1] is not document:
                    known.append(document)
        return stating

    def stating(self, fact: str) -> list[Document]:
        """Every document that states a fact, earliest first."""
        return self.stated.get(fact, [])

    @cached_property
    def network(self) -> nx.MultiDiGraph[Any]:
        """The networkx view. A node's `item` is its model, a concept's node is ("concept", id), and an
        edge's key is its type."""
        import networkx as nx

        network: nx.MultiDiGraph[Any] = nx.MultiDiGraph()
        for nodes in (self.people, self.encounters, self.facts):
            network.add_nodes_from((key, {"item": node}) for key, node in nodes.items())
        for fact in self.facts.values():
            network.add_edge(fact.id, ("concept", fact.concept), "concept")
            for edge, target in self.edges(fact):
                network.add_edge(fact.id, target, edge)
            if isinstance(fact, Kinship) and fact.subject and fact.other and fact.status == "confirmed":
                network.add_edge(fact.subject, fact.other, "relative_of")
        for person in self.people.values():
            if person.relation:
                network.add_edge(person.id, PATIENT, "relative_of")
        return network

    def edges(self, fact: Fact) -> list[tuple[str, str]]:
        """The (type, target) of each edge from a fact to another node of this graph."""
        edges = [("subject", fact.subject)] if fact.subject else []
        if (stating := self.stating(fact.id)) and stating[0].encounter:
            edges.append(("during", stating[0].encounter))
        if fact.bears_on and fact.bears_on in self.facts:
            edge = (
                "treats" if isinstance(fact, Medication) else "monitors" if isinstance(fact, Observation) else "about"
            )
            edges.append((edge, fact.bears_on))
        if fact.corrects and fact.corrects in self.facts:
            edges.append(("corrects", fact.corrects))
        return edges

    def to_json(self) -> bytes:
        tables = zip(_TABLES, self._tables().values(), strict=True)
        stored = {name: _dumped(map(nodes.__getitem__, sorted(nodes))) for name, nodes in tables}
        concepts = [each.model_dump(exclude_defaults=True) for each in self.own_concepts()]
        whole = {"today": self.today, "concepts": concepts, **stored}
        return orjson.dumps(whole, default=lambda anchor: _dumped([anchor])[0])

    @classmethod
    def from_json(cls, data: bytes) -> PatientGraph:
        try:
            stored = _Stored.model_validate_json(data)
        except ValidationError as error:
            raise LongitudeError(f"This is not a patient graph ({first_fault(error)}).") from None
        for each in stored.concepts:
            define(each)
        return cls(stored.today, (node for name in _TABLES for node in getattr(stored, name)))

    def save(self, path: str | Path) -> None:
        Path(path).write_bytes(self.to_json())

    @classmethod
    def load(cls, path: str | Path) -> PatientGraph:
        return cls.from_json(Path(path).read_bytes())

    def to_turtle(self, name: str = "record") -> str:
        """RDF with PROV-O. `name` keeps the IRIs of different records apart."""
        from longitude.graph.rdf import turtle

        return turtle(self, name)

    def to_rdf(self, name: str = "record") -> rdflib.Graph:
        import rdflib

        return rdflib.Graph().parse(data=self.to_turtle(name), format="turtle")

    @cached_property
    def _store(self) -> Any:
        from longitude.graph.sparql import store_of

        return store_of(self)

    def sparql(self, query: str) -> list[dict[str, Any]]:
        """The rows of a SELECT over this record and the ontology. Nodes and concepts come back as their ids.

        The prefixes lg, c (concepts), prov, skos and xsd are declared.
        """
        from longitude.graph.sparql import select

        return select(self._store, query)

    def to_frame(self) -> pandas.DataFrame:
        """A row for each fact, in order of time, with its provenance and the documents that state it."""

        def row(fact: Fact) -> dict[str, Any]:
            name = ontology()[fact.concept].name if fact.concept in ontology() else fact.concept
            made, documents = fact.provenance, [document.id for document in self.stating(fact.id)]
            lead = {"id": fact.id, "day": fact.day, "kind": fact.kind, "name": name}
            origin = {"made_by": made.made_by, "maker": made.name, "follows": made.follows, "source": made.resource}
            return lead | fact.model_dump(exclude={"provenance"}) | origin | {"documents": documents}

        return frame(map(row, sorted(self.facts.values(), key=lambda fact: (fact.day, fact.id))))

    def _repr_html_(self) -> str:
        counts = Counter[tuple[str, str]]((fact.kind, fact.provenance.made_by) for fact in self.facts.values())
        kinds, makers = (sorted({key[side] for key in counts}) for side in (0, 1))
        rows = ([kind, *(counts[kind, maker] for maker in makers)] for kind in kinds)
        return table(repr(self).strip("<>"), rows, ["facts", *(f"by {maker}" for maker in makers)])

    def __eq__(self, other: object) -> bool:
        return isinstance(other, PatientGraph) and (self.today, self._tables()) == (other.today, other._tables())

    def __repr__(self) -> str:
        return f"<PatientGraph: {len(self.facts):,} facts, {len(self.documents):,} documents>"
