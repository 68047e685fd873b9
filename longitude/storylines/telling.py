"""Turns a storyline's script into the facts and dates of one case."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import date, timedelta
from typing import Any

from longitude.aging.calendar import next_open
from longitude.backbone import Booking, Ordinary
from longitude.chance import digest, stream
from longitude.errors import LongitudeError
from longitude.graph import Anchor, Fact, Provenance
from longitude.graph.facts import CONCEPT_FIELDS
from longitude.ontology import ontology
from longitude.storylines.chances import OneOf
from longitude.storylines.draw import Draw
from longitude.storylines.script import AnyHop, Distractor, Drafts, Hop, Scene, listed
from longitude.storylines.storyline import Storyline
from longitude.storylines.wording import Worded, as_lost, as_withdrawn, fact_of

ASIDE = "aside"  # for a section: whichever one the kind of document keeps for what has no place of its own
_SPARE = "phone_call"
VISIT_SEASON = date(2024, 10, 1), 75  # the first possible day of the presenting visit, and the days after it


@dataclass(frozen=True)
class Block:
    """Facts that are planted together in one scene, each with its section. None is that of passing remarks."""

    scene: Scene
    facts: tuple[tuple[Fact, str | None], ...]

    @property
    def ids(self) -> frozenset[str]:
        return frozenset(fact.id for fact, _ in self.facts)


@dataclass(frozen=True)
class Lure:
    """A distractor, as this case tells it."""

    distractor: Distractor
    stated: Block
    correction: Block | None
    believed: Block

    @property
    def ids(self) -> frozenset[str]:
        return self.stated.ids | (self.correction.ids if self.correction else frozenset())


class Telling:
    """Every value of every hop, and every distractor, whether or not the case will use it."""

    def __init__(self, storyline: Storyline, seed: str, made: Provenance | None = None) -> None:
        self.storyline, self.seed = storyline, seed
        self.hops = list(storyline.hops.values())
        self._rng = stream(seed, "plot")
        self._draw = Draw(self._rng)
        self.cast, self.window = self._draw.cast, self._draw.window
        self._made = made or Provenance(made_by="storyline", name=storyline.id)
        self.today = next_open(VISIT_SEASON[0] + timedelta(self._rng.randrange(VISIT_SEASON[1])))
        self.question: str = self._draw(OneOf(*storyline.questions))
        self.bookings = {storyline.visit: Booking(self._draw(storyline.visit.host), self.today)}
        self.fixed: dict[Scene, Block] = {}
        self.worded: list[Worded] = []
        self.standing = tuple(self._facts("standing", storyline.standing, date(2014, 1, 1), reach="shared", coded=True))
        for scene in (storyline.visit, *storyline.context):
            self._book(scene)
        self.values = {hop: self._tell(name, hop) for name, hop in storyline.hops.items()}
        self.lost = {hop: self._lose(name, hop) for name, hop in storyline.hops.items() if isinstance(hop, Hop)}
        self._needed_scenes = set(self.bookings)
        self.all_lures = [self._lure(f"distractor {n}", each) for n, each in enumerate(storyline.distractors)]

    def _book(self, scene: Scene) -> date:
        if scene not in self.bookings:
            host, day = self._draw(scene.host), self._draw.day(scene)
            ordinary = isinstance(host, Ordinary)
            self.bookings[scene] = (
                Booking(_SPARE, day, ordinary=host, window=self._draw.window(scene)) if ordinary else Booking(host, day)
            )
        day = self.bookings[scene].day
        if scene not in self.fixed:
            self.fixed[scene] = Block(scene, ())
            self.fixed[scene] = self._block(f"scene {len(self.fixed)}", scene, scene.facts)
        return day

    def _facts(self, slot: str, drafts: Drafts, day: date, **defaults: Any) -> Iterator[Fact]:
        for n, draft in enumerate(listed(drafts)):
            fields = {"recorded": day, **defaults} | {name: self._draw(value) for name, value in draft.fields.items()}
            fact = fact_of(draft, fields | {"id": digest(self.seed, slot, n, size=6).hex(), "provenance": self._made})
            if draft.voices and not slot.endswith("believed"):  # what is only believed is never stated
                self.worded.append(Worded(fact, draft))
            yield fact

    def _block(self, slot: str, scene: Scene, drafts: Drafts) -> Block:
        facts = self._facts(slot, drafts, self._book(scene))
        booking = self.bookings[scene]
        sections = (None if booking.ordinary else draft.section or ASIDE for draft in listed(drafts))
        return Block(scene, tuple(zip(facts, sections, strict=True)))

    def _tell(self, name: str, hop: AnyHop) -> list[Any]:
        if isinstance(hop, Hop):
            return [self._block(name, hop.scene, value) for value in hop.values]
        for month in hop.draws:
            day = self._draw(month) + timedelta(self._rng.randrange(3, 22))
            self.bookings[Scene("lab_draw")] = Booking("lab_draw", day, (hop.panel,))
        return [
            {
                analyte: [(self._draw(when), self._draw(level)) for when, level in points]
                for analyte, points in curves.items()
            }
            for curves in hop.values
        ]

    def _lose(self, name: str, hop: Hop) -> Block:
        """The hop with only what its values have in common."""
        if hop.withheld is not None:
            return self._block(name, hop.scene, hop.withheld)
        blocks: list[Block] = self.values[hop]
        if len({tuple(fact.kind for fact, _ in block.facts) for block in blocks}) > 1:
            raise LongitudeError(
                f"{self.storyline.id}: the values of {name} differ in kind, so say what is `withheld`."
            )
        lost = []
        for versions in zip(*(block.facts for block in blocks), strict=True):
            (first, section), update = versions[0], {}
            for field, value in first:
                values = [getattr(fact, field) for fact, _ in versions]
                if any(each != value for each in values):
                    update[field] = _in_common(field, values)
            lost.append((first.model_copy(update=update), section))
            self.worded += [as_lost(lost[-1][0])] if update and self.storyline.is_own else []
        return Block(hop.scene, tuple(lost))

    def _lure(self, slot: str, distractor: Distractor) -> Lure:
        stated, correction = self._block(slot, distractor.scene, distractor.facts), None
        if distractor.corrected:
            booking, scene, status = self.bookings[distractor.scene], Scene(Ordinary.OWN_NOTE), distractor.corrected
            window = max(booking.window[0], booking.day - timedelta(45)), booking.day
            self.bookings[distractor.scene] = replace(booking, window=window)
            window = booking.day + timedelta(7), booking.day + timedelta(30)
            day = booking.day + timedelta(self._rng.randint(8, 24))
            self.bookings[scene] = Booking(_SPARE, day, ordinary=Ordinary.OWN_NOTE, window=window)
            pairs = zip(listed(distractor.facts), stated.facts, strict=True)
            drafts = [draft.but(status=status, corrects=fact.id, section=None, say=()) for draft, (fact, _) in pairs]
            correction = self._block(f"{slot} corrected", scene, drafts)
            if self.storyline.is_own:
                self.worded += (as_withdrawn(fact) for fact, _ in correction.facts)
        return Lure(
            distractor, stated, correction, self._block(f"{slot} believed", distractor.scene, distractor.believed)
        )


def _in_common(field: str, values: list[Any]) -> Any:
    if field == "concept" or field in CONCEPT_FIELDS:
        return ontology().common_class(values) if all(values) else None
    if field == "details":
        names = dict.fromkeys(name for each in values for name in each)
        return {n: values[0].get(n) if len({each.get(n) for each in values}) == 1 else None for n in names}
    return values[0].model_copy(update={"months": None}) if isinstance(values[0], Anchor) else None
