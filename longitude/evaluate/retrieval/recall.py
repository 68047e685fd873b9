"""How many hops a retriever finds within a budget, which needs the gold and no model."""

from __future__ import annotations

from collections.abc import Sequence
from statistics import fmean
from typing import Any, cast, get_args

from longitude.chart_text import papers
from longitude.cohort.case import Case
from longitude.cohort.workers import Progress
from longitude.errors import LongitudeError
from longitude.evaluate.calls.endpoint import Endpoint
from longitude.evaluate.calls.faults import Fault
from longitude.evaluate.calls.halt import Halt, Halted
from longitude.evaluate.calls.retries import RETRIES, Retries
from longitude.evaluate.intervals import Mean
from longitude.evaluate.retrieval.chunks import Chunk, excerpts
from longitude.evaluate.retrieval.embeddings import Embed, embedder, is_local
from longitude.evaluate.retrieval.index import Index, Retriever

BUDGETS = (2_000, 8_000, 32_000)


def found(case: Case, chosen: Sequence[Chunk]) -> list[bool]:
    """For each evidence group, whether the excerpts hold one of its quotes whole. Its document alone is not enough."""
    shown = {paper.id: paper.text for paper in papers(excerpts(chosen))}
    return [any(each.quote.strip() in shown.get(each.document, "") for each in group) for group in case.gold.evidence]


def _embedder(name: str, api_base: str | None) -> Embed:
    if is_local(name):
        return embedder(name, None, list)
    endpoint, halt = Endpoint(name, api_base), Halt()
    endpoint.check_key()
    retries = Retries(name, RETRIES, halt)

    def remote(texts: Sequence[str]) -> list[list[float]]:
        try:
            return retries(lambda: endpoint.embed(texts, 0))[0]
        except (Fault, Halted) as fault:
            raise halt.reason or LongitudeError(f"{name}: {fault}. The same command goes on from here.") from None

    return embedder(name, api_base, remote)


def hop_recall(
    cases: Sequence[Case],
    retriever: str,
    embeddings: str,
    api_base: str | None,
    budgets: Sequence[int],
    progress: Progress,
) -> list[dict[str, Any]]:
    """`by_chance` is the share of the chart that the budget holds."""
    if retriever not in get_args(Retriever):
        raise LongitudeError(f"There is no retriever {retriever!r}. Choose among {', '.join(get_args(Retriever))}.")
    embed = None if retriever == "bm25" else _embedder(embeddings, api_base)
    hops: dict[int, list[list[bool]]] = {budget: [] for budget in budgets}
    misled: dict[int, list[bool]] = {budget: [] for budget in budgets}
    families = [case.gold.storyline for case in cases]
    for done, case in enumerate(cases, start=1):
        ranking = Index(case.record.text, cast(Retriever, retriever), embed).for_question(case.question)
        distractors = {key for each in case.gold.distractors for key in each.documents}
        for budget in hops:
            chosen = Index.within(ranking, budget)
            hops[budget].append(found(case, chosen))
            misled[budget].append(any(chunk.document in distractors for chunk in chosen))
        progress(done, len(cases))
    rows = []
    for budget, groups in hops.items():
        recall = Mean.of(zip(families, map(fmean, groups), strict=True))
        rows.append(
            {
                "retriever": retriever,
                "budget": budget,
                "cases": len(cases),
                "hop_recall": recall.value,
                "interval": list(recall.interval),
                "all_hops": fmean(map(all, groups)),
                "a_distractor": fmean(misled[budget]),
                "by_chance": fmean(min(1, budget / case.tokens) for case in cases),
            }
        )
    return rows
