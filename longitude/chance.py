"""Random streams, each derived by hashing what it is for."""

from __future__ import annotations

import random
from collections.abc import Callable
from hashlib import blake2b


def digest(*purpose: object, size: int = 16) -> bytes:
    return blake2b("\x1f".join(map(str, purpose)).encode(), digest_size=size).digest()


def digester(*purpose: object, size: int = 16) -> Callable[[object], bytes]:
    """For many digests that differ only in their last part, which it makes in half the time.

    >>> digester("seed", "ids")(7) == digest("seed", "ids", 7)
    True
    """
    begun = blake2b("\x1f".join(map(str, (*purpose, ""))).encode(), digest_size=size)

    def finish(last: object) -> bytes:
        whole = begun.copy()
        whole.update(str(last).encode())
        return whole.digest()

    return finish


def number(*purpose: object) -> int:
    """A 256-bit number, to be spent on many small choices with `divmod`."""
    return int.from_bytes(digest(*purpose, size=32))


def fraction(*purpose: object) -> float:
    return int.from_bytes(digest(*purpose, size=6)) / 2**48


def stream(*purpose: object) -> random.Random:
    """
    >>> stream(0, "public", 7).random() == stream(0, "public", 7).random()
    True
    """
    return random.Random(number(*purpose))
