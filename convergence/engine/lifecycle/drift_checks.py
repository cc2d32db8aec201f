"""Looking for drift and repairing it, when asked and every `converge-every` seconds."""

from sqlalchemy import delete

from convergence.engine.lifecycle import operations
from convergence.engine.runtime.run import TaskRun
from convergence.engine.services import Services
from convergence.store import tables
from convergence.store.formats import Options
from convergence.store.model import QUEUED, Operation, Origin, Stack
from convergence.store.sql import among
from convergence.store.transaction import Transaction

_LOOKS_STAY = 60


async def look(services: Services, tx: Transaction, root: Stack, *, repair: bool) -> Operation:
    watch = operations.draft(
        services, tx, root, "CHECK", Options(repair=repair), Origin.DRIFT_CHECK
    )
    return await operations.begin(services, tx, root, watch)


async def look_if_due(services: Services, tx: Transaction, root_id: str) -> None:
    tree, root = tx.trees[root_id], await tx.stack(root_id)
    if tree.check_at is None or tree.check_every is None or tree.check_at > tx.now:
        return
    await tx.edit(tables.trees, tree, check_at=tx.now + tree.check_every)
    # After a user's update has failed or been cancelled, a repair would run it again.
    resting = root.spec == tree.good_spec and root.action not in ("SUSPEND", "DELETE")
    if resting and not await tx.open_operations(root_id):
        await _forget_old_looks(tx, root_id)
        await look(services, tx, root, repair=True)


async def _forget_old_looks(tx: Transaction, root_id: str) -> None:
    """Each leaves a task for every resource, and says nothing that its events don't."""
    column = tables.operations.c
    old = column.root_id == root_id, column.finished_at < tx.now - _LOOKS_STAY
    looks = delete(tables.operations).where(*old, column.origin == Origin.DRIFT_CHECK)
    if ids := (await tx.execute(looks.returning(column.id))).scalars().all():
        await tx.execute(delete(tables.tasks).where(among(tables.tasks.c.operation_id, ids)))


async def conclude(run: TaskRun, tx: Transaction) -> None:
    """The look is over: start a repair if one is wanted and needed, or queue it."""
    services, root_id = run.services, run.task.root_id
    await operations.complete(services, tx, root_id, run.task.operation_id)
    root, others = await tx.stack(root_id), await tx.open_operations(root_id)
    if not run.context.options.repair or any(other.origin == Origin.REPAIR for other in others):
        return
    if options := await operations.repair_options(services, tx, root):
        repair = operations.draft(services, tx, root, "UPDATE", options, Origin.REPAIR)
        if any(operations.in_the_way(other, root) for other in others):
            repair.status = QUEUED
            await tx.insert(tables.operations, repair)
        else:
            await operations.begin(services, tx, root, repair)
