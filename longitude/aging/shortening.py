"""Makes a record shorter by dropping whole episodes, in a fixed order, with whatever refers to them."""

from __future__ import annotations

import itertools
from collections import Counter, defaultdict
from collections.abc import Collection

from longitude.chance import fraction
from longitude.graph import PatientGraph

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
        self._facts: dict[str | None, list[str]] = defaultdict(list)
        sizes, lasting, imported = episode_sizes(graph), set(), set()
        for key, fact in graph.facts.items():
            self._facts[fact.episode].append(key)
            if fact.provenance.made_by == "import":
                imported.add(fact.episode)
        unseen = set(self._facts[None])
        for document in graph.timeline:
            if not unseen.isdisjoint(document.facts()):
                unseen.difference_update(document.facts())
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
        dropped = set().union(*(facts for episode, facts in self._facts.items() if episode not in kept))
        documents = [each.without(dropped) for each in graph.documents.values() if each.episode in kept]
        encounters = [graph.encounters[key] for key in dict.fromkeys(d.encounter for d in documents) if key]
        authors = dict.fromkeys([*(d.author for d in documents), *(e.practitioner for e in encounters)])
        practitioners = [graph.practitioners[key] for key in authors]
        organizations = (graph.organizations[practitioner.organization] for practitioner in practitioners)
        parties = *graph.people.values(), *organizations, *practitioners
        nodes = *parties, *encounters, *documents, *graph.phrases.values()
        return PatientGraph.of_stated(graph.today, nodes, graph.facts)
