"""The command that shows one case."""

import re
import sys
from pathlib import Path
from typing import Annotated

import typer

from longitude.cli.app import CohortFolder, app
from longitude.errors import LongitudeError


@app.command()
def view(
    cohort: CohortFolder,
    case: Annotated[str, typer.Argument(metavar="CASE", help="A case's id, or its position, counting from 0.")],
    out: Annotated[Path, typer.Option(metavar="FILE.html", help="The page. Only an earlier one is written over.")],
    blind: Annotated[
        bool, typer.Option("--blind", help="Leave the gold out, and add a form that saves an answer for `score`.")
    ] = False,
) -> None:
    """Write one case as an offline page, for a person."""
    from longitude.authoring.viewer import write
    from longitude.cohort.cohort import Cohort
    from longitude.cohort.stored import Stored

    cases = Cohort(Stored(cohort.expanduser(), gold=not blind))
    try:
        chosen = cases[int(case) if re.fullmatch(r"[0-9]{1,9}", case) else case]
    except (KeyError, IndexError):
        raise LongitudeError(
            f"{cohort} has no case {case!r:.60}. Give a position from 0 to {len(cases) - 1}, "
            f"or an id from cases.jsonl, such as {cases[0].id}."
        ) from None
    print(write(chosen, out, blind))
    if not blind:
        print("The page shows the answer. For someone who is to try the case, add --blind.", file=sys.stderr)
