"""Whether a storyline's hops are distant, and nothing is written down before its time."""

from __future__ import annotations

import itertools
from collections.abc import Iterator

from longitude.ontology import ontology
from longitude.storylines.distance import HOP_GAP_DAYS, SPAN_DAYS, distance_fault
from longitude.storylines.plot import Plot
from longitude.storylines.script import Hop
from longitude.vetting.samples import parts


def _distance(plot: Plot) -> Iterator[str]:
    windows = {name: plot.window(hop.scene) for name, hop in plot.storyline.hops.items() if isinstance(hop, Hop)}
    if len(windows) < len(plot.hops) or not distance_fault(list(windows.values())):
        return
    pairs = list(itertools.combinations(sorted(windows, key=windows.__getitem__), 2))
    first, last = max(pairs, key=lambda pair: windows[pair[1]][1] - windows[pair[0]][0])
    if (windows[last][1] - windows[first][0]).days > SPAN_DAYS[1]:
        yield f"The hops {first} and {last} can lie over 9 years apart. Bring their scenes closer."
        return
    first, last = min(pairs, key=lambda pair: windows[pair[1]][0] - windows[pair[0]][1])
    yield (
        f"The hops {first} and {last} are too close: three hops must lie {HOP_GAP_DAYS} days apart, and span 2 years, "
        "on whichever days their scenes fall. Leave a whole year between them, as `years()` does."
    )


def faults(plot: Plot) -> Iterator[str]:
    yield from _distance(plot)
    for name, block, _ in parts(plot):
        booking = plot.bookings[block.scene]
        earliest = booking.window[0] if booking.ordinary else booking.day
        for fact, _ in block.facts:
            if max(fact.start or earliest, fact.end or earliest) > earliest:
                yield f"{name} can be written down before it happens. Date it before its scene's first month."
            for concept in map(ontology().__getitem__, sorted(fact.concepts)):
                if min(fact.day, earliest).year < (since := concept.one("since", 0)):
                    yield f"{name} can name {concept.name} before it came into use. Set it in {since} or later."
