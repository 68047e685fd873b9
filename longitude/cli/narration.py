"""The command that has a model rewrite the notes of a cohort."""

import dataclasses
import json
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from longitude.cli.app import AsJson, CohortFolder, app
from longitude.cli.display import progress_bar
from longitude.cli.flags import Chosen
from longitude.cli.model_flags import Calls, Writer, with_model_flags
from longitude.cli.runs import DryRun, MaxCost, resumable
from longitude.errors import LongitudeError

if TYPE_CHECKING:
    from longitude.authoring.asking import Quote
    from longitude.authoring.narration import Narration

_WHY = {
    "rejected": "failed the check",
    "refused": "were refused",
    "cut_off": "were cut off at --max-tokens",
    "overflow": "did not fit the window",
}


def _table(rows: dict[str, str]) -> str:
    return "\n".join(f"{name:<22}{value}" for name, value in rows.items())


def _quote_text(quote: "Quote") -> str:
    from longitude.evaluate.leaderboard.wording import dollars

    cost = (
        " to ".join(map(dollars, quote.cost)) if quote.cost else "unknown: give the model's price with --price IN:OUT"
    )
    rows = {"documents to ask": f"{quote.calls:,}", "input tokens": f"{quote.input_tokens:,}"}
    rows |= {"output tokens": f"about {quote.output_tokens:,}", "cost": cost}
    return f"{_table(rows)}\nThat is for first tries. Each retry of a document costs a little more than its first."


def _narration_text(done: "Narration") -> str:
    from longitude.evaluate.leaderboard.wording import dollars

    why = ", ".join(f"{count:,} {_WHY[name]}" for name, count in done.fallbacks.items())
    return _table(
        {
            "documents with prose": f"{done.documents:,}",
            "kept rule-made text": f"{done.fallback_share:.1%}" + f" ({why})" * bool(why),
            "  of the evidence": f"{done.evidence_fallback_share:.1%}",
            "  of the others": f"{done.other_fallback_share:.1%}",
            "spent": "unknown" if done.spent is None else dollars(done.spent),
        }
    )


@app.command()
@with_model_flags
def narrate(
    settings: Chosen,
    folder: CohortFolder,
    model: Writer,
    out: Annotated[Path | None, typer.Option(metavar="NEW", help="A new folder, or a narration to resume.")] = None,
    dry_run: DryRun = False,
    max_cost: MaxCost = None,
    concurrency: Calls = 4,
    tries: Annotated[int, typer.Option(metavar="N", help="For a document, before it keeps its rule-made text.")] = 3,
    reuse: Annotated[
        list[Path] | None,
        typer.Option(metavar="NARRATED", help="Take this narration's reply wherever the request is the same."),
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Have a model rewrite the notes as natural prose, with the same answers. The same command resumes."""
    from longitude.authoring.narration.job import Job

    if not (out or dry_run):
        raise LongitudeError("Give --out, the folder for the new cohort, or --dry-run.")
    job = Job(folder, out, model, tries, reuse or (), max_cost=max_cost, concurrency=concurrency, **settings)
    if dry_run:
        quote = job.quote()
        print(json.dumps(dataclasses.asdict(quote), indent=2) if as_json else _quote_text(quote))
        return
    with resumable(), progress_bar("Narrating") as progress:
        done = job.run(progress, lambda quote: print(_quote_text(quote), file=sys.stderr))
    print(json.dumps(dataclasses.asdict(done), indent=2, default=str) if as_json else _narration_text(done))
