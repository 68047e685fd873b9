"""Narrates a cohort into a new folder, case by case, so that a stop at any moment loses nothing that was paid for."""

from __future__ import annotations

import json
import os
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import orjson
from pydantic import BaseModel

from longitude.authoring.asking import Asker, Prompt, Quote
from longitude.authoring.narration.cases import REWRITTEN, Narrated, narrated, original
from longitude.authoring.narration.prompt import SYSTEM, request
from longitude.chance import digest
from longitude.cohort import layout, saving
from longitude.cohort.card import card
from longitude.cohort.cohort import Cohort
from longitude.cohort.stored import UNFINISHED, Stored
from longitude.errors import LongitudeError
from longitude.evaluate.runs.api import CONCURRENCY, Place, places
from longitude.tasks.claims import reader
from longitude.tokens import count_tokens
from longitude.version import __version__

TRIES, MOST_TRIES = 3, 10
CALLS = "gold/calls.jsonl"
_GROWTH = 1.4  # of a reply over its statements, in tokens
Progress = Callable[[int, int, float], None]


@dataclass(frozen=True)
class Narration:
    """A finished one. `documents` counts those with prose, and `fallbacks` those that kept their rule-made text.

    The shares are of all, of those that are evidence, and of the others. `spent` is in dollars, or None if unknown.
    """

    folder: Path
    documents: int
    fallbacks: dict[str, int]
    fallback_share: float
    evidence_fallback_share: float
    other_fallback_share: float
    spent: float | None

    def __fspath__(self) -> str:
        return str(self.folder)


class _Receipt(BaseModel):
    made_under: str
    case: Narrated
    files: dict[str, str]


def _share(ends: dict[str, int]) -> float:
    total = sum(ends.values())
    return (total - ends.get(REWRITTEN, 0)) / total if total else 0


class Job:
    def __init__(
        self,
        cohort: Cohort | Place,
        out: Place | None,
        model: str,
        tries: int = TRIES,
        reuse: Place | Iterable[Place] = (),
        **settings: Any,
    ) -> None:
        """With no `out`, it can only be priced."""
        self._source = (cohort if isinstance(cohort, Cohort) else Cohort.open(places(cohort)[0]))._stored("narrated")
        if not self._source.has_gold:
            raise LongitudeError(
                f"{self._source.folder} has no gold/ folder. Narrate the full cohort, and release that."
            )
        if layout.NARRATION in self._source.files:
            raise LongitudeError(f"{self._source.folder} is already narrated. Give the cohort that it was made from.")
        if not 1 <= tries <= MOST_TRIES:
            raise LongitudeError(f"The tries cannot be {tries}. Give 1 to {MOST_TRIES}.")
        reused = [folder / CALLS for folder in places(reuse)]
        for path in (path for path in reused if not path.is_file()):
            raise LongitudeError(f"{path.parents[1]} has no {CALLS} to reuse. Give a folder that `narrate` wrote.")
        reader()
        self._out, self._tries = places(out or os.devnull)[0], tries
        self._asker = Asker(self._out / CALLS, model, reuse=reused, **settings)
        self._by = self._asker.identity | {"tries": tries, "source": self._source.fingerprint}
        # A finished case is done again, from the stored replies, if one of these has changed. Or twins could differ.
        limits = settings.get("max_tokens"), settings.get("context_window")
        self._under = digest(__version__, SYSTEM, repr(limits)).hex()

    def _finished(self) -> Narration | None:
        if not (self._out / layout.MANIFEST).is_file() or (self._out / UNFINISHED).exists():
            return None
        done = Stored(self._out)
        told = orjson.loads(done.read(layout.NARRATION)) if layout.NARRATION in done.files else {}
        if not done.has_gold or any(told.get(name) != value for name, value in self._by.items()):
            raise LongitudeError(f"{self._out} already holds another cohort. Choose a new or empty folder.")
        ends = orjson.loads(done.read(layout.FALLBACKS))
        every = Counter[str](ends["evidence"]) + Counter[str](ends["others"])
        fallbacks = {why: count for why, count in sorted(every.items()) if why != REWRITTEN}
        shares = _share(every), _share(ends["evidence"]), _share(ends["others"])
        return Narration(self._out, every.total(), fallbacks, *shares, self._asker.spent)

    def _first_tries(self) -> Iterator[tuple[Prompt, int]]:
        for entry in self._source.entries:
            for prose, _ in original(self._source, entry).found.values():
                said = json.dumps({n: " ".join(passage.statements) for n, passage in enumerate(prose.passages)})
                yield request(prose), round(_GROWTH * count_tokens(said))

    def quote(self) -> Quote:
        """For the first tries that are still to be paid for."""
        return self._asker.quote(() if self._finished() else self._first_tries())

    def _receipt(self, index: int) -> _Receipt | None:
        try:
            receipt = _Receipt.model_validate_json((self._out / UNFINISHED / f"{index}.json").read_bytes())
        except (FileNotFoundError, ValueError):
            return None
        return receipt if receipt.made_under == self._under and saving.intact(self._out, receipt.files) else None

    def _narrate(self, index: int, answered: Callable[[], None]) -> _Receipt:
        case, files = narrated(self._source, self._source.entries[index], self._asker, self._tries, answered)
        hashes = {name: saving.write(self._out, name, data) for name, data in files.items()}
        receipt = _Receipt(made_under=self._under, case=case, files=hashes)
        saving.write(self._out, f"{UNFINISHED}/{index}.json", receipt.model_dump_json().encode())
        return receipt

    def _finish(self, receipts: list[_Receipt]) -> None:
        evidence, others = Counter[str](), Counter[str]()
        for receipt in receipts:
            evidence.update(receipt.case.evidence)
            others.update(receipt.case.others)
        every = evidence + others
        told = self._by | {"documents": every.total(), "fallback_share": _share(every)}
        whole = {
            layout.CASES: layout.json_lines(each.case.entry for each in receipts),
            layout.ANSWERS: layout.json_lines(each.case.gold for each in receipts),
            layout.CARD: card([each.case.entry for each in receipts], self._source.recipe, narrated=True),
            layout.RECIPE: self._source.read(layout.RECIPE),
            layout.NARRATION: orjson.dumps(told, option=orjson.OPT_INDENT_2),
            layout.FALLBACKS: orjson.dumps({"evidence": evidence, "others": others}, option=orjson.OPT_SORT_KEYS),
        }
        files = {name: sha for receipt in receipts for name, sha in receipt.files.items()}
        files |= {name: saving.write(self._out, name, data) for name, data in whole.items()}
        saving.finish(self._out, self._source.manifest.model_copy(update={"files": files}))

    def run(self, progress: Progress, priced: Callable[[Quote], None] = lambda quote: None) -> Narration:
        if finished := self._finished():
            return finished
        self._asker.check()
        total, receipts = len(self._source.entries), list[_Receipt]()

        def report() -> None:
            progress(len(receipts), total, self._asker.spent or 0)

        with saving.claimed(self._out, f"a narration by {json.dumps(self._by, sort_keys=True)}".encode()), self._asker:
            self._source.check()  # a damaged cohort fails now, and not midway
            priced(self.quote())
            for index in range(total):
                report()
                receipts.append(self._receipt(index) or self._narrate(index, report))
            self._finish(receipts)
        report()
        finished = self._finished()
        assert finished
        return finished


def narrate(
    cohort: Cohort | Place,
    out: Place,
    *,
    model: str,
    tries: int = TRIES,
    max_cost: float | None = None,
    concurrency: int = CONCURRENCY,
    reuse: Place | Iterable[Place] = (),
    progress: Progress = lambda done, total, spent: None,
    **settings: Any,
) -> Narration:
    """Has a model rewrite the prose of a stored cohort into `out`, or resumes that. The settings are its flags.

    `progress` is called with the cases done, the total and the dollars spent. Reaching `max_cost` raises an error.
    """
    return Job(cohort, out, model, tries, reuse, max_cost=max_cost, concurrency=concurrency, **settings).run(progress)
