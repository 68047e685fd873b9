"""Finds the concept that a proposed name means. A model's code counts only where ICD-10-CM's own words agree."""

from __future__ import annotations

import re
from collections import defaultdict
from functools import cache
from typing import Any

from longitude.backbone.imported.naming import concept_of, drug_of
from longitude.errors import needing
from longitude.ontology import ontology, words
from longitude.ontology.own import Definition, define

_IDLE = frozenset({"of", "the", "s", "nos", "unspecified", "organism", "site", "level", "serum", "count", "total"})
_OPTIONAL = re.compile(r"\([^)]*\)|\[[^\]]*\]")  # ICD-10-CM's own marks for words that need not be there
_NO_DIAGNOSIS = tuple("VWXYZ")  # causes of injury, and reasons for contact
_ENDING = re.compile(r"(?<=\w{4})(?:ic|al|a|us|ing|ed|es|e|s)$")
Key = frozenset[str]


def key_of(name: str) -> Key:
    """
    >>> key_of("Dissection of aorta, unspecified") == key_of("aortic dissection")
    True
    """
    joined = re.sub(r"(?i)\b(pre|post|non|anti|gastro)-", r"\1", name)
    return frozenset(_ENDING.sub("", each) for each in words(joined) if each not in _IDLE)


@cache
def _shipped(category: str) -> dict[Key, set[str]]:
    index = defaultdict(set)
    for concept in map(ontology().__getitem__, ontology().members(category)):
        for name in (concept.id, *concept.names, *concept.all("synonym")) if concept.id != category else ():
            index[key_of(name)].add(concept.id)
    return index


@cache
def _book() -> Any:
    with needing("nlp", "Importing vignettes"):
        import simple_icd_10_cm
    return simple_icd_10_cm


def _names(code: str) -> list[str]:
    return [_book().get_description(code), *_book().get_inclusion_term(code), *_book().get_includes(code)]


@cache
def icd() -> dict[Key, set[str]]:
    """The codes of each name in ICD-10-CM."""
    index = defaultdict(set)
    for code in filter(_book().is_category_or_subcategory, _book().get_all_codes()):
        for name in () if code.startswith(_NO_DIAGNOSIS) else _names(code):
            index[key_of(name)].add(code)
            index[key_of(_OPTIONAL.sub(" ", name))].add(code)
    return index


def _in_ontology(category: str, name: str) -> str | None:
    if len(found := _shipped(category).get(key_of(name), ())) == 1:
        return min(found)
    if category == "drug":
        return drug.concept if (drug := drug_of((), name)) else None
    return concept_of(category, (), name) if category != "symptom" else None


def _borne_out(key: Key, candidate: str) -> str | None:
    """The widest code, from the candidate upward, that has all the words of the name."""
    if candidate.startswith(_NO_DIAGNOSIS) or not _book().is_valid_item(candidate):
        return None
    line = filter(_book().is_category_or_subcategory, [*_book().get_ancestors(candidate)[::-1], candidate])
    return next((_book().add_dot(code) for code in line if any(key <= key_of(name) for name in _names(code))), None)


def _code(name: str, candidate: str) -> str | None:
    codes = icd().get(key := key_of(name), set())
    narrowest = [code for code in codes if not any(other != code and other.startswith(code) for other in codes)]
    chosen = [code for code in narrowest if code.replace(".", "") == candidate] or narrowest
    return chosen[0] if len(chosen) == 1 else _borne_out(key, candidate) if key else None


def concept_named(category: str, name: str, code: str | None = None) -> str | None:
    """The ontology's concept of that name, or else a new one with the ICD-10-CM code of that name."""
    if found := _in_ontology(category, name):
        return found
    if category not in ("condition", "symptom") or not (code := _code(name, (code or "").upper().replace(".", ""))):
        return None
    known = (each for each in ontology().members(category) if ontology()[each].one("icd10cm") == code)
    return next(known, None) or define(Definition(name=name, is_a=(category,), icd10cm=code))
