"""The errors that a user can cause, and mend."""

from __future__ import annotations

import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from pydantic import ValidationError


class LongitudeError(Exception):
    """A mistake in the input. The message names the cause and the remedy."""


@contextmanager
def needing(extra: str, purpose: str, advice: str = "") -> Iterator[None]:
    """Around the imports of an extra, which also fail on a version that lacks what is imported."""
    try:
        yield
    except ImportError as error:
        raise LongitudeError(
            f'{purpose} needs the {extra} extra ({error}). Install it with: pip install "longitude[{extra}]"'
            + f". {advice}" * bool(advice)
        ) from None


def where_it_failed(error: Exception) -> str:
    """For an error in a user's code: what it was, and the last of their lines that it passed through."""
    ours = (str(Path(__file__).parent), str(Path(traceback.__file__).parent), "<frozen", "<string>")
    frames = traceback.extract_tb(error.__traceback__)
    theirs = [f for f in frames if not f.filename.startswith(ours) and "site-packages" not in f.filename]
    cause = str(error) if isinstance(error, LongitudeError) else f"{type(error).__name__}: {error}"
    line = theirs and f" (at line {theirs[-1].lineno}" + (f": {theirs[-1].line:.100})" if theirs[-1].line else ")")
    return f"{cause.removesuffix('.')}{line}." if line else cause + "." * (cause[-1:] not in ".?")


def first_fault(error: ValidationError) -> str:
    """Where a model's input first went wrong, and how, in a few words."""
    fault = error.errors()[0]
    return f"{'.'.join(map(str, fault['loc'])) or 'the whole'}: {fault['msg']}"
