"""Changes that need no template: rollbacks, replacements, standby, rollouts and deletes."""

from typing import Literal

from aiohttp import web
from pydantic import BaseModel, ConfigDict, Field

from api import auth
from api.exchange import read_body, reply, require_storable, services_of
from api.heat.inputs import Asked
from api.openapi import described
from api.ops import plans
from api.ops.scope import STACK, root_of
from convergence.engine.commands import actions, revisions, rollouts, submit
from convergence.engine.resolve import addresses
from convergence.store.formats.requests import Maintenance
from convergence.store.model import Stack
from convergence.store.queries import rollouts as queries

routes = web.RouteTableDef()

_MOST_ADDRESSES = 1000


class _Planned(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True)

    dry_run: bool = Field(False, description="Change nothing, and reply with a plan.")


class Rollback(_Planned):
    revision: int = Field(ge=1)


class Replace(_Planned):
    addresses: list[str] = Field(min_length=1, max_length=_MOST_ADDRESSES)


class Standby(Replace):
    returns: bool = Field(False, alias="return", description="Put them back in service.")


class Delete(_Planned):
    retain: list[str] = Field(
        [], max_length=_MOST_ADDRESSES, description="Addresses of resources whose things stay."
    )


class RolloutAction(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True)

    address: str = Field(description="Of a group, such as `tier/web`.")
    action: Literal["pause", "resume", "abort"]
    operation: str | None = Field(None, pattern=r"^[0-9]{1,19}$", description="Only that one.")


async def _plan_or_do(
    request: web.Request, root: Stack, body: _Planned, wanted: submit.Request
) -> web.StreamResponse:
    if not body.dry_run:
        return await plans.carry_out(request, root, wanted)
    auth.require(request, "stacks:preview_update")
    wanted = plans.with_rights_of_caller(request, wanted)
    return await plans.reply_with_plan(request, root, Asked(wanted))


async def _root_to_update(request: web.Request) -> Stack:
    submit.check_updatable(root := await root_of(request))
    return root


@routes.post(f"{STACK}/rollback")
@auth.needs("stacks:update")
@described(body=Rollback, status=202)
async def rollback(request: web.Request) -> web.StreamResponse:
    """Update the stack to an earlier revision, and undo the moves that have been made since."""
    body, root = await read_body(request, Rollback), await _root_to_update(request)
    wanted = await revisions.going_back_to(services_of(request), root, body.revision)
    return await _plan_or_do(request, root, body, wanted)


async def _maintain(request: web.Request, body: Replace, asked: Maintenance) -> web.StreamResponse:
    require_storable(*body.addresses)
    root = await _root_to_update(request)
    wanted = await revisions.for_maintenance(services_of(request), root, asked)
    return await _plan_or_do(request, root, body, wanted)


@routes.post(f"{STACK}/replace")
@auth.needs("stacks:update")
@described(body=Replace, status=202)
async def replace(request: web.Request) -> web.StreamResponse:
    """Replace resources or members, and update what depends on them."""
    body = await read_body(request, Replace)
    return await _maintain(request, body, Maintenance(replace=body.addresses))


@routes.post(f"{STACK}/standby")
@auth.needs("stacks:update")
@described(body=Standby, status=202)
async def standby(request: web.Request) -> web.StreamResponse:
    """Take members out of service and keep them as they are, or return them."""
    body = await read_body(request, Standby)
    asked = (
        Maintenance(returning=body.addresses) if body.returns else Maintenance((), body.addresses)
    )
    return await _maintain(request, body, asked)


@routes.get(f"{STACK}/standby")
@auth.needs("stacks:show")
async def on_standby(request: web.Request) -> web.Response:
    """The addresses of the members that are on standby, at any depth."""
    store, root = services_of(request).store, await root_of(request)
    members = await queries.on_standby(store, root.id)
    groups = await addresses.of_stacks(store, members)
    found = sorted(f"{groups[id]}/{name}" for id, names in members.items() for name in names)
    return reply({"standby": found})


@routes.post(f"{STACK}/delete")
@auth.needs("stacks:delete")
@described(body=Delete, status=202)
async def delete(request: web.Request) -> web.StreamResponse:
    """Delete the stack, and leave the things of the resources that are named."""
    body, services = await read_body(request, Delete), services_of(request)
    require_storable(*body.retain)
    if body.dry_run:
        submit.check_exists(root := await root_of(request))
        planned = await actions.plan_delete(services, root, body.retain)
        return await plans.reply_with_changes(request, planned)
    root = await auth.prepare_action(request, await root_of(request))
    operation = await actions.delete(services, root, retained=body.retain)
    return reply({"operation": str(operation.id)}, status=202)


@routes.post(f"{STACK}/rollout")
@auth.needs("stacks:update", "actions:cancel_update")
@described(body=RolloutAction, status=202)
async def rollout(request: web.Request) -> web.Response:
    """Pause or resume the change that is under way in a group, or abort it with a rollback."""
    body, services = await read_body(request, RolloutAction), services_of(request)
    require_storable(body.address)
    auth.require(request, "actions:cancel_update" if body.action == "abort" else "stacks:update")
    root = await auth.prepare_action(request, await root_of(request))
    only = int(body.operation) if body.operation else None
    if body.action == "abort":
        operation = await rollouts.abort(services, root, body.address, only)
    else:
        paused = body.action == "pause"
        operation = await rollouts.set_paused(
            services, root, body.address, paused=paused, only=only
        )
    return reply({"operation": str(operation.id)}, status=202)
