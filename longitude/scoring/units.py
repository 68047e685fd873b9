"""The units that a number in an answer is converted from, or refused for. Any other word after it is passed over."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple


class Unit(NamedTuple):
    """`size` is in grams, litres, metres, days, or the one unit of its kind."""

    kind: str
    size: float


_SIZES: dict[str, dict[str, float]] = {
    "mass": {
        "kg kilogram": 1000,
        "lb pound": 453.59237,
        "g gram": 1,
        "mg milligram mme": 1e-3,  # morphine milligram equivalents
        "mcg ug \u03bcg microgram": 1e-6,
        "ng nanogram": 1e-9,
    },
    "volume": {"l liter litre": 1, "cup": 0.2365882365, "dl": 0.1, "ml cc milliliter millilitre": 1e-3},
    "length": {
        "mile": 1609.344,
        "km kilometer kilometre": 1000,
        "m meter metre": 1,
        "ft feet": 0.3048,
        "inch inches": 0.0254,
        "cm centimeter centimetre": 0.01,
        "mm millimeter millimetre": 1e-3,
    },
    "amount": {"mmol meq": 1},
    "activity": {"unit iu": 1},
    "duration": {
        "yr year yearly": 365.25,
        "mo month monthly": 30.4375,
        "wk week weekly": 7,
        "d day daily": 1,
        "h hr hour hourly": 1 / 24,
        "min minute": 1 / 1440,
    },
}
UNITS = {
    name: Unit(kind, size) for kind, sizes in _SIZES.items() for names, size in sizes.items() for name in names.split()
}


def names_of(kinds: Iterable[str]) -> str:
    """As the alternatives of a regular expression."""
    return "|".join(sorted((name for name, unit in UNITS.items() if unit.kind in kinds), key=len, reverse=True))
