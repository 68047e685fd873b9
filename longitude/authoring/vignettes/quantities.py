"""Holds a proposed result or dose to the number and unit that the vignette gives."""

from __future__ import annotations

import re

from longitude.authoring.vignettes.proposing import Item, Unborne
from longitude.ontology import ontology
from longitude.ontology.ranges import possible, reference_range

# To the ontology's unit. For the ions that are listed, a milliequivalent is a millimole.
_CONVERSIONS = {
    ("f", "cel"): lambda v: (v - 32) / 1.8,
    ("lb", "kg"): lambda v: v * 0.4536,
    ("in", "cm"): lambda v: v * 2.54,
}
_CONVERSIONS |= dict.fromkeys([("/mm3", "x10^9/l"), ("/ul", "x10^9/l")], lambda v: v / 1000)
_SAME_UNIT = {"c": "cel", "lbs": "lb", "bpm": "/min", "beats/min": "/min", "breaths/min": "/min", "uu/ml": "miu/l"}
_MONOVALENT = ("sodium", "potassium", "chloride", "bicarbonate", "anion_gap")


def _says(quote: str, value: float) -> bool:
    return any(float(each) == value for each in re.findall(r"\d+(?:\.\d+)?", re.sub(r"(?<=\d),(?=\d{3})", "", quote)))


def _unit(written: str) -> str:
    plain = re.sub(r"[\s\u00b0\u00ba\[\]]|degrees?", "", written.lower()).translate({0xB5: "u", 0x3BC: "u", 0xB3: "3"})
    return _SAME_UNIT.get(plain, plain)


def _is_of_our_scale(concept: str, value: float) -> bool:
    usual = reference_range(concept, "F")
    return usual[0] / 4 <= value <= usual[1] * 6 if usual else ontology().is_a(concept, "vital_sign")


def measured(item: Item, concept: str, quote: str) -> float:
    if item.value is None or not _says(quote, item.value):
        raise Unborne("its quote does not hold its value")
    found, unit = ontology()[concept], _unit(item.unit or "")
    ours = [_unit(each) for each in (*found.all("unit"), *found.all("shownUnit"))]
    unit = "mmol/l" if unit == "meq/l" and concept in _MONOVALENT else unit
    convert = next(filter(None, (_CONVERSIONS.get((unit, each)) for each in ours)), None)
    if not (convert or unit in ours or (not unit and _is_of_our_scale(concept, item.value))):
        raise Unborne(f"its unit is not {found.one('shownUnit') or found.one('unit')}")
    value = float(round(convert(item.value) if convert else item.value, found.one("decimals", 1)))
    if not possible(concept, value):
        raise Unborne("its value is impossible")
    return value


def dose(item: Item, words: str) -> tuple[float | None, str | None]:
    """As the `words` give it, and none if it is by weight or by volume."""
    given = re.finditer(
        r"(?<![\d.])(\d+(?:\.\d+)?) ?(mg|mcg|g)\b(?! ?(?:/|per\b) ?(?!d))", words.replace(",", ""), re.IGNORECASE
    )
    return next(((item.value, each[2].lower()) for each in given if float(each[1]) == item.value), (None, None))
