"""Turns texts into unit vectors, and keeps each on disk under a hash of its model and its text."""

from __future__ import annotations

import os
import sqlite3
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from platformdirs import user_cache_path

from longitude.chance import digest
from longitude.errors import LongitudeError
from longitude.evaluate.retrieval.onnx_model import OnnxModel

Embed = Callable[[Sequence[str]], NDArray[np.float32]]
LOCAL = "onnx/"
DEFAULT_EMBEDDINGS = f"{LOCAL}Xenova/all-MiniLM-L6-v2"
_BATCH = 96  # texts in one call


def is_local(name: str) -> bool:
    return name.startswith(LOCAL)


@cache
def local_model(name: str) -> OnnxModel:
    return OnnxModel(name.removeprefix(LOCAL))


@contextmanager
def _vectors() -> Iterator[sqlite3.Connection]:
    path = Path(os.environ.get("LONGITUDE_CACHE") or user_cache_path("longitude")).expanduser() / "vectors.sqlite"
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with closing(sqlite3.connect(path, timeout=120)) as database:
            database.execute("CREATE TABLE IF NOT EXISTS vectors (key BLOB PRIMARY KEY, vector BLOB)")
            yield database
    except (OSError, sqlite3.Error) as error:
        raise LongitudeError(
            f"The cache of embeddings, {path}, cannot be used ({error}). Delete it, or set LONGITUDE_CACHE to a folder."
        ) from None


def embedder(name: str, api_base: str | None, remote: Callable[[Sequence[str]], Any]) -> Embed:
    """`remote` makes one call, for a model that is not local. Two servers may give one name to different models."""
    compute, model = (local_model(name), local_model(name).checksum) if is_local(name) else (remote, (name, api_base))

    def embed(texts: Sequence[str]) -> NDArray[np.float32]:
        keys = {text: digest(model, text.encode(errors="replace")) for text in texts}
        with _vectors() as database:
            rows = (database.execute("SELECT key, vector FROM vectors WHERE key = ?", [key]) for key in keys.values())
            found = {key: vector for row in rows for key, vector in row}
            # Texts of like length make a batch with little padding.
            wanted = sorted((text for text, key in keys.items() if key not in found), key=len)
            for start in range(0, len(wanted), _BATCH):
                batch = wanted[start : start + _BATCH]
                vectors = np.asarray(compute(batch), dtype=np.float32)
                vectors /= np.maximum(np.linalg.norm(vectors, axis=1, keepdims=True), 1e-12)
                # Half precision halves the cache, and is used from the first so that a cached run ranks the same.
                new = {keys[text]: row.astype("<f2").tobytes() for text, row in zip(batch, vectors, strict=True)}
                with database:
                    database.executemany("INSERT OR IGNORE INTO vectors VALUES (?, ?)", new.items())
                found |= new
        return np.array([np.frombuffer(found[keys[text]], dtype="<f2") for text in texts], dtype=np.float32)

    return embed
