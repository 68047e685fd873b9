"""Writes a cohort as FHIR bulk data, for a server of the user's own."""

from __future__ import annotations

from contextlib import ExitStack
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import BinaryIO

from longitude.access.parameters import TYPES
from longitude.cohort.workers import Progress
from longitude.ehr.cabinet import Cabinet, Found, Records
from longitude.errors import LongitudeError


def export_ndjson(folder: Path, out: Path, progress: Progress) -> None:
    """A file for each type of resource. None is there until all are whole."""
    cabinet = Cabinet(Records(folder), "attending")
    if out.exists() and (not out.is_dir() or any(out.iterdir())):
        raise LongitudeError(f"{out} already exists. Choose a new or empty folder; nothing was changed.")
    out = out.resolve()
    out.parent.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(prefix=f".{out.name}-", dir=out.parent) as scratch, ExitStack() as stack:
        files: dict[str, BinaryIO] = {}
        for done, record in enumerate(records := cabinet.records(), start=1):
            index, allowed = cabinet.allowed(record, TYPES)
            rows = allowed.nonzero()[0].tolist()
            for row, resource in zip(rows, cabinet.resources([Found(record, row) for row in rows]), strict=True):
                if (kind := TYPES[index.rows["type"][row]]) not in files:
                    files[kind] = stack.enter_context(Path(scratch, f"{kind}.ndjson").open("wb"))
                files[kind].write(resource + b"\n")
            progress(done, len(records))
        stack.close()
        out.mkdir(exist_ok=True)
        for file in Path(scratch).iterdir():
            file.replace(out / file.name)
