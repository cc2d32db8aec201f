"""All that a worker does under one lease.

When the lease lapses or the database fails, nobody can tell which writes happened. The session then
ends as if the process had died, and its tasks are recovered by the same path as after a crash.
"""

import asyncio
import math
import time
from collections import Counter, deque
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass
from functools import partial

import structlog

from convergence import metrics
from convergence.engine.runner import perform
from convergence.engine.runtime.context import OperationContext
from convergence.engine.runtime.journal import CRASHES_BEFORE_QUARANTINE, Fenced
from convergence.engine.runtime.memory import MemoryBudget
from convergence.engine.runtime.run import TaskRun
from convergence.engine.services import Services
from convergence.engine.steps.failures import record_unreadable
from convergence.providers.guard import SEND_GUARD
from convergence.store.commit import Accepted, Changes, Finish, HandOff, Refusal
from convergence.store.database import Unavailable
from convergence.store.failover import SentCreate
from convergence.store.formats import TooNew
from convergence.store.leases import Leases
from convergence.store.model import Task
from workers.admission import Admission
from workers.committer import MOST_CHANGES, Committer
from workers.lease import Lease
from workers.quarantine import Quarantine

log = structlog.get_logger()


@dataclass
class Hinted:
    """How far the hints of one lane have come."""

    at: float = 0
    """When the last one was taken; infinite while one is waiting for room."""
    reached: float = 0
    """When the task of the last one became ready."""


class LeaseSession:
    def __init__(
        self, services: Services, leases: Leases, id: str, sent_creates: deque[SentCreate]
    ) -> None:
        self.sent_creates = sent_creates
        self._services, self.leases, self.lease = services, leases, Lease(id)
        self.draining = False
        self.sites: set[str] = set()
        """Those that tasks have asked for and that this worker serves."""
        self.done = 0
        self.hinted = {False: Hinted(), True: Hinted()}
        self.runs: dict[int, TaskRun] = {}
        self.memory, self.admission = MemoryBudget(), Admission(services.settings.concurrency)
        self._quarantine = Quarantine(leases, id)
        self._loop = asyncio.get_running_loop()  # Each look-up of it is a system call.
        self._working: set[asyncio.Task[None]] = set()
        self._ended: Counter[tuple[str, str]] = Counter()
        self._claiming = {False: asyncio.Lock(), True: asyncio.Lock()}
        self._committers = {
            lane: Committer(
                services.store, partial(self._spare, lane), services.settings.max_resources
            )
            for lane in (False, True)
        }

    def _takes_work(self) -> bool:
        return self.lease.is_held() and not self.draining

    def _spare(self, bulk: bool) -> int | None:
        return self.admission.spare(bulk) if self._takes_work() else None

    async def take_hinted(self, bulk: bool, ids: Sequence[int]) -> None:
        hinted = self.hinted[bulk]

        async def claim(room: int) -> list[Task]:
            nonlocal ids
            some, ids = ids[:room], ids[room:]
            tasks = await self.leases.claim(self.lease.id, self.sites, some)
            hinted.reached = max([hinted.reached, *(task.due or 0 for task in tasks)])
            return tasks

        hinted.at = math.inf
        while ids and self._takes_work():
            await self._take(bulk, claim)
        hinted.at = time.time()

    async def take_oldest(self, bulk: bool, before: float) -> int:
        def claim(room: int) -> Awaitable[list[Task]]:
            most = min(room, MOST_CHANGES)
            return self.leases.claim_oldest(
                self.lease.id, self.sites, bulk=bulk, before=before, most=most
            )

        return await self._take(bulk, claim)

    async def _take(self, bulk: bool, claim: Callable[[int], Awaitable[list[Task]]]) -> int:
        async with self._claiming[bulk]:
            while (room := self.admission.room(bulk)) <= 0 and self._takes_work():
                await self.admission.wait_for_a_change()
            try:
                tasks = await claim(room) if self._takes_work() else []
            except Unavailable as error:
                self.end(error)
                return 0
            for task in tasks:
                self._start(task)
            return len(tasks)

    def _start(self, task: Task) -> None:
        self.admission.started(task.bulk)
        self._working.add(self._loop.create_task(self._work(task)))

    async def _work(self, task: Task) -> None:
        began = time.perf_counter()
        SEND_GUARD.set(self.lease.require)
        try:
            try:
                await self._run(task)
            except (Fenced, Unavailable):
                raise
            except TooNew as error:
                await self.commit(Changes(task, HandOff(error.site)))
            except Exception as error:
                await self.commit(record_unreadable(self._services, task, error))
        except Fenced:
            pass
        except Exception as error:
            # The task is still ours by the database, and only the end of the lease frees it.
            self.end(error)
        finally:
            self._working.discard(asyncio.current_task(self._loop))
            self.admission.ended(task.bulk)
            metrics.STEP_SECONDS.observe(time.perf_counter() - began)

    async def _run(self, task: Task) -> None:
        services, id = self._services, task.operation_id

        async def read() -> OperationContext:
            return OperationContext(services, *await services.store.tree_and_operation(id))

        context = await services.cache.get((self.lease.id, id), read, OperationContext.size)
        run = self.runs[task.id] = TaskRun(context, self, task)
        try:
            if task.deaths - run.journal.survived >= CRASHES_BEFORE_QUARANTINE:
                await self._quarantine.assess(run)
            if run.journal.is_suspect:
                await self._wait_for_a_turn(run)
            await perform(run)
        finally:
            if self.runs.get(task.id) is run:  # A join may already be running under the same id.
                del self.runs[task.id]
            if run.memory_taken:
                self.memory.give_back(run.memory_taken)
            self._quarantine.leave(task)

    async def _wait_for_a_turn(self, run: TaskRun) -> None:
        self.admission.fell_asleep(run.task.bulk)  # It must keep no other task out meanwhile.
        try:
            await self._quarantine.enter(run)
        finally:
            self.admission.woke(run.task.bulk)

    async def commit(self, changes: Changes) -> Accepted | Refusal:
        # The task that inserts a large graph may be an interactive one, but its writes are long.
        is_bulk = changes.task.bulk or (bool(changes.new_tasks) and changes.new_tasks[0].bulk)
        answer = await self._committers[is_bulk].submit(changes)
        if isinstance(answer, Accepted):
            if isinstance(changes.outcome, Finish):
                self.done += 1
                self._ended[changes.task.kind, changes.outcome.state] += 1
            for task in answer.kept:
                self._start(task)
        return answer

    @asynccontextmanager
    async def sleeping(self, run: TaskRun) -> AsyncIterator[None]:
        self._quarantine.leave(run.task)
        self.admission.fell_asleep(run.task.bulk)
        try:
            yield
        finally:
            self.admission.woke(run.task.bulk)
        # A create that was in doubt waits before it calls again, and that call may be the culprit.
        if run.journal.is_suspect:
            await self._wait_for_a_turn(run)

    def count_ended(self) -> None:
        """Kept out of `commit`, where a labelled counter would cost a twentieth of a task."""
        for (kind, outcome), count in self._ended.items():
            metrics.TASKS.labels(kind, outcome).inc(count)
        self._ended.clear()

    def end(self, cause: object) -> None:
        """Calls under way still get their answers, so that what they made can be found."""
        if not self.lease.over.is_set():
            unforeseen = isinstance(cause, Exception) and not isinstance(cause, Unavailable)
            trace = unforeseen and cause
            log.warning("lease given up", worker=self.lease.id, cause=str(cause), exc_info=trace)
            self.lease.over.set()
            self._wind_down()

    def _wind_down(self) -> None:
        self.draining = True
        self.admission.changed.set()
        self.memory.close()
        for run in self.runs.values():
            run.waiter.wake()

    async def drain(self, seconds: float) -> None:
        """Take no more work, finish short steps, and park those that wait."""
        self._wind_down()
        deadline = time.monotonic() + seconds
        for claiming in self._claiming.values():
            async with claiming:
                pass  # A claim under way brings its tasks in.
        while self._working and (left := deadline - time.monotonic()) > 0:
            await asyncio.wait(set(self._working), timeout=left)
        self.lease.over.set()
        for work in self._working:
            work.cancel()
        for committer in self._committers.values():
            committer.stop()
