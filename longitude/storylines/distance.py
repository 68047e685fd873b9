"""Whether hops lie far enough apart."""

from __future__ import annotations

import itertools
from collections.abc import Sequence
from datetime import date

HOP_GAP_DAYS = 300
SPAN_DAYS = 2 * 365, 9 * 365 + 3


def distance_fault(groups: Sequence[Sequence[date]]) -> str | None:
    """Checks every way of choosing one day from each group."""
    for days in itertools.product(*map(set, groups)):
        ordered = sorted(days)
        first, last = ordered[0], ordered[-1]
        if not any(min(day - first, last - day).days >= HOP_GAP_DAYS for day in ordered):
            return f"no three of the hops on {', '.join(map(str, ordered))} are {HOP_GAP_DAYS} days apart"
        if not SPAN_DAYS[0] <= (last - first).days <= SPAN_DAYS[1]:
            return f"the hops from {first} to {last} do not span 2 to 9 years"
    return None
