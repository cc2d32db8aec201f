"""Looking for drift and repairing it, when asked and every `converge-every` seconds."""

import math
from collections.abc import Iterable

from sqlalchemy import ColumnElement, delete, select

from convergence.engine import operations
from convergence.engine.drift import on_hold
from convergence.engine.errors import Refused
from convergence.engine.operations import Options
from convergence.engine.run import Run
from convergence.engine.services import Services
from convergence.planning.rows import FAILED
from convergence.store import tables
from convergence.store.model import Operation, Origin, Stack
from convergence.store.sql import among
from convergence.store.transaction import Transaction

TAG = "converge-every="
_LOOKS_STAY = 60


def period(tags: Iterable[str]) -> float | None:
    for tag in tags:
        if tag.startswith(TAG):
            try:
                seconds = float(tag.removeprefix(TAG))
            except ValueError:
                seconds = math.nan
            if not 0 < seconds < math.inf:
                message = f"The tag {tag!r} must give a number of seconds above 0."
                raise Refused(message, "StackValidationFailed")
            return seconds
    return None


def drifted(root_id: str) -> list[ColumnElement[bool]]:
    """Picks the rows of a tree that the last look found wrong."""
    column, stacks = tables.resources.c, tables.stacks.c
    in_tree = column.stack_id.in_(select(stacks.id).where(stacks.root_id == root_id))
    return [in_tree, column.current, column.drift.is_not(None)]


async def look(services: Services, tx: Transaction, root: Stack, *, repair: bool) -> Operation:
    watch = operations.draft(services, tx, root, "CHECK", Options(repair=repair), Origin.WATCH)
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
    looks = delete(tables.operations).where(*old, column.origin == Origin.WATCH)
    if ids := (await tx.execute(looks.returning(column.id))).scalars().all():
        await tx.execute(delete(tables.tasks).where(among(tables.tasks.c.operation_id, ids)))


async def conclude(run: Run, tx: Transaction) -> None:
    """The look is over: start a repair if one is wanted, needed, and in no one's way."""
    services, root_id = run.services, run.task.root_id
    await operations.complete(services, tx, root_id, run.task.operation_id)
    if not run.job.options.repair or await tx.open_operations(root_id):
        return
    rows, root = await tx.rows(*drifted(root_id)), await tx.stack(root_id)
    due = any(not on_hold(tx.trees[root_id], row) for row in rows)
    if due or (root.status == FAILED and not rows):
        repair = operations.draft(services, tx, root, "UPDATE", Options(), Origin.REPAIR)
        await operations.begin(services, tx, root, repair)
