"""Software configs and deployments. Their bodies hold secrets, so readers get only a list."""

from functools import partial
from typing import Any

from aiohttp import web

from api import auth
from api.exchange import number, read_object, reply, require_storable, services_of
from api.heat.paths import PROJECT
from api.heat.stacks import listed_project
from api.openapi import described
from convergence.engine.commands import signals
from convergence.providers.builtin import agents, software
from convergence.store.queries import listings
from convergence.store.records import ProjectRecords

routes = web.RouteTableDef()

_CONFIGS, _DEPLOYMENTS = f"{PROJECT}/software_configs", f"{PROJECT}/software_deployments"
_CONFIG, _DEPLOYMENT = _CONFIGS + "/{id}", _DEPLOYMENTS + "/{id}"


def _records(request: web.Request) -> ProjectRecords:
    return ProjectRecords(services_of(request).store, request.match_info["project"])


async def _deployment_fields(request: web.Request) -> dict[str, Any]:
    fields = await read_object(request)
    require_storable(fields.get("config_id"), fields.get("server_id"))
    return fields


async def _tell_server(request: web.Request, deployment: software.Document) -> None:
    connect = partial(auth.cloud_of_caller, request)
    await agents.refresh(_records(request), connect, deployment["server_id"])


async def _wake_resource(request: web.Request) -> None:
    match = request.match_info
    await signals.nudge(services_of(request), match["project"], match["id"])


@routes.get(_CONFIGS)
@auth.needs("software_configs:index")
async def list_configs(request: web.Request) -> web.Response:
    """List software configs in brief, newest first."""
    store, limit, own = (
        services_of(request).store,
        number(request, "limit"),
        listed_project(request, "software_configs:global_index"),
    )
    configs = [
        config
        for project in ([own] if own else await listings.projects_with(store, software.CONFIG))
        for config in reversed(await software.list_configs(ProjectRecords(store, project)))
    ]
    marker = request.query.get("marker")
    start = next((at for at, config in enumerate(configs, 1) if config["id"] == marker), 0)
    return reply({"software_configs": configs[start:][:limit]})


@routes.post(_CONFIGS)
@auth.needs("software_configs:create")
@described(body=dict[str, Any])
async def create_config(request: web.Request) -> web.Response:
    """Store a software config."""
    made = await software.create_config(_records(request), await read_object(request))
    return reply({"software_config": made})


@routes.get(_CONFIG)
@auth.needs("software_configs:show")
async def show_config(request: web.Request) -> web.Response:
    """Show a software config."""
    found = await software.get_config(_records(request), request.match_info["id"])
    return reply({"software_config": found})


@routes.delete(_CONFIG)
@auth.needs("software_configs:delete")
@described(status=204)
async def delete_config(request: web.Request) -> web.Response:
    """Delete a software config that no deployment uses."""
    await software.delete_config(_records(request), request.match_info["id"])
    return web.Response(status=204)


@routes.get(_DEPLOYMENTS)
@auth.needs("software_deployments:index")
async def list_deployments(request: web.Request) -> web.Response:
    """List deployments, of all servers or of `server_id`."""
    found = await software.list_deployments(_records(request), request.query.get("server_id"))
    return reply({"software_deployments": found})


@routes.post(_DEPLOYMENTS)
@auth.needs("software_deployments:create")
@described(body=dict[str, Any])
async def create_deployment(request: web.Request) -> web.Response:
    """Store a deployment."""
    made = await software.create_deployment(_records(request), await _deployment_fields(request))
    await _tell_server(request, made)
    return reply({"software_deployment": made})


@routes.get(_DEPLOYMENT)
@auth.needs("software_deployments:show")
async def show_deployment(request: web.Request) -> web.Response:
    """Show a deployment."""
    found = await software.get_deployment(_records(request), request.match_info["id"])
    return reply({"software_deployment": found})


@routes.put(_DEPLOYMENT)
@auth.needs("software_deployments:update")
@described(body=dict[str, Any])
async def update_deployment(request: web.Request) -> web.Response:
    """Change a deployment; a resource that waits for it looks again."""
    id, fields = request.match_info["id"], await _deployment_fields(request)
    changed = await software.update_deployment(_records(request), id, fields)
    await _wake_resource(request)
    await _tell_server(request, changed)
    return reply({"software_deployment": changed})


@routes.delete(_DEPLOYMENT)
@auth.needs("software_deployments:delete")
@described(status=204)
async def delete_deployment(request: web.Request) -> web.Response:
    """Delete a deployment."""
    deleted = await software.get_deployment(_records(request), request.match_info["id"])
    await software.delete_deployment(_records(request), deleted["id"])
    await _wake_resource(request)
    await _tell_server(request, deleted)
    return web.Response(status=204)


@routes.get(_DEPLOYMENTS + "/metadata/{server}")
@auth.needs("software_deployments:metadata")
async def deployed_configs(request: web.Request) -> web.Response:
    """List the configs that are deployed to a server."""
    found = await software.deployed_configs(_records(request), request.match_info["server"])
    return reply({"metadata": found})
