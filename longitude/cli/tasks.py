"""The commands for an outside runner: print a task's prompts, and score the replies."""

import dataclasses
import json
from pathlib import Path
from typing import Annotated

import typer

from longitude.cli.app import AsJson, TaskSource, app
from longitude.cli.display import summary_text
from longitude.cli.flags import Chosen
from longitude.cli.task_flags import with_task_flags


@app.command()
@with_task_flags
def prompts(
    folder: TaskSource,
    chosen: Chosen,
    no_chart: Annotated[
        bool, typer.Option("--no-chart", help="Leave the chart out, for a runner that retrieves.")
    ] = False,
    info: Annotated[bool, typer.Option("--info", help="Add each sample's info, which may tell its answer.")] = False,
) -> None:
    """Print one {"id", "messages"} a line, for any runner."""
    from longitude.cohort.task import Task
    from longitude.tasks import question

    task = Task(folder, chosen.pop("task", question.NAME), **chosen)
    task._check_room()
    for sample in task:
        messages = sample._prompt()("", "") if no_chart else sample.messages()
        print(json.dumps({"id": sample.id, "messages": messages} | ({"info": sample.info} if info else {})))


@app.command()
@with_task_flags
def score(
    folder: TaskSource,
    predictions: Annotated[
        Path,
        typer.Argument(metavar="PREDICTIONS", help='One {"id", "response"} a line, a JSON array, a CSV, or a run.'),
    ],
    chosen: Chosen,
    as_json: AsJson = False,
    per_case: Annotated[
        bool, typer.Option("--per-case", help="Add each case's answer as read, and why it scored so.")
    ] = False,
) -> None:
    """Score a model's replies. A run knows its own task."""
    from longitude.evaluate.runs.ran import scored

    scores = scored(folder, predictions.expanduser(), chosen.pop("task", None), chosen)
    if as_json:
        details = {"per_case": [dataclasses.asdict(each) for each in scores.cases]} if per_case else {}
        print(json.dumps(scores.summary() | details, indent=2))
        return
    print(summary_text(scores.summary()))
    if per_case:
        print("", *(f"{each.id}  {each.explanation}" for each in scores.cases), sep="\n")
