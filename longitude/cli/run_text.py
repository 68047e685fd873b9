"""Estimates, runs and rankings, for a terminal."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from longitude.evaluate.leaderboard.wording import Figures, apart, dollars, points, span
from longitude.evaluate.runs.batch import Run
from longitude.evaluate.runs.pricing import LONG_REPLY, SHORT_REPLY, Estimate

_IDS_SHOWN = 10


def _between(low: str, high: str) -> str:
    return low if low == high else f"{low} to {high}"


def _listed(ids: Sequence[str]) -> str:
    more = f" and {len(ids) - _IDS_SHOWN} more (see --json)" if len(ids) > _IDS_SHOWN else ""
    return f"{len(ids)} cases" + (f": {', '.join(ids[:_IDS_SHOWN])}{more}" if ids else "")


def _estimate(each: Estimate) -> Iterator[tuple[str, str]]:
    yield "cases to do", str(each.cases)
    yield "input tokens", _between(*(f"{count:,}" for count in each.input_tokens))
    if each.cost:
        yield "cost", f"{_between(*map(dollars, each.cost))}; {dollars(each.at_worst)} if every reply runs to its limit"
    else:
        yield "cost", "unknown: give the model's price with --price IN:OUT"
    if not each.window:
        yield "window", "unknown: give --context-window, so that no server can cut a prompt short"
        return
    yield "window", f"{each.window:,} tokens"
    yield "do not fit", _listed(each.do_not_fit)
    if each.may_not_fit:
        yield "may not fit", f"by the provider's own count, {_listed(each.may_not_fit)}"


def estimates_text(estimates: Sequence[Estimate], max_cost: float | None, names: Sequence[str], main_task: bool) -> str:
    lines = []
    for n, each in enumerate(estimates):
        lines.append(names[n] if names else " / ".join(filter(None, (each.model, each.strategy))))
        lines += [*(f"  {name:<14}{value}" for name, value in _estimate(each)), ""]
    low, high = (sum(each.cost[end] for each in estimates if each.cost) for end in (0, 1))
    if len(estimates) > 1:
        unknown = "" if all(each.cost for each in estimates) else ", without the runs that have no price"
        lines.append(f"In all: {_between(dollars(low), dollars(high))}{unknown}.")
    if max_cost is not None and high > max_cost:
        lines.append(f"The cap of {dollars(max_cost)} {'will' if low > max_cost else 'may'} stop it early.")
    if high:
        lines.append(
            f"Costs allow for replies of {SHORT_REPLY} to {LONG_REPLY:,} tokens, and for a provider that counts more "
            "tokens than o200k_base does."
        )
    if not main_task:
        return "\n".join(lines).rstrip()
    gap = estimates[0].detectable_gap
    lines.append(
        f"The smallest gap in accuracy that these cases can detect is about {gap * 100:.0f} points."
        if gap
        else "These cases are too few to detect any gap in accuracy."
    )
    return "\n".join(lines)


def run_text(run: Run) -> str:
    counts = [
        f"{count} {name.replace('_', ' ')}" for name, count in run.outcomes.items() if count or name == "answered"
    ]
    return f"{run.folder}: {', '.join(counts)}; " + (
        "cost unknown" if run.spent is None else f"{dollars(run.spent)} spent"
    )


def advice(runs: Sequence[Run], max_cost: float | None, wanted: float) -> Iterator[str]:
    if wanted:
        yield (
            f"Stopped at the spending cap of {dollars(max_cost)}, as the next step could cost {dollars(wanted)} if "
            "its replies ran to --max-tokens. Run the same command with a higher --max-cost to go on."
        )
    for run in runs:
        if failed := run.outcomes["failed"]:
            yield f"{run.folder}: {failed} failed, the last with: {run.last_error}. The same command tries them again."
        elif run.last_error:
            yield f"{run.folder}: the last try that brought no reply ended with: {run.last_error}."
        if overflow := run.outcomes["overflow"]:
            yield f"{run.folder}: {overflow} did not fit. To ask again, give a larger --context-window."
        if run.may_have_spent:
            yield f"{run.folder}: tries with no reply may have been billed, up to {dollars(run.may_have_spent)}."
        if run.empty:
            yield f"{run.folder}: {run.empty} replies are empty, and will score as unparsed."
        if run.truncated:
            yield (
                f"{run.folder}: in {run.truncated} cases the server counted under half of the tokens sent, so it may "
                "have cut the prompt short. Check its context length."
            )


def ranking_text(board: Figures) -> str:
    width = max(len(run["name"]) for run in board["runs"]) + 2
    ranks = board["measures"][0]
    lines = [f"rank  {'run':<{width}}{ranks.partition('_')[0]:>6}  {'95% interval':<16}counted apart"]
    for run in board["runs"]:
        strict = run[ranks]
        lines.append(
            f"{run['rank']:>4}  {run['name']:<{width}}{points(strict['value']):>6}  {span(strict):<16}{apart(run)}"
        )
    verdicts = (f"{each['verdict']:<14}{each['prediction']}" for each in board.get("predictions", ()))
    return "\n".join([*lines, "", *verdicts]).rstrip()


def recall_text(rows: Sequence[Figures]) -> str:
    lines = [f"{rows[0]['retriever']} on {rows[0]['cases']} cases"]
    lines.append(" budget  hop recall    95% interval  all hops  a distractor  by chance")
    lines += (
        f"{row['budget']:>7,}{row['hop_recall']:>12.3f}  {row['interval'][0]:.3f} to {row['interval'][1]:.3f}"
        f"{row['all_hops']:>10.3f}{row['a_distractor']:>14.3f}{row['by_chance']:>11.3f}"
        for row in rows
    )
    return "\n".join(lines)
