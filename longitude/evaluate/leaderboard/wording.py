"""How a leaderboard's figures and warnings are put, in the page and in Markdown alike."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import Any

Figures = Mapping[str, Any]
TITLES = {
    "strict_accuracy": "Strict accuracy",
    "accuracy": "Accuracy",
    "evidence_precision": "Evidence precision",
    "evidence_recall": "Evidence recall",
    "distractor_robustness": "Distractor robustness",
    "by_category": "By category",
    "by_reasoning": "Chains against look-ups",
    "by_answerability": "Answerable against withheld",
    "by_novelty": "Seen in training against unseen",
    "p_at_5": "P@5",
    "ndcg_at_10": "NDCG@10",
    "chain": "True chains",
    "parallel": "Parallel look-ups",
}
SPLITS = ("by_category", "by_reasoning", "by_answerability", "by_kind", "by_novelty")
JUDGED = ("right", "partly_right", "wrong")
NONE = "n/a"


def title(name: str) -> str:
    return TITLES.get(name) or name.replace("_", " ").capitalize()


def clustered_by(board: Figures) -> tuple[str, str]:
    """One of them, and as many as there are."""
    one, many = ("family", "families") if "predictions" in board else ("patient", "patients")
    return one, one if board["clusters"] == 1 else many


def points(share: float | None, sign: str = "") -> str:
    return NONE if share is None else f"{round(share * 100, 1) + 0:{sign}.1f}"


def percent(share: float | None) -> str:
    return NONE if share is None else f"{share:.0%}"


def span(figure: Figures, sign: str = "") -> str:
    return "" if figure["value"] is None else f"{points(figure['low'], sign)} to {points(figure['high'], sign)}"


def dollars(amount: float | None) -> str:
    """
    >>> dollars(1234.5), dollars(0.00123), dollars(0)
    ('$1,234.50', '$0.0012', '$0.00')
    """
    return NONE if amount is None else f"${amount:,.{4 if 0 < amount < 0.1 else 2}f}"


def p_value(p: float) -> str:
    return "< 0.001" if p < 0.001 else f"{p:.3f}"


def apart(run: Figures) -> str:
    """The cases that are counted apart from right and wrong answers."""
    counts = {name: count for name, count in run["verdicts"].items() if count and name not in JUDGED}
    return ", ".join(f"{count} {name.replace('_', ' ')}" for name, count in counts.items()) or "none"


def effective_length(ladder: Figures) -> str:
    if (length := ladder["effective_length"]) is None:
        return "none: no score at the shortest"
    return f"{length:,}" + (" or more" if str(length) == list(ladder["strict_accuracy"])[-1] else "")


def warnings(board: Figures) -> Iterator[str]:
    if board["cases_ranked"] < board["cases_in_cohort"]:
        yield f"Only {board['cases_ranked']} of the cohort's {board['cases_in_cohort']} cases are ranked."
    for run in board["runs"]:
        if silent := run["verdicts"]["missing"] + run["verdicts"]["failed"]:
            ours = " in its means, and are left out of its paired differences. Resume it, or rank with --common"
            rest = ours if run["strategy"] else ""
            yield f"{run['name']} has no reply to {silent} of the ranked cases. They score 0{rest}."
        if overflow := run["verdicts"]["overflow"]:
            yield f"{overflow} cases did not fit {run['name']}. They score 0, in the differences and predictions too."
        if run["truncated"]:
            yield (
                f"In {run['truncated']} cases of {run['name']}, the server counted under half of the tokens sent, "
                "so it may have cut the prompt short."
            )
