"""The ways to word a structured fact, from the files in `phrases/`.

A phrase is used only if it says everything that the fact holds, so no text can lose a value in silence.
"""

from __future__ import annotations

import itertools
import re
from collections import defaultdict
from functools import cache, cached_property, lru_cache
from pathlib import Path
from typing import Annotated, Any, Self

from pydantic import BeforeValidator, Field, ValidationError, model_validator

from longitude.content.library import read_yaml, validated
from longitude.content.schema import AnyConcept, Data, Wordings, listed
from longitude.content.statements import PRONOUN_SLOTS
from longitude.content.wording import Wording
from longitude.errors import LongitudeError
from longitude.graph import Fact, PatientGraph
from longitude.graph.nodes import Phrasing
from longitude.graph.phrases import OwnPhrase, phrase_key
from longitude.ontology import ontology

# Each slot, and the fields of a fact that it says. The first of them must have a value.
SLOTS: dict[str, tuple[str, ...]] = {
    **dict.fromkeys(("name", "brand", "drug", "lay", "short"), ("concept",)),
    **dict.fromkeys(("who", "who_name", "relation"), ("subject",)),
    "month": ("start",),
    "year": ("recorded", "start"),
    **{field: (field,) for field in ("weekday", "tablets", "cycles", "days", "value", "result", "other", "anchor")},
    **{field: (field,) for field in ("supply", "effect", "indication")},
    "number": ("value",),
    **dict.fromkeys(("they", "them", "their"), ()),
    "dose": ("dose", "unit"),
    "amount": ("dose",),
    "often": ("frequency",),
    "sig": ("dose", "unit", "route", "frequency", "as_needed", "days"),
    "until": ("end",),
    "earlier": ("corrects",),
}
_OF_DETAILS = ("detail", "words", "person")  # <detail:size> as it is, <words:count> spelt out, <person:partner> by name
_UNSAID = frozenset(
    {"kind", "id", "details", "recorded", "reach", "coded", "bears_on", "episode", "provenance", "low", "high", "panel"}
)


@cache
def _sayable(kind: type[Fact]) -> list[tuple[str, Any]]:
    return [(name, field.default) for name, field in kind.model_fields.items() if name not in _UNSAID]


def telling(fact: Fact) -> dict[str, Any]:
    """The fields that a sentence must convey. An end that was not yet known is not one of them."""
    fields = fact.__dict__
    held = {name: fields[name] for name, default in _sayable(type(fact)) if fields[name] != default}
    if fact.start == fact.recorded:
        del held["start"]
    if fact.end and fact.end > fact.recorded:
        del held["end"]
    return held | {f"details.{name}": value for name, value in fact.details.items() if value is not None}


def _fields(slot: str) -> tuple[str, ...]:
    form, _, name = slot.partition(":")
    if name and form in _OF_DETAILS:
        return (f"details.{name}",)
    if slot not in SLOTS and slot not in PRONOUN_SLOTS:
        raise ValueError(f"nothing fills <{slot}>")
    return SLOTS.get(slot, ())


class Phrase(Data):
    """`say` is in a clinician's words, `own` in the patient's, and `lab` is a line of a laboratory's report.

    `when` lists what they take for granted. A phrase that is `told` words only what is stated once, in passing,
    unless it names a section.
    """

    fact: str
    concept: AnyConcept | None = None
    when: dict[str, Annotated[tuple[Any, ...], BeforeValidator(listed)]] = Field(default_factory=dict)
    section: Annotated[tuple[str, ...], BeforeValidator(listed)] = ()
    again: bool = False
    say: Wordings
    own: Wordings = ()
    lab: Wordings = ()
    told: bool = False

    @model_validator(mode="after")
    def _slots_are_known(self) -> Self:
        self.needs  # noqa: B018
        return self

    @property
    def wordings(self) -> tuple[Wording, ...]:
        return *self.say, *self.own, *self.lab

    @cached_property
    def says(self) -> frozenset[str]:
        each = (
            frozenset(field for slot in wording.always_fills() for field in _fields(slot)) for wording in self.wordings
        )
        return frozenset.intersection(*each).union(self.when)

    @cached_property
    def needs(self) -> frozenset[str]:
        if inline := [wording.text for wording in self.wordings if wording.inline]:
            raise ValueError(
                f"a phrase states only what its fact holds, so write {{a|b}} for a choice in {inline[0]!r}"
            )
        if alone := [wording.text for wording in self.wordings if re.search(r"<his>(?:[.,;:]|$)", wording.text)]:
            raise ValueError(f"<his> would give 'her': write <hers> in {alone[0]!r}")
        slots = {slot for wording in self.wordings for slot in wording.slots}
        # A list can date an entry by when it was noted, but a remark's year is when the thing happened.
        dated = {"start"} if self.told and not self.section and "year" in slots else set()
        return frozenset(field for slot in slots for field in _fields(slot)[:1]).union(dated)

    def fits(self, fact: Fact, held: dict[str, Any]) -> bool:
        for field, wanted in self.when.items():
            name = field.removeprefix("details.")
            if (getattr(fact, field) if name == field else fact.details.get(name)) not in wanted:
                return False
        unsaid = held.keys() - self.says - ({"concept"} if fact.concept == self.concept else set())
        return not unsaid and all(held.get(field) is not None for field in self.needs - {"recorded"})

    @cached_property
    def rank(self) -> tuple[int, ...]:
        depth = len(ontology().ancestors(self.concept)) if self.concept else 0
        if self.told:
            return self.again, True, depth, len(self.when), bool(self.section)
        return self.again, False, bool(self.section), depth, len(self.when)


@cache
def phrases() -> dict[str, list[Phrase]]:
    """By kind of fact, the most particular first."""
    book = defaultdict(list)
    for file in sorted(Path(__file__).with_name("phrases").rglob("*.yaml")):
        for data in read_yaml(file)[0]:
            phrase = validated(Phrase, {"told": file.parent.name == "told", **data}, file)
            book[phrase.fact].append(phrase)
    return {kind: sorted(each, key=lambda phrase: phrase.rank, reverse=True) for kind, each in book.items()}


def _allowed(wordings: tuple[Wording, ...], phrasing: Phrasing) -> tuple[Wording, ...]:
    """The last of several is reserved."""
    if phrasing == "any" or len(wordings) < 2:
        return wordings
    return wordings[-1:] if phrasing == "reserved" else wordings[:-1]


@lru_cache(maxsize=1024)
def compiled(own: OwnPhrase) -> Phrase:
    try:
        return Phrase.model_validate({"fact": "", "told": True, **own.model_dump(exclude={"id"})})
    except ValidationError as error:
        cause = error.errors()[0]["msg"].removeprefix("Value error, ")
        raise LongitudeError(f"The wording {own.say[0]!r:.80}, or one beside it, cannot be used: {cause}.") from None


def own_phrase(fact: Fact, graph: PatientGraph) -> Phrase | None:
    return compiled(own) if graph.phrases and (own := graph.phrases.get(phrase_key(fact))) else None


def phrase_for(fact: Fact, section: str, again: bool, phrasing: Phrasing = "any") -> Phrase | None:
    """`again` is for a fact that was recorded on an earlier day. Told phrases of equal rank are pooled."""
    held, told = telling(fact), not fact.coded and fact.reach == "document"
    fitting = (
        phrase for phrase in _candidates(fact.kind, fact.concept, section, again, told) if phrase.fits(fact, held)
    )
    best = next(fitting, None)
    if not (best and best.told):
        return best
    equal = [best, *itertools.takewhile(lambda phrase: phrase.rank == best.rank, fitting)]
    voices = {
        voice: sum((_allowed(getattr(phrase, voice), phrasing) for phrase in equal), ())
        for voice in ("say", "own", "lab")
    }
    return best.model_copy(update=voices)


@cache
def _candidates(kind: str, concept: str, section: str, again: bool, told: bool) -> list[Phrase]:
    return [
        each
        for each in phrases().get(kind, ())
        if (section in each.section if each.section else told or not each.told) and (again or not each.again)
        if not each.concept or ontology().is_a(concept, each.concept)
    ]
