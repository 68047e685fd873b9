"""The base class of a question family."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, ClassVar, Literal

from longitude.backbone import Reservation
from longitude.content.statements import mentions
from longitude.errors import LongitudeError
from longitude.graph import Fact, Kinship, PatientGraph, Pattern
from longitude.ontology import ontology
from longitude.ontology.names import Spaced
from longitude.ontology.own import is_own
from longitude.storylines.answers import UNDETERMINED, AnswerType, Name, Names, parts_of
from longitude.storylines.outline import leaves
from longitude.storylines.query import Found, Undetermined, paths_of
from longitude.storylines.script import TOPICS, AnyHop, Distractor, Drafts, Hop, Scene, TrendHop

SPARE = "A01"
Row = tuple[int, ...]


@dataclass(frozen=True)
class Result:
    """`evidence` holds groups of fact ids: one for each hop that was found, and two for a trend."""

    answer: Any
    evidence: tuple[frozenset[str], ...]


class Storyline:
    """One question family. Its hops are the class attributes that are a Hop or a TrendHop, in order.

    `standing` facts are on the chart's lists, and `context` scenes explain the record; both are the same in
    every row. A family with `twins` has a hop that can be guessed, and so comes in pairs. In a `chain` one hop
    means nothing without another; the hops of a `parallel` family are look-ups that are then combined.
    `minds` are the topics on which any further fact could bear on the answer. `source` names the standard, and
    `checked` says which of the rule's parts were compared with what.
    """

    id: ClassVar[str]
    category: ClassVar[str] = "other"
    reasoning: ClassVar[Literal["chain", "parallel"]] = "parallel"
    minds: ClassVar[Spaced] = " ".join(TOPICS)
    patient: ClassVar[Reservation] = Reservation()
    standing: ClassVar[Drafts] = ()
    context: ClassVar[Sequence[Scene]] = ()
    visit: ClassVar[Scene] = Scene("chart_review_today")
    questions: ClassVar[Sequence[str]]
    answer: ClassVar[AnswerType]
    distractors: ClassVar[Sequence[Distractor]]
    twins: ClassVar[bool] = False
    source: ClassVar[str] = ""
    checked: ClassVar[str] = ""
    _written: ClassVar[tuple[str, ...]] = ()

    def __init_subclass__(cls) -> None:
        for name, value in vars(cls).items():
            if isinstance(value, Hop | TrendHop | Pattern) and name in (*vars(Storyline), *Storyline.__annotations__):
                raise LongitudeError(f"A hop or path cannot be called `{name}`, which a storyline uses. Rename it.")
        for name, kind in (("questions", str), ("context", Scene)):
            if isinstance(alone := vars(cls).get(name), kind):
                setattr(cls, name, (alone,))
        cls.id = vars(cls).get("id", cls.__name__)
        # Kept as data, since pickling a class sorts its attributes, and a row goes by the order of the hops.
        cls._written = (*cls._written, *(name for name in vars(cls) if not name.startswith("_")))

    def decide(self, found: Found) -> Any:
        """The answer, from whatever the paths found. Raises Undetermined if they leave it open."""
        raise NotImplementedError

    def sides(self, found: Found) -> tuple[Sequence[Fact], Sequence[Fact]]:
        """For a family with a trend: its results on each side of the change."""
        raise NotImplementedError

    def allows(self, row: Row) -> bool:
        """Whether the hops can take these values together."""
        return True

    @property
    def is_own(self) -> bool:
        """Whether it is outside the catalogue, and so has not been weighed against the shipped content."""
        return not type(self).__module__.startswith("longitude.storylines.") or self.id == SPARE

    @cached_property
    def _script(self) -> dict[str, Any]:
        names = (*self._written, *sorted(name for name in dir(type(self)) if not name.startswith("_")))
        return {name: getattr(type(self), name) for name in names}

    @cached_property
    def hops(self) -> dict[str, AnyHop]:
        return {name: value for name, value in self._script.items() if isinstance(value, Hop | TrendHop)}

    @property
    def paths(self) -> list[Pattern]:
        """Every path that the decision can use: the hops', and the class attributes that are one."""
        sources = (value for value in self._script.values() if isinstance(value, Pattern | Hop | TrendHop))
        return list(dict.fromkeys(path for source in sources for path in paths_of(source)))

    @cached_property
    def concepts(self) -> frozenset[str]:
        """Every concept that one of its paths could match."""
        sought = {step.concept for path in self.paths for step in path.steps}
        written = (
            each for each in leaves(self._script if self.is_own else ()) if isinstance(each, str) and is_own(each)
        )
        own = (kind for each in written for kind in ontology().ancestors(each) if sought & ontology().ancestors(kind))
        return frozenset(own).union(*map(ontology().members, sought))

    @cached_property
    def reservation(self) -> Reservation:
        """A user's family keeps out of the background, unasked, what its paths could match or its answer name."""
        patient = self.patient
        if not self.is_own:
            return patient
        trends = [hop.path for hop in self.hops.values() if isinstance(hop, TrendHop)]
        steps = (step for path in self.paths if path not in trends for step in path.steps if step.kind is not Kinship)
        owned = {each for hop in self.hops.values() if isinstance(hop, TrendHop) for each in hop.jitter}
        new = {name for each in self.concepts - owned if is_own(each) for name in ontology()[each].names}
        kinds = parts_of(self.answer)
        names = sorted(new.union(*(kind.options for kind in kinds if isinstance(kind, Name | Names))))
        wanted = set().union(*map(ontology().ancestors, (*patient.has, *patient.checks, *patient.levels, *owned)))
        barred = {step.concept for step in steps}.union(*map(mentions, names)) - wanted
        return replace(patient, forbids=(*patient.forbids, *sorted(barred)), avoids=(*patient.avoids, *names))

    def query(self, graph: PatientGraph) -> Result:
        """The gold answer and its evidence, from the graph alone."""
        if not isinstance(graph, PatientGraph):
            raise LongitudeError("A query takes a graph, such as `case.record.graph`.")
        found = Found(graph)
        try:
            answer = self.answer.encode(self.decide(found))
        except Undetermined:
            return Result(UNDETERMINED, ())
        evidence = found.groups(hop for hop in self.hops.values() if isinstance(hop, Hop))
        for hop in self.hops.values():
            if isinstance(hop, TrendHop):
                try:
                    sides = self.sides(found)
                except Undetermined:  # the answer did not turn on the trend
                    continue
                evidence += (frozenset(f.id for f in side if hop.shows(f.day)) for side in sides)
        return Result(answer, tuple(evidence))

    def __repr__(self) -> str:
        return f"<Storyline {self.id}>"
