"""The routes that the dashboard reads."""

from collections.abc import Awaitable
from typing import Any

from aiohttp import web
from pydantic import BaseModel, ConfigDict, Field

from api import auth
from api.exchange import bad_request, flag, number, read_body, reply, require_storable, services_of
from api.openapi import described
from api.ops import streams
from api.ops.progress import Json
from api.ops.scope import BOARD, STACK, root_of
from api.ops.streams import Snapshot
from api.ops.views.board import Board, Pulse
from api.ops.views.levels import NAMES_PER_PAGE
from convergence.engine.errors import NotFound
from convergence.store.model import Stack
from convergence.store.queries import listings, progress
from convergence.store.queries.overview import FILTERS

routes = web.RouteTableDef()

_STREAM = "text/event-stream"
_MOST_OPEN = 201
"""With the root."""
_MOST_PROJECTS = 200
_PAUSES = {50_000: 5.0, 5000: 2.0, 500: 1.0, 0: 0.25}
"""By the size of the tree. Work on a large one wants the processors more than its viewers do."""
OVERVIEW_QUERY = {
    "search": "Only stacks whose names contain this.",
    "status": f"Only stacks that are one of {', '.join(FILTERS)}.",
}
_WATCHED = {
    "open": "The addresses of nested stacks and groups to draw; an empty one for the root.",
    "resource": "The address of a resource to show in full.",
    "operation": "The id of an operation to show in full.",
    "search": "A name or a physical id to look for.",
    "findings": "Whether to list what has failed and what has drifted.",
}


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


class Watched(BaseModel):
    """The parts of a stack to follow, which may be more than a URL can hold."""

    model_config = ConfigDict(extra="forbid", strict=True)

    open: list[str] = Field([], description=_WATCHED["open"])
    resource: str | None = Field(None, description=_WATCHED["resource"])
    operation: str | None = Field(None, description=_WATCHED["operation"])
    search: str = Field("", description=_WATCHED["search"])
    findings: bool = Field(False, description=_WATCHED["findings"])


def status_filter(request: web.Request) -> str | None:
    if (status := request.query.get("status") or None) not in (None, *FILTERS):
        raise bad_request(f"The status must be one of {', '.join(FILTERS)}.")
    return status


@routes.get("/ops/v1/{project}/live", allow_head=False)
@auth.needs("stacks:index")
@described(query=OVERVIEW_QUERY, media=_STREAM)
async def follow_project(request: web.Request) -> web.StreamResponse:
    """A stream of the project's stacks and failures; for an admin, also of the fleet."""
    board, is_admin = request.app[BOARD], auth.allows(request, "service:index")
    project, search = request.match_info["project"], request.query.get("search", "")
    status, finds = status_filter(request), search and auth.allows(request, "resource:index")

    async def take() -> Snapshot:
        parts: dict[str, Any] = {"has_workers": await board.has_workers()}
        parts["overview"] = await board.overview(project, search, status)
        if finds:
            parts["found"] = await board.found(project, None, search)
        return Snapshot(parts | ({"fleet": await board.health()} if is_admin else {}), 1)

    return await streams.serve(request, take)


@routes.get(f"{STACK}/live", allow_head=False)
@auth.needs("stacks:show")
@described(query=_WATCHED, media=_STREAM)
async def follow_stack(request: web.Request) -> web.StreamResponse:
    """A stream of a stack's progress, its latest events, and the parts that the query names.

    With `Last-Event-ID`, events that the client already has are left out.
    """
    query = request.query
    watched = Watched(
        open=query.getall("open", []),
        resource=query.get("resource"),
        operation=query.get("operation"),
        search=query.get("search", ""),
        findings=flag(request, "findings"),
    )
    return await _follow(request, watched)


@routes.post(f"{STACK}/live")
@auth.needs("stacks:show")
@described(body=Watched, media=_STREAM)
async def follow_stack_by_body(request: web.Request) -> web.StreamResponse:
    """The same stream, for more or longer addresses than a URL can hold. It changes nothing."""
    return await _follow(request, await read_body(request, Watched))


async def _follow(request: web.Request, watched: Watched) -> web.StreamResponse:
    board, root = request.app[BOARD], await root_of(request)
    if len(watched.open) > _MOST_OPEN:
        raise bad_request(f"At most {_MOST_OPEN} nested stacks may be open at once.")
    require_storable(watched.search, watched.resource, *watched.open)
    finds = watched.search and auth.allows(request, "resource:index")
    tree, _, seq = request.headers.get("Last-Event-ID", "").partition(":")
    seen = int(seq) if tree == root.id and seq.isdecimal() and len(seq) < 19 else 0

    async def take() -> Snapshot:
        nonlocal seen
        pulse = await board.shared_pulse(root.id)
        if pulse.root.deleted_at and await _names_another(request, root):
            raise streams.Outdated
        parts: dict[str, Any] = {"has_workers": await board.has_workers()}
        parts["summary"] = await board.summary(pulse)
        if events := [event for event in await board.events(pulse) if event["seq"] > seen]:
            parts["events"], seen = events, events[0]["seq"]
        parts |= await _levels(board, pulse, watched)
        if watched.findings:
            parts |= {"failures": await board.failures(pulse), "drift": await board.drift(pulse)}
        if finds:
            parts["found"] = await board.found(root.project, root.id, watched.search)
        if watched.resource is not None:
            parts["resource"] = await _or_missing(board.resource(pulse, watched.resource))
        if watched.operation is not None:
            parts["operation"] = await _or_missing(board.operation(pulse, watched.operation))
        # A group's rows come in chunks, but its operation knows at once how many they will be.
        size = max(pulse.tree.resources, (parts["summary"]["progress"] or {}).get("total", 0))
        pause = next(pause for least, pause in _PAUSES.items() if size >= least)
        return Snapshot(parts, pause, f"{root.id}:{seen}")

    return await streams.serve(request, take)


async def _names_another(request: web.Request, deleted: Stack) -> bool:
    store, reference = services_of(request).store, request.match_info["name"]
    named = await listings.find_stack(store, deleted.project, reference)
    return named is not None and named.id != deleted.id


async def _levels(board: Board, pulse: Pulse, watched: Watched) -> Json:
    """Each open level, and for each grid the cell that leads to what is looked at."""
    parts: Json = {}
    picked: Json = {}
    looked_at = [watched.resource or "", *reversed(watched.open)]
    for address in watched.open:
        try:
            level = await board.level(pulse, address)
        except NotFound as error:
            parts[f"level:{address}"] = {"missing": str(error)}
            continue
        parts[f"level:{address}"], start = level.shown, address and f"{address}/"
        inside = (each.removeprefix(start) for each in looked_at if each.startswith(start))
        if (name := next(filter(None, inside), "").partition("/")[0]) in level.names:
            picked[address] = {"name": name, "cell": level.names.index(name)}
    return parts | {"picked": picked} if watched.open else parts


async def _or_missing(reading: Awaitable[Json]) -> Json:
    """What is not there yet, or no longer, is no reason to end the stream."""
    try:
        return await reading
    except NotFound as error:
        return {"missing": str(error)}


class Cells(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True)

    address: str = Field("", description="Of a group.")
    start: int = Field(0, ge=0, description="The first cell of its grid to name.")


@routes.get(f"{STACK}/members")
@auth.needs("resource:index")
@described(query={name: str(field.description) for name, field in Cells.model_fields.items()})
async def members(request: web.Request) -> web.Response:
    """The names of up to 500 cells of a group's grid."""
    address, start = request.query.get("address", ""), number(request, "start") or 0
    return await _names(request, Cells(address=address, start=start))


@routes.post(f"{STACK}/members")
@auth.needs("resource:index")
@described(body=Cells)
async def members_by_body(request: web.Request) -> web.Response:
    """The same names, for a longer address than a URL can hold. It changes nothing."""
    return await _names(request, await read_body(request, Cells))


async def _names(request: web.Request, cells: Cells) -> web.Response:
    require_storable(cells.address)
    board, root = request.app[BOARD], await root_of(request)
    level = await board.level(await board.shared_pulse(root.id), cells.address)
    return reply({"names": level.names[cells.start : cells.start + NAMES_PER_PAGE]})
