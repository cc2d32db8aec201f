"""Lets a consumer follow every tree's events at its own pace, outside the trees' locks.

Its place in each tree is a record whose key is the number of the last event that it has handled.
"""

import time
from collections.abc import Mapping, Sequence
from typing import Literal, NamedTuple

from pydantic import BaseModel
from sqlalchemy import Text, cast, delete, exists, select

from convergence.planning.rows import IN_PROGRESS
from convergence.store import tables
from convergence.store.model import Event, Operation
from convergence.store.records import ProjectRecords
from convergence.store.sql import select_as, upsert
from convergence.store.store import Store

_NO_PROJECT = ""
_SUBSCRIPTIONS = "event_subscription"
_TIDY_SECONDS = 3600
_CLOCK_SKEW = 60

_event, _tree, _record = tables.events.c, tables.trees.c, tables.records.c
_STACK_EVENTS = select_as(Event, tables.events).where(_event.resource_id.is_(None))


class Subscription(BaseModel):
    version: Literal[1] = 1
    since: float
    """Older events are passed over."""
    holder: str | None = None
    held_until: float = 0.0


class News(NamedTuple):
    root_id: str
    handled: int
    last_event: int


class EventFeed:
    def __init__(self, store: Store, consumer: str, holder: str, turn_seconds: float) -> None:
        self._store, self._records = store, ProjectRecords(store, _NO_PROJECT)
        self._consumer, self._holder, self._turn_seconds = consumer, holder, turn_seconds
        self._kind = f"event_cursor:{consumer}"
        self._cursors = (_record.project == _NO_PROJECT) & (_record.kind == self._kind)
        self._since = self._renew_at = self._tidy_at = 0.0

    async def subscribe(self) -> None:
        now = time.time()
        body = self._store.keyring.seal(Subscription(since=now).model_dump())
        row = {"project": _NO_PROJECT, "kind": _SUBSCRIPTIONS, "id": self._consumer, "body": body}
        async with self._store.database.write() as connection:
            adding = upsert(connection, tables.records).values(created_at=now, **row)
            await connection.execute(adding.on_conflict_do_nothing())

    async def hold_turn(self) -> bool:
        """Whether this process is the one that follows the feed, for a while yet."""
        if (now := time.time()) < self._renew_at:
            return True
        record = await self._records.get(_SUBSCRIPTIONS, self._consumer)
        if record is None:
            await self.subscribe()
            return False
        found = Subscription.model_validate(record.body)
        if found.holder != self._holder and found.held_until > now:
            return False
        found.holder, found.held_until = self._holder, now + self._turn_seconds
        if not await self._records.replace(_SUBSCRIPTIONS, record, found.model_dump()):
            return False
        self._since, self._renew_at = found.since, now + self._turn_seconds / 2
        if now > self._tidy_at:
            self._tidy_at = now + _TIDY_SECONDS
            await self._forget_purged_trees()
        return True

    async def trees_with_news(self) -> list[News]:
        cursor = self._cursors & (_record.id == _tree.id)
        found = await self._store.read(
            select(_tree.id, _record.key, _tree.last_event)
            .select_from(tables.trees.outerjoin(tables.records, cursor))
            .where(_record.key.is_distinct_from(cast(_tree.last_event, Text)))
        )
        return [News(root_id, int(handled or 0), last) for root_id, handled, last in found]

    async def stack_events(self, news: News, limit: int) -> tuple[list[Event], int]:
        """The next events of the tree's stacks themselves, and the place after them."""
        unhandled = _event.seq.between(news.handled + 1, news.last_event)
        found = await self._store.read(
            _STACK_EVENTS.where(_event.root_id == news.root_id, unhandled)
            .where(_event.time >= self._since)
            .order_by(_event.seq)
            .limit(limit)
        )
        events = [Event(*row) for row in found]
        return events, events[-1].seq if len(events) == limit else news.last_event

    async def advance(self, places: Mapping[str, int]) -> None:
        async with self._store.transaction() as tx:
            for root_id, seq in sorted(places.items()):
                await self._records.put_in(tx, self._kind, root_id, {"version": 1}, str(seq))

    async def _forget_purged_trees(self) -> None:
        gone = ~exists().where(_tree.id == _record.id)
        async with self._store.database.write() as connection:
            await connection.execute(delete(tables.records).where(self._cursors, gone))


async def start_of(store: Store, end: Event) -> Event | None:
    """The event with which the action began that this event of a stack ends."""
    found = await store.read(
        _STACK_EVENTS.where(_event.stack_id == end.stack_id, _event.seq < end.seq)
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
