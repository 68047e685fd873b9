"""What the open tasks give away to a reply from the base rates, or from a search. These have no limit to keep."""

from __future__ import annotations

import json
import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from statistics import fmean

from longitude.chart_text import papers
from longitude.cohort.case import Case
from longitude.content import library
from longitude.evaluate.audit.stock_replies import has_nlp, samples_of
from longitude.keywords import Keywords
from longitude.ontology import ontology
from longitude.tasks.findings import Findings
from longitude.tasks.problem_list import Problems
from longitude.tasks.retrieval import DEPTH
from longitude.tasks.sample import Posed

_USUAL = 0.25  # of the other patients who were asked the same


def _names(sample: Posed) -> list[str]:
    if isinstance(key := sample.gold, Problems):
        return [ontology()[each.concept].name for each in key.problems]
    assert isinstance(key, Findings)
    return [each.name for each in key.findings if not each.allergy]


def _from_base_rates(samples: Sequence[Posed]) -> Iterator[float]:
    """The reply names what is usual for the question, whatever its date."""
    alike = defaultdict(list)
    for sample in samples:
        alike[re.sub(r"\d", "", sample.question)].append((sample, _names(sample)))
    for group in alike.values():
        for sample, _ in group:
            others = [names for each, names in group if each._company.cluster != sample._company.cluster]
            counts = Counter(name for names in others for name in names)
            yield sample.score("; ".join(name for name, count in counts.items() if count >= _USUAL * len(others))).score


def _from_a_search(case: Case) -> Iterator[float]:
    chart = papers(case.record.text)
    search = Keywords([each.text for each in chart])
    for sample in samples_of(case, "retrieval"):
        asked = re.search(r"first prescription of (.*?) in this|\n\n(.*)", sample.question, re.DOTALL)
        ranked = search.ranked([(asked[1] or asked[2] if asked else sample.question, 1)])[:DEPTH]
        yield sample.score(json.dumps({"answer": [chart[n].id for n in ranked]})).score


def _from_chronic_names(case: Case) -> Iterator[float]:
    """Every chronic condition whose name is anywhere in the chart."""
    chart = case.record.text.lower()
    named = [name for each in library().conditions if (name := ontology()[each].name).lower() in chart]
    return (sample.score(json.dumps({"answer": named})).score for sample in samples_of(case, "problem-list"))


def floors(cases: Sequence[Case]) -> dict[str, float]:
    tasks = ["problem-list", *(["summary", "specialty-summary", "imaging-indication"] if has_nlp() else [])]
    scores = {
        f"{task} base rate": list(_from_base_rates([each for case in cases for each in samples_of(case, task)]))
        for task in tasks
    }
    scores["problem-list name search"] = [score for case in cases for score in _from_chronic_names(case)]
    scores["retrieval search"] = [score for case in cases for score in _from_a_search(case)]
    return {name: fmean(each) for name, each in scores.items() if each}
