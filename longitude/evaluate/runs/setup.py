"""What a user chooses for a run, whether by flags, in Python or in a matrix file."""

from __future__ import annotations

import difflib
import json
from collections.abc import Callable
from functools import cached_property
from typing import Annotated, Any
from urllib.parse import urlsplit

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, JsonValue, ValidationError

from longitude.access.roles import role_named
from longitude.cohort.task import options_for
from longitude.ehr.episodes import ACTIONS, MOST_ACTIONS
from longitude.errors import LongitudeError, first_fault
from longitude.evaluate.calls.endpoint import Endpoint
from longitude.evaluate.calls.library import litellm
from longitude.evaluate.calls.retries import RETRIES
from longitude.evaluate.calls.secrets import secret_names
from longitude.evaluate.retrieval.embeddings import DEFAULT_EMBEDDINGS, is_local
from longitude.evaluate.retrieval.index import Retriever
from longitude.evaluate.strategies.catalogue import Strategy, find_strategy
from longitude.tasks import question
from longitude.tasks.catalogue import definitions, task_named
from longitude.tasks.context import Options

Dollars = Annotated[float, Field(ge=0, allow_inf_nan=False)]
# Those that have a setting of their own, or that would lose, hide or pay twice for a reply.
_NOT_PARAMS = frozenset(
    "api_base base_url caching context_window_fallback_dict custom_llm_provider fallbacks max_completion_tokens "  # noqa: SIM905
    "max_retries max_tokens messages mock_response model n num_retries stream timeout tools".split()
)
_OF_A_RUN = ("max_cost", "concurrency")  # a run or a matrix has taken these before it makes a Setup


class Setup(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", str_strip_whitespace=True)

    task: str = question.NAME
    task_options: dict[str, Any] = {}
    strategy: str | Callable[..., Any]
    model: Annotated[str, Field(min_length=1)] | None = None
    name: Annotated[str, Field(min_length=1, max_length=100)] | None = None
    max_tokens: Annotated[int, Field(gt=0)] | None = None
    params: dict[str, JsonValue] = {}
    budget: Annotated[int, Field(ge=200)] = 32_000
    retriever: Retriever = "bm25"
    embeddings: Annotated[str, Field(min_length=1)] = DEFAULT_EMBEDDINGS
    role: Annotated[str, AfterValidator(role_named)] = "attending"
    actions: Annotated[int, Field(ge=1, le=MOST_ACTIONS)] = ACTIONS

    # The rest say how to reach the model, and may change when a run is resumed.
    api_base: str | None = Field(default=None, repr=False)
    context_window: Annotated[int, Field(gt=0)] | None = None
    price: tuple[Dollars, Dollars] | None = None
    timeout: Annotated[float, Field(gt=0, le=86_400)] = 900
    retries: Annotated[int, Field(ge=0)] = RETRIES
    cache_prompts: bool = False

    @classmethod
    def of(cls, **choices: Any) -> Setup:
        """A choice that is None takes its default."""
        task = task_named(choices.pop("task", None) or question.NAME)
        options = options_for(task, {name: choices.pop(name, None) for name in Options.model_fields})
        known = [*(cls.model_fields.keys() - {"task_options"}), *Options.model_fields]
        for name in choices.keys() - known:
            if name in _OF_A_RUN:
                raise LongitudeError(f"{name} is for a run, and does not change an estimate. Leave it out.")
            near = difflib.get_close_matches(name, [*known, *_OF_A_RUN], n=1) or sorted(known)
            hint = "Keys go in the environment." if any(secret_names({name: 0})) else f"Try {', '.join(near)}."
            raise LongitudeError(f"There is no setting {name!r}. {hint}")
        choices |= {"task": task, "task_options": options.model_dump(exclude_defaults=True)}
        try:
            setup = cls(**{name: value for name, value in choices.items() if value is not None})
        except ValidationError as error:
            raise LongitudeError(f"A setting is not valid ({first_fault(error)}).") from None
        setup._check()
        return setup

    def _check(self) -> None:
        for name in secret_names(self.params):
            raise LongitudeError(f"{name} cannot be a param, since params are stored. Keys go in the environment.")
        for name in self.params.keys() & _NOT_PARAMS:
            remedy = "It is a setting of its own." if name in type(self).model_fields else "Leave it out."
            raise LongitudeError(f"{name} cannot be a param. {remedy}")
        if self.api_base is not None:
            try:
                address = urlsplit(self.api_base)
                valid = address.scheme in ("http", "https") and address.hostname and address.port != 0
            except ValueError:
                valid = False
            if not valid:
                raise LongitudeError("The API base is not a web address. Give one like http://localhost:8000/v1.")
        if self.plan.evidence_only and self.task != question.NAME:
            raise LongitudeError(f"evidence-only is for the main task, not for {self.task}. Choose another strategy.")
        if not self.plan.acts and (self.role, self.actions) != ("attending", ACTIONS):
            raise LongitudeError(f"A role and actions are for the agent, not for {self.plan.name}. Leave them out.")
        if self.plan.asks_model and not self.model:
            raise LongitudeError(f"The strategy {self.plan.name} needs a model. Give --model.")

    @cached_property
    def plan(self) -> Strategy:
        return find_strategy(self.strategy)

    @property
    def searches_with(self) -> Retriever | None:
        return (self.plan.retriever or self.retriever) if self.plan.searches else None

    @property
    def embeds(self) -> bool:
        return self.searches_with in ("dense", "hybrid")

    @property
    def of_model(self) -> dict[str, Any]:
        """Runs that agree in these can share replies."""
        max_tokens = self.endpoint and self.endpoint.max_tokens
        return {"model": self.model, "name": self.name, "max_tokens": max_tokens, "params": self.params}

    @property
    def of_task(self) -> dict[str, Any]:
        return {"task": self.task, "task_options": self.task_options}

    @property
    def settings(self) -> dict[str, Any]:
        """All that decides the replies, and so must not change within a run."""
        search: dict[str, Any] = {"budget": self.budget, "retriever": self.searches_with} if self.plan.searches else {}
        search |= {"role": self.role, "actions": self.actions} if self.plan.acts else {}
        embeddings = {"embeddings": self.embeddings} if self.embeds else {}
        code = "".join([self.plan.code, *(each.code for each in definitions(self.task))])
        chosen = {**self.of_task, "strategy": self.plan.name, **self.of_model, **search, **embeddings, "code": code}
        return dict(json.loads(json.dumps(chosen)))

    @cached_property
    def endpoint(self) -> Endpoint | None:
        if not self.model:
            return None
        return Endpoint(
            self.model,
            self.api_base,
            timeout=self.timeout,
            window=self.context_window,
            price=self.price,
            max_tokens=self.max_tokens,
            tier=self.params.get("service_tier"),
        )

    @cached_property
    def embedding_endpoint(self) -> Endpoint | None:
        """It shares the model's API base, unless litellm knows it as another provider's."""
        if not self.embeds or is_local(self.embeddings):
            return None
        shared = Endpoint(self.embeddings, self.api_base, timeout=self.timeout)
        if self.endpoint and shared.provider != self.endpoint.provider and self.embeddings in litellm().model_cost:
            return Endpoint(self.embeddings, timeout=self.timeout)
        return shared
