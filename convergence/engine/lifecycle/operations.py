"""Beginning an operation, and stopping one."""

from collections.abc import Iterable
from contextvars import ContextVar
from dataclasses import asdict, replace

import structlog

from convergence.engine.errors import Fault
from convergence.engine.events import row_event, stack_event, stack_reason
from convergence.planning.graph import Kind
from convergence.planning.rows import FAILED, IN_PROGRESS, Action, Status
from convergence.store import transitions as to
from convergence.store.formats import Options, TooNew
from convergence.store.formats.codec import to_text
from convergence.store.formats.documents import Author
from convergence.store.model import QUEUED, SUPERSEDED, Operation, Origin, Stack, Task
from convergence.store.queries import history, locked
from convergence.store.store import Store
from convergence.store.transaction import Transaction

DEFAULT_TIMEOUT_MINS = 60

log = structlog.get_logger()

asked_by: ContextVar[Author | None] = ContextVar("asked_by", default=None)
"""The API sets this for the length of a request."""


def present_author() -> str | None:
    return to_text(author) if (author := asked_by.get()) else None


def options_if_readable(store: Store, operation: Operation) -> Options:
    """For ending an operation, which must work whatever is wrong with it."""
    try:
        return store.options(operation)
    except TooNew:
        raise
    except Exception:
        return Options()


def draft(
    store: Store,
    tx: Transaction,
    scope: Stack,
    action: Action,
    options: Options,
    origin: Origin = Origin.USER,
) -> Operation:
    return Operation(
        store.new_id(),
        scope.root_id,
        scope.id,
        scope.lineage,
        action,
        origin,
        store.seal(options),
        created_at=tx.now,
        deadline=tx.now + 60 * (scope.timeout_mins or DEFAULT_TIMEOUT_MINS),
        author=present_author(),
    )


def revised(stack: Stack) -> to.Revised:
    return to.Revised(
        sources=stack.sources,
        spec=stack.spec,
        tags=stack.tags,
        timeout_mins=stack.timeout_mins,
        disable_rollback=stack.disable_rollback,
    )


async def begin(
    store: Store, tx: Transaction, scope: Stack, operation: Operation, *also: to.StackTransition
) -> Operation:
    """Start a new or a queued operation, with one expand task."""
    if operation.status != QUEUED:
        await tx.add(operation)
    else:
        deadline = tx.now + operation.deadline - operation.created_at
        started = to.Started(status=IN_PROGRESS, deadline=deadline, options=operation.options)
        await tx.change(operation, started)
    if operation.origin != Origin.DRIFT_CHECK and not store.options(operation).as_last_applied:
        action, reason = operation.action, stack_reason(operation.action, IN_PROGRESS)
        if action not in (Action.CREATE, Action.ADOPT):
            also += (to.Touched(updated_at=tx.now),)
        moved = to.StackMoved(
            action=action,
            status=IN_PROGRESS,
            reason=reason,
            operation_id=operation.id,
            deadline=None,
        )
        await tx.change(scope, moved, *also)
        tx.log([replace(stack_event(scope, action, IN_PROGRESS, reason), author=operation.author)])
        who = asdict(Author.of(operation.author))
        log.info("operation begins", stack=scope.id, operation=operation.id, action=action, **who)
    above = scope.parent_id or scope.id
    await tx.start(
        Task(store.new_id(), operation.id, scope.root_id, above, Kind.EXPAND, scope.parent_row)
    )
    return operation


async def queue(tx: Transaction, operation: Operation) -> Operation:
    operation.status = QUEUED
    await tx.add(operation)
    return operation


def is_in_the_way(operation: Operation, stack: Stack) -> bool:
    """Whether a resize or a repair of the stack must wait for the operation."""
    lineages = sorted([operation.lineage, stack.lineage], key=len)
    running = operation.status == IN_PROGRESS and operation.origin != Origin.DRIFT_CHECK
    return running and lineages[1].startswith(lineages[0])


async def under_way(tx: Transaction, root_id: str, operation_id: int) -> Operation | None:
    if operation_id not in tx.ended:
        for operation in await tx.open_operations(root_id):
            if operation.id == operation_id:
                return operation
        tx.ended.add(operation_id)
    return None


async def close(tx: Transaction, operation: Operation, status: Status, reason: str = "") -> None:
    tx.ended.add(operation.id)
    if operation.revision:
        history.close(tx, operation.id, status)
    await tx.change(operation, to.Closed(status=status, reason=reason, finished_at=tx.now))


async def supersede_all(
    tx: Transaction, action: Action, stack_id: str, operations: Iterable[Operation]
) -> None:
    is_delete = action == Action.DELETE
    for operation in operations:
        if operation.status != QUEUED or is_delete:
            # Heat's clients wait for the end of the new update, so the old one has no end event.
            await supersede(tx, operation, spared=None if is_delete else stack_id)
        if is_delete:
            await locked.interrupt_started_tasks(tx, operation)


async def supersede(tx: Transaction, operation: Operation, spared: str | None) -> None:
    await stop(tx, operation, None, operation.stack_id, spared)
    await close(tx, operation, SUPERSEDED)


async def stop(
    tx: Transaction,
    operation: Operation,
    fault: Fault | str | None,
    stack_id: str,
    spared: str | None = None,
) -> str:
    """Cancel what has not started, and fail every stack that was waiting for it.

    Returns the fault as the operation's own stack tells it.
    """
    await locked.cancel_unstarted_tasks(tx, operation)
    waiting = await locked.stacks_in_progress(tx, operation)
    return await fail_stacks(tx, operation, waiting, fault, stack_id, spared)


async def fail_stacks(
    tx: Transaction,
    operation: Operation,
    failing: Iterable[Stack],
    fault: Fault | str | None,
    stack_id: str,
    spared: str | None = None,
) -> str:
    """With the resources that hold them. The fault rises from the stack where it began."""
    waiting = {stack.id: stack for stack in failing}
    holders = await locked.rows(tx, (stack.parent_row for stack in waiting.values()))
    holder_of = {row.physical_id: row for row in holders if row.status == IN_PROGRESS}

    faults, reason = {} if fault is None else {stack_id: fault}, str(fault or "")
    stacks: dict[str, to.StackTransition] = {}
    rows: dict[int, list[to.RowTransition]] = {}
    for stack in sorted(waiting.values(), key=lambda stack: -stack.depth):
        if stack.id == spared:
            continue
        cause = faults.get(stack.id, stack_reason(stack.action, FAILED))
        said = cause if isinstance(cause, str) else f"Resource {stack.action} failed: {cause}"
        stacks[stack.id] = to.StackMoved(
            action=stack.action,
            status=FAILED,
            reason=said,
            operation_id=operation.id,
            deadline=None,
        )
        tx.log([stack_event(stack, stack.action, FAILED, said)])
        if stack.id == operation.stack_id and stack.id in faults:
            reason = said
        if row := holder_of.get(stack.id):
            inner = Fault("ResourceFailure", cause) if isinstance(cause, str) else cause
            above = inner.under(row.name)
            if stack.id in faults:
                faults[row.stack_id] = above
            failed = to.Moved(action=row.action, status=FAILED, reason=str(above), task_id=None)
            # Its stack is half changed, whatever a check may later make of its status.
            rows[row.id] = [failed, to.Invalidated(generation=row.generation + 1)]
            parent = waiting.get(row.stack_id, stack)
            tx.log([row_event(parent, row, row.action, FAILED, str(above))])
    await tx.change_many(stacks, rows)
    return reason
