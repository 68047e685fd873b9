"""The tools over MCP, on standard input and output."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from typing import Any

import anyio
from mcp import types
from mcp.server.lowlevel import Server
from mcp.server.stdio import stdio_server

from longitude.ehr.cabinet import Cabinet
from longitude.ehr.episodes import Episode, told
from longitude.ehr.tools import checked, look, schemas
from longitude.errors import LongitudeError
from longitude.version import __version__

Call = Callable[[str, Mapping[str, Any] | None], tuple[str, bool]]  # gives the text, and whether it was refused


def _serve(tools: Sequence[Mapping[str, Any]], instructions: str, call: Call) -> None:
    described = (each["function"] for each in tools)
    listed = [types.Tool(name=f["name"], description=f["description"], input_schema=f["parameters"]) for f in described]

    async def list_tools(context: Any, params: Any) -> types.ListToolsResult:
        return types.ListToolsResult(tools=listed)

    async def call_tool(context: Any, params: types.CallToolRequestParams) -> types.CallToolResult:
        try:
            text, refused = call(params.name, params.arguments)
        except LongitudeError as error:
            text, refused = f"Error: {error}", True
        return types.CallToolResult(content=[types.TextContent(type="text", text=text)], is_error=refused)

    async def main() -> None:
        server = Server(
            "longitude",
            version=__version__,
            instructions=instructions,
            on_list_tools=list_tools,
            on_call_tool=call_tool,
        )
        async with stdio_server() as (read, write):
            await server.run(read, write, server.create_initialization_options())

    anyio.run(main)


def serve_cabinet(cabinet: Cabinet) -> None:
    def call(name: str, arguments: Mapping[str, Any] | None) -> tuple[str, bool]:
        return look(checked(name, arguments), cabinet.patients, cabinet.chart), False

    _serve(schemas(), f"The charts of synthetic patients, as the role {cabinet.role} may see them.", call)


def serve_episode(episode: Episode, keep: Callable[[str], None]) -> None:
    """The task is in the server's instructions. The reply is kept before the caller is told that it was taken."""

    def call(name: str, arguments: Mapping[str, Any] | None) -> tuple[str, bool]:
        step = episode.step(name, arguments)
        if episode.reply and not step.refused:
            keep(episode.reply)
        return told(step), step.refused

    _serve(episode.tools, "\n\n".join(each["content"] for each in episode.reset()), call)
