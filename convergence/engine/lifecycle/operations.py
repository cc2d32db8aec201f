"""How operations begin and end. Everything here runs under the tree's lock."""

from dataclasses import replace
from typing import Any

from pydantic_core import from_json
from sqlalchemy import ColumnElement, func, select, update

from convergence.engine.errors import Fault
from convergence.engine.events import row_event, stack_event, stack_reason
from convergence.engine.resolve.drift import check_period, has_succeeded, is_left_to_users, on_hold
from convergence.engine.services import Services, plain
from convergence.groups.base import Sizes
from convergence.groups.sizing import after_signal
from convergence.planning.graph import Kind
from convergence.planning.rows import COMPLETE, FAILED, IN_PROGRESS, ResourceRow
from convergence.providers import Resize
from convergence.store import tables
from convergence.store.formats import Options
from convergence.store.model import LIVE, QUEUED, SUPERSEDED, Operation, Origin, Stack, State, Task
from convergence.store.sql import among
from convergence.store.transaction import Transaction
from convergence.store.writes import updates

DEFAULT_TIMEOUT_MINS = 60
CONVERGING = ("CREATE", "UPDATE", "ROLLBACK", "ADOPT", "RESTORE")
"""Actions that bring a stack to a revision."""

_task, _stack, _row = tables.tasks.c, tables.stacks.c, tables.resources.c


def options_of(services: Services, operation: Operation) -> Options:
    stored = services.store.keyring.open(operation.options)
    for key, entries in stored.pop("inherited_removals", {}).items():
        asked = {"operation": 0, "count": None, "removals": entries, "appends": True}
        stored.setdefault("superseded", {})[key] = [asked]
    return Options(**stored)


def options_if_readable(services: Services, operation: Operation) -> Options:
    """For ending an operation, which must work whatever is wrong with it."""
    try:
        return options_of(services, operation)
    except Exception:
        return Options()


def draft(
    services: Services,
    tx: Transaction,
    scope: Stack,
    action: str,
    options: Options,
    origin: Origin = Origin.USER,
) -> Operation:
    return Operation(
        services.store.new_id(),
        scope.root_id,
        scope.id,
        scope.lineage,
        action,
        origin,
        services.store.keyring.seal(plain(options)),
        created_at=tx.now,
        deadline=tx.now + 60 * (scope.timeout_mins or DEFAULT_TIMEOUT_MINS),
    )


async def begin(
    services: Services, tx: Transaction, root: Stack, operation: Operation, **revision: Any
) -> Operation:
    """Start an operation on a whole tree, with one expand task."""
    await tx.insert(tables.operations, operation)
    return await _start(services, tx, root, operation, **revision)


async def _start(
    services: Services, tx: Transaction, root: Stack, operation: Operation, **revision: Any
) -> Operation:
    if (
        operation.origin != Origin.DRIFT_CHECK
        and not options_of(services, operation).as_last_applied
    ):
        if operation.action not in ("CREATE", "ADOPT"):
            revision["updated_at"] = tx.now
        await _open_stack(tx, root, operation, **revision)
    await tx.start(Task(services.store.new_id(), operation.id, root.id, root.id, Kind.EXPAND))
    return operation


async def _open_stack(tx: Transaction, stack: Stack, operation: Operation, **values: Any) -> None:
    action, reason = operation.action, stack_reason(operation.action, IN_PROGRESS)
    values |= {"action": action, "status": IN_PROGRESS, "reason": reason}
    await tx.edit(tables.stacks, stack, operation_id=operation.id, **values)
    tx.log([stack_event(stack, action, IN_PROGRESS, reason)])


async def under_way(tx: Transaction, root_id: str, operation_id: int) -> Operation | None:
    if operation_id not in tx.ended:
        for operation in await tx.open_operations(root_id):
            if operation.id == operation_id:
                return operation
        tx.ended.add(operation_id)
    return None


async def complete(services: Services, tx: Transaction, root_id: str, operation_id: int) -> None:
    """The last join has committed."""
    others = {operation.id: operation for operation in await tx.open_operations(root_id)}
    await _close(tx, others.pop(operation_id), COMPLETE)
    if any(operation.status == QUEUED for operation in others.values()):
        await start_queued(services, tx, root_id)


async def fail(
    services: Services,
    tx: Transaction,
    operation: Operation,
    fault: Fault | str,
    stack_id: str | None = None,
    *,
    roll_back: bool = False,
) -> None:
    """Fail a stack and its ancestors at once, and roll back if the root is set to."""
    reason = await _stop(tx, operation, fault, stack_id or operation.stack_id)
    await _close(tx, operation, FAILED, reason)
    options = options_if_readable(services, operation)
    if options.fallback:
        root = await tx.stack(operation.root_id)
        if roll_back or not (root.disable_rollback or operation.cancelled):
            sources, spec = options.fallback
            undo = Options(retain=operation.action == "ADOPT", interrupt=operation.cancelled)
            settings = spec.get("settings") or {}
            before = replace(root, **settings)
            rollback = draft(services, tx, before, "ROLLBACK", undo)
            sealed = services.store.keyring.seal(spec)
            await schedule_checks(tx, before)
            await begin(services, tx, root, rollback, sources=sources, spec=sealed, **settings)
            return
    await start_queued(services, tx, operation.root_id)


async def schedule_checks(tx: Transaction, root: Stack) -> None:
    tree, every = tx.trees[root.id], check_period(root.tag_list)
    if every != tree.check_every:
        await tx.edit(tables.trees, tree, check_every=every, check_at=every and tx.now + every)


async def was_cancelled(tx: Transaction, stack: Stack) -> bool:
    column = tables.operations.c
    last = select(column.cancelled).where(column.id == stack.operation_id)
    return stack.status == FAILED and bool((await tx.execute(last)).scalar())


async def give_way(tx: Transaction, operation: Operation, spared: str | None) -> None:
    await _stop(tx, operation, None, operation.stack_id, spared)
    await _close(tx, operation, SUPERSEDED)


async def time_out(services: Services, tx: Transaction, root_id: str, operation_id: int) -> None:
    if operation := await under_way(tx, root_id, operation_id):
        await fail(services, tx, operation, "Timed out")
        await interrupt(tx, operation)


async def time_out_nested(services: Services, tx: Transaction, stack_id: str) -> None:
    """A stack's own timeout fails it, and so the operation that it is part of."""
    stack = await tx.stack(stack_id)
    if stack.deadline is None:
        return
    await tx.edit(tables.stacks, stack, deadline=None)
    operation = await under_way(tx, stack.root_id, stack.operation_id or 0)
    if operation and stack.status == IN_PROGRESS:
        await fail(services, tx, operation, "Timed out", stack.id)
        await interrupt(tx, operation)


async def supersede(tx: Transaction, action: str, root_id: str) -> list[Operation]:
    """Make way for a user's operation. Returns those that gave way."""
    superseded = []
    for operation in await tx.open_operations(root_id):
        if operation.status == QUEUED and action != "DELETE":
            continue
        # Heat's clients wait for the end of the new update, so the old one has no end event.
        spared = None if action == "DELETE" else root_id
        await give_way(tx, operation, spared)
        if action == "DELETE":
            await interrupt(tx, operation)
        superseded.append(operation)
    return superseded


async def interrupt(tx: Transaction, operation: Operation) -> None:
    """Have the started tasks stop polling and fail."""
    started = (
        _task.operation_id == operation.id,
        _task.started,
        _task.kind != Kind.DELETE_DUPLICATES,
    )
    await tx.execute(
        update(tables.tasks).where(*started, among(_task.state, LIVE)).values(interrupted=True)
    )
    await tx.wake(*started)


async def _close(tx: Transaction, operation: Operation, status: str, reason: str = "") -> None:
    tx.ended.add(operation.id)
    await tx.edit(tables.operations, operation, status=status, reason=reason, finished_at=tx.now)


async def _stop(
    tx: Transaction,
    operation: Operation,
    fault: Fault | str | None,
    stack_id: str,
    spared: str | None = None,
) -> str:
    """Cancel what has not started, and fail every stack that was waiting for it."""
    await tx.execute(
        update(tables.tasks)
        .where(_task.operation_id == operation.id, among(_task.state, LIVE), ~_task.started)
        .values(state=State.CANCELLED, ended_at=tx.now, hook=None, topic=None, note=None)
    )
    waiting = await tx.stacks(
        _stack.root_id == operation.root_id,
        _stack.operation_id == operation.id,
        _stack.status == IN_PROGRESS,
    )
    stacks = {stack.id: stack for stack in waiting}
    holders = await tx.rows(
        among(_row.id, [stack.parent_row for stack in waiting if stack.parent_row]),
        _row.status == IN_PROGRESS,
    )
    holder_of = {row.physical_id: row for row in holders}

    faults = {} if fault is None else {stack_id: fault}
    stack_edits, row_edits, reason = [], [], str(fault or "")
    for stack in sorted(waiting, key=lambda stack: -stack.depth):
        if stack.id == spared:
            continue
        cause = faults.get(stack.id, stack_reason(stack.action, FAILED))
        said = cause if isinstance(cause, str) else f"Resource {stack.action} failed: {cause}"
        stack_edits.append((stack.id, {"status": FAILED, "reason": said, "deadline": None}))
        tx.log([stack_event(stack, stack.action, FAILED, said)])
        if stack.id == operation.stack_id and stack.id in faults:
            reason = said
        if row := holder_of.get(stack.id):
            above = (Fault("ResourceFailure", cause) if isinstance(cause, str) else cause).under(
                row.name
            )
            if stack.id in faults:
                faults[row.stack_id] = above
            # Its stack is half changed, whatever a check may later make of its status.
            halted = {"task_id": None, "generation": row.generation + 1}
            row_edits.append((row.id, halted | {"status": FAILED, "reason": str(above)}))
            tx.log(
                [row_event(stacks.get(row.stack_id, stack), row, row.action, FAILED, str(above))]
            )
    await tx.write(*updates(tables.stacks, stack_edits), *updates(tables.resources, row_edits))
    return reason


async def bump_generation(tx: Transaction, stack: Stack) -> None:
    """Something in the stack changed by another road, so no update may skip the way to it."""
    if stack.parent_id:
        holders = [above.parent_row for above in await _with_ancestors(tx, stack)]
        await tx.execute(
            update(tables.resources)
            .where(among(_row.id, filter(None, holders)))
            .values(generation=_row.generation + 1)
        )


async def mark_scaled(tx: Transaction, group: Stack) -> None:
    holders = [above.parent_row for above in await _with_ancestors(tx, group)]
    await tx.execute(
        update(tables.resources)
        .where(among(_row.id, filter(None, holders)))
        .values(scaled=True, version=_row.version + 1)
    )


async def _with_ancestors(tx: Transaction, stack: Stack) -> list[Stack]:
    between = stack.ancestry[1:-1]
    return [stack, *(await tx.stacks(among(_stack.id, between)) if between else ())]


def in_the_way(operation: Operation, group: Stack) -> bool:
    """Whether a resize of the group must wait for the operation."""
    lineages = sorted([operation.lineage, group.lineage], key=len)
    running = operation.status == IN_PROGRESS and operation.origin != Origin.DRIFT_CHECK
    return running and lineages[1].startswith(lineages[0])


def sizes_of(group: Stack) -> Sizes:
    return Sizes(**from_json(str(group.group_state))["sizes"])


async def present_size(tx: Transaction, group: Stack) -> int:
    """What a signal adds to. After a resize that failed, the stored size is only a hope."""
    if group.status != FAILED:
        return group.size or 0
    well = _row.stack_id == group.id, _row.current, _row.status == COMPLETE, _row.action != "INIT"
    return int((await tx.execute(select(func.count()).where(*well))).scalar())


async def why_not_scalable(tx: Transaction, group: Stack) -> str | None:
    rows = await tx.rows(_row.id == group.parent_row)
    if not rows or group.deleted_at or not rows[0].current:
        return "the group is gone"
    if rows[0].status != COMPLETE or rows[0].action == "SUSPEND":
        return f"the group is {rows[0].state}"
    return None


async def start_resize(
    services: Services, tx: Transaction, group: Stack, operation: Operation, size: int
) -> None:
    options = replace(options_of(services, operation), size_before=await present_size(tx, group))
    options = replace(options, interrupt=await was_cancelled(tx, group))
    await tx.edit(tables.operations, operation, options=services.store.keyring.seal(plain(options)))
    # The size is stored now, so that it holds even if a user's update takes over at once.
    await _open_stack(tx, group, operation, size=size, updated_at=tx.now)
    await mark_scaled(tx, group)
    task_id, parent_id = services.store.new_id(), str(group.parent_id)
    await tx.start(
        Task(task_id, operation.id, group.root_id, parent_id, Kind.EXPAND, group.parent_row)
    )


async def start_queued(services: Services, tx: Transaction, root_id: str) -> None:
    """Start the resizes that were waiting for an operation that is now over."""
    operations = await tx.open_operations(root_id)
    for queued in [operation for operation in operations if operation.status == QUEUED]:
        group = await tx.stack(queued.stack_id)
        if any(in_the_way(other, group) for other in operations):
            continue
        if queued.origin == Origin.REPAIR:
            await _start_queued_repair(services, tx, group, queued)
            continue
        if not (asked := options_if_readable(services, queued).resize):
            await _close(tx, queued, FAILED, "The operation's record can't be read")
            continue
        request = Resize(**asked)
        present = await present_size(tx, group)
        size = after_signal(present, request, sizes_of(group))
        obstacle = await why_not_scalable(tx, group)
        if obstacle or size == present:
            reason = f"Signal ignored: {obstacle or f'the group already has {size} members'}"
            await _close(tx, queued, SUPERSEDED, reason)
            tx.log([stack_event(group, "SIGNAL", COMPLETE, reason)])
            continue
        deadline = tx.now + queued.deadline - queued.created_at
        await tx.edit(tables.operations, queued, status=IN_PROGRESS, deadline=deadline)
        await start_resize(services, tx, group, queued, size)


def drifted(root_id: str) -> list[ColumnElement[bool]]:
    """Picks the rows of a tree that the last look found wrong."""
    in_tree = _row.stack_id.in_(select(_stack.id).where(_stack.root_id == root_id))
    return [in_tree, _row.current, _row.drift.is_not(None)]


async def repair_options(services: Services, tx: Transaction, root: Stack) -> Options | None:
    """None if there is nothing for a repair to do."""
    tree, rows = tx.trees[root.id], await tx.rows(*drifted(root.id))
    is_unfinished = root.spec != tree.good_spec

    def is_left(row: ResourceRow) -> bool:
        kind = services.catalog.get(row.implementation or "")
        left = is_left_to_users(kind, row, services.store.contents(row))
        return left or on_hold(tree, row) or (is_unfinished and not has_succeeded(row))

    left = {row.id for row in rows if is_left(row)}
    is_due = any(left.isdisjoint([row.id, *row.required]) for row in rows)
    is_due |= root.status == FAILED and not (rows or is_unfinished)
    if is_due and root.action not in ("SUSPEND", "DELETE"):
        return Options(as_last_applied=is_unfinished)
    return None


async def _start_queued_repair(
    services: Services, tx: Transaction, root: Stack, queued: Operation
) -> None:
    if options := await repair_options(services, tx, root):
        deadline = tx.now + queued.deadline - queued.created_at
        sealed = services.store.keyring.seal(plain(options))
        await tx.edit(
            tables.operations, queued, status=IN_PROGRESS, deadline=deadline, options=sealed
        )
        await _start(services, tx, root, queued)
    else:
        await _close(tx, queued, COMPLETE, "Nothing is left to repair")


async def cancel_resize(
    services: Services, tx: Transaction, operation: Operation, *, roll_back: bool
) -> None:
    group = await tx.stack(operation.stack_id)
    size_before = options_if_readable(services, operation).size_before
    await tx.edit(tables.operations, operation, cancelled=True)
    await _close(
        tx, operation, FAILED, await _stop(tx, operation, "Stack UPDATE cancelled", group.id)
    )
    group = await tx.stack(group.id)
    if roll_back and size_before is not None:
        options = Options(resize=plain(Resize(group.id, "exact", size_before)))
        rollback = draft(services, tx, group, "ROLLBACK", options, Origin.SIGNAL)
        await tx.insert(tables.operations, rollback)
        await start_resize(services, tx, group, rollback, size_before)
    else:
        # The group keeps the members that it has come to, so no repair carries the resize on.
        begun = _row.stack_id == group.id, _row.current, _row.action.not_in(("INIT", "DELETE"))
        size = (await tx.execute(select(func.count()).where(*begun))).scalar()
        await tx.edit(tables.stacks, group, size=size)
