"""Rank the documents that bear on the case's question, or on one illness."""

from __future__ import annotations

import math
import re
from collections import Counter
from collections.abc import Iterator

from pydantic import BaseModel

from longitude.graph import Condition, Document, Fact, Medication
from longitude.scoring.citations import cited_documents, looks_like_id
from longitude.scoring.reply import final_object, spoken
from longitude.tasks.definition import Definition, Exercise, Key, Mark
from longitude.tasks.events import clinical_events
from longitude.tasks.source import Source

DEPTH, TOP, RELEVANT = 10, 5, 2
ILLNESSES = 2
_RARE = 1 / 6  # at most this share of the documents of their kinds, or the kind alone would find them
ASK = f"{{question}}\n\nList the ids of up to {DEPTH} documents, the most relevant first."
OF_QUESTION = (
    "Do not answer this question, but find the documents that its answer rests on. Leave out false leads, such as "
    "errors, false alarms and look-alikes.\n\n{}"
)
OF_ILLNESS = (
    "Find the documents about the illness that led to {} in this record, in every bout of that illness. Most relevant "
    "are the notes that assess it as a diagnosis; then the other calls, reports and notes of its care; "
    "and least those that only list it."
)


class Graded(BaseModel):
    """Its `documents` say the same thing, so only the first that is ranked earns the grade."""

    grade: int
    documents: list[str]


class Ranking(Key):
    """A `neutral` document is taken out of a ranking before it is scored."""

    graded: list[Graded]
    neutral: list[str]


def _ranking(kind: str, graded: list[Graded], neutral: set[str]) -> Ranking:
    graded = sorted(graded, key=lambda each: -each.grade)
    neutral = neutral.difference(*(each.documents for each in graded))
    best = list(dict.fromkeys(each.documents[0] for each in graded))[:DEPTH]
    return Ranking(answer=best, kind=kind, graded=graded, neutral=sorted(neutral))


def _of_question(source: Source) -> tuple[Exercise, Ranking]:
    graded: list[Graded] = []
    for group in source.gold.evidence:
        taken = {key for each in graded for key in each.documents}
        if left := [each.document for each in group if each.document not in taken]:
            graded.append(Graded(grade=3, documents=left))
    return Exercise(question=OF_QUESTION.format(source.question)), _ranking(
        "question", graded, set(source.gold.neutral)
    )


def _grade(source: Source, document: Document, bouts: list[Fact]) -> int | None:
    """None for a lab report or the like, which was part of its care but does not show it."""
    ids = {fact.id for fact in bouts}
    if not ids.isdisjoint(document.sections.get("assessment", ())):
        return 3
    if document.episode not in {fact.episode for fact in bouts if fact.episode}:
        return 1
    about = any(source.graph.facts[key].bears_on in ids for key in document.facts())
    return 2 if about and document.kind != "lab_report" else None


def _of_illness(source: Source, concept: str, treatment: str) -> tuple[Exercise, Ranking] | None:
    """It is asked for by a treatment, since a search for its name would find it."""
    graph = source.graph
    facts = [fact for fact in source.structured if fact.concept == concept]
    bouts = [fact for fact in facts if source.stands(fact)]
    if not all(fact.coded and fact.episode for fact in bouts):
        return None
    documents = {each.id for fact in facts if fact.subject == bouts[0].subject for each in graph.stating(fact.id)}
    documents.update(each.id for fact in bouts for each in source.episodes.get(fact.episode, ()))
    grades = {each.id: _grade(source, each, bouts) for each in graph.timeline if each.id in documents}
    relevant = [graph.documents[key] for key, grade in grades.items() if grade and grade >= RELEVANT]
    kinds = Counter(each.kind for each in graph.timeline)
    if len(relevant) < 2 or len(relevant) > _RARE * sum(kinds[kind] for kind in {each.kind for each in relevant}):
        return None
    graded = [Graded(grade=grade, documents=[key]) for key, grade in grades.items() if grade]
    ranking = _ranking("illness", graded, documents | source.naming.get(concept, set()))
    return Exercise(question=OF_ILLNESS.format(treatment)), ranking


def pose(source: Source) -> Iterator[tuple[Exercise, Ranking]]:
    yield _of_question(source)
    events, treatments = list(clinical_events(source)), {}
    source.stream("illnesses").shuffle(events)
    for name, document, fact in events:
        cause = source.graph.facts.get(fact.bears_on or "") if isinstance(fact, Medication) else None
        assessed = isinstance(cause, Condition) and cause.end and cause.id in document.sections.get("assessment", ())
        if cause and assessed and source.stands(cause) and cause.concept not in source.reserved:
            treatments[cause.concept] = name
    posed = filter(None, (_of_illness(source, *each) for each in treatments.items()))
    yield from (each for _, each in zip(range(ILLNESSES), posed, strict=False))


def _gain(grades: list[int]) -> float:
    return math.fsum((2**grade - 1) / math.log2(rank + 2) for rank, grade in enumerate(grades[:DEPTH]))


def _ids(given: object) -> list[str]:
    return [each.upper() for each in cited_documents(given, {}) if looks_like_id(each)]


def _in_prose(text: str) -> list[str]:
    """Reasoning may name documents only to reject them, so the last numbered list counts, or the last paragraph."""
    numbered = re.findall(r"(?m)^\W*(\d+)[.)] (.*)", text)
    start = max((n for n, (number, _) in enumerate(numbered) if number == "1"), default=0)
    listed = _ids([_ids(line)[:1] for _, line in numbered[start:]])
    return listed or next(filter(None, map(_ids, reversed(text.split("\n\n")))), [])


def mark(reply: str, key: Ranking, exercise: Exercise) -> Mark:
    final = final_object(reply)
    ranked = (_ids(final.answer or final.evidence) if final else _in_prose(spoken(reply)))[:DEPTH]
    place = {document: n for n, each in enumerate(key.graded) for document in each.documents}
    grades, earned = [], set[int]()
    for document in ranked:
        if document not in place and document not in key.neutral:
            grades.append(0)
        elif document in place and place[document] not in earned:
            earned.add(place[document])
            grades.append(key.graded[place[document]].grade)
    ideal = [each.grade for each in key.graded]
    found, possible = (sum(grade >= RELEVANT for grade in each[:TOP]) for each in (grades, ideal))
    parts = {"p_at_5": found / possible, "ndcg_at_10": _gain(grades) / _gain(ideal)}
    explanation = f"Its grades are {grades}, and the best possible {ideal[:DEPTH]}."
    return Mark(sum(parts.values()) / 2, explanation, ranked or None, parts)


TASK = Definition("retrieval", Ranking, pose, ASK, "[document ids]", mark)
