"""The reference cohort: its name, options and hash."""

from __future__ import annotations

import tomllib
from pathlib import Path
from typing import Any

from pydantic import BaseModel

from longitude.cohort.layout import checksum
from longitude.cohort.stored import Stored
from longitude.errors import LongitudeError


class Reference(BaseModel):
    name: str
    version: int
    package_version: str
    manifest_sha256: str
    options: dict[str, Any]

    def check(self, folder: Path) -> None:
        """A later version that builds the same bytes passes too."""
        stored = Stored(folder)
        manifest = stored.manifest.model_copy(update={"package_version": self.package_version})
        if not stored.has_gold or checksum(manifest.to_json()) != self.manifest_sha256:
            raise LongitudeError(
                f"{folder} is not {self.name}, version {self.version}, as its manifest has another hash. "
                f"Build it in a new folder, with longitude {self.package_version}."
            )
        stored.check()


def published() -> Reference:
    return Reference.model_validate(tomllib.loads(Path(__file__).with_suffix(".toml").read_text("utf-8")))
