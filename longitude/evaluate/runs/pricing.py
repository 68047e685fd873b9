"""What a run will cost, before it starts."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from longitude.evaluate.runs.attempt import evidence_text
from longitude.evaluate.runs.setup import Setup
from longitude.evaluate.strategies.agent import GRACE
from longitude.tasks.sample import Sample
from longitude.tokens import count_tokens

SHORT_REPLY, LONG_REPLY = 300, 8_000  # tokens, reasoning included
_VISIT, _NOTE = 1_000, 100  # tokens of a long presenting visit, and of a strategy's note
_TOOLS, _TURN = 1_500, 4_200  # of the schemas, and of a call with a full page of numbers


@dataclass(frozen=True, kw_only=True)
class Estimate:
    """For the cases still to do. Pairs are (low, high), tokens are o200k_base, and a cost of None is unknown.

    `at_worst` has every reply run to its limit. The cases in `may_not_fit` fit by our count, but perhaps not by the
    provider's.
    """

    model: str | None
    strategy: str
    cases: int
    input_tokens: tuple[int, int]
    cost: tuple[float, float] | None
    at_worst: float | None
    window: int | None
    do_not_fit: list[str]
    may_not_fit: list[str]
    detectable_gap: float | None


def prompts(setup: Setup, case: Sample, chart_is_free: bool = False) -> list[int]:
    """The tokens of each call that may be made. A user's function is taken to send the chart once."""
    plan = setup.plan
    frame = case._frame
    if plan.acts:  # each turn sends all the earlier ones again
        return [frame + _TOOLS + turn * _TURN for turn in range(setup.actions + GRACE)]
    chart = count_tokens(evidence_text(case, case.text)) if plan.evidence_only else case.tokens
    sizes = []
    for shown in plan.calls or ("chart",):
        if isinstance(shown, int):
            sizes.append(min(shown * setup.budget + _VISIT, chart) + (frame + _NOTE) * shown)
        elif shown == "nothing" or not chart_is_free:
            sizes.append(frame + (chart if shown == "chart" else _NOTE))
    return sizes


def _cached(setup: Setup) -> bool:
    return setup.cache_prompts or setup.plan.name in ("iterative", "agent")


def _embedding(setup: Setup, case: Sample) -> float:
    endpoint = setup.embedding_endpoint
    return endpoint.cost(round(case.tokens * endpoint.inflation), 0) or 0 if endpoint else 0


def most(setup: Setup, sizes: Sequence[int], case: Sample) -> float:
    """The most that a case's calls can cost. One that overflows is never sent."""
    endpoint = setup.endpoint
    if not endpoint:
        return 0
    sent = [size for size in sizes if size <= (endpoint.window or size)]
    return _embedding(setup, case) + sum(endpoint.most(size, _cached(setup)) for size in sent)


def estimate(setup: Setup, cases: Sequence[tuple[Sample, list[int]]], gap: float | None) -> Estimate:
    """Each case comes with its `prompts`."""
    endpoint = setup.endpoint
    window = endpoint.window if endpoint else None
    first = next(iter(setup.plan.calls), "chart")
    allowed = 0 if first == "chart" else _NOTE if first == "nothing" else _NOTE + _VISIT
    fewest = [size - allowed for _, sizes in cases for size in sizes[:1] if size <= (window or size)]
    all_calls = [size for _, sizes in cases for size in sizes if size <= (window or size)]
    cost = at_worst = None
    if endpoint and endpoint.priced:
        short, long = (min(tokens, endpoint.most_output) for tokens in (SHORT_REPLY, LONG_REPLY))
        low = sum(endpoint.cost(size, short) or 0 for size in fewest)
        high = sum(endpoint.cost(round(size * endpoint.inflation), long, _cached(setup)) or 0 for size in all_calls)
        cost = low, high + sum(_embedding(setup, case) for case, _ in cases)
        at_worst = sum(most(setup, sizes, case) for case, sizes in cases)
    # An agent may well stop before it has filled the window.
    longest = {case.id: max(sizes[: 1 if setup.plan.acts else None], default=0) for case, sizes in cases}
    inflation = endpoint.inflation if endpoint else 1
    return Estimate(
        model=setup.model,
        strategy=setup.plan.name,
        cases=len(cases),
        input_tokens=(sum(fewest), sum(all_calls)),
        cost=cost,
        at_worst=at_worst,
        window=window,
        do_not_fit=[key for key, size in longest.items() if window and size > window],
        may_not_fit=[key for key, size in longest.items() if window and size <= window < size * inflation],
        detectable_gap=gap,
    )
