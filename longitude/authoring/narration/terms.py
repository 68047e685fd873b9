"""Reads text as terms, so that two wordings of one thing are equal: "BID" and "twice a day", "3" and "three"."""

from __future__ import annotations

import itertools
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple, TypeVar

from longitude.authoring.narration.vocabulary import PIECE, Kind, Phrase, Sense, vocabulary
from longitude.ontology import ontology
from longitude.tasks.claims import denied, tokens_and_names

Value = TypeVar("Value")
_ONES = "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen"
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_NUMBERS = {word: n for n, word in enumerate(f"{_ONES} seventeen eighteen nineteen".split())}
_NUMBERS |= {word: 10 * n for n, word in enumerate(_TENS.split(), start=2)} | {"once": 1, "single": 1, "twice": 2}
_ORDINALS = ("first", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth")
_SIGNS = frozenset("<>+=~")
_TITLES = frozenset({"dr", "mr", "ms", "mrs", "cont", "vs", "approx"})
_TURNS = frozenset({"and", "but", "although", "though", "while", "whereas", "so", "which", "yet", "because", "if"})
_LONGEST_PHRASE = 4


@dataclass
class Term:
    """`word` is as it was spelt out, in lower case. A term is `denied` if a denial in its clause reaches it.

    It is `listed` if it opens a short item between a comma and another, or an "or".
    """

    key: str
    kind: Kind
    group: str
    word: str
    start: int
    end: int
    sentence: int
    clause: int
    is_name: bool
    concepts: frozenset[str]
    listed: bool
    denied: bool = False

    @property
    def telling(self) -> bool:
        return self.kind not in ("plain", "pronoun", "denial")

    @property
    def is_drug(self) -> bool:
        return self.kind == "word" and any(ontology().is_a(concept, "drug") for concept in self.concepts)


class _Word(NamedTuple):
    text: str
    start: int
    end: int


def _longest(table: Mapping[Phrase, Value], words: Sequence[str]) -> tuple[int, Value | None]:
    found = ((size, table.get(tuple(words[:size]))) for size in range(len(words), 0, -1))
    return next(((size, value) for size, value in found if value), (1, None))


def _spelt_out(words: list[_Word], text: str) -> Iterator[_Word]:
    at = 0
    while at < len(words):
        size, long = _longest(vocabulary().spellings, [word.text for word in words[at : at + _LONGEST_PHRASE]])
        start, end = words[at].start, words[at + size - 1].end
        if text[start:end] in ("im", "Im"):  # typed in haste, and no injection
            long = "i", "am"
        elif end - start == 1 and text[start].isalpha() and text[start - 1 : start] not in ("", " "):
            long = None  # the L of mmol/L is no side
        yield from (_Word(each, start, end) for each in long or [words[at].text])
        at += size


def _number(words: Sequence[str]) -> tuple[int, Sense | None]:
    first, rest = words[0], words[1:2]
    if first[-1].isdecimal():
        whole, _, part = first.replace(",", "").partition(".")
        return 1, Sense(f"{whole.lstrip('0') or 0}.{part.rstrip('0')}".rstrip("."), "number")
    if first in _NUMBERS:
        ones = _NUMBERS.get(rest[0], 0) if rest and rest[0] not in ("once", "twice") else 0
        if _NUMBERS[first] >= 20 and 0 < ones < 10:
            return 2, Sense(str(_NUMBERS[first] + ones), "number")
        return 1, Sense(str(_NUMBERS[first]), "number")
    return 1, Sense(first, "marked") if first in (*_ORDINALS, *_SIGNS, "hundred", "thousand") else None


def _sense(words: Sequence[str]) -> tuple[int, Sense | None]:
    known = vocabulary()
    stems = [known.stem(word) for word in words]
    size, sense = _longest(known.senses, stems)
    if words[0] in ("every", "each") and words[1:] and _number(words[1:])[1] and words[1] != "other":
        return 1, Sense("every", "marked")
    if sense:
        return size, sense
    size, sense = _number(words)
    return size, sense or (Sense(stems[0], "word") if words[0].isalpha() else None)


def _goes_on(words: Sequence[_Word]) -> bool:
    """Whether what follows a comma is the rest of a list that "or" closes, as in "no fever, chills or cough"."""
    ahead = itertools.takewhile(lambda word: word.text not in (*_TURNS, *".;:?!", "no", "he", "she"), words[:16])
    return any(word.text in ("or", "nor") for word in ahead)


def terms(text: str) -> list[Term]:
    """
    >>> [each.key for each in terms("Two tabs BID w/o food.")]
    ['2', 'tablet', '2', 'everi', 'day', 'no', 'food']
    """
    tokens, named = tokens_and_names(text)
    pieces = (piece for _, start, end in tokens for piece in PIECE.finditer(text, start, end))
    words = list(_spelt_out([_Word(piece[0].lower(), *piece.span()) for piece in pieces], text))
    found: list[Term] = []
    at = sentence = clause = 0
    while at < len(words):
        size, sense = _sense([word.text for word in words[at : at + _LONGEST_PHRASE]])
        word, start, end = words[at].text, words[at].start, words[at + size - 1].end
        stop = word in ".?!" and not (found and text[found[-1].start : found[-1].end].lower() in _TITLES)
        sentence += stop
        clause += stop or word in _TURNS or word in ";:()" or (word == "," and not _goes_on(words[at + 1 :]))
        if sense and sense.kind == "word" and (sex := vocabulary().names.get(text[start:end])):
            sense = Sense(sense.key, "person", sex)
        if sense:
            is_name = text[start:end].istitle() and bool(found) and found[-1].sentence == sentence
            concepts = frozenset().union(*(each.concepts for each in named if each.start <= start < each.end))
            said = " ".join(each.text for each in words[at : at + size])
            listed = at > 0 and words[at - 1].text == "," and any(w.text in (",", "or") for w in words[at + 1 : at + 3])
            is_name = is_name and sense.kind == "word"
            found.append(Term(*sense, said, start, end, sentence, clause, is_name, concepts, listed))
        at += size
    _deny(found)
    return found


def _deny(found: list[Term]) -> None:
    """negspaCy is shown each denial as one of its own cues, and every other term as a name."""
    clauses = [list(each) for _, each in itertools.groupby(found, lambda term: term.clause)]
    clauses = [clause for clause in clauses if any(term.kind == "denial" for term in clause)]

    def shown(term: Term) -> list[str | None]:
        return [None] if term.kind != "denial" else ["absent", "no"] if term.group == "back" else ["no"]

    verdicts = denied([[word for term in clause for word in shown(term)] for clause in clauses])
    for term, verdict in zip((t for clause in clauses for t in clause if t.kind != "denial"), verdicts, strict=True):
        term.denied = verdict
