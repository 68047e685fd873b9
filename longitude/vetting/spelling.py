"""Whether a storyline has an attribute that was meant for one of its parts, and that nothing would read."""

from __future__ import annotations

import difflib
from collections.abc import Iterator
from types import CodeType

from longitude.backbone import Reservation
from longitude.graph import Pattern
from longitude.storylines.script import AnyHop
from longitude.storylines.storyline import Storyline

_PARTS = {*(name for name in Storyline.__annotations__ if not name.startswith("_")), "decide", "sides", "allows"}
_OF_PATIENT = ("sex", "age", "has", "forbids", "avoids", "levels")
_LIKENESS = 0.75


def _names_in(code: object) -> set[str]:
    return set(code.co_names).union(*map(_names_in, code.co_consts)) if isinstance(code, CodeType) else set()


def faults(family: Storyline) -> Iterator[str]:
    bodies = [vars(each) for each in type(family).__mro__ if each not in Storyline.__mro__]
    methods = (getattr(value, "fget", getattr(value, "__func__", value)) for body in bodies for value in body.values())
    read = set().union(*(_names_in(getattr(method, "__code__", None)) for method in methods))
    for body in bodies:
        for name, value in body.items():
            if isinstance(value, Reservation) and name != "patient":
                yield f"Its Reservation is called `{name}`, so it would be ignored. Did you mean `patient`?"
            elif name in _PARTS | read or name.startswith("_") or name.isupper() or isinstance(value, AnyHop | Pattern):
                continue
            elif name in _OF_PATIENT:
                if getattr(family.patient, name, None) == getattr(Reservation(), name):
                    yield f"Its `{name}` would be ignored. Did you mean `patient = Reservation({name}=...)`?"
            elif near := difflib.get_close_matches(name.lower(), _PARTS - body.keys(), 1, _LIKENESS):
                yield f"Its `{name}` would be ignored. Did you mean `{near[0]}`? If not, give it another name."
