"""Makes patients of a user's case vignettes: a model proposes, and rules ground and join."""

from __future__ import annotations

from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from longitude.authoring.vignettes.importing import Imported


def import_vignettes(source: str | PathLike[str], out: str | PathLike[str], *, model: str, **settings: Any) -> Imported:
    """Makes patients of the vignettes in a file or folder. `out` is then a `backbone` for `Cohort.generate`.

    The settings are `max_cost`, `concurrency`, `api_base`, `max_tokens`, `params`, `context_window`, `price`,
    `timeout` and `retries`, as for `run`. Every reply is kept in `out`, so a repeat asks only about what is new.
    """
    from longitude.authoring.vignettes.importing import Import

    return Import(Path(source).expanduser(), Path(out).expanduser(), model, **settings).run()
