"""The commands that run models and rank them. Each imports what it needs when it runs."""

import dataclasses
import json
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from longitude.cli.app import AsJson, CohortFolder, TaskSource, app
from longitude.cli.display import progress_bar
from longitude.cli.flags import Chosen
from longitude.cli.model_flags import ApiBase, token_count, with_model_flags
from longitude.cli.task_flags import with_task_flags
from longitude.errors import LongitudeError

if TYPE_CHECKING:
    from longitude.evaluate.runs.batch import Batch, Run

Limit = Annotated[int | None, typer.Option(metavar="N", help="Only the first N cases. It can be raised later.")]
DryRun = Annotated[bool, typer.Option("--dry-run", help="Print the tokens and the cost, and ask no model.")]
MaxCost = Annotated[
    float | None,
    typer.Option(metavar="USD", help="Stop before the total spent, earlier tries included, can pass this."),
]
Concurrency = Annotated[int | None, typer.Option(metavar="N", help="Cases under way at once.  [default: 4]")]
Embeddings = Annotated[
    str | None,
    typer.Option(
        metavar="NAME",
        help="onnx/ and a folder or Hugging Face model, or a litellm model.  [default: onnx/Xenova/all-MiniLM-L6-v2]",
    ),
]
Retriever = Annotated[str | None, typer.Option(metavar="bm25|dense|hybrid", help="How to search.  [default: bm25]")]


@contextmanager
def resumable() -> Iterator[None]:
    try:
        yield
    except KeyboardInterrupt:
        print("Run the same command to resume.", file=sys.stderr)
        raise typer.Exit(130) from None


def _estimate(batch: "Batch", fresh: bool, max_cost: float | None, as_json: bool, names: Sequence[str] = ()) -> None:
    from longitude.cli.run_text import estimates_text
    from longitude.tasks import question

    estimates = batch.estimates(fresh)
    print(
        json.dumps([*map(dataclasses.asdict, estimates)], indent=2)
        if as_json
        else estimates_text(estimates, max_cost, names, batch.task.name == question.NAME)
    )


def _carry_out(batch: "Batch", max_cost: float | None, concurrency: int | None, as_json: bool) -> "list[Run]":
    from longitude.cli.run_text import advice, run_text
    from longitude.evaluate.runs.api import CONCURRENCY

    with resumable(), progress_bar("Running") as progress:
        runs, wanted = batch.run(max_cost, CONCURRENCY if concurrency is None else concurrency, progress)
    rows = [dataclasses.asdict(each) for each in runs]
    print(json.dumps(rows, indent=2, default=str) if as_json else "\n".join(map(run_text, runs)))
    for line in advice(runs, max_cost, wanted):
        print(line, file=sys.stderr)
    return runs


@app.command()
@with_task_flags
@with_model_flags
def run(
    folder: TaskSource,
    chosen: Chosen,
    settings: Chosen,
    model: Annotated[str | None, typer.Option(metavar="M", help="A model, as litellm names it.")] = None,
    strategy: Annotated[
        str,
        typer.Option(
            metavar="S",
            help="long-context, bm25, dense, hybrid, iterative, self-route, evidence-only, question-only, "
            "agent, or your own module:function.",
        ),
    ] = "long-context",
    out: Annotated[Path | None, typer.Option(metavar="RUN", help="A new folder, or a run to resume.")] = None,
    dry_run: DryRun = False,
    limit: Limit = None,
    max_cost: MaxCost = None,
    concurrency: Concurrency = None,
    name: Annotated[str | None, typer.Option(help="What the leaderboard calls the model.")] = None,
    reuse: Annotated[
        list[Path] | None, typer.Option(metavar="RUN", help="Take this run's reply wherever the request is the same.")
    ] = None,
    budget: Annotated[
        str | None, typer.Option(metavar="N", help="Tokens that a search returns.  [default: 32k]")
    ] = None,
    retriever: Retriever = None,
    embeddings: Embeddings = None,
    role: Annotated[str | None, typer.Option(metavar="R", help="The agent's.  [default: attending]")] = None,
    actions: Annotated[int | None, typer.Option(metavar="N", help="The agent's budget.  [default: 40]")] = None,
    cache_prompts: Annotated[
        bool, typer.Option("--cache-prompts", help="Have Claude cache each chart, if it will be sent again in minutes.")
    ] = False,
    as_json: AsJson = False,
) -> None:
    """Ask a model. Every reply is stored as it arrives, and the same command resumes."""
    from longitude.evaluate.runs.batch import Batch
    from longitude.evaluate.runs.setup import Setup

    if not (out or dry_run):
        raise LongitudeError("Give --out, the folder for the replies, or --dry-run.")
    setup = Setup.of(
        strategy=strategy,
        model=model,
        name=name,
        budget=token_count("--budget", budget),
        retriever=retriever,
        embeddings=embeddings,
        role=role,
        actions=actions,
        cache_prompts=cache_prompts,
        **settings,
        **chosen,
    )
    reused = [path.expanduser() for path in reuse or ()]
    batch = Batch(folder, {(out or Path()).expanduser(): setup}, limit, reused)
    if dry_run:
        _estimate(batch, not out, max_cost, as_json)
    elif _carry_out(batch, max_cost, concurrency, as_json)[0].outcomes["failed"]:
        raise typer.Exit(1)


@app.command()
def matrix(
    folder: TaskSource,
    file: Annotated[Path, typer.Argument(metavar="MATRIX", help="A TOML file, or `quarterly` for the one that ships.")],
    out: Annotated[Path | None, typer.Option(metavar="FOLDER", help="Gets each run, and leaderboard.html.")] = None,
    dry_run: DryRun = False,
    limit: Limit = None,
    max_cost: MaxCost = None,
    concurrency: Concurrency = None,
    as_json: AsJson = False,
) -> None:
    """Run models by strategies under one cap, case by case, and rank them."""
    from longitude.evaluate.leaderboard.writing import report as write
    from longitude.evaluate.runs.batch import Batch
    from longitude.evaluate.runs.matrix import read_matrix
    from longitude.evaluate.runs.store import HEADER

    if not (out or dry_run):
        raise LongitudeError("Give --out, the folder for the runs, or --dry-run.")
    plan, home = read_matrix(file), (out or Path()).expanduser()
    earlier = [path.parent for path in home.glob(f"*/{HEADER}") if out and path.parent.name not in plan.setups]
    batch = Batch(folder, {home / name: setup for name, setup in plan.setups.items()}, limit, beside=earlier)
    max_cost = plan.max_cost if max_cost is None else max_cost
    if dry_run:
        _estimate(batch, not out, max_cost, as_json, list(plan.setups))
        return
    runs = _carry_out(batch, max_cost, plan.concurrency if concurrency is None else concurrency, as_json)
    if batch.stored.has_gold and any(each.outcomes["answered"] for each in runs):
        write(home, home / "leaderboard.html", cohort=folder)
        print(f"The leaderboard is {home / 'leaderboard.html'}", file=sys.stderr)
    if any(each.outcomes["failed"] for each in runs):
        raise typer.Exit(1)


@app.command()
@with_task_flags
def report(
    runs: Annotated[
        list[Path],
        typer.Argument(metavar="RUN...", help="Runs, a matrix's folder, or an outside system's predictions."),
    ],
    out: Annotated[Path, typer.Option(metavar="FILE.html", help="JSON, CSV and Markdown are written beside it.")],
    chosen: Chosen,
    cohort: Annotated[
        Path | None, typer.Option("--cohort", metavar="COHORT", help="If it has moved, or no run says where it is.")
    ] = None,
    margin: Annotated[float, typer.Option(help="How far behind retrieval may be, and still be competitive.")] = 0.1,
    common: Annotated[bool, typer.Option("--common", help="Rank only the cases that every run has answered.")] = False,
    cases: Annotated[
        bool | None, typer.Option(help="Show questions, golds and replies.  [default: unless the split is held-out]")
    ] = None,
) -> None:
    """Write the leaderboard, as one offline page."""
    from longitude.cli.run_text import ranking_text
    from longitude.evaluate.leaderboard.wording import warnings
    from longitude.evaluate.leaderboard.writing import report as write

    board = write(runs, out, cohort=cohort, margin=margin, common=common, cases=cases, **chosen)
    print(ranking_text(board))
    print(*warnings(board), f"The leaderboard is {out}", sep="\n", file=sys.stderr)


@app.command()
def recall(
    folder: CohortFolder,
    retriever: Retriever = None,
    budget: Annotated[
        list[str] | None, typer.Option(metavar="N", help="Can be repeated.  [default: 2k, 8k and 32k]")
    ] = None,
    embeddings: Embeddings = None,
    api_base: ApiBase = None,
    limit: Annotated[int | None, typer.Option(min=1, metavar="N", help="Only the first N cases.")] = None,
    as_json: AsJson = False,
) -> None:
    """Measure how many hops a retriever finds within a budget. No model is asked."""
    from longitude.cli.run_text import recall_text
    from longitude.cohort.cohort import Cohort
    from longitude.evaluate.retrieval.embeddings import DEFAULT_EMBEDDINGS
    from longitude.evaluate.retrieval.recall import BUDGETS, hop_recall

    budgets = [token_count("--budget", text) or 0 for text in budget] if budget else BUDGETS
    cases = Cohort.open(folder)[:limit]
    with progress_bar("Searching") as progress:
        rows = hop_recall(cases, retriever or "bm25", embeddings or DEFAULT_EMBEDDINGS, api_base, budgets, progress)
    print(json.dumps(rows, indent=2) if as_json else recall_text(rows))
