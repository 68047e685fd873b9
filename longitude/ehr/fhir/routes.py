"""The routes under /fhir."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any
from urllib.parse import parse_qsl

from fastapi import APIRouter, Request, Response
from starlette.concurrency import run_in_threadpool

from longitude.access.parameters import TYPES
from longitude.ehr.cabinet import Cabinet
from longitude.ehr.errors import Refused, quoted
from longitude.ehr.fhir import search
from longitude.ehr.fhir.capability import capability
from longitude.ehr.fhir.terminology import OPERATIONS
from longitude.ehr.requests import MOST_ADDRESS, as_json, body, holder, json_body

MEDIA = "application/fhir+json"
_FORMATS = ("json", "application/json", MEDIA, MEDIA.replace("+", " "))


def _pairs(query: bytes) -> list[tuple[str, str]]:
    try:
        pairs = parse_qsl(query.decode(), keep_blank_values=True, errors="strict", max_num_fields=1000)
    except ValueError:
        raise Refused("The parameters are not UTF-8, or there are too many.") from None
    if any(name == "_format" and value not in _FORMATS for name, value in pairs):
        raise Refused("The only _format is json.", 406)
    return [(name, value) for name, value in pairs if name != "_format"]


def _posted(parameters: Any) -> list[tuple[str, str]]:
    """A Parameters resource, as if it had been in the address."""
    if parameters == {}:  # as a client posts an operation that has them all in its address
        return []
    try:
        pairs = []
        if parameters["resourceType"] != "Parameters":
            raise ValueError
        for each in parameters.get("parameter", []):
            [value] = (value for name, value in each.items() if name.startswith("value"))
            named = value if each["name"] == "coding" else {each["name"]: value}
            pairs += [(str(name), v if isinstance(v, str) else format(v, "d")) for name, v in named.items()]
    except (TypeError, ValueError, LookupError, AttributeError):
        raise Refused("The body must be a Parameters resource, with a name and one plain value for each.") from None
    return pairs


async def _given(request: Request, form: bool = False) -> list[tuple[str, str]]:
    accepted = request.headers.get("accept") or "*/*"
    pairs = _pairs(request.scope["query_string"])
    if "json" not in accepted and "/*" not in accepted and "_format" not in request.query_params:
        raise Refused("This server gives only JSON.", 406)
    if request.method != "POST":
        return pairs
    if not form:
        return pairs + _posted(await json_body(request, MOST_ADDRESS))
    posted = await body(request, MOST_ADDRESS)
    if posted and "x-www-form-urlencoded" not in request.headers.get("content-type", ""):
        raise Refused("A search is posted as application/x-www-form-urlencoded.", 415)
    return pairs + _pairs(posted)


def _base(request: Request) -> str:
    return f"{str(request.base_url).rstrip('/')}/fhir"


def _known(kind: str) -> str:
    if kind not in TYPES:
        raise Refused(f"There is no {quoted(kind)} here. The types are {', '.join(TYPES)}.", 404)
    return kind


async def _plainly(request: Request) -> None:
    for name, _ in await _given(request):
        raise Refused(f"This takes no parameter, and was given {quoted(name)}.")


def routes(cabinets: Mapping[str, Cabinet]) -> APIRouter:
    """`cabinets` are by token."""
    router = APIRouter(prefix="/fhir")

    def opened(request: Request) -> Cabinet:
        return holder(request, cabinets, "a role's token")

    async def searched(cabinet: Cabinet, asked: search.Search) -> Response:
        # A thread would cost more than a narrow search does.
        found = (
            search.bundle(cabinet, asked) if asked.narrow else await run_in_threadpool(search.bundle, cabinet, asked)
        )
        return as_json(found, media=MEDIA)

    @router.get("/metadata")
    async def metadata(request: Request) -> Response:
        await _plainly(request)
        return as_json(capability(_base(request)), media=MEDIA)

    @router.api_route("/Patient/$everything", methods=["GET", "POST"])
    @router.api_route("/Patient/{key}/$everything", methods=["GET", "POST"])
    async def everything(request: Request) -> Response:
        cabinet, key = opened(request), request.path_params.get("key")
        if key is not None and not cabinet.record_of(key):
            raise Refused(f"There is no Patient {quoted(key)}.", 404)
        return await searched(cabinet, search.everything(key, await _given(request), _base(request)))

    @router.api_route("/{kind}/${operation}", methods=["GET", "POST"])
    async def operate(request: Request) -> Response:
        opened(request)
        if not (operation := OPERATIONS.get((request.path_params["kind"], request.path_params["operation"]))):
            raise Refused(f"There is no such operation. Use {', '.join('/$'.join(each) for each in OPERATIONS)}.", 404)
        return as_json(await run_in_threadpool(operation, await _given(request)), media=MEDIA)

    @router.get("/{kind}")
    @router.post("/{kind}/_search")
    async def find(request: Request) -> Response:
        cabinet, kind = opened(request), _known(request.path_params["kind"])
        return await searched(cabinet, search.of_type(kind, await _given(request, form=True), _base(request)))

    @router.get("/{kind}/{key}")
    async def read(request: Request) -> Response:
        cabinet, kind, key = opened(request), _known(request.path_params["kind"]), request.path_params["key"]
        await _plainly(request)
        found = cabinet.find(key)
        if not found or found[0] != kind:  # alike for what is hidden and what is not there
            raise Refused(f"There is no {kind} {quoted(key)} that the role {cabinet.role} may see.", 404)
        return as_json(cabinet.resources([found[1]])[0], media=MEDIA)

    return router
