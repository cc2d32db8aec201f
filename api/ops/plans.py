"""What a create or an update would change."""

import asyncio
from collections.abc import AsyncIterator
from itertools import islice
from typing import Any

from aiohttp import web

from api import auth
from api.exchange import read_body, reply_list, services_of
from api.heat import inputs
from api.openapi import described
from api.ops import plan_changes
from api.ops.scope import STACK
from convergence.engine import preview
from convergence.engine.commands import submit
from convergence.planning.rows import IN_PROGRESS
from convergence.store.queries import listings
from convergence.template.diagnostics import Diagnostic

routes = web.RouteTableDef()

_PAGE = 1000


@routes.post(f"{STACK}/plan")
@auth.needs("stacks:preview", "stacks:preview_update")
@described(body=inputs.Body)
async def plan(request: web.Request) -> web.StreamResponse:
    """Every change that this body would make, with its cause. The stack need not exist."""
    services, name = services_of(request), request.match_info["name"]
    asked = await inputs.whole(request, await read_body(request, inputs.Body))
    caller = await auth.caller(request)
    stack = await listings.find_stack(services.store, request.match_info["project"], name)
    auth.require(request, "stacks:preview_update" if stack else "stacks:preview")
    if stack is None:
        checked = await submit.check_create(services, name, asked.request, caller)
    else:
        checked = await submit.check_update(services, stack, asked.request, caller)
    plan = await preview.plan_stack(checked, stack, converge=asked.request.converge)

    warnings = [_worded(found) for found in (*asked.warnings, *checked.report.warnings)]
    if stack and stack.status == IN_PROGRESS:
        warnings.append(f"The stack is {stack.state}, so no change is certain, nor is the list.")
    warnings += await preview.quota_warnings(checked.view, plan)
    summary = plan_changes.Summary()
    changes = map(summary.note, plan_changes.changes(plan))

    async def pages() -> AsyncIterator[list[dict[str, Any]]]:
        while page := await asyncio.to_thread(lambda: list(islice(changes, _PAGE))):
            yield page

    rest = {"stack": checked.loaded.stack.name, "exists": stack is not None, "warnings": warnings}
    return await reply_list(request, "changes", pages(), lambda: {"summary": summary, **rest})


def _worded(found: Diagnostic) -> str:
    return f"{found.position}: {found.message}" if found.position else found.message
