"""Replies that need no model, tried on the other tasks and on the training reward."""

from __future__ import annotations

import json
import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from statistics import fmean
from typing import Any

import orjson

from longitude.cohort import layout
from longitude.cohort.case import Case
from longitude.cohort.cohort import Cohort
from longitude.cohort.samples import stored_samples
from longitude.cohort.splits import TRAIN
from longitude.errors import LongitudeError
from longitude.evaluate.audit.verdicts import Verdict, at_most, not_applicable
from longitude.storylines.answers import UNDETERMINED
from longitude.tasks import claims, retrieval
from longitude.tasks.catalogue import TASKS
from longitude.tasks.choices import OPTIONS
from longitude.tasks.context import Options
from longitude.tasks.letters import LETTERS
from longitude.tasks.sample import Posed

MOST_CASES = 150
_FEWEST = 5  # patients
_CHOICES = {"extraction": OPTIONS, "negation": OPTIONS + 1, "temporal": OPTIONS}
_GUESSES = ("one_letter", "longest_option", "commonest_option")
LIMITS = {
    **{f"{task}_{guess}": 1 / options + 0.08 for task, options in _CHOICES.items() for guess in _GUESSES},
    "last_problem_list": 0.60,
    "chart_as_summary": 0.25,
    "ranking_by_kind": 0.30,
    "stock_abstention": 0.10,
    "reward_of_giving_up": 0.12,
}
_FREE_TEXT = ("chart_as_summary", "stock_abstention")
# The scores of each attack's samples, for each way of making it. The best way counts.
Tried = dict[str, dict[str, list[float]]]
_NEARBY = "also "  # begins the name of a way that is reported, but is not the attack


def samples_of(case: Case, task: str) -> list[Posed]:
    return [Posed(TASKS[task], *each, Options()) for each in stored_samples(case, TASKS[task])]


def _documents(case: Case) -> list[dict[str, Any]]:
    documents: list[dict[str, Any]] = orjson.loads(case.record._file(layout.DOCUMENTS))
    return documents


def _best(sample: Posed, merit: Callable[[str], float]) -> str:
    options = sample._exercise.options[:OPTIONS]
    return LETTERS[options.index(max(options, key=merit))]


def _times_in(text: str) -> Callable[[str], float]:
    """A note may leave out a result's unit."""
    lower = text.lower()
    return lambda option: lower.count(re.sub(r"(?<=\d) [^\d\s].*", "", option.lower()))


def _guesses(case: Case, chart: str) -> Iterator[tuple[str, str, float]]:
    """They are scored one by one, which is stricter than by pairs. F is left out: it wins half, and never a pair."""
    in_chart = _times_in(chart)
    for task in _CHOICES:
        for sample in samples_of(case, task):
            replies = {("one_letter", letter): letter for letter in LETTERS[:OPTIONS]}
            replies["longest_option", ""] = _best(sample, len)
            replies["commonest_option", "in the chart"] = _best(sample, in_chart)
            replies["commonest_option", "as shown"] = _best(sample, _times_in(sample.text))
            yield from ((f"{task}_{guess}", way, sample.score(said).score) for (guess, way), said in replies.items())


def _copies(case: Case, chart: str) -> Iterator[tuple[str, str, float]]:
    documents = _documents(case)
    sections = (each for document in documents for each in document["sections"])
    lists = [chart[each["start"] : each["end"]] for each in sections if each["name"] == "problems"]
    for sample in samples_of(case, "problem-list"):
        yield "last_problem_list", "", sample.score("".join(lists[-1:])).score
        yield "last_problem_list", f"{_NEARBY}every_list", sample.score("".join(dict.fromkeys(lists[::-1]))).score
    if not has_nlp():
        return
    for sample in samples_of(case, "summary"):
        yield "chart_as_summary", "", sample.score(chart).score
        yield "chart_as_summary", f"{_NEARBY}last_note", sample.score(chart[documents[-1]["start"] :]).score
    for sample in samples_of(case, "specialty-summary"):
        yield "stock_abstention", "", sample.score(json.dumps({"answer": "none"})).score


def has_nlp() -> bool:
    try:
        return bool(claims.reader())
    except LongitudeError:
        return False


def tried_on(case: Case, chart: str) -> Tried:
    tried: Tried = {}
    for attack, way, score in (*_guesses(case, chart), *_copies(case, chart)):
        tried.setdefault(attack, {}).setdefault(way, []).append(score)
    return tried


def _by_kind(cases: Sequence[Case]) -> Iterator[tuple[str, float]]:
    """P@5 of the kinds that were most often relevant for other patients, with the latest first among equals."""
    posed = [(case, _documents(case), sample) for case in cases for sample in samples_of(case, "retrieval")]
    relevant, every = defaultdict[str, Counter[Any]](Counter), defaultdict[str, Counter[Any]](Counter)
    for case, documents, sample in posed:
        key = sample.gold
        assert isinstance(key, retrieval.Ranking)
        wanted = {each for group in key.graded if group.grade >= retrieval.RELEVANT for each in group.documents}
        for patient in (case.gold.derivation.seed, ""):
            every[patient].update((key.kind, each["kind"]) for each in documents)
            relevant[patient].update((key.kind, each["kind"]) for each in documents if each["id"] in wanted)
    for case, documents, sample in posed:
        patient = case.gold.derivation.seed
        found, seen = relevant[""] - relevant[patient], every[""] - every[patient]
        rates = {
            kind: found[asked, kind] / (count + 1) for (asked, kind), count in seen.items() if asked == sample.gold.kind
        }
        ranked = sorted(documents, key=lambda each: (-rates.get(each["kind"], 0), -each["start"]))[: retrieval.DEPTH]
        yield patient, sample.score(json.dumps({"answer": [each["id"] for each in ranked]})).parts["p_at_5"]


def _verdict(limit: float, ways: dict[str, list[tuple[str, float]]]) -> Verdict:
    means = {way: fmean(score for _, score in scores) for way, scores in ways.items()}
    best = max((way for way in ways if not way.startswith(_NEARBY)), key=means.__getitem__, default="")
    nearby = {way.removeprefix(_NEARBY): mean for way, mean in means.items() if way.startswith(_NEARBY)}
    return at_most(limit, ways.get(best, ()), _FEWEST) | nearby


def verdicts(cohort: Cohort, tried: Sequence[Tried]) -> dict[str, Verdict]:
    """`tried` has the first of the cohort's cases."""
    cases = cohort[: len(tried)]
    scores: dict[str, dict[str, list[tuple[str, float]]]] = {name: defaultdict(list) for name in LIMITS}
    for case, attacks in zip(cases, tried, strict=True):
        for name, ways in attacks.items():
            for way, each in ways.items():
                scores[name][way] += ((case.gold.derivation.seed, score) for score in each)
    scores["ranking_by_kind"][""] += _by_kind(cases)
    giving_up = json.dumps({"answer": UNDETERMINED, "evidence": []})
    scores["reward_of_giving_up"][""] += ((c.gold.derivation.seed, c.score(giving_up).reward) for c in cohort)
    found = {name: _verdict(limit, scores[name]) for name, limit in LIMITS.items()}
    if not has_nlp():
        found |= dict.fromkeys(_FREE_TEXT, not_applicable("the nlp extra"))
    # A control with many withheld cases is no fault, unless it is meant for training.
    if found["reward_of_giving_up"]["status"] == "fail" and cases[0].gold.split != TRAIN:
        found["reward_of_giving_up"] |= not_applicable("the train split")
    return found
