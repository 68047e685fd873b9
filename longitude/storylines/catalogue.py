"""Finds the families that ship with the package."""

from __future__ import annotations

import importlib
import pkgutil
from functools import cache

import longitude.storylines
from longitude.errors import LongitudeError
from longitude.storylines.storyline import SPARE, Storyline


@cache
def shipped() -> dict[str, Storyline]:
    """Every storyline by id, sorted, the spare one too."""
    found = {}
    for module in pkgutil.walk_packages(longitude.storylines.__path__, "longitude.storylines."):
        for value in vars(importlib.import_module(module.name)).values():
            if isinstance(value, type) and issubclass(value, Storyline) and value is not Storyline:
                found[value.id] = value()
    return dict(sorted(found.items()))


@cache
def catalogue() -> dict[str, Storyline]:
    """Those of the benchmark."""
    return {key: family for key, family in shipped().items() if key != SPARE}


def storyline(key: str) -> Storyline:
    try:
        return shipped()[key.strip().upper()]
    except KeyError:
        raise LongitudeError(f"There is no storyline {key!r}. Choose among {', '.join(catalogue())}.") from None
