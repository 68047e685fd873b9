"""Writes a cohort so that an interrupted build never opens, and loses no finished case.

Each case leaves a receipt in `.unfinished/` once its files are written. The manifest comes last.
"""

from __future__ import annotations

import errno
import itertools
import shutil
from collections.abc import Iterator
from concurrent.futures import Executor
from contextlib import closing, contextmanager
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from filelock import FileLock, Timeout
from pydantic import BaseModel

from longitude.cohort import layout
from longitude.cohort.card import card
from longitude.cohort.recipe import Recipe
from longitude.cohort.schedule import slot
from longitude.cohort.stored import UNFINISHED, Stored
from longitude.cohort.workers import Progress, each
from longitude.errors import LongitudeError
from longitude.scoring import Gold
from longitude.tokens import TOKENIZER
from longitude.version import __version__

if TYPE_CHECKING:
    from longitude.cohort.building import Built

LITTER = frozenset({".DS_Store", "Thumbs.db", "desktop.ini", "lost+found", ".ipynb_checkpoints"})
_OPTIONS = {"parts": "backbone", "own": "storylines"}  # what users call these fields of a recipe


class Receipt(BaseModel):
    package_version: str
    entry: layout.Entry
    gold: Gold
    files: dict[str, str]


def write(folder: Path, name: str, data: bytes) -> str:
    """Replaces a file in one step, and returns its hash."""
    path, scratch = folder / name, folder / UNFINISHED / f"{name.replace('/', '-')}.part"
    path.parent.mkdir(parents=True, exist_ok=True)
    try:
        scratch.write_bytes(data)
    except OSError:
        scratch.unlink(missing_ok=True)  # on a full disk, half a file would keep the little room there is
        raise
    scratch.replace(path)
    return layout.checksum(data)


def _receipt(folder: Path, index: int) -> Receipt | None:
    try:
        return Receipt.model_validate_json((folder / UNFINISHED / f"{index}.json").read_bytes())
    except (FileNotFoundError, ValueError):
        return None


def intact(folder: Path, files: dict[str, str]) -> bool:
    return all(
        (folder / name).is_file() and layout.checksum((folder / name).read_bytes()) == sha
        for name, sha in files.items()
    )


def _is_built(folder: Path, index: int) -> bool:
    receipt = _receipt(folder, index)
    return bool(receipt and receipt.package_version == __version__ and intact(folder, receipt.files))


def _build(recipe: Recipe, version: str, job: tuple[list[int], bytes | None]) -> list[tuple[int, Built]]:
    """It returns the files, as a worker need not share a disk with the process that writes them."""
    from longitude.cohort.building import build_cases

    if version != __version__:
        raise LongitudeError(f"A worker has longitude {__version__}, and not {version}. Install the same on each.")
    return list(zip(job[0], build_cases(recipe, *job), strict=True))


def _keep(folder: Path, cases: list[tuple[int, Built]]) -> int:
    for index, built in cases:
        files = {name: write(folder, name, data) for name, data in built.files.items()}
        receipt = Receipt(package_version=__version__, entry=built.entry, gold=built.gold, files=files)
        write(folder, f"{UNFINISHED}/{index}.json", receipt.model_dump_json().encode())
    return len(cases)


def _occupied(folder: Path, by: str) -> LongitudeError:
    return LongitudeError(f"{folder} already holds {by}. Choose a new or empty folder; nothing was changed.")


@contextmanager
def claimed(folder: Path, purpose: bytes) -> Iterator[None]:
    """Takes a folder that is new, empty, or left unfinished with the same purpose."""
    work = folder / UNFINISHED
    if folder.exists() and not folder.is_dir():
        raise LongitudeError(f"{folder} is a file. Choose a new or empty folder; nothing was changed.")
    if folder.is_dir() and not work.is_dir() and any(path.name not in LITTER for path in folder.iterdir()):
        raise _occupied(folder, "another cohort" if (folder / layout.MANIFEST).exists() else "other files")
    try:
        work.mkdir(parents=True, exist_ok=True)
        with FileLock(work / "lock", timeout=0):
            stamp = work / "purpose"
            if stamp.exists() and stamp.read_bytes() != purpose and (folder / "records").exists():
                raise LongitudeError(
                    f"{folder} holds an unfinished build with other options: {stamp.read_text(errors='replace')}. "
                    "Run that build again to finish it, or choose another folder."
                )
            write(folder, f"{UNFINISHED}/purpose", purpose)
            yield
    except Timeout:
        raise LongitudeError(f"Another build is writing to {folder}. Wait for it, or choose another folder.") from None
    except OSError as error:
        remedy = "Make room" if error.errno in (errno.ENOSPC, errno.EDQUOT) else "Mend that"
        raise LongitudeError(
            f"Cannot write to {folder}: {error.strerror}. {remedy}, and run the same command: what is done is kept."
        ) from None
    shutil.rmtree(work)


def finish(folder: Path, manifest: layout.Manifest) -> None:
    write(folder, layout.MANIFEST, manifest.to_json())


def _finished(folder: Path) -> Stored | None:
    return Stored(folder) if (folder / layout.MANIFEST).is_file() and not (folder / UNFINISHED).exists() else None


def _differences(stored: Stored, recipe: Recipe) -> list[str]:
    """Only their names, as a seed may be secret."""
    if not stored.has_gold or layout.NARRATION in stored.files:
        return ["narration" if stored.has_gold else "having no gold"]
    theirs, ours = stored.recipe.model_dump(), recipe.model_dump()
    names = [_OPTIONS.get(name, name) for name in ours if ours[name] != theirs[name]]
    return list(dict.fromkeys(names + ["version"] * (stored.manifest.package_version != __version__)))


def build_into(
    folder: Path, recipe: Recipe, workers: int, progress: Progress, executor: Executor | None = None
) -> None:
    stamp = recipe.model_dump_json().encode() + b"\n"  # orjson would refuse a seed of over 64 bits
    if there := _finished(folder):
        if differences := _differences(there, recipe):
            raise _occupied(folder, f"another cohort, which differs in {' and '.join(differences)}")
        there.check()
        progress(recipe.size, recipe.size)
        return
    with claimed(folder, stamp.strip()):
        wanted = [index for index in range(recipe.size) if not _is_built(folder, index)]
        jobs = [list(sharing) for _, sharing in itertools.groupby(wanted, lambda index: slot(recipe, index).first)]
        sent = ((positions, recipe.imported(positions[0])) for positions in jobs)
        workers = workers if executor else min(workers, len(jobs) or 1)
        with closing(each(partial(_build, recipe, __version__), sent, workers, executor)) as built:
            for done in itertools.accumulate(map(partial(_keep, folder), built), initial=recipe.size - len(wanted)):
                progress(done, recipe.size)
        files: dict[str, str] = {}
        entries, golds = [], []
        for index in range(recipe.size):
            receipt = _receipt(folder, index)
            if not receipt:
                raise LongitudeError(
                    f"Something removed files from {folder} during the build. Run the same command again."
                )
            files |= receipt.files
            entries.append(receipt.entry)
            golds.append(layout.json_lines([receipt.gold]))
        for name, data in (
            (layout.CASES, layout.json_lines(entries)),
            (layout.ANSWERS, b"".join(golds)),
            (layout.RECIPE, stamp),
            (layout.CARD, card(entries, recipe)),
        ):
            files[name] = write(folder, name, data)
        finish(
            folder, layout.Manifest(format=layout.FORMAT, package_version=__version__, tokenizer=TOKENIZER, files=files)
        )


def copy_into(folder: Path, stored: Stored, gold: bool = True) -> None:
    """Without the gold, the manifest lacks its hashes too: a guess at a short file could be tested against one."""
    if gold and folder.resolve() == stored.folder.resolve():
        return
    if not gold and folder.resolve().is_relative_to(stored.folder.resolve()):
        raise LongitudeError(f"A release cannot lie within its cohort, {stored.folder}. Choose another folder.")
    source = stored if gold else Stored(stored.folder, gold=False)
    files = {
        name: sha for name, sha in stored.manifest.files.items() if source.has_gold or not name.startswith("gold/")
    }
    manifest = stored.manifest.model_copy(update={"files": files})
    there = _finished(folder)
    if there and (there.manifest, there.has_gold, there.card) == (manifest, source.has_gold, source.card):
        there.check()
        return
    with claimed(folder, f"a {'copy' if gold else 'release'} of {files[layout.CASES]}".encode()):
        for name in source.files:
            write(folder, name, source.read(name))
        if own_card := source.card:
            write(folder, layout.CARD, own_card)
        finish(folder, manifest)
