"""The server: its routes put together, its errors, and its socket."""

from __future__ import annotations

import socket
from collections.abc import Mapping
from pathlib import Path

import uvicorn
from fastapi import APIRouter, FastAPI, Request, Response
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect
from starlette.types import ASGIApp, Receive, Scope, Send
from uvicorn.protocols.http.httptools_impl import STATUS_LINE, HttpToolsProtocol

from longitude.access.roles import ROLES
from longitude.cohort.cohort import Cohort
from longitude.cohort.stored import Damaged
from longitude.ehr import routes
from longitude.ehr.cabinet import Cabinet, Records
from longitude.ehr.errors import Refused
from longitude.ehr.fhir import routes as fhir
from longitude.ehr.requests import MOST_ADDRESS, MOST_HEAD, as_json
from longitude.errors import LongitudeError

_ISSUES = {401: "login", 403: "forbidden", 404: "not-found", 409: "conflict", 429: "throttled", 500: "exception"}
_ISSUES |= dict.fromkeys((405, 406, 415), "not-supported") | dict.fromkeys((413, 414, 431), "too-long")
_UNROUTED = {404: "There is no such route. /fhir/metadata says what there is.", 405: "This server is read-only here."}


def outcome(status: int, message: str) -> Response:
    issue = {
        "severity": "error",
        "code": _ISSUES.get(status, "invalid"),
        "diagnostics": message.encode(errors="replace").decode(),
    }
    response = as_json({"resourceType": "OperationOutcome", "issue": [issue]}, status, fhir.MEDIA)
    if status == 401:
        response.headers["www-authenticate"] = "Bearer"
    return response


async def _failed(request: Request, error: Exception) -> Response:
    match error:
        case Refused():
            return outcome(error.status, str(error))
        case Damaged():  # its message has the folder, which is not the caller's business
            return outcome(500, "A file of the cohort is damaged. `longitude verify` says which.")
        case LongitudeError():
            return outcome(400, str(error))
        case ClientDisconnect():
            return outcome(400, "The body was cut short.")
        case HTTPException():
            response = outcome(error.status_code, _UNROUTED.get(error.status_code, error.detail))
            response.headers.update(error.headers or {})
            return response
    return outcome(500, "The server failed. Its log has the cause.")


class _ShortAddresses:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        long = scope["type"] == "http" and len(scope["path"]) + len(scope["query_string"]) > MOST_ADDRESS
        await (outcome(414, f"The address is over {MOST_ADDRESS:,} bytes.") if long else self._app)(
            scope, receive, send
        )


class _Protocol(HttpToolsProtocol):
    """uvicorn's own would keep headers of any length, from anyone, and gives its errors as plain text."""

    _SLICE = 8_000
    _head = 0  # bytes since the last of a body

    def data_received(self, data: bytes) -> None:
        for part in (data[at : at + self._SLICE] for at in range(0, len(data), self._SLICE)):
            self._head += len(part)
            if self._head > MOST_HEAD:
                self._refuse(431, f"The address and headers are over {MOST_HEAD:,} bytes.")
            if self.transport.is_closing():
                return
            super().data_received(part)

    def on_body(self, body: bytes) -> None:
        self._head = 0
        super().on_body(body)

    def on_message_complete(self) -> None:
        self._head = 0
        super().on_message_complete()

    def send_400_response(self, msg: str) -> None:
        self._refuse(400, msg)

    def _refuse(self, status: int, message: str) -> None:
        response = outcome(status, message)
        headers = b"".join(b"%s: %s\r\n" % each for each in response.raw_headers)
        self.transport.write(STATUS_LINE[status] + headers + b"connection: close\r\n\r\n" + response.body)
        self.transport.close()


def application(folder: Path, tokens: Mapping[str, str], *more: APIRouter) -> FastAPI:
    """`tokens` are by role."""
    records = Records(folder)
    cabinets = {tokens[role]: Cabinet(records, role) for role in ROLES}
    app = FastAPI(openapi_url=None, redirect_slashes=False)
    for router in (fhir.routes(cabinets), routes.routes(cabinets, Cohort(records.stored)), *more):
        app.router.routes += router.routes
    for kind in (LongitudeError, HTTPException, ClientDisconnect, Exception):
        app.add_exception_handler(kind, _failed)
    app.add_middleware(_ShortAddresses)
    return app


def listening(host: str, port: int) -> tuple[socket.socket, str]:
    """A socket that already takes connections, and its address."""
    try:
        listener = socket.create_server(
            (host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET, backlog=1024
        )
    except (OSError, TypeError, UnicodeError) as error:
        cause = getattr(error, "strerror", None) or error
        raise LongitudeError(f"Cannot listen on {host}, port {port}: {cause}. Give another --host or --port.") from None
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    shown = {"0.0.0.0": "127.0.0.1", "": "127.0.0.1", "::": "::1"}.get(host, host)
    return listener, f"http://{f'[{shown}]' if ':' in shown else shown}:{listener.getsockname()[1]}"


def run(app: FastAPI, listener: socket.socket) -> None:
    config = uvicorn.Config(
        app, http=_Protocol, access_log=False, log_level="warning", ws="none", timeout_keep_alive=60, lifespan="off"
    )
    uvicorn.Server(config).run([listener])
