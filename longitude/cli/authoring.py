"""The commands for those who write cases."""

import itertools
import re
import sys
from contextlib import suppress
from pathlib import Path
from typing import Annotated

import typer

from longitude.cli.app import app
from longitude.cli.display import progress_bar
from longitude.cli.flags import Chosen
from longitude.cli.model_flags import Calls, Writer, with_model_flags
from longitude.cli.runs import DryRun, MaxCost, resumable
from longitude.errors import LongitudeError


@app.command()
def check(
    storylines: Annotated[list[str], typer.Argument(metavar="FILE.py|ID...", help="Your own file, or a shipped id.")],
    cases: Annotated[int, typer.Option(min=0, help="How many short cases to build as well.")] = 4,
    show: Annotated[bool, typer.Option("--show", help="Also print its table and every wording.")] = False,
    search: Annotated[
        str | None, typer.Option(metavar="REGEX", help="Also print what its background could say that matches.")
    ] = None,
) -> None:
    """Say what is wrong with a storyline."""
    from longitude.authoring import checks, showing
    from longitude.cohort.carrying import families

    try:
        re.compile(search or "")
    except re.error as error:
        raise LongitudeError(f"--search takes a regular expression, and {search!r} is none ({error}).") from None
    sound = True
    for family in list(families(storylines)):
        print(found := checks.check(family, cases))
        sound &= found.ok
        with suppress(*() if found.ok else [Exception]):  # a family with faults may have no table to show
            for line in itertools.chain(
                showing.script(family) if show else (), showing.unreserved(family, search) if search else ()
            ):
                print(line)
    if not sound:
        raise typer.Exit(1)


@app.command()
@with_model_flags
def vignettes(
    settings: Chosen,
    source: Annotated[Path, typer.Argument(metavar="SOURCE", help="JSON lines, a CSV, or a folder of text files.")],
    model: Writer,
    out: Annotated[Path, typer.Option(help="A new folder, or an import to go on with.")],
    dry_run: DryRun = False,
    max_cost: MaxCost = None,
    concurrency: Calls = 4,
) -> None:
    """Make patients of your own case vignettes, for `build --backbone`. The same command resumes."""
    from longitude.authoring.vignettes.importing import Import
    from longitude.evaluate.leaderboard.wording import dollars

    job = Import(source.expanduser(), out.expanduser(), model, max_cost=max_cost, concurrency=concurrency, **settings)
    quote = job.quote()
    cost = " to ".join(map(dollars, quote.cost)) if quote.cost else "an unknown price (give --price IN:OUT)"
    print(f"{quote.calls:,} calls, of {quote.input_tokens:,} tokens, for {cost}", file=None if dry_run else sys.stderr)
    if not dry_run:
        with resumable(), progress_bar("Reading") as progress:
            done = job.run(progress)
        print(done)
