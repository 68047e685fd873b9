"""Write the problem list: severity-weighted F1 over ICD-10-CM."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cache

from pydantic import BaseModel

from longitude.ontology import ontology
from longitude.scoring.score import harmonic_mean
from longitude.tasks.definition import Definition, Exercise, Key, Mark
from longitude.tasks.diagnoses import NO_DIAGNOSIS, Diagnosis, diagnoses
from longitude.tasks.findings import some
from longitude.tasks.source import Source
from longitude.tasks.standing import possible_problems, severity

ASK = """\
{question}

List each chronic condition as active: none has resolved unless the record says so. List as resolved each illness or \
injury that led to a hospital admission or an operation. Minor illnesses that have passed can be left out, and are \
not active. The record's own lists are out of date and incomplete. Give each problem its ICD-10-CM code."""
FORM = '[{"code": ..., "name": ..., "status": "active" or "resolved"}, ...]'


class Problem(BaseModel):
    concept: str
    code: str
    weight: int
    active: bool


class Problems(Key):
    """The chart supports each `neutral` condition, and each that is `over` as a thing of the past. Both map a
    concept to its code, if it has one. `allowance` is how many diagnoses that the ontology lacks are taken on trust."""

    problems: list[Problem]
    neutral: dict[str, str]
    over: dict[str, str]
    allowance: int


def _code(concept: str) -> str:
    return str(ontology()[concept].one("icd10cm", ""))


@cache
def _codes() -> frozenset[str]:
    return frozenset(filter(None, map(_code, ontology().members("condition"))))


@cache
def _possible() -> dict[str, str]:
    return {each: _code(each) for each in possible_problems() if _code(each)}


def pose(source: Source) -> Iterator[tuple[Exercise, Problems]]:
    standing = source.standing
    problems = [
        Problem(concept=each, code=_code(each), weight=severity(each), active=each in standing.active)
        for each in standing.active + standing.serious
        if _code(each)
    ]
    neutral = {each for each in standing.supported - standing.over if ontology().is_a(each, "condition")}
    answer = [
        {"code": each.code, "name": ontology()[each.concept].name, "status": "active" if each.active else "resolved"}
        for each in problems
    ]
    if problems:
        yield (
            Exercise(question="Write this patient's problem list, as of today's visit."),
            Problems(
                answer=answer,
                problems=problems,
                neutral={each: _code(each) for each in sorted(neutral)},
                over={each: _code(each) for each in sorted(standing.over)},
                allowance=standing.loose_ends,
            ),
        )


def _likeness(given: Diagnosis, concept: str, code: str) -> int:
    """0 for another condition. The same code is best, then the same name, then the same first three characters."""
    if given.code and given.code == code:
        return 20
    if concept in given.concepts:
        return 10
    shared = sum(given.code[:n] == code[:n] for n in range(1, min(len(given.code), len(code)) + 1))
    # G47.33 is sleep apnea, and no way of saying G47.00, insomnia.
    return shared if shared >= 3 and given.code not in _codes() else 0


def _could_earn(given: Diagnosis) -> bool:
    return any(_likeness(given, *each) for each in _possible().items())


def _claims(reply: str) -> list[Diagnosis]:
    """An entry whose code and name are of different chapters makes two claims, or it would be two guesses for one."""
    claims: list[Diagnosis] = []
    for each in diagnoses(reply):
        by_code = Diagnosis(each.code, "", frozenset(), each.resolved)
        chapters = {_code(concept)[:1] for concept in each.concepts}
        is_two = any(chapters) and each.code[:1] not in chapters and _could_earn(by_code)
        claims += [by_code, each._replace(code="")] if is_two else [each]
    return list(dict.fromkeys(claims))


def _matched(given: list[Diagnosis], problems: list[Problem]) -> dict[int, int]:
    """One to one, the likest first."""
    pairs = [
        (-likeness, n, m)
        for n, each in enumerate(given)
        for m, problem in enumerate(problems)
        if (likeness := _likeness(each, problem.concept, problem.code))
    ]
    matched: dict[int, int] = {}
    for _, n, m in sorted(pairs):
        if n not in matched and m not in matched.values():
            matched[n] = m
    return matched


def _is_supported(given: Diagnosis, key: Problems) -> bool | None:
    """None if the ontology cannot say."""
    neutral, over = (
        max((_likeness(given, *each) for each in known.items()), default=0) for known in (key.neutral, key.over)
    )
    if neutral or over:
        return neutral >= over or given.resolved
    if _could_earn(given):  # on another chart, so it must cost on this one, or guessing would be free
        return False
    if NO_DIAGNOSIS.match(given.code) and not given.concepts:
        return True
    return False if given.code in _codes() or any(map(_code, given.concepts)) else None


def mark(reply: str, key: Problems, exercise: Exercise) -> Mark:
    given = _claims(reply)
    matched = _matched(given, key.problems)
    closed = {n for n, m in matched.items() if key.problems[m].active and given[n].resolved}
    found = [key.problems[m] for n, m in matched.items() if n not in closed]
    extras = [(each, _is_supported(each, key)) for n, each in enumerate(given) if n not in matched]
    unknown = [each for each, supported in extras if supported is None]
    faulty = [*(given[n] for n in closed), *(each for each, supported in extras if supported is False)]
    wrong = [each.name or each.code for each in (*faulty, *unknown[key.allowance :])]
    recall = sum(each.weight for each in found) / sum(each.weight for each in key.problems)
    precision = len(found) / (len(found) + len(wrong) or 1)
    missed = [f"{each.code} {each.concept.replace('_', ' ')}" for each in key.problems if each not in found]
    explanation = f"Found {len(found)} of {len(key.problems)}."
    for title, names in (("Missed", missed), ("Not supported, or with the wrong status", wrong)):
        explanation += f" {title}: {some(names)}." * bool(names)
    read = [f"{each.code} {each.name}".strip() for each in given]
    return Mark(harmonic_mean(precision, recall), explanation, read or None, {"precision": precision, "recall": recall})


TASK = Definition("problem-list", Problems, pose, ASK, FORM, mark)
