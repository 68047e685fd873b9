"""Makes a record shorter by dropping whole episodes, in a fixed order, with whatever refers to them."""

from __future__ import annotations

import itertools
from collections import Counter
from collections.abc import Collection

from longitude.chance import fraction
from longitude.graph import Document, PatientGraph

# Rough tokens for a document's heading and for each fact that it states. Only the order relies on them.
_HEADING, _FACT = 70, 15
# An episode waits until the record is this many times its size, so that every length can be met closely.
_PATIENCE = 25


def episode_sizes(graph: PatientGraph) -> Counter[str | None]:
    sizes: Counter[str | None] = Counter()
    for document in graph.timeline:
        sizes[document.episode] += _HEADING + _FACT * sum(map(len, document.sections.values()))
    return sizes


class Shortener:
    """`keep(n)` is the record with its first n episodes. What is `pinned`, or in no episode, always stays."""

    def __init__(self, graph: PatientGraph, pinned: Collection[str | None] = ()) -> None:
        self._graph, self._always = graph, {None, *pinned}
        sizes, lasting, seen = episode_sizes(graph), set(), set()
        imported = {fact.episode for fact in graph.facts.values() if fact.provenance.made_by == "import"}
        for document in graph.timeline:
            for fact in map(graph.facts.__getitem__, document.facts()):
                if fact.episode is None and fact.id not in seen:
                    seen.add(fact.id)
                    lasting.add(document.episode)
        always, total = sum(sizes.pop(episode, 0) for episode in self._always), sizes.total()

        def place(episode: str | None) -> tuple[float, str]:
            # The visits at which a diagnosis or a standing drug began are kept longer than most, and imported
            # ones longest.
            wish = fraction(episode, "order") * total * (0 if episode in imported else 0.4 if episode in lasting else 1)
            return max(wish, _PATIENCE * sizes[episode] * (1 + fraction(episode, "wait")) - always), episode or ""

        self.order = sorted(sizes, key=place)
        self.estimates = list(itertools.accumulate((sizes[episode] for episode in self.order), initial=always))

    def keep(self, count: int) -> PatientGraph:
        graph, kept = self._graph, self._always.union(self.order[:count])
        facts = {key for key, fact in graph.facts.items() if fact.episode in kept}
        documents = [self._within(d, facts) for d in graph.documents.values() if d.episode in kept]
        stated = {fact for document in documents for fact in document.facts()}
        encounters = [graph.encounters[key] for key in dict.fromkeys(d.encounter for d in documents) if key]
        authors = dict.fromkeys([*(d.author for d in documents), *(e.practitioner for e in encounters)])
        practitioners = [graph.practitioners[key] for key in authors]
        return PatientGraph(
            graph.today,
            (
                *graph.people.values(),
                *(graph.organizations[practitioner.organization] for practitioner in practitioners),
                *practitioners,
                *encounters,
                *documents,
                *graph.phrases.values(),
                *(fact for key, fact in graph.facts.items() if key in stated),
            ),
        )

    @staticmethod
    def _within(document: Document, facts: set[str]) -> Document:
        if facts.issuperset(document.facts()):
            return document
        left = {name: tuple(fact for fact in stated if fact in facts) for name, stated in document.sections.items()}
        return document.model_copy(update={"sections": {name: stated for name, stated in left.items() if stated}})
