"""Whether a distractor could be taken for what its `reads_as` names. If not, the gold holds a false wrong answer."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from longitude.graph import ANYONE, Condition, Fact, Finding, Medication, PatientGraph
from longitude.graph.paths import Step
from longitude.ontology import ontology
from longitude.storylines.answers import UNDETERMINED
from longitude.storylines.plot import Plot
from longitude.storylines.query import paths_of
from longitude.storylines.script import AnyHop, Hop, TrendHop
from longitude.vetting.samples import distractor_name


class Misfit(NamedTuple):
    why: str
    is_fault: bool


def _steps(hop: AnyHop) -> list[Step]:
    return [step for path in paths_of(hop) for step in path.steps]


def _would_find(plot: Plot, hop: AnyHop, facts: list[Fact]) -> bool:
    """Whether its Pattern finds one of them, once their subject and status are overlooked."""
    confirmed = (fact.model_copy(update={"status": "confirmed"}) for fact in facts)
    graph = PatientGraph(plot.today, (*plot.sketch(next(iter(plot.answers))).people.values(), *confirmed))
    return any(any(replace(step, of=ANYONE).facts(graph)) for step in _steps(hop))


def _can_suggest(fact: Fact, kind: type[Fact]) -> bool:
    """A finding can be about anything, and a drug tells of a condition."""
    return isinstance(fact, kind | Finding) or kind is Finding or (isinstance(fact, Medication) and kind is Condition)


def _laid_over(stated: Fact, planted: Fact) -> Fact:
    """A distractor may say less than a value does, so what it leaves out is taken from the value."""
    said = stated.model_dump(exclude={"id", "subject", "status", "recorded", "provenance"}, exclude_defaults=True)
    update = {field: getattr(stated, field) for field in said}
    return planted.model_copy(update=update | {"details": planted.details | stated.details})


def _at_its_word(plot: Plot, facts: list[Fact], hop: Hop, value: int) -> Iterator[Misfit]:
    """What the distractor says, put in the hop's place, must give the answer that the value gives."""
    literal = []
    for fact in facts:
        alike = [each for each, _ in plot.values[hop][value].facts if each.kind == fact.kind]
        alike = [each for each in alike if each.concept == fact.concept] or alike
        literal += [_laid_over(fact, alike[0])] if len(alike) == 1 else []
    for row in (row for row in plot.answers if row[plot.hops.index(hop)] == value):
        with suppress(Exception):  # `decide` need not cope with a value that no hop has
            answer = plot.storyline.query(plot.sketch(row).edit(add=literal)).answer
            if answer not in (plot.answers[row], UNDETERMINED):
                why = "what it says leads to another answer than that value does"
                # "No clot" may well be taken for the harmless value.
                yield Misfit(why, is_fault=all(fact.status != "ruled_out" for fact in facts))
                return


def _misfits(plot: Plot, facts: list[Fact], hop: AnyHop, value: int) -> Iterator[Misfit]:
    if _would_find(plot, hop, facts):
        yield from _at_its_word(plot, facts, hop, value) if isinstance(hop, Hop) else ()
        return
    steps, held = _steps(hop), {each for fact in facts for each in fact.concepts}
    sought = {step.concept for step in steps}.union(hop.jitter if isinstance(hop, TrendHop) else ())
    ours, theirs = (set().union(*map(ontology().ancestors, each)) for each in (held, sought))
    if rivals := [name for name, other in plot.storyline.hops.items() if _would_find(plot, other, facts)]:
        yield Misfit(f"it states what the hop {rivals[0]} finds", is_fault=ours.isdisjoint(sought))
    elif ours.isdisjoint(sought) and ours & theirs <= set(ontology().roots):
        if any(_can_suggest(fact, step.kind) for fact in facts for step in steps):
            yield Misfit("it has no class in common with what that hop finds", is_fault=False)
        else:
            kinds = type(facts[0]).__name__, steps[-1].kind.__name__
            yield Misfit("its {} is nothing like the {} that the hop finds".format(*kinds), is_fault=True)


def _said(plot: Plot, is_fault: bool) -> Iterator[str]:
    names = {hop: name for name, hop in plot.storyline.hops.items()}
    for n, lure in enumerate(plot.all_lures):
        if lure.distractor.reads_as:
            hop, value = lure.distractor.reads_as
            for misfit in _misfits(plot, [fact for fact, _ in lure.stated.facts], hop, value):
                if misfit.is_fault == is_fault:
                    named = f"value {value} of the hop {names[hop]}"
                    yield f"{distractor_name(plot, n)} `reads_as` {named}, but {misfit.why}."


def faults(plot: Plot) -> Iterator[str]:
    remedy = "Name the hop and value that it would be taken for, or give `believed` and `instead_of`."
    return (f"{each} {remedy}" for each in _said(plot, is_fault=True))


def doubts(plot: Plot) -> Iterator[str]:
    """Those that only the author can settle."""
    return (f"{each} Make sure that a reader could take it so." for each in _said(plot, is_fault=False))
