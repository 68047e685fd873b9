"""The commands for those who write cases."""

import re
from typing import Annotated

import typer

from longitude.cli.app import app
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
        for line in (
            *(showing.script(family) if show and found.ok else ()),
            *(showing.unreserved(family, search) if search else ()),
        ):
            print(line)
    if not sound:
        raise typer.Exit(1)
