"""Ranks texts by BM25."""

from __future__ import annotations

import logging
import re
import threading
from collections.abc import Sequence
from functools import cached_property
from typing import Any

import numpy as np
import Stemmer

Query = Sequence[tuple[str, float]]  # texts, each with its weight
# Numbers, single letters and negations stay: "K", "7.4" and "no" all matter in a chart.
_TERM = re.compile(r"\d+(?:\.\d+)?|[^\W\d_]+")
_STOP = frozenset(
    "a an and are as at be been by do does for from had has have he her his how if in is it its of on or she "  # noqa: SIM905
    "should that the their this to was were what when which who will with would".split()
)


class Keywords:
    def __init__(self, texts: Sequence[str]) -> None:
        self._texts, self._stemmer, self._lock = texts, Stemmer.Stemmer("english"), threading.Lock()

    def _terms(self, text: str) -> list[str]:
        words = [word for word in _TERM.findall(text.lower()) if word not in _STOP]
        with self._lock:  # a stemmer keeps state
            return list(self._stemmer.stemWords(words))

    @cached_property
    def _bm25(self) -> Any:
        import bm25s

        logging.getLogger("bm25s").setLevel(logging.WARNING)  # it sets its own to DEBUG
        index = bm25s.BM25()
        index.index([self._terms(text) or ["-"] for text in self._texts], show_progress=False)
        return index

    def ranked(self, query: Query) -> list[int]:
        """The places of the texts that share a word with the query, the best first."""
        scores = np.zeros(len(self._texts))
        for text, weight in query if self._texts else ():
            if terms := sorted(set(self._terms(text))):
                scores += weight * self._bm25.get_scores(terms)
        return [int(n) for n in np.argsort(-scores, kind="stable") if scores[n] > 0]
