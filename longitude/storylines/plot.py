"""One case's plot: the rows that it can have, its distractors, and the edits that plant them."""

from __future__ import annotations

import itertools
from collections.abc import Iterable, Sequence
from dataclasses import replace
from datetime import timedelta
from functools import cached_property
from typing import Any

from longitude.backbone import Reservation
from longitude.chance import stream
from longitude.errors import LongitudeError
from longitude.graph import PATIENT, Fact, Observation, PatientGraph, Person
from longitude.ontology import ontology
from longitude.storylines import trends
from longitude.storylines.placing import as_recorded, stating
from longitude.storylines.script import AnyHop, Hop, Scene, TrendHop
from longitude.storylines.storyline import Row
from longitude.storylines.telling import Block, Lure, Telling
from longitude.storylines.wording import phrases

FEWEST_DISTRACTORS, MOST_DISTRACTORS = 3, 5


class Plot(Telling):
    """Nothing here depends on the row until `plant` is given one, so twins share all the rest."""

    # Rows and distractors, worked out on a sketch that holds the plot's facts and no background.

    @cached_property
    def _sketch(self) -> PatientGraph:
        born = self.today - timedelta(round((sum(self.storyline.patient.age) + 1) / 2 * 365.25))
        patient = Person(id=PATIENT, given="", sex=self.storyline.patient.sex or "F", born=born)
        cast = (
            Person(
                id=role.id,
                given="",
                relation=role.relation,
                sex=role.sex or ontology()[role.relation or "relationship"].one("sex", "F"),
            )
            for role in self.cast.values()
        )
        results = (
            Observation(concept=analyte, recorded=booking.day, low=0)
            for booking in self.bookings.values()
            for analyte in (self._owned if booking.tests else ())
        )
        fixed = (fact for scene in self._needed_scenes for fact, _ in self.fixed.get(scene, Block(scene, ())).facts)
        return PatientGraph(self.today, (patient, *cast, *self.standing, *results, *fixed))

    @cached_property
    def _owned(self) -> tuple[str, ...]:
        return tuple(analyte for hop in self.hops if isinstance(hop, TrendHop) for analyte in hop.jitter)

    def sketch(self, row: Row) -> PatientGraph:
        graph = self._sketch
        for hop, value in zip(self.hops, row, strict=True):
            graph = self.with_value(graph, hop, value)
        return graph

    @property
    def rows(self) -> list[Row]:
        """Those that the storyline allows."""
        return list(filter(self.storyline.allows, itertools.product(*(range(len(hop.values)) for hop in self.hops))))

    @cached_property
    def answers(self) -> dict[Row, Any]:
        return {row: self.storyline.query(self.sketch(row)).answer for row in self.rows}

    def neighbors(self, row: Row, position: int) -> list[Row]:
        """The allowed rows that differ from this one in one hop."""
        others = ((*row[:position], value, *row[position + 1 :]) for value in range(len(self.hops[position].values)))
        return [other for other in others if other != row and other in self.answers]

    def matters(self, row: Row, position: int) -> bool:
        return any(self.answers[other] != self.answers[row] for other in self.neighbors(row, position))

    @cached_property
    def pivots(self) -> list[Row]:
        """The rows in which any other value of any one hop gives another answer."""
        positions = range(len(self.hops))
        return [
            row
            for row, answer in self.answers.items()
            if all(self.answers[other] != answer for position in positions for other in self.neighbors(row, position))
        ]

    @property
    def rows_in_use(self) -> set[Row]:
        """Those that a case or its twin can have."""
        positions = range(len(self.hops))
        return {*self.pivots, *(other for row in self.pivots for p in positions for other in self.neighbors(row, p))}

    @cached_property
    def lures(self) -> list[Lure]:
        """Three to five distractors, of which at least one misleads in every row that a case or twin can have."""
        rows = self.rows_in_use
        sketches = {row: self.sketch(row) for row in rows}
        misled: dict[tuple[Row, int], bool] = {}

        def misleads(row: Row, n: int) -> bool:
            if (row, n) not in misled:
                graph = self.believing(sketches[row], self.all_lures[n])
                misled[row, n] = self.storyline.query(graph).answer != self.answers[row]
            return misled[row, n]

        numbers, sizes = range(len(self.all_lures)), range(FEWEST_DISTRACTORS, MOST_DISTRACTORS + 1)
        sets = [chosen for size in sizes for chosen in itertools.combinations(numbers, size)]
        stream(self.seed, "distractors").shuffle(sets)
        for chosen in sets:
            if all(any(misleads(row, n) for n in chosen) for row in rows):
                return [self.all_lures[n] for n in chosen]
        raise LongitudeError(
            f"{self.storyline.id}: no three to five of its distractors hold a misleading one for every row."
        )

    # Planting.

    @cached_property
    def scenes(self) -> list[Scene]:
        """The scenes of this case, in the order of the reservation's bookings."""
        blocks = (block for lure in self.lures for block in (lure.stated, lure.correction) if block)
        used = self._needed_scenes | {block.scene for block in blocks}
        visit, *others = (scene for scene in self.bookings if scene in used)
        return [*others, visit]

    @cached_property
    def reservation(self) -> Reservation:
        return replace(
            self.storyline.reservation,
            owns=self._owned,
            cast=tuple(self.cast.values()),
            given=self.standing,
            bookings=tuple(self.bookings[scene] for scene in self.scenes),
        )

    def plant(
        self, background: PatientGraph, hosts: Sequence[str], row: Row, withheld: str | None = None
    ) -> PatientGraph:
        """`hosts` has the document for each of `scenes`. `withheld` names a hop whose value is to be lost."""
        blocks = [self.fixed[scene] for scene in self.scenes if scene in self.fixed]
        blocks += (block for lure in self.lures for block in (lure.stated, lure.correction) if block)
        graph = background
        for (name, hop), value in zip(self.storyline.hops.items(), row, strict=True):
            if isinstance(hop, Hop):
                blocks.append(self.lost[hop] if name == withheld else self.values[hop][value])
            else:
                graph = self.with_value(graph, hop, value)
        return self._placed(graph, hosts, blocks)

    def restoring(self, graph: PatientGraph, hosts: Sequence[str], hop: Hop, value: int) -> PatientGraph:
        """The record as it would be had the hop not been withheld."""
        return self._placed(graph.edit(remove=self.hop_facts(hop)), hosts, [self.values[hop][value]])

    def _placed(self, graph: PatientGraph, hosts: Sequence[str], blocks: Iterable[Block]) -> PatientGraph:
        documents = {scene: graph.documents[host] for scene, host in zip(self.scenes, hosts, strict=True)}
        facts: list[Fact] = []
        for block in blocks:
            documents[block.scene] = stating(documents[block.scene], block, self._planted)
            facts += (as_recorded(fact, documents[block.scene], graph.patient) for fact, _ in block.facts)
        return graph.edit(add=(*facts, *documents.values(), *phrases(self.worded)))

    def hop_facts(self, hop: Hop) -> frozenset[str]:
        """The ids that the hop's facts have, whatever its value."""
        return self.lost[hop].ids.union(*(block.ids for block in self.values[hop]))

    # Edits for asking "what if". They change facts, and leave documents as they are.

    @cached_property
    def _planted(self) -> frozenset[str]:
        blocks = (
            *self.fixed.values(),
            *(b for lure in self.all_lures for b in (lure.stated, lure.correction, lure.believed)),
        )
        hops = (self.hop_facts(hop) for hop in self.hops if isinstance(hop, Hop))
        return frozenset().union(*(block.ids for block in blocks if block), *hops)

    def _swapped(self, graph: PatientGraph, hop: Hop, block: Block) -> PatientGraph:
        return graph.edit(add=_bare(block, graph, self.hop_facts(hop)), remove=self.hop_facts(hop))

    def with_value(self, graph: PatientGraph, hop: AnyHop, value: int) -> PatientGraph:
        if isinstance(hop, Hop):
            return self._swapped(graph, hop, self.values[hop][value])
        return graph.edit(add=trends.follow(graph, self.values[hop][value], hop.jitter, self._planted, self._made))

    def withholding(self, graph: PatientGraph, hop: AnyHop) -> PatientGraph:
        if isinstance(hop, Hop):
            return self._swapped(graph, hop, self.lost[hop])
        results = (f for f in graph.facts.values() if f.concept in hop.jitter and f.id not in self._planted)
        return graph.edit(add=(fact.model_copy(update={"value": None}) for fact in results if hop.shows(fact.day)))

    def believing(self, graph: PatientGraph, lure: Lure) -> PatientGraph:
        distractor = lure.distractor
        dropped = lure.ids.union(*map(self.hop_facts, distractor.instead_of))
        facts = [fact for block in (lure.stated, lure.believed) for fact in _bare(block, graph, lure.stated.ids)]
        graph = graph.edit(add=facts, remove=dropped)
        return self.with_value(graph, *distractor.reads_as) if distractor.reads_as else graph


def _bare(block: Block, graph: PatientGraph, beside: frozenset[str]) -> Iterable[Fact]:
    """Its facts, recorded on the same day as these others if the graph has them: a host has a day of its own."""
    day = next((graph.facts[key].recorded for key in beside if key in graph.facts), None)
    return (fact.model_copy(update={"recorded": day}) if day else fact for fact, _ in block.facts)
