"""What a strategy is given of a case."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable
from functools import cached_property
from typing import Any

import orjson

from longitude.chart_text import papers
from longitude.errors import LongitudeError
from longitude.evaluate.retrieval.chunks import Chunk, excerpts
from longitude.evaluate.retrieval.index import Index

EXCERPTS = "You were shown only excerpts of the record, found by a search{}."
Prompt = Callable[[str, str], list[dict[str, str]]]  # around a record, with a note


class Item:
    """A question and its record. It holds neither the graph nor the gold."""

    def __init__(
        self,
        *,
        key: str,
        question: str,
        answer_format: str,
        text: str,
        prompt: Prompt,
        bundle: Callable[[], bytes] | None,
        index: Callable[[str], Index],
        budget: int,
    ) -> None:
        self.id, self.question, self.answer_format, self.text = key, question, answer_format, text
        self._prompt, self._bundle, self._make_index, self._budget = prompt, bundle, index, budget

    @cached_property
    def bundle(self) -> dict[str, Any]:
        """The record as FHIR."""
        if not self._bundle:
            raise LongitudeError("This task shows only part of the record, so it has no bundle. Use item.text.")
        bundle: dict[str, Any] = orjson.loads(self._bundle())
        return bundle

    @cached_property
    def visit(self) -> str:
        """The presenting visit, which is the chart's last document. It is empty if the task shows only a part."""
        return papers(self.text)[-1].text if self._bundle else ""

    @cached_property
    def _index(self) -> Index:
        return self._make_index(self.text)

    def search(self, *queries: str | Iterable[str], without: Collection[Chunk] = ()) -> list[Chunk]:
        """The best chunks that fit the run's budget: for these queries, or else for the question and the visit."""
        texts = [text for query in queries for text in ([query] if isinstance(query, str) else query)]
        ranking = self._index.for_queries(texts) if queries else self._index.for_question(self.question)
        return self._index.within(ranking, self._budget, without)

    def messages(self, chunks: Collection[Chunk] | None = None, *, note: str = "") -> list[dict[str, str]]:
        """The standard prompt, with the whole chart, or with these chunks and the visit. The note comes last."""
        if chunks is None:
            return self._prompt(self.text, note)
        shown = EXCERPTS.format(", and today's visit" if self.visit else "")
        return self._prompt(excerpts(chunks) + self.visit, f"{shown} {note}")

    def __repr__(self) -> str:
        return f"<Item {self.id}>"
