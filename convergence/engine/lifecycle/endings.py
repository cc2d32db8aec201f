"""How an operation ends, and what begins then: a rollback, or what was queued."""

from dataclasses import asdict, replace

from convergence.engine.errors import Fault
from convergence.engine.lifecycle import (
    drift_checks,
    history,
    moves,
    operations,
    resizes,
    subscriptions,
)
from convergence.engine.services import Services
from convergence.planning.rows import COMPLETE, FAILED, Action
from convergence.store import transitions as to
from convergence.store.formats import Options, Revision
from convergence.store.formats.documents import Refactoring
from convergence.store.model import QUEUED, Operation, Origin, Stack
from convergence.store.queries import locked
from convergence.store.transaction import Transaction


async def complete(services: Services, tx: Transaction, root_id: str, operation_id: int) -> None:
    """The last join has committed."""
    others = {operation.id: operation for operation in await tx.open_operations(root_id)}
    done = others.pop(operation_id)
    await operations.close(tx, done, COMPLETE, done.reason)
    if done.reason:  # A group has tolerated failures.
        scope = await tx.stack(done.stack_id)
        await tx.change(scope, to.Explained(reason=f"{scope.reason}, but {done.reason}"))
    if any(operation.status == QUEUED for operation in others.values()):
        await begin_queued(services, tx, root_id)


async def fail(
    services: Services,
    tx: Transaction,
    operation: Operation,
    fault: Fault | str,
    stack_id: str | None = None,
    *,
    roll_back: bool = False,
) -> None:
    """Fail a stack and its ancestors at once, and roll back if the operation's stack is set to."""
    reason = await operations.stop(tx, operation, fault, stack_id or operation.stack_id)
    await operations.close(tx, operation, FAILED, reason)
    if fallback := operations.options_if_readable(services.store, operation).fallback:
        scope = await tx.stack(operation.stack_id)
        if roll_back or not (scope.disable_rollback or operation.cancelled):
            return await _roll_back(services, tx, scope, operation, fallback)
    return await begin_queued(services, tx, operation.root_id)


async def _roll_back(
    services: Services, tx: Transaction, scope: Stack, failed: Operation, fallback: Revision
) -> None:
    store = services.store
    undone = store.options(failed).since_fallback
    settings = asdict(fallback.spec.settings) if fallback.spec.settings else {}
    before = replace(scope, sources=fallback.sources, spec=store.seal(fallback.spec), **settings)
    options = Options(
        retain=failed.action == Action.ADOPT,
        interrupt=failed.cancelled,
        external_ids=undone.imported,
    )
    rollback = operations.draft(store, tx, before, Action.ROLLBACK, options, failed.origin)
    rollback.author = rollback.author or failed.author
    moved_back = Refactoring(await moves.carry_out(store, tx, scope.root_id, undone.moves_back))
    if not scope.parent_id:
        note = f"undoes revision {failed.revision}" if failed.revision else ""
        await history.record(services, tx, rollback, (scope, before), note, moved_back)
        await drift_checks.schedule(tx, before)
        await subscriptions.restore(store, tx, scope.id, fallback.sources)
    await operations.begin(store, tx, scope, rollback, operations.revised(before))


async def time_out(
    services: Services,
    tx: Transaction,
    root_id: str,
    operation_id: int,
    stack_id: str | None = None,
) -> None:
    """The timeout of a nested stack, if one is named, fails the whole operation too."""
    if operation := await operations.under_way(tx, root_id, operation_id):
        await fail(services, tx, operation, "Timed out", stack_id)
        await locked.interrupt_started_tasks(tx, operation)


async def begin_queued(services: Services, tx: Transaction, root_id: str) -> None:
    """Start the resizes and the repair that have nothing in their way any more."""
    others = await tx.open_operations(root_id)
    for queued in [operation for operation in others if operation.status == QUEUED]:
        scope = await tx.stack(queued.stack_id)
        if any(operations.is_in_the_way(other, scope) for other in others):
            continue
        if queued.origin == Origin.REPAIR:
            await drift_checks.begin_queued_repair(services, tx, scope, queued)
        else:
            await resizes.begin_queued(services.store, tx, scope, queued)
