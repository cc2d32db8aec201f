"""The routes that the dashboard reads."""

from collections.abc import Awaitable
from typing import Any

from aiohttp import web

from api import auth
from api.exchange import bad_request, number, reply, services_of
from api.openapi import described
from api.ops import streams
from api.ops.progress import Json
from api.ops.scope import BOARD, STACK, root_of
from api.ops.streams import Snapshot
from api.ops.views.board import Board, Pulse
from api.ops.views.levels import NAMES_PER_PAGE
from convergence.engine.errors import NotFound
from convergence.store.queries import progress

routes = web.RouteTableDef()

_STREAM = "text/event-stream"
_MOST_OPEN = 30
_MOST_PROJECTS = 200
_PAUSES = {50_000: 5.0, 5000: 2.0, 500: 1.0, 0: 0.25}
"""By the size of the tree. Work on a large one wants the processors more than its viewers do."""


@routes.get("/ops/v1/session")
@auth.needs("stacks:index")
async def session(request: web.Request) -> web.Response:
    """Who the caller is; for an administrator of the cloud, also the projects with stacks."""
    who, services = auth.principal(request), services_of(request)
    projects = [who.project] if who.project else []
    if services.settings.auth == "none" or auth.allows(request, "stacks:global_index"):
        projects = sorted({*projects, *await progress.projects(services.store, _MOST_PROJECTS)})
    return reply(
        {
            "auth": services.settings.auth,
            "project": who.project or services.settings.project,
            "projects": projects,
            "role": auth.role_of(request),
            "user": who.user,
        }
    )


@routes.get("/ops/v1/{project}/live", allow_head=False)
@auth.needs("stacks:index")
@described(query={"search": "Only stacks whose names contain this."}, media=_STREAM)
async def follow_project(request: web.Request) -> web.StreamResponse:
    """A stream of the project's stacks and failures; for an admin, also of the fleet."""
    board, is_admin = request.app[BOARD], auth.allows(request, "service:index")
    project, search = request.match_info["project"], request.query.get("search", "")

    async def take() -> Snapshot:
        parts = {"overview": await board.overview(project, search)}
        return Snapshot(parts | ({"fleet": await board.health()} if is_admin else {}), 1)

    return await streams.serve(request, take)


@routes.get(f"{STACK}/live", allow_head=False)
@auth.needs("stacks:show")
@described(
    query={
        "open": "The address of a nested stack or group to draw, or empty for the root. Repeat it.",
        "resource": "The address of a resource to show in full.",
        "operation": "The id of an operation to show in full.",
    },
    media=_STREAM,
)
async def follow_stack(request: web.Request) -> web.StreamResponse:
    """A stream of a stack's progress, its latest events, and the parts that the query names.

    With `Last-Event-ID`, events that the client already has are left out.
    """
    board, root, query = request.app[BOARD], await root_of(request), request.query
    opened = query.getall("open", [])
    if len(opened) > _MOST_OPEN:
        raise bad_request(f"At most {_MOST_OPEN} nested stacks may be open at once.")
    tree, _, seq = request.headers.get("Last-Event-ID", "").partition(":")
    seen = int(seq) if tree == root.id and seq.isdecimal() and len(seq) < 19 else 0

    async def take() -> Snapshot:
        nonlocal seen
        pulse = await board.shared_pulse(root.id)
        parts: dict[str, Any] = {"summary": await board.summary(pulse)}
        if events := [event for event in await board.events(pulse) if event["seq"] > seen]:
            parts["events"], seen = events, events[0]["seq"]
        for address in opened:
            parts[f"level:{address}"] = await _or_missing(_level(board, pulse, address))
        if "resource" in query:
            parts["resource"] = await _or_missing(board.resource(pulse, query["resource"]))
        if "operation" in query:
            parts["operation"] = await _or_missing(board.operation(pulse, query["operation"]))
        # A group's rows come in chunks, but its operation knows at once how many they will be.
        size = max(pulse.tree.resources, (parts["summary"]["progress"] or {}).get("total", 0))
        pause = next(pause for least, pause in _PAUSES.items() if size >= least)
        return Snapshot(parts, pause, f"{root.id}:{seen}")

    return await streams.serve(request, take)


async def _level(board: Board, pulse: Pulse, address: str) -> Json:
    return (await board.level(pulse, address)).shown


async def _or_missing(reading: Awaitable[Json]) -> Json:
    """What is not there yet, or no longer, is no reason to end the stream."""
    try:
        return await reading
    except NotFound as error:
        return {"missing": str(error)}


@routes.get(f"{STACK}/members")
@auth.needs("resource:index")
@described(query={"address": "Of a group.", "start": "The first cell of its grid to name."})
async def members(request: web.Request) -> web.Response:
    """The names of up to 500 cells of a group's grid."""
    board, root, start = request.app[BOARD], await root_of(request), number(request, "start") or 0
    level = await board.level(await board.shared_pulse(root.id), request.query.get("address", ""))
    return reply({"names": level.names[start : start + NAMES_PER_PAGE]})
