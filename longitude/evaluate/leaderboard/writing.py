"""Writes a leaderboard: one offline page, and beside it the same figures as JSON, CSV and Markdown."""

from __future__ import annotations

import json
from collections.abc import Iterable, Sequence
from functools import partial
from pathlib import Path
from typing import Any

from jinja2 import Environment, StrictUndefined
from markupsafe import Markup

from longitude.cohort.cohort import Cohort
from longitude.errors import LongitudeError
from longitude.evaluate.leaderboard import tables, wording
from longitude.evaluate.leaderboard.board import board
from longitude.evaluate.leaderboard.comparisons import MARGIN
from longitude.evaluate.leaderboard.entries import read_entries
from longitude.evaluate.leaderboard.plot import cost_plot
from longitude.evaluate.runs.api import Place, places
from longitude.evaluate.runs.journal import replace

_SIGNATURE = b'content="Longitude leaderboard"'
_SUFFIXES = (".json", ".csv", ".md", ".cases.csv")


def _page(figures: wording.Figures) -> str:
    pages = Environment(autoescape=True, undefined=StrictUndefined, trim_blocks=True)
    plot = cost_plot(figures["runs"], figures["measures"][0])
    template = pages.from_string(Path(__file__).with_name("page.html").read_text(encoding="utf-8"))
    return template.render(
        board=figures,
        runs=figures["runs"],
        measures=figures["measures"],
        plot=plot and Markup(plot),  # matplotlib escapes the text in it
        w=wording,
        as_json=partial(json.dumps, ensure_ascii=False),
    ).lstrip()


def _check_free(out: Path, sources: Sequence[Path]) -> None:
    """Only an earlier leaderboard is written over, and never a file that is being ranked."""
    ours = False
    if out.is_file():
        with out.open("rb") as file:
            ours = _SIGNATURE in file.read(1000)
    for path in (out, *map(out.with_suffix, _SUFFIXES)):
        if path.exists() and (not ours or any(source.exists() and path.samefile(source) for source in sources)):
            raise LongitudeError(f"The leaderboard would write over {path}. Choose another name; nothing was changed.")


def report(
    runs: Place | Iterable[Place],
    out: Place,
    *,
    cohort: Cohort | Place | None = None,
    margin: float = MARGIN,
    common: bool = False,
    cases: bool | None = None,
    task: str | None = None,
    **options: Any,
) -> dict[str, Any]:
    """Ranks runs and predictions files of one cohort, writes the page `out`, and returns what its JSON holds.

    Without `cases`, which is the default for the held-out split, no question, gold or reply is written. Runs know
    their `task` and its options; predictions files do not.
    """
    page, sources = Path(out).expanduser(), places(runs)
    if page.suffix.lower() not in (".html", ".htm"):
        raise LongitudeError(f"The leaderboard cannot be {page}. Give a file that ends in .html.")
    if not 0 < margin < 1:
        raise LongitudeError(f"The margin cannot be {margin}. Give a share between 0 and 1: 0.1 is ten points.")
    _check_free(page, sources)
    ranked_on, entries = read_entries(sources, cohort, common, task, options)
    cases = "novelty" not in ranked_on[0].info if cases is None else cases
    figures = board(ranked_on, entries, float(margin), cases)
    # The mark at the start of a CSV tells a spreadsheet that it is UTF-8.
    files = {
        page.suffix: _page(figures),
        ".json": json.dumps(figures, indent=1, allow_nan=False) + "\n",
        ".csv": "\ufeff" + tables.runs_csv(figures),
        ".md": tables.markdown(figures),
    }
    if cases:
        files[".cases.csv"] = "\ufeff" + tables.cases_csv(figures)
    else:
        page.with_suffix(".cases.csv").unlink(missing_ok=True)
    page.parent.mkdir(parents=True, exist_ok=True)
    for suffix, text in files.items():
        replace(page.with_suffix(suffix), text.replace("\0", "\ufffd").encode(errors="replace"))
    return figures
