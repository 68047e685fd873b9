"""Sorts a provider's errors by what would cure them."""

from __future__ import annotations

import math
import re
import time
from collections.abc import Iterator
from email.utils import parsedate_to_datetime
from typing import Literal

from longitude.evaluate.calls.secrets import scrubbed

# `busy`, `passing` and `unreachable` may be cured by waiting. `overflow`, `refused` and `rejected` end one case.
# A `fatal` one would end every case alike.
Kind = Literal["busy", "passing", "unreachable", "overflow", "refused", "rejected", "fatal"]

_LONGEST_MESSAGE = 400
_PREFIX = re.compile(r"^(?:(?:litellm\.)?\w+(?:Error|Exception|Timeout)(?::| -)? |litellm\.Timeout: )+")
_MESSAGE = re.compile(r'"message":\s*"((?:[^"\\]|\\.)+)"')
_OVERFLOW = re.compile(
    r"context[ _](?:window|length|size|limit)|maximum model length"
    r"|prompt is too long|input (?:is too long|token count.{0,30}exceeds)",
    re.I,
)
_UNSAFE = re.compile(r"for safety reasons|usage polic", re.IGNORECASE)
_OVERSIZED = re.compile(r"request[ _]too[ _]large", re.IGNORECASE)
_SPENT = re.compile(r"insufficient_quota|credit balance|per ?day|daily|usage limits|spend(?:ing)? (?:cap|limit)", re.I)
_QUOTA = re.compile(r"exceeded your current quota", re.IGNORECASE)
_BAD_KEY = re.compile(r"api[ _-]?key", re.IGNORECASE)
_GARBLED = re.compile(r"error converting to valid response|unable to get json response", re.IGNORECASE)
_DELAY = re.compile(r'(?:"retryDelay":\s*"|(?:retry|try again) in )(\d+(?:\.\d+)?)(m?s)', re.IGNORECASE)

_UNREADABLE = "litellm cannot read the form of this server's reply. Put its provider first, as in mistral/MODEL"


class Fault(Exception):
    """A call that gave no reply. `wait` is the seconds that the provider asked for, and it may have been `billed`."""

    def __init__(self, kind: Kind, message: str, wait: float | None = None, billed: bool = False) -> None:
        super().__init__(message)
        self.kind, self.wait, self.billed = kind, wait, billed


def _causes(error: BaseException | None) -> Iterator[BaseException]:
    seen = set()
    while error and id(error) not in seen:
        seen.add(id(error))
        yield error
        error = error.__cause__ or error.__context__


def _seconds(header: str) -> float | None:
    """Retry-After is a number of seconds, or a date."""
    try:
        seconds = float(header)
    except ValueError:
        try:
            seconds = parsedate_to_datetime(header).timestamp() - time.time()
        except ValueError:
            return None
    return max(seconds, 0) if math.isfinite(seconds) else None


def _wait(error: Exception, said: str) -> float | None:
    headers = {name.lower(): value for name, value in (getattr(error, "litellm_response_headers", None) or {}).items()}
    if (milliseconds := _seconds(headers.get("retry-after-ms", ""))) is not None:
        return milliseconds / 1000
    if (seconds := _seconds(headers.get("retry-after", ""))) is not None:
        return seconds
    delay = _DELAY.search(said)
    return float(delay[1]) / (1000 if delay[2].lower() == "ms" else 1) if delay else None


def _kind(names: set[str], status: int, said: str, wait: float | None) -> Kind:
    if status == 429:
        if _OVERSIZED.search(said):
            return "rejected"
        # Gemini words a limit per minute as OpenAI words an empty account, but says how long to wait.
        return "fatal" if _SPENT.search(said) or (_QUOTA.search(said) and wait is None) else "busy"
    if _GARBLED.search(said):  # litellm calls Gemini's broken JSON a bad request
        return "passing"
    if "ContextWindowExceededError" in names or status == 413 or (status < 500 and _OVERFLOW.search(said)):
        return "overflow"
    if "ContentPolicyViolationError" in names or (status == 400 and _UNSAFE.search(said)):
        return "refused"
    if status in (401, 402, 403, 404) or "UnsupportedParamsError" in names:
        return "fatal"
    if status < 500 and status not in (408, 409, 425):
        return "fatal" if _SPENT.search(said) or _BAD_KEY.search(said) else "rejected"
    return "unreachable" if "ConnectError" in names else "passing"


def fault(error: Exception, api_base: str | None) -> Fault:
    causes = list(_causes(error))
    # litellm's own exception can change the status and drop the body, which the innermost response still has.
    response = next((each.response for each in causes if type(each).__name__ == "HTTPStatusError"), None)  # type: ignore[attr-defined]
    status = getattr(response, "status_code", None) or getattr(error, "status_code", None) or 500
    said = " ".join(f"{each} {getattr(each, 'body', '') or ''}" for each in causes)
    wait = _wait(error, said)
    text = scrubbed(str(error), api_base).partition("Traceback (most")[0]
    message = quoted[1] if (quoted := _MESSAGE.search(text)) else _PREFIX.sub("", text)
    # An error in a body of status 200 keeps its words only in the innermost exception.
    message = message.strip() or scrubbed(str(getattr(causes[-1], "message", "") or type(error).__name__), api_base)
    message = " ".join(message.split())[:_LONGEST_MESSAGE].rstrip(".")
    names = {type(each).__name__ for each in causes}
    kind = _kind(names, status, said, wait)
    if response is None and "ValidationError" in names:  # a whole reply, in a form that the next would have too
        return Fault("rejected", _UNREADABLE, billed=True)
    if "ReadTimeout" in names:
        message += " (if replies take longer, raise --timeout)"
    if response is None:  # the request was sent, and the reply was late, cut short or unreadable
        return Fault(kind, message, wait, billed=kind == "passing")
    return Fault(kind, f"{message} (HTTP {status})", wait)
