"""The routes for tools and episodes."""

from __future__ import annotations

import dataclasses
import threading
from collections import OrderedDict
from collections.abc import Mapping
from functools import lru_cache
from typing import Any, NamedTuple

from fastapi import APIRouter, Request, Response
from pydantic import BaseModel, ConfigDict, Field
from starlette.concurrency import run_in_threadpool

from longitude.cohort.cohort import Cohort
from longitude.cohort.task import Task
from longitude.ehr.cabinet import Cabinet
from longitude.ehr.credentials import new_token
from longitude.ehr.episodes import ACTIONS, MOST_ACTIONS, Episode
from longitude.ehr.errors import Refused, quoted
from longitude.ehr.requests import as_json, bearer, fields, holder, json_body, no_parameters
from longitude.ehr.tools import checked, look, schemas
from longitude.tasks import question
from longitude.tasks.catalogue import task_named
from longitude.tasks.context import Options

MOST_EPISODES = 10_000  # then the one that has been idle longest is forgotten


class OfTask(BaseModel):
    model_config = ConfigDict(extra="forbid")

    task: str = Field(default=question.NAME, max_length=100)
    options: Options = Options()


class _Reset(OfTask):
    id: str
    actions: int = Field(default=ACTIONS, ge=1, le=MOST_ACTIONS)


class _Step(BaseModel):
    model_config = ConfigDict(extra="forbid")

    tool: str
    arguments: Any = None


class _Open(NamedTuple):
    id: str
    episode: Episode
    turn: threading.Lock


def routes(cabinets: Mapping[str, Cabinet], cohort: Cohort) -> APIRouter:
    """`cabinets` are by token, and the cohort is open without its gold."""
    router, episodes = APIRouter(), OrderedDict[str, _Open]()

    @lru_cache(maxsize=8)
    def task_for(name: str, options: Options) -> Task:
        return Task(cohort, name, **options.model_dump())

    def opened(request: Request) -> Cabinet:
        cabinet = holder(request, cabinets, "a role's token")
        no_parameters(request)
        return cabinet

    @router.get("/tools")
    async def tools(request: Request) -> Response:
        opened(request)
        return as_json(schemas())

    @router.post("/tools/{name}")
    async def call(request: Request) -> Response:
        cabinet = opened(request)
        asked = checked(request.path_params["name"], await json_body(request))
        return as_json({"observation": await run_in_threadpool(look, asked, cabinet.patients, cabinet.chart)})

    @router.get("/tasks/{name}")
    async def samples(request: Request) -> Response:
        opened(request)
        task = await run_in_threadpool(task_for, task_named(request.path_params["name"][:100]), Options())
        return as_json({"task": task.name, "ids": [sample.id for sample in task]})

    @router.post("/episodes/reset")
    async def reset(request: Request) -> Response:
        role, asked = opened(request).role, await fields(request, _Reset)
        task = await run_in_threadpool(task_for, task_named(asked.task), asked.options)
        if asked.id not in task._positions:
            raise Refused(f"The task {task.name} has no sample {quoted(asked.id)}. /tasks/{task.name} lists them.", 404)
        episode, token = Episode(task[asked.id], role=role, actions=asked.actions), new_token()
        await run_in_threadpool(episode._chart)  # so that a context that is too small fails here
        episodes[token] = _Open(asked.id, episode, threading.Lock())
        if len(episodes) > MOST_EPISODES:
            episodes.popitem(last=False)
        opening = {"messages": episode.reset(), "tools": episode.tools, "actions_left": episode.actions_left}
        return as_json({"token": token, "id": asked.id, **opening})

    @router.post("/episodes/step")
    async def step(request: Request) -> Response:
        if not (found := episodes.get(token := bearer(request))):
            raise Refused("This needs an episode's own token, from /episodes/reset, as the bearer token.", 401)
        no_parameters(request)
        episodes.move_to_end(token)
        asked = await fields(request, _Step)

        def take() -> dict[str, Any]:
            with found.turn:
                taken = dataclasses.asdict(found.episode.step(asked.tool, asked.arguments))
                return taken | (
                    {"prediction": {"id": found.id, "response": found.episode.reply}} if taken["done"] else {}
                )

        return as_json(await run_in_threadpool(take))

    return router
