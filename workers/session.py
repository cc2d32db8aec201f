"""All that a worker does under one lease.

When the lease lapses or the database fails, nobody can tell which writes happened. The shift then
ends as if the process had died, and its tasks are recovered by the same path as after a crash.
"""

import asyncio
import math
import time
from bisect import bisect
from collections import Counter, deque
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass

import structlog

from convergence import metrics
from convergence.engine.runtime.memory import MemoryBudget
from convergence.engine.runtime.run import Fenced, TaskRun
from convergence.engine.services import Services
from convergence.engine.steps.runner import OperationContexts, give_up, perform
from convergence.providers.guard import SEND_GUARD
from convergence.store.commit import Accepted, Changes, Finish, Refusal
from convergence.store.database import Unavailable
from convergence.store.leases import Leases
from convergence.store.model import Task
from workers.committer import MOST_CHANGES, Committer

log = structlog.get_logger()

_AWAKE = {True: 2 * MOST_CHANGES, False: MOST_CHANGES // 2}
"""By lane, tasks that may be at work. More would only wait here, out of other workers' reach."""
_BULK_AWAKE_WHEN_GIVING_WAY = 128
_STARTS_A_TURN_WHEN_GIVING_WAY = 16
"""Each step of a small stack waits for a turn of the loop, which is as long as the bulk in it."""
_GIVE_WAY_SECONDS = 0.5
_HELD_UP_AFTER = 1.0
"""Seconds. A small stack's task that takes longer waits for something, and keeps no other out."""


@dataclass
class Hinted:
    """How far the hints of one lane have come."""

    at: float = 0
    """When the last one was taken; infinite while one is waiting for room."""
    reached: float = 0
    """When the task of the last one became ready."""


class LeaseSession:
    def __init__(self, services: Services, leases: Leases, id: str) -> None:
        self.id, self.leases = id, leases
        self.draining = False
        self.over = asyncio.Event()
        self.lease_ends = 0.0
        """By the monotonic clock, and never later than the database has it."""
        self.sites: set[str] = set()
        """Those that tasks have asked for and that this worker reaches."""
        self.done = 0
        self.hinted = {False: Hinted(), True: Hinted()}
        self.runs: dict[int, TaskRun] = {}
        self.allowance = MemoryBudget()
        self._loop = asyncio.get_running_loop()  # Each look-up of it is a system call.
        self._services, self._jobs = services, OperationContexts(services)
        self._held: set[asyncio.Task[None]] = set()
        self._awake: Counter[bool] = Counter()
        self._small_starts: deque[float] = deque(maxlen=_AWAKE[False])
        self._ended: Counter[tuple[str, str]] = Counter()
        concurrency = services.settings.concurrency
        # A tenth is kept from the bulk lane, for small stacks.
        self._capacity = {False: concurrency, True: concurrency - concurrency // 10}
        self._admitting = {False: asyncio.Lock(), True: asyncio.Lock()}
        self._room_freed = asyncio.Event()
        self._dock = asyncio.Lock()
        """Held by the one suspect that is at work."""
        self._in_dock: int | None = None
        writing = services.store, self._takes_work, services.settings.max_resources
        self._committers = {lane: Committer(*writing) for lane in (False, True)}
        self._layouts = Committer(*writing)
        """The task that inserts a large graph is in the small stacks' lane, but its writes are
        long. Among the bulk's own, they would go no faster than the members that they feed."""

    @property
    def load(self) -> int:
        return len(self._held)

    def holds_lease(self) -> bool:
        return time.monotonic() < self.lease_ends and not self.over.is_set()

    def require_lease(self) -> None:
        if not self.holds_lease():
            # Not `Fenced`: a late renewal may yet keep the task ours, and no one would run it.
            raise Unavailable("the lease was not renewed in time")

    def _takes_work(self) -> bool:
        return self.holds_lease() and not self.draining

    async def take_hinted(self, bulk: bool, ids: Sequence[int]) -> None:
        hinted = self.hinted[bulk]

        async def claim(room: int) -> list[Task]:
            nonlocal ids
            some, ids = ids[:room], ids[room:]
            tasks = await self.leases.claim(self.id, self.sites, some)
            hinted.reached = max([hinted.reached, *(task.due or 0 for task in tasks)])
            return tasks

        hinted.at = math.inf
        while ids and self._takes_work():
            await self._admit(bulk, claim)
        hinted.at = time.time()

    async def take_oldest(self, bulk: bool, before: float) -> int:
        def claim(room: int) -> Awaitable[list[Task]]:
            most = min(room, MOST_CHANGES)
            return self.leases.claim_oldest(
                self.id, self.sites, bulk=bulk, before=before, most=most
            )

        return await self._admit(bulk, claim)

    async def _admit(self, lane: bool, claim: Callable[[int], Awaitable[list[Task]]]) -> int:
        async with self._admitting[lane]:
            while (room := self._room(lane)) <= 0 and self._takes_work():
                self._room_freed.clear()
                with suppress(TimeoutError):
                    async with asyncio.timeout(_HELD_UP_AFTER / 4):
                        await self._room_freed.wait()
            if not self._takes_work():
                return 0
            try:
                tasks = await claim(room)
            except Unavailable as error:
                self.end(error)
                return 0
            for number, task in enumerate(tasks, 1):
                self._start(task)
                if not number % _STARTS_A_TURN_WHEN_GIVING_WAY and self._gives_way(lane):
                    await asyncio.sleep(0)
            return len(tasks)

    def _gives_way(self, bulk: bool) -> bool:
        starts = self._small_starts
        return bulk and bool(starts) and time.monotonic() < starts[-1] + _GIVE_WAY_SECONDS

    def _room(self, lane: bool) -> int:
        most_awake = _BULK_AWAKE_WHEN_GIVING_WAY if self._gives_way(lane) else _AWAKE[lane]
        awake, starts = self._awake[lane], self._small_starts
        if not lane:
            awake = min(awake, len(starts) - bisect(starts, time.monotonic() - _HELD_UP_AFTER))
        return min(most_awake - awake, self._capacity[lane] - len(self._held))

    def _start(self, task: Task) -> None:
        if not task.bulk:
            self._small_starts.append(time.monotonic())
        self._awake[task.bulk] += 1
        self._held.add(self._loop.create_task(self._work(task)))

    async def _work(self, task: Task) -> None:
        began, run = time.perf_counter(), None
        try:
            SEND_GUARD.set(self.require_lease)
            try:
                run = self.runs[task.id] = TaskRun(await self._jobs.of(task), self, task)
                if run.is_suspect:
                    await self._single_out(task)
                await perform(run)
            except (Fenced, Unavailable):
                raise
            except Exception as error:
                await give_up(self, self._services, task, error)
        except Fenced:
            pass
        except Exception as error:
            # The task is still ours by the database, and only the end of the lease frees it.
            self.end(error)
        finally:
            if self.runs.get(task.id) is run:  # A join may already be running under the same id.
                self.runs.pop(task.id, None)
            if run and run.heft:
                self.allowance.give_back(run.heft)
            self._held.discard(asyncio.current_task(self._loop))
            self._awake[task.bulk] -= 1
            self._room_freed.set()
            metrics.STEP_SECONDS.observe(time.perf_counter() - began)
            if self._in_dock:
                await self._clear(task)

    async def commit(self, changes: Changes) -> Accepted | Refusal:
        lays_out_bulk = changes.new_tasks and changes.new_tasks[0].bulk and not changes.task.bulk
        committer = self._layouts if lays_out_bulk else self._committers[changes.task.bulk]
        answer = await committer.submit(changes)
        if isinstance(answer, Accepted):
            if isinstance(changes.outcome, Finish):
                self.done += 1
                self._ended[changes.task.kind, changes.outcome.state] += 1
            if answer.kept:
                self._start(answer.kept)
        return answer

    @asynccontextmanager
    async def resting(self, task: Task) -> AsyncIterator[None]:
        await self._clear(task)
        self._awake[task.bulk] -= 1
        self._room_freed.set()
        try:
            yield
        finally:
            self._awake[task.bulk] += 1
        # A create that was in doubt waits before it calls again, and that call may be the killer.
        if (run := self.runs.get(task.id)) and run.is_suspect:
            await self._single_out(task)

    async def _single_out(self, task: Task) -> None:
        """Tasks that workers keep dying with take turns, so that the guilty one can be told."""
        await self._dock.acquire()
        self._in_dock = id(task)
        if not await self.leases.blame(self.id, task.id):
            raise Fenced

    async def _clear(self, task: Task) -> None:
        if self._in_dock == id(task):
            self._in_dock = None
            try:
                await self.leases.blame(self.id, None)
            except Unavailable as error:
                self.end(error)
            finally:
                self._dock.release()

    def count_ended(self) -> None:
        """Kept out of `commit`, where a labelled counter would cost a twentieth of a task."""
        for (kind, outcome), count in self._ended.items():
            metrics.TASKS.labels(kind, outcome).inc(count)
        self._ended.clear()

    def end(self, cause: object) -> None:
        """Calls under way still get their answers, so that what they made can be swept up."""
        if not self.over.is_set():
            unforeseen = isinstance(cause, Exception) and not isinstance(cause, Unavailable)
            log.warning(
                "lease given up", worker=self.id, cause=str(cause), exc_info=unforeseen and cause
            )
            self.over.set()
            self._wind_down()

    def _wind_down(self) -> None:
        self.draining = True
        self._room_freed.set()
        self.allowance.close()
        for run in self.runs.values():
            run.rouse()

    async def drain(self, seconds: float) -> None:
        """Take no more work, finish short steps, and park those that wait."""
        self._wind_down()
        deadline = time.monotonic() + seconds
        for admitting in self._admitting.values():
            async with admitting:
                pass  # A claim under way brings its tasks in.
        while self._held and (left := deadline - time.monotonic()) > 0:
            await asyncio.wait(set(self._held), timeout=left)
        self.over.set()
        for work in self._held:
            work.cancel()
        for committer in (*self._committers.values(), self._layouts):
            committer.stop()
