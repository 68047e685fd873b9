"""Which storyline, row and length each place in a cohort gets. A place never depends on the cohort's size."""

from __future__ import annotations

import math
from dataclasses import dataclass, replace
from functools import cache
from typing import NamedTuple

from longitude.chance import digest, fraction
from longitude.cohort.recipe import Part, Recipe
from longitude.cohort.splits import HELD_OUT, TRAIN, UNSEEN_FAMILIES, unseen_in
from longitude.graph.nodes import Phrasing
from longitude.scoring.gold import Novelty
from longitude.storylines.catalogue import catalogue
from longitude.storylines.plot import Plot
from longitude.storylines.script import Hop
from longitude.storylines.storyline import Row, Storyline

# The steps of two unrelated low-discrepancy sequences, so that even a small cohort covers a range evenly.
_LENGTH_STEP, _WITHHELD_STEP = (math.sqrt(5) - 1) / 2, math.sqrt(2) - 1
_MEDIAN = 3 / 7  # of the way up a range, which is 300,000 in the default one


class Variant(NamedTuple):
    """A row, and the name of the hop whose value is lost, if one is."""

    row: Row
    withheld: str | None = None


@dataclass(frozen=True)
class Slot:
    """Cases with the same `first` share a background: twins, and the rungs of a ladder.

    `turn` counts the family's earlier cases, or pairs. If it `withholds`, the case loses a hop, or in a pair the
    twin does.
    """

    recipe: Recipe
    index: int
    rung: int
    storyline: str
    first: int
    turn: int
    paired: bool = False
    is_twin: bool = False
    withholds: bool = False

    @property
    def part(self) -> Part | None:
        return self.recipe.parts[self.first] if self.recipe.parts else None

    def _key(self, *purpose: object) -> str:
        return digest(self.recipe.seed, self.recipe.split, self.storyline, *purpose).hex()

    @property
    def seed(self) -> str:
        return self._key(self.first)

    def name(self, prefix: str) -> str:
        """Every option is in the hash, so that one cohort's predictions are never taken for another's."""
        recipe = self.recipe
        options = recipe.tokens, recipe.ladder, recipe.mess, recipe.twins, recipe.withheld
        patient = [self.part.history] if self.part else []
        script = [mark for key, mark in recipe.own if key == self.storyline]
        return prefix + self._key("name", *options, *patient, *script, self.turn, self.index, self.rung)[:12]

    @property
    def twin_of(self) -> str | None:
        return replace(self, index=self.index ^ 1).name("c") if self.is_twin else None

    @property
    def ladder(self) -> str | None:
        return replace(self, rung=0).name("c") if self.recipe.ladder else None

    @property
    def phrasing(self) -> Phrasing:
        """Half of the held-out patients are told in the words that training is kept from."""
        if self.recipe.split == HELD_OUT:
            return "reserved" if fraction(self.seed, "phrasing") < 0.5 else "trained"
        return "trained" if self.recipe.split == TRAIN else "any"

    @property
    def novelty(self) -> Novelty | None:
        if self.recipe.split != HELD_OUT:
            return None
        if self.storyline in UNSEEN_FAMILIES or self.storyline not in catalogue():
            return "unseen_family"
        return "unseen_wording" if self.phrasing == "reserved" else "seen"

    @property
    def lengths(self) -> tuple[int, ...]:
        if self.recipe.ladder:
            return self.recipe.ladder
        low, high = self.recipe.tokens
        low = min(high, round(low * 1.1))  # a record comes out a little under its target
        middle = self.recipe.tokens[0] + (high - self.recipe.tokens[0]) * _MEDIAN
        skew = math.log((middle - low) / (high - low)) / math.log(0.5) if middle > low else 1
        place = (fraction(self.recipe.seed, self.recipe.split, "length") + self.first * _LENGTH_STEP) % 1
        return (round(low + (high - low) * math.pow(place, skew)),)

    def variants(self, plot: Plot) -> list[Variant]:
        """The case's, then its twin's if it has one. A family uses every pivot row before it repeats one."""
        lap, place = divmod(self.turn, len(plot.pivots))
        row = sorted(plot.pivots, key=lambda each: self._key("row", lap, each))[place]
        rotation = self.turn + int(self._key("rotation"), 16)
        if self.withholds:
            # A trend is never withheld: no chart loses every result for years.
            names = [name for name, hop in plot.storyline.hops.items() if isinstance(hop, Hop)]
            return [Variant(row)] * self.paired + [Variant(row, names[rotation % len(names)])]
        if not self.paired:
            return [Variant(row)]
        twins = plot.neighbors(row, rotation % len(row))
        return [Variant(row), Variant(min(twins, key=lambda each: self._key("twin", self.turn, each)))]


def _cycle(families: list[Storyline], all_twins: bool) -> list[str]:
    """Every family has two cases, twins sit side by side, and no family comes again before all have come."""
    twins = [(each.id, each.id) for each in families if each.twins or all_twins]
    singles = [each.id for each in families if not (each.twins or all_twins)] * 2
    others = list(zip(singles[::2], singles[1::2], strict=True))
    new, again = others[: (len(others) + 1) // 2], others[(len(others) + 1) // 2 :]
    spread = sorted(
        (n / len(pairs), kind, pair) for kind, pairs in enumerate((twins, new)) for n, pair in enumerate(pairs)
    )
    return [key for pair in (*(pair for *_, pair in spread), *again) for key in pair]


@cache
def _cycles(all_twins: bool, seed: int, split: str) -> list[list[str]]:
    """One cycle for each category."""
    allowed = (each for each in catalogue().values() if each.id not in unseen_in(split))
    families = sorted(allowed, key=lambda each: digest(seed, split, each.id))
    categories = sorted({each.category for each in families})
    return [_cycle([each for each in families if each.category == category], all_twins) for category in categories]


def slot(recipe: Recipe, position: int) -> Slot:
    index, rung = divmod(position, len(recipe.ladder) or 1)
    index += recipe.start
    asked, (pair, side) = [recipe.family(key) for key in recipe.storylines], divmod(index, 2)
    cycles = [_cycle(asked, recipe.twins)] if asked else _cycles(recipe.twins, recipe.seed, recipe.split)
    visit, category = divmod(pair, len(cycles))
    cycle = cycles[category]
    lap, place = divmod(2 * visit + side, len(cycle))
    key = cycle[place]
    # Either may come first, or the order would tell which has a pivot row.
    second = side == (fraction(recipe.seed, recipe.split, pair, "twin first") < 0.5)
    spot = (fraction(recipe.seed, recipe.split, "withheld") + pair * _WITHHELD_STEP) % 1
    lost = int(2 * recipe.withheld + spot)  # how many of the two are withheld
    if recipe.parts:
        part = recipe.parts[index]
        # Both of a pair cannot be withheld, and a patient has only the one pair.
        withholds = lost > 0 if part.paired else lost == 2 or (lost == 1 and second)
        first = index - side * part.paired
        return Slot(
            recipe, index, rung, part.storyline, first, part.turn, part.paired, part.paired and second, withholds
        )
    if (recipe.twins or recipe.family(key).twins) and lost < 2:
        return Slot(recipe, index, rung, key, index - side, lap, paired=True, is_twin=second, withholds=lost == 1)
    turn = 2 * lap + cycle[:place].count(key)
    return Slot(recipe, index, rung, key, index, turn, withholds=lost == 2 or (lost == 1 and second))
