"""Finds each statement again in a rewritten passage."""

from __future__ import annotations

import bisect
import itertools
import re
from collections.abc import Sequence

from longitude.authoring.narration.terms import Term

_LINKS = "and|but|or|nor|with|without|which|while|whereas|so|although|though|as|that|who|after|when|before"
# Where one statement may end and the next begin, and what a cut there costs, in words out of place.
_CUTS = (
    (re.compile(r" (?=(?:in|into|on|at|from|for|to|by|using)\b|[A-Z\d])"), 1.5),
    (re.compile(rf" (?=(?:{_LINKS})\b)"), 0.6),
    (re.compile(r"(?<=[,:)]) "), 0.4),
    (re.compile(r"(?<=,) (?=and |but )|(?<=;) "), 0.2),
    (re.compile(r"(?<=[.?!]) |(?<=[.?!][\"')]) "), 0.0),
)


def _misfit(said: set[tuple[str, bool]], written: Sequence[Term]) -> float:
    odd = said ^ {(term.key, term.kind in ("plain", "pronoun")) for term in written}
    return sum(0.05 if slight else 1 for _, slight in odd)


def aligned(statements: Sequence[Sequence[Term]], text: str, written: Sequence[Term]) -> list[tuple[int, int]] | None:
    """Spans in order, one space apart, that leave the fewest words out of place. None if there are too few clauses."""
    costs = {0: 0.0} | {found.end(): cost for pattern, cost in _CUTS for found in pattern.finditer(text)}
    costs[len(text) + 1] = 0
    starts = [term.start for term in written]
    places = {cut: bisect.bisect_left(starts, cut) for cut in sorted(costs)}
    best: dict[int, tuple[float, list[int]]] = {0: (0, [0])}
    for statement in statements:
        said = {(term.key, term.kind in ("plain", "pronoun")) for term in statement}
        longest = 4 * len(statement) + 20
        ways = (
            (cost + costs[end] + _misfit(said, written[places[start] : places[end]]), [*cuts, end])
            for start, (cost, cuts) in best.items()
            for end in places
            if 0 < places[end] - places[start] <= longest
        )
        best = {way[1][-1]: way for way in sorted(ways, reverse=True)}
    cuts = best.get(len(text) + 1, (0, []))[1]
    return [(start, end - 1) for start, end in itertools.pairwise(cuts)] or None
