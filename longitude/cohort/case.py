"""One question about one record."""

from __future__ import annotations

import html
import json
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Any

import orjson

from longitude.chart_text import papers
from longitude.cohort import layout
from longitude.errors import LongitudeError
from longitude.frames import frame, table
from longitude.scoring import NO_GOLD, Gold, Score, reply_text, score

if TYPE_CHECKING:
    import pandas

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

    def to_frame(self) -> pandas.DataFrame:
        """A row for each document."""
        return frame(paper._asdict() for paper in papers(self.text))

    def __repr__(self) -> str:
        return f"<Record {self.id}>"


class View:
    """A case's page, which a notebook shows in a frame."""

    def __init__(self, page: str) -> None:
        self._page = page

    def _repr_html_(self) -> str:
        return (
            '<iframe sandbox="allow-scripts allow-downloads" style="width:100%;height:760px;border:1px solid #ccc" '
            f'title="A case" srcdoc="{html.escape(self._page)}"></iframe>'
        )


class Case:
    def __init__(self, entry: layout.Entry, gold: Gold | None, reader: Reader) -> None:
        self.id, self.category, self.tokens = entry.id, entry.category, entry.tokens
        self.question, self.answer_format = entry.question, entry.answer_format
        self.record = Record(entry.record, reader)
        self._gold, self._reader, self._entry = gold, reader, entry

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Case) and self._entry == other._entry

    def __hash__(self) -> int:
        return hash(self.id)

    @property
    def gold(self) -> Gold:
        if not self._gold:
            raise LongitudeError(NO_GOLD)
        return self._gold

    def score(self, reply: str | None) -> Score:
        """Scores a model's raw reply. None is a missing one."""
        gold, reply = self.gold, reply_text(reply)
        owned: dict[str, list[str]] = orjson.loads(self.record._file(layout.RESOURCES)) if reply else {}
        return score(
            reply, gold, {key.lower(): document for document, ids in owned.items() for key in (document, *ids)}
        )

    def view(self, *, blind: bool = False) -> View:
        """The timeline, path and chart, to show in a notebook. A `blind` page holds no gold."""
        from longitude.authoring.viewer import page

        return View(page(self, blind))

    def save_view(self, file: str | Path, *, blind: bool = False) -> Path:
        """Writes the same as one offline page."""
        from longitude.authoring.viewer import write

        return write(self, Path(file).expanduser(), blind)

    def _roles(self) -> dict[str, tuple[str, str]]:
        """What each document is to the gold, with its quote or the answer that it leads to."""
        if not (gold := self._gold):
            return {}
        return (
            {key: ("distractor", "") for each in gold.harmless_distractors for key in each}
            | {key: ("distractor", f"leads to {json.dumps(e.answer)}") for e in gold.distractors for key in e.documents}
            | {
                each.document: (f"hop: {name}", each.quote)
                for name, group in zip(gold.derivation.hops, gold.evidence, strict=True)
                for each in group
            }
        )

    def to_frame(self) -> pandas.DataFrame:
        """A row for each document, with its `role` as a hop or a distractor."""
        documents = self.record.to_frame()
        roles = {key: role for key, (role, _) in self._roles().items()}
        return documents.assign(role=[roles.get(key, "") for key in documents.index]) if roles else documents

    def _repr_html_(self) -> str:
        rows = [("question", self.question), ("answer format", self.answer_format)]
        if not (gold := self._gold):
            return table(repr(self).strip("<>"), rows)
        rows += ("storyline", gold.storyline), ("gold", json.dumps(gold.answer, ensure_ascii=False))
        roles, chart = self._roles(), papers(self.record.text)
        marked = [(roles[p.id][0], p.day, p.id, p.kind, roles[p.id][1]) for p in chart if p.id in roles]
        return table(repr(self).strip("<>"), rows) + table("", marked, ["role", "day", "document", "kind", ""])

    def __repr__(self) -> str:
        return f"<Case {self.id}: {self.category}, {self.tokens:,} tokens>"


def groups_of(case: Case) -> dict[str, str]:
    """The group that a case is in, under each heading by which scores are split."""
    gold = case.gold
    answerability = "withheld" if gold.withheld else "answerable"
    groups = {"by_category": case.category, "by_reasoning": gold.reasoning, "by_answerability": answerability}
    return groups | ({"by_novelty": gold.novelty} if gold.novelty else {})
