"""A file of JSON lines that only grows, and that survives a crash at any moment."""

from __future__ import annotations

import json
import os
import sys
import threading
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Generic, TypeVar

from pydantic import BaseModel, ValidationError

from longitude.errors import LongitudeError, first_fault

Row = TypeVar("Row", bound=BaseModel)


def _line(row: BaseModel) -> bytes:
    # Escaped to ASCII, since a reply may hold half of a surrogate pair.
    return json.dumps(row.model_dump()).encode() + b"\n"


def replace(path: Path, data: bytes) -> None:
    """Writes a whole file in one step."""
    scratch = path.with_name(f".{path.name}.part")
    with scratch.open("wb") as file:
        file.write(data)
        file.flush()
        os.fsync(file.fileno())
    scratch.replace(path)


class Lines(Generic[Row]):
    """Keeps no row in memory: each is found again by its offset. Go through `scan` before the first `add`."""

    def __init__(self, path: Path, row: type[Row]) -> None:
        self._path, self._row, self._lock = path, row, threading.RLock()
        self._end, self._ended, self._torn = 0, True, False  # where the last good line ends, and if it has its newline

    def scan(self) -> Iterator[tuple[int, Row]]:
        """A last line that a crash left unfinished is passed over."""
        if not self._path.exists():
            return
        with self._path.open("rb") as file:
            lines = (line for chunk in file for line in chunk.splitlines(keepends=True))
            for n, line in enumerate(lines, start=1):
                self._torn = not line.endswith((b"\n", b"\r"))
                try:
                    if line.strip():
                        yield self._end, self._row.model_validate(json.loads(line))
                except (ValueError, RecursionError) as error:
                    if self._torn:
                        return
                    cause = first_fault(error) if isinstance(error, ValidationError) else "it is not JSON"
                    raise LongitudeError(
                        f"Line {n} of {self._path} is damaged ({cause}). Restore the file, or remove that line."
                    ) from None
                self._end, self._ended = self._end + len(line), not self._torn

    def at(self, offset: int) -> Row:
        with self._path.open("rb") as file:
            file.seek(offset)
            return self._row.model_validate(json.loads(file.readline().splitlines()[0]))

    def add(self, row: Row) -> int:
        """Returns the row's offset, once it is on the disk."""
        line = _line(row)
        with self._lock:
            try:
                with self._path.open("ab") as file:
                    if self._torn:
                        file.truncate(self._end)
                    self._torn = True
                    file.write(line if self._ended else b"\n" + line)
                    file.flush()
                    os.fsync(file.fileno())
            except OSError as error:
                print(f"Not saved to {self._path}: {line.decode().strip()}", file=sys.stderr, flush=True)
                raise LongitudeError(
                    f"Cannot write to {self._path}: {error.strerror}. What was not saved is printed above."
                ) from None
            offset = self._end + (not self._ended)
            self._end, self._ended, self._torn = offset + len(line), True, False
            return offset


class Journal(Lines[Row]):
    """Keeps its `rows` in memory."""

    def __init__(self, path: Path, row: type[Row]) -> None:
        super().__init__(path, row)
        self.rows = [each for _, each in self.scan()]

    def append(self, row: Row) -> None:
        with self._lock:
            self.add(row)
            self.rows.append(row)

    def mend(self) -> None:
        """Drops an unfinished last line."""
        if self._torn:
            self.rewrite(self.rows)

    def rewrite(self, rows: Iterable[Row]) -> None:
        with self._lock:
            self.rows = list(rows)
            replace(self._path, data := b"".join(map(_line, self.rows)))
            self._end, self._ended, self._torn = len(data), True, False
