"""Keeps what a model proposed only where the vignette's own words bear it out."""

from __future__ import annotations

import re
from collections import defaultdict
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from longitude.authoring.vignettes.naming import concept_named, key_of
from longitude.authoring.vignettes.proposing import Item, Kind, Unborne
from longitude.authoring.vignettes.quantities import dose, measured
from longitude.authoring.vignettes.reading import Vignette
from longitude.authoring.vignettes.who import age_and_sex
from longitude.backbone.imported.problems import UNKNOWN_ALLERGY
from longitude.ontology import ontology
from longitude.ontology.own import Definition, define, is_own
from longitude.tasks.claims import claims

_CATEGORIES: dict[Kind, str] = {
    "diagnosis": "condition",
    "history": "condition",
    "symptom": "symptom",
    "sign": "symptom",
    "measurement": "measurement",
    "medication": "drug",
    "treatment": "drug",
    "procedure": "procedure",
    "allergy": "drug",
}
_KEPT_UNCODED = ("diagnosis", "symptom", "sign")  # where the vignette itself uses the name
_SENTENCE_END = re.compile(r"[.?!]\s|\n")
_PAST = re.compile(
    r"\b(ago|last (year|month|week)|baseline|previous\w*|prior|history|hx|s/p|at age|in (19|20)\d\d)\b", re.IGNORECASE
)
_NOW = re.compile(r"\b(today|now|is (performed|done|taken)|undergoes|shows?|reveals?)\b", re.IGNORECASE)
_ANOTHER = re.compile(
    r"\b(wife|husband|partner|mother|father|sister|brother|son|daughter|baby)['\u2019]s\b", re.IGNORECASE
)
_ALSO_CALLED = dict.fromkeys(("systolic", "diastolic"), ("BP", "blood pressure")) | {"temperature": ("temp", "fever")}
_STAND_IN = " gout "  # takes the place of a name that the lexicon lacks, so that its stance can be read


class Grounded(NamedTuple):
    """`inferred` is a diagnosis that the words of its span only suggest, and `past` an earlier operation."""

    type: Kind
    concept: str
    span: tuple[int, int]
    absent: bool = False
    inferred: bool = False
    past: bool = False
    value: float | None = None
    unit: str | None = None


class Ungrounded(NamedTuple):
    vignette: str
    type: str
    name: str
    quote: str
    why: str


@dataclass
class Presentation:
    """One vignette, as far as it could be grounded."""

    vignette: Vignette
    sex: Literal["F", "M"]
    age: int
    items: list[Grounded] = field(default_factory=list)

    def has(self, *types: Kind, absent: bool = False) -> set[str]:
        return {each.concept for each in self.items if each.type in types and each.absent == absent}


def presentation_of(vignette: Vignette) -> Presentation | str:
    """Or why it cannot be used."""
    return who if isinstance(who := age_and_sex(vignette.text), str) else Presentation(vignette, who[1], who[0])


def _spans(text: str, quote: str) -> list[tuple[int, int]]:
    parts = re.findall(r"\w+", quote)
    found = (
        re.finditer(r"(?<!\w)" + r"\W+".join(map(re.escape, parts)) + r"(?!\w)", text, re.IGNORECASE) if parts else ()
    )
    if not (spans := [each.span() for each in found]):
        raise Unborne("its quote is not in the vignette")
    return spans


def _sentence(text: str, span: tuple[int, int]) -> tuple[str, str]:
    """What stands before and after a span, within its sentence."""
    return _SENTENCE_END.split(text[: span[0]])[-1], _SENTENCE_END.split(text[span[1] :], maxsplit=1)[0]


def _stance(text: str, span: tuple[int, int], concept: str, name: str) -> str | None:
    """None if the quote does not name the thing."""
    (before, after), quote = _sentence(text, span), text[slice(*span)]
    if any(concept in each.concepts for each in claims(quote)):
        stances = [each.stance for each in claims(before + quote + after) if concept in each.concepts]
        if stances:
            return stances[0] if len(set(stances)) == 1 else "mixed"
    wanted = next(
        (key for key in map(key_of, (name, *ontology()[concept].names)) if key and key <= key_of(quote)), None
    )
    if not wanted:
        return None
    named = [word for word in re.finditer(r"\w+", quote) if key_of(word[0]) & wanted]
    lead = before + quote[: named[0].start()]
    read, earlier = claims(lead + _STAND_IN + quote[named[-1].end() :] + after), lead.lower().count(_STAND_IN.strip())
    return next((each.stance for each in [e for e in read if e.words == _STAND_IN.strip()][earlier:]), "has")


def _grounded(item: Item, seen: Presentation, span: tuple[int, int], concept: str) -> Grounded:
    text = seen.vignette.text
    quote, absent = text[slice(*span)], bool(item.absent)
    before, after = _sentence(text, span)
    sentence = before + quote + after
    if item.type == "measurement":
        names = (item.name, *ontology()[concept].names, *_ALSO_CALLED.get(concept, ()))
        if not any(key_of(name) <= key_of(before[-25:] + quote) for name in names):
            raise Unborne("its quote does not name it")
        if _ANOTHER.search(before + quote) or _PAST.search(before[-25:] + quote + re.split("[,;]", after)[0]):
            raise Unborne("it is of someone else, or of another day")
        return Grounded(item.type, concept, span, value=measured(item, concept, quote))
    if not (stance := _stance(text, span, concept, item.name)):
        if item.type != "diagnosis" or absent:
            raise Unborne("its quote does not name it")
        if _stance(text, (0, len(text)), concept, item.name) in ("denied", "relative"):
            raise Unborne("the vignette denies it, or says it of a relative")
        return Grounded(item.type, concept, span, inferred=True)
    if stance == "relative":
        raise Unborne("it is said of a relative")
    if absent and item.type not in ("history", "symptom", "sign"):
        raise Unborne("only a denied condition or finding is kept")
    if stance != ("denied" if absent else "allergy" if item.type == "allergy" else "has"):
        raise Unborne(f"its sentence reads otherwise ({stance})")
    if item.type == "procedure" and (_PAST.search(sentence) or not _NOW.search(sentence)):
        if not ontology().is_a(concept, "surgery"):
            raise Unborne("it was done at some other time")
        return Grounded(item.type, concept, span, past=True)
    value, unit = dose(item, quote + after[:12])
    return Grounded(item.type, concept, span, absent, value=value, unit=unit)


def _ground(item: Item, seen: Presentation) -> Grounded:
    spans = _spans(seen.vignette.text, item.quote)
    concept = concept_named(_CATEGORIES[item.type], item.name, item.code)
    if not concept and item.type in _KEPT_UNCODED and key_of(item.name) <= key_of(item.quote):
        concept = define(Definition(name=item.name, is_a=(_CATEGORIES[item.type],)))
    if not concept:
        raise Unborne("no concept or code has that name")
    if any(ontology()[each].one("sex", seen.sex) != seen.sex for each in ontology().ancestors(concept)):
        raise Unborne("it is not possible for the patient's sex")
    for span in spans[:-1]:  # the same words may first be said of someone else
        with suppress(Unborne):
            return _grounded(item, seen, span, concept)
    return _grounded(item, seen, spans[-1], concept)


def _with_several_values(seen: Presentation, proposed: list[Item | str]) -> set[str]:
    values = defaultdict(set)
    for item in proposed:
        if isinstance(item, Item) and item.type == "measurement":
            with suppress(Unborne):
                found = _ground(item, seen)
                values[found.concept].add(found.value)
    return {concept for concept, each in values.items() if len(each) > 1}


def ground(seen: Presentation, proposed: list[Item | str]) -> list[Ungrounded]:
    """Adds to `seen` what can be grounded, and returns the rest."""
    left, key, unsettled = [], seen.vignette.id, _with_several_values(seen, proposed)
    for item in proposed:
        if isinstance(item, str):
            left.append(Ungrounded(key, "", item, "", "it is not in the form that was asked for"))
            continue
        try:
            found = _ground(item, seen)
            if any(each.concept == found.concept and each.absent != found.absent for each in seen.items):
                raise Unborne("it is both affirmed and denied")
            if found.concept in unsettled:
                raise Unborne("the vignette gives it several values, so none is kept")
            if found.concept not in seen.has(item.type, absent=found.absent):
                seen.items.append(found)
            if is_own(found.concept) and not ontology()[found.concept].all("icd10cm"):
                raise Unborne("no code has that name, so it is kept without one")
        except Unborne as why:
            left.append(Ungrounded(key, item.type, item.name, item.quote, str(why)))
            if item.type == "allergy" and not item.absent:  # or the chart might say that none is known
                seen.items.append(Grounded("allergy", UNKNOWN_ALLERGY, (0, len(seen.vignette.text))))
    return left
