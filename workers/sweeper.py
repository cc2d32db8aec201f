"""What every worker looks after, with no leader: orphans, timers, deadlines and lost hints."""

import asyncio
import random
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

import structlog

from convergence.engine.lifecycle import drift_checks, endings
from convergence.engine.services import Services
from convergence.store import retention
from convergence.store.queries.duties import SECONDS_WITHOUT_A_HINT, Duties, Duty
from workers.session import LeaseSession

log = structlog.get_logger()

_HINTS_OVERTAKE_BY = 2.0
"""Several workers publish and consume, so hints are only roughly in order."""
_HINTS_RUN_DRY_AFTER = 0.1
"""Then a backlog is in the hands of workers that are full, and one with room may take it."""
_CHECKS_AT_ONCE = 50


class Sweeper:
    def __init__(self, services: Services, session: LeaseSession) -> None:
        self._services, self._store, self._session = services, services.store, session
        self._duties = Duties(services.store, session.leases, session.lease.id)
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
                await asyncio.sleep(SECONDS_WITHOUT_A_HINT)

    async def _sweep(self) -> None:
        session, store, due = self._session, self._store, await self._duties.due()
        if Duty.ORPHANS in due:
            store.publish(await session.leases.free_orphans())
        if Duty.TIMERS in due:
            store.publish(await session.leases.wake_due())
        if Duty.INTERRUPTS in due:
            for id in await self._duties.interrupted_tasks():
                if run := session.runs.get(id):
                    run.waiter.interrupt()
        for lane, duty in ((False, Duty.UNCLAIMED_INTERACTIVE), (True, Duty.UNCLAIMED_BULK)):
            if duty in due:
                self._starved[lane].set()
        if Duty.DEADLINES in due:
            for root_id, id, stack_id in await self._duties.overdue_operations():
                async with _sparing_the_lease("a timeout"), store.transaction() as tx:
                    if await tx.try_lock(root_id):
                        await endings.time_out(self._services, tx, root_id, id, stack_id)
        if Duty.DRIFT_CHECKS in due:
            await self._begin_drift_checks(await self._duties.trees_to_check())

    async def _begin_drift_checks(self, root_ids: list[str]) -> None:
        """Checks that begin together also share their messages, reads and commits."""
        for start in range(0, len(root_ids), _CHECKS_AT_ONCE):
            async with _sparing_the_lease("a drift check"), self._store.transaction() as tx:
                await tx.lock_free_ones(root_ids[start : start + _CHECKS_AT_ONCE])
                await drift_checks.begin_those_due(self._store, tx)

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
                if run.waiter.is_overdue:
                    run.waiter.interrupt()
            asked_for = await self._duties.sites_asked_for()
            self._session.sites.update(filter(self._services.serves, asked_for))
            await self._duties.cut_off_frozen_processes(lease)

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
