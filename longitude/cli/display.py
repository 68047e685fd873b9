"""Progress bars and tables."""

from __future__ import annotations

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

_TITLES = {
    "strict_accuracy": "strict",
    "evidence_precision": "precision",
    "evidence_recall": "recall",
    "distractor_robustness": "robustness",
}


def _money(spent: float) -> str:
    return f"${spent:,.2f} spent" if spent else ""


@contextmanager
def progress_bar(doing: str) -> Iterator[Callable[..., None]]:
    """A bar on a terminal, and a line for each tenth in a log. It takes the work done, the total and any dollars."""
    if not sys.stderr.isatty():
        tenths = {0}

        def log(done: int, total: int, spent: float = 0) -> None:
            if (tenth := 10 * done // total) not in tenths:
                tenths.add(tenth)
                print(f"{doing} {done}/{total} {_money(spent)}".strip(), file=sys.stderr, flush=True)

        yield log
        return
    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress, TextColumn

    columns = (*Progress.get_default_columns(), MofNCompleteColumn(), TextColumn("{task.fields[spent]}"))
    with Progress(*columns, console=Console(stderr=True), transient=True) as bar:
        task = bar.add_task(doing, total=None, spent="")
        yield lambda done, total, spent=0: bar.update(task, completed=done, total=total, spent=_money(spent))


def summary_text(summary: dict[str, Any]) -> str:
    def shown(value: object) -> str:
        return f"{value:.3f}" if isinstance(value, float) else str(value)

    splits = {name: value for name, value in summary.items() if isinstance(value, dict)}
    lines = [f"{name:<22} {shown(value)}" for name, value in summary.items() if name not in splits]
    columns = ["cases", *(name for name, value in summary.items() if isinstance(value, float))]
    for split, groups in splits.items():
        lines += ["", f"{split:<27}" + "".join(f"{_TITLES.get(name, name):>11}" for name in columns)]
        for group, figures in groups.items():
            lines.append(f"{group:<27}" + "".join(f"{shown(figures.get(name, '')):>11}" for name in columns))
    return "\n".join(lines)


def backbones_text(rows: list[dict[str, Any]]) -> str:
    lines = [f"{'id':<38}{'sex':<8}{'born':<11}conditions medications observations  usable"]
    for row in rows:
        key = "".join(filter(str.isprintable, row["id"][:64]))
        verdict = f"for {' '.join(row['storylines'])}" if row["usable"] else f"no: {row['reason']}"
        counts = f"{row['conditions']:>10}{row['medications']:>12}{row['observations']:>13}"
        lines.append(f"{key:<37} {row['sex']:<8}{row['birth_date'] or '':<11}{counts}  {verdict}")
    return "\n".join(lines)
