"""The ids of one record's nodes, which are opaque and unordered."""

from __future__ import annotations

import itertools
from base64 import b32encode
from collections.abc import Container

from longitude.chance import digester


class Ids:
    def __init__(self, seed: str) -> None:
        self._count = itertools.count()
        self._long, self._short = digester(seed, size=6), digester(seed, size=5)

    def next(self) -> str:
        return self._long(next(self._count)).hex()

    def for_document(self, taken: Container[str]) -> str:
        """Short. It begins with a letter and a digit, so that it is never a word."""
        while True:
            code = b32encode(self._short(next(self._count))).decode()
            if (key := f"D{ord(code[0]) % 8 + 2}{code[1:5]}") not in taken:
                return key
