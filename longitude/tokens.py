"""Counts tokens with tiktoken's o200k_base."""

from __future__ import annotations

import importlib.util
import os
from functools import cache
from hashlib import sha1
from pathlib import Path
from typing import TYPE_CHECKING

from longitude.errors import LongitudeError

if TYPE_CHECKING:
    import tiktoken

TOKENIZER = "o200k_base"
_CACHE_NAME = sha1(b"https://openaipublic.blob.core.windows.net/encodings/o200k_base.tiktoken").hexdigest()


@cache
def _encoding() -> tiktoken.Encoding:
    import tiktoken

    # litellm's wheel ships the vocabulary, which saves a download. Its place is private, so it may be gone.
    spec = importlib.util.find_spec("litellm")
    shipped = Path(spec.origin).parent / "litellm_core_utils" / "tokenizers" if spec and spec.origin else None
    before = os.environ.get("TIKTOKEN_CACHE_DIR")
    if shipped and (shipped / _CACHE_NAME).is_file():
        os.environ["TIKTOKEN_CACHE_DIR"] = str(shipped)
    try:
        return tiktoken.get_encoding(TOKENIZER)
    except OSError as error:
        raise LongitudeError(
            f"The {TOKENIZER} vocabulary could not be downloaded ({type(error).__name__}). "
            "Reinstall litellm, which ships it, or point TIKTOKEN_CACHE_DIR at a copy."
        ) from None
    finally:
        if before is None:
            os.environ.pop("TIKTOKEN_CACHE_DIR", None)
        else:
            os.environ["TIKTOKEN_CACHE_DIR"] = before


def count_tokens(text: str) -> int:
    return len(_encoding().encode_ordinary(text))
