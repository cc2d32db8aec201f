"""What comes to a resource from outside its template: signals, resizes and marks of ill health."""

import hmac
from dataclasses import replace
from typing import Any

from sqlalchemy import select, update

from convergence.engine.errors import Conflict, NotFound, Refused, scrub
from convergence.engine.events import row_event
from convergence.engine.lifecycle import operations
from convergence.engine.resolve.provider_context import ResourceContext, signature
from convergence.engine.resolve.view import View
from convergence.engine.services import Services, plain
from convergence.groups.sizing import after_signal
from convergence.limits import setting_name
from convergence.planning.rows import COMPLETE, FAILED, IN_PROGRESS, ResourceRow
from convergence.providers import Failure, Received, Resize, TakesSignals
from convergence.providers.abilities import can
from convergence.store import tables
from convergence.store.formats import Options
from convergence.store.model import QUEUED, Operation, Origin, Stack, State
from convergence.store.sql import among, constant
from convergence.store.transaction import Transaction

HOOKS = [
    f"{when}-{action}" for when in ("pre", "post") for action in ("create", "update", "delete")
]

_row, _task = tables.resources.c, tables.tasks.c


def is_signed(services: Services, purpose: str, row: ResourceRow, given: str) -> bool:
    """Whether a URL is one that this row gave out for `signal` or for `metadata`."""
    return hmac.compare_digest(signature(services, purpose, row).encode(), given.encode())


async def signal(services: Services, stack: Stack, row: ResourceRow, body: Any) -> None:
    view = View(services, await services.store.tree(stack.root_id))
    kind, contents = view.kind(row), services.store.contents(row)
    # A resource that is being suspended may be waiting for a signal itself.
    is_suspended = row.action == "SUSPEND" and row.status != IN_PROGRESS
    if row.contents is None or is_suspended or row.state == "DELETE_COMPLETE":
        raise Refused(f"Signal resource during {row.action} is not supported.")
    if not can(kind, TakesSignals):
        raise Refused(f"signal is not supported for {row.type}.", "ResourceActionNotSupported")
    secrets = [contents.properties.get(name) for name in contents.hidden]
    try:
        context = ResourceContext(view, stack, row)
        answer = await kind.signal(context, view.resource(stack, row, contents), body)
    except Failure as failure:
        raise Refused(scrub(str(failure), secrets), "HTTPBadRequest") from None

    async with services.store.transaction(stack.root_id) as tx:
        if isinstance(answer, Resize):
            reason = await _scale_on_signal(services, tx, stack, answer)
        else:
            reason = scrub(answer.reason, secrets)
            await _receive(services, tx, stack, row, answer)
        tx.log([row_event(stack, row, "SIGNAL", COMPLETE, reason)])


async def _receive(
    services: Services, tx: Transaction, stack: Stack, row: ResourceRow, received: Received
) -> None:
    keyring = services.store.keyring
    for now in await tx.rows(_row.id == row.id):
        sealed = now.inbox
        if received.record is not None:
            inbox = [*(keyring.open(sealed) if sealed else ()), received.record]
            sealed = keyring.seal(inbox[-received.keep :] if received.keep else inbox)
            if len(sealed) > (limit := services.settings.max_signal_bytes):
                raise Refused(
                    f"The signals that {row.name} keeps may have {limit} bytes in all "
                    f"({setting_name('max_signal_bytes')}).",
                    "RequestLimitExceeded",
                )
        # Its attributes may have moved, so what was applied against it is looked at again.
        counts = {"signals": now.signals + 1, "generation": now.generation + (now.task_id is None)}
        await tx.edit(tables.resources, now, inbox=sealed, **counts)
        await tx.wake(_task.topic == row.id)
        if now.task_id is None:
            await operations.bump_generation(tx, stack)


async def nudge(services: Services, project: str, physical_id: str) -> None:
    """Wake a resource that waits on a record, such as a deployment, which has been changed."""
    for state in (State.RUNNING, State.PARKED):
        waiting = select(_task.resource_id).where(_task.state == constant(state))
        found = await services.store.rows(_row.id.in_(waiting), _row.physical_id == physical_id)
        for row in found:
            async with services.store.transaction(row.root_id) as tx:
                if tx.trees[row.root_id].project == project:
                    bump = update(tables.resources).values(signals=_row.signals + 1)
                    await tx.execute(bump.where(_row.id == row.id))
                    await tx.wake(_task.topic == row.id)


async def clear_hook(services: Services, stack: Stack, name: str, hook: object) -> None:
    if hook not in HOOKS:
        raise Refused(f'Invalid hook type "{hook}" for resource "{name}".', "InvalidBreakPointHook")
    async with services.store.transaction(stack.root_id) as tx:
        running = [operation.id for operation in await tx.open_operations(stack.root_id)]
        for row in await tx.rows(_row.stack_id == stack.id, _row.name == name):
            paused = among(_task.operation_id, running), _task.resource_id == row.id
            if await tx.wake(*paused, _task.hook == hook):
                tx.log([row_event(stack, row, row.action, row.status, f"Hook {hook} is cleared")])
                return
    raise Refused(f'The "{hook}" hook is not defined on "{name}".', "InvalidBreakPointHook")


async def mark(
    services: Services, stack: Stack, row: ResourceRow, *, unhealthy: bool, reason: str | None
) -> None:
    async with services.store.transaction(stack.root_id) as tx:
        rows = await tx.rows(_row.id == row.id)
        if not rows or rows[0].status == IN_PROGRESS or rows[0].action == "INIT":
            raise Conflict(f"Resource {row.name} is being changed, or is not created yet.")
        row = rows[0]
        if unhealthy or row.state == "CHECK_FAILED":
            status = FAILED if unhealthy else COMPLETE
            said = scrub(reason or "state changed by resource_mark_unhealthy api", ())
            values: dict[str, Any] = {"action": "CHECK", "status": status, "reason": said}
            if row.contents:
                contents = replace(services.store.contents(row), marked=unhealthy)
                values["contents"] = services.store.sealed(contents)
            await tx.edit(tables.resources, row, generation=row.generation + 1, **values)
            tx.log([row_event(stack, row, "CHECK", status, said)])
            await operations.bump_generation(tx, stack)


async def scale(services: Services, row: ResourceRow, size: int) -> Operation | None:
    """An operator sets a scaling group's size, cooldown or not. None if it has that size."""
    async with services.store.transaction(row.root_id) as tx:
        group = await tx.stack(row.physical_id) if row.nested and row.physical_id else None
        if group is None or group.size is None:
            raise Refused(f"{row.name} is not a scaling group; its template sets its size.")
        sizes = operations.sizes_of(group)
        if not sizes.minimum <= size <= sizes.maximum:
            bounds = f"{sizes.minimum} to {sizes.maximum}"
            raise Refused(f"{row.name} may have {bounds} members, not {size}.", "HTTPBadRequest")
        if size == group.size and group.status == COMPLETE:
            return None
        for other in await tx.open_operations(row.root_id):
            if other.stack_id == group.id:  # An operator may reverse a resize that hangs.
                await operations.give_way(tx, other, spared=group.id)
        operation = await _resize(services, tx, group, Resize(group.id, "exact", size), size)
        tx.log([row_event(group, row, "SIGNAL", COMPLETE, _outcome(operation, size))])
        return operation


async def _scale_on_signal(
    services: Services, tx: Transaction, stack: Stack, request: Resize
) -> str:
    """Says what came of it. As in Heat, a signal that can't be acted on is no error."""
    column = tables.stacks.c
    known_as = (column.id == request.group) | (column.name == request.group)
    groups = await tx.stacks(known_as, column.root_id == stack.root_id, column.size.is_not(None))
    if not groups:
        raise NotFound(f"No scaling group of this stack is known as {request.group}.", "NotFound")
    group = groups[0]
    if (left := (group.cooldown_until or 0) - tx.now) > 0:
        return f"Signal ignored: the group is in cooldown for {left:.0f} s more"
    present = await operations.present_size(tx, group)
    size = after_signal(present, request, operations.sizes_of(group))
    if size == present and group.status != IN_PROGRESS:
        return f"Signal ignored: the size stays at {size}, within the group's limits"
    try:
        return _outcome(
            await _resize(services, tx, group, replace(request, group=group.id), size), size
        )
    except Refused as refusal:
        return f"Signal ignored: {refusal}"


def _outcome(operation: Operation, size: int) -> str:
    if operation.status == QUEUED:
        return "The group will be resized when the operation under way is over"
    return f"Resizing the group to {size}"


async def _resize(
    services: Services, tx: Transaction, group: Stack, request: Resize, size: int
) -> Operation:
    others = await tx.open_operations(group.root_id)
    if any(other.stack_id == group.id for other in others):
        raise Conflict("the group is already scaling")
    if any(other.action == "DELETE" for other in others):
        raise Conflict("the stack is being deleted")
    limit = services.settings.max_resources
    if tx.trees[group.root_id].resources + size - (group.size or 0) > limit:
        reason = f"a tree of stacks may hold {limit} resources ({setting_name('max_resources')})"
        raise Refused(reason, "RequestLimitExceeded")
    waits = any(operations.in_the_way(other, group) for other in others)
    if not waits and (obstacle := await operations.why_not_scalable(tx, group)):
        raise Conflict(obstacle)

    options = Options(resize=plain(request))
    operation = operations.draft(services, tx, group, "UPDATE", options, Origin.SIGNAL)
    if waits:
        operation.status = QUEUED
    await tx.insert(tables.operations, operation)
    if not waits:
        await operations.start_resize(services, tx, group, operation, size)
    return operation
