"""Ranks one chart's chunks by BM25, by embeddings, or by both."""

from __future__ import annotations

import logging
import re
from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from functools import cached_property
from typing import Any, Literal

import numpy as np
import Stemmer

from longitude.evaluate.retrieval.chunks import GAP, Chunk, chunks
from longitude.evaluate.retrieval.embeddings import Embed
from longitude.tokens import count_tokens

Retriever = Literal["bm25", "dense", "hybrid"]
Ranking = list[Chunk]
Query = Sequence[tuple[str, float]]  # texts, each with its weight
VISIT_WEIGHT = 0.5
_FUSION = 60  # the usual constant of reciprocal rank fusion
# Numbers, single letters and negations stay: "K", "7.4" and "no" all matter in a chart.
_TERM = re.compile(r"\d+(?:\.\d+)?|[^\W\d_]+")
_STOP = frozenset(
    "a an and are as at be been by do does for from had has have he her his how if in is it its of on or she "  # noqa: SIM905
    "should that the their this to was were what when which who will with would".split()
)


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
        self._retriever, self._embed, self._stemmer = retriever, embed, Stemmer.Stemmer("english")
        every = list(chunks(chart))
        visit = every[-1].document if has_visit else None
        self._visit = " ".join(chunk.new for chunk in every if chunk.document == visit)
        self._chunks = [chunk for chunk in every if chunk.document != visit and chunk.new]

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
            tokens = count_tokens(f"{'' if chunk.document in headed else chunk.header}{GAP} {chunk.text} {GAP}\n\n")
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

    def _terms(self, text: str) -> list[str]:
        words = [word for word in _TERM.findall(text.lower()) if word not in _STOP]
        return list(self._stemmer.stemWords(words))

    @cached_property
    def _bm25(self) -> Any:
        import bm25s

        logging.getLogger("bm25s").setLevel(logging.WARNING)  # it sets its own to DEBUG
        index = bm25s.BM25()
        index.index([self._terms(chunk.new) or ["-"] for chunk in self._chunks], show_progress=False)
        return index

    def _by_words(self, query: Query) -> Ranking:
        scores = np.zeros(len(self._chunks))
        for text, weight in query:
            if terms := sorted(set(self._terms(text))):
                scores += weight * self._bm25.get_scores(terms)
        return [self._chunks[n] for n in np.argsort(-scores, kind="stable") if scores[n] > 0]

    @cached_property
    def _vectors(self) -> Any:
        assert self._embed
        return self._embed([chunk.new for chunk in self._chunks])

    def _by_meaning(self, query: Query) -> Ranking:
        assert self._embed
        texts, weights = zip(*query, strict=True)
        scores = self._vectors @ (np.array(weights) @ self._embed(texts))
        return [self._chunks[n] for n in np.argsort(-scores, kind="stable")]
