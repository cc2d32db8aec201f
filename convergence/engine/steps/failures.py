"""Turns whatever goes wrong in a step into a stored failure."""

import time
import traceback
from contextlib import suppress

import structlog

from convergence.engine.errors import Fault
from convergence.engine.events import row_event
from convergence.engine.lifecycle import endings, operations, rollouts
from convergence.engine.runtime.journal import move_row
from convergence.engine.runtime.run import TaskRun
from convergence.engine.runtime.waiter import Interrupted
from convergence.engine.services import Services
from convergence.engine.steps.intent import Rejected
from convergence.groups.policies import kind_of_error
from convergence.planning.graph import EXPANDED, Kind
from convergence.planning.rows import CONVERGING, FAILED, IN_PROGRESS, Action, ResourceRow
from convergence.providers import Failure, Unanswered
from convergence.store import transitions as to
from convergence.store.commit import Changes, Finish, Park
from convergence.store.formats.documents import Author
from convergence.store.formats.tasks import Expanding
from convergence.store.model import Origin, Stack, State, Task
from convergence.store.queries import locked
from convergence.store.transaction import Transaction
from convergence.template.diagnostics import Invalid

log = structlog.get_logger()

_TRIES_TO_DELETE_DUPLICATES = 12


async def record_failure(run: TaskRun, error: Exception) -> Changes:
    task, operation, services = run.task, run.context.operation, run.context.services
    timed_out = isinstance(error, Interrupted) and run.waiter.is_overdue
    fault = await _fault(run, error, timed_out)
    if task.kind == Kind.DELETE_DUPLICATES:
        gives_up = task.attempt >= _TRIES_TO_DELETE_DUPLICATES
        return Changes(
            task, Finish(State.FAILED) if gives_up else Park(time.time() + 2**task.attempt)
        )
    goes_on = task.kind == Kind.VISIT and operation.action == Action.CHECK and not timed_out
    is_stopped = isinstance(error, Interrupted | Rejected)
    # A group may take the failure of a member, and then the operation goes on around it.
    may_be_contained = operation.action in CONVERGING and not is_stopped
    may_be_contained &= task.kind in (Kind.APPLY, *EXPANDED)
    changes = Changes(task, Finish(State.FAILED, skips_successors=goes_on or may_be_contained))

    row, stack_id = await run.store.row(task.resource_id or 0), task.stack_id
    stack, phase = await run.context.stack(stack_id), run.journal.phase
    name = None
    if task.kind in (Kind.EXPAND, *EXPANDED):
        stack_id = phase.stack if isinstance(phase, Expanding) else operation.stack_id
    elif row is not None:
        fault, name = fault.under(row.name), row.name
        _fail_row(run, changes, stack, row, error, fault)

    async def spread(tx: Transaction) -> None:
        if changes.rows:
            await locked.invalidate_holders(tx, stack)
        if timed_out:
            await endings.time_out(services, tx, task.root_id, operation.id)
        elif not goes_on and (live := await operations.under_way(tx, task.root_id, operation.id)):
            left = (
                await rollouts.contain(tx, live, stack_id, name, fault)
                if may_be_contained
                else fault
            )
            if left:
                await endings.fail(services, tx, live, left, stack_id)

    changes.then = spread
    return changes


def record_unreadable(services: Services, task: Task, error: Exception) -> Changes:
    """Fail a task and its operation without reading what is stored of either."""
    log.error("task can't be run", operation=task.operation_id, error=type(error).__name__)
    reason = f"{type(error).__name__}: what is stored of this operation can't be read"

    async def fail(tx: Transaction) -> None:
        if operation := await operations.under_way(tx, task.root_id, task.operation_id):
            await endings.fail(services, tx, operation, reason)
        if (row := await locked.row(tx, task.resource_id)) and row.task_id == task.id:
            failed = to.Moved(action=row.action, status=FAILED, reason=reason, task_id=None)
            await tx.change(row, failed)

    return Changes(task, Finish(State.FAILED), then=fail)


def _fail_row(
    run: TaskRun, changes: Changes, stack: Stack, row: ResourceRow, error: Exception, fault: Fault
) -> None:
    task, operation = run.task, run.context.operation
    if row.task_id == task.id:
        action = row.action
    elif task.kind == Kind.APPLY:
        making = Action.ADOPT if operation.action == Action.ADOPT else Action.CREATE
        action = making if row.contents is None else Action.UPDATE
    else:
        action = operation.action if task.kind == Kind.VISIT else Action.DELETE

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
        changes.change(row, *run.on_failure)
        move_row(changes, stack, row, action, FAILED, str(fault))


async def _fault(run: TaskRun, error: Exception, timed_out: bool) -> Fault:
    if isinstance(error, Interrupted):
        return Fault("ResourceFailure", "Timed out" if timed_out else "Aborted")
    with suppress(Invalid):
        run.secrets += (await run.load(run.task.stack_id)).secrets()
    fault = Fault.of(error, run.secrets)
    foreseen = isinstance(error, Failure | Invalid | Unanswered)
    # A full quota fails hundreds of tasks that are under way, and one entry says as much.
    is_first = await _first_to_fail_so(run, fault) == run.task.id
    (log.warning if is_first else log.debug)(
        "task failed",
        stack=run.task.stack_id,
        operation=run.task.operation_id,
        resource=run.task.resource_id,
        step=run.task.kind,
        request_id=Author.of(run.context.operation.author).request_id,
        error=str(fault),
        # Where, but no values: the exception's own text may quote a secret.
        **({} if foreseen else {"trace": "".join(traceback.format_tb(error.__traceback__))}),
    )
    return fault


async def _first_to_fail_so(run: TaskRun, fault: Fault) -> int:
    """Of the operation's tasks in this worker."""

    async def this_task() -> int:
        return run.task.id

    return await run.context.once(("failed with", kind_of_error(fault.text)), this_task)
