"""A cap on the requests that one service has at once, shared fairly among projects."""

import asyncio
from collections import Counter, deque
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager


class FairSlots:
    """A free slot goes to the waiting project that holds the fewest, and among equals by turns."""

    def __init__(self, size: int) -> None:
        self._free = size
        self._held: Counter[str] = Counter()
        self._waiting: dict[str, deque[asyncio.Future[None]]] = {}

    @asynccontextmanager
    async def taken_by(self, project: str) -> AsyncIterator[None]:
        turn = asyncio.get_running_loop().create_future()
        self._waiting.setdefault(project, deque()).append(turn)
        self._hand_out()
        try:
            await turn
            yield
        finally:
            # A task that is cancelled just after its turn has come holds a slot all the same.
            if not turn.cancelled():
                self._free += 1
                self._held -= Counter([project])
                self._hand_out()

    def _hand_out(self) -> None:
        while self._free and self._waiting:
            project = min(self._waiting, key=self._held.__getitem__)
            queue = self._waiting.pop(project)
            turn = queue.popleft()
            if queue:
                self._waiting[project] = queue
            if not turn.cancelled():
                self._free -= 1
                self._held[project] += 1
                turn.set_result(None)
