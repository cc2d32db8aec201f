"""What the engine reads and changes while it holds a tree's lock."""

from collections.abc import Collection, Iterable

from sqlalchemy import bindparam, delete, func, select, update
from sqlalchemy.exc import IntegrityError

from convergence.planning.graph import Kind
from convergence.planning.rows import COMPLETE, FAILED, IN_PROGRESS, Action, ResourceRow
from convergence.store import tables
from convergence.store.model import LIVE, Operation, Origin, Stack, State, Tree
from convergence.store.queries.lookups import has_drifted
from convergence.store.sql import Query, among, select_as
from convergence.store.transaction import Transaction

_task, _stack, _row = tables.tasks.c, tables.stacks.c, tables.resources.c
_operation = tables.operations.c

_DRIFTED = Query(select_as(ResourceRow, tables.resources).where(*has_drifted(bindparam("root"))))


class NameTaken(Exception):
    """The project has a stack of that name."""


async def add_tree(tx: Transaction, tree: Tree, root: Stack) -> None:
    """No one else can see it yet, which is as good as its lock."""
    try:
        await tx.add(root)
    except IntegrityError:
        raise NameTaken from None
    await tx.add(tree)
    tx.trees[tree.id] = tree


async def rows(tx: Transaction, ids: Iterable[int | None]) -> list[ResourceRow]:
    return await tx.rows(among(_row.id, filter(None, ids)))


async def row(tx: Transaction, id: int | None) -> ResourceRow | None:
    return next(iter(await tx.rows(_row.id == id)), None)


async def holders_of(tx: Transaction, stack_ids: Iterable[str]) -> dict[str, int | None]:
    """By stack, the row that holds it."""
    found = await tx.execute(
        select(_stack.id, _stack.parent_row).where(among(_stack.id, stack_ids))
    )
    return dict(found.all())


async def rows_named(tx: Transaction, stack_id: str, name: str) -> list[ResourceRow]:
    return await tx.rows(_row.stack_id == stack_id, _row.name == name)


async def drifted_rows(tx: Transaction, root_id: str) -> list[ResourceRow]:
    return [ResourceRow(*row) for row in await tx.fetch(_DRIFTED, {"root": root_id})]


async def replace_sources(tx: Transaction, root_id: str, old: str, new: str) -> None:
    had = _stack.root_id == root_id, _stack.sources == old
    await tx.execute(update(tables.stacks).where(*had).values(sources=new))


async def stacks_in_progress(tx: Transaction, operation: Operation) -> list[Stack]:
    own = _stack.root_id == operation.root_id, _stack.operation_id == operation.id
    return await tx.stacks(*own, _stack.status == IN_PROGRESS)


async def was_cancelled(tx: Transaction, stack: Stack) -> bool:
    last = select(_operation.cancelled).where(_operation.id == stack.operation_id)
    return stack.status == FAILED and bool((await tx.execute(last)).scalar())


async def count_members(tx: Transaction, group: Stack, *, complete: bool) -> int:
    """Those that are complete, or else all that have been begun and are not on their way out."""
    begun = _row.stack_id == group.id, _row.current, _row.action != Action.INIT
    also = _row.status == COMPLETE if complete else _row.action != Action.DELETE
    return int((await tx.execute(select(func.count()).where(*begun, also))).scalar())


async def cancel_unstarted_tasks(tx: Transaction, operation: Operation) -> None:
    await tx.execute(
        update(tables.tasks)
        .where(_task.operation_id == operation.id, among(_task.state, LIVE), ~_task.started)
        .values(state=State.CANCELLED, ended_at=tx.now, hook=None, topic=None, checkpoint=None)
    )


async def interrupt_started_tasks(tx: Transaction, operation: Operation) -> None:
    """Have them stop polling and fail."""
    own = _task.operation_id == operation.id, _task.kind != Kind.DELETE_DUPLICATES
    await tx.execute(
        update(tables.tasks)
        .where(*own, _task.started, among(_task.state, LIVE))
        .values(interrupted=True)
    )
    await tx.wake(*own, _task.started)


async def wake_for_signal(tx: Transaction, row: ResourceRow) -> None:
    await tx.wake(_task.topic == row.id)


async def wake_from_hook(
    tx: Transaction, operation_ids: Collection[int], row: ResourceRow, hook: str
) -> bool:
    """False if no task of those operations is paused there."""
    paused = among(_task.operation_id, operation_ids), _task.resource_id == row.id
    return bool(await tx.wake(*paused, _task.hook == hook))


async def invalidate_holders(tx: Transaction, stack: Stack) -> None:
    """Something in the stack has changed by another road, so no update may skip the way to it."""
    if stack.parent_id:
        holders = update(tables.resources).where(among(_row.id, await _holders(tx, stack)))
        await tx.execute(holders.values(generation=_row.generation + 1))


async def mark_holders_scaled(tx: Transaction, group: Stack) -> None:
    holders = update(tables.resources).where(among(_row.id, await _holders(tx, group)))
    await tx.execute(holders.values(scaled=True, version=_row.version + 1))


async def _holders(tx: Transaction, stack: Stack) -> list[int]:
    between = stack.ancestry[1:-1]
    above = await tx.stacks(among(_stack.id, between)) if between else []
    return [each.parent_row for each in (stack, *above) if each.parent_row]


async def forget_drift_checks(tx: Transaction, root_ids: Iterable[str], *, before: float) -> None:
    old = among(_operation.root_id, root_ids), _operation.finished_at < before
    checks = delete(tables.operations).where(*old, _operation.origin == Origin.DRIFT_CHECK)
    if ids := (await tx.execute(checks.returning(_operation.id))).scalars().all():
        await tx.execute(delete(tables.tasks).where(among(_task.operation_id, ids)))


async def lineage(tx: Transaction, stack: Stack) -> list[Stack]:
    """The stack as it is now, and then those above it, nearest first."""
    return sorted(await tx.stacks(among(_stack.id, stack.ancestry)), key=lambda each: -each.depth)
