"""The options that determine a cohort, byte for byte."""

from __future__ import annotations

from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING, Any

from pydantic import BaseModel, ConfigDict, Field

from longitude.cohort.splits import HELD_OUT, NO_SPLIT, PRESETS, PUBLIC, split_named, unseen_in
from longitude.errors import LongitudeError
from longitude.frames import plain

if TYPE_CHECKING:
    from longitude.cohort.carrying import Named
    from longitude.storylines.storyline import Storyline

DEFAULT_TOKENS = (150_000, 500_000)
FEWEST_TOKENS, MOST_TOKENS = 8_000, 1_000_000
SAFE_TOKENS = 16_000  # enough for every storyline
MOST_CASES = 1_000_000
LAST_START = 10**9
MOST_RUNGS = 12
MAKE_A_SECRET = 'Make a long one with `python -c "import secrets; print(secrets.randbits(128))"`, and keep it.'
MESS = {"none": 0, "light": 0.4, "usual": 1, "heavy": 3}


class Part(BaseModel):
    """An imported patient's place. `history` is a hash of all that was read of them."""

    model_config = ConfigDict(frozen=True)

    patient: str
    history: str
    storyline: str
    turn: int
    paired: bool


class Recipe(BaseModel):
    """With no `storylines`, a cohort has all of them, and equal shares of the categories.

    With imported patients it has one of `parts` for each case, whose history is a file in the folder `histories`.
    `own` has the id and fingerprint of each storyline that is a user's, and `carried` its code.
    """

    model_config = ConfigDict(frozen=True)

    cases: int
    seed: int
    tokens: tuple[int, int]
    storylines: tuple[str, ...]
    mess: str = "usual"
    split: str = PUBLIC
    start: int = 0
    twins: bool = False
    withheld: float = 0
    ladder: tuple[int, ...] = ()
    parts: tuple[Part, ...] = ()
    own: tuple[tuple[str, str], ...] = ()
    histories: Path | None = Field(default=None, exclude=True)
    carried: tuple[Any, ...] = Field(default=(), exclude=True)

    def family(self, key: str) -> Storyline:
        from longitude.storylines.catalogue import storyline

        return next((each.family for each in self.carried if each.family.id == key), None) or storyline(key)

    def imported(self, position: int) -> bytes | None:
        """The history of a case's patient, if they are from an export."""
        if not self.histories:
            return None
        return (self.histories / self.parts[position // (len(self.ladder) or 1)].history).read_bytes()

    @property
    def size(self) -> int:
        """A ladder gives each case at each of its lengths."""
        return self.cases * (len(self.ladder) or 1)

    @classmethod
    def of(
        cls,
        cases: int | None,
        seed: int | None,
        tokens: int | tuple[int, int] | None,
        storylines: Named | Iterable[Named] | None,
        mess: str = "usual",
        *,
        twins: bool | None = None,
        withheld: float | None = None,
        ladder: Iterable[int] = (),
        split: str | None = None,
        start: int = 0,
    ) -> Recipe:
        """Whatever is None is as the split's preset has it."""
        from longitude.cohort.carrying import admitted

        cases, seed, tokens, withheld, start = map(plain, (cases, seed, tokens, withheld, start))
        preset, split = (NO_SPLIT, PUBLIC) if split is None else (PRESETS[split_named(split)], split_named(split))
        if split == HELD_OUT and seed is None:
            raise LongitudeError(f"The held-out split needs a secret seed. {MAKE_A_SECRET}")
        cases, seed = preset.cases if cases is None else cases, 0 if seed is None else seed
        twins, withheld = preset.twins if twins is None else twins, preset.withheld if withheld is None else withheld
        rungs = _rungs(ladder, tokens)
        _check_controls(cases, twins, withheld)
        if not isinstance(start, int) or not 0 <= start <= LAST_START or start % 2:
            raise LongitudeError(
                f"A cohort cannot start at {start!r}. Cases come in twos: give an even number to {LAST_START:,}."
            )
        tokens = (rungs[0], rungs[-1]) if rungs else DEFAULT_TOKENS if tokens is None else tokens
        lengths = tuple(map(plain, tokens)) if isinstance(tokens, Iterable) else (tokens, tokens)
        if len(lengths) != 2 or not all(isinstance(each, int) for each in (cases, seed, *lengths)):
            raise LongitudeError("cases and seed must be whole numbers, and tokens a whole number or a pair of them.")
        low, high = lengths
        if not 1 <= cases <= MOST_CASES:
            raise LongitudeError(f"A cohort cannot have {cases:,} cases. Ask for 1 to {MOST_CASES:,}.")
        if low > high:
            raise LongitudeError(
                f"The shortest length, {low:,}, is above the longest, {high:,}. Give the smaller first."
            )
        if high > MOST_TOKENS:
            raise LongitudeError(f"{high:,} tokens is over the limit for one record. Ask for {MOST_TOKENS:,} or fewer.")
        if low < FEWEST_TOKENS:
            raise LongitudeError(f"{low:,} tokens is too small to hold a case. Ask for {SAFE_TOKENS:,} or more.")
        if str(mess) not in MESS:
            raise LongitudeError(f"There is no level of mess called {mess!r}. Choose among {', '.join(MESS)}.")
        chosen, carried = admitted(storylines)
        if kept := chosen & unseen_in(split):
            raise LongitudeError(f"{min(kept)} is kept out of training, to test what carries over. Choose another.")
        return cls(
            split=split,
            start=start,
            mess=mess,
            twins=twins,
            withheld=withheld,
            ladder=rungs,
            cases=cases,
            seed=seed,
            tokens=(low, high),
            storylines=tuple(sorted(chosen)),
            own=tuple((each.family.id, each.fingerprint) for each in carried),
            carried=carried,
        )


def _rungs(ladder: Iterable[int], tokens: object) -> tuple[int, ...]:
    asked = [plain(each) for each in (ladder if isinstance(ladder, Iterable) else [ladder])]
    if not all(isinstance(each, int) for each in asked):
        raise LongitudeError("A ladder is a list of whole numbers of tokens, such as 16000, 64000 and 256000.")
    rungs = tuple(sorted(set(asked)))
    if rungs and tokens is not None:
        raise LongitudeError("A ladder sets the lengths itself. Give a ladder or tokens, not both.")
    if rungs and rungs[0] < SAFE_TOKENS:
        raise LongitudeError(f"A ladder cannot start at {rungs[0]:,} tokens. Start it at {SAFE_TOKENS:,} or more.")
    if len(rungs) > MOST_RUNGS:
        raise LongitudeError(f"A ladder cannot have {len(rungs)} lengths. Give {MOST_RUNGS} or fewer.")
    return rungs


def _check_controls(cases: object, twins: bool, withheld: object) -> None:
    if not isinstance(withheld, int | float) or not 0 <= withheld <= 1:
        raise LongitudeError(f"The withheld share cannot be {withheld!r}. Give a number from 0 to 1, such as 0.2.")
    if twins and withheld > 0.5:
        raise LongitudeError("Twins have different answers, so at most half can be withheld. Give a share up to 0.5.")
    if twins and isinstance(cases, int) and cases % 2:
        raise LongitudeError(f"{cases:,} cases cannot all be twins. Ask for an even number.")
