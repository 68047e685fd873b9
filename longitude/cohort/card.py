"""A cohort's dataset card. It goes with a release too, so it tells nothing of the gold."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from statistics import median
from string import Template

from longitude.cohort.layout import CANARY, Entry

_HERE = Path(__file__).parent
_BY_RULES = "No model wrote the notes: they are put together by rules, from model-written phrases."
_BY_A_MODEL = "A model then rewrote the prose, under a checker. `narration.json` names it."


def card(entries: Sequence[Entry], split: str, narrated: bool = False) -> bytes:
    lengths, categories = [each.tokens for each in entries], Counter(each.category for each in entries)
    notices = next(path for path in (_HERE / "NOTICE", _HERE.parents[1] / "NOTICE") if path.is_file())
    return (
        Template((_HERE / "card.md").read_text("utf-8"))
        .substitute(
            split="train" if split == "train" else "test",
            summary=f"{len(entries):,} cases of the {split} split, with records of {min(lengths):,} to "
            f"{max(lengths):,} tokens (median {median(lengths):,.0f}, by `o200k_base`)",
            categories="\n".join(f"| {name} | {count:,} |" for name, count in sorted(categories.items())),
            notes=_BY_A_MODEL if narrated else _BY_RULES,
            canary=CANARY,
            notices=notices.read_text("utf-8").strip(),
        )
        .encode()
    )
