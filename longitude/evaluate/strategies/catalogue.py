"""Finds a strategy by its name or import path, with what is needed to price it."""

from __future__ import annotations

import importlib
import importlib.util
import inspect
import sys
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal

from longitude.chance import digest
from longitude.ehr import episodes, tools
from longitude.errors import LongitudeError
from longitude.evaluate.retrieval.index import Retriever
from longitude.evaluate.strategies import agent, built_in
from longitude.evaluate.strategies.fingerprint import fingerprint
from longitude.evaluate.strategies.item import EXCERPTS
from longitude.tasks import question
from longitude.tasks.definition import WHOLE_RECORD

# What one call shows the model: the chart, nothing, or the visit with so many budgets of excerpts.
Shown = Literal["chart", "nothing"] | int
_PROMPTS = (WHOLE_RECORD, question.ASK, EXCERPTS, built_in.GUESS, built_in.ROUTE, built_in.SEARCH, built_in.LAST)
_AGENT_PROMPTS = (episodes.SYSTEM, episodes.VISIT, episodes.LEFT, tools.schemas(), agent.NUDGE, agent.MALFORMED)


@dataclass(frozen=True)
class Strategy:
    """It always makes the first of its `calls`, and may make the rest. Those of a user's function are not known.

    With `evidence_only`, the item's text is cut down to the gold's documents. `code` changes when its prompts do.
    One that `acts` is given an episode in place of an item.
    """

    name: str
    function: Callable[..., Any]
    calls: tuple[Shown, ...] = ()
    retriever: Retriever | None = None
    evidence_only: bool = False
    asks_model: bool = True
    acts: bool = False
    code: str = digest(*_PROMPTS, size=6).hex()

    @property
    def searches(self) -> bool:
        return not self.acts and (not self.calls or isinstance(self.calls[0], int))


BUILT_IN = {
    each.name: each
    for each in (
        Strategy("long-context", built_in.long_context, ("chart",)),
        Strategy("bm25", built_in.retrieval, (1,), "bm25"),
        Strategy("dense", built_in.retrieval, (1,), "dense"),
        Strategy("hybrid", built_in.retrieval, (1,), "hybrid"),
        Strategy("iterative", built_in.iterative, tuple(range(1, built_in.ROUNDS + 2))),
        Strategy("self-route", built_in.self_route, (1, "chart")),
        Strategy("evidence-only", built_in.long_context, ("chart",), evidence_only=True),
        Strategy("question-only", built_in.question_only, ("nothing",)),
        Strategy("agent", agent.agent, acts=True, code=digest(*_PROMPTS, *_AGENT_PROMPTS, size=6).hex()),
    )
}


def _imported(path: str) -> Any:
    place, _, name = path.rpartition(":")
    if str(Path.cwd()) not in sys.path:  # as `python -m` would have it
        sys.path.append(str(Path.cwd()))
    try:
        if place.endswith(".py"):
            file = Path(place).expanduser().resolve()
            spec = importlib.util.spec_from_file_location(f"{file.stem}_{digest(file, size=4).hex()}", file)
            assert spec and spec.loader
            sys.path.append(str(file.parent))
            module = sys.modules[spec.name] = importlib.util.module_from_spec(spec)
            spec.loader.exec_module(module)
        else:
            module = importlib.import_module(place)
        return getattr(module, name)
    except Exception as error:
        raise LongitudeError(f"The strategy {path} cannot be loaded ({type(error).__name__}: {error}).") from None


def _own(function: Any, name: str) -> Strategy:
    if not callable(function) or inspect.iscoroutinefunction(function):
        raise LongitudeError(f"The strategy {name} is not a plain function. Write `def strategy(item, model):`.")
    parameters = inspect.signature(function)
    for count in (1, 2):
        try:
            parameters.bind(*[None] * count)
        except TypeError:
            continue
        # A `model` that it takes only by keyword, as in partial(search, model="..."), is its own affair.
        places = [each.name for each in parameters.parameters.values() if each.kind != each.KEYWORD_ONLY]
        asks_model = count == 2 or places[1:2] == ["model"]
        return Strategy(name, function, asks_model=asks_model, code=fingerprint(function))
    raise LongitudeError(f"The strategy {name} must take (item, model), or (item) alone, and not {parameters}.")


def find_strategy(strategy: str | Callable[..., Any]) -> Strategy:
    if isinstance(strategy, str) and ":" not in strategy:
        if found := BUILT_IN.get(strategy.lower().replace("_", "-")):
            return found
        raise LongitudeError(
            f"There is no strategy {strategy!r}. Choose among {', '.join(BUILT_IN)}, or give module:function."
        )
    function = _imported(strategy) if isinstance(strategy, str) else strategy
    inner = getattr(function, "func", function)
    name = getattr(inner, "__name__", type(inner).__name__)
    # The leaderboard knows the built-in ones by name.
    return _own(function, f"own {name}" if name in BUILT_IN else name)
