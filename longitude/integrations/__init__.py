"""The tasks in other frameworks. Each module needs its framework, so none is imported here."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager

from longitude.errors import LongitudeError


@contextmanager
def needing(framework: str, install: str) -> Iterator[None]:
    """Around a framework's imports, which also fail on a version that lacks what is imported."""
    try:
        yield
    except ImportError as error:
        raise LongitudeError(
            f"This needs {framework} ({error}). In Longitude's folder: pip install {install}"
        ) from None
