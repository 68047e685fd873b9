"""The flags of every command that calls a model."""

import json
import re
from typing import Annotated, Any

import typer

from longitude.cli.app import counts
from longitude.cli.flags import Chosen, with_flags
from longitude.errors import LongitudeError

Writer = Annotated[str, typer.Option(metavar="M", help="A model, as litellm names it.")]
Calls = Annotated[int, typer.Option(metavar="N", help="Calls under way at once.")]
ApiBase = Annotated[str | None, typer.Option(metavar="URL", help="A server of your own, or a proxy.")]
MaxTokens = Annotated[
    str | None, typer.Option(metavar="N", help="The longest reply, reasoning included.  [default: up to 32k]")
]
Param = Annotated[
    list[str] | None, typer.Option(metavar="NAME=VALUE", help="For the model, such as reasoning_effort=high.")
]
ContextWindow = Annotated[
    str | None, typer.Option(metavar="N", help="The longest prompt.  [default: as litellm lists it]")
]
Price = Annotated[
    str | None, typer.Option(metavar="IN:OUT", help="Dollars for a million tokens.  [default: as litellm lists it]")
]
Timeout = Annotated[float | None, typer.Option(metavar="SECONDS", help="For one call.  [default: 900]")]
Retries = Annotated[int | None, typer.Option(metavar="N", help="Of a call that failed.  [default: 8]")]
_FLAGS = {"max_tokens": MaxTokens, "param": Param, "api_base": ApiBase, "context_window": ContextWindow}
_FLAGS |= {"price": Price, "timeout": Timeout, "retries": Retries}


def token_count(flag: str, text: str | None) -> int | None:
    if text is not None and not counts([text]):
        raise LongitudeError(f"{flag} cannot be {text!r}. Give a number of tokens, such as 8000 or 32k.")
    return counts([text])[0] if text else None


def _price(text: str | None) -> list[str] | None:
    parts = None if text is None else [part.strip().removeprefix("$") for part in re.split("[:/]", text)]
    if parts is not None and len(parts) != 2:
        raise LongitudeError(f"--price cannot be {text!r}. Give dollars for a million tokens in and out, as in 3:15.")
    return parts


def _params(pairs: list[str]) -> dict[str, Any]:
    params = {}
    for name, equals, value in (pair.partition("=") for pair in pairs):
        if not (equals and name.strip().isidentifier()):
            raise LongitudeError("A --param is NAME=VALUE, as in --param temperature=0.")
        try:
            params[name.strip()] = json.loads({"True": "true", "False": "false"}.get(value, value))
        except (ValueError, RecursionError):
            params[name.strip()] = value
    return params


def _read(given: Chosen) -> Chosen:
    return {name: given[name] for name in ("api_base", "timeout", "retries")} | {
        "max_tokens": token_count("--max-tokens", given["max_tokens"]),
        "params": _params(given["param"] or []),
        "context_window": token_count("--context-window", given["context_window"]),
        "price": _price(given["price"]),
    }


with_model_flags = with_flags("settings", _FLAGS, _read)
