"""A stack's resources: lists, details, metadata, signals and marks of ill health."""

import asyncio
from collections.abc import AsyncIterator, Mapping, Sequence

from aiohttp import web
from pydantic import BaseModel, ConfigDict

from api import auth, guest_credentials
from api.errors import Forbidden
from api.exchange import (
    bad_request,
    flag,
    origin,
    read_body,
    read_json,
    reply,
    reply_list,
    services_of,
    views_of,
)
from api.heat import paths, shapes
from api.heat.paths import RESOURCE, STACK, row_of, stack_of
from api.heat.shapes import Shape
from api.openapi import described
from convergence.engine.commands import signals
from convergence.engine.errors import NotFound
from convergence.engine.loaded_stack import LoadedStack
from convergence.engine.resolve import group_stacks, reading
from convergence.engine.resolve.values import together
from convergence.engine.resolve.view import View
from convergence.groups.stacks import HeatStack
from convergence.planning.rows import ResourceRow
from convergence.store.model import Stack
from convergence.store.queries import listings

routes = web.RouteTableDef()

_FILTERS = {
    **{name: name for name in ("name", "status", "action", "type", "id")},
    "physical_resource_id": "physical_id",
}
_OPTIONS = "nested_depth", "with_detail"
_DETAILS_AT_A_TIME = 100


class Health(BaseModel):
    model_config = ConfigDict(extra="forbid")

    mark_unhealthy: bool
    resource_status_reason: str | None = None


class _Presenter:
    """Shows the rows of some stacks, working out once what the rows of each share."""

    def __init__(self, request: web.Request, stacks: Sequence[Stack]) -> None:
        self._request, self._origin = request, origin(request)
        self._stacks = {stack.id: stack for stack in stacks}
        self._frames: dict[str, LoadedStack] = {}
        self._dependents: dict[str, Mapping[str, Sequence[str]]] = {}
        self._hrefs = {stack.id: self._href(stack) for stack in stacks}

    def _href(self, stack: Stack) -> str:
        return paths.stack_href(self._origin, stack.project, stack.name, stack.id)

    async def brief(self, rows: Sequence[ResourceRow]) -> list[Shape]:
        request, services = self._request, services_of(self._request)
        for id in {row.stack_id for row in rows} - self._dependents.keys():
            stack = self._stacks[id]
            # Thousands of nested stacks would crowd out the frames that pollers share.
            loaded = await (
                services.load(stack) if stack.depth else paths.loaded_stack_of(request, stack)
            )
            is_group = bool(loaded.spec.group)
            needs = (
                await group_stacks.dependencies(services, loaded)
                if is_group
                else loaded.dependencies
            )
            self._frames[id], self._dependents[id] = loaded, shapes.dependents(needs)
        held = [row.physical_id for row in rows if row.nested and row.physical_id]
        nested = await together(map(services.store.stack, held))
        hrefs = {stack.id: self._href(stack) for stack in nested if stack}
        return [
            shapes.resource(
                row,
                self._stacks[row.stack_id],
                self._hrefs[row.stack_id],
                self._dependents[row.stack_id].get(row.name, ()),
                hrefs.get(row.physical_id or ""),
            )
            for row in rows
        ]

    async def detailed(self, view: View, rows: Sequence[ResourceRow], *extra: str) -> list[Shape]:
        masked, shown = auth.is_reader(self._request), await self.brief(rows)
        for start in range(0, len(rows), _DETAILS_AT_A_TIME):
            some = rows[start : start + _DETAILS_AT_A_TIME]
            found = await together(reading.attributes(view, r, extra, masked=masked) for r in some)
            for at, (row, attributes) in enumerate(zip(some, found, strict=True), start):
                shown[at] |= {
                    "description": self._description(row),
                    "attributes": await self._own_stack(view, row) | shapes.attributes(attributes),
                }
            await asyncio.sleep(0)
        return shown

    async def _own_stack(self, view: View, row: ResourceRow) -> Shape:
        """The record of an `OS::Heat::Stack` is its stack."""
        if not (row.nested and isinstance(view.kind(row), HeatStack)):
            return {}
        stack = await view.stack(str(row.physical_id))
        loaded = await view.load(stack.id)
        return shapes.stack_summary(self._request, stack) | shapes.stack_definition(loaded, stack)

    def _description(self, row: ResourceRow) -> str:
        loaded = self._frames[row.stack_id]
        definition = None if loaded.spec.group else loaded.blueprint.resources.get(row.name)
        return definition.description if definition else ""


def _filters(request: web.Request) -> listings.Filters:
    if unknown := request.query.keys() - _FILTERS.keys() - set(_OPTIONS):
        raise bad_request(f"Invalid filter parameters {sorted(unknown)}")
    found = paths.filters(request, _FILTERS)
    if len(found.get("type", ())) > 100:
        raise bad_request("A list may be filtered by 100 types.")
    return found


@routes.get(f"{STACK}/resources")
@auth.needs("resource:index")
async def list_resources(request: web.Request) -> web.StreamResponse:
    """List a stack's resources, and with `nested_depth` those of the stacks below it."""
    filters, levels = _filters(request), paths.nested_depth(request)
    store, top = services_of(request).store, await stack_of(request)
    view = await views_of(request).of(top) if flag(request, "with_detail") else None

    async def rows_of(stacks: Sequence[Stack]) -> AsyncIterator[Sequence[ResourceRow]]:
        is_empty, ids = True, [stack.id for stack in stacks]
        async for rows in listings.resources(store, ids, filters, bare=view is None):
            is_empty &= not rows
            yield rows
        if is_empty and not filters and stacks == [top]:
            yield await paths.awaited_rows(request, top)

    async def pages() -> AsyncIterator[list[Shape]]:
        async for stacks in listings.subtree(store, top, levels):
            presenter = _Presenter(request, stacks)
            async for rows in rows_of(stacks):
                yield await (presenter.detailed(view, rows) if view else presenter.brief(rows))

    return await reply_list(request, "resources", pages())


@routes.get(RESOURCE)
@auth.needs("resource:show")
async def show_resource(request: web.Request) -> web.Response:
    """Show a resource with its attributes."""
    stack = await stack_of(request)
    row, view = await row_of(request, stack), await views_of(request).of(stack)
    extra = request.query.getall("with_attr", ())
    if extra and auth.is_reader(request):
        raise Forbidden("Undeclared attributes may hold secrets, so with_attr takes a member.")
    (shown,) = await _Presenter(request, [stack]).detailed(view, [row], *extra)
    return reply({"resource": shown})


@routes.patch(RESOURCE)
@auth.needs("resource:mark_unhealthy")
@described(body=Health)
async def mark(request: web.Request) -> web.Response:
    """Mark a resource, by name or physical id, for the next update to replace; or unmark it."""
    stack, body = await paths.stack_to_act_on(request), await read_body(request, Health)
    row, reason = await row_of(request, stack, or_physical_id=True), body.resource_status_reason
    await signals.mark(
        services_of(request), stack, row, unhealthy=body.mark_unhealthy, reason=reason
    )
    return reply(None)


async def _target(request: web.Request, purpose: str) -> tuple[Stack, ResourceRow]:
    """The resource of a request that a guest may have sent."""
    if "signature" in request.query:
        return await _signed_for(request, purpose)
    if own := auth.own_resource(request):
        return own
    stack = await stack_of(request)
    return stack, await row_of(request, stack)


async def _signed_for(request: web.Request, purpose: str) -> tuple[Stack, ResourceRow]:
    """A wrong URL gets one answer whatever is wrong with it, so it tells nothing."""
    services, refusal = services_of(request), Forbidden("The URL's signature is not valid.")
    try:
        stack = await stack_of(request)
    except NotFound:
        raise refusal from None
    name = request.match_info["resource"]
    for row in await listings.rows_known_to_guests(services.store, stack, name):
        if signals.is_signed(services, purpose, row, request.query["signature"]):
            return await guest_credentials.with_its_stack(services.store, stack, row)
    raise refusal


@routes.get(f"{RESOURCE}/metadata")
@auth.signable
@auth.needs("resource:metadata")
@described(query={"signature": "Stands in for a token; the reply is then the bare metadata."})
async def metadata(request: web.Request) -> web.Response:
    """Show a resource's metadata, which may hold signed URLs and hidden values."""
    stack, row = await _target(request, "metadata")
    found = await reading.metadata(await views_of(request).of(stack), stack, row)
    return reply(found if "signature" in request.query else {"metadata": found})


@routes.post(f"{RESOURCE}/signal")
@routes.put(f"{RESOURCE}/signal")
@auth.signable
@auth.needs("resource:signal")
@described(query={"signature": "Stands in for a token, but clears no hook."})
async def signal(request: web.Request) -> web.Response:
    """Signal a resource, or clear a hook with `{"unset_hook": NAME}`."""
    services = services_of(request)
    stack, row = await _target(request, "signal")
    body = await read_json(request)
    if not (isinstance(body, dict) and "unset_hook" in body):
        await signals.signal(services, stack, row, body)
    elif "signature" in request.query or auth.own_resource(request):
        raise Forbidden("A guest's URL or token can't clear a hook.")
    else:
        await auth.prepare_action(request, stack)
        await signals.clear_hook(services, stack, row.name, body["unset_hook"])
    return reply(None)
