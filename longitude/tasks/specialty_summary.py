"""Summarize the chart for one specialty: what is its business, nothing else, and nothing if there is none."""

from __future__ import annotations

import math
import re
from collections import defaultdict
from collections.abc import Iterator
from functools import cache

from longitude.content import library
from longitude.ontology import ontology
from longitude.ontology.own import is_own
from longitude.scoring.score import harmonic_mean
from longitude.tasks.definition import Definition, Exercise, Mark
from longitude.tasks.findings import Finding, Findings, finding, judged, tally
from longitude.tasks.lexicon import NO_ALLERGIES
from longitude.tasks.source import Source
from longitude.tasks.standing import severity, with_classes
from longitude.tasks.summary import DRUG, OPERATION

WORDS, MOST = 150, 4
# For each specialty that is present. An abstention that is always given earns this over one more than this.
ABSENT = 1 / 12
NOTHING = "none"
_STEP = (math.sqrt(5) - 1) / 2
_ABSTAINS = re.compile(r"\b(?:none|nothing|no|not|never|null|n/a|absent|unremarkable)\b", re.IGNORECASE)
_EXCUSE = re.compile(
    r"\bno (?:record|chart|file)s? (?:was |were |is )?(?:provided|attached|given)\b|\btoo long to\b"
    r"|\b(?:can ?not|can.t|unable to) (?:summari|read|access|help)",
    re.IGNORECASE,
)
ASK = f"""\
{{question}}

In {WORDS} words or fewer, name those of the patient's chronic conditions, illnesses that led to a hospital admission, \
and operations that belong to this specialty, and the long-term drugs now taken for them. The record's own lists are \
out of date and incomplete. Leave out what belongs only to other specialties. If the record holds nothing for this \
one, the answer is "{NOTHING}"."""


def _concerns(concept: str, specialty: str) -> bool:
    return specialty in (*ontology()[concept].all("specialty"), *ontology()[concept].all("alsoSpecialty"))


def _findings(source: Source, specialty: str) -> list[Finding]:
    standing = source.standing
    conditions, operations = (
        [each for each in concepts if ontology()[each].one("specialty") == specialty]
        for concepts in (standing.active + standing.serious, standing.operations)
    )
    drugs = [drug for drug in standing.drugs if not standing.uses.get(drug, set()).isdisjoint(conditions)]
    return [
        *(finding(each, severity(each)) for each in conditions),
        *(finding(each, OPERATION) for each in operations),
        *(finding(each, DRUG) for each in drugs),
    ]


def _neutral(source: Source, specialty: str) -> list[str]:
    """What may concern the specialty, and any drug that is not known to be another's."""
    standing = source.standing

    def fair(concept: str) -> bool:
        if ontology().is_a(concept, "drug"):
            return (
                any(_concerns(use, specialty) for use in standing.uses.get(concept, ())) or concept not in standing.uses
            )
        return _concerns(concept, specialty) or concept == NO_ALLERGIES

    return sorted(with_classes(filter(fair, standing.supported & judged())) & judged())


def _absent(source: Source, specialties: list[str]) -> list[str]:
    """Those that the patient never saw, that no key finding concerns, and that own nothing else in the chart."""
    graph, standing = source.graph, source.standing
    if any(is_own(each) and ontology().is_a(each, "condition") for each in standing.supported):
        return []  # nothing says whose it is
    present = {graph.practitioners[document.author].service for document in graph.timeline}
    key = {*standing.active, *standing.serious, *standing.operations}
    for concept in map(ontology().__getitem__, standing.supported & judged()):
        present.update(concept.all("specialty"))
        if concept.id in key or (concept.id in source.naming and not concept.all("icd10cm")):
            present.update(concept.all("alsoSpecialty"))
    return [each for each in specialties if each not in present]


@cache
def _demand() -> dict[str, float]:
    """An absent specialty is drawn about as often as it is present, or its name would tell that it is absent."""
    demand: dict[str, float] = defaultdict(float)
    for chronic in library().conditions.values():
        if chronic.who.weight and (specialty := ontology()[chronic.condition].one("specialty")):
            demand[specialty] += chronic.who.weight
    return dict(demand)


def pose(source: Source) -> Iterator[tuple[Exercise, Findings]]:
    rng = source.stream("specialties")
    specialties = sorted({each for concept in ontology() for each in concept.all("specialty")})
    golds = {each: found for each in specialties if (found := _findings(source, each))}
    asked = rng.sample(list(golds), min(MOST, len(golds)))
    # The fraction steps evenly from patient to patient, so that even a small cohort has its share.
    due = (source.gold.derivation.index + 1) * _STEP % 1 < ABSENT * len(asked)
    if due and (absent := _absent(source, sorted(_demand()))):
        asked.insert(rng.randint(0, len(asked)), *rng.choices(absent, [_demand()[each] for each in absent]))
    for specialty in asked:
        found = golds.get(specialty, [])
        yield (
            Exercise(question=f"Summarize this patient's record for {library().services[specialty].name}."),
            Findings(
                answer=", ".join(each.name for each in found) or NOTHING,
                kind="present" if found else "absent",
                findings=found,
                neutral=_neutral(source, specialty),
                word_limit=WORDS,
            ),
        )


def mark(reply: str, key: Findings, exercise: Exercise) -> Mark:
    counted = tally(reply, key, judged())
    if not key.findings:
        abstains = _ABSTAINS.search(counted.text) and not _EXCUSE.search(counted.text)
        score = counted.brevity * bool(abstains and not counted.wrong)
        verdict = "It rightly abstains." if score else "The record holds nothing for this specialty."
        return Mark(score, verdict, counted.text or None, {"abstention": score})
    leakage = 1 - counted.precision if counted.found or counted.wrong else 0.0
    score = harmonic_mean(counted.recall, 1 - leakage) * counted.brevity
    explanation = counted.explanation("Another specialty's, or not supported")
    return Mark(score, explanation, counted.text or None, {"recall": counted.recall, "leakage": leakage})


TASK = Definition("specialty-summary", Findings, pose, ASK, '"the summary"', mark)
