"""A transaction that holds the locks of the trees it changes."""

import time
from collections import ChainMap
from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import Any, NamedTuple, overload

from sqlalchemy import ColumnElement, Executable, Table, bindparam, select, text, update
from sqlalchemy.ext.asyncio import AsyncConnection

from convergence.planning.rows import ResourceRow
from convergence.store import tables
from convergence.store.model import Event, Operation, Stack, State, Task, Tree
from convergence.store.sql import Link, Query, among, driver_of, is_postgres, select_as, upsert
from convergence.store.transitions import (
    OperationTransition,
    RowTransition,
    StackTransition,
    TreeTransition,
    take,
)
from convergence.store.writes import Write, inserts, send, updates, write_backs

_TREES = select_as(Tree, tables.trees).where(among(tables.trees.c.id, "ids"))
_LOCK = Query(_TREES.with_for_update())
_LOCK_FREE_ONES = Query(_TREES.with_for_update(skip_locked=True))
_BE_IMPATIENT = Query(text("SET LOCAL lock_timeout = '100ms'"))
_BE_PATIENT = Query(text("SET LOCAL lock_timeout = 0"))
_STACK = Query(select_as(Stack, tables.stacks).where(tables.stacks.c.id == bindparam("id")))
_OPEN_OPERATIONS = Query(
    select_as(Operation, tables.operations).where(
        tables.operations.c.root_id == bindparam("root"), tables.operations.c.finished_at.is_(None)
    )
)
_TABLES: Mapping[type, Table] = {
    Tree: tables.trees,
    Stack: tables.stacks,
    ResourceRow: tables.resources,
    Operation: tables.operations,
    Task: tables.tasks,
}


class Hint(NamedTuple):
    """A task became ready."""

    task_id: int
    bulk: bool


class Transaction:
    def __init__(self, link: Link) -> None:
        self._link = link
        self.trees: dict[str, Tree] = {}
        self.hints: list[Hint] = []
        """To be published once the transaction has committed."""
        self.ended: set[int] = set()
        """Operations known to be over."""
        self.now = time.time()
        self._events: list[Event] = []
        self._deferred: list[Write] = []

    @property
    def connection(self) -> AsyncConnection:
        assert isinstance(self._link, AsyncConnection), "a plain one only fetches and writes"
        return self._link

    async def lock(self, root_id: str) -> None:
        await self._lock(_LOCK, [root_id])

    async def try_lock(self, root_id: str) -> bool:
        await self.lock_free_ones([root_id])
        return root_id in self.trees

    async def lock_free_ones(self, root_ids: Sequence[str]) -> None:
        await self._lock(_LOCK_FREE_ONES, root_ids)

    async def lock_available(self, root_ids: Sequence[str]) -> None:
        """Lock those that are free; if none is, queue briefly for the first."""
        await self.lock_free_ones(root_ids)
        if not self.trees and is_postgres(self._link):
            await self.fetch(_BE_IMPATIENT, {})
            await self.lock(root_ids[0])
            await self.fetch(_BE_PATIENT, {})

    async def _lock(self, query: Query, root_ids: Collection[str]) -> None:
        for row in await self.fetch(query, {"ids": root_ids}):
            self.trees[row[0]] = Tree(*row)
        self.now = time.time()

    async def execute(self, statement: Executable, values: Mapping[str, Any] | None = None) -> Any:
        return await self.connection.execute(statement, values)

    async def fetch(self, query: Query, values: Mapping[str, Any]) -> Sequence[Any]:
        if driver := driver_of(self._link):
            return await driver.fetch(*query.for_asyncpg(values))  # type: ignore[no-any-return]
        result = await self.connection.execute(query.statement, values)
        return result.all() if result.returns_rows else ()

    async def write(self, *writes: Write) -> None:
        """With all that was deferred."""
        due, self._deferred = [*self._deferred, *writes], []
        await send(self._link, due)

    def defer(self, writes: Iterable[Write]) -> None:
        """Send these with the next write, or at the end. Until then no read sees them."""
        self._deferred += writes

    async def insert(self, table: Table, *records: Any) -> None:
        await self.write(*inserts(table, records))

    async def add(self, record: Tree | Stack | Operation | Task) -> None:
        await self.insert(_TABLES[type(record)], record)

    @overload
    async def change(self, record: ResourceRow, *transitions: RowTransition) -> None: ...
    @overload
    async def change(self, record: Stack, *transitions: StackTransition) -> None: ...
    @overload
    async def change(self, record: Tree, *transitions: TreeTransition) -> None: ...
    @overload
    async def change(self, record: Operation, *transitions: OperationTransition) -> None: ...
    async def change(self, record: Any, *transitions: Mapping[str, Any]) -> None:
        """Change a record and its row alike."""
        names = dict.fromkeys(name for transition in transitions for name in transition)
        for transition in transitions:
            take(record, transition)
        await self.write(*write_backs(_TABLES[type(record)], [record], tuple(names)))

    async def change_many(
        self, stacks: Mapping[str, StackTransition], rows: Mapping[int, Sequence[RowTransition]]
    ) -> None:
        """By id, in one statement."""
        merged = ((id, dict(ChainMap(*map(dict, each)))) for id, each in rows.items())
        await self.write(
            *updates(tables.stacks, stacks.items()), *updates(tables.resources, merged)
        )

    async def put_blobs(self, root_id: str, bodies: Mapping[str, bytes]) -> None:
        rows = [{"root_id": root_id, "digest": key, "body": body} for key, body in bodies.items()]
        statement = upsert(self.connection, tables.blobs).on_conflict_do_nothing()
        await self.connection.execute(statement, rows)

    async def blob(self, root_id: str, digest: str) -> bytes | None:
        blob = tables.blobs.c
        found = select(blob.body).where(blob.root_id == root_id, blob.digest == digest)
        return (await self.connection.execute(found)).scalar()

    async def stacks(self, *where: ColumnElement[bool]) -> list[Stack]:
        found = await self.execute(select_as(Stack, tables.stacks).where(*where))
        return [Stack(*row) for row in found]

    async def stack(self, id: str) -> Stack:
        return Stack(*(await self.fetch(_STACK, {"id": id}))[0])

    async def rows(self, *where: ColumnElement[bool]) -> list[ResourceRow]:
        found = await self.execute(select_as(ResourceRow, tables.resources).where(*where))
        return [ResourceRow(*row) for row in found]

    async def open_operations(self, root_id: str) -> list[Operation]:
        """Those under way or queued, oldest first."""
        found = await self.fetch(_OPEN_OPERATIONS, {"root": root_id})
        return sorted((Operation(*row) for row in found), key=lambda op: op.created_at)

    async def start(self, task: Task) -> None:
        task.state, task.due = State.READY, self.now
        await self.insert(tables.tasks, task)
        self.hints.append(Hint(task.id, task.bulk))

    async def wake(self, *where: ColumnElement[bool]) -> int:
        """Make parked tasks ready, and say how many there were."""
        column = tables.tasks.c
        woken = await self.execute(
            update(tables.tasks)
            .where(*where, column.state == State.PARKED)
            .values(state=State.READY, due=self.now, hook=None, topic=None)
            .returning(column.id, column.bulk)
        )
        hints = [Hint(*row) for row in woken]
        self.hints += hints
        return len(hints)

    def log(self, events: Iterable[Event]) -> None:
        for event in events:
            tree = self.trees[event.root_id]
            tree.last_event += 1
            event.seq, event.time = tree.last_event, self.now
            self._events.append(event)

    async def flush(self) -> None:
        await self.write(
            *inserts(tables.events, self._events),
            *write_backs(tables.trees, self.trees.values(), ("last_event", "resources")),
        )
        self._events.clear()
