"""A cohort's dataset card. It goes with a release too, so it tells nothing of the gold."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from statistics import median
from string import Template

from longitude.canary import CANARY
from longitude.cohort.layout import Entry
from longitude.cohort.recipe import Recipe
from longitude.cohort.splits import PUBLIC, TRAIN

_HERE = Path(__file__).parent
_BY_RULES = "No model wrote the notes: they are put together by rules, from model-written phrases."
_BY_A_MODEL = "A model then rewrote the prose, under a checker. `narration.json` names it."


def _brought(recipe: Recipe) -> str:
    own = " and ".join(["question families"] * bool(recipe.own) + ["patients"] * bool(recipe.parts))
    caveat = "What this card says of who wrote and reviewed the content, and of what is public, may not hold for those."
    return f"\n\nIt has {own} that its builder brought. {caveat}" * bool(own)


def card(entries: Sequence[Entry], recipe: Recipe, narrated: bool = False) -> bytes:
    lengths, categories = [each.tokens for each in entries], Counter(each.category for each in entries)
    place = f" of the {recipe.split} split" * (recipe.split != PUBLIC)
    place += f" from case {recipe.start:,} on" * bool(recipe.start)
    notices = next(path for path in (_HERE / "NOTICE", _HERE.parents[1] / "NOTICE") if path.is_file())
    return (
        Template((_HERE / "card.md").read_text("utf-8"))
        .substitute(
            split="train" if recipe.split == TRAIN else "test",
            summary=f"{len(entries):,} cases{place}, with records of {min(lengths):,} to "
            f"{max(lengths):,} tokens (median {median(lengths):,.0f}, by `o200k_base`)",
            categories="\n".join(f"| {name} | {count:,} |" for name, count in sorted(categories.items())),
            notes=_BY_A_MODEL if narrated else _BY_RULES,
            brought=_brought(recipe),
            canary=CANARY,
            notices=notices.read_text("utf-8").strip(),
        )
        .encode()
    )
