"""How much memory the large values of a worker's tasks may take together."""

import asyncio
from weakref import WeakValueDictionary

_BUDGET_BYTES = 32 * 2**20
"""A step makes several copies of its values, so a worker needs a few times this."""


class MemoryBudget:
    """Tasks with large values queue for it by tree, and the trees take turns."""

    def __init__(self) -> None:
        self._taken = 0
        self._is_closed = False
        self._queues: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()
        self._turnstile = asyncio.Lock()
        self._changed = asyncio.Event()

    @property
    def is_spent(self) -> bool:
        return self._taken >= _BUDGET_BYTES

    async def wait(self, root_id: str) -> bool:
        """Until some is left, however little, so that any value gets in. False if it is closed."""
        async with self._queues.setdefault(root_id, asyncio.Lock()), self._turnstile:
            while self.is_spent and not self._is_closed:
                self._changed.clear()
                await self._changed.wait()
        return not self._is_closed

    def take(self, size: int) -> None:
        self._taken += size

    def give_back(self, size: int) -> None:
        self._taken -= size
        self._changed.set()

    def close(self) -> None:
        self._is_closed = True
        self._changed.set()
