"""What only the main task's leaderboard has: citations, depth of evidence, ladders and the three predictions."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from longitude.cohort.case import Case
from longitude.evaluate.intervals import detectable_gap
from longitude.evaluate.leaderboard.comparisons import Cases, predictions
from longitude.evaluate.leaderboard.entries import Entry
from longitude.evaluate.leaderboard.lengths import Grid, ladder


def _role(case: Case, document: str) -> str:
    gold = case.gold
    if any(each.document == document for group in gold.evidence for each in group):
        return "evidence"
    if any(document in each.documents for each in gold.distractors):
        return "distractor"
    return "neutral" if document in gold.neutral else "not evidence"


def add_main_task(board: dict[str, Any], ranked: Sequence[Entry], cases: Cases, margin: float) -> None:
    grid = Grid(cases)
    for run, entry in zip(board["runs"], ranked, strict=True):
        run |= {"by_length_and_depth": grid.of(entry), "ladder": ladder(entry, cases)}
        for reply in run.get("replies", ()):
            case, cited = cases[reply["id"]], entry.scores[reply["id"]].cited
            reply["citations"] = [{"document": each, "role": _role(case, each)} for each in cited]
    for key, shown in board.get("cases", {}).items():
        gold = cases[key].gold
        evidence = [group[-1].model_dump() for group in gold.evidence]
        shown |= {"storyline": gold.storyline, "category": cases[key].category, "evidence": evidence}
    board |= {
        "detectable_gap": detectable_gap(len(cases), board["clusters"]),
        "lengths": grid.lengths,
        "depths": grid.depths,
        "margin": margin,
        "predictions": predictions(ranked, cases, margin),
    }
