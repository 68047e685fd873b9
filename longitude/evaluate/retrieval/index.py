"""Ranks one chart's chunks by BM25, by embeddings, or by both."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Collection, Iterable
from functools import cached_property
from typing import Any, Literal

import numpy as np

from longitude.evaluate.retrieval.chunks import GAP, Chunk, chunks
from longitude.evaluate.retrieval.embeddings import Embed
from longitude.keywords import Keywords, Query
from longitude.tokens import count_tokens

Retriever = Literal["bm25", "dense", "hybrid"]
Ranking = list[Chunk]
VISIT_WEIGHT = 0.5
_FUSION = 60  # the usual constant of reciprocal rank fusion


def _fused(rankings: Iterable[Ranking], constant: int) -> Ranking:
    scores: dict[Chunk, float] = defaultdict(float)
    for ranking in rankings:
        for rank, chunk in enumerate(ranking, start=1):
            scores[chunk] += 1 / (constant + rank)
    return sorted(scores, key=lambda chunk: -scores[chunk])


class Index:
    """A chart's presenting visit is in every prompt, so it is part of the query and never a result."""

    def __init__(
        self, chart: str, retriever: Retriever = "bm25", embed: Embed | None = None, has_visit: bool = True
    ) -> None:
        self._retriever, self._embed = retriever, embed
        every = list(chunks(chart))
        visit = every[-1].document if has_visit else None
        self._visit = " ".join(chunk._new for chunk in every if chunk.document == visit)
        self._chunks = [chunk for chunk in every if chunk.document != visit and chunk._new]

    def for_question(self, question: str) -> Ranking:
        return self._ranked([(question, 1), (self._visit, VISIT_WEIGHT)])

    def for_queries(self, queries: Iterable[str]) -> Ranking:
        """Each query's best chunk comes before any one's fifth."""
        return _fused((self._ranked([(query, 1)]) for query in queries), 0)

    @staticmethod
    def within(ranking: Ranking, budget: int, without: Collection[Chunk] = ()) -> list[Chunk]:
        """The best chunks whose excerpts, headers and all, come to no more than so many tokens."""
        chosen: list[Chunk] = []
        headed, skipped = set(), set(without)
        for chunk in ranking:
            if chunk in skipped:
                continue
            tokens = count_tokens(f"{'' if chunk.document in headed else chunk._header}{GAP} {chunk.text} {GAP}\n\n")
            if tokens <= budget:
                chosen.append(chunk)
                headed.add(chunk.document)
                budget -= tokens
            elif chosen:
                break
        return chosen

    def _ranked(self, query: Query) -> Ranking:
        query = [(text, weight) for text, weight in query if text.strip()]
        if not (query and self._chunks):
            return []
        ways = {"bm25": [self._by_words], "dense": [self._by_meaning], "hybrid": [self._by_words, self._by_meaning]}
        return _fused((way(query) for way in ways[self._retriever]), _FUSION)

    @cached_property
    def _keywords(self) -> Keywords:
        return Keywords([chunk._new for chunk in self._chunks])

    def _by_words(self, query: Query) -> Ranking:
        return [self._chunks[n] for n in self._keywords.ranked(query)]

    @cached_property
    def _vectors(self) -> Any:
        assert self._embed
        return self._embed([chunk._new for chunk in self._chunks])

    def _by_meaning(self, query: Query) -> Ranking:
        assert self._embed
        texts, weights = zip(*query, strict=True)
        scores = self._vectors @ (np.array(weights) @ self._embed(texts))
        return [self._chunks[n] for n in np.argsort(-scores, kind="stable")]
