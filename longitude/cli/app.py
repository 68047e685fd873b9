"""The program itself, and what its commands' arguments have in common."""

import re
from pathlib import Path
from typing import Annotated

import typer

from longitude.version import __version__

app = typer.Typer(add_completion=False, no_args_is_help=True, pretty_exceptions_enable=False, rich_markup_mode=None)

CohortFolder = Annotated[Path, typer.Argument(metavar="COHORT", help="A folder that `build` wrote.")]
TaskSource = Annotated[
    Path, typer.Argument(metavar="COHORT", help="A folder that `build` wrote, or LongHealth's benchmark_v5.json.")
]
AsJson = Annotated[bool, typer.Option("--json", help="Print JSON.")]


def counts(texts: list[str]) -> list[int]:
    """Numbers of tokens as people write them. Empty if any is not one."""
    parts = [re.fullmatch(r"(\d[\d,_]{0,15})([km]?)", text.strip().lower()) for text in texts]
    numbers = [int(re.sub("[,_]", "", part[1])) * {"": 1, "k": 10**3, "m": 10**6}[part[2]] for part in parts if part]
    return numbers if all(parts) else []


def _show_version(asked: bool) -> None:
    if asked:
        print(__version__)
        raise typer.Exit


@app.callback()
def longitude(
    version: Annotated[
        bool, typer.Option("--version", callback=_show_version, is_eager=True, help="Print the version.")
    ] = False,
) -> None:
    """Build, run and score a benchmark of clinical reasoning over very long patient records."""
