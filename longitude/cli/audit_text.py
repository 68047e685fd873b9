"""An audit, as tables for a terminal."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

_ALSO = ("accuracy", "with_stop_words", "with_every_word", "median", "every_list", "last_note")
_FAMILY_COLUMNS = {
    "cases": "cases",
    "reasoning": "reasoning",
    "commonest_answer": "commonest",
    "one_hop_hidden": "hop hidden",
    "median_rank_of_best_distractor": "distractor",
    "median_rank_of_best_hop": "hop",
}


def _shown(value: object) -> str:
    if isinstance(value, float):
        return f"{value:,.0f}" if value >= 2 else f"{value:.3f}"
    return f"{value:,}" if isinstance(value, int) else str(value)


def _target(check: dict[str, Any]) -> str:
    low, high = check.get("at_least"), check.get("at_most")
    if low and high in (None, 1):
        return f"{low:,g} or more"
    return f"{low:g} to {high:g}" if low else f"{high:.3g} or less" if high else "none" if high == 0 else ""


def _rows(title: str, checks: dict[str, dict[str, Any]], figure: str) -> Iterator[str]:
    yield f"{title:<29}{'value':>7}{'':9}{'target':<17}result"
    for name, check in checks.items():
        margin = f" +-{check['margin']:.3f}" if "margin" in check else ""
        notes = [f"needs {check['needs']}"] if "needs" in check else []
        notes += (f"{key.replace('_', ' ')} {_shown(check[key])}" for key in _ALSO if key in check and key != figure)
        result = ": ".join([check["status"], *notes])
        yield f"{name:<29}{_shown(check.get(figure, '')):>7}{margin:<9}{_target(check):<17}{result}"
        yield from (f"  {example}" for example in check.get("examples", ()))


def _families(audit: dict[str, Any]) -> Iterator[str]:
    yield "each family: the best accuracy from its table, and the median BM25 rank of its best distractor and hop"
    yield "     " + "".join(f"{title:>11}" for title in _FAMILY_COLUMNS.values())
    for key, family in audit["families"].items():
        figures = (round(family[name]) if "rank" in name else family.get(name, "") for name in _FAMILY_COLUMNS)
        yield f"{key:<5}" + "".join(f"{_shown(figure):>11}" for figure in figures)
    yield ""
    yield "keyword search"
    yield from (f"{name:<31}{_shown(value):>5}" for name, value in audit["keyword_search"].items())
    yield ""


def audit_text(audit: dict[str, Any]) -> str:
    lines = [*_families(audit)] if audit["families"] else []
    lines += [*_rows("the median chart", audit["measures"], "median"), ""]
    lines.append(f"plausibility failures in {audit['cases']} charts")
    for name, check in audit["plausibility"].items():
        lines += [f"{name:<29}{check['failures']:>7}", *(f"  {example}" for example in check["examples"])]
    lines += ["", *_rows("attacks", audit["attacks"], "value")]
    lines += ["", *_rows("attacks on the other tasks", audit["other_tasks"], "value")]
    if audit["floors"]:
        lines += [
            "",
            "floors: what a model has to beat",
            *(f"{name:<29}{value:>7.3f}" for name, value in audit["floors"].items()),
        ]
    return "\n".join(lines)
