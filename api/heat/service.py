"""What the service says of itself: API versions, its build and its workers."""

from importlib.metadata import version

from aiohttp import web

from api import auth
from api.exchange import origin, reply, services_of
from api.heat.paths import PROJECT
from api.heat.shapes import Shape, links, timestamp
from api.openapi import described
from convergence.store.queries import listings

routes = web.RouteTableDef()


def _v1(request: web.Request) -> Shape:
    return {"id": "v1.0", "status": "CURRENT", "links": links(self=f"{origin(request)}/v1/")}


@routes.get("/")
@routes.get("/versions")
@routes.get(r"/{unknown:v(?!1(?:/|$))\d.*}")
@auth.public
@described(status=300)
async def list_versions(request: web.Request) -> web.Response:
    """List the versions of the API."""
    return reply({"versions": [_v1(request)]}, status=300)


@routes.get(PROJECT)
@routes.get(f"{PROJECT}/")
@auth.public
async def show_version(request: web.Request) -> web.Response:
    """Describe version 1, as openstacksdk's discovery needs."""
    return reply({"version": _v1(request)})


@routes.get(f"{PROJECT}/build_info")
@auth.needs("build_info:build_info")
async def build_info(request: web.Request) -> web.Response:
    """Show the release."""
    build = {"revision": version("convergence")}
    return reply({"api": build, "engine": build})


@routes.get(f"{PROJECT}/services")
@auth.needs("service:index")
async def list_services(request: web.Request) -> web.Response:
    """List the workers, as Heat lists its engines."""
    services = services_of(request)
    lease = services.settings.lease_seconds
    shown = [
        {
            "id": worker.id,
            "engine_id": worker.id,
            "binary": "convergence-worker",
            "host": worker.host,
            "hostname": worker.host,
            "topic": "engine",
            "report_interval": round(lease),
            "created_at": timestamp(worker.started_at),
            "updated_at": timestamp(max(worker.expires_at - lease, worker.started_at)),
            "deleted_at": None,
            "status": "up" if worker.alive else "down",
        }
        for worker in await listings.workers(services.store)
    ]
    return reply({"services": shown})
