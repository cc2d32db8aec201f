"""Runs a claimed task: picks its step, and commits what the step returns or what went wrong."""

import time
from collections.abc import Awaitable, Callable, Mapping

from convergence.engine.preview import review_repair
from convergence.engine.runtime.journal import Fenced, StartOver
from convergence.engine.runtime.run import TaskRun
from convergence.engine.runtime.waiter import Interrupted
from convergence.engine.steps.apply import apply
from convergence.engine.steps.cleanup import cleanup, delete_duplicates
from convergence.engine.steps.expand import expand
from convergence.engine.steps.failures import record_failure
from convergence.engine.steps.grouping import next_batch
from convergence.engine.steps.join import end_check, join
from convergence.engine.steps.layout import insert_rest
from convergence.engine.steps.visit import visit
from convergence.planning.graph import Kind
from convergence.providers import Failure
from convergence.store.commit import DONE, Changes, Finish, HandOff, Park
from convergence.store.database import Unavailable
from convergence.store.formats import TooNew
from convergence.store.formats.tasks import Creating, DeletingDuplicates, Expanding, Finished
from convergence.store.model import State


async def _join(run: TaskRun, phase: Expanding) -> Changes:
    """The end of a check is where its repair is submitted, and so where that is reviewed."""
    context = run.context
    if context.options.repair and phase.stack == context.operation.stack_id:
        return end_check(run, await review_repair(context.services, context.tree.id))
    return await join(run, phase)


STEPS: Mapping[str, Callable[[TaskRun], Awaitable[Changes]]] = {
    Kind.EXPAND: expand,
    Kind.APPLY: apply,
    Kind.CLEANUP: cleanup,
    Kind.DELETE_REPLACED: cleanup,
    Kind.VISIT: visit,
}
_AFTER_EXPANDING: Mapping[str, Callable[[TaskRun, Expanding], Awaitable[Changes]]] = {
    Kind.INSERT: insert_rest,
    Kind.GROUP: next_batch,
    Kind.JOIN: _join,
}

MOST_KILLS = 3


async def perform(run: TaskRun) -> None:
    """Ends with the task committed as done, failed or waiting. `Fenced` if it is someone else's."""
    try:
        await run.journal.commit(await _step(run))
    except Exception as error:
        if run.on_error:
            await run.on_error(error)
        if isinstance(error, Fenced | Unavailable):
            raise
        await run.journal.commit(await _after(run, error))
    finally:
        run.on_error = None  # It refers to the run, and cycles are dear to collect.


async def _step(run: TaskRun) -> Changes:
    task = run.task
    if task.kills >= MOST_KILLS:
        raise Failure(f"{task.kills} workers died while they ran this.", kind="WorkerLost")
    match run.journal.phase:
        case Finished(dropped_rows=dropped):  # Its post hook has been cleared.
            return Changes(task, DONE, dropped_rows=dropped)
        case _ if task.interrupted and not task.started:
            return Changes(task, Finish(State.CANCELLED, skips_successors=True))
        case _ if task.kind in STEPS:
            return await STEPS[task.kind](run)
        case Expanding() as phase if task.kind in _AFTER_EXPANDING:
            return await _AFTER_EXPANDING[task.kind](run, phase)
        case DeletingDuplicates() as phase:
            return await delete_duplicates(run, phase)
    return Changes(task, HandOff(f"step:{task.kind}"))  # A later release has made it.


async def _after(run: TaskRun, error: Exception) -> Changes:
    journal = run.journal
    if isinstance(error, Interrupted) and await _has_more_time(run):
        error = StartOver()
    if isinstance(error, StartOver | TooNew):
        journal.held_intent = None
    elif journal.held_intent:
        await journal.commit(Changes(run.task))
    journal.rewind()
    if isinstance(error, StartOver):
        return Changes(run.task, Park(time.time()))
    if isinstance(error, TooNew):
        if isinstance(journal.phase, Creating):
            journal.phase.crashes = None  # A create may have been sent since the last commit.
        return Changes(run.task, HandOff(error.site))
    return await record_failure(run, error)


async def _has_more_time(run: TaskRun) -> bool:
    """A paused rollout puts off the deadline, which this worker may have read before that."""
    if run.task.interrupted or not (stored := await run.store.operation(run.task.operation_id)):
        return False
    run.context.operation.deadline = stored.deadline
    return stored.deadline > time.time()
