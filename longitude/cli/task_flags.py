"""The flags that choose a task, which several commands share."""

from typing import Annotated

import typer

from longitude.cli.app import counts
from longitude.cli.flags import Chosen, with_flags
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


def _read(given: Chosen) -> Chosen:
    chosen = {name: value for name, value in given.items() if value is not None}
    if (text := chosen.get("max_context_tokens")) is not None:
        if not (numbers := [-1] if text.strip() == "-1" else counts([text])):
            raise LongitudeError(f"--max-context-tokens cannot be {text!r}. Give a number such as 16000, or -1.")
        chosen["max_context_tokens"] = numbers[0]
    return chosen


with_task_flags = with_flags("chosen", _FLAGS, _read)
