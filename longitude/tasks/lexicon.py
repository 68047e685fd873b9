"""Finds the ontology's concepts in free text, by their names and synonyms. It needs no optional package."""

from __future__ import annotations

import itertools
import re
from collections import defaultdict
from collections.abc import Iterator
from functools import cache, lru_cache
from typing import NamedTuple

from longitude.ontology import ontology, words

NO_ALLERGIES = "no_known_allergies"
_CLASSES = frozenset({"condition", "drug", "vaccine", "procedure", "symptom", "suspicion", NO_ALLERGIES})
_SENTENCE = re.compile(r"(?:[^;\n.!?]+|[.!?](?!\s|$))+")
_WORD = re.compile(r"[^\W\d_]+|\d+")
_TOKEN = re.compile(rf"{_WORD.pattern}|,")
_PAUSES = frozenset({",", "and", "or", "but"})
_NEAR = 6  # words at most from the first part of a loose name to its last
# After a condition's name, these say that it is not what the patient has.
_ONLY_ABOUT = frozenset({"vaccine", "vaccination", "shot", "booster", "screening", "risk", "prophylaxis", "prevention"})
_DENIAL = re.compile(r"\b(?:no|not|never|without|denie[sd]|negative|nor|neither)\b|\bw/o\b", re.IGNORECASE)


class Mention(NamedTuple):
    """A name may mean several `concepts`. `start` and `end` are characters."""

    start: int
    end: int
    concepts: frozenset[str]


class _Word(NamedTuple):
    start: int
    end: int
    capitals: bool
    phrase: int  # counts the commas and conjunctions before it


class _Name(NamedTuple):
    """Its parts may come in any order. A short abbreviation counts only in `capitals`."""

    parts: tuple[tuple[str, ...], ...]
    capitals: bool
    operation: bool
    stems: frozenset[str]


@lru_cache(maxsize=50_000)
def _stem(token: str) -> str:
    word = "".join(words(token))
    if len(word) > 4 and word.endswith("ies"):
        return f"{word[:-3]}y"
    plural = len(word) > 3 and word.endswith("s") and not word.endswith(("ss", "is", "us"))
    return word[:-1] if plural or re.fullmatch(r"[A-Z]{2,}s", token) else word


def _stems(text: str) -> tuple[str, ...]:
    return tuple(map(_stem, _WORD.findall(text)))


def _words(sentence: str) -> Iterator[_Word]:
    phrase = 0
    for found in _TOKEN.finditer(sentence):
        token = found[0]
        phrase += token in _PAUSES
        if token != ",":
            capitals = token.isdigit() or (token.removesuffix("s") if len(token) > 2 else token).isupper()
            yield _Word(found.start(), found.end(), capitals, phrase)


@cache
def _names() -> dict[str, dict[_Name, frozenset[str]]]:
    """By the first word of the first part."""
    meanings: dict[_Name, set[str]] = defaultdict(set)
    for concept in ontology():
        if concept.id == NO_ALLERGIES or not _CLASSES.isdisjoint(ontology().ancestors(concept.id) - {concept.id}):
            for name in (*concept.names, *concept.all("synonym")):
                parts = tuple(map(_stems, name.split("+")))
                short = name.isupper() and sum(map(str.isalpha, name)) <= 4 and name.isalpha()
                if all(parts):
                    operation, stems = ontology().is_a(concept.id, "surgery"), frozenset().union(*parts)
                    meanings[_Name(parts, short, operation, stems)].add(concept.id)
    index: dict[str, dict[_Name, frozenset[str]]] = defaultdict(dict)
    for known, concepts in meanings.items():
        index[known.parts[0][0]][known] = frozenset(concepts)
    return dict(index)


def _places(name: _Name, sentence: list[_Word], stems: tuple[str, ...], at: int) -> Iterator[frozenset[int]]:
    """The words that spell a name whose first part begins here."""
    first, *others = name.parts
    if stems[at : at + len(first)] != first or (name.capitals and not sentence[at].capitals):
        return
    near = range(max(0, at - _NEAR), min(len(stems), at + _NEAR + 1))
    # An operation is often told after its cause, as in "a cataract, which was removed".
    close = [n for n in near if 0 <= sentence[n].phrase - sentence[at].phrase <= name.operation]
    starts = ([n for n in close if stems[n : n + len(part)] == part] for part in others)
    for chosen in itertools.product([at], *starts):
        yield frozenset(n + step for n, part in zip(chosen, name.parts, strict=True) for step in range(len(part)))


def _precedence(places: frozenset[int]) -> tuple[int, ...]:
    return -len(places), max(places) - min(places), min(places)


@lru_cache(maxsize=1024)  # the wordings of a statement have whole sentences in common
def _in_sentence(text: str) -> list[Mention]:
    stems, index = _stems(text), _names()
    present = frozenset(stems)
    possible = [
        (at, name, meanings)
        for at, stem in enumerate(stems)
        if stem in index
        for name, meanings in index[stem].items()
        if name.stems <= present
    ]
    if not possible:
        return []
    sentence, found = list(_words(text)), []
    readings: dict[tuple[bool, frozenset[int]], set[str]] = defaultdict(set)
    for at, name, meanings in possible:
        for places in _places(name, sentence, stems, at):
            readings[name.operation, places] |= meanings
    taken: dict[bool, set[int]] = {True: set(), False: set()}
    for (operation, places), concepts in sorted(readings.items(), key=lambda each: _precedence(each[0][1])):
        first, last = min(places), max(places)
        if taken[operation].isdisjoint(places):
            taken[operation] |= places
            goes_on = last + 1 < len(stems) and sentence[last + 1].phrase == sentence[last].phrase
            if not (goes_on and stems[last + 1] in _ONLY_ABOUT):
                found.append(Mention(sentence[first].start, sentence[last].end, frozenset(concepts)))
    return sorted(found, key=lambda each: each[:2])


def mentions(text: str) -> list[Mention]:
    """In order. Where names overlap, the one of more words counts, but "hernia repair" names both things.

    >>> [min(each.concepts) for each in mentions("HTN; broke her left ankle. Had a pneumonia vaccine.")]
    ['hypertension', 'ankle_fracture']
    """
    return [
        Mention(sentence.start() + start, sentence.start() + end, concepts)
        for sentence in _SENTENCE.finditer(text)
        for start, end, concepts in _in_sentence(sentence[0])
    ]


def undenied(text: str) -> list[Mention]:
    """Those with no word of denial earlier in their sentence. It is rough, and errs toward leaving one out."""
    kept = []
    for each in mentions(text):
        start = max(text.rfind(stop, max(0, each.start - 300), each.start) for stop in (". ", ";", "\n"))
        if not _DENIAL.search(text, max(start + 1, each.start - 300), each.start):
            kept.append(each)
    return kept


def concepts_of(found: list[Mention]) -> frozenset[str]:
    return frozenset().union(*(each.concepts for each in found))
