"""Tokens, and the file in which a server hands them over."""

from __future__ import annotations

import json
import os
import secrets
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from longitude.access.roles import ROLES
from longitude.errors import LongitudeError


def new_token() -> str:
    return secrets.token_urlsafe(24)


def _holds_credentials(path: Path) -> bool:
    with path.open("rb") as file, suppress(ValueError, LookupError, TypeError):
        return set(json.loads(file.read(10_000))["tokens"]) == set(ROLES)
    return False


def write_credentials(path: Path, credentials: Mapping[str, object]) -> None:
    """Only its owner can read it, and it is whole as soon as it is there. Only earlier credentials are replaced."""
    if path.exists() and not (path.is_file() and (not path.stat().st_size or _holds_credentials(path))):
        raise LongitudeError(f"{path} already exists, and holds no credentials. Choose another; nothing was changed.")
    path.parent.mkdir(parents=True, exist_ok=True)
    part = path.with_name(f".{path.name}.{secrets.token_hex(4)}")
    with os.fdopen(os.open(part, os.O_WRONLY | os.O_CREAT | os.O_EXCL, 0o600), "w") as file:
        file.write(json.dumps(credentials, indent=2) + "\n")
    part.replace(path)
