"""The numbers that a body gives: they drift, follow its illnesses, and agree with each other."""

from __future__ import annotations

import math
import random
from bisect import bisect
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from datetime import date
from functools import lru_cache, partial
from statistics import median

from longitude.chance import fraction
from longitude.dates import age_on
from longitude.graph import Observation, Person
from longitude.ontology import ontology
from longitude.ontology.ranges import reference_range, sources

_MEMORY_DAYS = 240
_SLOW = {"bmi": 0.25, "mcv": 0.5, "hba1c": 0.7}  # these wander less than most
# Now and then one of these strays by about so much, for no reason that is ever found.
_STRAYS = {
    "potassium": 0.9,
    "alt": 28,
    "bilirubin": 0.7,
    "alkaline_phosphatase": 45,
    "platelets": 140,
    "sodium": -5,
    "glucose": 22,
}
SETTLING_DAYS = {"bmi": 600, "creatinine": 250, "urea_nitrogen": 250}  # these take years to follow a condition
_FIXED_RANGES = frozenset({"glucose", "hba1c", "egfr", "hdl", "inr"})  # set by guidelines, not by a laboratory
Read = Callable[[str], float]


@lru_cache(maxsize=1024)
def local_range(analyte: str, sex: str, laboratory: str) -> tuple[float, float] | None:
    """A laboratory's own range, which is a little off the usual one."""
    usual = reference_range(analyte, sex)
    if not usual or not usual[0] or analyte in _FIXED_RANGES:
        return usual
    low, high = (
        reported(analyte, limit + min(usual[1] - usual[0], limit) * 0.14 * (fraction(laboratory, analyte, limit) - 0.5))
        for limit in usual
    )
    return low, high


def reported(analyte: str, value: float) -> float:
    return float(round(value, ontology()[analyte].one("decimals", 1)))


def egfr(creatinine: float, patient: Person, day: date) -> float:
    """CKD-EPI: the 2009 equation without its race term until 2021, then the 2021 equation."""
    assert patient.born
    female, age = patient.sex == "F", age_on(day, patient.born)
    ratio = creatinine / (0.7 if female else 0.9)
    if day.year < 2022:
        power = -1.209 if ratio > 1 else -0.329 if female else -0.411
        return float(141 * ratio**power * 0.993**age * (1.018 if female else 1))
    power = -1.2 if ratio > 1 else -0.241 if female else -0.302
    return float(142 * ratio**power * 0.9938**age * (1.012 if female else 1))


# How each is worked out from its sources. eGFR also takes the patient and the day.
DERIVED: dict[str, Callable[..., float]] = {
    "hematocrit": lambda hemoglobin, mchc, *_: 100 * hemoglobin / mchc,
    "rbc": lambda hematocrit, mcv, *_: 10 * hematocrit / mcv,
    "mch": lambda hemoglobin, rbc, *_: 10 * hemoglobin / rbc,
    "chloride": lambda sodium, bicarbonate, gap, *_: sodium - bicarbonate - gap,
    "cholesterol": lambda ldl, hdl, triglycerides, *_: ldl + hdl + triglycerides / 5,
    "iron_saturation": lambda iron, tibc, *_: 100 * iron / tibc,
    "weight": lambda bmi, height, *_: bmi * (height / 100) ** 2,
    "egfr": egfr,
}


def _derived(measurement: str, read: Read, patient: Person, day: date) -> float:
    return DERIVED[measurement](*map(read, sources(measurement)), patient, day)


def reconciled(results: dict[str, float], patient: Person, day: date) -> dict[str, float]:
    """One specimen's results, with those that follow from the others worked out again."""

    def read(analyte: str) -> float:
        try:
            return reported(analyte, _derived(analyte, read, patient, day))
        except KeyError:  # it is measured, or what it follows from was not
            return results[analyte]

    return {analyte: read(analyte) for analyte in results}


@dataclass(frozen=True)
class Upset:
    """An illness's pull on one measurement, strongest on its first day."""

    value: float
    start: date
    days: int


@dataclass(frozen=True)
class _Hold:
    was: float
    to: float
    since: date

    def on(self, day: date, settling: int) -> float:
        return (
            self.to + (self.was - self.to) * math.exp(-max(0, (day - self.since).days) / settling)
            if settling
            else self.to
        )


class Body:
    def __init__(self, patient: Person, rng: random.Random, levels: Mapping[str, tuple[float, float]]) -> None:
        """The measurements in `levels` stay within their spans, whatever happens."""
        self._patient, self._rng, self._levels = patient, rng, levels
        self._set_points = {"height": rng.gauss(163 if patient.sex == "F" else 177, 6)}
        self._drift: dict[str, tuple[date, float]] = {}
        self._chronic: dict[str, dict[str, _Hold]] = {}
        self._upsets: dict[str, Upset] = {}
        self._known: dict[str, list[tuple[date, float]]] = {}

    def follow(self, results: Iterable[Observation]) -> None:
        """Keeps measurements near these imported results, whatever chronic illness would do to them."""
        for fact in sorted(results, key=lambda each: each.recorded):
            self._known.setdefault(fact.concept, []).append((fact.recorded, fact.value or 0))
        if heights := self._known.pop("height", None):
            self._set_points["height"] = median(value for _, value in heights)
        if weights := self._known.get("weight"):
            self._known["bmi"] = [(day, value / (self._set_points["height"] / 100) ** 2) for day, value in weights]
        for occasional in ("temperature", "pain_score"):  # they are taken when something is wrong
            self._known.pop(occasional, None)

    def known(self, measurement: str, day: date) -> float | None:
        """The imported level on a day, by a straight line between the results on either side."""
        if not (series := self._known.get(measurement)):
            return None
        place = bisect(series, (day, math.inf))
        (first, before), (last, after) = series[max(place - 1, 0)], series[min(place, len(series) - 1)]
        return before + (after - before) * (day - first).days / (last - first).days if first < last else before

    def hold(self, condition: str, measurement: str, value: float, day: date) -> None:
        """From this day a chronic condition draws a measurement toward a value, until it is given another."""
        holds = self._chronic.setdefault(measurement, {})
        earlier = holds.get(condition)
        was = earlier.on(day, SETTLING_DAYS.get(measurement, 0)) if earlier else self._set_point(measurement)
        holds[condition] = _Hold(was, value, day)

    def explains(self, measurement: str, day: date) -> bool:
        """Whether an illness bears on a measurement, or on one that it is worked out from."""
        if measurement in DERIVED:
            return any(self.explains(source, day) for source in sources(measurement))
        upset = self._upsets.get(measurement)
        lasting = any(measurement in each for each in (self._chronic, self._levels, self._known))
        return lasting or bool(upset and (day - upset.start).days < upset.days)

    def _set_point(self, measurement: str) -> float:
        if measurement not in self._set_points:
            low, high = self._healthy(measurement)
            self._set_points[measurement] = low + (high - low) * self._rng.uniform(0.2, 0.8)
        return self._set_points[measurement]

    def upset(self, measurement: str, upset: Upset) -> None:
        self._upsets[measurement] = upset

    def sample(self, day: date) -> Read:
        """Reads measurements from one specimen or sitting, so that they agree."""
        return partial(self._read, {"height": round(self._set_points["height"], 0)}, day)

    def _read(self, taken: dict[str, float], day: date, measurement: str) -> float:
        if measurement not in taken:
            if measurement in DERIVED:
                value = _derived(measurement, partial(self._read, taken, day), self._patient, day)
            else:
                value = self._level(measurement, day)
            taken[measurement] = reported(measurement, value)
        return taken[measurement]

    def _healthy(self, measurement: str) -> tuple[float, float]:
        if usual := self._levels.get(measurement) or ontology()[measurement].all("usual"):
            return usual[0], usual[1]
        low, high = reference_range(measurement, self._patient.sex) or (0, 1)
        return low + 0.2 * (high - low), high - 0.2 * (high - low)

    def _level(self, measurement: str, day: date) -> float:
        rng, (low, high) = self._rng, self._healthy(measurement)
        healthy = self._set_point(measurement)
        held = (hold.on(day, SETTLING_DAYS.get(measurement, 0)) for hold in self._chronic.get(measurement, {}).values())
        level = max(held, key=lambda value: abs(value - healthy), default=healthy)
        if (known := self.known(measurement, day)) is not None:
            level = healthy = known
        if (upset := self._upsets.get(measurement)) and 0 <= (day - upset.start).days < upset.days:
            # An illness that raises a value does not lower one that is already higher, or the reverse.
            pull = upset.value - level if (upset.value - level) * (upset.value - healthy) > 0 else 0
            level += pull * (1 - (day - upset.start).days / upset.days) ** 2
        last_day, drift = self._drift.get(measurement, (date.min, 0.0))
        kept = math.exp(-abs((day - last_day).days) / _MEMORY_DAYS)
        drift = drift * kept + rng.gauss(0, 1) * math.sqrt(1 - kept**2)
        self._drift[measurement] = day, drift
        noise = rng.gauss(0, 0.6 if measurement != "bmi" else 0.2)
        if measurement in self._levels:
            return max(low, min(high, healthy + (high - low) / 6 * (drift + noise)))
        spread = max((high - low) / 6 * _SLOW.get(measurement, 1), 0.03 * abs(level - healthy) * (measurement != "bmi"))
        value = max(level + spread * max(-2.5, min(2.5, drift + noise)), level / 2)
        if measurement in _STRAYS and rng.random() < 0.03:
            value += _STRAYS[measurement] * rng.uniform(0.8, 1.3)
        return min(value, 100) if measurement == "oxygen_saturation" else value
