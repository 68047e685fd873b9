"""The folder of a run. `docs/formats.md` describes its files."""

from __future__ import annotations

import json
import os
import threading
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any, Literal
from urllib.parse import quote

from filelock import FileLock, Timeout
from pydantic import BaseModel

from longitude.cohort.saving import LITTER
from longitude.cohort.task import Origin
from longitude.errors import LongitudeError
from longitude.evaluate.calls.endpoint import Completion, priced
from longitude.evaluate.calls.faults import Fault
from longitude.evaluate.calls.threads import GIVEN_UP
from longitude.evaluate.runs.journal import Journal, replace
from longitude.scoring.predictions import PREDICTIONS
from longitude.scoring.score import Mishap
from longitude.version import __version__

FORMAT = 1
TRAJECTORIES = "trajectories"
HEADER, CALLS, LOST, LOCK = "run.json", "calls.jsonl", "lost.jsonl", ".lock"


class Header(BaseModel):
    """`cohort` is a fingerprint, and `cohort_paths` say where it lay: from this folder, and from the root."""

    format: int
    package_version: str
    cohort: str
    cohort_paths: list[str]
    settings: dict[str, Any]
    price: tuple[float, float] | None = None


class Call(Completion):
    """One reply, as it arrived. `key` is a hash of the request, and a `reused` call was paid for by another run."""

    id: str
    key: str
    sent_tokens: int
    reused: bool = False
    window: int | None = None

    def at(self, price: tuple[float, float] | None) -> Call:
        if not price or self.outcome == "embedded":
            return self
        return self.model_copy(update={"cost": priced(price, self.input_tokens, self.output_tokens)})


class Lost(BaseModel):
    """A try that may have been billed, though no reply came of it."""

    id: str
    error: str
    at_most: float


class Result(BaseModel):
    """A case's line of the predictions, which adds up its calls."""

    id: str
    response: str | None
    outcome: Literal["answered"] | Mishap
    error: str | None = None
    finish_reason: str | None = None
    calls: int
    input_tokens: int
    cached_tokens: int
    output_tokens: int
    cost: float | None
    sent_tokens: int
    whole_chart: bool
    truncated: bool


def read_header(folder: Path) -> Header | None:
    path = folder / HEADER
    if not path.is_file():
        return None
    try:
        fields = json.loads(path.read_bytes())
        if isinstance(fields, dict) and isinstance(fields.get("format"), int) and fields["format"] > FORMAT:
            raise LongitudeError(
                f"The run in {folder} is in format {fields['format']}, which is newer than this version reads "
                f"({FORMAT}). Upgrade longitude."
            )
        return Header.model_validate(fields)
    except (ValueError, RecursionError):
        raise LongitudeError(f"{path} is damaged, or is not a run's. Restore it, or use another folder.") from None


class Store:
    """Reading one changes nothing. To add to it, use `claimed`."""

    def __init__(self, folder: Path) -> None:
        self.folder, self.header = folder, read_header(folder)
        self._calls = Journal(folder / CALLS, Call)
        self._results = Journal(folder / PREDICTIONS, Result)
        self._lost = Journal(folder / LOST, Lost)
        self._lock, self._closed = threading.Lock(), False
        self._under_way: list[Lost] = []
        self._tally()

    def _tally(self) -> None:
        self._by_case: dict[str, list[Call]] = defaultdict(list)
        self.spent = 0.0
        for call in self._calls.rows:
            self._note(call)

    @classmethod
    def open(cls, folder: Path) -> Store:
        if not (folder / HEADER).is_file():
            raise LongitudeError(f"{folder} has no {HEADER}, so it holds no run. Give a folder that `run` wrote.")
        return cls(folder)

    @property
    def settings(self) -> dict[str, Any]:
        return self.header.settings if self.header else {}

    @property
    def results(self) -> dict[str, Result]:
        return {result.id: result for result in self._results.rows}

    @property
    def settled(self) -> set[str]:
        """The cases that a resumed run leaves alone. An overflow is judged again, as the window may have changed."""
        return {result.id for result in self._results.rows if result.outcome not in ("failed", "overflow")}

    def calls(self, case: str) -> list[Call]:
        return self._by_case.get(case, [])

    def _note(self, call: Call) -> None:
        with self._lock:
            self._by_case[call.id].append(call)
            self.spent += 0 if call.reused else call.cost or 0

    def add_call(self, call: Call) -> None:
        self._note(call)
        self._calls.append(call)

    @property
    def may_have_spent(self) -> float:
        """On top of `spent`."""
        return sum(each.at_most for each in self._lost.rows)

    @property
    def last_lost(self) -> str | None:
        return self._lost.rows[-1].error if self._lost.rows else None

    @contextmanager
    def trying(self, case: str, most: float) -> Iterator[None]:
        """Around one try. It is noted as lost if it may have been billed in vain, or is under way at the close."""
        self._under_way.append(given_up := Lost(id=case, error=GIVEN_UP, at_most=most))
        try:
            yield
        except Fault as fault:
            if fault.billed and not self._closed:
                self._lost.append(Lost(id=case, error=str(fault), at_most=most))
            raise
        finally:
            self._under_way.remove(given_up)

    def add_result(self, result: Result) -> None:
        # A call that was given up on may end after another run has taken the folder, and done that case.
        with self._lock:
            if not self._closed:
                self._results.append(result)

    def keep_trajectory(self, case: str, messages: Sequence[Mapping[str, Any]]) -> None:
        (folder := self.folder / TRAJECTORIES).mkdir(exist_ok=True)
        replace(folder / f"{quote(case, safe='')}.json", json.dumps(messages, indent=1).encode())

    def close(self) -> None:
        with self._lock:
            self._closed = True
        for each in list(self._under_way):
            self._lost.append(each)

    def mend(self, price: tuple[float, float] | None) -> None:
        """Drops what a crash left unfinished, and works out the costs again if a new price is given."""
        for journal in (self._calls, self._results, self._lost):
            journal.mend()
        if not price or not self.header or price == self.header.price:
            return
        self._calls.rewrite([call.at(price) for call in self._calls.rows])
        self._tally()
        results = []
        for each in self._results.rows:
            embedding = sum(call.cost or 0 for call in self.calls(each.id) if call.outcome == "embedded")
            cost = embedding + priced(price, each.input_tokens, each.output_tokens)
            results.append(each.model_copy(update={"cost": cost}))
        self._results.rewrite(results)

    def reopen(self, cases: set[str]) -> None:
        """Takes these cases out of the predictions, so that each is there once when it is done. Their calls stay."""
        self._results.rewrite(result for result in self._results.rows if result.id not in cases)

    def check(self, cohort: Origin, settings: dict[str, Any]) -> None:
        """Refuses a folder that holds anything but this run. One that got no reply yet is free for another."""
        if not self.header or not (self._calls.rows or self.settled):
            return
        if self.header.cohort != cohort.fingerprint:
            raise LongitudeError(f"{self.folder} holds a run of another cohort. Choose a new folder.")
        for name in {**settings, **self.settings}:
            if (was := self.settings.get(name)) == (now := settings.get(name)):
                continue
            if name == "code":
                raise LongitudeError(
                    f"{self.folder} was run with other code or prompts for {settings['strategy']}. Choose a new "
                    f"folder, with --reuse {self.folder} so that no reply is paid for twice."
                )
            raise LongitudeError(
                f"{self.folder} holds a run whose {name} is {json.dumps(was)}, not {json.dumps(now)}. "
                "Give the same settings to resume it, or choose a new folder."
            )


def check_free(folder: Path) -> None:
    if folder.exists() and not folder.is_dir():
        raise LongitudeError(f"{folder} is a file. Choose a new or empty folder for the run.")
    harmless = {*LITTER, LOCK, f".{HEADER}.part"}
    if folder.is_dir() and not (folder / HEADER).exists() and any(p.name not in harmless for p in folder.iterdir()):
        raise LongitudeError(f"{folder} already holds other files. Choose a new or empty folder; nothing was changed.")


@contextmanager
def claimed(
    folder: Path, cohort: Origin, settings: dict[str, Any], price: tuple[float, float] | None
) -> Iterator[Store]:
    check_free(folder)
    folder.mkdir(parents=True, exist_ok=True)
    try:
        lock = FileLock(folder / LOCK, timeout=0).acquire()
    except Timeout:
        raise LongitudeError(f"Another run is writing to {folder}. Wait for it, or choose another folder.") from None
    with lock:
        store, home = Store(folder), cohort.folder.resolve()
        store.check(cohort, settings)
        nearby = [os.path.relpath(home, folder.resolve())] if home.anchor == folder.resolve().anchor else []
        store.mend(price)
        before = store.header
        store.header = Header(
            format=FORMAT,
            package_version=__version__,
            cohort=cohort.fingerprint,
            cohort_paths=[*nearby, str(home)],
            settings=settings,
            price=price,
        )
        if before and (before.cohort, before.settings) != (store.header.cohort, settings):
            store.reopen(set(store.results))
        replace(folder / HEADER, json.dumps(store.header.model_dump(), indent=2).encode() + b"\n")
        try:
            yield store
        finally:
            store.close()
