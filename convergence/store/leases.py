"""Workers' leases, and the claims on tasks that hang on them. No tree is locked here."""

import os
import socket
import time
from collections.abc import Collection, Sequence
from typing import Any, NamedTuple

from sqlalchemy import (
    ColumnElement,
    Select,
    Text,
    Update,
    bindparam,
    case,
    cast,
    exists,
    func,
    insert,
    or_,
    select,
    update,
)

from convergence.planning.rows import IN_PROGRESS
from convergence.store import tables
from convergence.store.failover import notice_a_promotion
from convergence.store.migrations import HEAD, check_schema
from convergence.store.model import State, Task
from convergence.store.sql import Clock, Query, among, among_chosen, constant, select_as
from convergence.store.store import Store
from convergence.store.transaction import Hint

_task, _worker = tables.tasks.c, tables.workers.c

_MOST_AT_ONCE = 5000
_GAVE_UP = _worker.gave_up.is_not(None)


def is_in(state: State) -> ColumnElement[bool]:
    return _task.state == constant(state)


def in_scope(column: ColumnElement[str]) -> ColumnElement[bool]:
    """A stand-alone command works on its own tree alone; `root` is empty for all others."""
    root = bindparam("root", type_=tables.Key)
    return or_(root == "", column == root)


def _free(chosen: Select[Any]) -> ColumnElement[bool]:
    return among_chosen(_task.id, chosen.with_for_update(skip_locked=True, of=tables.tasks))


def _claim(chosen: Select[Any]) -> Query:
    servable = or_(_task.site.is_(None), among(_task.site, "sites"))
    return Query(
        update(tables.tasks)
        .where(_free(chosen.where(servable, in_scope(_task.root_id))))
        .values(state=State.RUNNING, owner=bindparam("worker"), attempt=_task.attempt + 1)
        .values(began_at=func.coalesce(_task.began_at, bindparam("now", type_=_task.due.type)))
        .returning(*select_as(Task, tables.tasks).selected_columns)
    )


# The concatenation keeps the index of all ready tasks out of a look-up by id: with stale
# statistics the planner prefers it, and claims become quadratic.
_CLAIM_HINTED = _claim(
    select(_task.id).where(among(_task.id, "ids"), _task.state.concat("") == State.READY)
)
_CLAIM_OLDEST = _claim(
    select(_task.id)
    .where(is_in(State.READY), _task.bulk == bindparam("lane"), _task.due <= bindparam("before"))
    .order_by(_task.due)
    .limit(bindparam("most"))
)
ORPHANED = (
    is_in(State.RUNNING),
    among_chosen(_task.owner, select(_worker.id).where(_worker.expires_at < Clock())),
    in_scope(_task.root_id),
)
DUE = is_in(State.PARKED), _task.due <= bindparam("now"), in_scope(_task.root_id)


def _give_back_lost_time() -> list[Update]:
    """A deadline is for the work, so it stands still while there is no worker at all."""
    operation, stack = tables.operations.c, tables.stacks.c
    last_lease = select(func.coalesce(func.max(_worker.expires_at), 0)).scalar_subquery()
    idle_since = case((last_lease > operation.created_at, last_lease), else_=operation.created_at)
    return [
        update(tables.operations)
        .where(operation.finished_at.is_(None), operation.status == IN_PROGRESS)
        .where(last_lease < Clock(), operation.created_at < Clock())
        .values(deadline=operation.deadline + Clock() - idle_since),
        # A worker set each of these, so it was set before the last lease ended.
        update(tables.stacks)
        .where(stack.deadline.is_not(None), last_lease.between(1, Clock()))
        .values(deadline=stack.deadline + Clock() - last_lease),
    ]


class Crash(NamedTuple):
    """A worker held a task, and has not been heard of since."""

    death: int
    """Which of the task's `deaths` it was."""
    suspects: frozenset[int]


class Leases:
    def __init__(self, store: Store, only_root: str | None) -> None:
        self._database, self.scope = store.database, {"root": only_root or ""}

    async def take(self, worker: str, seconds: float, concurrency: int, sites: str) -> None:
        about = {"host": socket.gethostname(), "pid": os.getpid(), "sites": sites}
        async with self._database.write(vital=True) as connection:
            # One at a time, so that only the first of those who start together finds no other.
            await connection.execute(select(tables.installation.c.id).with_for_update())
            await connection.run_sync(check_schema)
            await notice_a_promotion(self._database, connection)
            for statement in _give_back_lost_time():
                await connection.execute(statement)
            await connection.execute(
                insert(tables.workers)
                .values(id=worker, concurrency=concurrency, load=0, done=0, **about)
                .values(started_at=time.time(), expires_at=Clock() + seconds)
                .values(schema_revision=HEAD)
            )

    async def renew(self, worker: str, seconds: float, **figures: Any) -> bool:
        """False if the lease has run out, which is final."""
        return await self._set(worker, expires_at=Clock() + seconds, **figures)

    async def name_suspects(self, worker: str, task_ids: Collection[int]) -> bool:
        """If the worker dies now, it may be the doing of these."""
        return await self._set(worker, suspects=" ".join(map(str, task_ids)))

    async def crashes(self, task_ids: Collection[int]) -> dict[int, list[Crash]]:
        """For each task, oldest first."""
        read = self._database.read
        tasks = await read(select(_task.id, _task.lost_workers).where(among(_task.id, task_ids)))
        losses = {id: [word.split(":", 1) for word in (lost or "").split()] for id, lost in tasks}
        named = among(_worker.id, {worker for some in losses.values() for _, worker in some})
        dead = await read(select(_worker.id, _worker.suspects).where(named, ~_GAVE_UP))
        suspects = {worker: frozenset(map(int, (ids or "").split())) for worker, ids in dead}
        return {
            id: [
                Crash(int(death), suspects[worker]) for death, worker in some if worker in suspects
            ]
            for id, some in losses.items()
        }

    async def give_up(self, worker: str, **figures: Any) -> None:
        """It also shows that the worker lived on, however late that is."""
        # A lease that has run out keeps its time, which says how long there was no worker.
        end = case((_worker.expires_at < Clock(), _worker.expires_at), else_=Clock() - 0.001)
        async with self._database.write(vital=True) as connection:
            await connection.execute(
                update(tables.workers)
                .where(_worker.id == worker)
                .values(expires_at=end, gave_up=True, load=0, **figures)
            )

    async def _set(self, worker: str, **values: Any) -> bool:
        held = _worker.id == worker, _worker.expires_at > Clock()
        async with self._database.write(vital=True) as connection:
            done = await connection.execute(update(tables.workers).where(*held).values(values))
        return bool(done.rowcount)

    async def claim(self, worker: str, sites: Collection[str], ids: Sequence[int]) -> list[Task]:
        return await self._claim(_CLAIM_HINTED, worker=worker, sites=sites, ids=ids)

    async def claim_oldest(
        self, worker: str, sites: Collection[str], *, bulk: bool, before: float, most: int
    ) -> list[Task]:
        asked = {"lane": bulk, "before": before, "most": most}
        return await self._claim(_CLAIM_OLDEST, worker=worker, sites=sites, **asked)

    async def _claim(self, query: Query, **values: Any) -> list[Task]:
        values |= self.scope | {"now": time.time()}
        return [Task(*row) for row in await self._database.fetch(query, values, writes=True)]

    async def free_orphans(self) -> list[Hint]:
        """Make the tasks of dead workers ready again."""
        lived_on = exists().where(_worker.id == _task.owner, _GAVE_UP).correlate(tables.tasks)
        loss = cast(_task.deaths + 1, Text) + ":" + _task.owner + " "
        lost = case(
            (lived_on, _task.lost_workers), else_=func.coalesce(_task.lost_workers, "") + loss
        )
        return await self._make_ready(ORPHANED, deaths=_task.deaths + 1, lost_workers=lost)

    async def wake_due(self) -> list[Hint]:
        return await self._make_ready(DUE, topic=None)

    async def _make_ready(self, where: Sequence[ColumnElement[bool]], **values: Any) -> list[Hint]:
        now = time.time()
        statement = (
            update(tables.tasks)
            .where(_free(select(_task.id).where(*where).limit(_MOST_AT_ONCE)))
            .values(state=State.READY, due=now, **values)
            .returning(_task.id, _task.bulk)
        )
        found = await self._database.fetch(Query(statement), self.scope | {"now": now}, writes=True)
        return [Hint(*row) for row in found]
