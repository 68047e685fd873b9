"""Finds what could not be so. Each check reads only the chart and the bundle, as a model would."""

from __future__ import annotations

import itertools
import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from functools import cache, cached_property
from typing import Any

from longitude.chart_text import Paper
from longitude.dates import age_on
from longitude.ontology import ontology
from longitude.ontology.concepts import ICD9, ICD10, ICD10_BEGAN
from longitude.ontology.ranges import possible

# Words that the ontology does not date, each with the first year in which a chart could use it.
_TERMS = {
    "covid": 2020,
    "coronavirus": 2020,
    "pandemic": 2020,
    "lockdown": 2020,
    "social distancing": 2020,
    "tiktok": 2019,
    "masld": 2023,
}
_ORGANS_OF = {
    "F": re.compile(
        r"\b(uter(?:us|ine)|ovar(?:y|ies|ian)|cervix|vagin\w+|vulv\w+|menstrua\w+|menses|pap smear|pregnant)\b"
    ),
    "M": re.compile(r"\b(prostat\w+|testic\w+|testes|scrot\w+|penis|penile)\b"),
}
_SOMEONE_ELSE = re.compile(
    r"\b(wife|husband|partner|(?:step|grand)?(?:mother|father|sister|brother)|daughter|son|aunt|uncle|cousin|niece"
    r"|friend|neighbor|coworker|dog|cat|family)\b"
)
_GONE = re.compile(r"absent|remov|resect|ectomy|post-?op|surgical")
_DIED = re.compile(r"\b(mother|father):? (?:died|deceased)")
_BROKEN = {
    "an unfilled slot": r"[{}|]|<[a-z_][\w:]*>|\(n\)|\bNone\b(?<=[a-z] None)|\bnan\b",
    "a doubled word": r"\b(the|a|an|of|to|and|in|is|with|for|his|at|on) \1\b(?!-)",
    "the wrong article": r"\ba (?!uni|us[aeu]|ur[eio]|ut[ei]|one\b|once\b|eu)[aeiou][a-z]{2}"
    r"|\b[Aa]n (?!h[oe][unri])[bcdfgjklmnpqrstvwyz][aeiou][a-z]",
    "stray punctuation": r"[a-z] [,.;](?!\d)|,,|(?<!\.)\.\.(?!\.)|,\.|\(\)",
    "a wrong plural": r"(?<![\d.,/:#-])(?<! to )(?<! or )(?<! and )\b(?:1|one) (?:day|week|month|year|hour|minute)s\b",
}


@dataclass
class Chart:
    papers: Sequence[Paper]
    bundle: dict[str, Any]

    def resources(self, kind: str) -> list[dict[str, Any]]:
        return [entry["resource"] for entry in self.bundle["entry"] if entry["resource"]["resourceType"] == kind]

    @cached_property
    def patient(self) -> dict[str, Any]:
        return self.resources("Patient")[0]

    @cached_property
    def lowered(self) -> list[tuple[Paper, str]]:
        return [(paper, paper.text.lower()) for paper in self.papers]


def _around(text: str, found: re.Match[str]) -> str:
    """The sentence of a match."""
    start = max(text.rfind(mark, 0, found.start()) for mark in ("\n", ". ", "; ")) + 1
    end = re.compile(r"\n|\. |; |$").search(text, found.end())
    return text[start : end.start() if end else None].strip()


@cache
def _too_new(year: int) -> re.Pattern[str]:
    dated = [(name.lower(), c.one("since")) for c in ontology() if c.all("since") for name in c.names if len(name) > 3]
    names = sorted(re.escape(name) for name, since in (*dated, *_TERMS.items()) if since > year)
    return re.compile(rf"\b(?:{'|'.join(names)})\b" if names else "(?!)")


def anachronisms(chart: Chart) -> Iterator[str]:
    for paper, text in chart.lowered:
        if found := _too_new(paper.day.year).search(text):
            yield f"{paper.id} names {found[0]!r} in {paper.day.year}"
        if paper.day < ICD10_BEGAN and (found := re.search(r"\b[A-TW-Z]\d\d\.\w+", paper.text)):
            yield f"{paper.id} has the ICD-10 code {found[0]} on {paper.day}"
    for condition in chart.resources("Condition"):
        early = condition.get("recordedDate", "") < str(ICD10_BEGAN)
        if any(coding["system"] == (ICD10 if early else ICD9) for coding in condition["code"].get("coding", ())):
            yield f"Condition/{condition['id']} has a code of the wrong ICD revision for its date"


def wrong_sex(chart: Chart) -> Iterator[str]:
    foreign = _ORGANS_OF["M" if chart.patient["gender"] == "female" else "F"]
    for paper, text in chart.lowered:
        for found in foreign.finditer(text):
            if not _SOMEONE_ELSE.search(sentence := _around(text, found)):
                yield f"{paper.id} says of a {chart.patient['gender']} patient: {sentence!r}"


def removed_organs(chart: Chart) -> Iterator[str]:
    """The weeks after an operation may still speak of what it removed."""
    organs = {concept.name: concept.all("removes") for concept in ontology() if concept.all("removes")}
    for procedure in chart.resources("Procedure"):
        if words := organs.get(name := procedure["code"]["text"]):
            done = date.fromisoformat(f"{procedure['performedDateTime'][:10]}-12-31"[:10])
            organ = re.compile(rf"\b(?:{'|'.join(words)})\b(?!\s*(?:\n|;|\(|, dx))")  # a list may lag
            for paper, text in (each for each in chart.lowered if each[0].day > done + timedelta(90)):
                for found in organ.finditer(text):
                    if not _GONE.search(sentence := _around(text, found)):
                        yield f"{paper.id} says, after the {name} of {done.year}: {sentence!r}"


def dead_relatives(chart: Chart) -> Iterator[str]:
    dead: set[str] = set()
    for paper, text in chart.lowered:
        for parent in sorted(dead):
            for found in re.finditer(
                rf"\b(?:his|her|my) (?:{parent}|{'mom' if parent == 'mother' else 'dad'})\b(?! died|'s)", text
            ):
                if "has been diagnosed" not in (sentence := _around(text, found)) or f"{parent} died in" not in text:
                    yield f"{paper.id} says, after the {parent}'s death: {sentence!r}"
        dead.update(_DIED.findall(text))


def impossible_values(chart: Chart) -> Iterator[str]:
    concepts = {concept.name: concept.id for concept in ontology() if concept.all("unit")}
    sittings: dict[str, dict[str, float]] = defaultdict(dict)
    for observation in chart.resources("Observation"):
        for part in observation.get("component") or [observation]:
            if "valueQuantity" in part and (concept := concepts.get(part["code"]["text"])):
                value, when = part["valueQuantity"]["value"], observation["effectiveDateTime"]
                sittings[when][concept] = value
                if not possible(concept, value):
                    yield f"the {concept} of {when[:10]} is {value}"
    for when, value in sittings.items():
        if value.get("systolic", 999) < value.get("diastolic", 0) + 10:
            yield f"the blood pressure of {when[:10]} is {value['systolic']}/{value['diastolic']}"
        if {"hematocrit", "hemoglobin"} <= value.keys() and not 2.6 < value["hematocrit"] / value["hemoglobin"] < 3.5:
            yield f"the hematocrit of {when[:10]} does not fit its hemoglobin"
    for concept, most in (("height", 0.02), ("weight", 0.15)):
        series = sorted(
            (date.fromisoformat(when[:10]), value[concept]) for when, value in sittings.items() if concept in value
        )
        for (earlier, before), (later, after) in itertools.pairwise(series):
            if abs(after / before - 1) > most and (concept == "height" or (later - earlier).days < 120):
                yield f"the {concept} goes from {before} to {after} between {earlier} and {later}"


def wrong_ages(chart: Chart) -> Iterator[str]:
    born = date.fromisoformat(chart.patient["birthDate"])
    stated = re.compile(r"^Patient: .* - (\d+) [FM]\b|\b(\d+)[- ](?:year[- ]old|y/?o) (?:wo)?man\b", re.MULTILINE)
    for paper in chart.papers:
        for found in stated.finditer(paper.text):
            # A note may have copied the age from the one before it.
            if not 0 <= age_on(paper.day, born) - int(found[1] or found[2]) <= (0 if found[1] else 2):
                yield f"{paper.id} gives the age as {found[1] or found[2]} at {age_on(paper.day, born)}"


def broken_text(chart: Chart) -> Iterator[str]:
    for paper in chart.papers:
        body = paper.text.partition("\n")[2]
        for fault, pattern in _BROKEN.items():
            if found := re.search(pattern, body):
                yield f"{paper.id} has {fault}: {_around(body, found)!r}"


CHECKS: dict[str, Callable[[Chart], Iterator[str]]] = {
    check.__name__: check
    for check in (anachronisms, wrong_sex, removed_organs, dead_relatives, impossible_values, wrong_ages, broken_text)
}
