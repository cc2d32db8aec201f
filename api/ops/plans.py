"""What a request would change, and carrying out a plan that has been reviewed."""

import asyncio
import base64
from collections.abc import AsyncIterator, Sequence
from dataclasses import replace
from itertools import islice
from typing import Any

from aiohttp import web
from cryptography.exceptions import InvalidTag
from pydantic import BaseModel, ConfigDict, Field

from api import auth
from api.exchange import bad_request, read_body, reply, reply_list, services_of
from api.heat import inputs
from api.heat.stacks import outcome
from api.openapi import described
from api.ops import plan_changes
from api.ops.scope import STACK
from convergence.engine import preview
from convergence.engine.commands import reviews, submit
from convergence.engine.errors import Refused
from convergence.planning.rows import IN_PROGRESS
from convergence.store.formats.documents import Author
from convergence.store.formats.requests import SavedPlan
from convergence.store.model import Stack
from convergence.store.queries import listings
from convergence.template.diagnostics import Diagnostic

routes = web.RouteTableDef()

_PAGE = 1000
_MOST_REFUSALS = 20


class Apply(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True)

    saved: str = Field(description="As a plan gave it.")


async def _stack_if_any(request: web.Request) -> Stack | None:
    match = request.match_info
    return await listings.find_stack(services_of(request).store, match["project"], match["name"])


@routes.post(f"{STACK}/plan")
@auth.needs("stacks:preview", "stacks:preview_update")
@described(body=inputs.Body)
async def plan(request: web.Request) -> web.StreamResponse:
    """Every change that this body would make, with its cause. The stack need not exist."""
    body, stack = await read_body(request, inputs.Body), await _stack_if_any(request)
    auth.require(request, "stacks:preview_update" if stack else "stacks:preview")
    asked = await (
        inputs.for_update(request, body, stack) if stack else inputs.whole(request, body)
    )
    return await reply_with_plan(request, stack, asked)


async def reply_with_plan(
    request: web.Request, stack: Stack | None, asked: inputs.Asked
) -> web.StreamResponse:
    services, caller = services_of(request), await auth.caller(request)
    store, state = services.store, reviews.NO_STACK
    if stack is None:
        name = request.match_info["name"]
        checked = await submit.check_create(services, name, asked.request, caller)
    else:
        state = await reviews.state_of(store, store.read, stack)
        checked = await submit.check_update(services, stack, asked.request, caller)
        if asked.request.maintenance:
            reviews.require_fit_for_maintenance(checked, stack)
    planned = await preview.plan_stack(checked, stack, advise=True)
    try:
        await reviews.require_outputs_kept(store.read, checked.loaded)
    except Refused as refusal:
        planned.refusals.append(refusal)

    warnings = [_worded(found) for found in (*asked.warnings, *checked.report.warnings)]
    if stack and stack.status == IN_PROGRESS:
        running = await store.operation(stack.operation_id or 0)
        user = Author.of(running.author).user if running else None
        whose = f" This supersedes the operation of {user}." if user else ""
        warnings.append(
            f"The stack is {stack.state}, so no change is certain, nor is the list.{whose}"
        )
    warnings += await preview.quota_warnings(checked.view, planned)
    name = checked.loaded.stack.name
    reviewed = replace(asked.request, expected_state=state, expected_outputs=planned.outputs_read)
    saved = SavedPlan(caller.project, name, reviewed)
    sealed = await asyncio.to_thread(lambda: base64.b64encode(store.seal(saved)).decode())
    return await reply_with_changes(request, planned, warnings, saved=sealed)


async def reply_with_changes(
    request: web.Request, planned: preview.RootPlan, warnings: Sequence[str] = (), **more: str
) -> web.StreamResponse:
    summary = plan_changes.Summary()
    changes = map(summary.note, plan_changes.changes(planned))

    async def pages() -> AsyncIterator[list[dict[str, Any]]]:
        while page := await asyncio.to_thread(lambda: list(islice(changes, _PAGE))):
            yield page

    def rest() -> dict[str, Any]:
        summary["errors"] = max(summary["errors"], len(planned.refusals))
        return {
            "summary": summary,
            "stack": planned.loaded.stack.name,
            "exists": planned.before is not None,
            "warnings": [*warnings, *planned.warnings],
            "refusals": [str(refusal) for refusal in planned.refusals[:_MOST_REFUSALS]],
            **more,
        }

    return await reply_list(request, "changes", pages(), rest)


def _worded(found: Diagnostic) -> str:
    return f"{found.position}: {found.message}" if found.position else found.message


@routes.post(f"{STACK}/apply")
@auth.needs("stacks:create", "stacks:update")
@described(body=Apply, status=202)
async def apply(request: web.Request) -> web.Response:
    """Do what a plan was made for. 409 if the stack is no longer as it was then."""
    body, store = await read_body(request, Apply), services_of(request).store
    try:
        saved = await asyncio.to_thread(
            lambda: store.unseal(SavedPlan, base64.b64decode(body.saved, validate=True))
        )
    except (ValueError, InvalidTag):
        raise bad_request("The plan is damaged, or was made by another installation.") from None
    stack = await _stack_if_any(request)
    named = request.match_info["project"], stack.name if stack else request.match_info["name"]
    if (saved.project, saved.stack_name) != named:
        raise bad_request("The plan is for another stack, or another project.")
    if stack is None and saved.request.expected_state != reviews.NO_STACK:
        raise reviews.changed_since_plan(saved.stack_name)
    return await carry_out(request, stack, saved.request)


async def carry_out(
    request: web.Request, stack: Stack | None, wanted: submit.Request
) -> web.Response:
    """With the rights of this caller, who may not be the one that the request comes from."""
    auth.require(request, "stacks:update" if stack else "stacks:create")
    services, caller = services_of(request), await auth.caller(request)
    wanted = with_rights_of_caller(request, wanted)
    if stack is None:
        submitted = await submit.create(services, request.match_info["name"], wanted, caller)
    else:
        await auth.require_types_of(request, stack)
        submitted = await submit.update(services, stack, wanted, caller)
    told = outcome(inputs.Asked(wanted), submitted) | {"operation": str(submitted.operation.id)}
    return reply(told | {"stack": {"id": submitted.stack.id}}, status=202)


def with_rights_of_caller(request: web.Request, wanted: submit.Request) -> submit.Request:
    sources = replace(wanted.sources, forbidden_types=auth.forbidden_types(request))
    return replace(wanted, sources=sources)
