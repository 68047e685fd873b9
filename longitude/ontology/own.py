"""Concepts that a user defines.

An id ends with a hash of its definition, so that a notebook can define one again and change nothing that was built.
No class lists them among its members, so they never alter a record that does not use them.
"""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence
from typing import Annotated, Any

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, StringConstraints, ValidationError

from longitude.chance import digest
from longitude.errors import LongitudeError, first_fault
from longitude.ontology.concepts import Concept, ontology
from longitude.ontology.names import words

# A bar or a line break could pose as part of a document's header.
_Name = Annotated[str, StringConstraints(strip_whitespace=True, pattern=r"^[^|\p{C}\p{Zl}\p{Zp}]{1,160}$")]
_Names = Annotated[tuple[_Name, ...], BeforeValidator(lambda given: [given] if isinstance(given, str) else given)]


class Definition(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    name: _Name
    is_a: Annotated[_Names, Field(min_length=1)]
    also: _Names = ()
    lay: _Names = ()
    brand: _Names = ()
    unit: _Name | None = None
    decimals: Annotated[int, Field(ge=0, le=6)] | None = None
    normal: tuple[float, float] | None = None
    icd10cm: Annotated[str, StringConstraints(pattern=r"^[A-Z]\d[\dA-Z](\.[\dA-Z]{1,4})?$")] | None = None

    @property
    def id(self) -> str:
        mark = digest(*self.model_dump(exclude_defaults=True).items(), size=4).hex()
        return "_".join([*words(self.name)[:6], mark])

    def properties(self) -> dict[str, tuple[Any, ...]]:
        """As `ontologies/schema.ttl` names them."""
        single = {"prefLabel": self.name, "unit": self.unit, "decimals": self.decimals, "icd10cm": self.icd10cm}
        several = {"broader": self.is_a, "altLabel": self.also, "lay": self.lay, "brand": self.brand}
        given = {key: (value,) for key, value in single.items() if value is not None}
        return given | {key: values for key, values in (several | {"range": self.normal}).items() if values}


_defined: dict[str, Definition] = {}


class OwnConcept(str):
    """A concept's id, which takes its definition along to another process."""

    __slots__ = ()

    def __reduce__(self) -> tuple[Any, ...]:
        return _last_of, (definitions([self]),)


def define(definition: Definition) -> OwnConcept:
    if (key := definition.id) not in _defined:
        ontology().adopt(Concept(key, definition.name, definition.properties()))
        _defined[key] = definition
    return OwnConcept(key)


def _last_of(lineage: Sequence[Definition]) -> OwnConcept:
    return [*map(define, lineage)][-1]


def is_own(concept: str) -> bool:
    return concept in _defined


def definitions(concepts: Iterable[str]) -> list[Definition]:
    """Of those that are a user's, and of their classes, with each class before its members."""
    own = {each for concept in set(concepts) if is_own(concept) for each in ontology().ancestors(concept)}
    ordered = sorted(filter(is_own, own), key=lambda each: (len(ontology().ancestors(each)), each))
    return [_defined[each] for each in ordered]


def new_concept(
    name: str,
    is_a: str | Sequence[str],
    *,
    also: str | Sequence[str] = (),
    lay: str | Sequence[str] = (),
    brand: str | Sequence[str] = (),
    unit: str | None = None,
    decimals: int | None = None,
    normal: tuple[float, float] | None = None,
    icd10cm: str | None = None,
) -> str:
    """Defines a concept, and returns its id.

    `is_a` is its class, or several. A reply may call it by `name` or by any name in `also`, `lay` or `brand`. A
    measurement needs a `unit`, and takes the `decimals` that are reported and its `normal` range.

    >>> ontology().is_a(new_concept("zorbamycin", "antibiotic"), "drug")
    True
    """
    given = {"also": also, "lay": lay, "brand": brand, "unit": unit, "normal": normal, "icd10cm": icd10cm}
    try:
        decimals = 1 if unit and decimals is None else decimals
        definition = Definition.model_validate({"name": name, "is_a": is_a, "decimals": decimals, **given})
    except ValidationError as error:
        raise LongitudeError(f"The concept {name!r:.60} cannot be defined ({first_fault(error)}).") from None
    for each in definition.is_a:
        try:
            ontology()[each]
        except LongitudeError as error:
            raise LongitudeError(f"{error} The top-level classes are {', '.join(ontology().roots)}.") from None
    for same in (each for each in ontology() if words(name) in map(words, (each.name, *each.all("altLabel")))):
        raise LongitudeError(f'The ontology already has {name!r}. Use its id, "{same.id}", in place of a new concept.')
    if not unit and any(ontology().is_a(each, "measurement") for each in definition.is_a):
        raise LongitudeError(f"The concept {name!r} is a measurement, so it needs a unit, such as mg/dL.")
    return define(definition)


def find_concepts(text: str) -> dict[str, str]:
    """The shipped concepts that have these words in a name, or in the id of their class.

    >>> list(find_concepts("Coumadin"))
    ['warfarin']
    """
    wanted = re.compile(".*".join(map(re.escape, words(text))))
    found = {}
    for concept in ontology():
        if any(wanted.search(" ".join(words(each))) for each in (concept.id, *concept.names, *concept.all("broader"))):
            classes = ", ".join(concept.all("broader"))
            found[concept.id] = concept.name + f", in {classes}" * bool(classes)
    return found
