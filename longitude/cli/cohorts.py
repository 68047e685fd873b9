"""The commands that make and examine a cohort. Each imports what it needs when it runs, so that `--help` is quick."""

import os
import re
import statistics
import sys
from contextlib import nullcontext
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from longitude.cli.app import AsJson, CohortFolder, app, counts
from longitude.cli.audit_text import audit_text
from longitude.cli.display import progress_bar
from longitude.errors import LongitudeError

if TYPE_CHECKING:
    from longitude.cohort.cohort import Cohort

Workers = Annotated[int | None, typer.Option(min=1, help="Processes to use.  [default: one for each core, up to 8]")]


def _cores(workers: int | None) -> int:
    available = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    return workers or min(available, 8)


def _ladder(text: str | None) -> list[int]:
    # A comma before exactly three digits is a separator of thousands: no rung is that short.
    rungs = counts(re.split(r",(?!\d{3}(?![\dkKmM]))", text.strip().rstrip(","))) if text else []
    if text is not None and not rungs:
        raise LongitudeError(f"--ladder cannot be {text!r}. Give lengths such as 16000,64000,256000.")
    return rungs


def _lengths(text: str | None) -> tuple[int, int] | None:
    if text is None:
        return None
    numbers = counts(text.split(":"))
    if len(numbers) not in (1, 2):
        raise LongitudeError(
            f"--tokens cannot be {text!r}. Give a length such as 16000, or a range such as 150000:500000."
        )
    return numbers[0], numbers[-1]


@app.command()
def build(
    out: Annotated[Path, typer.Argument(metavar="OUT", help="A new or empty folder.")],
    cases: Annotated[int | None, typer.Option(help="How many cases.  [default: 150, or the split's]")] = None,
    seed: Annotated[int | None, typer.Option(help="The same seed gives the same bytes.  [default: 0]")] = None,
    split: Annotated[
        str | None,
        typer.Option(
            metavar="public|train|held-out",
            help="200, 800 or 268 cases. train has twins and 10% withheld, and held-out needs a secret --seed.",
        ),
    ] = None,
    start: Annotated[int, typer.Option(metavar="N", help="Begin at this case, to go on from an earlier cohort.")] = 0,
    tokens: Annotated[
        str | None, typer.Option(metavar="N|MIN:MAX", help="The length of a record.  [default: 150000:500000]")
    ] = None,
    storyline: Annotated[
        list[str] | None,
        typer.Option(metavar="ID|FILE.py", help="Only this family, or those in a file. Can be repeated."),
    ] = None,
    mess: Annotated[str, typer.Option(metavar="none|light|usual|heavy", help="How untidy the records are.")] = "usual",
    twins: Annotated[
        bool | None, typer.Option("--twins/--no-twins", help="Make every case one of a pair that differs in a hop.")
    ] = None,
    withheld: Annotated[
        float | None, typer.Option(metavar="SHARE", help='The share of cases whose answer is "cannot be determined".')
    ] = None,
    ladder: Annotated[
        str | None, typer.Option(metavar="N,...", help="Give each case at each of these lengths.")
    ] = None,
    backbone: Annotated[
        Path | None,
        typer.Option(
            metavar="PATH", help="Take the patients from this FHIR R4 or Synthea export, or from `vignettes`."
        ),
    ] = None,
    workers: Workers = None,
    scheduler: Annotated[str | None, typer.Option(metavar="ADDRESS", help="Build on this Dask cluster.")] = None,
) -> None:
    """Write a cohort. If it is interrupted, the same command finishes it."""
    from longitude.cohort.cohort import Cohort

    cohort = Cohort.generate(
        cases,
        seed,
        tokens=_lengths(tokens),
        storylines=storyline,
        mess=mess,
        twins=twins,
        withheld=withheld,
        ladder=_ladder(ladder),
        backbone=backbone,
        split=split,
        start=start,
    )
    for line in (*cohort.import_notes, *cohort._seed_warnings()):
        print(line, file=sys.stderr)
    _save(cohort, out, workers, scheduler)


def _save(cohort: "Cohort", out: Path, workers: int | None, scheduler: str | None = None) -> None:
    from longitude.cohort.workers import cluster

    pool = cluster(scheduler) if scheduler else nullcontext((None, _cores(workers)))
    try:
        with pool as (executor, size), progress_bar("Building") as progress:
            stored = cohort.save(out, workers=workers or size, executor=executor, progress=progress)
    except KeyboardInterrupt:
        print("Interrupted. Run the same command to finish the build.", file=sys.stderr)
        raise typer.Exit(130) from None
    median = statistics.median(lengths := [each.tokens for each in stored._stored("listed").entries])
    print(f"{out}: {len(lengths)} cases of {min(lengths):,} to {max(lengths):,} tokens, median {median:,.0f}")


@app.command()
def reference(
    out: Annotated[Path, typer.Argument(metavar="OUT", help="A new folder, or a copy to check.")],
    workers: Workers = None,
) -> None:
    """Build the reference cohort, or take a copy of it, and check it against its published hash."""
    from longitude.cohort.cohort import Cohort
    from longitude.cohort.layout import MANIFEST
    from longitude.cohort.reference import published

    wanted = published()
    if not (out.expanduser() / MANIFEST).exists():
        _save(Cohort.generate(**wanted.options), out, workers)
    wanted.check(out.expanduser())
    print(f"{out} is {wanted.name}, version {wanted.version}: {wanted.manifest_sha256}")


@app.command()
def backbones(
    path: Annotated[Path, typer.Argument(metavar="PATH", help="A bundle, or a folder, zip or gzip of FHIR R4 or CSV.")],
    as_json: AsJson = False,
) -> None:
    """List the patients in an export: who is usable, and why the others are not."""
    import json

    from longitude.backbone.imported.history import Tally
    from longitude.cli.display import backbones_text
    from longitude.cohort.survey import Survey

    rows, tally, survey = [], Tally(), Survey(path.expanduser())
    for each in survey:
        rows.append(each.listing())
        if each.storylines:
            tally.add(each.tally)
    print(json.dumps(rows, indent=2) if as_json else backbones_text(rows))
    usable = f"{len(rows)} patients, {sum(row['usable'] for row in rows)} usable."
    print(usable, *survey.account(tally), sep="\n", file=sys.stderr)


@app.command()
def verify(
    folder: CohortFolder,
    storyline: Annotated[
        list[str] | None, typer.Option(metavar="FILE.py", help="The file of your own that it was built from.")
    ] = None,
    workers: Workers = None,
) -> None:
    """Check hashes, invariants and FHIR, and derive each gold again from its graph."""
    from longitude.cohort.cohort import Cohort

    cohort = Cohort.open(folder)
    with progress_bar("Verifying") as progress:
        report = cohort.verify(storylines=storyline, workers=_cores(workers), progress=progress)
    for line in (*report.skipped, *report.faults):
        print(line, file=sys.stderr)
    if not report.ok:
        raise LongitudeError(
            f"{folder} failed verification. Restore it from a copy, or build it again in a new folder."
        )
    print(f"{folder}: {report.cases} cases verified" + (", in part" if report.skipped else ""))


@app.command()
def audit(folder: CohortFolder, as_json: AsJson = False, workers: Workers = None) -> None:
    """Attack the cohort with shortcuts, and check that its charts are varied and plausible."""
    import dataclasses
    import json

    from longitude.evaluate.audit import audit as audited

    with progress_bar("Auditing") as progress:
        report = audited(folder.expanduser(), _cores(workers), progress)
    figures = dataclasses.asdict(report) | {"ok": report.ok}
    print(json.dumps(figures, indent=2) if as_json else audit_text(figures))
    if not report.ok:
        raise typer.Exit(1)


@app.command()
def release(folder: CohortFolder, out: Annotated[Path, typer.Option(help="A new or empty folder.")]) -> None:
    """Copy a cohort without its gold, graphs or seed. It can be run on every task, but not scored."""
    from longitude.cohort.cohort import Cohort

    cohort = Cohort.open(folder)
    print(f"{out}: {len(cohort.release(out))} cases, with no gold")
    for line in cohort._seed_warnings(released=True):
        print(line, file=sys.stderr)


@app.command()
def export(
    folder: CohortFolder,
    form: Annotated[
        str,
        typer.Option(
            "--format",
            metavar="ndjson|turtle|longhealth",
            help="FHIR bulk data, the graphs as RDF, or a LongHealth file.",
        ),
    ],
    out: Annotated[Path, typer.Option(help="A new folder; or a new file, for longhealth or if it ends in .ttl.")],
    task: Annotated[
        str | None, typer.Option(metavar="extraction|temporal", help="For longhealth.  [default: extraction]")
    ] = None,
) -> None:
    """Write a cohort in another format."""
    from longitude.cohort.cohort import Cohort
    from longitude.cohort.export import export_longhealth, export_turtle
    from longitude.ehr.export import export_ndjson

    if form.lower() not in ("ndjson", "turtle", "longhealth"):
        raise LongitudeError(f"There is no format {form!r}. Use --format ndjson, turtle or longhealth.")
    if task and form.lower() != "longhealth":
        raise LongitudeError("--task is for --format longhealth. Leave it out.")
    cohort = Cohort.open(folder)
    with progress_bar("Exporting") as progress:
        if form.lower() == "ndjson":
            export_ndjson(folder.expanduser(), out, progress)
        elif form.lower() == "turtle":
            export_turtle(cohort, out, progress)
        else:
            export_longhealth(cohort, out, task or "extraction", progress)
    print(f"{out}: {len(cohort)} records")
