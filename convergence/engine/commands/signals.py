"""What comes to a resource from outside its template: signals, resizes and marks of ill health."""

import hmac
import time
from dataclasses import replace
from typing import Any

from convergence.engine.errors import Conflict, NotFound, Refused, scrub
from convergence.engine.events import row_event
from convergence.engine.lifecycle import operations, resizes
from convergence.engine.preview import ResizeReview, review_resize
from convergence.engine.resolve.provider_context import ResourceContext, signature
from convergence.engine.resolve.view import View
from convergence.engine.services import Services
from convergence.groups.sizing import after_signal
from convergence.limits import setting_name
from convergence.planning.rows import COMPLETE, FAILED, IN_PROGRESS, Action, ResourceRow
from convergence.providers import Failure, Received, Resize, TakesSignals
from convergence.providers.abilities import can
from convergence.store import transitions as to
from convergence.store.formats import GroupState
from convergence.store.model import QUEUED, Operation, Stack
from convergence.store.queries import locked, lookups
from convergence.store.transaction import Transaction

HOOKS = [
    f"{when}-{action}" for when in ("pre", "post") for action in ("create", "update", "delete")
]


def is_signed(services: Services, purpose: str, row: ResourceRow, given: str) -> bool:
    """Whether a URL is one that this row gave out for `signal` or for `metadata`."""
    return hmac.compare_digest(signature(services, purpose, row).encode(), given.encode())


async def signal(services: Services, stack: Stack, row: ResourceRow, body: Any) -> None:
    view = View(services, await services.store.tree(stack.root_id))
    kind, contents = view.kind(row), services.store.contents(row)
    # A resource that is being suspended may be waiting for a signal itself.
    is_suspended = row.action == Action.SUSPEND and row.status != IN_PROGRESS
    if row.contents is None or is_suspended or row.state == "DELETE_COMPLETE":
        raise Refused(f"Signal resource during {row.action} is not supported.")
    if not can(kind, TakesSignals):
        raise Refused(f"signal is not supported for {row.type}.", "ResourceActionNotSupported")
    secrets = contents.secrets
    try:
        context = ResourceContext(view, stack, row)
        answer = await kind.signal(context, view.resource(stack, row, contents), body)
    except Failure as failure:
        raise Refused(scrub(str(failure), secrets), "HTTPBadRequest") from None

    if isinstance(answer, Resize):
        return await _scale_on_signal(services, stack, row, answer)
    async with services.store.transaction(stack.root_id) as tx:
        await _receive(services, tx, stack, row, answer)
        tx.log([row_event(stack, row, Action.SIGNAL, COMPLETE, scrub(answer.reason, secrets))])
    return None


async def _receive(
    services: Services, tx: Transaction, stack: Stack, row: ResourceRow, received: Received
) -> None:
    keyring = services.store.keyring
    if now := await locked.row(tx, row.id):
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
        await tx.change(now, to.Signalled(inbox=sealed, signals=now.signals + 1))
        await locked.wake_for_signal(tx, now)
        if now.task_id is None:
            # Its attributes may have moved, so what was applied against it is looked at again.
            await tx.change(now, to.Invalidated(generation=now.generation + 1))
            await locked.invalidate_holders(tx, stack)


async def nudge(services: Services, project: str, physical_id: str) -> None:
    """Wake a resource that waits on a record, such as a deployment, which has been changed."""
    for seen in await lookups.rows_in_progress(services.store, physical_id):
        async with services.store.transaction(seen.root_id) as tx:
            if tx.trees[seen.root_id].project == project and (row := await locked.row(tx, seen.id)):
                await tx.change(row, to.Signalled(inbox=row.inbox, signals=row.signals + 1))
                await locked.wake_for_signal(tx, row)


async def clear_hook(
    services: Services, stack: Stack, name: str, hook: object, only: int | None = None
) -> None:
    """With `only`, a task of another operation stays paused."""
    if hook not in HOOKS:
        raise Refused(f'Invalid hook type "{hook}" for resource "{name}".', "InvalidBreakPointHook")
    async with services.store.transaction(stack.root_id) as tx:
        running = [op.id for op in await tx.open_operations(stack.root_id) if only in (None, op.id)]
        for row in await locked.rows_named(tx, stack.id, name):
            if await locked.wake_from_hook(tx, running, row, str(hook)):
                tx.log([row_event(stack, row, row.action, row.status, f"Hook {hook} is cleared")])
                return
    raise Refused(f'The "{hook}" hook is not defined on "{name}".', "InvalidBreakPointHook")


async def mark(
    services: Services, stack: Stack, row: ResourceRow, *, unhealthy: bool, reason: str | None
) -> None:
    async with services.store.transaction(stack.root_id) as tx:
        now = await locked.row(tx, row.id)
        if now is None or now.status == IN_PROGRESS or now.action == Action.INIT:
            raise Conflict(f"Resource {row.name} is being changed, or is not created yet.")
        if unhealthy or now.state == "CHECK_FAILED":
            status = FAILED if unhealthy else COMPLETE
            said = scrub(reason or "state changed by resource_mark_unhealthy api", ())
            moved = to.Moved(action=Action.CHECK, status=status, reason=said, task_id=None)
            await tx.change(now, moved, to.Invalidated(generation=now.generation + 1))
            if now.contents:
                contents = replace(services.store.contents(now), marked=unhealthy)
                await tx.change(now, to.Resealed(contents=services.store.seal(contents)))
            tx.log([row_event(stack, now, Action.CHECK, status, said)])
            await locked.invalidate_holders(tx, stack)


async def scale(
    services: Services, row: ResourceRow, size: int, size_before: int | None = None
) -> Operation | None:
    """An operator sets a scaling group's size, cooldown or not. None if it has that size."""
    group = await services.store.stack(row.physical_id or "") if row.nested else None
    if group is None or group.size is None:
        raise Refused(f"{row.name} is not a scaling group; its template sets its size.")
    await _require_enough_may_go(services, group, size)
    review = await review_resize(services, group)
    async with services.store.transaction(row.root_id) as tx:
        group = await tx.stack(group.id)
        if size_before not in (None, group.size):
            raise Conflict(f"The size of {row.name} is now {group.size}, not {size_before}.")
        sizes = resizes.sizes_of(group)
        if not sizes.minimum <= size <= sizes.maximum:
            bounds = f"{sizes.minimum} to {sizes.maximum}"
            raise Refused(f"{row.name} may have {bounds} members, not {size}.", "HTTPBadRequest")
        if size == group.size and group.status == COMPLETE:
            return None
        for other in await tx.open_operations(row.root_id):
            if other.stack_id == group.id:  # An operator may reverse a resize that hangs.
                await operations.supersede(tx, other, spared=group.id)
        request = Resize(group.id, "exact", size)
        operation = await _resize(services, tx, group, request, size, review)
        tx.log([row_event(group, row, Action.SIGNAL, COMPLETE, _outcome(operation, size))])
        return operation


async def _require_enough_may_go(services: Services, group: Stack, size: int) -> None:
    """A signal passes over members that must stay, but an operator is told."""
    if size >= (group.size or 0):
        return
    loaded, staying = await services.load(group), set(GroupState.of(group).standby)
    if loaded.bundle.registry.has_protection:
        members = await services.store.all_rows(group.id, bare=True)
        staying.update(member.name for member in members if loaded.is_protected(member))
    if size < len(staying):
        why = "those are on standby, or their restricted_actions has delete"
        message = f"{group.parent_name} must keep {len(staying):,} of its members: {why}."
        raise Refused(message, "ResourceActionRestricted")


async def _scale_on_signal(
    services: Services, stack: Stack, policy: ResourceRow, request: Resize
) -> None:
    if not (group := await lookups.scaling_group(services.store, stack.root_id, request.group)):
        raise NotFound(f"No scaling group of this stack is known as {request.group}.", "NotFound")
    request = replace(request, group=group.id)
    if (group.cooldown_until or 0) > time.time():  # Alarms repeat, so this is not worth a plan.
        review = ResizeReview(refusal=Conflict("the group is in cooldown"))
    else:
        review = await review_resize(services, group)
    async with services.store.transaction(stack.root_id) as tx:
        reason = await _try_to_resize(services, tx, await tx.stack(group.id), request, review)
        tx.log([row_event(stack, policy, Action.SIGNAL, COMPLETE, reason)])


async def _try_to_resize(
    services: Services, tx: Transaction, group: Stack, request: Resize, review: ResizeReview
) -> str:
    """Says what came of it. As in Heat, a signal that can't be acted on is no error."""
    if (left := (group.cooldown_until or 0) - tx.now) > 0:
        return f"Signal ignored: the group is in cooldown for {left:.0f} s more"
    present = await resizes.present_size(tx, group)
    size = after_signal(present, request, resizes.sizes_of(group))
    if size == present and group.status != IN_PROGRESS:
        return f"Signal ignored: the size stays at {size}, within the group's limits"
    try:
        return _outcome(await _resize(services, tx, group, request, size, review), size)
    except Refused as refusal:
        return f"Signal ignored: {refusal}"


def _outcome(operation: Operation, size: int) -> str:
    if operation.status == QUEUED:
        return "The group will be resized when the operation under way is over"
    return f"Resizing the group to {size}"


async def _resize(
    services: Services,
    tx: Transaction,
    group: Stack,
    request: Resize,
    size: int,
    review: ResizeReview,
) -> Operation:
    if review.refusal:
        raise review.refusal
    others = await tx.open_operations(group.root_id)
    if any(other.stack_id == group.id for other in others):
        raise Conflict("the group is already scaling")
    if any(other.action == Action.DELETE for other in others):
        raise Conflict("the stack is being deleted")
    limit = services.settings.max_resources
    if tx.trees[group.root_id].resources + size - (group.size or 0) > limit:
        reason = f"a tree of stacks may hold {limit} resources ({setting_name('max_resources')})"
        raise Refused(reason, "RequestLimitExceeded")
    waits = any(operations.is_in_the_way(other, group) for other in others)
    if not waits and (obstacle := await resizes.why_not_scalable(tx, group)):
        raise Conflict(obstacle)

    resize = resizes.draft(services.store, tx, group, request, review.held_back)
    if waits:
        return await operations.queue(tx, resize)
    return await resizes.begin(services.store, tx, group, resize, size)
