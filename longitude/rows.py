"""Reads rows from JSON lines, a JSON array or a CSV, as people really save them."""

from __future__ import annotations

import codecs
import csv
import io
import json
import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from longitude.errors import LongitudeError

MAX_BYTES = 500_000_000
# Between values there may be byte order marks, comment lines and Markdown fences.
_SPACE = re.compile(r"(?:[\s\ufeff\x1a]+|(?:```|//|#)[^\r\n]*)*+")
Rows = Iterator[tuple[str, Any]]
Columns = Sequence[Sequence[str]]  # those that a CSV must have, each by any of its names


def rows_in(text: str, form: str, columns: Columns) -> Iterator[tuple[str, dict[str, Any]]]:
    """Each with its place, and its names in lower case. `form` tells a user what a row should be."""
    start = _SPACE.match(text).end()  # type: ignore[union-attr]
    is_json = text[start : start + 1] in ("{", "[", "")
    for place, row in _json(text, form) if is_json else _csv(text[start:], form, columns):
        yield place, {str(name).strip().lower(): value for name, value in row.items()} if isinstance(row, dict) else {}


def read_text(path: Path, what: str) -> str:
    """In whatever encoding it was saved."""
    try:
        with path.open("rb") as file:
            data = b"" if path.stat().st_size > MAX_BYTES else file.read(MAX_BYTES + 1)
        if max(len(data), path.stat().st_size) > MAX_BYTES:
            raise LongitudeError(
                f"{path} is over the limit of {MAX_BYTES // 10**6} MB for {what}. Split it, or trim it."
            )
    except OSError as error:
        raise LongitudeError(f"Cannot read {what} in {path}: {error.strerror}. Give the path of a file.") from None
    if data.startswith((b"PK\x03\x04", b"\x1f\x8b")):
        raise LongitudeError(f"{path} is an archive or a workbook. Unpack it, or save it as text.")
    try:
        return data.decode(json.detect_encoding(data))
    except UnicodeDecodeError:
        if data.startswith((codecs.BOM_UTF8, codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)) or b"\0" in data:
            raise LongitudeError(f"{path} is cut short or is not text. Save it again as UTF-8.") from None
        return data.decode("cp1252", errors="replace")  # what a spreadsheet on Windows writes


def _json(text: str, form: str) -> Rows:
    decoder, position, line = json.JSONDecoder(strict=False), 0, 1
    while (start := _SPACE.match(text, position).end()) < len(text):  # type: ignore[union-attr]
        line += text.count("\n", position, start)
        try:
            value, position = decoder.raw_decode(text, start)
        except RecursionError:
            raise LongitudeError(f"line {line} is nested too deeply. {form}") from None
        except ValueError as error:
            raise LongitudeError(
                f"what starts on line {line} is not valid JSON ({error}). Mend it or remove it."
            ) from None
        if isinstance(value, list):
            yield from ((f"item {n}", item) for n, item in enumerate(value, start=1))
        else:
            yield f"line {line}", value
        line += text.count("\n", start, position)


def _csv(text: str, form: str, columns: Columns) -> Rows:
    named = "".join(rf"(?=[^\r\n]*\b(?:{'|'.join(each)})\b)" for each in columns)
    heading = re.search(rf"(?im)^{named}[^\r\n]*", text[:10_000])  # a spreadsheet may have put a title above it
    text = text[heading.start() if heading else 0 :].rstrip("\x1a \r\n").removesuffix("\n```")
    delimiter = max(",;\t|", key=(heading[0] if heading else "").count)
    previous = csv.field_size_limit(MAX_BYTES)
    rows = csv.reader(io.StringIO(text, newline=""), delimiter=delimiter, skipinitialspace=True)
    try:
        names = [name.strip().lower() for name in next(rows, [])]
        if any(max(map(names.count, each)) != 1 for each in columns):
            wanted = " and ".join(f"one {each[0]}" for each in columns)
            raise LongitudeError(f"it is neither JSON nor a CSV with {wanted} column. {form}")
        for n, row in enumerate(rows, start=2):
            if any(cell.strip() for cell in row[len(names) :]):
                raise LongitudeError(
                    f"row {n} has more cells than the heading. Put the {columns[-1][0]} in double quotes."
                )
            if any(cell.strip() for cell in row):
                yield f"row {n}", dict(zip(names, row, strict=False))
        if text.count('"') % 2 and rows.line_num > 1 and _cut_short(text, delimiter):
            raise LongitudeError(
                f"a quoted {columns[-1][0]} is never closed, so the file may be cut short. Save it again."
            )
    except csv.Error as error:
        raise LongitudeError(f"line {rows.line_num} is not valid CSV ({error}). Save it again.") from None
    finally:
        csv.field_size_limit(previous)


def _cut_short(text: str, delimiter: str) -> bool:
    """Whether the text ends inside quotes, in which case one more line would join the last row."""
    *_, last = csv.reader(io.StringIO(text + "\nend", newline=""), delimiter=delimiter, skipinitialspace=True)
    return last != ["end"]
