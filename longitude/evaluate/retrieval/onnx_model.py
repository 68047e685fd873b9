"""A sentence embedding model that runs on this machine. It needs the `dense` extra."""

from __future__ import annotations

import os
import threading
from collections.abc import Sequence
from hashlib import file_digest
from pathlib import Path
from typing import Any

import numpy as np

from longitude.errors import LongitudeError, needing

_MOST_TOKENS, _BATCH = 512, 8
_WEIGHTS, _TOKENIZER = ("onnx/model.onnx", "model.onnx"), "tokenizer.json"


def _files(source: str) -> tuple[Path, Path]:
    if (folder := Path(source).expanduser()).is_dir():
        weights = next((folder / name for name in _WEIGHTS if (folder / name).is_file()), None)
        if not weights or not (folder / _TOKENIZER).is_file():
            raise LongitudeError(f"{folder} must hold {_TOKENIZER}, and {' or '.join(_WEIGHTS)}.")
        return weights, folder / _TOKENIZER
    from huggingface_hub import hf_hub_download

    try:
        return Path(hf_hub_download(source, _WEIGHTS[0])), Path(hf_hub_download(source, _TOKENIZER))
    except Exception as error:
        raise LongitudeError(
            f"{source} is not a folder, and could not be downloaded from Hugging Face ({type(error).__name__}). "
            f"Name a model that has {_WEIGHTS[0]}, or give onnx/ and a folder."
        ) from None


class OnnxModel:
    """`source` is a folder, or a model on Hugging Face. A text's vector is the mean over its tokens."""

    def __init__(self, source: str) -> None:
        os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")
        os.environ.setdefault("HF_HUB_DISABLE_TELEMETRY", "1")
        with needing("dense", "A local embedding model"):
            import onnxruntime
            from tokenizers import Tokenizer
        weights, tokenizer = _files(source)
        with weights.open("rb") as file:
            self.checksum = file_digest(file, "sha256").hexdigest()
        try:
            self._session = onnxruntime.InferenceSession(weights, providers=["CPUExecutionProvider"])
            self._tokenizer = Tokenizer.from_file(str(tokenizer))
        except Exception as error:
            raise LongitudeError(f"The embedding model {source} cannot be loaded ({error!s:.200}).") from None
        self._tokenizer.enable_truncation(_MOST_TOKENS)  # its file may say 128
        self._tokenizer.enable_padding()
        self._lock = threading.Lock()  # one batch already uses every core

    def __call__(self, texts: Sequence[str]) -> Any:
        with self._lock:
            return np.concatenate([self._batch(texts[n : n + _BATCH]) for n in range(0, len(texts), _BATCH)])

    def _batch(self, texts: Sequence[str]) -> Any:
        encoded = self._tokenizer.encode_batch([text.encode(errors="replace").decode() for text in texts])
        ids = np.array([each.ids for each in encoded], dtype=np.int64)
        mask = np.array([each.attention_mask for each in encoded], dtype=np.int64)
        inputs = {"input_ids": ids, "attention_mask": mask, "token_type_ids": np.zeros_like(ids)}
        states = self._session.run(None, {each.name: inputs[each.name] for each in self._session.get_inputs()})[0]
        return (states * mask[:, :, None]).sum(axis=1) / mask.sum(axis=1, keepdims=True)
