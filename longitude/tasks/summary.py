"""Summarize the chart: F1 over its key findings, with length paid for."""

from __future__ import annotations

from collections.abc import Iterator

from longitude.ontology import ontology
from longitude.scoring.score import harmonic_mean
from longitude.tasks.definition import Definition, Exercise, Mark
from longitude.tasks.findings import Finding, Findings, finding, judged, tally
from longitude.tasks.lexicon import NO_ALLERGIES
from longitude.tasks.source import Source
from longitude.tasks.standing import severity

WORDS = 300
OPERATION, ALLERGY, DRUG = 1, 2, 0.5  # weights, beside a condition's severity of 1 to 3
ASK = f"""\
{{question}}

In {WORDS} words or fewer, name each chronic condition, each illness or injury that led to a hospital admission or an \
operation, each operation, any drug allergy (or that none is known), and each long-term drug now taken. The record's \
own lists are out of date and incomplete. Leave out minor illnesses that have passed, and drugs no longer taken."""


def pose(source: Source) -> Iterator[tuple[Exercise, Findings]]:
    standing = source.standing
    allergies = [
        Finding(
            name=ontology()[drug].name, weight=ALLERGY, any_of=[drug, *ontology()[drug].all("broader")], allergy=True
        )
        for drug in standing.allergies
    ]
    groups = {
        "Conditions": [finding(each, severity(each)) for each in standing.active],
        "In hospital for": [finding(each, severity(each)) for each in standing.serious],
        "Operations": [finding(each, OPERATION) for each in standing.operations],
        "Takes": [finding(each, DRUG) for each in standing.drugs],
        "Allergic to": allergies,
        "Also": [finding(NO_ALLERGIES, 1)] * standing.no_allergies,
    }
    padding = standing.past_drugs | {each for each in standing.over if severity(each) == 1}
    neutral = standing.supported - padding - ({NO_ALLERGIES} if allergies else set())
    lines = [f"{title}: {', '.join(each.name for each in group)}." for title, group in groups.items() if group]
    if standing.active or standing.serious:
        yield (
            Exercise(question="Summarize this patient's record for a doctor who is taking over."),
            Findings(
                answer="\n".join(lines),
                findings=[each for group in groups.values() for each in group],
                neutral=sorted(neutral & judged()),
                padding=sorted(padding),
                allergens=sorted(standing.allergens & judged()),
                word_limit=WORDS,
            ),
        )


def mark(reply: str, key: Findings, exercise: Exercise) -> Mark:
    counted = tally(reply, key, judged())
    parts = {"precision": counted.precision, "recall": counted.recall, "brevity": counted.brevity * bool(counted.text)}
    score = harmonic_mean(counted.precision, counted.recall) * counted.brevity
    return Mark(score, counted.explanation(), counted.text or None, parts)


TASK = Definition("summary", Findings, pose, ASK, '"the summary"', mark)
