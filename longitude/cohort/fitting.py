"""Gives a storyline a background of the right length, without sight of any hop's value."""

from __future__ import annotations

import bisect
import math
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from datetime import date

from longitude.aging import Aged, Shortener, age, episode_sizes, make_room, pick_host
from longitude.backbone import Backbone, Reservation, simulate
from longitude.backbone.imported.adopting import adopt
from longitude.backbone.imported.history import History
from longitude.chance import stream
from longitude.cohort.decoys import TOKENS_EACH, Borrower, decoys_in
from longitude.cohort.recipe import SAFE_TOKENS
from longitude.errors import LongitudeError
from longitude.graph import PatientGraph
from longitude.graph.nodes import Phrasing
from longitude.render import Page, Renderer
from longitude.storylines.plot import Plot
from longitude.tokens import count_tokens

PLANTED_TOKENS = 750  # kept free for the storyline's facts
_CLOSE_ENOUGH, _TOO_SHORT = 0.96, 0.94
_TOKENS_PER_ESTIMATE = 0.81
_ATTEMPTS = 6
_HOST_SHARE = 1 / 20  # of a record, for the episode that hosts one scene
_TOKENS_A_CONDITION = 2_000


class Pages:
    """Renders and counts each version of a document once, for graphs that share their facts."""

    def __init__(self) -> None:
        self._pages: dict[tuple[str, tuple[int, ...]], tuple[Page, int]] = {}
        self._graphs: dict[int, tuple[PatientGraph, dict[str, tuple[Page, int]]]] = {}

    def _of(self, graph: PatientGraph) -> dict[str, tuple[Page, int]]:
        if id(graph) not in self._graphs:
            renderer, fact = Renderer(graph), graph.facts.__getitem__
            keys = [(each.id, tuple(map(id, map(fact, each.facts())))) for each in graph.timeline]
            new = {key: renderer.page(graph.documents[key[0]]) for key in keys if key not in self._pages}
            # Counting is far quicker in one go, while the vocabulary stays in the processor's cache.
            self._pages |= {key: (page, count_tokens(page.text)) for key, page in new.items()}
            made = {key[0]: self._pages[key] for key in keys}
            self._graphs[id(graph)] = graph, made  # the graph is kept alive, since identities are in the keys
        return self._graphs[id(graph)][1]

    def tokens(self, graph: PatientGraph) -> int:
        return sum(tokens for _, tokens in self._of(graph).values())

    def pages(self, graph: PatientGraph) -> dict[str, Page]:
        return {key: page for key, (page, _) in self._of(graph).items()}


@dataclass(frozen=True)
class Background:
    graph: PatientGraph
    hosts: tuple[str, ...]


def _conditions(tokens: int) -> int:
    return max(1, round(11 * math.sqrt(tokens / 300_000)))


def _pace(backbone: Backbone, reservation: Reservation, tokens: int) -> float:
    """The pace of care that should fill the record with a sixth to spare.

    The constants were fitted to 60 simulated records, which they predict to about 13%. A poor guess costs only time.
    """
    decade = (backbone.today - backbone.first_day).days
    condition_years = sum(min(decade, (backbone.today - onset).days) for onset in backbone.onsets.values()) / 365
    at_home = 1 - sum((end - start).days for start, end in reservation.away) / decade
    return max(0.6, round(math.pow(1.17 * tokens / (1370 * at_home * (35 + condition_years)), 4 / 3), 2))


def _hosts(aged: Aged, reservation: Reservation, seed: str, shortest: int) -> tuple[str, ...]:
    """A document for each booking. An ordinary one is drawn from the episodes that the shortest record can afford."""
    graph, rng, sizes = aged.graph, stream(seed, "hosts"), episode_sizes(aged.graph)
    affordable = [document for document in graph.timeline if sizes[document.episode] <= shortest * _HOST_SHARE]
    hosts = list(aged.hosts)
    for n, booking in enumerate(reservation.bookings):
        if booking.ordinary and (host := pick_host(graph, affordable, booking.ordinary, booking.window, hosts, rng)):
            hosts[n] = host.id
    return tuple(hosts)


def _budget(tokens: int) -> int:
    return tokens - PLANTED_TOKENS - TOKENS_EACH * decoys_in(tokens)


def lived(
    seed: str,
    today: date,
    reservation: Reservation,
    lengths: Sequence[int],
    pages: Pages,
    mess: float = 1,
    history: History | None = None,
    phrasing: Phrasing = "any",
) -> tuple[Background, list[PatientGraph]]:
    """One patient's whole record, and the same at each of these lengths, which rise."""
    longest = lengths[-1]
    # The lists of a patient with many conditions would leave a short record no room for anything else.
    wanted = seed, today, reservation, min(_conditions(longest), lengths[0] // _TOKENS_A_CONDITION)
    backbone = adopt(*wanted, history) if history else simulate(*wanted)
    pace, budget = _pace(backbone, reservation, longest), _budget(longest)
    for _ in range(_ATTEMPTS):
        aged = age(seed, backbone, reservation, pace, mess)
        hosts = _hosts(aged, reservation, seed, lengths[0])
        whole = aged.graph.edit(add=[aged.graph.patient.model_copy(update={"phrasing": phrasing})])
        shortener = Shortener(make_room(whole, hosts), {whole.documents[host].episode for host in hosts})
        available = shortener.estimates[-1] * _TOKENS_PER_ESTIMATE
        if available >= _TOO_SHORT * budget:
            graph, available = _fit(shortener, longest, pages)
            if available >= _TOO_SHORT * budget:
                return Background(whole, hosts), [*(_fit(shortener, each, pages)[0] for each in lengths[:-1]), graph]
        pace *= 1.1 * (budget / available) ** 1.5
    raise LongitudeError(f"The patient does not have enough care to fill {longest:,} tokens. Ask for fewer.")


def backgrounds(
    plot: Plot,
    seed: str,
    lengths: Sequence[int],
    pages: Pages,
    mess: float = 1,
    withheld: float = 0,
    history: History | None = None,
    unseen: Collection[str] = (),
    phrasing: Phrasing = "any",
) -> list[Background]:
    """A plot's patient at each of these lengths, with decoys."""
    try:
        whole, graphs = lived(seed, plot.today, plot.reservation, lengths, pages, mess, history, phrasing)
    except LongitudeError as error:
        raise LongitudeError(f"{plot.storyline.id}: {error}") from None
    borrower = Borrower(plot, whole.graph, whole.hosts, seed, withheld, unseen)
    return [
        Background(borrower.fill(graph, decoys_in(tokens)), whole.hosts)
        for graph, tokens in zip(graphs, lengths, strict=True)
    ]


def _fit(shortener: Shortener, tokens: int, pages: Pages) -> tuple[PatientGraph, int]:
    """The record with about the most episodes that the budget holds, and its length."""
    estimates, ratio, budget = shortener.estimates, _TOKENS_PER_ESTIMATE, _budget(tokens)
    fits, too_many, best = -1, len(estimates), None
    while too_many - fits > 1:
        guess = bisect.bisect_right(estimates, budget * (1 + _CLOSE_ENOUGH) / 2 / ratio) - 1
        count = min(max(guess, fits + 1), too_many - 1)
        graph = shortener.keep(count)
        length = pages.tokens(graph)
        ratio = length / estimates[count]
        if length > budget:
            too_many = count
            continue
        fits, best = count, (graph, length)
        if length >= _CLOSE_ENOUGH * budget:
            break
    if not best:
        raise LongitudeError(
            f"{tokens:,} tokens is too small to hold this case, "
            f"which needs {length + tokens - budget:,}. Ask for {SAFE_TOKENS:,} or more."
        )
    return best
