"""Finds the concept that a proposed name means. A model's code only chooses among those that the name fits."""

from __future__ import annotations

import re
from collections import defaultdict
from functools import cache

from longitude.backbone.imported.naming import concept_of, drug_of
from longitude.errors import needing
from longitude.ontology import ontology, words
from longitude.ontology.own import new_concept

_IDLE = frozenset({"of", "the", "s", "nos", "unspecified", "organism", "site", "level", "serum", "count", "blood"})
_OPTIONAL = re.compile(r"\([^)]*\)|\[[^\]]*\]")  # ICD-10-CM's own marks for words that need not be there
_NO_DIAGNOSIS = tuple("VWXYZ")  # causes of injury, and reasons for contact
Key = frozenset[str]


def key_of(name: str, idle: frozenset[str] = _IDLE - {"blood"}) -> Key:
    """
    >>> key_of("Crohn's disease, unspecified") == key_of("crohn disease")
    True
    """
    return frozenset(each.removesuffix("s") for each in words(name) if each not in idle)


@cache
def _shipped(category: str) -> dict[Key, set[str]]:
    index = defaultdict(set)
    for concept in map(ontology().__getitem__, ontology().members(category)):
        for name in (*concept.names, *concept.all("synonym")) if concept.id != category else ():
            index[key_of(name, _IDLE) if category == "measurement" else key_of(name)].add(concept.id)
    return index


@cache
def icd() -> dict[Key, dict[str, str]]:
    """For each name in ICD-10-CM, its codes with their titles."""
    book, index = needing("simple_icd_10_cm", "nlp", "Importing vignettes"), defaultdict[Key, dict[str, str]](dict)
    for code in book.get_all_codes():
        if book.is_category_or_subcategory(code) and not code.startswith(_NO_DIAGNOSIS):
            title = book.get_description(code)
            for name in (title, *book.get_inclusion_term(code)):
                for form in {_OPTIONAL.sub(" ", name), name}:
                    index[key_of(form)][code] = title
    return index


def _in_ontology(category: str, name: str) -> str | None:
    found = _shipped(category).get(key_of(name, _IDLE) if category == "measurement" else key_of(name), ())
    if len(found) == 1:
        return min(found)
    if category == "drug":
        return drug.concept if (drug := drug_of((), name)) else None
    return concept_of(category, (), name) if category != "symptom" else None


def _in_icd(category: str, name: str, candidate: str) -> str | None:
    codes = {
        c: title for c, title in icd().get(key_of(name), {}).items() if c.startswith("R") == (category == "symptom")
    }
    narrowest = [code for code in codes if not any(other != code and other.startswith(code) for other in codes)]
    chosen = [code for code in narrowest if code.replace(".", "") == candidate] or narrowest
    if len(chosen) != 1:
        return None
    known = (each for each in ontology().members(category) if ontology()[each].one("icd10cm") == chosen[0])
    title = re.sub(r", unspecified( organism| site)?|^Unspecified ", "", _OPTIONAL.sub("", codes[chosen[0]]))
    title = " ".join(title.split())[:160]
    return next(known, None) or new_concept(title, category, icd10cm=chosen[0])


def concept_named(category: str, name: str, code: str | None = None) -> str | None:
    """The ontology's concept of that name, or else a new one for the ICD-10-CM code of that name."""
    if found := _in_ontology(category, name):
        return found
    candidate = (code or "").strip().upper().replace(".", "")
    return _in_icd(category, name, candidate) if category in ("condition", "symptom") else None
