"""Reads a predictions file: JSON lines, a JSON array or a CSV, as people really save them."""

from __future__ import annotations

import codecs
import csv
import io
import json
import math
import re
import unicodedata
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

from longitude.errors import LongitudeError
from longitude.scoring.score import MISHAPS, Mishap

PREDICTIONS = "predictions.jsonl"  # in the folder of a run
MAX_BYTES = 500_000_000
_FORM = 'Each prediction is {"id": case id, "response": the raw reply}; a CSV has those two columns.'
# Between values there may be byte order marks, comment lines and Markdown fences.
_SPACE = re.compile(r"(?:[\s\ufeff\x1a]+|(?:```|//|#)[^\r\n]*)*+")
_HEADING = re.compile(r"^(?=[^\r\n]*\bid\b)(?=[^\r\n]*\bresponse\b)[^\r\n]*", re.IGNORECASE | re.MULTILINE)
Rows = Iterator[tuple[str, Any]]


class Prediction(NamedTuple):
    """A null response is a missing one. `mishap` and `cost` come from the optional fields `outcome` and `cost`."""

    response: str | None
    mishap: Mishap | None = None
    cost: float | None = None


def _cost(value: Any) -> float | None:
    """None if it is not an amount, or could be either of two.

    >>> _cost("$1,200.75"), _cost("0,125"), _cost("1,5"), _cost("1,200"), _cost("n/a")
    (1200.75, 0.125, 1.5, None, None)
    """
    text = unicodedata.normalize("NFKC", str(value)).strip("$ ")
    if re.fullmatch(r"\d{1,3}(,\d{3})+\.\d+", text):
        text = text.replace(",", "")
    elif not re.fullmatch(r"[1-9]\d{0,2},\d{3}", text):
        text = text.replace(",", ".")
    try:
        return cost if 0 <= (cost := float(text)) < math.inf else None
    except ValueError:
        return None


def _prediction(fields: dict[str, Any]) -> Prediction:
    response, outcome = fields["response"], fields.get("outcome")
    return Prediction(
        response if response is None or isinstance(response, str) else json.dumps(response),
        outcome if outcome in MISHAPS else None,
        _cost(fields.get("cost")),
    )


def read_predictions(path: str | Path) -> dict[str, Prediction]:
    """The prediction for each id, from a file or from a run's folder."""
    path = Path(path).expanduser()
    if (path / PREDICTIONS).is_file():
        path /= PREDICTIONS
    text = read_text(path, "the predictions")
    start = _SPACE.match(text).end()  # type: ignore[union-attr]
    replies: dict[str, Prediction] = {}
    places: dict[str, str] = {}
    try:
        for place, row in _json(text) if text[start : start + 1] in ("{", "[", "") else _csv(text[start:]):
            fields = {str(name).strip().lower(): value for name, value in row.items()} if isinstance(row, dict) else {}
            if not isinstance(fields.get("id"), str) or not fields["id"].strip() or "response" not in fields:
                lacking = "a response" if fields.get("id") and "response" not in fields else "an id"
                raise LongitudeError(f"{place} lacks {lacking}. {_FORM}")
            key = fields["id"].strip()
            if key in replies:
                raise LongitudeError(f"{place} repeats the id {key!r} of {places[key]}. Keep one reply for each case.")
            places[key] = place
            replies[key] = _prediction(fields)
    except LongitudeError as error:
        raise LongitudeError(f"{path}: {error}") from None
    return replies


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


def _json(text: str) -> Rows:
    decoder, position, line = json.JSONDecoder(strict=False), 0, 1
    while (start := _SPACE.match(text, position).end()) < len(text):  # type: ignore[union-attr]
        line += text.count("\n", position, start)
        try:
            value, position = decoder.raw_decode(text, start)
        except RecursionError:
            raise LongitudeError(f"line {line} is nested too deeply. {_FORM}") from None
        except ValueError as error:
            raise LongitudeError(
                f"what starts on line {line} is not valid JSON ({error}). Mend it or remove it."
            ) from None
        if isinstance(value, list):
            yield from ((f"item {n}", item) for n, item in enumerate(value, start=1))
        else:
            yield f"line {line}", value
        line += text.count("\n", start, position)


def _csv(text: str) -> Rows:
    heading = _HEADING.search(text, 0, 10_000)  # a spreadsheet may have put a title above it
    text = text[heading.start() if heading else 0 :].rstrip("\x1a \r\n").removesuffix("\n```")
    delimiter = max(",;\t|", key=(heading[0] if heading else "").count)
    previous = csv.field_size_limit(MAX_BYTES)
    rows = csv.reader(io.StringIO(text, newline=""), delimiter=delimiter, skipinitialspace=True)
    try:
        names = [name.strip().lower() for name in next(rows, [])]
        if names.count("id") != 1 or names.count("response") != 1:
            raise LongitudeError(f"it is neither JSON nor a CSV with one id and one response column. {_FORM}")
        for n, row in enumerate(rows, start=2):
            if any(cell.strip() for cell in row[len(names) :]):
                raise LongitudeError(f"row {n} has more cells than the heading. Put the response in double quotes.")
            if any(cell.strip() for cell in row):
                yield f"row {n}", dict(zip(names, row, strict=False))
        if text.count('"') % 2 and rows.line_num > 1 and _cut_short(text, delimiter):
            raise LongitudeError("a quoted response is never closed, so the file may be cut short. Save it again.")
    except csv.Error as error:
        raise LongitudeError(f"line {rows.line_num} is not valid CSV ({error}). Save it again.") from None
    finally:
        csv.field_size_limit(previous)


def _cut_short(text: str, delimiter: str) -> bool:
    """Whether the text ends inside quotes, in which case one more line would join the last row."""
    *_, last = csv.reader(io.StringIO(text + "\nend", newline=""), delimiter=delimiter, skipinitialspace=True)
    return last != ["end"]


class Appender:
    """Adds one reply to a file of JSON lines. Whatever can fail does so before the reply has been paid for."""

    def __init__(self, path: Path, key: str) -> None:
        self._path, self._key = path, key
        with path.open("a+b") as file:
            file.seek(0)
            data = file.read()
        if data.strip() and not (data.lstrip().startswith(b'{"') and b"\0" not in data):
            raise LongitudeError(f"{path} is not a file of predictions, one a line. Choose another.")
        if key in read_predictions(path):
            raise LongitudeError(f"{path} already has a reply to {key}. Remove that line, or choose another file.")
        self._gap = "\n" * (data[-1:] not in (b"", b"\n"))

    def __call__(self, reply: str) -> None:
        with self._path.open("ab", buffering=0) as file:
            file.write(f"{self._gap}{json.dumps({'id': self._key, 'response': reply})}\n".encode())
