"""The commands that serve a cohort. Each imports what it needs when it runs."""

import json
import sys
from pathlib import Path
from typing import Annotated

import typer

from longitude.cli.app import CohortFolder, app
from longitude.cli.flags import Chosen
from longitude.cli.task_flags import with_task_flags
from longitude.errors import LongitudeError, needing


@app.command()
def serve(
    folder: CohortFolder,
    port: Annotated[int, typer.Option(min=0, max=65535, metavar="N", help="0 takes any that is free.")] = 8080,
    host: Annotated[str, typer.Option(help="Beyond loopback, tokens travel in the clear.")] = "127.0.0.1",
    credentials: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Gets the address and tokens, in place of standard output.")
    ] = None,
    scoring: Annotated[bool, typer.Option("--scoring", help="Add /score, with a token of its own.")] = False,
    submissions: Annotated[int, typer.Option(min=1, metavar="N", help="How many /score will take.")] = 20,
) -> None:
    """Serve a cohort as an EHR: FHIR under /fhir, the chart tools, and episodes."""
    with needing("serve", "The server"):
        from longitude.ehr import server
    from longitude.access.roles import ROLES
    from longitude.ehr.credentials import new_token, write_credentials

    folder, tokens, more = folder.expanduser(), {role: new_token() for role in ROLES}, []
    extra = {"scoring_token": new_token()} if scoring else {}
    if scoring:
        from longitude.cohort.cohort import Cohort
        from longitude.evaluate import scoring_route

        (cohort := Cohort.open(folder))[0].gold  # noqa: B018 (fails if there is none)
        more.append(scoring_route.routes(cohort, extra["scoring_token"], submissions))
    application = server.application(folder, tokens, *more)
    listener, address = server.listening(host, port)
    given = {"url": f"{address}/fhir", "tokens": tokens, **extra}
    if credentials:
        write_credentials(credentials.expanduser(), given)
    else:
        print(json.dumps(given, indent=2), flush=True)
    print(f"Serving {folder} at {given['url']}. Ctrl-C stops it.", file=sys.stderr, flush=True)
    server.run(application, listener)


@app.command()
@with_task_flags
def mcp(
    folder: CohortFolder,
    chosen: Chosen,
    role: Annotated[
        str, typer.Option(metavar="R", help="attending, resident, nurse, radiologist, lab_technician or pharmacist.")
    ],
    sample: Annotated[str | None, typer.Option(metavar="ID", help="Serve one episode, on this sample.")] = None,
    out: Annotated[
        Path | None, typer.Option(metavar="FILE", help="A predictions file, to which its answer is added.")
    ] = None,
    actions: Annotated[int | None, typer.Option(metavar="N", help="The episode's budget.  [default: 40]")] = None,
) -> None:
    """Serve the chart tools over MCP, on standard input and output."""
    with needing("mcp", "MCP"):
        from longitude.ehr.mcp import serve_cabinet, serve_episode
    from longitude.cohort.cohort import Cohort
    from longitude.cohort.task import Task
    from longitude.ehr.cabinet import Cabinet, Records
    from longitude.ehr.episodes import ACTIONS, Episode
    from longitude.scoring.predictions import Appender
    from longitude.tasks import question

    records = Records(folder.expanduser())
    if not (sample or out or chosen or actions is not None):
        serve_cabinet(Cabinet(records, role))
        return
    if not (sample and out):
        raise LongitudeError("An episode needs --sample, and --out for its answer. `prompts --no-chart` has the ids.")
    task = Task(Cohort(records.stored), chosen.pop("task", question.NAME), **chosen)
    if sample not in task._positions:
        raise LongitudeError(f"The task {task.name} has no sample {sample!r}. `prompts --no-chart` has the ids.")
    episode = Episode(task[sample], role=role, actions=ACTIONS if actions is None else actions)
    serve_episode(episode, Appender(out.expanduser(), sample, task._positions))
