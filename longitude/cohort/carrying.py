"""Takes a user's storyline from a cell or a file into a build, and on to its workers. Nothing here is ever stored."""

from __future__ import annotations

import inspect
import runpy
import sys
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import cached_property
from os import PathLike
from pathlib import Path
from typing import Any

from longitude.chance import digest
from longitude.cohort.workers import ONE_AT_A_TIME
from longitude.errors import LongitudeError, where_it_failed
from longitude.storylines.catalogue import shipped, storyline
from longitude.storylines.outline import leaves
from longitude.storylines.plot import Plot
from longitude.storylines.storyline import Storyline

Named = str | PathLike[str] | Storyline | type[Storyline]
_DRAWINGS = 4
_NEEDED = ("id", "questions", "answer", "distractors")  # which the base class has no value for


def _in_file(path: Path, wanted: str) -> list[Storyline]:
    if not path.is_file():
        raise LongitudeError(f"There is no file {path}. Give a storyline's id, or a Python file that defines one.")
    module = f"storylines_of_{path.stem}"
    sys.path.insert(0, folder := str(path.resolve().parent))  # as for any script, so that it finds its neighbors
    try:
        names = runpy.run_path(str(path), run_name=module)
    except Exception as error:
        raise LongitudeError(f"{path} cannot be loaded: {where_it_failed(error)}") from None
    finally:
        sys.path.append(sys.path.pop(sys.path.index(folder)))
    classes = (each for each in names.values() if isinstance(each, type) and issubclass(each, Storyline))
    defined = [each() for each in dict.fromkeys(classes) if each.__module__ == module]
    if not (found := [each for each in defined if (wanted in (each.id, type(each).__name__) if wanted else each.hops)]):
        has = ", ".join(type(each).__name__ for each in defined)
        remedy = f"It defines {has}" if has else "Write a subclass of Storyline"
        raise LongitudeError(f"{path} defines no storyline {wanted or 'with hops'}. {remedy}.")
    return found


def families(named: Named | Iterable[Named] | None) -> Iterator[Storyline]:
    """Each is an id, a class, FILE.py for all that a file defines, or FILE.py:NAME for one."""
    if isinstance(named, Storyline):
        yield named
    elif isinstance(named, type) and issubclass(named, Storyline):
        yield named()
    elif isinstance(named, str | PathLike):
        file, _, wanted = text.rpartition(":") if ".py:" in (text := str(named)) else (text, "", "")
        if file.endswith(".ipynb"):
            raise LongitudeError("A storyline cannot be read from a notebook. Put its cell in a .py file.")
        yield from _in_file(Path(file).expanduser(), wanted) if file.endswith(".py") else [storyline(text)]
    elif isinstance(named, Iterable):
        for each in named:
            yield from families(each)
    elif named is not None:
        raise LongitudeError(f"{named!r:.60} is no storyline. Give an id, a subclass of Storyline or a Python file.")


def one_family(named: Named) -> Storyline:
    if len(found := list(families(named))) != 1:
        raise LongitudeError(f"That is {len(found)} storylines. Give one: in a file of several, as FILE.py:NAME.")
    return found[0]


def fingerprint(family: Storyline) -> str:
    """A hash of its script, and of what it decides: its code would hash otherwise on each Python."""
    script = {name: value for name, value in family._script.items() if hasattr(Storyline, name) or name in _NEEDED}
    data = {name: value for name, value in script.items() if not (callable(value) or hasattr(value, "__get__"))}
    decided = []
    for plot in (Plot(family, f"fingerprint {n}") for n in range(_DRAWINGS)):
        for row, answer in plot.answers.items():
            decided += [
                row,
                answer,
                *(family.query(plot.believing(plot.sketch(row), e)).answer for e in plot.all_lures),
            ]
    return digest(*map(repr, leaves([sorted(data.items()), family.hops, family.paths, decided]))).hex()


@dataclass(frozen=True)
class Carried:
    """A user's family. It is pickled by value, as a worker cannot import a notebook."""

    fingerprint: str
    family: Storyline = field(compare=False)

    @cached_property
    def is_intact(self) -> bool:
        return fingerprint(self.family) == self.fingerprint

    @cached_property
    def _pickled(self) -> bytes:
        import cloudpickle

        modules = {sys.modules.get(each.__module__) for each in type(self.family).__mro__[:-1]}
        own = [each for each in modules if each and each.__name__.partition(".")[0] not in ("longitude", "__main__")]
        own = [each for each in own if each.__name__ not in cloudpickle.list_registry_pickle_by_value()]
        try:
            for module in own:
                cloudpickle.register_pickle_by_value(module)
            return bytes(cloudpickle.dumps(type(self.family)))
        except Exception as error:
            raise LongitudeError(
                f"{self.family.id} cannot be sent to a worker ({error}). Let it use only plain data, or use one worker."
            ) from None
        finally:
            for module in own:
                cloudpickle.unregister_pickle_by_value(module)

    def __reduce__(self) -> tuple[Any, ...]:
        _here.setdefault(self.fingerprint, self)
        return _unpickled, (self.fingerprint, self._pickled)


# Unpickling a class that a process already has overwrites its attributes, so that is done once for a fingerprint.
_here: dict[str, Carried] = {}


def _unpickled(mark: str, pickled: bytes) -> Carried:
    import cloudpickle

    with ONE_AT_A_TIME:
        if mark not in _here:
            kind = cloudpickle.loads(pickled)
            # A subclass of its own keeps the script as it arrived, though another family may share its base.
            script = {name: inspect.getattr_static(kind, name) for name in kind()._script}
            _here[mark] = Carried(mark, type(kind.__name__, (kind,), script | {"__module__": kind.__module__})())
        return _here[mark]


def admitted(named: Named | Iterable[Named] | None) -> tuple[set[str], tuple[Carried, ...]]:
    """The ids of these families, and those that are a user's. One that could give a wrong gold is refused."""
    ids, own = set(), dict[str, Carried]()
    for family in families(named):
        ids.add(family.id)
        if type(family) is not type(shipped().get(family.id)):
            from longitude.vetting import faults

            if found := faults(family):
                more = f" That is the first of {len(found)} faults, which `check` lists." * (len(found) > 1)
                raise LongitudeError(f"{family.id} cannot be built. {found[0]}{more}")
            carried = Carried(fingerprint(family), family)
            if own.setdefault(family.id, carried) != carried:
                raise LongitudeError(f"Two different storylines have the id {family.id}. Give one another.")
    return ids, tuple(own[key] for key in sorted(own))
