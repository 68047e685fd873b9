"""Tables for notebooks: data frames and the numbers in them, and HTML in which text stays text."""

from __future__ import annotations

import html
from collections.abc import Iterable, Mapping, Sequence
from numbers import Integral, Real
from typing import TYPE_CHECKING, Any

from longitude.errors import needing

if TYPE_CHECKING:
    import pandas

_CELL = '<{0} style="text-align:left;vertical-align:top">{1}</{0}>'


def frame(rows: Iterable[Mapping[str, Any]], index: str = "id") -> pandas.DataFrame:
    with needing("notebook", "A data frame"):
        import pandas
    made = pandas.DataFrame(list(rows))
    return made.set_index(index) if len(made) else made


def plain(value: Any) -> Any:
    """A number out of an array or a frame as Python's own, and as an int if it is whole. Anything else is unchanged."""
    if isinstance(value, Integral):
        return int(value)
    if isinstance(value, Real):
        return int(number) if (number := float(value)).is_integer() else number
    return value


def _cell(value: object, tag: str = "td") -> str:
    text = f"{value:.3f}" if isinstance(value, float) else f"{value:,}" if isinstance(value, int) else str(value)
    # In a span of its own, a dollar sign cannot open a formula.
    return _CELL.format(tag, html.escape("" if value is None else text).replace("$", "<span>$</span>"))


def table(title: str, rows: Iterable[Sequence[object]], head: Sequence[str] = ()) -> str:
    """Without a `head`, the first cell of each row names it."""
    lines = ["".join(_cell(each, "th") for each in head)] * bool(head)
    lines += ("".join(_cell(each, "td" if n or head else "th") for n, each in enumerate(row)) for row in rows)
    body = "".join(f"<tr>{line}</tr>" for line in lines)
    return f'<p><b>{html.escape(title)}</b></p><table class="mathjax_ignore tex2jax_ignore">{body}</table>'


def summary_table(title: str, summary: Mapping[str, Any]) -> str:
    """A row for all cases, and one for each group. Counts that are zero are left out."""
    splits = {name: value for name, value in summary.items() if isinstance(value, dict)}
    head = [name for name, value in summary.items() if name not in splits and (value or isinstance(value, float))]
    groups = {"all": summary} | {name: figures for split in splits.values() for name, figures in split.items()}
    rows = ([name, *map(figures.get, head)] for name, figures in groups.items())
    return table(title, rows, ["", *(name.replace("_", " ") for name in head)])
