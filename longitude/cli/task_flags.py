"""The flags that choose a task, which several commands share."""

import functools
import inspect
from collections.abc import Callable
from typing import Annotated, Any

import typer

from longitude.cli.app import counts
from longitude.errors import LongitudeError

_TASKS = (
    "question, extraction, negation, temporal, problem-list, summary, specialty-summary, retrieval or "
    "imaging-indication; or LongHealth's task1, task2 or all.  [default: question]"
)
_FLAGS = {
    "task": Annotated[str | None, typer.Option(metavar="T", help=_TASKS)],
    "max_examples": Annotated[int | None, typer.Option(metavar="N", help="The task has only its first N samples.")],
    "max_context_tokens": Annotated[
        str | None, typer.Option(metavar="N", help="For LongHealth's tasks. -1 is the whole chart.  [default: 16000]")
    ],
    "shuffle_docs": Annotated[bool | None, typer.Option(help="For LongHealth's tasks.  [default: shuffled]")],
    "doc_shuffle_seed": Annotated[int | None, typer.Option(metavar="N", help="Of the documents.  [default: -1]")],
    "shuffle_answers": Annotated[bool | None, typer.Option(help="For LongHealth's tasks.  [default: not shuffled]")],
    "shuffle_seed": Annotated[int | None, typer.Option(metavar="N", help="Of the answers.  [default: 1618]")],
}
Chosen = dict[str, Any]  # the flags that were given


def with_task_flags(command: Callable[..., None]) -> Callable[..., None]:
    """Gives a command the flags, in place of its parameter `chosen`."""

    @functools.wraps(command)
    def flagged(**given: Any) -> None:
        chosen = {name: value for name in _FLAGS if (value := given.pop(name)) is not None}
        if (text := chosen.get("max_context_tokens")) is not None:
            if not (numbers := [-1] if text.strip() == "-1" else counts([text])):
                raise LongitudeError(f"--max-context-tokens cannot be {text!r}. Give a number such as 16000, or -1.")
            chosen["max_context_tokens"] = numbers[0]
        command(**given, chosen=chosen)

    own = [each for each in inspect.signature(command).parameters.values() if each.name != "chosen"]
    keyword = inspect.Parameter.KEYWORD_ONLY
    added = [inspect.Parameter(name, keyword, default=None, annotation=flag) for name, flag in _FLAGS.items()]
    flagged.__signature__ = inspect.Signature([*own, *added])  # type: ignore[attr-defined]
    flagged.__annotations__ = {each.name: each.annotation for each in (*own, *added)}
    return flagged
