"""Operations that resize one scaling group. They never supersede a user's update."""

from collections.abc import Mapping
from dataclasses import replace

from convergence.engine.events import stack_event
from convergence.engine.lifecycle import operations
from convergence.groups.base import Sizes
from convergence.groups.sizing import after_signal
from convergence.planning.rows import COMPLETE, FAILED, IN_PROGRESS, Action
from convergence.providers import Resize
from convergence.store import transitions as to
from convergence.store.formats import GroupState, Options
from convergence.store.model import SUPERSEDED, Operation, Origin, Stack
from convergence.store.queries import locked
from convergence.store.store import Store
from convergence.store.transaction import Transaction


def sizes_of(group: Stack) -> Sizes:
    sizes = GroupState.of(group).sizes
    assert sizes is not None, "only a scaling group has a size"
    return sizes


async def present_size(tx: Transaction, group: Stack) -> int:
    """What a signal adds to. Members that have failed, or were never made, don't count."""
    holder = await locked.row(tx, group.parent_row)
    is_as_stored = holder is None or holder.generation == holder.observed_generation
    if group.status == IN_PROGRESS or (group.status == COMPLETE and is_as_stored):
        return group.size or 0
    return await locked.count_members(tx, group, complete=True)


async def why_not_scalable(tx: Transaction, group: Stack) -> str | None:
    holder = await locked.row(tx, group.parent_row)
    if holder is None or group.deleted_at or not holder.current:
        return "the group is gone"
    if holder.status != COMPLETE or holder.action == Action.SUSPEND:
        return f"the group is {holder.state}"
    return None


def draft(
    store: Store,
    tx: Transaction,
    group: Stack,
    request: Resize,
    held_back: Mapping[int, str],
    action: Action = Action.UPDATE,
) -> Operation:
    options = Options(resize=request, held_back=held_back)
    return operations.draft(store, tx, group, action, options, Origin.SIGNAL)


async def begin(
    store: Store, tx: Transaction, group: Stack, resize: Operation, size: int
) -> Operation:
    before, was_cancelled = await present_size(tx, group), await locked.was_cancelled(tx, group)
    options = replace(store.options(resize), size_before=before, interrupt=was_cancelled)
    start_event = tx.trees[group.root_id].last_event + 1
    resize.options = store.seal(replace(options, size_after=size, start_event=start_event))
    await locked.mark_holders_scaled(tx, group)
    # The size is stored now, so that it holds even if a user's update takes over at once.
    return await operations.begin(store, tx, group, resize, to.Resized(size=size))


async def begin_queued(store: Store, tx: Transaction, group: Stack, queued: Operation) -> None:
    request = operations.options_if_readable(store, queued).resize
    if request is None:
        await operations.close(tx, queued, FAILED, "What is stored of this resize can't be read")
        return
    present = await present_size(tx, group)
    size = after_signal(present, request, sizes_of(group))
    obstacle = await why_not_scalable(tx, group)
    if obstacle or size == present:
        reason = f"Signal ignored: {obstacle or f'the group already has {size} members'}"
        await operations.close(tx, queued, SUPERSEDED, reason)
        tx.log([stack_event(group, Action.SIGNAL, COMPLETE, reason)])
    else:
        await begin(store, tx, group, queued, size)


async def cancel(store: Store, tx: Transaction, resize: Operation, *, roll_back: bool) -> None:
    await tx.change(resize, to.Cancelled(cancelled=True))
    reason = await operations.stop(tx, resize, f"Stack {resize.action} cancelled", resize.stack_id)
    await operations.close(tx, resize, FAILED, reason)
    group = await tx.stack(resize.stack_id)
    options = operations.options_if_readable(store, resize)
    if roll_back and (before := options.size_before) is not None:
        request = Resize(group.id, "exact", before)
        rollback = draft(store, tx, group, request, options.held_back, Action.ROLLBACK)
        await begin(store, tx, group, rollback, before)
    else:
        # The group keeps the members that it has come to, so no repair carries the resize on.
        size = await locked.count_members(tx, group, complete=False)
        await tx.change(group, to.Resized(size=size))
