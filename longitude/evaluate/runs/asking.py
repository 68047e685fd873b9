"""The model that a strategy is given for one case. It stores each reply, and replays those that are stored."""

from __future__ import annotations

import json
import threading
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, TypeVar

from longitude.cohort.layout import checksum
from longitude.errors import LongitudeError
from longitude.evaluate.calls.cap import Cap
from longitude.evaluate.calls.endpoint import Completion, Message
from longitude.evaluate.calls.faults import Fault
from longitude.evaluate.calls.halt import Halt
from longitude.evaluate.calls.retries import Retries
from longitude.evaluate.runs.setup import Setup
from longitude.evaluate.runs.store import Call, Result, Store
from longitude.tokens import count_tokens

# No tokenizer is twice as thrifty as o200k_base, so a server that counts under half has dropped part of the prompt.
_TRUNCATED = 0.5
Reply = TypeVar("Reply")


class Overflow(LongitudeError):
    """The prompt does not fit the model's window."""


@dataclass
class Lane:
    """One run in progress. `others` are runs of the same model, whose replies to the same request it may take."""

    setup: Setup
    store: Store
    retries: Retries
    cap: Cap
    halt: Halt
    others: list[Store] = field(default_factory=list)


def _texts(messages: Sequence[Message]) -> list[str]:
    contents = [message.get("content") or "" for message in messages]
    parts = [part for content in contents for part in (content if isinstance(content, list) else [content])]
    return [part.get("text", "") if isinstance(part, Mapping) else str(part) for part in parts]


class Asking:
    def __init__(self, lane: Lane, case: str, chart: str, chart_tokens: int) -> None:
        self._lane, self._case, self._chart, self._chart_tokens = lane, case, chart, chart_tokens
        self._lock, self._asked = threading.Lock(), Counter[str]()
        self._used: list[Call] = []
        self._whole_chart = False
        self.fault: Fault | None = None  # so that a strategy which catches it cannot pass an outage off as an answer

    def ask(self, messages: str | Sequence[Mapping[str, Any]], *, cache: bool = False) -> str:
        talk: list[Message] = [{"role": "user", "content": messages}] if isinstance(messages, str) else list(messages)
        return self._call(talk, cache, {}).text or ""

    def act(self, messages: Sequence[Message], tools: Sequence[Mapping[str, Any]]) -> Call:
        """A turn of an agent, whose next will begin with these messages."""
        return self._call(list(messages), True, {"tools": list(tools)})

    def _call(self, talk: list[Message], cache: bool, more: Mapping[str, Any]) -> Call:
        key = self._key([*talk, *filter(None, [more])])
        call = self._stored(key) or self._made(key, talk, cache, more)
        self._used.append(call)
        if call.outcome == "overflow":
            raise Overflow(call.error)
        return call

    def _key(self, messages: list[Message]) -> str:
        """A request that is repeated on purpose, to sample it again, gets a key of its own."""
        request = checksum(json.dumps(messages, sort_keys=True).encode())[:32]
        with self._lock:
            self._whole_chart |= any(self._chart in text for text in _texts(messages))
            self._asked[request] += 1
            return f"{request}-{self._asked[request]}"

    def _stored(self, key: str) -> Call | None:
        """A server's overflow stands until the run is given another window."""
        own, setup = self._lane.store, self._lane.setup
        for store in (own, *self._lane.others):
            for call in store.calls(self._case):
                stands = call.outcome != "overflow" or (store is own and call.window == setup.context_window)
                if call.key == key and stands:
                    if store is not own:
                        call = self._kept(call.at(setup.price).model_copy(update={"reused": True}))
                    return call
        return None

    def _made(self, key: str, messages: list[Message], cache: bool, more: Mapping[str, Any]) -> Call:
        setup = self._lane.setup
        endpoint, texts = setup.endpoint, _texts(messages)
        assert endpoint
        # The cohort has already counted the chart.
        tokens = sum(
            self._chart_tokens * text.count(self._chart) + count_tokens(text.replace(self._chart, "")) for text in texts
        )
        # Not a call's id, in which litellm carries Gemini's long signature.
        calls = [call["function"] for message in messages for call in message.get("tool_calls", ())] if more else []
        tokens += count_tokens(json.dumps([more, calls])) if more else 0
        if endpoint.window and tokens > endpoint.window:
            raise Overflow(f"The prompt has {tokens:,} tokens, and the window holds {endpoint.window:,}")
        charts = [n for n, message in enumerate(messages, start=1) if self._chart in "".join(_texts([message]))]
        cached = len(messages) if cache else charts[0] if charts and setup.cache_prompts else 0

        def keep(completion: Completion) -> Call:
            return self._kept(
                Call(**dict(completion), id=self._case, key=key, sent_tokens=tokens, window=setup.context_window)
            )

        try:
            most = endpoint.most(tokens, bool(cached))
            return self._paid(most, lambda: keep(endpoint.complete(messages, {**setup.params, **more}, tokens, cached)))
        except Fault as fault:
            if fault.kind in ("overflow", "refused"):
                return keep(Completion(outcome=fault.kind, error=str(fault)))
            self.fault = fault
            raise

    def _paid(self, most: float, call: Callable[[], Reply]) -> Reply:
        """Each try must fit under the cap, and one that may have been billed in vain counts against it in full."""

        def once() -> Reply:
            with self._lane.cap.holding(most), self._lane.store.trying(self._case, most):
                return call()

        return self._lane.retries(once)

    def _kept(self, call: Call) -> Call:
        try:
            self._lane.store.add_call(call)
        except LongitudeError as error:
            raise self._lane.halt.because(error) from None
        return call

    def embed(self, texts: Sequence[str]) -> list[list[float]]:
        endpoint, tokens = self._lane.setup.embedding_endpoint, sum(map(count_tokens, texts))
        assert endpoint

        def call() -> list[list[float]]:
            vectors, used = endpoint.embed(texts, tokens)
            self._kept(Call(**dict(used), id=self._case, key="embeddings", sent_tokens=0))
            return vectors

        return self._paid(endpoint.cost(round(tokens * endpoint.inflation), 0) or 0, call)

    def result(self, response: str | None, error: Exception | None = None, message: str | None = None) -> Result:
        """A case ends as its last call did, unless the strategy raised an error."""
        used = self._used
        billed = [*used, *(call for call in self._lane.store.calls(self._case) if call.outcome == "embedded")]
        last = used[-1] if used else None
        mishap = last.outcome if last and last.outcome in ("cut_off", "refused") else "answered"
        priced = (endpoint := self._lane.setup.endpoint) and endpoint.priced
        return Result(
            id=self._case,
            response=response,
            outcome="overflow" if isinstance(error, Overflow) else "failed" if error else mishap,
            error=message or (last.error if last else None),
            finish_reason=last.finish_reason if last and not error else None,
            calls=len(used),
            input_tokens=sum(call.input_tokens for call in used),
            cached_tokens=sum(call.cached_tokens for call in used),
            output_tokens=sum(call.output_tokens for call in used),
            cost=sum(call.cost or 0 for call in billed) if priced else None,
            sent_tokens=sum(call.sent_tokens for call in used if call.input_tokens),
            whole_chart=self._whole_chart,
            truncated=any(0 < call.input_tokens < _TRUNCATED * call.sent_tokens for call in used),
        )
