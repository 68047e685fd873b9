"""The way from the patient to the answer, and the wrong turns, read from a stored gold and graph."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any, Literal

from longitude.cohort.decoys import DISTRACTOR_DECOY, HOP_DECOY
from longitude.graph import Fact, Observation, PatientGraph
from longitude.scoring import Gold

Role = Literal["hop", "distractor", "harmless", "context", "decoy"]


@dataclass(frozen=True)
class Step:
    """Facts that play one part. `mark` is its short label, and `answer` is where believing it leads."""

    role: Role
    mark: str
    title: str
    facts: list[str]
    documents: list[str]
    note: str = ""
    answer: str | None = None


@dataclass(frozen=True)
class Way:
    answer: str
    tags: list[str]
    steps: list[Step]
    neutral: list[str]


def worded(answer: Any) -> str:
    """
    >>> worded({"antibodies": [], "risk_group": "low"})
    'antibodies: none; risk group: low'
    """
    if isinstance(answer, dict):
        return "; ".join(f"{name.replace('_', ' ')}: {worded(part)}" for name, part in answer.items())
    return ", ".join(map(worded, answer)) or "none" if isinstance(answer, list) else str(answer)


def _in_order(facts: Sequence[Fact]) -> list[str]:
    return [fact.id for fact in sorted(facts, key=lambda fact: (fact.recorded, fact.day, fact.id))]


def _is_planted(fact: Fact) -> bool:
    """A trend also puts its storyline's name on results of the background, which have an episode or a panel."""
    background = fact.episode or (isinstance(fact, Observation) and fact.panel)
    return fact.provenance.made_by == "storyline" and not background


def _hops(gold: Gold, graph: PatientGraph) -> Iterator[Step]:
    names = gold.derivation.hops
    for number, name in enumerate(dict.fromkeys(names), start=1):
        groups = [n for n, each in enumerate(names) if each == name]
        lost = "Withheld: the chart keeps the event and has lost its value." * (name == gold.derivation.withheld)
        sides = [("a", "One side of a trend."), ("b", "Its other side.")] if groups[1:] else [("", lost)]
        for n, (letter, note) in zip(groups, sides, strict=True):
            facts = _in_order([graph.facts[key] for key in gold.derivation.facts[n]])
            title = f"Hop {number}{letter}: {name.replace('_', ' ')}"
            yield Step("hop", f"H{number}{letter}", title, facts, [each.document for each in gold.evidence[n]], note)


def _distractors(gold: Gold, graph: PatientGraph) -> Iterator[Step]:
    turns: list[tuple[list[str], str | None]] = [(each.documents, worded(each.answer)) for each in gold.distractors]
    turns += ((documents, None) for documents in gold.harmless_distractors)
    for n, ((documents, answer), keys) in enumerate(zip(turns, gold.derivation.distractors, strict=True), start=1):
        note = "" if documents else "Its document also states a hop, so citing it costs nothing."
        role: Role = "harmless" if answer is None else "distractor"
        yield Step(role, f"D{n}", f"Distractor {n}", _in_order([graph.facts[k] for k in keys]), documents, note, answer)


def _decoys(gold: Gold, graph: PatientGraph) -> Iterator[Step]:
    names = {"hop": HOP_DECOY, "distractor": DISTRACTOR_DECOY}
    for decoy in gold.decoys:
        stated = dict.fromkeys(graph.documents[decoy.document].facts())
        facts = [key for key in stated if graph.facts[key].provenance.name == names[decoy.like]]
        note = f"A {decoy.like} of another family, harmless to this question."
        yield Step("decoy", "decoy", "Decoy", facts, [decoy.document], note)


def _tags(gold: Gold) -> Iterator[str]:
    yield f"Storyline {gold.storyline}"
    yield "Chain of hops" if gold.reasoning == "chain" else "Parallel hops"
    if gold.withheld:
        yield f"Withheld hop: {(gold.derivation.withheld or '').replace('_', ' ')}"
    if gold.twin_of:
        yield f"Twin of {gold.twin_of}"
    if gold.rung:
        yield f"Rung {gold.rung:,} of the ladder {gold.ladder}"
    yield f"Split: {gold.split}" + (f", {gold.novelty.replace('_', ' ')}" if gold.novelty else "")


def trace(gold: Gold, graph: PatientGraph) -> Way:
    steps = list(_hops(gold, graph))
    evidence = {key for step in steps for key in step.facts}
    planted = [fact for fact in graph.facts.values() if _is_planted(fact) and fact.id not in evidence]
    steps += _distractors(gold, graph)
    placed = {key for step in steps for key in step.facts}
    others = [f for f in planted if f.id not in placed and f.corrects not in placed and graph.stating(f.id)]
    steps += (
        Step("context", "context", "Context", [key], [each.id for each in graph.stating(key)])
        for key in _in_order(others)
    )
    return Way(worded(gold.answer), list(_tags(gold)), [*steps, *_decoys(gold, graph)], gold.neutral)
