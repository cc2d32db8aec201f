"""Finds the task that crashes workers, by running its fellow suspects in ever smaller groups."""

import asyncio
from collections import deque
from collections.abc import Iterable

from convergence.engine.runtime.journal import CRASHES_BEFORE_QUARANTINE, Fenced
from convergence.engine.runtime.run import TaskRun
from convergence.store.batching import Loader
from convergence.store.leases import Crash, Leases
from convergence.store.model import Task

_GROUP_SIZES = 256, 16, 1
"""How many suspects run at a time. Each crash in a group takes its members one size down."""


def blame(task_id: int, crashes: Iterable[Crash]) -> tuple[int, int]:
    """How many of these the task may have caused, and in how many it was the only suspect."""
    blamed = alone = 0
    for crash in crashes:
        if blamed < CRASHES_BEFORE_QUARANTINE or task_id in crash.suspects:
            blamed += 1
            alone += crash.suspects == {task_id}
    return blamed, alone


class Quarantine:
    """The worker's row names the suspects that run, so one that waits or sleeps gets no blame."""

    def __init__(self, leases: Leases, worker: str) -> None:
        self._leases, self._worker = leases, worker
        self._running: dict[int, tuple[Task, int]] = {}
        self._waiting: deque[tuple[Task, int, asyncio.Future[None]]] = deque()
        self._crashes, self._note = Loader(leases.crashes), Loader(self._note_who_runs)

    async def assess(self, run: TaskRun) -> None:
        """Asked as late as can be, since a worker that seemed dead may have come back since."""
        task, journal = run.task, run.journal
        crashes = await self._crashes(task.id) or ()
        journal.crashes, alone = blame(task.id, (c for c in crashes if c.death > journal.survived))
        task.kills += alone

    async def enter(self, run: TaskRun) -> None:
        step = max(run.journal.crashes - CRASHES_BEFORE_QUARANTINE, 0)
        size = _GROUP_SIZES[min(step, len(_GROUP_SIZES) - 1)]
        turn = asyncio.get_running_loop().create_future()
        self._waiting.append((run.task, size, turn))
        self._admit()
        await turn
        if not await self._note(self._worker):
            raise Fenced

    def leave(self, task: Task) -> None:
        if task.id in self._running and self._running[task.id][0] is task:
            del self._running[task.id]
            self._note(self._worker)
            self._admit()

    def _admit(self) -> None:
        while self._waiting:
            task, size, turn = self._waiting[0]
            if len(self._running) >= min([size, *(most for _, most in self._running.values())]):
                return
            self._waiting.popleft()
            if not turn.cancelled():
                self._running[task.id] = task, size
                turn.set_result(None)

    async def _note_who_runs(self, _: list[str]) -> dict[str, bool]:
        return {self._worker: await self._leases.name_suspects(self._worker, list(self._running))}
