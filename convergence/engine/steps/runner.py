"""Runs a claimed task, and turns whatever goes wrong in it into a stored failure."""

import time
import traceback
from collections.abc import Awaitable, Callable, Mapping
from contextlib import suppress

import structlog

from convergence.engine.cache import Cache
from convergence.engine.errors import Fault
from convergence.engine.events import row_event
from convergence.engine.lifecycle import operations
from convergence.engine.runtime.context import OperationContext
from convergence.engine.runtime.run import (
    Fenced,
    Host,
    Interrupted,
    Outdated,
    Stop,
    TaskRun,
    move_row,
)
from convergence.engine.services import Services
from convergence.engine.steps.apply import apply
from convergence.engine.steps.cleanup import cleanup, sweep
from convergence.engine.steps.expand import expand
from convergence.engine.steps.grouping import next_batch
from convergence.engine.steps.intent import Rejected
from convergence.engine.steps.join import join
from convergence.engine.steps.layout import insert_rest
from convergence.engine.steps.visit import visit
from convergence.planning.graph import Kind
from convergence.planning.rows import FAILED, IN_PROGRESS, ResourceRow
from convergence.providers import Failure, Unanswered
from convergence.store import tables
from convergence.store.commit import DONE, Changes, Finish, Park
from convergence.store.database import Unavailable
from convergence.store.model import Origin, Stack, State, Task
from convergence.store.transaction import Transaction
from convergence.template.diagnostics import Invalid

log = structlog.get_logger()

STEPS: Mapping[str, Callable[[TaskRun], Awaitable[None]]] = {
    Kind.EXPAND: expand,
    Kind.INSERT: insert_rest,
    Kind.GROUP: next_batch,
    Kind.APPLY: apply,
    Kind.CLEANUP: cleanup,
    Kind.DELETE_REPLACED: cleanup,
    Kind.VISIT: visit,
    Kind.JOIN: join,
    Kind.DELETE_DUPLICATES: sweep,
}

MOST_KILLS = 3
_SWEEP_TRIES = 12


class OperationContexts:
    """The operations that a worker has lately had tasks of."""

    def __init__(self, services: Services) -> None:
        self._services, self._known = services, Cache(256)

    def of(self, task: Task) -> Awaitable[OperationContext]:
        return self._known(task.operation_id, self._read, task.operation_id)

    async def _read(self, operation_id: int) -> OperationContext:
        return OperationContext(
            self._services, *await self._services.store.tree_and_operation(operation_id)
        )


async def perform(run: TaskRun) -> None:
    """Ends with the task committed as done, failed or waiting, or found to be someone else's."""
    with suppress(Fenced):
        try:
            try:
                await _step(run)
            except Stop as stop:
                await run.commit(stop.changes)
            except Outdated:
                _rewind(run)
                await run.commit(Changes(run.task, Park(time.time())))
        except (Fenced, Unavailable):
            raise
        except Exception as error:
            if run.undeclared:
                await run.commit(Changes(run.task))
            _rewind(run)
            await run.commit(await _failure(run, error))


async def give_up(host: Host, services: Services, task: Task, error: Exception) -> None:
    """Fail a task and its operation without reading what is stored of either."""
    log.error("task can't be run", operation=task.operation_id, error=type(error).__name__)
    reason = f"{type(error).__name__}: what is stored of this operation can't be read"

    async def fail(tx: Transaction) -> None:
        held = tables.resources.c.id == task.resource_id, tables.resources.c.task_id == task.id
        if operation := await operations.under_way(tx, task.root_id, task.operation_id):
            await operations.fail(services, tx, operation, reason)
        for row in await tx.rows(*held):
            await tx.edit(tables.resources, row, status=FAILED, reason=reason, task_id=None)

    await host.commit(Changes(task, Finish(State.FAILED), then=fail))


async def _step(run: TaskRun) -> None:
    task = run.task
    if task.kills >= MOST_KILLS:
        raise Failure(f"{task.kills} workers died while they ran this.", kind="WorkerLost")
    if "finished" in run.note:  # Its post hook has been cleared.
        return await run.commit(Changes(task, DONE, dropped_rows=run.note["finished"]))
    if task.interrupted and not task.started:
        return await run.commit(Changes(task, Finish(State.CANCELLED, poison=True)))
    return await STEPS[task.kind](run)


def _rewind(run: TaskRun) -> None:
    """Back to what was last committed."""
    task = run.task
    task.kind, task.resource_id, task.started, note = run.stored
    run.note = run.store.keyring.open(note) if note else {}


async def _failure(run: TaskRun, error: Exception) -> Changes:
    task, context = run.task, run.context
    timed_out = isinstance(error, Interrupted) and run.overdue
    fault = await _fault(run, error, timed_out)
    if task.kind == Kind.DELETE_DUPLICATES and task.attempt < _SWEEP_TRIES:
        return Changes(task, Park(time.time() + 2.0**task.attempt))
    goes_on = task.kind == Kind.VISIT and context.operation.action == "CHECK" and not timed_out
    changes = Changes(task, Finish(State.FAILED, poison=goes_on))
    if task.kind == Kind.DELETE_DUPLICATES:
        return changes

    row, stack_id = await run.store.row(task.resource_id or 0), task.stack_id
    stack = await context.stack(stack_id)
    if task.kind in (Kind.EXPAND, Kind.INSERT, Kind.GROUP, Kind.JOIN):
        stack_id = run.note.get("stack", context.operation.stack_id)
    elif row is not None:
        fault = fault.under(row.name)
        _fail_row(run, changes, stack, row, error, fault)

    async def spread(tx: Transaction) -> None:
        if changes.rows:
            await operations.bump_generation(tx, stack)
        if timed_out:
            await operations.time_out(run.services, tx, task.root_id, task.operation_id)
        elif not goes_on and (
            operation := await operations.under_way(tx, task.root_id, task.operation_id)
        ):
            await operations.fail(run.services, tx, operation, fault, stack_id)

    changes.then = spread
    return changes


def _fail_row(
    run: TaskRun, changes: Changes, stack: Stack, row: ResourceRow, error: Exception, fault: Fault
) -> None:
    task, operation = run.task, run.context.operation
    if row.task_id == task.id:
        action = row.action
    elif task.kind == Kind.APPLY:
        making = "ADOPT" if operation.action == "ADOPT" else "CREATE"
        action = making if row.contents is None else "UPDATE"
    else:
        action = operation.action if task.kind == Kind.VISIT else "DELETE"

    # A FAILED row is replaced, so one that nothing was done to is left as it is. The exception
    # is Heat's: a bad value in the root. In a nested stack, its strict pass would have come first.
    spared = task.kind == Kind.APPLY and bool(stack.parent_id or not isinstance(error, Invalid))
    untouched = row.task_id != task.id and row.contents
    unmoved = untouched and (spared or row.nested or row.status == FAILED)
    if isinstance(error, Rejected):
        changes.events.append(row_event(stack, row, action, FAILED, fault.text))
    elif unmoved or operation.origin == Origin.DRIFT_CHECK or row.task_id not in (None, task.id):
        changes.events.append(row_event(stack, row, action, FAILED, str(fault)))
    else:
        if row.task_id is None:
            changes.events.append(row_event(stack, row, action, IN_PROGRESS))
        move_row(changes, stack, row, action, FAILED, str(fault), **run.on_failure)


async def _fault(run: TaskRun, error: Exception, timed_out: bool) -> Fault:
    if isinstance(error, Interrupted):
        return Fault("ResourceFailure", "Timed out" if timed_out else "Aborted")
    with suppress(Invalid):
        run.secrets += (await run.load(run.task.stack_id)).secrets()
    fault = Fault.of(error, run.secrets)
    foreseen = isinstance(error, Failure | Invalid | Unanswered)
    log.warning(
        "task failed",
        stack=run.task.stack_id,
        operation=run.task.operation_id,
        resource=run.task.resource_id,
        step=run.task.kind,
        error=str(fault),
        # Where, but no values: the exception's own text may quote a secret.
        **({} if foreseen else {"trace": "".join(traceback.format_tb(error.__traceback__))}),
    )
    return fault
