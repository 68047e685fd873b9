"""Reads a cohort's folder, and trusts no file whose hash differs from the manifest's."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from functools import lru_cache, partial
from pathlib import Path
from typing import BinaryIO, TypeVar

import orjson
from pydantic import BaseModel, ValidationError

from longitude.cohort import layout
from longitude.cohort.recipe import Recipe
from longitude.errors import LongitudeError, first_fault
from longitude.scoring import Gold

Model = TypeVar("Model", bound=BaseModel)
UNFINISHED = ".unfinished"
_REMEDY = "Restore it from a copy, or build the cohort again in a new folder."


class Damaged(LongitudeError):
    """A file of a cohort is not as it was written."""


def _damaged(folder: Path, cause: str) -> Damaged:
    return Damaged(f"The cohort in {folder} is damaged: {cause}. {_REMEDY}")


def _checked(folder: Path, name: str, checksum: str) -> bytes:
    try:
        data = (folder / name).read_bytes()
    except OSError as error:
        raise _damaged(folder, f"{name} cannot be read ({error.strerror})") from None
    if layout.checksum(data) != checksum:
        raise _damaged(folder, f"{name} has been altered, as its SHA-256 is not the manifest's")
    return data


class _Golds(Mapping[str, Gold]):
    """Each is parsed when it is asked for: as models, those of a large cohort would take gigabytes."""

    def __init__(self, stored: Stored) -> None:
        self._folder, lines = stored.folder, stored.read(layout.ANSWERS).splitlines()
        try:
            self._lines: dict[str, bytes] = {orjson.loads(line)["id"]: line for line in lines}
        except (ValueError, LookupError, TypeError):
            raise stored.damaged(f"a line of {layout.ANSWERS} is not valid") from None

    def __getitem__(self, key: str) -> Gold:
        try:
            return _gold(self._lines[key])
        except ValidationError as error:
            raise _damaged(self._folder, f"a line of {layout.ANSWERS} is not valid ({first_fault(error)})") from None

    def __iter__(self) -> Iterator[str]:
        return iter(self._lines)

    def __len__(self) -> int:
        return len(self._lines)


@lru_cache(maxsize=256)
def _gold(line: bytes) -> Gold:
    return Gold.model_validate_json(line)


class Stored:
    """Without `gold`, it is opened as its release would be, and refuses every file of gold/."""

    def __init__(self, folder: Path, gold: bool = True) -> None:
        self.folder = folder
        self.manifest = self._manifest()
        self.has_gold = gold and (folder / "gold").is_dir()
        for name in self.files:
            if not (folder / name).is_file():
                raise self.damaged(f"{name} is missing")
        self.entries = self._lines(layout.Entry, layout.CASES)
        self.golds: Mapping[str, Gold] = _Golds(self) if self.has_gold else {}
        ids = [entry.id for entry in self.entries]
        if not ids or len(set(ids)) < len(ids) or (self.has_gold and set(ids) != set(self.golds)):
            raise self.damaged(f"{layout.CASES} does not list each case once, with one gold")

    @property
    def files(self) -> list[str]:
        """Those that must be here unaltered: a release leaves out `gold/`, and the card is its publisher's to edit."""
        listed = (name for name in self.manifest.files if name != layout.CARD)
        return [name for name in listed if self.has_gold or not name.startswith("gold/")]

    @property
    def card(self) -> bytes | None:
        """As it is now, if there is one."""
        path = self.folder / layout.CARD
        return path.read_bytes() if path.is_file() else None

    @property
    def fingerprint(self) -> str:
        """A hash of the questions and records, so that a held-out release has that of its full cohort."""
        shown = {name: sha for name, sha in self.manifest.files.items() if name.startswith((layout.CASES, "records/"))}
        return layout.checksum(orjson.dumps(shown, option=orjson.OPT_SORT_KEYS))

    @property
    def recipe(self) -> Recipe:
        return self._lines(Recipe, layout.RECIPE)[0]

    def damaged(self, cause: str) -> LongitudeError:
        return _damaged(self.folder, cause)

    def _manifest(self) -> layout.Manifest:
        path = self.folder / layout.MANIFEST
        if not path.is_file():
            if (self.folder / UNFINISHED).is_dir():
                raise LongitudeError(
                    f"The build of {self.folder} has not finished. Run the same build command to finish it."
                )
            cause = f"has no {layout.MANIFEST}" if self.folder.is_dir() else "is not a folder"
            raise LongitudeError(
                f"{self.folder} {cause}, so it holds no cohort. Give the folder that `longitude build` wrote."
            )
        try:
            fields = orjson.loads(path.read_bytes().removeprefix(b"\xef\xbb\xbf"))
            if isinstance(fields, dict) and isinstance(fields.get("format"), int) and fields["format"] > layout.FORMAT:
                raise LongitudeError(
                    f"The cohort in {self.folder} is in format {fields['format']}, which is newer than this version "
                    f"reads ({layout.FORMAT}). Upgrade longitude."
                )
            return layout.Manifest.model_validate(fields)
        except ValueError:
            raise self.damaged(f"{layout.MANIFEST} is not a valid manifest") from None

    def check(self) -> None:
        """Reads every file, and so raises if one is altered."""
        for name in self.files:
            self.read(name)

    def read(self, name: str) -> bytes:
        return self.reader(name)()

    def opened(self, name: str) -> BinaryIO:
        """For a caller that reads only a part, and checks that itself."""
        self.reader(name)
        try:
            return open(f"{self.folder}/{name}", "rb", buffering=0)  # noqa: PTH123 (a Path would take longer than the read)
        except OSError as error:
            raise self.damaged(f"{name} cannot be read ({error.strerror})") from None

    def reader(self, name: str) -> Callable[[], bytes]:
        """Reads one file when it is called, and leads to no other."""
        if name.startswith("gold/") and not self.has_gold:
            raise LongitudeError(
                f"{self.folder} has no gold/ folder, which holds the graphs and answers. Use the full cohort."
            )
        if name not in self.manifest.files:
            raise self.damaged(f"the manifest does not list {name}")
        return partial(_checked, self.folder, name, self.manifest.files[name])

    def _lines(self, model: type[Model], name: str) -> list[Model]:
        try:
            return [model.model_validate_json(line) for line in self.read(name).splitlines()]
        except ValidationError as error:
            raise self.damaged(f"a line of {name} is not valid ({first_fault(error)})") from None
