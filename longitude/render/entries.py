"""Words facts as the entries of a list or a table."""

from __future__ import annotations

from functools import cache, lru_cache

from longitude.graph import Medication, Observation
from longitude.ontology import ontology

ROUTES = {
    "PO": "by mouth",
    "SC": "under the skin",
    "IV": "intravenously",
    "IM": "into the muscle",
    "SL": "under the tongue",
    "INH": "inhaled",
    "TOP": "to the skin",
    "NASAL": "in each nostril",
    "EYE": "in the affected eye(s)",
    "EAR": "in the affected ear",
    "PR": "rectally",
    "PV": "vaginally",
    "IA": "into the joint",
}
FREQUENCIES = {
    "once": "once",
    "daily": "daily",
    "QAM": "every morning",
    "QHS": "at bedtime",
    "BID": "twice daily",
    "TID": "three times daily",
    "QID": "four times daily",
    "TIDAC": "before meals",
    "q4h": "every 4 hours",
    "q6h": "every 6 hours",
    "q8h": "every 8 hours",
    "q12h": "every 12 hours",
    "weekly": "once a week",
    "q2w": "every 2 weeks",
    "q4w": "every 4 weeks",
    "q8w": "every 8 weeks",
    "q12w": "every 12 weeks",
    "q6mo": "every 6 months",
    "yearly": "once a year",
}
_COUNTED = frozenset({"tablet", "spray", "puff", "drop", "unit", "packet", "capsule"})
_SHORT_ROUTES = {
    "INH": "inh",
    "TOP": "topically",
    "NASAL": "intranasal",
    "EYE": "ophthalmic",
    "EAR": "otic",
    "IA": "intra-articular",
}


@cache
def name_of(concept: str, short: bool = False) -> str:
    found = ontology()[concept]
    return str(found.one("short", found.name) if short else found.name)


def dose(fact: Medication) -> str:
    unit = (fact.unit or "").removesuffix("s")
    unit += "s" * (unit in _COUNTED and fact.dose != 1)
    return f"{fact.dose:.10g} {unit}".rstrip() if fact.dose is not None else ""


def sig(fact: Medication, plain: bool = False) -> str:
    """The dose and directions, in clinical shorthand or in plain words."""
    route, frequency = fact.route or "", "" if fact.as_needed and fact.frequency == "once" else fact.frequency or ""
    parts = (
        dose(fact) * (fact.unit != "application"),
        (ROUTES if plain else _SHORT_ROUTES).get(route, route),
        FREQUENCIES.get(frequency, frequency) if plain else frequency,
        ("as needed" if plain else "PRN") * fact.as_needed,
        f"{'for' if plain else 'x'} {fact.days} day{'s' * (fact.days != 1)}" if fact.days else "",
    )
    return " ".join(filter(None, parts))


@lru_cache(maxsize=8192)
def number(concept: str, value: float) -> str:
    return f"{value:.{ontology()[concept].one('decimals', 1)}f}"


@cache
def unit_of(concept: str) -> str:
    found = ontology()[concept]
    return str(found.one("shownUnit", found.one("unit", "")))


def limits(fact: Observation) -> str:
    if fact.low is None or fact.high is None:
        return ""
    low, high = number(fact.concept, fact.low), number(fact.concept, fact.high)
    return f"{low}-{high}" if fact.can_be_high else f">={low}"


def measured(fact: Observation, short: bool, with_unit: bool = True) -> str:
    """Such as "Na 139 mmol/L" or "potassium 5.4 (H)"."""
    assert fact.value is not None
    mark = fact.flag
    parts = (
        name_of(fact.concept, short),
        number(fact.concept, fact.value),
        unit_of(fact.concept) * with_unit,
        mark and f"({mark})",
    )
    return " ".join(filter(None, parts))


def result(fact: Observation, short: bool) -> str:
    """A result as a note quotes it. One that no report holds keeps its unit and range."""
    if fact.reach == "document" and limits(fact):
        return f"{measured(fact, short)} [{limits(fact)}]"
    return measured(fact, short, with_unit=not short)


def vital(fact: Observation) -> str:
    if fact.concept == "temperature" and fact.value is not None:
        return f"T {fact.value * 1.8 + 32:.1f} F"
    return measured(fact, short=True, with_unit=fact.concept in ("weight", "height", "oxygen_saturation")).replace(
        " %", "%"
    )
