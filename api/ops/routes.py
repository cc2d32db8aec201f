"""The routes under /ops/v1, /metrics, and the dashboard."""

import asyncio

from aiohttp import hdrs, web
from prometheus_client import CONTENT_TYPE_LATEST

from api import auth
from api.dashboard import pages
from api.exchange import SERVICES, number, reply, services_of
from api.heat import outputs
from api.openapi import described
from api.ops import actions, changes, fleet, history, live, plans, streams, webhooks
from api.ops.progress import with_tasks
from api.ops.scope import BOARD, STACK, root_of
from api.ops.views import resources, search
from api.ops.views.board import Board
from convergence.store.queries import progress

routes = web.RouteTableDef()

_OPERATIONS_LISTED = 100


def install(app: web.Application) -> None:
    app[BOARD], app[streams.CLOSING] = Board(app[SERVICES]), asyncio.Event()
    app.on_shutdown.append(streams.close_all)
    app.add_routes(routes)
    for module in actions, changes, history, live, plans, webhooks:
        app.add_routes(module.routes)
    pages.install(app)


@routes.get("/metrics")
@auth.needs("service:index")
@described(media="text/plain")
async def metrics(request: web.Request) -> web.Response:
    """Prometheus series for the whole fleet."""
    text = await fleet.exposition(services_of(request).store)
    return web.Response(body=text, headers={hdrs.CONTENT_TYPE: CONTENT_TYPE_LATEST})


@routes.get("/ops/v1/workers")
@auth.needs("service:index")
async def workers(request: web.Request) -> web.Response:
    """Every worker, the live ones first."""
    return reply({"workers": await fleet.workers(services_of(request).store)})


@routes.get("/ops/v1/{project}/stacks")
@auth.needs("stacks:index")
@described(query=live.OVERVIEW_QUERY)
async def overview(request: web.Request) -> web.Response:
    """The first 200 stacks by name, with their progress; counts and failures cover all stacks."""
    project, text = request.match_info["project"], request.query.get("search", "")
    return reply(await request.app[BOARD].read_overview(project, text, live.status_filter(request)))


@routes.get("/ops/v1/{project}/search")
@auth.needs("resource:index")
@described(query={"text": "A name, the end of an address, or a physical id."})
async def find(request: web.Request) -> web.Response:
    """Up to 50 resources of any of the project's stacks, at any depth. The closest come first."""
    store, project = services_of(request).store, request.match_info["project"]
    return reply(await search.read(store, project, None, request.query.get("text", "")))


@routes.get(f"{STACK}/progress")
@auth.needs("stacks:show")
async def summary(request: web.Request) -> web.Response:
    """A tree's resources by state, how far its operation is, and the root cause of a failure."""
    board, root = request.app[BOARD], await root_of(request)
    return reply(await board.summary(await board.pulse(root.id)))


@routes.get(f"{STACK}/operations")
@auth.needs("events:index")
@described(query={"limit": f"How many to list; {_OPERATIONS_LISTED} if not given."})
async def operations(request: web.Request) -> web.Response:
    """Newest first, with their tasks by state and by worker, and their validations."""
    store, root, limit = (
        services_of(request).store,
        await root_of(request),
        number(request, "limit"),
    )
    found = await progress.operations(
        store, root.id, _OPERATIONS_LISTED if limit is None else limit
    )
    return reply({"operations": await with_tasks(store, found)})


@routes.get(f"{STACK}/operations/{{id}}")
@auth.needs("events:show")
async def operation(request: web.Request) -> web.Response:
    """One operation, with its timeline, critical path and waits."""
    board, root = request.app[BOARD], await root_of(request)
    return reply(await board.operation(await board.pulse(root.id), request.match_info["id"]))


@routes.get(f"{STACK}/resource")
@auth.needs("resource:show")
@described(query={"address": "Such as `web/3/port`."})
async def resource(request: web.Request) -> web.Response:
    """One resource at any depth, with hidden values masked."""
    board, root = request.app[BOARD], await root_of(request)
    return reply(await board.resource(await board.pulse(root.id), request.query.get("address", "")))


@routes.get(f"{STACK}/outputs")
@auth.needs("stacks:show_output")
async def masked_outputs(request: web.Request) -> web.Response:
    """A stack's outputs, with those that are made from a secret masked for every role."""
    root = await root_of(request)
    found = [] if root.deleted_at else await outputs.resolve(request, root, masked=True)
    return reply({"outputs": found})


@routes.get(f"{STACK}/failures")
@auth.needs("resource:index")
async def failures(request: web.Request) -> web.Response:
    """The resources that have failed, by cause. Those that were only cancelled are left out."""
    board, root = request.app[BOARD], await root_of(request)
    return reply(await board.failures(await board.pulse(root.id)))


@routes.get(f"{STACK}/drift")
@auth.needs("resource:index")
async def drift(request: web.Request) -> web.Response:
    """What the last check found wrong, and what it only warns of."""
    root, store = await root_of(request), services_of(request).store
    found, warnings = (
        await resources.drift(store, root.id),
        await resources.warnings(store, root.id),
    )
    return reply({"drift": found, "warnings": warnings})
