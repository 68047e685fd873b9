"""The three splits, and what keeps training apart from the held-out one."""

from __future__ import annotations

from typing import NamedTuple

from longitude.chance import fraction
from longitude.errors import LongitudeError

PUBLIC, TRAIN, HELD_OUT = "public", "train", "held-out"
# Training has these neither as cases nor as decoys. Every category is among them, with chains and look-ups alike.
UNSEEN_FAMILIES = frozenset({"D04", "D08", "S03", "L03", "L06", "M04", "T03", "T09", "X03"})
SECRET_FROM = 2**63  # a smaller seed could be found by trying each against the ids of a release


class Preset(NamedTuple):
    cases: int
    twins: bool = False
    withheld: float = 0


NO_SPLIT = Preset(150)
PRESETS = {PUBLIC: Preset(200), TRAIN: Preset(800, twins=True, withheld=0.1), HELD_OUT: Preset(268)}


def split_named(name: object) -> str:
    for split in PRESETS:
        if str(name).strip().lower().replace("_", "").replace("-", "") == split.replace("-", ""):
            return split
    raise LongitudeError(f"There is no split {name!r}. Choose among {', '.join(PRESETS)}.")


def unseen_in(split: str) -> frozenset[str]:
    return UNSEEN_FAMILIES if split == TRAIN else frozenset()


def split_of(patient: str) -> str:
    """An imported patient's, whatever the seed, in the proportions of the presets."""
    place = fraction(patient, "split") * sum(preset.cases for preset in PRESETS.values())
    for split, preset in PRESETS.items():
        if (place := place - preset.cases) < 0:
            return split
    raise AssertionError
