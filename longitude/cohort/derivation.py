"""Derives a gold from a finished graph, and says where a case breaks an invariant."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import Literal, NamedTuple, TypeVar

from longitude.cohort.decoys import DISTRACTOR_DECOY, HOP_DECOY
from longitude.graph import PatientGraph
from longitude.render import Page
from longitude.render.rewording import Rewrites, moved, reworded
from longitude.scoring.gold import Decoy, Derivation, Evidence, Gold, Novelty, WrongTurn
from longitude.storylines.answers import UNDETERMINED
from longitude.storylines.distance import distance_fault
from longitude.storylines.plot import Plot
from longitude.storylines.script import Hop, TrendHop
from longitude.storylines.storyline import Result, Row

Cited = TypeVar("Cited", Evidence, Decoy)


class Ties(NamedTuple):
    """A case's id, and those of the cases and the split that it belongs with."""

    id: str
    twin_of: str | None
    ladder: str | None
    rung: int | None
    split: str
    novelty: Novelty | None


def in_play(plot: Plot, graph: PatientGraph) -> PatientGraph:
    """The graph with only the facts that the storyline's paths could match, which is quick to edit."""
    return graph.narrowed(plot.storyline.concepts)


def _hop_of(plot: Plot, graph: PatientGraph, group: frozenset[str]) -> int | None:
    """The position of the hop that a group of evidence shows."""
    for position, hop in enumerate(plot.hops):
        if (
            group <= plot.hop_facts(hop)
            if isinstance(hop, Hop)
            else all(graph.facts[f].concept in hop.jitter for f in group)
        ):
            return position
    return None


def _documents(graph: PatientGraph, facts: frozenset[str]) -> list[str]:
    stating = {document.id: document.time for fact in facts for document in graph.stating(fact)}
    return sorted(stating, key=lambda key: (stating[key], key))


def examine(plot: Plot, graph: PatientGraph, made: Derivation) -> tuple[Result, list[str]]:
    """The storyline's query on a finished graph, and the invariants that the case breaks."""
    result = plot.storyline.query(graph)
    if not made.withheld:
        return result, list(_faults(plot, graph, made.row, result))
    # The evidence of a withheld case is what would have answered it, with the hop as it is left.
    hop = plot.storyline.hops[made.withheld]
    assert isinstance(hop, Hop)
    whole = plot.restoring(graph, made.hosts, hop, made.row[plot.hops.index(hop)])
    answered = plot.storyline.query(whole)
    faults = list(_faults(plot, whole, made.row, answered))
    if result.answer != UNDETERMINED:
        faults.append(f"the question can be answered without the hop {made.withheld}")
    evidence = (plot.lost[hop].ids if group <= plot.hop_facts(hop) else group for group in answered.evidence)
    return Result(result.answer, tuple(evidence)), faults


def _faults(plot: Plot, graph: PatientGraph, row: Row, result: Result) -> Iterator[str]:
    """Invariants 1, 2 and 6. `result` is the storyline's query on this graph."""
    storyline, names = plot.storyline, list(plot.storyline.hops)
    if result.answer != plot.answers[row]:
        yield f"the query answers {result.answer!r}, but the planted facts alone give {plot.answers[row]!r}"
        return
    shown = [_hop_of(plot, graph, group) if group else None for group in result.evidence]
    expected = [p for p, hop in enumerate(plot.hops) for _ in range(2 if isinstance(hop, TrendHop) else 1)]
    if None in shown or sorted(p for p in shown if p is not None) != expected:
        yield "the query's evidence is not the planted hops"
        return
    days = [[graph.documents[key].day for key in _documents(graph, group)] for group in result.evidence]
    if not all(days):
        yield "no document states one of the hops"
    elif fault := distance_fault(days):
        yield fault
    small = in_play(plot, graph)
    for position, hop in enumerate(plot.hops):
        if row in plot.pivots and storyline.query(plot.withholding(small, hop)).answer != UNDETERMINED:
            yield f"the question can be answered without the hop {names[position]}"
        for other in plot.neighbors(row, position):
            if storyline.query(plot.with_value(small, hop, other[position])).answer != plot.answers[other]:
                yield f"another value of the hop {names[position]} does not give its answer"
    for lure in plot.lures:
        if storyline.query(small.edit(remove=lure.ids)).answer != result.answer:
            yield "removing a distractor changes the answer"
    believed = [storyline.query(plot.believing(small, lure)).answer for lure in plot.lures]
    if all(answer == result.answer for answer in believed):
        yield "no distractor misleads"


def derive(
    plot: Plot, graph: PatientGraph, pages: Mapping[str, Page], result: Result, derivation: Derivation, ties: Ties
) -> Gold:
    storyline, small = plot.storyline, in_play(plot, graph)
    groups = [g for g in result.evidence if plot.matters(derivation.row, _hop_of(plot, graph, g) or 0)]
    groups.sort(key=lambda group: graph.documents[_documents(graph, group)[0]].time)
    hop_documents = {key for group in result.evidence for key in _documents(graph, group)}
    misleading, harmless, lures = [], [], []
    for lure in plot.lures:
        documents = [key for key in _documents(graph, lure.stated.ids) if key not in hop_documents]
        answer = storyline.query(plot.believing(small, lure)).answer
        lures.append((answer == result.answer, sorted(lure.stated.ids)))
        if answer != result.answer:
            misleading.append(WrongTurn(documents=documents, answer=answer))
        else:
            harmless.append(documents)

    hosts = dict(zip(plot.scenes, derivation.hosts, strict=True))
    neutral = {hosts[scene] for scene in (storyline.visit, *storyline.context)} | hop_documents
    neutral.update(hosts[lure.correction.scene] for lure in plot.lures if lure.correction)
    analytes = {analyte for hop in plot.hops if isinstance(hop, TrendHop) for analyte in hop.jitter}
    neutral.update(_documents(graph, frozenset(f.id for each in analytes for f in graph.by_concept.get(each, ()))))
    neutral -= {key for group in groups for key in _documents(graph, group)}
    neutral -= {key for lure in plot.lures for key in _documents(graph, lure.stated.ids)} - hop_documents
    found = {
        "facts": [sorted(group) for group in groups],
        "hops": [list(storyline.hops)[_hop_of(plot, graph, group) or 0] for group in groups],
        "distractors": [facts for _, facts in sorted(lures, key=lambda each: each[0])],
    }
    return Gold(
        **ties._asdict(),
        storyline=storyline.id,
        answer=result.answer,
        evidence=[
            [Evidence(document=key, quote=_quote(pages[key], group)) for key in _documents(graph, group)]
            for group in groups
        ],
        distractors=misleading,
        withheld=bool(derivation.withheld),
        reasoning=storyline.reasoning,
        neutral=sorted(neutral),
        harmless_distractors=harmless,
        decoys=list(_decoys(graph, pages)),
        answer_type=storyline.answer,
        derivation=derivation.model_copy(update=found),
    )


def _decoys(graph: PatientGraph, pages: Mapping[str, Page]) -> Iterator[Decoy]:
    kinds: dict[str, Literal["hop", "distractor"]] = {HOP_DECOY: "hop", DISTRACTOR_DECOY: "distractor"}
    borrowed = [fact for fact in graph.facts.values() if fact.provenance.name in kinds]
    for provenance, like in kinds.items():
        facts = frozenset(fact.id for fact in borrowed if fact.provenance.name == provenance)
        yield from (Decoy(document=key, quote=_quote(pages[key], facts), like=like) for key in _documents(graph, facts))


def _quote(page: Page, facts: frozenset[str]) -> str:
    spans = [span for span in page.mentions if span.name in facts]
    return page.text[spans[0].start : spans[-1].end]


def requoted(gold: Gold, pages: Mapping[str, Page], rewrites: Rewrites) -> Gold:
    """The gold of the rule-made `pages`, with each quote in the words that took its place."""

    def again(cited: Cited) -> Cited:
        page, edits = pages[cited.document], rewrites.get(cited.document, ())
        start = next(span.start for span in page.mentions if page.text.startswith(cited.quote, span.start))
        quote = reworded(page, edits).text[moved(edits, start) : moved(edits, start + len(cited.quote))]
        return cited.model_copy(update={"quote": quote})

    evidence = [list(map(again, group)) for group in gold.evidence]
    return gold.model_copy(update={"evidence": evidence, "decoys": list(map(again, gold.decoys))})
