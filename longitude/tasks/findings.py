"""Holds what free text claims against a gold's findings."""

from __future__ import annotations

import itertools
import re
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from functools import cache

from pydantic import BaseModel

from longitude.ontology import ontology
from longitude.scoring.reply import free_text
from longitude.tasks.claims import Claim, claims
from longitude.tasks.definition import Key
from longitude.tasks.lexicon import NO_ALLERGIES

PADDING = 0.5  # of a false claim, for a true one that the prompt says to leave out
_READ = 4  # words and marks for each word of the limit; the rest is only paid for
_TOKEN = re.compile(r"\w{1,30}|\S|\n")
_SPACES = re.compile(r"[^\S\n]{2,}")
_LETTERS = re.compile(r"[^\W\d_]{2,}")


class Finding(BaseModel):
    """Naming `any_of` these concepts finds it."""

    name: str
    weight: float
    any_of: list[str]
    allergy: bool = False


class Findings(Key):
    """To name what is `neutral` costs only words. If there are `allergens`, an allergy to anything else is wrong."""

    findings: list[Finding]
    neutral: list[str]
    padding: Sequence[str] = ()
    allergens: list[str] | None = None
    word_limit: int


def finding(concept: str, weight: float) -> Finding:
    return Finding(name=ontology()[concept].name, weight=weight, any_of=[concept])


@cache
def judged() -> frozenset[str]:
    """A summary is not held to its symptoms, tests and vaccines."""
    return frozenset({NO_ALLERGIES}).union(*map(ontology().members, ("condition", "drug", "surgery"))) - {"surgery"}


@dataclass(frozen=True)
class Tally:
    """Each claim is counted once, however often it is made. `brevity` is what is left once length is paid for."""

    text: str
    found: list[Finding]
    missed: list[Finding]
    wrong: list[str]
    padded: list[str]
    words: int
    brevity: float

    @property
    def recall(self) -> float:
        return sum(each.weight for each in self.found) / (sum(each.weight for each in self.found + self.missed) or 1)

    @property
    def precision(self) -> float:
        return len(self.found) / (len(self.found) + len(self.wrong) + PADDING * len(self.padded) or 1)

    def explanation(self, wrong: str = "Not supported") -> str:
        lists = {"Missed": [each.name for each in self.missed], wrong: self.wrong, "Not wanted": self.padded}
        said = [f"Found {len(self.found)} of {len(self.found) + len(self.missed)}."]
        said += (f"{title}: {some(names)}." for title, names in lists.items() if names)
        return " ".join(said) + f" At {self.words:,} words, it keeps {self.brevity:.0%}." * (self.brevity < 1)


def some(names: Iterable[str], most: int = 12) -> str:
    every = [" ".join(name.split())[:60] for name in names]
    return ", ".join(every[:most]) + f" and {len(every) - most} more" * (len(every) > most)


def _finds(claim: Claim, gold: Finding, asserting: Collection[str]) -> bool:
    if NO_ALLERGIES in claim.concepts:  # "no asthma or known allergies" is no denial of it
        return NO_ALLERGIES in gold.any_of
    fits = claim.stance == "allergy" if gold.allergy else claim.stance in asserting
    return fits and not claim.concepts.isdisjoint(gold.any_of)


def tally(reply: str, key: Findings, among: Collection[str], asserting: Collection[str] = ("has",)) -> Tally:
    """Only claims `among` these concepts are judged, and the stances in `asserting` count as claims."""
    text = _SPACES.sub(" ", free_text(reply))
    words = max(len(text.split()), len(_LETTERS.findall(text)))
    beyond = next(itertools.islice(_TOKEN.finditer(text), _READ * key.word_limit, None), None)
    made = [each for each in claims(text[: beyond.start() if beyond else None]) if not each.concepts.isdisjoint(among)]
    found = [gold for gold in key.findings if any(_finds(claim, gold, asserting) for claim in made)]
    missed = [gold for gold in key.findings if gold not in found]
    fair = set(key.neutral).union(*(gold.any_of for gold in key.findings))
    wrong: dict[frozenset[str], str] = {}
    padded: dict[frozenset[str], str] = {}
    for claim in made:
        if claim.stance in ("denied", "stopped"):
            if any(not gold.allergy and claim.concepts <= set(gold.any_of) for gold in missed):
                wrong.setdefault(claim.concepts, f"{claim.words} ({claim.stance})")
        elif claim.stance == "allergy" and key.allergens is not None:
            if claim.concepts.isdisjoint(key.allergens):
                wrong.setdefault(claim.concepts, f"{claim.words} (allergy)")
        elif claim.stance in (*asserting, "allergy") and claim.concepts.isdisjoint(fair):
            (wrong if claim.concepts.isdisjoint(key.padding) else padded).setdefault(claim.concepts, claim.words)
    brevity = min(1, key.word_limit / (words or 1))
    return Tally(text, found, missed, list(wrong.values()), list(padded.values()), words, brevity)
