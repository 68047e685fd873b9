"""Refuses a cap or a concurrency that could not be kept to, before anything is spent."""

from __future__ import annotations

import math

from longitude.errors import LongitudeError
from longitude.evaluate.calls.endpoint import Endpoint

MOST_CONCURRENCY = 256


def check_limits(max_cost: float | None, concurrency: int) -> None:
    if not 1 <= concurrency <= MOST_CONCURRENCY:
        raise LongitudeError(f"The concurrency cannot be {concurrency}. Give 1 to {MOST_CONCURRENCY}.")
    if max_cost is not None and not 0 <= max_cost < math.inf:
        raise LongitudeError(f"The spending cap cannot be {max_cost}. Give a number of dollars.")


def check_cap(endpoint: Endpoint | None) -> None:
    if not (endpoint and endpoint.priced):
        cause = f"litellm has no price for {endpoint.name}" if endpoint else "The strategy has no model"
        raise LongitudeError(f"{cause}, so spending cannot be capped. Give a price, or leave the cap out.")
    if not endpoint.max_tokens:
        raise LongitudeError(f"litellm lists no longest reply for {endpoint.name}, so a cap needs --max-tokens.")
