"""What every route does with a request: checks its token, and reads its body within a limit."""

from __future__ import annotations

import hmac
from collections.abc import Mapping
from typing import Any, TypeVar

import orjson
from fastapi import Request, Response
from pydantic import BaseModel, ValidationError

from longitude.ehr.errors import Refused, quoted
from longitude.errors import first_fault

MOST_BYTES, MOST_ADDRESS, MOST_HEAD = 1_000_000, 8_000, 64_000
Holder = TypeVar("Holder")
Model = TypeVar("Model", bound=BaseModel)


def bearer(request: Request) -> str:
    scheme, _, token = request.headers.get("authorization", "").partition(" ")
    return token.strip() if scheme.lower() == "bearer" else ""


def holder(request: Request, tokens: Mapping[str, Holder], needed: str) -> Holder:
    """Whom the request's token belongs to."""
    given = bearer(request).encode()
    for token, who in tokens.items():
        if hmac.compare_digest(given, token.encode()):
            return who
    raise Refused(f"This needs {needed}, sent as `Authorization: Bearer TOKEN`.", 401)


def no_parameters(request: Request) -> None:
    for name in request.query_params:
        raise Refused(f"This takes no parameter in its address, and was given {quoted(name)}.")


async def body(request: Request, most: int = MOST_BYTES) -> bytes:
    declared, read = request.headers.get("content-length", ""), bytearray()
    too_large = Refused(f"The body is over the limit of {most:,} bytes.", 413)
    if declared.isascii() and declared.isdigit() and (len(declared) > 15 or int(declared) > most):
        raise too_large
    async for part in request.stream():
        read += part
        if len(read) > most:
            raise too_large
    return bytes(read)


async def json_body(request: Request, most: int = MOST_BYTES) -> Any:
    try:
        return orjson.loads((await body(request, most)).removeprefix(b"\xef\xbb\xbf") or b"{}")
    except orjson.JSONDecodeError as error:
        raise Refused(f"The body is not valid JSON ({error}).") from None


async def fields(request: Request, model: type[Model], most: int = MOST_BYTES) -> Model:
    try:
        return model.model_validate(await json_body(request, most))
    except ValidationError as error:
        raise Refused(f"The body is not valid ({first_fault(error)!a:.300}).") from None


def as_json(content: object, status: int = 200, media: str = "application/json") -> Response:
    return Response(content if isinstance(content, bytes) else orjson.dumps(content), status, media_type=media)
