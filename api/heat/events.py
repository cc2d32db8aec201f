"""Events, in the one order that a tree of stacks has."""

from collections.abc import AsyncIterator
from dataclasses import replace

from aiohttp import web

from api import auth
from api.exchange import origin, reply, reply_list, services_of, views_of
from api.heat import paths, shapes
from api.heat.paths import RESOURCE, STACK, stack_of
from api.heat.shapes import Shape
from convergence.engine.errors import NotFound
from convergence.engine.resolve import reading
from convergence.store.model import Stack
from convergence.store.queries import listings

routes = web.RouteTableDef()

_FILTERS = {f"resource_{name}": name for name in ("name", "type", "action", "status")}


async def _window(request: web.Request, stack: Stack, *, by_type: bool) -> listings.Window:
    """As in Heat, an unknown marker is ignored."""
    window = paths.window(request)
    seq = shapes.event_seq(stack.root_id, request.query.get("marker", ""))
    if seq is None:
        return window
    if not by_type:
        return replace(window, after=[seq])
    marked = await listings.event(services_of(request).store, stack.root_id, seq)
    return replace(window, after=[marked.type, seq]) if marked else window


@routes.get(f"{STACK}/events")
@routes.get(f"{RESOURCE}/events")
@auth.needs("events:index")
async def list_events(request: web.Request) -> web.StreamResponse:
    """List the events of a stack or of one resource; the marker is exclusive."""
    store, top, root = services_of(request).store, await stack_of(request), origin(request)
    filters, levels = paths.filters(request, _FILTERS), paths.nested_depth(request)
    if name := request.match_info.get("resource"):
        filters["name"], levels = [name], 0
    by_type = request.query.get("sort_keys") == "resource_type"
    window = await _window(request, top, by_type=by_type)
    top_href = paths.href_of(request, top) if levels else None

    async def pages() -> AsyncIterator[list[Shape]]:
        page = None
        async for page in listings.events(store, top, levels, filters, window, by_type=by_type):
            stacks = {event.stack_id: stack for event, stack in page}
            hrefs = {id: paths.stack_href(root, top.project, stacks[id], id) for id in stacks}
            yield [shapes.event(event, hrefs[event.stack_id], top_href) for event, _ in page]
        if name and page is None:
            raise NotFound(f"No events found for resource {name}", "HTTPNotFound")

    return await reply_list(request, "events", pages())


@routes.get(RESOURCE + "/events/{event}")
@auth.needs("events:show")
async def show_event(request: web.Request) -> web.Response:
    """Show an event, with the properties that its resource has now."""
    store, stack, match = services_of(request).store, await stack_of(request), request.match_info
    seq = shapes.event_seq(stack.root_id, match["event"])
    event = None if seq is None else await listings.event(store, stack.root_id, seq)
    if event is None or (event.stack_id, event.name) != (stack.id, match["resource"]):
        raise NotFound(f"No event {match['event']} found", "HTTPNotFound")
    row = None if event.resource_id is None else await store.row(event.resource_id)
    properties = {}
    if row:
        properties = await reading.shown_properties(await views_of(request).of(stack), row)
    more = {"resource_type": event.type, "resource_properties": properties}
    return reply({"event": shapes.event(event, paths.href_of(request, stack)) | more})
