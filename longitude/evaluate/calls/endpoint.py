"""One model at one provider: its window, its prices, and a single try at a call."""

from __future__ import annotations

import json
import os
import re
import time
from collections.abc import Mapping, Sequence
from typing import Any, Literal

from pydantic import BaseModel, ConfigDict

from longitude.errors import LongitudeError
from longitude.evaluate.calls.faults import Fault, fault
from longitude.evaluate.calls.library import litellm

Message = Mapping[str, Any]
MAX_TOKENS = 32_000  # a reasoning model that is cut off has wasted a whole chart of input
# The most tokens that a provider counts for one of o200k_base. Claude has been reported at up to 1.8.
_INFLATION, _OPENAI_INFLATION = 1.8, 1.02
# litellm passes these finish reasons on as "stop".
_BROKEN_OFF = re.compile(r"^(?:network_)?error$|abort|insufficient_system_resource|malformed_response", re.IGNORECASE)
GARBLED = "MALFORMED_FUNCTION_CALL"  # Gemini keeps such a call back, and only says so
_DECLINES = re.compile(
    r"\W*(?:(?:I['\u2019]m sorry|I am sorry|Sorry|I apologi[sz]e),? (?:but )?)?"
    r"I(?: can['\u2019]?t| cannot| won['\u2019]t"
    r"|(?:['\u2019]m| am) (?:not |un)able to) (?:help|assist|comply|(?:provide|give) medical)[^{]{0,400}\Z",
    re.IGNORECASE,
)


class Completion(BaseModel):
    """What one call gave. Tokens are as the provider counted them, and `cost` is in dollars, or None if unknown.

    A reply that calls tools keeps its whole `message`, as providers want their signed reasoning sent back with it.
    """

    model_config = ConfigDict(frozen=True)

    outcome: Literal["answered", "cut_off", "refused", "overflow", "embedded"]
    text: str | None = None
    reasoning: str | None = None
    message: dict[str, Any] | None = None
    finish_reason: str | None = None
    native_finish_reason: str | None = None
    error: str | None = None
    served_by: str | None = None
    input_tokens: int = 0
    cached_tokens: int = 0
    output_tokens: int = 0
    cost: float | None = 0.0
    seconds: float = 0.0


def priced(price: tuple[float, float], read: int, written: int) -> float:
    return (read * price[0] + written * price[1]) / 1e6


def _provider(model: str, api_base: str | None) -> tuple[str, str]:
    try:
        return model, litellm().get_llm_provider(model)[1]
    except Exception:
        if api_base:  # what nearly every local server speaks
            return f"openai/{model}", "openai"
    raise LongitudeError(
        f"litellm does not know who provides {model!r}. Check its spelling, put the provider first, as in "
        "anthropic/MODEL, or give --api-base for a server of your own."
    )


def _own(part: Any, name: str) -> str | None:
    """A field of the provider's, which litellm puts in one of two places."""
    value = getattr(part, name, None) or (getattr(part, "provider_specific_fields", None) or {}).get(name)
    return str(value) if value else None


def _with_calls(message: Any) -> dict[str, Any] | None:
    if not getattr(message, "tool_calls", None):
        return None
    whole: dict[str, Any] = message.model_dump(mode="json", exclude_none=True, warnings=False)
    for number, call in enumerate(whole["tool_calls"]):  # a small server may leave any of these out
        call["id"] = call.get("id") or f"call_{number}"
        call["function"] = {"name": "", "arguments": ""} | call.get("function", {})
    kept = ("role", "content", "tool_calls", "reasoning_content", "thinking_blocks", "reasoning_items")
    signatures = (whole.get("provider_specific_fields") or {}).get("thought_signatures")
    own = {"provider_specific_fields": {"thought_signatures": signatures}} if signatures else {}
    return {name: whole[name] for name in kept if whole.get(name)} | own


def _sendable(message: Message) -> dict[str, Any]:
    """A copy, less what a model can write and a server cannot read: half a surrogate pair, and broken arguments."""
    copy: dict[str, Any] = json.loads(json.dumps(dict(message), ensure_ascii=False).encode(errors="replace"))
    for call in copy.get("tool_calls") or ():
        try:
            if not isinstance(fields := json.loads(call["function"]["arguments"]), dict):
                raise ValueError(fields)
            json.dumps(fields, ensure_ascii=False).encode()
        except (ValueError, TypeError, RecursionError):
            call["function"]["arguments"] = "{}"
    return copy


class Endpoint:
    """`price` is in dollars for a million tokens in and out. It and `window` overrule litellm's table.

    `tier` is the provider's service tier, which changes its prices.
    """

    def __init__(
        self,
        model: str,
        api_base: str | None = None,
        *,
        timeout: float = 900,
        window: int | None = None,
        price: tuple[float, float] | None = None,
        max_tokens: int | None = None,
        tier: object = None,
    ) -> None:
        self._tier = tier if isinstance(tier, str) else None
        self.name, self._api_base, self._timeout, self._price = model, api_base, timeout, price
        self._model, self.provider = _provider(model, api_base)
        try:
            self._listed = dict(litellm().get_model_info(self._model)) if self._in_table() else {}
        except Exception:
            self._listed = {}
        self.window: int | None = window or self._listed.get("max_input_tokens")
        # A model that is not listed gets no limit unasked, since a small server may refuse a large one.
        listed_most = self._listed.get("max_output_tokens")
        self.max_tokens = max_tokens or (min(MAX_TOKENS, listed_most) if listed_most else None)
        self.most_output = self.max_tokens or MAX_TOKENS
        self.inflation = _OPENAI_INFLATION if self._listed and self.provider in ("openai", "azure") else _INFLATION
        self.priced = bool(price or self._listed.get("input_cost_per_token"))
        # OpenAI and Gemini cache a repeated prefix unasked. Claude must be asked, and charges for it.
        self._marks_cache = "claude" in model.lower() or self.provider == "anthropic"
        self._missing = [name for name in self._needs() if not os.environ.get(name)]

    def _in_table(self) -> bool:
        """Asked about any other model, litellm may call its server, or make up a price of nothing."""
        return any(name in litellm().model_cost for name in (self._model, self._model.partition("/")[2]))

    def _needs(self) -> list[str]:
        report = litellm().validate_environment(self._model)
        return [] if report["keys_in_environment"] else [key for key in report["missing_keys"] if "API_KEY" in key]

    def check_key(self) -> None:
        if self._missing and not self._api_base:
            raise LongitudeError(f"{self.name} needs a key. Set {' or '.join(self._missing)} in the environment.")

    def cost(self, read: int, written: int, cached: bool = False) -> float | None:
        """With `cached`, the input is written to the provider's cache."""
        if self._price:
            return priced(self._price, read, written)
        if not self.priced:
            return None
        stored = read if cached and self._marks_cache else 0
        costs = litellm().cost_per_token(
            model=self._model,
            prompt_tokens=read,
            completion_tokens=written,
            cache_creation_input_tokens=stored,
            service_tier=self._tier,
        )
        return float(sum(costs))

    def most(self, tokens: int, cached: bool = False) -> float:
        """The most that a prompt of so many o200k_base tokens can cost."""
        return self.cost(round(tokens * self.inflation), self.most_output, cached) or 0

    def _call(self, function: str, **arguments: Any) -> Any:
        # A local server needs no key, but the client will not go without one.
        key = {"api_key": "none"} if self._missing else {}
        try:
            return getattr(litellm(), function)(
                model=self._model, api_base=self._api_base, timeout=self._timeout, max_retries=0, **key, **arguments
            )
        except Exception as error:
            raise fault(error, self._api_base) from None

    def complete(
        self, messages: Sequence[Message], params: Mapping[str, Any], tokens: int, cache: int = 0
    ) -> Completion:
        """`tokens` stands in if the provider reports no usage. It is asked to cache the first `cache` messages."""
        sent = [_sendable(message) for message in messages]
        if cache and self._marks_cache:
            sent[cache - 1]["cache_control"] = {"type": "ephemeral"}
        started = time.monotonic()
        try:
            response = self._call("completion", messages=sent, max_tokens=self.max_tokens, **params)
        except Fault as failure:
            if "tools" not in params or GARBLED not in str(failure):
                raise
            # litellm makes a server's error of it, with no usage, but it is the model's own and is billed.
            cost = self.cost(tokens, 0)
            return Completion(outcome="answered", native_finish_reason=GARBLED, input_tokens=tokens, cost=cost)
        if not response.choices:
            raise Fault("passing", "The provider's reply is empty", billed=True)
        message, finish = response.choices[0].message, response.choices[0].finish_reason
        native = _own(response.choices[0], "native_finish_reason")
        if _BROKEN_OFF.search(native or ""):
            raise Fault("passing", f"The provider broke off its reply ({native:.60})", billed=True)
        refusal = _own(message, "refusal")
        text = message.content or refusal or ""
        calling = _with_calls(message)
        refused = refusal or finish == "content_filter" or (_DECLINES.match(text) and not calling)
        usage = getattr(response, "usage", None)
        reported = getattr(usage, "prompt_tokens", 0)
        read, written = reported or tokens, getattr(usage, "completion_tokens", 0) or len(text) // 4
        billed = response._hidden_params.get("response_cost") if reported and not self._price else None
        return Completion(
            outcome="refused" if refused else "cut_off" if finish == "length" else "answered",
            text=text,
            reasoning=getattr(message, "reasoning_content", None),
            message=calling,
            finish_reason=finish,
            native_finish_reason=native,
            served_by=response.model,
            input_tokens=read,
            cached_tokens=getattr(getattr(usage, "prompt_tokens_details", None), "cached_tokens", 0) or 0,
            output_tokens=written,
            cost=billed or self.cost(read, written),
            seconds=round(time.monotonic() - started, 3),
        )

    def embed(self, texts: Sequence[str], tokens: int) -> tuple[list[list[float]], Completion]:
        response = self._call("embedding", input=list(texts))
        rows = sorted(response.data or [], key=lambda row: row["index"])
        if len(rows) != len(texts):
            raise Fault("passing", f"The provider gave {len(rows)} vectors for {len(texts)} texts", billed=True)
        read = getattr(response.usage, "prompt_tokens", 0) or tokens
        used = Completion(outcome="embedded", served_by=self.name, input_tokens=read, cost=self.cost(read, 0))
        return [row["embedding"] for row in rows], used
