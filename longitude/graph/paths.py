"""Path patterns: each runs on networkx, and prints as SPARQL that finds the same facts."""

from __future__ import annotations

import copy
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from longitude.errors import LongitudeError
from longitude.graph.facts import CONCEPT_FIELDS, PATIENT, Fact, Observation
from longitude.graph.patient import PatientGraph
from longitude.graph.rdf import PREFIXES, concept_term, literal
from longitude.ontology import ontology

ANYONE = "anyone"
_SMALL = 60  # facts; the network of a larger graph is built only around what a step can match


@dataclass(frozen=True)
class Step:
    kind: type[Fact]
    concept: str
    of: str
    where: dict[str, tuple[Any, ...]]
    same: str | None = None
    changed_by: float | None = None

    def __post_init__(self) -> None:
        for field in (*self.where, *filter(None, [self.same])):
            if field not in self.kind.model_fields:
                raise LongitudeError(f"A {self.kind.__name__} has no field {field!r} to match on.")
        if self.where.get("other", (PATIENT,)) != (PATIENT,) or {"subject", "details"} & self.where.keys():
            raise LongitudeError("A path knows no one but the patient by name, and no details. Read them in `decide`.")

    def facts(self, graph: PatientGraph) -> Iterator[Fact]:
        wanted = ontology()[self.concept].id
        concepts = [each for each in graph.by_concept if ontology().is_a(each, wanted)]
        network = (graph.narrowed(concepts) if len(graph.facts) > _SMALL else graph).network
        for concept in concepts:
            for key in network.predecessors(("concept", concept)):
                fact = network.nodes[key]["item"]
                corrected = any("corrects" in edges for edges in network.pred[key].values())
                if not corrected and self._fits(fact, graph):
                    yield fact

    def _fits(self, fact: Fact, graph: PatientGraph) -> bool:
        if not isinstance(fact, self.kind) or fact.status != "confirmed":
            return False
        if self.of == PATIENT and fact.subject != PATIENT:
            return False
        if self.of not in (PATIENT, ANYONE):
            person = graph.people.get(fact.subject or "")
            if not (person and person.relation and ontology().is_a(person.relation, self.of)):
                return False
        for field, wanted in self.where.items():
            value = getattr(fact, field)
            held = ontology().ancestors(value) if value and field in CONCEPT_FIELDS else (value,)
            if not any(option in held for option in wanted):
                return False
        return True

    def follows(self, earlier: Fact, fact: Fact) -> bool:
        if fact.day <= earlier.day:
            return False
        if self.same:
            shared = getattr(fact, self.same)
            if shared is None or shared != getattr(earlier, self.same, None):
                return False
        if self.changed_by is None:
            return True
        before, after = getattr(earlier, "value", None), getattr(fact, "value", None)
        if before is None or after is None:
            return False
        return bool(after - before >= self.changed_by if self.changed_by > 0 else after - before <= self.changed_by)

    def sparql(self, n: int) -> Iterator[str]:
        fact, earlier = f"?fact{n}", f"?fact{n - 1}"
        yield f"{fact} lg:concept/skos:broader* {concept_term(self.concept)} ."
        yield f'{fact} a lg:{self.kind.__name__} ; lg:status "confirmed" ; lg:day ?day{n} .'
        yield f"FILTER NOT EXISTS {{ ?correction{n} lg:corrects {fact} }}"
        if self.of == PATIENT:
            yield f"{fact} lg:subject/a lg:Patient ."
        elif self.of != ANYONE:
            yield f"{fact} lg:subject/lg:relation/skos:broader* {concept_term(self.of)} ."
        for field, wanted in self.where.items():
            if field == "other" and wanted == (PATIENT,):
                yield f"{fact} lg:other/a lg:Patient ."
                continue
            path, term = ("/skos:broader*", concept_term) if field in CONCEPT_FIELDS else ("", literal)
            yield f"{fact} lg:{field}{path} ?{field}{n} . FILTER (?{field}{n} IN ({', '.join(map(term, wanted))}))"
        if n > 1:
            yield f"FILTER (?day{n} > ?day{n - 1})"
        if self.same:
            yield f"{earlier} lg:{self.same} ?same{n} . {fact} lg:{self.same} ?same{n} ."
        if self.changed_by is not None:
            yield f"{earlier} lg:value ?before{n} . {fact} lg:value ?after{n} ."
            test = ">=" if self.changed_by > 0 else "<="
            yield f"FILTER (?after{n} - ?before{n} {test} {literal(float(self.changed_by))})"


def _options(where: dict[str, Any]) -> dict[str, tuple[Any, ...]]:
    return {field: tuple(value) if isinstance(value, tuple | list) else (value,) for field, value in where.items()}


class Pattern:
    """A run of facts, each later than the last. Only confirmed facts that nothing corrects can match.

    `concept` matches its whole class. `of` is PATIENT, ANYONE or a class of relatives. Any other keyword
    names a field, and the value, or tuple of values, that it must have.
    """

    def __init__(self, kind: type[Fact], concept: str, *, of: str = PATIENT, **where: Any) -> None:
        self.steps: tuple[Step, ...] = (Step(kind, concept, of, _options(where)),)

    def then(
        self,
        kind: type[Fact],
        concept: str,
        *,
        of: str = PATIENT,
        same: str | None = None,
        changed_by: float | None = None,
        **where: Any,
    ) -> Pattern:
        """Adds a later fact. It may have to share the field `same` with the one before, or to have a value
        that is higher (or, for a negative `changed_by`, lower) by at least so much."""
        longer = copy.copy(self)
        longer.steps = (*self.steps, Step(kind, concept, of, _options(where), same, changed_by))
        return longer

    def match(self, graph: PatientGraph) -> list[tuple[Fact, ...]]:
        """Every run that fits, in order of time."""
        runs: list[tuple[Fact, ...]] = [()]
        for step in self.steps:
            facts = sorted(step.facts(graph), key=lambda fact: (fact.day, fact.recorded, fact.id))
            runs = [(*run, fact) for run in runs for fact in facts if not run or step.follows(run[-1], fact)]
        return runs

    def sparql(self) -> str:
        """The same pattern, for a store that holds one record's Turtle and the ontology."""
        numbers = range(1, len(self.steps) + 1)
        lines = [f"PREFIX {prefix}: <{iri}>" for prefix, iri in PREFIXES.items() if prefix != "prov"]
        lines.append(f"SELECT DISTINCT {' '.join(f'?fact{n}' for n in numbers)} WHERE {{")
        lines += (f"  {line}" for n, step in zip(numbers, self.steps, strict=True) for line in step.sparql(n))
        return "\n".join([*lines, "}"])


class Trend(Pattern):
    """The patient's results for one analyte; with `changed_by`, each pair of them that moved so far."""

    def __init__(self, analyte: str, changed_by: float | None = None) -> None:
        super().__init__(Observation, analyte)
        if changed_by is not None:
            self.steps = self.then(Observation, analyte, changed_by=changed_by).steps
