"""Lets several commands share a group of flags."""

import functools
import inspect
from collections.abc import Callable, Mapping
from typing import Any

Chosen = dict[str, Any]
Command = Callable[..., None]


def with_flags(
    parameter: str, flags: Mapping[str, Any], read: Callable[[Chosen], Chosen]
) -> Callable[[Command], Command]:
    """Gives a command the flags in place of one `parameter`, which gets what `read` makes of them."""

    def decorate(command: Command) -> Command:
        @functools.wraps(command)
        def flagged(**given: Any) -> None:
            chosen = read({name: given.pop(name) for name in flags})
            command(**given, **{parameter: chosen})

        own = [each for each in inspect.signature(command).parameters.values() if each.name != parameter]
        keyword = inspect.Parameter.KEYWORD_ONLY
        added = [inspect.Parameter(name, keyword, default=None, annotation=flag) for name, flag in flags.items()]
        flagged.__signature__ = inspect.Signature([*own, *added])  # type: ignore[attr-defined]
        flagged.__annotations__ = {each.name: each.annotation for each in (*own, *added)}
        return flagged

    return decorate
