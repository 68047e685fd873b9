"""Say why a study is ordered, from the chart as it stood at that moment."""

from __future__ import annotations

import itertools
from collections.abc import Iterator
from datetime import timedelta
from functools import cache
from typing import NamedTuple

from longitude.content import library
from longitude.content.schema import Contact
from longitude.graph import Document
from longitude.ontology import ontology
from longitude.scoring.score import harmonic_mean
from longitude.tasks.context import without_spans
from longitude.tasks.definition import HEADERS, Definition, Exercise, Mark
from longitude.tasks.findings import Finding, Findings, finding, judged, tally
from longitude.tasks.lexicon import concepts_of, mentions, undenied
from longitude.tasks.source import Source
from longitude.tasks.standing import with_classes

WORDS, MOST = 40, 2
QUESTION, SIGN = 2, 1  # weights
# A note is signed as a whole, so the rest of it may hold the diagnosis, or the result of the very study.
_BEFORE_THE_ORDER = frozenset({"reason", "history", "message", "review", "vitals", "exam", "results"})
_SAME_VISIT = timedelta(hours=20)
SYSTEM = (
    "You are reviewing the medical record of a synthetic patient, up to the moment at which a study is ordered. Its "
    f"documents are in date order, and those of the last day, or that led to the order, are unfinished. {HEADERS}"
)
ASK = f"""\
{{question}}

In {WORDS} words or fewer, write its indication for the radiologist: the chief symptoms or signs, and \
the condition that the study is to look for or follow."""


class _Study(NamedTuple):
    episode: str
    weight: float
    contact: Contact


@cache
def _studies() -> dict[str, _Study]:
    """Those with an indication, by the ids of their topics."""
    episodes = library().every_episode()
    return {
        topic.id: _Study(episode.id, episode.who.weight, contact)
        for episode in episodes
        for contact in episode.contacts
        if contact.indication and contact.procedure
        for _, topics in contact.sections()
        for topic in topics.values()
    }


@cache
def _judged() -> frozenset[str]:
    return judged().union(*map(ontology().members, ("symptom", "suspicion")))


def _posed(source: Source, report: Document, contact: Contact) -> tuple[Exercise, Findings] | None:
    graph, indication = source.graph, contact.indication
    assert indication and contact.procedure
    earlier = graph.timeline[: graph.timeline.index(report)]
    own = [each for each in earlier if each.episode == report.episode]
    cuts = {
        each.id: tuple((s.start, s.end + 1) for s in source.pages[each.id].sections if s.name not in _BEFORE_THE_ORDER)
        for each in earlier
        if report.time - each.time < _SAME_VISIT or each in own[-1:]
    }
    told = "".join(without_spans(source.pages[each.id].text, cuts.get(each.id, ())) for each in own)
    signs = [each for each in indication.signs if each in concepts_of(undenied(told))]
    if not signs:  # the name of the study would be the whole answer
        return None
    known = {fact.concept for fact in source.structured if source.stands(fact) and source.first(fact).day < report.day}
    study = ontology()[contact.procedure].name
    if report.time - own[-1].time < _SAME_VISIT:  # the visit shows what is to be imaged
        study = study.split()[-1]
    known |= source.standing.supported.intersection(ontology().members("condition"))
    asked = Finding(name=ontology()[indication.asks[0]].name, weight=QUESTION, any_of=list(indication.asks))
    findings = [*(finding(each, SIGN) for each in signs), asked]
    neutral = with_classes(
        {*indication.asks, *indication.signs, *indication.also, *known} | concepts_of(mentions(told))
    )
    return (
        Exercise(
            question=f"It is {report.day}, and this study is being ordered: {study}.",
            cuts={key: spans for key, spans in cuts.items() if spans},
            until=earlier[-1].id,
        ),
        Findings(
            answer="".join(f"{each.name}; " for each in findings[:-1]) + f"evaluate for {asked.name}",
            findings=findings,
            neutral=sorted(neutral & _judged()),
            word_limit=WORDS,
        ),
    )


def pose(source: Source) -> Iterator[tuple[Exercise, Findings]]:
    """The rarer illnesses come first, or "injury, query fracture" would answer half of the samples."""
    graph, studies = source.graph, {}
    reports = [each for each in graph.timeline[1:] if each.kind == "imaging_report" and each.episode]
    source.stream("studies").shuffle(reports)
    for report in reports:
        for study in filter(None, (_studies().get(graph.facts[key].concept) for key in report.facts())):
            studies[study.episode] = study, report
    ranked = sorted(studies.values(), key=lambda each: each[0].weight)
    yield from itertools.islice(filter(None, (_posed(source, report, study.contact) for study, report in ranked)), MOST)


def mark(reply: str, key: Findings, exercise: Exercise) -> Mark:
    counted = tally(reply, key, _judged(), asserting=("has", "asked"))
    parts = {"precision": counted.precision, "recall": counted.recall}
    score = harmonic_mean(counted.precision, counted.recall) * counted.brevity
    return Mark(score, counted.explanation(), counted.text or None, parts)


TASK = Definition("imaging-indication", Findings, pose, ASK, '"the indication"', mark, SYSTEM)
