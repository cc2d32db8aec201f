"""Purges history, so that the database of a group that scales all year stays bounded."""

from itertools import count
from typing import Any

from sqlalchemy import ColumnElement, Table, delete, exists, func, or_, select, tuple_, update

from convergence.store import tables
from convergence.store.model import LIVE
from convergence.store.sql import Clock, among
from convergence.store.store import Store

_ROWS_AT_ONCE = 5000
_DEAD_WORKERS_STAY = 3600

_task, _operation, _stack = tables.tasks.c, tables.operations.c, tables.stacks.c
_event, _tree = tables.events.c, tables.trees.c


async def take_turn(store: Store, seconds: float) -> bool:
    """True for one worker of the fleet in that many seconds."""
    last = tables.installation.c.purged_at
    is_due = func.coalesce(last, 0) < Clock() - seconds
    async with store.database.write() as connection:
        done = await connection.execute(
            update(tables.installation).where(is_due).values(purged_at=Clock())
        )
    return bool(done.rowcount)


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
    await _purge_events(store, before)

    # A search for duplicates may outlive its stack, and needs the stack's name.
    in_use = exists().where(_operation.root_id == _stack.root_id, _operation.finished_at < before)
    # The URLs of a resource that has been moved still name the stack that it was made in.
    is_named = exists().where(tables.resources.c.made_in == _stack.id)
    await _delete(store, tables.stacks, _stack.deleted_at < before, ~in_use, ~is_named)
    link, revision = tables.output_links.c, tables.revisions.c
    await _delete(store, tables.revisions, ~exists().where(_stack.id == revision.root_id))
    for end in link.reader_id, link.producer_id:
        await _delete(store, tables.output_links, ~exists().where(_stack.id == end))
    await _delete(store, tables.blobs, ~exists().where(_stack.id == tables.blobs.c.root_id))
    # Events are found through their tree.
    is_used = exists().where(_stack.id == _tree.id) | exists().where(_event.root_id == _tree.id)
    await _delete(store, tables.trees, ~is_used)
    is_followed = exists().where(_tree.id == tables.event_cursors.c.root_id)
    await _delete(store, tables.event_cursors, ~is_followed)

    worker = tables.workers.c
    holds = exists().where(_task.state == "running", _task.owner == worker.id)
    gone = worker.expires_at < min(before, now - _DEAD_WORKERS_STAY)
    await _delete(store, tables.workers, gone, ~holds)


async def _purge_events(store: Store, before: float) -> None:
    """A tree's events are in the order of their times, so its key finds the old ones."""

    def first(column: ColumnElement[Any], root_id: object) -> ColumnElement[Any]:
        of_tree = select(column).where(_event.root_id == root_id)
        return of_tree.order_by(_event.seq).limit(1).scalar_subquery()

    old = select(_tree.id, first(_event.seq, _tree.id)).where(first(_event.time, _tree.id) < before)
    for root_id, start in await store.read(old):
        for low in count(start, _ROWS_AT_ONCE):
            some = _event.root_id == root_id, _event.seq.between(low, low + _ROWS_AT_ONCE - 1)
            async with store.database.write() as connection:
                done = await connection.execute(
                    delete(tables.events).where(*some, _event.time < before)
                )
            if done.rowcount < _ROWS_AT_ONCE:
                break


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
            select(_stack.sources, _stack.group_state, _stack.shared)
            .where(_stack.root_id == root_id, stays)
            .distinct()
        )
        mentions = " ".join(text for stack in stacks for text in stack if text)
        groups = select(_stack.id).where(_stack.root_id == root_id, _stack.group_state.is_not(None))
        members = select(row.definition).where(row.stack_id.in_(groups)).distinct()
        used = {tx.trees[root_id].good_sources, *(await tx.execute(members)).scalars()}
        revision = tables.revisions.c
        kept = await tx.execute(select(revision.sources).where(revision.root_id == root_id))
        used.update(kept.scalars())
        digests = await tx.execute(select(blob.digest).where(blob.root_id == root_id))
        unused = [d for d in digests.scalars() if d not in used and d not in mentions]
        await tx.execute(
            delete(tables.blobs).where(blob.root_id == root_id, among(blob.digest, unused))
        )
