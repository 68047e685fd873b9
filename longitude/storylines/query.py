"""What a decision can see: the facts that its paths match, and nothing of how they came there."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable
from datetime import date
from types import UnionType
from typing import Any, TypeVar

from longitude.dates import Month, age_on
from longitude.errors import LongitudeError
from longitude.graph import Fact, PatientGraph, Pattern, Provenance
from longitude.ontology import ontology
from longitude.storylines.script import AnyHop

T = TypeVar("T")


class Undetermined(Exception):
    """The record does not settle the question."""


def known(value: T | None) -> T:
    if value is None:
        raise Undetermined
    return value


def detail(fact: Fact, name: str) -> Any:
    return known(fact.details.get(name))


def is_a(concept: str | None, category: str) -> bool:
    """Whether a concept is in a class. "An antibiotic" may or may not be a penicillin, which is undetermined."""
    if ontology().is_a(known(concept), category):
        return True
    kinds = ontology().members(known(concept))
    if ontology().is_a(ontology()[category].id, known(concept)) or any(ontology().is_a(k, category) for k in kinds):
        raise Undetermined
    return False


def paths_of(source: Pattern | AnyHop) -> tuple[Pattern, ...]:
    path = source if isinstance(source, Pattern) else source.path
    return tuple(path) if isinstance(path, tuple | list) else (path,)


def _need_kind(kind: object, sources: Iterable[Pattern | AnyHop]) -> None:
    """Asking for the wrong kind would find nothing, as if the record were silent."""
    if not isinstance(kind, type | UnionType):
        raise LongitudeError("Give the kind of fact first, as in `found.latest(Condition, self.hop)`.")
    ends = [path.steps[-1].kind for source in sources for path in paths_of(source)]
    if ends and not any(end is Fact or issubclass(end, kind) for end in ends):
        asked = getattr(kind, "__name__", kind)
        raise LongitudeError(f"That hop or path finds {ends[0].__name__} facts, so ask `found` for those, not {asked}.")


class Found:
    def __init__(self, graph: PatientGraph) -> None:
        self._graph, self.people, self.today = graph, graph.people, graph.today
        self._runs: dict[Pattern, list[tuple[Fact, ...]]] = {}
        self._aside: set[str] = set()

    def age(self, day: date | None = None) -> int:
        """The patient's, today unless another day is given."""
        return age_on(day or self.today, known(self._graph.patient.born))

    def runs(self, path: Pattern) -> list[tuple[Fact, ...]]:
        """Each whole run of facts that a path matches."""
        if path not in self._runs:
            runs = path.match(self._graph)
            blank = {"provenance": Provenance(), "episode": None}
            bare = {fact.id: fact.model_copy(update=blank) for fact in {f.id: f for run in runs for f in run}.values()}
            self._runs[path] = [tuple(bare[fact.id] for fact in run) for run in runs]
        return self._runs[path]

    def all(self, kind: type[T], *sources: Pattern | AnyHop) -> list[T]:
        """The facts of a kind at which these paths or hops end, in order of time."""
        _need_kind(kind, sources)
        ends = {run[-1].id: run[-1] for source in sources for path in paths_of(source) for run in self.runs(path)}
        ordered = sorted(ends.values(), key=lambda fact: (fact.day, fact.recorded, fact.id))
        return [fact for fact in ordered if isinstance(fact, kind)]

    def latest(self, kind: type[T], *sources: Pattern | AnyHop) -> T:
        return known(next(reversed(self.all(kind, *sources)), None))

    def month(self, fact: Fact, *events: Pattern | AnyHop) -> Month:
        """When a fact began. One dated by another event is dated from what `events` find."""
        if not (anchor := fact.anchor):
            return Month.of(known(fact.start))
        dated = (e for e in self.all(Fact, *events) if e.subject == anchor.subject and is_a(e.concept, anchor.event))
        return self.month(known(next(dated, None)), *events) + known(anchor.months)

    def set_aside(self, fact: Fact) -> None:
        """Says that a match has no bearing on the answer, and so is no evidence."""
        self._aside.add(fact.id)

    def groups(self, hops: Iterable[AnyHop]) -> list[frozenset[str]]:
        """What the hops found. Facts recorded together make one group."""
        by_day = defaultdict(set)
        for fact in self.all(Fact, *hops):
            if fact.id not in self._aside:
                by_day[fact.recorded].add(fact.id)
        return [frozenset(by_day[day]) for day in sorted(by_day)]
