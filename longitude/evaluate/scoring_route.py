"""The one route that knows the gold. It stands apart from the EHR, and tells only totals."""

from __future__ import annotations

import threading
from typing import Any

from fastapi import APIRouter, Request, Response
from pydantic import BaseModel
from starlette.concurrency import run_in_threadpool

from longitude.cohort.cohort import Cohort
from longitude.cohort.task import Task
from longitude.ehr.errors import Refused, quoted
from longitude.ehr.requests import as_json, fields, holder, no_parameters
from longitude.ehr.routes import OfTask
from longitude.evaluate.runs.ran import scores_on
from longitude.scoring import Prediction

MOST_BYTES = 100_000_000
DECIMALS = 2


class _Line(BaseModel):
    id: str
    response: str | None


class _Submission(OfTask):
    predictions: list[_Line]


def routes(cohort: Cohort, token: str, submissions: int) -> APIRouter:
    """Two totals differ by what their submissions do, so only rounding and a limit on their number stop a probe."""
    router, turn, left = APIRouter(), threading.Lock(), submissions

    def totals(given: _Submission) -> dict[str, Any]:
        nonlocal left
        if given.options.max_examples != -1:
            raise Refused("Only a whole task is scored. Leave out max_examples.")
        task = Task(cohort, given.task, **given.options.model_dump())
        replies = {each.id: Prediction(each.response) for each in given.predictions}
        if len(replies) < len(given.predictions) or replies.keys() != task._positions.keys():
            odd = min(replies.keys() ^ task._positions.keys(), default=None)
            cause = f"{quoted(odd)} is missing or unknown" if odd is not None else "an id is repeated"
            raise Refused(f"Only a whole submission is scored: each of the {len(task)} samples once. Here {cause}.")
        if sum(bool((each.response or "").strip()) for each in replies.values()) < len(task) / 2:
            raise Refused("Only a whole submission is scored, and over half of these replies are blank.")
        with turn:
            if not left:
                raise Refused(f"All {submissions} submissions that this server allows have been scored.", 429)
            summary = scores_on(task, replies).summary()
            left -= 1
        means = {name: round(value, DECIMALS) for name, value in summary.items() if isinstance(value, float)}
        # This is a mean over a few samples, which would tell which they are.
        means.pop("abstention", None)
        return {"task": task.name, "cases": len(task), **means, "submissions_left": left}

    @router.post("/score")
    async def score(request: Request) -> Response:
        holder(request, {token: None}, "the scoring token")
        no_parameters(request)
        return as_json(await run_in_threadpool(totals, await fields(request, _Submission, MOST_BYTES)))

    return router
