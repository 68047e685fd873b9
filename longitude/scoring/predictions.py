"""Reads and adds to a predictions file."""

from __future__ import annotations

import json
import math
import re
import unicodedata
from collections.abc import Container
from pathlib import Path
from typing import Any, NamedTuple

from longitude.errors import LongitudeError
from longitude.rows import read_text, rows_in
from longitude.scoring.score import MISHAPS, Mishap

PREDICTIONS = "predictions.jsonl"  # in the folder of a run
_FORM = 'Each prediction is {"id": case id, "response": the raw reply}; a CSV has those two columns.'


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


def reply_text(reply: object) -> str | None:
    """An answer that is already parsed counts as its JSON, and the NaN of an empty cell as no reply."""
    if reply is None or isinstance(reply, str):
        return reply
    try:
        return None if isinstance(reply, float) and math.isnan(reply) else json.dumps(reply)
    except (TypeError, ValueError, RecursionError):
        raise LongitudeError(
            f"A reply cannot be a {type(reply).__name__}. Give the text that the model wrote."
        ) from None


def _prediction(fields: dict[str, Any]) -> Prediction:
    response, outcome = fields["response"], fields.get("outcome")
    return Prediction(reply_text(response), outcome if outcome in MISHAPS else None, _cost(fields.get("cost")))


def check_has_predictions(folder: Path) -> None:
    if not (folder / PREDICTIONS).is_file():
        raise LongitudeError(
            f"{folder} has no {PREDICTIONS}. Give the path of a file. "
            "If it is a run, resuming it writes them again from the stored replies, for nothing."
        )


def read_predictions(path: str | Path) -> dict[str, Prediction]:
    """The prediction for each id, from a file or from a run's folder."""
    path = Path(path).expanduser()
    if path.is_dir():
        check_has_predictions(path)
        path /= PREDICTIONS
    text = read_text(path, "the predictions")
    replies: dict[str, Prediction] = {}
    places: dict[str, str] = {}
    try:
        for place, fields in rows_in(text, _FORM, [["id"], ["response"]]):
            if not isinstance(fields.get("id"), str) or not fields["id"].strip() or "response" not in fields:
                lacking = "a response" if fields.get("id") and "response" not in fields else "an id that is text"
                raise LongitudeError(f"{place} lacks {lacking}. {_FORM}")
            key = fields["id"].strip()
            if key in replies:
                raise LongitudeError(f"{place} repeats the id {key!r} of {places[key]}. Keep one reply for each case.")
            places[key] = place
            replies[key] = _prediction(fields)
    except LongitudeError as error:
        raise LongitudeError(f"{path}: {error}") from None
    return replies


class Appender:
    """Adds one reply to a file of JSON lines. Whatever can fail does so before the reply has been paid for."""

    def __init__(self, path: Path, key: str, ids: Container[str]) -> None:
        """`ids` are all those of the task, which a file must keep to if it is to be scored."""
        self._path, self._key = path, key
        with path.open("a+b") as file:
            file.seek(0)
            data = file.read()
        if data.strip() and not (data.lstrip().startswith(b'{"') and b"\0" not in data):
            raise LongitudeError(f"{path} is not a file of predictions, one a line. Choose another.")
        earlier = read_predictions(path)
        if any(each not in ids for each in earlier):
            raise LongitudeError(f"{path} has replies to another task or cohort. Choose another file.")
        if key in earlier:
            raise LongitudeError(f"{path} already has a reply to {key}. Remove that line, or choose another file.")
        self._gap = "\n" * (data[-1:] not in (b"", b"\n"))

    def __call__(self, reply: str) -> None:
        with self._path.open("ab", buffering=0) as file:
            file.write(f"{self._gap}{json.dumps({'id': self._key, 'response': reply})}\n".encode())
