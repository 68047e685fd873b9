"""Loads `vocabulary.yaml`, and reduces words to the stems that it is looked up by."""

from __future__ import annotations

import re
from collections.abc import Iterable
from functools import cache, lru_cache
from pathlib import Path
from typing import Literal, NamedTuple

import Stemmer
import yaml

from longitude.backbone import names
from longitude.content.library import read_yaml
from longitude.render.entries import FREQUENCIES, ROUTES
from longitude.render.voice import SHORTHAND

Kind = Literal["plain", "addable", "word", "marked", "unit", "cause", "number", "denial", "person", "pronoun"]
PIECE = re.compile(r"(?:(?<![^\s(])-)?\d+(?:,\d{3})*(?:\.\d+)?|(?<!\w)\.\d+|[^\W\d_]+|[^\s'\"-]")
Phrase = tuple[str, ...]
_ENGLISH = frozenset({"top", "nasal", "eye", "ear", "once", "daily", "weekly", "yearly"})  # codes that are words too
# Each has the stem of a word that means something else.
_UNSTEMMED = frozenset(
    {
        "likely",
        "lately",
        "nearly",
        "evening",
        "positive",
        "relative",
        "willing",
        "lasts",
        "lasted",
        "lasting",
        "concerning",
        "following",
        "including",
    }
)


class Sense(NamedTuple):
    """`group` is the axis of an opposite, the sex of a person, or "back" for a denial that reaches its subject."""

    key: str
    kind: Kind
    group: str = ""


def _pieces(text: str) -> Phrase:
    return tuple(PIECE.findall(text.lower().replace("_", " ")))


class Vocabulary:
    def __init__(self) -> None:
        # Every value is read as text, or "no" would be false.
        data = yaml.load(Path(__file__).with_suffix(".yaml").read_bytes(), yaml.BaseLoader)
        self.forms: dict[str, str] = data["forms"]
        self.stem = lru_cache(maxsize=50_000)(self._stem)
        spellings = {short: long for long, short in SHORTHAND.items()}
        spellings |= {code: said for code, said in (ROUTES | FREQUENCIES).items() if code.lower() not in _ENGLISH}
        self.spellings = {_pieces(short): _pieces(long) for short, long in (spellings | data["spellings"]).items()}
        for short, long in self.spellings.items():  # "BID" is "twice daily", and that "twice every day"
            self.spellings[short] = tuple(piece for word in long for piece in self.spellings.get((word,), [word]))
        self.senses: dict[Phrase, Sense] = {}
        self._add(([word] for word in data["addable"].split()), "addable")
        self._add(([word] for word in data["plain"].split()), "plain")
        self._add(data["kept"], "addable")
        self._add(data["marked"], "marked")
        for axis, poles in data["opposites"].items():
            self._add(poles, "marked", axis)
        self._add([data["causes"]], "cause")
        self._add(([unit] for unit in data["units"]), "unit")
        self._add([data["denials"]], "denial")
        self._add(([word] for word in data["denials_of_the_subject"]), "denial", "back")
        for sex, people in data["people"].items():
            self._add(people, "person", sex)
        for who, pronouns in data["pronouns"].items():
            self._add([pronouns], "pronoun", who)
        given = read_yaml(Path(names.__file__).with_suffix(".yaml"))[0]
        self.names = {name: sex for sex in "FM" for name in given[sex]}
        self.reporting = frozenset(map(self._key, data["reporting"]))
        self.advising = frozenset(data["advising"])
        self.staff_work = frozenset(map(self._key, data["advising"] + data["clerking"]))
        self.implied = {self._key(word): frozenset(map(self._key, by)) for word, by in data["implied"].items()}

    def _key(self, word: str) -> str:
        return self.senses.get((stem := self.stem(word),), Sense(stem, "word")).key

    def _stem(self, word: str) -> str:
        if word in _UNSTEMMED:
            return word
        return str(Stemmer.Stemmer("english").stemWord(self.forms.get(word, word)))

    def _add(self, groups: Iterable[list[str]], kind: Kind, group: str = "") -> None:
        for phrases in groups:
            sense = Sense(" ".join(map(self.stem, _pieces(phrases[0]))), kind, group)
            self.senses |= {tuple(map(self.stem, _pieces(phrase))): sense for phrase in phrases}


@cache
def vocabulary() -> Vocabulary:
    return Vocabulary()
