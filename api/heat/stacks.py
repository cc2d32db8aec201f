"""Finding, listing, showing and changing stacks."""

from collections.abc import AsyncIterator
from dataclasses import asdict
from typing import Any

from aiohttp import hdrs, web

from api import auth
from api.errors import shown_diagnostics
from api.exchange import (
    bad_request,
    find_stack,
    flag,
    origin,
    read_body,
    read_object,
    reply,
    reply_list,
    services_of,
)
from api.heat import inputs, outputs, shapes
from api.heat.paths import (
    STACK,
    STACKS,
    filters,
    href_of,
    loaded_stack_of,
    stack_of,
    stack_to_act_on,
    window,
)
from api.openapi import described
from api.policy import defaults
from api.tokens import Role
from convergence.engine.commands import actions, submit
from convergence.planning.rows import Action
from convergence.store.formats.documents import Author
from convergence.store.model import Stack
from convergence.store.queries import listings

routes = web.RouteTableDef()

_REFERENCE = STACKS + "/{reference:[^/]+}"
_REFERENCE_DEPTH = STACKS.count("/") + 2
_PARTS = "resources", "events", "template", "actions", "environment", "files", "outputs"
_FILTERS = {
    **dict.fromkeys(("id", "stack_identity"), "id"),
    **dict.fromkeys(("name", "stack_name"), "name"),
    **dict.fromkeys(("status", "stack_status"), "status"),
    **dict.fromkeys(("action", "stack_action"), "action"),
    **dict.fromkeys(("tenant", "project"), "project"),
    **dict.fromkeys(("username", "stack_owner"), "owner"),
    **dict.fromkeys(("owner_id", "parent"), "parent_id"),
}
_TAG_FILTERS = "tags", "tags_any", "not_tags", "not_tags_any"
_MOST_TAGS = 100
_VISITS = "suspend", "resume", "check"
_CANCELS = {"cancel_update": True, "cancel_without_rollback": False}
"""Whether each rolls back."""


def listed_project(request: web.Request, rule: str) -> str | None:
    """None for all, which takes the rule."""
    if not flag(request, "global_tenant"):
        return request.match_info["project"]
    auth.require(request, rule)
    return None


def _query(request: web.Request) -> listings.StackQuery:
    tags = [[tag for tag in request.query.get(key, "").split(",") if tag] for key in _TAG_FILTERS]
    if sum(map(len, tags)) > _MOST_TAGS:
        raise bad_request(f"A list may be filtered by {_MOST_TAGS} tags.")
    if not flag(request, "show_hidden"):
        tags[_TAG_FILTERS.index("not_tags_any")] += services_of(request).settings.hidden_stack_tags
    shown = flag(request, "show_deleted"), flag(request, "show_nested")
    project = listed_project(request, "stacks:global_index")
    return listings.StackQuery(project, filters(request, _FILTERS), *shown, *tags)


@routes.get(STACKS)
@routes.get(f"{STACKS}/detail")
@auth.needs("stacks:index", "stacks:detail")
async def list_stacks(request: web.Request) -> web.StreamResponse:
    """List stacks."""
    auth.require(request, "stacks:detail" if request.path.endswith("/detail") else "stacks:index")
    store, query, wanted = services_of(request).store, _query(request), window(request)
    names_project = query.project is None or auth.role_of(request) is Role.ADMIN
    rest: dict[str, Any] = {}
    if flag(request, "with_count"):
        rest["count"] = await listings.count_stacks(store, query)

    async def pages() -> AsyncIterator[list[shapes.Shape]]:
        order, marker = request.query.getall("sort_keys", ()), request.query.get("marker")
        listed = 0
        async for page in listings.stacks(store, query, order, wanted, marker):
            listed += len(page)
            if listed == wanted.limit:
                following = request.rel_url.update_query(marker=page[-1].id)
                rest["links"] = shapes.links(next=f"{origin(request)}{following}")
            yield [
                shapes.stack_summary(request, stack)
                | ({"project": stack.project} if names_project else {})
                for stack in page
            ]

    return await reply_list(request, "stacks", pages(), lambda: rest)


def outcome(asked: inputs.Asked, submitted: submit.Submitted) -> dict[str, Any]:
    """What we tell of an accepted request beyond what Heat does."""
    warnings = shown_diagnostics((*asked.warnings, *submitted.warnings))
    superseded = [
        {"id": str(each.id), "action": each.action, **asdict(Author.of(each.author))}
        for each in submitted.superseded
    ]
    told = {"operation": submitted.operation.id, "warnings": warnings}
    return told | {"superseded": superseded} if superseded else told


@routes.post(STACKS)
@auth.needs("stacks:create")
@described(body=inputs.Body, status=201)
async def create(request: web.Request) -> web.Response:
    """Create or adopt a stack."""
    body = await read_body(request, inputs.Body)
    asked, caller = await inputs.for_create(request, body), await auth.caller(request)
    submitted = await submit.create(services_of(request), body.stack_name, asked.request, caller)
    href = href_of(request, submitted.stack)
    stack = {"id": submitted.stack.id, "links": shapes.links(self=href)}
    shown = {"stack": stack, **outcome(asked, submitted)}
    return reply(shown, status=201, headers={hdrs.LOCATION: href})


@routes.get(_REFERENCE)
@routes.post(_REFERENCE)
@routes.put(_REFERENCE)
@routes.patch(_REFERENCE)
@routes.delete(_REFERENCE)
@auth.needs("stacks:lookup")
@described(status=302)
async def look_up(request: web.Request) -> web.Response:
    """Redirect from a stack's name, id or ARN to its full path."""
    if request.method not in (hdrs.METH_GET, hdrs.METH_HEAD):
        auth.require(request, *defaults.FOR_MEMBERS)
    match = request.match_info
    reference = shapes.id_in_arn(match["reference"], match["project"]) or match["reference"]
    location = href_of(request, await find_stack(request, reference))
    location += "".join(f"/{part}" for part in request.rel_url.parts[_REFERENCE_DEPTH:])
    if query := request.rel_url.raw_query_string:
        location += f"?{query}"
    return web.Response(status=302, headers={hdrs.LOCATION: location})


for _part in _PARTS:
    routes.get(f"{_REFERENCE}/{_part}")(look_up)
    routes.post(f"{_REFERENCE}/{_part}")(look_up)


@routes.get(STACK)
@auth.needs("stacks:show")
async def show(request: web.Request) -> web.Response:
    """Show a stack."""
    resolves, stack = flag(request, "resolve_outputs", default=True), await stack_of(request)
    loaded = await loaded_stack_of(request, stack)
    shown = shapes.stack_summary(request, stack) | shapes.stack_definition(loaded, stack)
    if resolves and not stack.deleted_at:
        shown["outputs"] = await outputs.resolve(request, stack)
    return reply({"stack": shown})


@routes.put(STACK)
@auth.needs("stacks:update")
@described(body=inputs.Body, status=202)
async def update(request: web.Request) -> web.Response:
    """Update a stack to a whole new request."""
    stack = await auth.require_types_of(request, await stack_of(request))
    submit.check_updatable(stack)
    body = await read_body(request, inputs.Body)
    if body.keep_parameters:
        return await _amend(request, stack, body)
    asked, caller = await inputs.whole(request, body), await auth.caller(request)
    submitted = await submit.update(services_of(request), stack, asked.request, caller)
    return reply(outcome(asked, submitted), status=202)


@routes.patch(STACK)
@auth.needs("stacks:update_patch", "stacks:update_no_change")
@described(body=inputs.Body, status=202)
async def patch(request: web.Request) -> web.Response:
    """Update a stack, keeping whatever the request leaves out."""
    stack = await auth.require_types_of(request, await stack_of(request))
    submit.check_updatable(stack)
    body = await read_body(request, inputs.Body)
    auth.require(request, "stacks:update_no_change" if body.is_empty else "stacks:update_patch")
    return await _amend(request, stack, body)


async def _amend(request: web.Request, stack: Stack, body: inputs.Body) -> web.Response:
    attempts: list[inputs.Asked] = []

    async def amend(stored: submit.Request) -> submit.Request:
        attempts.append(await inputs.amended(request, body, stored))
        return attempts[-1].request

    submitted = await submit.patch(services_of(request), stack, amend, await auth.caller(request))
    return reply(outcome(attempts[-1], submitted), status=202)


@routes.delete(STACK)
@auth.needs("stacks:delete")
@described(status=204)
async def delete(request: web.Request) -> web.Response:
    """Delete a stack."""
    await actions.delete(services_of(request), await stack_to_act_on(request))
    return web.Response(status=204)


@routes.post(f"{STACK}/actions")
@auth.needs(*(f"actions:{action}" for action in (*_VISITS, *_CANCELS)))
@described(body=dict[str, Any])
async def act(request: web.Request) -> web.Response:
    """Suspend, resume, check, cancel_update or cancel_without_rollback: the body's one key."""
    services, stack = services_of(request), await stack_to_act_on(request)
    match list(await read_object(request)):
        case [action] if action in _VISITS:
            auth.require(request, f"actions:{action}")
            await actions.visit(services, stack, Action[action.upper()])
        case [action] if action in _CANCELS:
            auth.require(request, f"actions:{action}")
            await actions.cancel(services, stack, roll_back=_CANCELS[action])
        case [action]:
            known = ", ".join((*_VISITS, *_CANCELS))
            raise bad_request(f"Invalid action {action[:100]} specified; expected one of: {known}")
        case []:
            raise bad_request("No action specified")
        case _:
            raise bad_request("Multiple actions specified")
    return reply(None)
