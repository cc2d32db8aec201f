"""The outbox is the trees' events, with a cursor for each receiver in each tree that it follows.

So a commit writes nothing for receivers, and each goes at its own pace, outside the trees' locks.
"""

import time
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass

from sqlalchemy import ColumnElement, delete, exists, func, insert, literal, or_, select, update

from convergence.planning.rows import IN_PROGRESS
from convergence.store import tables
from convergence.store.model import Event, Operation, Origin
from convergence.store.records import ProjectRecords
from convergence.store.sql import among, among_chosen, select_as, upsert
from convergence.store.store import Store
from convergence.store.transaction import Transaction

BUS = "bus"
"""The receiver that follows every tree. Any other is a webhook, named by a digest."""

_NO_PROJECT = ""
_SUBSCRIPTIONS = "event_subscription"
_CLOCK_SKEW = 60

_event, _tree, _cursor = tables.events.c, tables.trees.c, tables.event_cursors.c
_operation = tables.operations.c
_EVENTS = select_as(Event, tables.events)
_IS_BUS = _cursor.receiver == BUS
_OF_A_STACK = _event.resource_id.is_(None)
_LAST_EVENT = func.coalesce(
    _cursor.until,
    select(_tree.last_event)
    .where(_tree.id == _cursor.root_id)
    .correlate(tables.event_cursors)
    .scalar_subquery(),
)


@dataclass(slots=True)
class Cursor:
    root_id: str
    handled: int
    """The number of the last event that the receiver has no more need of."""
    last_event: int
    failures: int
    """Attempts in a row that have failed."""
    due: float
    """No one may take it before this."""
    target: bytes | None
    """A webhook's URL, sealed."""


class Cursors:
    """A process claims cursors for a while, so that one at a time sends each tree's news."""

    def __init__(self, store: Store, holder: str, seconds: float, only_root: str | None) -> None:
        self._store, self._holder, self._seconds = store, holder, seconds
        self._scope = [_cursor.root_id == only_root] if only_root else []

    def _has_news(self) -> list[ColumnElement[bool]]:
        return [_cursor.due <= time.time(), _cursor.handled < _LAST_EVENT, *self._scope]

    async def receivers_with_news(self, *, bus: bool, webhooks: bool) -> list[str]:
        """Those that have waited longest come first."""
        kinds = [] if bus == webhooks else [_IS_BUS if bus else ~_IS_BUS]
        found = await self._store.read(
            select(_cursor.receiver)
            .where(*kinds, *self._has_news())
            .group_by(_cursor.receiver)
            .order_by(func.min(_cursor.due))
        )
        return [receiver for (receiver,) in found]

    async def claim(self, receiver: str, most: int) -> list[Cursor]:
        own = _cursor.receiver == receiver
        free = select(_cursor.root_id).where(own, *self._has_news()).order_by(_cursor.due)
        async with self._store.database.write() as connection:
            chosen = free.limit(most).with_for_update(skip_locked=True, of=tables.event_cursors)
            found = await connection.execute(
                chosen.add_columns(
                    _cursor.handled, _LAST_EVENT, *_cursor["failures", "due", "target"]
                )
            )
            cursors = [Cursor(*row) for row in found]
            await connection.execute(
                update(tables.event_cursors)
                .where(own, among(_cursor.root_id, [cursor.root_id for cursor in cursors]))
                .values(holder=self._holder, due=time.time() + self._seconds)
            )
        return cursors

    def _held(self, receiver: str, cursors: Sequence[Cursor]) -> list[ColumnElement[bool]]:
        roots = among(_cursor.root_id, [cursor.root_id for cursor in cursors])
        return [_cursor.receiver == receiver, roots, _cursor.holder == self._holder]

    async def renew(self, receiver: str, cursors: Sequence[Cursor]) -> bool:
        """False if another process has taken any of them."""
        held = update(tables.event_cursors).where(*self._held(receiver, cursors))
        async with self._store.database.write() as connection:
            done = await connection.execute(held.values(due=time.time() + self._seconds))
        return done.rowcount == len(cursors)

    async def release(self, receiver: str, cursors: Sequence[Cursor]) -> None:
        async with self._store.database.write() as connection:
            is_over = _cursor.handled >= _cursor.until
            for each in cursors:
                await connection.execute(
                    update(tables.event_cursors)
                    .where(*self._held(receiver, [each]))
                    .values(holder=None, handled=each.handled, failures=each.failures, due=each.due)
                )
            roots = among(_cursor.root_id, [cursor.root_id for cursor in cursors])
            await connection.execute(
                delete(tables.event_cursors).where(_cursor.receiver == receiver, roots, is_over)
            )


async def subscribe(tx: Transaction, root_id: str, targets: Mapping[str, bytes]) -> None:
    """Have webhooks, given by receiver, follow a locked tree from now on."""
    place = {"root_id": root_id, "handled": tx.trees[root_id].last_event, "failures": 0, "due": 0}
    for receiver, target in targets.items():
        await tx.execute(
            upsert(tx.connection, tables.event_cursors)
            .values(receiver=receiver, target=target, **place)
            .on_conflict_do_update(index_elements=["root_id", "receiver"], set_={"until": None})
        )


async def unsubscribe_others(tx: Transaction, root_id: str, kept: Collection[str]) -> None:
    """They still get what has happened so far."""
    await tx.execute(
        update(tables.event_cursors)
        .where(_cursor.root_id == root_id, _cursor.until.is_(None))
        .where(_cursor.receiver.not_in([BUS, *kept]))
        .values(until=tx.trees[root_id].last_event)
    )


async def bus_began(store: Store) -> float:
    """The time of the first call in any process."""
    records = ProjectRecords(store, _NO_PROJECT)
    while (record := await records.get(_SUBSCRIPTIONS, BUS)) is None:
        await records.put(_SUBSCRIPTIONS, BUS, {"version": 1})
    return record.created_at


async def follow_new_trees(store: Store) -> None:
    is_new = ~exists().where(_IS_BUS, _cursor.root_id == _tree.id)
    if await store.read(select(_tree.id).where(is_new).limit(1)):
        start = map(literal, (BUS, 0, 0, 0.0))
        names = "root_id", "receiver", "handled", "failures", "due"
        async with store.database.write() as connection:
            await connection.execute(
                upsert(connection, tables.event_cursors)
                .from_select(names, select(_tree.id, *start).where(is_new).order_by(_tree.id))
                .on_conflict_do_nothing()
            )


async def skip_on_bus(tx: Transaction, root_id: str, last_event: int) -> None:
    """For a new tree whose events so far have been announced by someone else."""
    place = {"handled": last_event, "failures": 0, "due": 0}
    await tx.execute(insert(tables.event_cursors).values(root_id=root_id, receiver=BUS, **place))


async def stack_events(
    store: Store, cursor: Cursor, since: float, limit: int
) -> tuple[list[Event], int]:
    """The next events of the tree's stacks themselves, and the place after them."""
    return await _next(store, cursor, limit, _OF_A_STACK, _event.time >= since)


async def resource_events(
    store: Store, cursor: Cursor, reasons: Sequence[str], limit: int
) -> tuple[list[Event], int]:
    """Likewise for resources, if the reason matches one of these patterns for LIKE."""
    return await _next(store, cursor, limit, ~_OF_A_STACK, or_(*map(_event.reason.like, reasons)))


async def _next(
    store: Store, cursor: Cursor, limit: int, *where: ColumnElement[bool]
) -> tuple[list[Event], int]:
    unhandled = _event.seq.between(cursor.handled + 1, cursor.last_event)
    found = await store.read(
        _EVENTS.where(_event.root_id == cursor.root_id, unhandled, *where)
        .order_by(_event.seq)
        .limit(limit)
    )
    events = [Event(*row) for row in found]
    return events, events[-1].seq if len(events) == limit else cursor.last_event


async def endings(store: Store, cursor: Cursor, up_to: int) -> list[tuple[int, Operation]]:
    """Operations that have ended, each with the last event of the transaction that ended it.

    All that one transaction writes bears the same time.
    """
    ours = _operation.root_id == cursor.root_id, _operation.origin != Origin.DRIFT_CHECK
    found = await store.read(
        select(_event.time, func.max(_event.seq))
        # One event further, to see whether the last transaction goes on.
        .where(_event.root_id == cursor.root_id, _event.seq.between(cursor.handled + 1, up_to + 1))
        .where(among_chosen(_event.time, select(_operation.finished_at).where(*ours)))
        .group_by(_event.time)
    )
    if not (places := {at: seq for at, seq in found if seq <= up_to}):
        return []
    ended = select_as(Operation, tables.operations).where(_operation.finished_at.in_(places), *ours)
    found = await store.read(ended.order_by(_operation.created_at))
    return [(places[row.finished_at], Operation(*row)) for row in found]


async def start_of(store: Store, end: Event) -> Event | None:
    """The event with which the action began that this event of a stack ends."""
    found = await store.read(
        _EVENTS.where(_OF_A_STACK, _event.stack_id == end.stack_id, _event.seq < end.seq)
        .where(_event.action == end.action, _event.status == IN_PROGRESS)
        .order_by(_event.seq.desc())
        .limit(1)
    )
    return Event(*found[0]) if found else None


async def operations_open_at(store: Store, event: Event) -> Sequence[Operation]:
    """Those whose scope is the event's stack, give or take the difference between clocks."""
    column = tables.operations.c
    found = await store.read(
        select_as(Operation, tables.operations)
        .where(column.root_id == event.root_id, column.stack_id == event.stack_id)
        .where(column.created_at <= event.time + _CLOCK_SKEW)
        .where(column.finished_at.is_(None) | (column.finished_at >= event.time - _CLOCK_SKEW))
    )
    return [Operation(*row) for row in found]
