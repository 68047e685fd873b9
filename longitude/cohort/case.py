"""One question about one record."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

import orjson

from longitude.cohort import layout
from longitude.errors import LongitudeError
from longitude.scoring import NO_GOLD, Gold, Score, score

if TYPE_CHECKING:
    from longitude.graph import PatientGraph

Reader = Callable[[str], Callable[[], bytes]]  # for a file's name, what reads that file and leads to no other


class Record:
    """A patient's ten years. Each form is read when it is asked for, and not kept."""

    def __init__(self, key: str, reader: Reader) -> None:
        self.id, self._reader = key, reader

    def _file(self, path: str) -> bytes:
        return self._reader(path.format(self.id))()

    @property
    def text(self) -> str:
        """The chart, which is what a model reads."""
        return self._file(layout.CHART).decode()

    @property
    def bundle(self) -> dict[str, Any]:
        """The same record as a FHIR R4 collection bundle."""
        bundle: dict[str, Any] = orjson.loads(self._file(layout.BUNDLE))
        return bundle

    @property
    def graph(self) -> PatientGraph:
        """The graph that both were rendered from. It is part of the gold."""
        from longitude.graph import PatientGraph

        return PatientGraph.from_json(self._file(layout.GRAPH))

    def __repr__(self) -> str:
        return f"<Record {self.id}>"


class Case:
    def __init__(self, entry: layout.Entry, gold: Gold | None, reader: Reader) -> None:
        self.id, self.category, self.tokens = entry.id, entry.category, entry.tokens
        self.question, self.answer_format = entry.question, entry.answer_format
        self.record = Record(entry.record, reader)
        self._gold, self._reader, self._patient = gold, reader, entry.patient

    @property
    def gold(self) -> Gold:
        if not self._gold:
            raise LongitudeError(NO_GOLD)
        return self._gold

    def score(self, reply: str | None) -> Score:
        """Scores a model's raw reply. None is a missing one."""
        gold = self.gold
        owned: dict[str, list[str]] = orjson.loads(self.record._file(layout.RESOURCES)) if reply else {}
        return score(
            reply, gold, {key.lower(): document for document, ids in owned.items() for key in (document, *ids)}
        )

    def __repr__(self) -> str:
        return f"<Case {self.id}: {self.category}, {self.tokens:,} tokens>"


def groups_of(case: Case) -> dict[str, str]:
    """The group that a case is in, under each heading by which scores are split."""
    gold = case.gold
    answerability = "withheld" if gold.withheld else "answerable"
    groups = {"by_category": case.category, "by_reasoning": gold.reasoning, "by_answerability": answerability}
    return groups | ({"by_novelty": gold.novelty} if gold.novelty else {})
