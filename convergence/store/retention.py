"""Purges history, so that the database of a group that scales all year stays bounded."""

from typing import Any

from sqlalchemy import ColumnElement, Table, delete, exists, or_, select, tuple_

from convergence.store import tables
from convergence.store.model import LIVE
from convergence.store.sql import among
from convergence.store.store import Store

_ROWS_AT_ONCE = 5000
_DEAD_WORKERS_STAY = 3600

_task, _operation, _stack = tables.tasks.c, tables.operations.c, tables.stacks.c


async def purge(store: Store, before: float, now: float) -> None:
    """Remove what ended before that time and that nothing live refers to."""
    of_operation = _task.operation_id == _operation.id
    over = _operation.finished_at < before
    quiet = select(_operation.id).where(
        over, ~exists().where(of_operation, among(_task.state, LIVE)).correlate(tables.operations)
    )
    roots = {root for (root,) in await store.read(select(_operation.root_id).where(over))}
    await _delete(store, tables.tasks, _task.operation_id.in_(quiet))
    for root_id in roots:
        await _drop_unused_blobs(store, root_id, before)
    await _delete(store, tables.operations, over, ~exists().where(of_operation))
    await _delete(store, tables.events, tables.events.c.time < before)

    # A sweep may outlive its stack, and needs the stack's name.
    swept = exists().where(_operation.root_id == _stack.root_id, _operation.finished_at < before)
    await _delete(store, tables.stacks, _stack.deleted_at < before, ~swept)
    for table, root in ((tables.blobs, "root_id"), (tables.trees, "id")):
        await _delete(store, table, ~exists().where(_stack.id == table.c[root]))

    worker = tables.workers.c
    holds = exists().where(_task.state == "running", _task.owner == worker.id)
    gone = worker.expires_at < min(before, now - _DEAD_WORKERS_STAY)
    await _delete(store, tables.workers, gone, ~holds)


async def _delete(store: Store, table: Table, *where: ColumnElement[bool]) -> None:
    key: list[Any] = list(table.primary_key)
    some = select(*key).where(*where).limit(_ROWS_AT_ONCE).correlate(None)
    while True:
        async with store.database.write() as connection:
            done = await connection.execute(delete(table).where(tuple_(*key).in_(some)))
        if done.rowcount < _ROWS_AT_ONCE:
            return


async def _drop_unused_blobs(store: Store, root_id: str, before: float) -> None:
    async with store.transaction(root_id) as tx:
        # An operation under way may hold digests that no row shows yet.
        if root_id not in tx.trees or await tx.open_operations(root_id):
            return
        row, blob = tables.resources.c, tables.blobs.c
        stays = or_(_stack.deleted_at.is_(None), _stack.deleted_at >= before)
        stacks = await tx.execute(
            select(_stack.sources, _stack.roster).where(_stack.root_id == root_id, stays).distinct()
        )
        mentions = "".join(f"{sources} {roster}" for sources, roster in stacks)
        groups = select(_stack.id).where(_stack.root_id == root_id, _stack.roster.is_not(None))
        members = select(row.definition).where(row.stack_id.in_(groups)).distinct()
        used = {tx.trees[root_id].good_sources, *(await tx.execute(members)).scalars()}
        digests = await tx.execute(select(blob.digest).where(blob.root_id == root_id))
        unused = [d for d in digests.scalars() if d not in used and d not in mentions]
        await tx.execute(
            delete(tables.blobs).where(blob.root_id == root_id, among(blob.digest, unused))
        )
