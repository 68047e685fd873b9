"""A request that cannot be met."""

from __future__ import annotations

from longitude.errors import LongitudeError


class Refused(LongitudeError):
    """The message tells the caller, who may be a model, what to do instead. `status` is for HTTP."""

    def __init__(self, message: str, status: int = 400) -> None:
        super().__init__(message)
        self.status = status


def quoted(value: object) -> str:
    """What a caller sent, short and safe to send back."""
    return f"{value!a:.80}"
