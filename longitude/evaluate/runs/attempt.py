"""Puts one case to one strategy."""

from __future__ import annotations

import json
import traceback
from collections.abc import Mapping
from functools import partial
from pathlib import Path
from types import SimpleNamespace

from longitude.chart_text import papers
from longitude.cohort.stored import Damaged
from longitude.ehr.episodes import Episode
from longitude.errors import LongitudeError
from longitude.evaluate.calls.endpoint import Message
from longitude.evaluate.calls.faults import Fault
from longitude.evaluate.calls.secrets import scrubbed
from longitude.evaluate.retrieval.embeddings import embedder
from longitude.evaluate.retrieval.index import Index
from longitude.evaluate.runs.asking import Asking, Lane
from longitude.evaluate.runs.store import Result
from longitude.evaluate.strategies.item import Item
from longitude.tasks.sample import Sample


def evidence_text(case: Sample, chart: str) -> str:
    """The documents of every hop, the storyline's context and the visit, with no distractor that misleads."""
    gold, documents = case.gold, papers(chart)
    misleading = {key for each in gold.distractors for key in each.documents}
    kept = {each.document for group in gold.evidence for each in group} | (set(gold.neutral) - misleading)
    return "".join(paper.text for paper in documents if paper.id in kept or paper is documents[-1])


def _described(error: Exception) -> str:
    if isinstance(error, Fault | LongitudeError):
        return str(error)
    place = traceback.extract_tb(error.__traceback__)[-1]
    return f"{type(error).__name__}: {error} ({Path(place.filename).name}, line {place.lineno})"


def attempt(lane: Lane, case: Sample) -> Result:
    setup, plan, chart = lane.setup, lane.setup.plan, case.text
    asking = Asking(lane, case.id, chart, case.tokens)
    embed = embedder(setup.embeddings, setup.api_base, asking.embed) if setup.embeds else None
    item = Item(
        key=case.id,
        question=case.question,
        answer_format=case.answer_format,
        text=evidence_text(case, chart) if plan.evidence_only else chart,
        prompt=case._prompt(),
        bundle=case._bundle(),
        index=partial(Index, retriever=setup.searches_with or "bm25", embed=embed, has_visit=case._ends_with_visit),
        budget=setup.budget,
    )
    talk: list[Message] = []
    try:
        if plan.acts:
            reply = plan.function(Episode(case, role=setup.role, actions=setup.actions), asking.act, talk)
        elif plan.asks_model:
            reply = plan.function(item, SimpleNamespace(ask=asking.ask))  # a Model, with none of the run's workings
        else:
            reply = plan.function(item)
        if asking.fault:
            raise asking.fault
        if not isinstance(reply, str | Mapping):
            raise LongitudeError(f"The strategy returned {type(reply).__name__}, and must return the reply's text")
        return asking.result(reply if isinstance(reply, str) else json.dumps(dict(reply)))
    except Damaged:
        raise
    except Exception as error:
        return asking.result(None, error, scrubbed(_described(error), setup.api_base)[:1000])
    finally:
        if talk:
            lane.store.keep_trajectory(case.id, talk)
