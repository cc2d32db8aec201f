"""What an operator may do to a stack: cancel, check and repair, scale, and clear a hook."""

from aiohttp import web
from pydantic import BaseModel, ConfigDict, Field

from api import auth
from api.exchange import read_body, reply, require_storable, services_of
from api.openapi import described
from api.ops.scope import BOARD, STACK, root_of
from convergence.engine.commands import actions, signals
from convergence.engine.errors import Refused
from convergence.engine.resolve import addresses
from convergence.store.model import Operation, Stack

routes = web.RouteTableDef()


class _Body(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True)


class _OnAnOperation(_Body):
    operation: str | None = Field(
        None, pattern=r"^[0-9]{1,18}$", description="Act on this operation, and on no later one."
    )

    @property
    def only(self) -> int | None:
        return None if self.operation is None else int(self.operation)


class Cancel(_OnAnOperation):
    roll_back: bool = Field(False, description="Go back to the last revision that succeeded.")


class Check(_Body):
    repair: bool = Field(False, description="Follow the check with a repair, if one is needed.")


class Scale(_Body):
    address: str = Field(description="Of a scaling group, such as `tier/web`.")
    size: int
    size_before: int | None = Field(None, description="Refuse if the size is no longer this.")


class ClearHook(_OnAnOperation):
    address: str = Field(description="Of the resource that is paused.")
    hook: str = Field(description="Such as `pre-update`.")


async def _root_to_act_on(request: web.Request) -> Stack:
    return await auth.prepare_action(request, await root_of(request))


def _started(operation: Operation | None) -> web.Response:
    return reply({"operation": operation and str(operation.id)}, status=202)


@routes.post(f"{STACK}/cancel")
@auth.needs("actions:cancel_update", "actions:cancel_without_rollback")
@described(body=Cancel, status=204)
async def cancel(request: web.Request) -> web.Response:
    """Cancel the create, update or resize under way. Tasks that have started still finish."""
    body = await read_body(request, Cancel)
    action = "cancel_update" if body.roll_back else "cancel_without_rollback"
    auth.require(request, f"actions:{action}")
    root = await _root_to_act_on(request)
    await actions.cancel(services_of(request), root, roll_back=body.roll_back, only=body.only)
    return web.Response(status=204)


@routes.post(f"{STACK}/check")
@auth.needs("actions:check")
@described(body=Check, status=202)
async def check(request: web.Request) -> web.Response:
    """Compare every resource with what is really there. A repair is the next operation."""
    body = await read_body(request, Check)
    if body.repair:
        auth.require(request, "stacks:update_no_change")
    root = await _root_to_act_on(request)
    return _started(await actions.check_for_drift(services_of(request), root, repair=body.repair))


@routes.post(f"{STACK}/scale")
@auth.needs("stacks:update")
@described(body=Scale, status=202)
async def scale(request: web.Request) -> web.Response:
    """Set a scaling group's size. The operation is null if the group has that size."""
    body = await read_body(request, Scale)
    require_storable(body.address)
    services = services_of(request)
    _, row = await addresses.resource_at(
        services.store, await _root_to_act_on(request), body.address
    )
    return _started(await signals.scale(services, row, body.size, body.size_before))


@routes.post(f"{STACK}/clear-hook")
@auth.needs("resource:signal")
@described(body=ClearHook, status=204)
async def clear_hook(request: web.Request) -> web.Response:
    """Let a resource that is paused on a hook go on."""
    body = await read_body(request, ClearHook)
    require_storable(body.address, body.hook)
    services, (above, _, name) = services_of(request), body.address.rpartition("/")
    stack = await addresses.stack_at(services.store, await _root_to_act_on(request), above)
    try:
        await signals.clear_hook(services, stack, name, body.hook, body.only)
    except Refused as refusal:
        if body.hook not in signals.HOOKS:
            raise
        # Heat's words for this say that the hook is not defined, which is seldom why.
        why = (
            f"{body.address} is not paused on a {body.hook} hook. It may have been cleared already."
        )
        raise Refused(why, refusal.kind) from None
    request.app[BOARD].refresh(stack.root_id)
    return web.Response(status=204)
