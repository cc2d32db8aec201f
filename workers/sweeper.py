"""What every worker looks after, with no leader: orphans, timers, deadlines and lost hints."""

import asyncio
import random
import time
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from itertools import compress
from typing import Any

import structlog
from sqlalchemy import bindparam, exists, select, text

from convergence.engine.lifecycle import drift_checks, operations
from convergence.engine.services import Services
from convergence.planning.rows import IN_PROGRESS
from convergence.store import retention, tables
from convergence.store.leases import DUE, ORPHANED, in_scope, is_in
from convergence.store.model import State
from convergence.store.sql import Query
from workers.session import LeaseSession

log = structlog.get_logger()

INTERVAL = 0.5
"""Also how long a ready task may wait for its hint before it is claimed without one."""

_HINTS_OVERTAKE_BY = 2.0
"""Several workers publish and consume, so hints are only roughly in order."""
_HINTS_RUN_DRY_AFTER = 0.1
"""Then a backlog is in the hands of workers that are full, and one with room may take it."""

_task, _operation, _tree = tables.tasks.c, tables.operations.c, tables.trees.c
_stack = tables.stacks.c
_now = bindparam("now", type_=_task.due.type)

_OVERDUE = select(_operation.root_id, _operation.id).where(
    _operation.finished_at.is_(None),
    _operation.status == IN_PROGRESS,
    _operation.deadline <= _now,
    in_scope(_operation.root_id),
)
_OVERDUE_NESTED = select(_stack.root_id, _stack.id).where(
    _stack.deadline <= _now, in_scope(_stack.root_id)
)
_TO_CHECK = select(_tree.id).where(
    _tree.check_at <= _now, bindparam("root", type_=tables.Key) == ""
)
_INTERRUPTED = select(_task.id).where(
    text("interrupted"), is_in(State.RUNNING), _task.owner == bindparam("worker")
)
_PINNED = Query(select(_task.site).where(is_in(State.READY), _task.site.is_not(None)).distinct())


def _unclaimed(bulk: bool) -> Any:
    old = _task.due <= _now - INTERVAL
    return exists().where(is_in(State.READY), _task.bulk == bulk, old, in_scope(_task.root_id))


# One query says which duties there are, so an idle fleet writes nothing but its leases.
_DUTIES = {
    "orphans": exists().where(*ORPHANED),
    "timers": exists().where(*DUE),
    "deadlines": _OVERDUE.exists(),
    "nested deadlines": _OVERDUE_NESTED.exists(),
    "checks": _TO_CHECK.exists(),
    "interrupts": _INTERRUPTED.exists(),
    "interactive": _unclaimed(False),
    "bulk": _unclaimed(True),
}
_WHICH_DUTIES = Query(select(*_DUTIES.values()))

# A process frozen in mid-statement is not idle, so no timeout of the server's would free its locks.
_CUT_OFF_THE_FROZEN = text(
    "SELECT pg_terminate_backend(pid) FROM pg_stat_activity "
    "WHERE datname = current_database() AND application_name = 'convergence' "
    "AND usename = current_user AND state = 'active' AND wait_event_type = 'Client' "
    "AND query_start < clock_timestamp() - make_interval(secs => :seconds)"
)


class Sweeper:
    def __init__(self, services: Services, session: LeaseSession) -> None:
        self._services, self._store, self._session = services, services.store, session
        self._starved = {False: asyncio.Event(), True: asyncio.Event()}

    async def run(self) -> None:
        async with asyncio.TaskGroup() as group:
            group.create_task(self._poll(bulk=False))
            group.create_task(self._poll(bulk=True))
            group.create_task(self._housekeep())
            if not self._session.leases.scope["root"]:
                group.create_task(self._purge())
            while True:
                await self._sweep()
                await asyncio.sleep(INTERVAL)

    def _about_us(self) -> dict[str, Any]:
        return self._session.leases.scope | {"now": time.time(), "worker": self._session.id}

    async def _read(self, statement: Any) -> Sequence[Any]:
        return await self._store.read(statement, self._about_us())

    async def _sweep(self) -> None:
        session, store = self._session, self._store
        (answers,) = await store.database.fetch(_WHICH_DUTIES, self._about_us())
        duties = set(compress(_DUTIES, answers))
        if "orphans" in duties:
            store.publish(await session.leases.free_orphans())
        if "timers" in duties:
            store.publish(await session.leases.wake_due())
        if "interrupts" in duties:
            for (id,) in await self._read(_INTERRUPTED):
                if run := session.runs.get(id):
                    run.interrupt()
        for lane, name in ((False, "interactive"), (True, "bulk")):
            if name in duties:
                self._starved[lane].set()
        if "deadlines" in duties:
            for root_id, id in await self._read(_OVERDUE):
                async with _sparing_the_lease("a timeout"), store.transaction() as tx:
                    if await tx.try_lock(root_id):
                        await operations.time_out(self._services, tx, root_id, id)
        if "nested deadlines" in duties:
            for root_id, id in await self._read(_OVERDUE_NESTED):
                async with _sparing_the_lease("a timeout"), store.transaction() as tx:
                    if await tx.try_lock(root_id):
                        await operations.time_out_nested(self._services, tx, id)
        if "checks" in duties:
            for (root_id,) in await self._read(_TO_CHECK):
                async with _sparing_the_lease("a check"), store.transaction() as tx:
                    if await tx.try_lock(root_id):
                        await drift_checks.look_if_due(self._services, tx, root_id)

    async def _poll(self, *, bulk: bool) -> None:
        """Claim straight from SQL what no hint is going to bring."""
        session, starved, hinted = self._session, self._starved[bulk], self._session.hinted[bulk]

        def flowing() -> bool:
            return time.time() - hinted.at < _HINTS_RUN_DRY_AFTER

        def horizon() -> float:
            # While hints flow, an old task is only a backlog, unless they have passed it by.
            return hinted.reached - _HINTS_OVERTAKE_BY if flowing() else time.time()

        while True:
            await starved.wait()
            starved.clear()
            while flowing() and not starved.is_set():
                await asyncio.sleep(_HINTS_RUN_DRY_AFTER)
            while await session.take_oldest(bulk, horizon()):
                pass

    async def _housekeep(self) -> None:
        lease = self._services.settings.lease_seconds
        while True:
            await asyncio.sleep(lease / 4)
            # A task outlives a failed operation, but not that operation's deadline.
            for run in self._session.runs.values():
                if run.overdue:
                    run.interrupt()
            pinned = await self._store.database.fetch(_PINNED, {})
            self._session.sites.update(site for (site,) in pinned if self._services.serves(site))
            if self._store.database.postgres:
                await self._store.read(_CUT_OFF_THE_FROZEN, {"seconds": lease})

    async def _purge(self) -> None:
        keep = self._services.settings.retention_days * 86400
        while True:
            await asyncio.sleep(min(keep / 2, 3600) * random.uniform(0.5, 1))
            async with _sparing_the_lease("a purge"):
                if await retention.take_turn(self._store, min(keep / 4, 1800)):
                    await retention.purge(self._store, time.time() - keep, time.time())


@asynccontextmanager
async def _sparing_the_lease(duty: str) -> AsyncIterator[None]:
    """No task hangs on these duties, and they are tried again, so a failure is only logged."""
    try:
        yield
    except Exception as error:
        log.warning(f"{duty} failed", error=str(error) or type(error).__name__)
