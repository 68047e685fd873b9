"""Borrows hops and distractors from other families, so that a chart's own do not stand out."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection, Sequence
from datetime import date, timedelta
from typing import NamedTuple

from longitude.aging import make_room, pick_host
from longitude.backbone import Booking, Ordinary, concepts
from longitude.backbone.life import person_for
from longitude.backbone.names import Names
from longitude.chance import stream
from longitude.content.statements import mentions, says_any
from longitude.dates import age_on
from longitude.graph import PATIENT, Allergy, Document, Fact, Medication, PatientGraph, Person, Provenance
from longitude.graph.facts import CONCEPT_FIELDS
from longitude.ontology import ontology
from longitude.render import Renderer
from longitude.storylines.lending import eagerness, offers_to
from longitude.storylines.placing import as_recorded, stating
from longitude.storylines.plot import Plot
from longitude.storylines.script import Distractor, Hop, topics
from longitude.storylines.storyline import Storyline
from longitude.storylines.telling import Block, Telling

TOKENS_EACH = 70
HOP_DECOY, DISTRACTOR_DECOY = "decoy.hop", "decoy.distractor"  # their provenance
_MOST_LOST = 1 / 3
_MOST_ON_A_TOPIC = 2
_CORRECTED_WITHIN = timedelta(7), timedelta(120)


def decoys_in(tokens: int) -> int:
    return min(24, 3 + tokens // 25_000)


class Decoy(NamedTuple):
    """Each block is beside the id of the document that takes it."""

    people: tuple[Person, ...]
    blocks: tuple[tuple[str, Block], ...]


def with_decoys(graph: PatientGraph, decoys: Sequence[Decoy]) -> PatientGraph:
    decoys = [decoy for decoy in decoys if all(host in graph.documents for host, _ in decoy.blocks)]
    blocks = [each for decoy in decoys for each in decoy.blocks]
    graph = make_room(graph, (host for host, _ in blocks))
    added: list[Person | Document | Fact] = [person for decoy in decoys for person in decoy.people]
    for host, block in blocks:
        added.append(stating(graph.documents[host], block, frozenset()))
        added += (as_recorded(fact, graph.documents[host], graph.patient) for fact, _ in block.facts)
    return graph.edit(add=added)


class Borrower:
    """Takes only what the plot's reservation allows, its query cannot match, and its storyline does not mind."""

    def __init__(
        self,
        plot: Plot,
        whole: PatientGraph,
        hosts: Collection[str],
        seed: str,
        withheld: float,
        unseen: Collection[str] = (),
    ) -> None:
        """Where cases are `withheld`, so are some borrowed hops, or a missing page would give such a case away.

        The `unseen` families lend nothing.
        """
        self._lost_share = min(withheld, _MOST_LOST)
        self.decoys: list[Decoy] = []
        self._plot, self._seed, self._rng = plot, seed, stream(seed, "decoys")
        self._taken, self._people = set(hosts), dict(whole.people)
        self._names = Names(self._rng, frozenset(person.given for person in whole.people.values()))
        self._barred = plot.reservation.barred(whole.patient.sex) | plot.reservation.unmoved
        self._dead = {fact.subject for fact in whole.facts.values() if fact.concept == "death"}
        own = {fact.concept for fact in whole.facts.values() if fact.subject == PATIENT}
        self._said = set().union(*map(ontology().ancestors, own))
        self._topics: Counter[str] = Counter()
        assert whole.patient.born
        sex, age = whole.patient.sex, age_on(whole.today, whole.patient.born)
        offers = [each for each in offers_to(plot.storyline) if each.suits(sex, age) and each.donor.id not in unseen]
        offers.sort(key=lambda each: -self._rng.expovariate(eagerness()[each]))  # they are taken from the end
        # One of each kind from a family at most, so that no second storyline comes together.
        self._hops, self._distractors = (
            [each for each in offers if isinstance(each.part, kind)] for kind in (Hop, Distractor)
        )
        self._lent: set[tuple[str, type]] = set()

    def fill(self, graph: PatientGraph, count: int) -> PatientGraph:
        """The graph with the decoys so far, and more up to `count`. Every third is a distractor."""
        while len(self.decoys) < count and (self._hops or self._distractors):
            distractor = self._distractors and (len(self.decoys) % 3 == 2 or not self._hops)
            donor, part = (self._distractors if distractor else self._hops).pop()
            crowded = any(self._topics[topic] >= _MOST_ON_A_TOPIC for topic in topics(part.about))
            if crowded or (donor.id, type(part)) in self._lent or not self._said.isdisjoint(concepts(part.unless)):
                continue
            if decoy := self._borrow(graph, donor, part):
                self.decoys.append(decoy)
                self._lent.add((donor.id, type(part)))
                self._topics.update(topics(part.about))
                self._people |= {person.id: person for person in decoy.people}
                for host, block in decoy.blocks:
                    self._taken.add(host)
                    self._said.update(
                        *(ontology().ancestors(f.concept) for f, _ in block.facts if f.subject == PATIENT)
                    )
        return with_decoys(graph, self.decoys)

    def _borrow(self, graph: PatientGraph, donor: Storyline, part: Hop | Distractor) -> Decoy | None:
        name = HOP_DECOY if isinstance(part, Hop) else DISTRACTOR_DECOY
        telling = Telling(donor, f"{self._seed} {name} {donor.id}", Provenance(made_by="rule", name=name))
        if isinstance(part, Hop):
            lost = self._rng.random() < self._lost_share
            stated, correction = telling.lost[part] if lost else self._rng.choice(telling.values[part]), None
        else:
            lure = next(lure for lure in telling.all_lures if lure.distractor is part)
            stated, correction = lure.stated, lure.correction
        facts = [fact for fact, _ in stated.facts]
        people = self._cast(telling, facts, graph.patient)
        if people is None or any(map(self._clashes, facts)):
            return None
        if not (host := self._host(graph, telling.bookings[stated.scene], telling.window(stated.scene))):
            return None
        blocks = [(host.id, stated)]
        if correction:
            window = host.day + _CORRECTED_WITHIN[0], host.day + _CORRECTED_WITHIN[1]
            if not (later := self._host(graph, telling.bookings[correction.scene], window)):
                return None
            blocks.append((later.id, correction))
        decoy = Decoy(people, tuple(blocks))
        return None if self._names_what_is_barred(graph, decoy) else decoy

    def _cast(self, telling: Telling, facts: list[Fact], patient: Person) -> tuple[Person, ...] | None:
        """Those whom the facts speak of, unless one is dead, or would be a new member of the household."""
        named = {
            key
            for fact in facts
            for key in (fact.subject, getattr(fact, "other", None), fact.anchor and fact.anchor.subject)
        }.union(*(fact.details.values() for fact in facts))
        people = []
        for role in (role for role in telling.cast.values() if role.id in named):
            known, relation = self._people.get(role.id), role.relation or ""
            if known:
                if role.id in self._dead or not ontology().is_a(known.relation or "", relation):
                    return None
            elif any(ontology().is_a(relation, each) for each in ("spouse", "partner", "child", "parent")):
                return None
            people.append(known or person_for(role, patient, self._names, self._rng))
        return tuple(people)

    def _clashes(self, fact: Fact) -> bool:
        held = {fact.concept, *(getattr(fact, field, None) for field in CONCEPT_FIELDS)}
        if not held.isdisjoint(self._barred) or fact.concept in self._plot.storyline.concepts:
            return True
        # The chart has its own account of the same thing, or of a drug of the same class.
        classes = ontology()[fact.concept].all("broader") if isinstance(fact, Allergy | Medication) else ()
        return fact.subject == PATIENT and not self._said.isdisjoint({fact.concept, *classes} - {"drug"})

    def _host(self, graph: PatientGraph, booking: Booking, window: tuple[date, date]) -> Document | None:
        among = (
            document
            for document in graph.timeline
            if booking.ordinary or graph.facts[next(document.facts())].provenance.name == booking.episode
        )
        return pick_host(graph, among, booking.ordinary or Ordinary.ANY_DOCUMENT, window, self._taken, self._rng)

    def _names_what_is_barred(self, graph: PatientGraph, decoy: Decoy) -> bool:
        hosts = [graph.documents[host].model_copy(update={"sections": {}}) for host, _ in decoy.blocks]
        staff = *graph.practitioners.values(), *graph.organizations.values()
        alone = with_decoys(PatientGraph(graph.today, (*graph.people.values(), *staff, *hosts)), [decoy])
        pages = map(Renderer(alone).page, alone.timeline)
        said = (page.text[start:end] for page in pages for _, start, end in page.mentions)
        return any(mentions(each) & self._barred or says_any(self._plot.reservation.avoids)(each) for each in said)
