"""Tasks that workers keep crashing with run one at a time, so that the culprit can be told."""

import asyncio

from convergence.engine.runtime.journal import Fenced
from convergence.store.leases import Leases
from convergence.store.model import Task


class Quarantine:
    def __init__(self, leases: Leases, worker: str) -> None:
        self._leases, self._worker = leases, worker
        self._lock = asyncio.Lock()
        self.occupant: Task | None = None

    async def enter(self, task: Task) -> None:
        await self._lock.acquire()
        self.occupant = task
        if not await self._leases.quarantine(self._worker, task.id):
            raise Fenced

    async def leave(self) -> None:
        self.occupant = None
        try:
            await self._leases.quarantine(self._worker, None)
        finally:
            self._lock.release()
