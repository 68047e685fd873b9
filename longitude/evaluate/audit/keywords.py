"""Attacks by the question's words: overlap with the evidence, and keyword search."""

from __future__ import annotations

import statistics
from collections.abc import Sequence
from typing import NamedTuple

from longitude.evaluate.audit.exhibit import Exhibit
from longitude.evaluate.audit.overlap import rouge_precision, terms
from longitude.evaluate.audit.verdicts import Verdict, at_most

TOP, FEWEST_DOCUMENTS, FEWEST_PATIENTS = 10, 40, 20
ROUGE_LIMITS = {1: 0.069, 2: 0.002}  # NoLiMa's


class Searched(NamedTuple):
    """`rouge` is by n-gram size and whether stop words are kept. A rank is a group's best, and 1 is the top."""

    patient: str
    rouge: dict[tuple[int, bool], float]
    documents: int
    hop_ranks: list[int]
    distractor_ranks: list[int]


def _ranks(case: Exhibit) -> dict[str, int]:
    import bm25s
    import numpy as np

    index = bm25s.BM25()
    index.index([terms(paper.text) or [""] for paper in case.papers], show_progress=False)
    scores = index.get_scores(asked) if (asked := terms(case.question)) else np.zeros(len(case.papers))
    # Ids are unordered, so they break ties without favor.
    ranked = sorted(zip(-scores, (paper.id for paper in case.papers), strict=True))
    return {key: rank for rank, (_, key) in enumerate(ranked, start=1)}


def searched(case: Exhibit) -> Searched:
    evidence, ranks = " ".join(each.quote for group in case.gold.evidence for each in group), _ranks(case)
    rouge = {
        (n, kept): rouge_precision(case.question, evidence, n, kept) for n in ROUGE_LIMITS for kept in (False, True)
    }
    hops = [min(map(ranks.__getitem__, group)) for group in case.groups]
    return Searched(case.patient, rouge, len(case.papers), hops, [ranks[key] for key in case.distractors])


def verdicts(cases: Sequence[Searched]) -> dict[str, Verdict]:
    found = {}
    for n, limit in ROUGE_LIMITS.items():
        found[f"rouge_{n}"] = at_most(limit, ((each.patient, each.rouge[n, False]) for each in cases), FEWEST_PATIENTS)
        if "value" in found[f"rouge_{n}"]:
            found[f"rouge_{n}"]["with_stop_words"] = statistics.fmean(each.rouge[n, True] for each in cases)
    hits = ((each.patient, float(max(each.hop_ranks) <= TOP)) for each in cases if each.documents >= FEWEST_DOCUMENTS)
    found["bm25_finds_all_hops"] = at_most(0.05, hits, FEWEST_PATIENTS, f" with {FEWEST_DOCUMENTS} documents or more")
    return found


def ranking(cases: Sequence[Searched]) -> dict[str, float]:
    """How keyword search treats the distractors, beside the hops."""
    best = [min(each.distractor_ranks, default=each.documents) for each in cases]
    return {
        "median_rank_of_best_distractor": statistics.median(best),
        "median_rank_of_best_hop": statistics.median(min(each.hop_ranks) for each in cases),
        "distractor_in_top_10": statistics.fmean(rank <= TOP for rank in best),
        "distractor_above_every_hop": statistics.fmean(
            rank < min(each.hop_ranks) for rank, each in zip(best, cases, strict=True)
        ),
    }
