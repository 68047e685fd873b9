"""Reads vignettes from a file of rows, or from text files."""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

from longitude.errors import LongitudeError
from longitude.rows import read_text, rows_in

MOST_VIGNETTES, MOST_CHARACTERS = 100_000, 20_000
_TEXT, _DIAGNOSIS, _ID = ("text", "vignette", "case", "question"), ("diagnosis", "answer"), ("id", "case_id", "name")
_FORM = 'Each vignette is {"id": its name, "text": the case}, and may have a "diagnosis"; a CSV has those columns.'
_PLAIN_SPACES = str.maketrans("\r\t\0\u00a0\u202f\u2009", "\n     ")
_PLAIN = (".txt", ".md")


class Vignette(NamedTuple):
    """Spans count the characters of `text`, which ends with the diagnosis if one was given apart."""

    id: str
    file: str
    text: str


def _field(row: dict[str, Any], names: tuple[str, ...]) -> str:
    given = (row.get(name) for name in names)
    return next((str(each).strip() for each in given if isinstance(each, str | int) and str(each).strip()), "")


def _in_file(path: Path) -> Iterator[Vignette]:
    whole = read_text(path, "the vignettes")
    if path.suffix.lower() in _PLAIN:
        yield Vignette(path.stem, path.name, whole.strip("\ufeff\x1a \r\n"))
        return
    try:
        for number, (place, row) in enumerate(rows_in(whole, _FORM, [_TEXT]), start=1):
            if not (text := _field(row, _TEXT)):
                raise LongitudeError(f"{place} has no text. {_FORM}")
            diagnosis = _field(row, _DIAGNOSIS)
            yield Vignette(
                _field(row, _ID) or str(number), path.name, text + f"\nAnswer: {diagnosis}" * bool(diagnosis)
            )
    except LongitudeError as error:
        raise LongitudeError(f"{path}: {error}") from None


def read_vignettes(path: Path) -> list[Vignette]:
    """A folder has one in each of its text files."""
    plain = (each for each in sorted(path.glob("[!.]*")) if each.suffix.lower() in _PLAIN)
    found: dict[str, Vignette] = {}
    for each in (one for file in (plain if path.is_dir() else [path]) for one in _in_file(file)):
        key, text = (part.encode(errors="replace").decode() for part in (each.id, each.text))
        if key in found:
            raise LongitudeError(f"{path} has two vignettes with the id {key!r:.60}. Give each its own.")
        if not 0 < len(text) <= MOST_CHARACTERS:
            raise LongitudeError(
                f"The vignette {key!r:.60} has {len(text):,} characters. Give each 1 to {MOST_CHARACTERS:,}."
            )
        if len(found) == MOST_VIGNETTES:
            raise LongitudeError(f"{path} is over the limit of {MOST_VIGNETTES:,} vignettes. Split it.")
        found[key] = Vignette(key, each.file, text.replace("\r\n", "\n").translate(_PLAIN_SPACES))
    if not found:
        raise LongitudeError(f"{path} holds no vignette. {_FORM} A folder has one in each .txt file.")
    return list(found.values())
