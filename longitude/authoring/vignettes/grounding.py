"""Keeps what a model proposed only where the vignette's own words bear it out."""

from __future__ import annotations

import re
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from longitude.authoring.vignettes.naming import concept_named, key_of
from longitude.authoring.vignettes.proposing import Item, Kind
from longitude.authoring.vignettes.reading import Vignette
from longitude.backbone.imported.problems import UNKNOWN_ALLERGY
from longitude.ontology import ontology
from longitude.ontology.own import Definition, define, is_own
from longitude.ontology.ranges import possible, reference_range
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
_AGE = re.compile(
    r"\b(\d{1,3})[\s\u2010-\u2013-]*(?:(year|yr|y)s?[\s\u2010-\u2013./-]*o(?:ld)?|(?:month|week|day|hour)s?[\s-]*old)(?![a-eg-ln-z])"
    r"|\baged? (\d{1,3})\b|^\W*(\d{2}) ?(?=[MF]\b)",
    re.IGNORECASE,
)
_SEXES = {"F": "woman|female|lady|girl|primigravid|gravida|she|her", "M": "man|male|gentleman|boy|he|his"}
_SEX = re.compile("|".join(rf"(?P<{sex}>(?i:\b(?:{names})\b)|(?<=[oO\d]) ?{sex}\b)" for sex, names in _SEXES.items()))
_SENTENCE_END = re.compile(r"[.?!]\s|\n")
_STAND_IN = " gout "  # takes the place of a name that the lexicon lacks, so that its stance can be read
# To the ontology's unit. For the ions that are listed, a milliequivalent is a millimole.
_CONVERSIONS = {
    ("f", "cel"): lambda v: (v - 32) / 1.8,
    ("lb", "kg"): lambda v: v * 0.4536,
    ("in", "cm"): lambda v: v * 2.54,
}
_CONVERSIONS |= dict.fromkeys([("/mm3", "x10^9/l"), ("/ul", "x10^9/l")], lambda v: v / 1000)
_SAME_UNIT = {"c": "cel", "lbs": "lb", "bpm": "/min", "beats/min": "/min", "breaths/min": "/min", "uu/ml": "miu/l"}
_MONOVALENT = ("sodium", "potassium", "chloride", "bicarbonate", "anion_gap")
YOUNGEST, OLDEST = 19, 94


class Grounded(NamedTuple):
    """`inferred` is a diagnosis that the words of its span only suggest."""

    type: Kind
    concept: str
    span: tuple[int, int]
    absent: bool = False
    inferred: bool = False
    value: float | None = None
    unit: str | None = None


class Ungrounded(NamedTuple):
    vignette: str
    type: str
    name: str
    quote: str
    why: str


@dataclass
class Case:
    """One vignette, as far as it could be grounded."""

    vignette: Vignette
    sex: Literal["F", "M"]
    age: int
    items: list[Grounded] = field(default_factory=list)

    def has(self, *types: Kind, absent: bool = False) -> set[str]:
        return {each.concept for each in self.items if each.type in types and each.absent == absent}


class _Unborne(Exception):
    """Says why an item is not kept."""


def patient_of(vignette: Vignette) -> Case | str:
    """Who it is about, by its first mention of an age and a sex; or why it cannot be used."""
    age = _AGE.search(vignette.text)
    sex = age and (_SEX.search(vignette.text, max(0, age.start() - 10)) or _SEX.search(vignette.text))
    if not (age and sex):
        return f"it does not give the patient's {'sex' if age else 'age'}"
    years = int(age[3] or age[4] or (age[1] if age[2] else 0))
    if not YOUNGEST <= years <= OLDEST:
        return f"its patient is not {YOUNGEST} to {OLDEST} years old"
    return Case(vignette, "F" if sex["F"] else "M", years)


def _spans(text: str, quote: str) -> list[tuple[int, int]]:
    parts = re.findall(r"\w+", quote)
    found = (
        re.finditer(r"(?<!\w)" + r"\W+".join(map(re.escape, parts)) + r"(?!\w)", text, re.IGNORECASE) if parts else ()
    )
    if not (spans := [each.span() for each in found]):
        raise _Unborne("its quote is not in the vignette")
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


def _says(quote: str, value: float) -> bool:
    return any(float(each) == value for each in re.findall(r"\d+(?:\.\d+)?", re.sub(r"(?<=\d),(?=\d{3})", "", quote)))


def _unit(written: str) -> str:
    plain = re.sub(r"[\s\u00b0\u00ba\[\]]|degrees?", "", written.lower()).translate({0xB5: "u", 0x3BC: "u", 0xB3: "3"})
    return _SAME_UNIT.get(plain, plain)


def _is_of_our_scale(concept: str, value: float) -> bool:
    usual = reference_range(concept, "F")
    return usual[0] / 4 <= value <= usual[1] * 6 if usual else ontology().is_a(concept, "vital_sign")


def _measured(item: Item, concept: str, quote: str) -> float:
    if item.value is None or not _says(quote, item.value):
        raise _Unborne("its quote does not hold its value")
    found, unit = ontology()[concept], _unit(item.unit or "")
    ours = [_unit(each) for each in (*found.all("unit"), *found.all("shownUnit"))]
    unit = "mmol/l" if unit == "meq/l" and concept in _MONOVALENT else unit
    convert = next(filter(None, (_CONVERSIONS.get((unit, each)) for each in ours)), None)
    if not (convert or unit in ours or (not unit and _is_of_our_scale(concept, item.value))):
        raise _Unborne(f"its unit is not {found.one('shownUnit') or found.one('unit')}")
    value = float(round(convert(item.value) if convert else item.value, found.one("decimals", 1)))
    if not possible(concept, value):
        raise _Unborne("its value is impossible")
    return value


def _grounded(item: Item, case: Case, span: tuple[int, int], concept: str) -> Grounded:
    text = case.vignette.text
    quote, absent = text[slice(*span)], bool(item.absent)
    if item.type == "measurement":
        return Grounded(item.type, concept, span, value=_measured(item, concept, quote))
    if not (stance := _stance(text, span, concept, item.name)):
        if item.type != "diagnosis" or absent:
            raise _Unborne("its quote does not name it")
        return Grounded(item.type, concept, span, inferred=True)
    if stance == "relative":
        raise _Unborne("it is said of a relative")
    if absent and item.type not in ("history", "symptom", "sign"):
        raise _Unborne("only a denied condition or finding is kept")
    if stance != ("denied" if absent else "allergy" if item.type == "allergy" else "has"):
        raise _Unborne(f"its sentence reads otherwise ({stance})")
    dosed = item.value and _says(quote, item.value) and _unit(item.unit or "") in ("mg", "mcg", "g")
    dose = {"value": item.value, "unit": _unit(item.unit or "")} if dosed else {}
    return Grounded(item.type, concept, span, absent)._replace(**dose)  # type: ignore[arg-type]


def _ground(item: Item, case: Case) -> Grounded:
    spans = _spans(case.vignette.text, item.quote)
    concept = concept_named(_CATEGORIES[item.type], item.name, item.code)
    if not concept and item.type in _KEPT_UNCODED and key_of(item.name) <= key_of(item.quote):
        concept = define(Definition(name=item.name, is_a=(_CATEGORIES[item.type],)))
    if not concept:
        raise _Unborne("no concept or code has that name")
    if any(ontology()[each].one("sex", case.sex) != case.sex for each in ontology().ancestors(concept)):
        raise _Unborne("it is not possible for the patient's sex")
    for span in spans[:-1]:  # the same words may first be said of someone else
        with suppress(_Unborne):
            return _grounded(item, case, span, concept)
    return _grounded(item, case, spans[-1], concept)


def ground(case: Case, proposed: list[Item | str]) -> list[Ungrounded]:
    """Adds to the case what can be grounded, and returns the rest."""
    left, key = [], case.vignette.id
    for item in proposed:
        if isinstance(item, str):
            left.append(Ungrounded(key, "", item, "", "it is not in the form that was asked for"))
            continue
        try:
            found = _ground(item, case)
            if any(each.concept == found.concept and each.absent != found.absent for each in case.items):
                raise _Unborne("it is both affirmed and denied")
            if found.concept not in case.has(item.type, absent=found.absent):
                case.items.append(found)
            if is_own(found.concept) and not ontology()[found.concept].all("icd10cm"):
                raise _Unborne("no code has that name, so it is kept without one")
        except _Unborne as why:
            left.append(Ungrounded(key, item.type, item.name, item.quote, str(why)))
            if item.type == "allergy" and not item.absent:  # or the chart might say that none is known
                case.items.append(Grounded("allergy", UNKNOWN_ALLERGY, (0, len(case.vignette.text))))
    return left
