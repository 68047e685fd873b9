"""The errors that a user can cause, and mend."""

from __future__ import annotations

import importlib
import traceback
from pathlib import Path
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from pydantic import ValidationError


class LongitudeError(Exception):
    """A mistake in the input. The message names the cause and the remedy."""


def needing(module: str, extra: str, purpose: str) -> Any:
    """Imports a module that only an extra installs."""
    try:
        return importlib.import_module(module)
    except ImportError as error:
        lacking = error.name or module
        raise LongitudeError(f'{purpose} needs {lacking}. Install it with: pip install "longitude[{extra}]"') from None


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
