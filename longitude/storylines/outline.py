"""Walks through a storyline's script, which is data all the way down."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import is_dataclass

from pydantic import BaseModel

from longitude.graph import Pattern
from longitude.storylines.chances import Drawn, Shuffled
from longitude.storylines.script import Draft


def leaves(value: object) -> Iterator[object]:
    """Every plain value within it, with the names and sizes of what holds them, in an order that never varies."""
    if isinstance(value, Drawn | Shuffled | Draft | Pattern | BaseModel) or (
        is_dataclass(value) and not callable(value)
    ):
        yield type(value).__name__
        yield from leaves(dict(value) if isinstance(value, BaseModel) else getattr(value, "__dict__", repr(value)))
    elif isinstance(value, set | frozenset):
        yield from leaves(sorted(value, key=repr))
    elif isinstance(value, Mapping | list | tuple | range):
        yield len(value)
        for each in value.items() if isinstance(value, Mapping) else value:
            yield from leaves(each)
    else:
        yield value.__name__ if isinstance(value, type) else value
