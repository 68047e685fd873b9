"""Asks a model a list of prompts, each once ever: priced, capped, concurrent, journalled and resumable.

asker = Asker(folder / "calls.jsonl", "gpt-5.5", max_cost=20)
asker.quote((prompt, 500) for prompt in prompts).cost   # asks nothing, and writes nothing
with asker:
    replies = asker.ask(prompts)
"""

from __future__ import annotations

import json
import threading
from collections import deque
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

from filelock import FileLock, Timeout

from longitude.cohort.layout import checksum
from longitude.errors import LongitudeError
from longitude.evaluate.calls.cap import Cap
from longitude.evaluate.calls.endpoint import Completion, Message, priced
from longitude.evaluate.calls.faults import Fault
from longitude.evaluate.calls.halt import Halt
from longitude.evaluate.calls.limits import check_cap, check_limits
from longitude.evaluate.calls.retries import Retries
from longitude.evaluate.calls.threads import GIVEN_UP, in_threads
from longitude.evaluate.runs.api import CONCURRENCY
from longitude.evaluate.runs.journal import Lines
from longitude.evaluate.runs.setup import Setup
from longitude.tokens import count_tokens

Prompt = Sequence[Message]
SETTINGS = ("api_base", "max_tokens", "params", "context_window", "price", "timeout", "retries")
REASONING = 2_000  # tokens that the high end of a quote allows before each reply


class CapReached(LongitudeError):
    """Every reply so far is kept, and a higher cap goes on from there."""


@dataclass(frozen=True)
class Quote:
    """For the prompts not yet answered. Tokens are o200k_base, and `cost` is (low, high) dollars, or None."""

    calls: int
    input_tokens: int
    output_tokens: int
    cost: tuple[float, float] | None


class _Row(Completion):
    """A reply. If it has a cost `at_most`, it is a try that brought none, and may have been billed."""

    key: str
    max_tokens: int | None = None
    at_most: float | None = None
    reused: bool = False


def _tokens(prompt: Prompt) -> int:
    return sum(count_tokens(message["content"]) for message in prompt)


class Asker:
    """The `settings` are a run's, of those in `SETTINGS`. Replies in the journals to `reuse` are taken for free.

    `max_cost` covers all that the journal has cost.
    """

    def __init__(
        self,
        journal: Path,
        model: str,
        *,
        max_cost: float | None = None,
        concurrency: int = CONCURRENCY,
        reuse: Sequence[Path] = (),
        **settings: Any,
    ) -> None:
        for name in settings.keys() - SETTINGS:
            raise LongitudeError(f"There is no setting {name!r} here. Choose among {', '.join(SETTINGS)}.")
        check_limits(max_cost, concurrency)
        self._setup = Setup.of(strategy="long-context", model=model, **settings)
        assert self._setup.endpoint
        self._endpoint, self._path, self._reuse = self._setup.endpoint, journal, reuse
        self._max_cost, self._concurrency = max_cost, concurrency
        self._owned, self._lock = FileLock(journal.with_name(f".{journal.name}.lock"), timeout=0), threading.Lock()
        self._read()

    @property
    def identity(self) -> dict[str, Any]:
        """All that decides the replies, beside the prompts."""
        return {"model": self._endpoint.name, "params": self._setup.params}

    @property
    def spent(self) -> float | None:
        """In dollars, by the whole journal. Tries with no reply can add `may_have_spent`."""
        return self._spent if self._endpoint.priced else None

    def _read(self) -> None:
        self._journal = Lines(self._path, _Row)
        self._places: dict[str, tuple[Lines[_Row], int]] = {}
        self._spent = self.may_have_spent = 0.0
        for lines in (*(Lines(path, _Row) for path in self._reuse), self._journal):
            for offset, row in lines.scan():
                self._note(lines, offset, row)

    def _note(self, lines: Lines[_Row], offset: int, row: _Row) -> None:
        with self._lock:
            # A reply that was cut off is asked for again, once there is room for a longer one.
            if row.at_most is None and (row.outcome != "cut_off" or row.max_tokens == self._endpoint.max_tokens):
                self._places[row.key] = lines, offset
            if lines is self._journal and not row.reused:
                price = self._setup.price
                self._spent += priced(price, row.input_tokens, row.output_tokens) if price else row.cost or 0
                self.may_have_spent += row.at_most or 0

    def _keep(self, row: _Row) -> None:
        self._note(self._journal, self._journal.add(row), row)

    def _key(self, prompt: Prompt) -> str:
        return checksum(json.dumps([self.identity, list(map(dict, prompt))], sort_keys=True).encode())[:32]

    def quote(self, prompts: Iterable[tuple[Prompt, int]]) -> Quote:
        """Each prompt comes with the tokens that its reply should take."""
        endpoint, seen, read, written = self._endpoint, set[str](), 0, 0
        for prompt, reply in prompts:
            if (key := self._key(prompt)) not in self._places and key not in seen:
                seen.add(key)
                read, written = read + _tokens(prompt), written + reply
        if not (seen and endpoint.priced):
            return Quote(len(seen), read, written, (0, 0) if endpoint.priced else None)
        # Priced as so many average calls, since one call of them all would be at the rate for long prompts.
        calls = len(seen)
        longest = min(round(written / calls * endpoint.inflation) + REASONING, endpoint.most_output)
        low = endpoint.cost(round(read / calls), min(round(written / calls), longest)) or 0
        high = endpoint.cost(round(read / calls * endpoint.inflation), longest) or 0
        return Quote(calls, read, written, (calls * low, calls * high))

    def check(self) -> None:
        """Raises what is sure to go wrong: a missing key, or a cap that cannot be kept to."""
        self._endpoint.check_key()
        if self._max_cost is not None:
            check_cap(self._endpoint)

    def __enter__(self) -> Asker:
        self.check()
        self._path.parent.mkdir(parents=True, exist_ok=True)
        try:
            self._owned.acquire()
        except Timeout:
            raise LongitudeError(f"Another command is writing to {self._path}. Wait for it to end.") from None
        try:
            self._read()  # another process may have added to it
        except BaseException:
            self._owned.release()
            raise
        self._halt, self._under_way = Halt(), dict[str, float]()
        self._retries = Retries(self._endpoint.name, self._setup.retries, self._halt)
        self._cap = Cap(self._max_cost, lambda: self._spent + self.may_have_spent, self._halt)
        return self

    def __exit__(self, *_: object) -> None:
        try:
            for key, most in dict(self._under_way).items():
                self._keep(_Row(outcome="cut_off", error=GIVEN_UP, key=key, at_most=most))
        finally:
            self._owned.release()

    def ask(self, prompts: Sequence[Prompt], answered: Callable[[], None] = lambda: None) -> list[Completion]:
        """The replies, in order. Equal prompts share one. `answered` is called, from a thread, after each new one.

        A reply's `outcome` is answered, cut_off, refused or overflow. Any other fault raises, as does the cap.
        """
        assert self._owned.is_locked, "Ask within `with asker:`"
        keys = [self._key(prompt) for prompt in prompts]
        wanted = dict(zip(keys, prompts, strict=True))
        queue = deque((key, prompt, _tokens(prompt)) for key, prompt in wanted.items() if key not in self._places)
        overflows: dict[str, Completion] = {}

        def work() -> None:
            while not self._halt:
                with self._lock:
                    if not queue:
                        return
                    key, prompt, tokens = queue.popleft()
                if overflow := self._fetch(key, prompt, tokens):
                    overflows[key] = overflow
                answered()

        in_threads(work, min(self._concurrency, len(queue)), self._halt)
        if self._halt:
            raise CapReached(
                f"The cap of ${self._max_cost:,.2f} is reached: ${self._spent:,.2f} is spent, and the next call may "
                f"cost ${self._cap.wanted:,.2f}. Every reply is kept, and a higher cap goes on from here."
            )
        replies = {key: overflows.get(key) or self._own(key) for key in wanted}
        return [replies[key] for key in keys]

    def _own(self, key: str) -> Completion:
        lines, offset = self._places[key]
        row = lines.at(offset)
        if lines is not self._journal:
            self._keep(row.model_copy(update={"reused": True}))
        return row

    def _fetch(self, key: str, prompt: Prompt, tokens: int) -> Completion | None:
        """An overflow is returned and not kept, since it is free, and another window may cure it."""
        if (window := self._endpoint.window) and tokens > window:
            return Completion(outcome="overflow", error=f"The prompt has {tokens:,} tokens, and the window {window:,}")
        try:
            self._retries(partial(self._try, key, prompt, tokens))
        except Fault as fault:
            if fault.kind == "overflow":
                return Completion(outcome="overflow", error=str(fault))
            if fault.kind != "refused":
                raise LongitudeError(f"{self._endpoint.name}: {fault}.") from None
            self._keep(_Row(outcome="refused", error=str(fault), key=key))
        return None

    def _try(self, key: str, prompt: Prompt, tokens: int) -> None:
        with self._cap.holding(most := self._endpoint.most(tokens)):
            self._under_way[key] = most
            try:
                reply = self._endpoint.complete(prompt, self._setup.params, tokens)
            except Fault as fault:
                if fault.billed:
                    self._keep(_Row(outcome="cut_off", error=str(fault), key=key, at_most=most))
                raise
            finally:
                del self._under_way[key]
            self._keep(_Row(**dict(reply), key=key, max_tokens=self._endpoint.max_tokens))
