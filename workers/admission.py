"""How many tasks a worker takes on. More would only wait here, out of other workers' reach.

Tasks come in two lanes: interactive ones, of small stacks, and bulk ones.
"""

import asyncio
import time
from bisect import bisect
from collections import Counter, deque
from contextlib import suppress

from workers.committer import MOST_CHANGES

_MOST_AWAKE = {True: 2 * MOST_CHANGES, False: MOST_CHANGES // 2}
_BULK_AWAKE_BESIDE_INTERACTIVE = 128
"""Each step of a small stack waits for a turn of the loop, which is as long as the bulk in it."""
_ROOM_TO_CARRY_ON = 4
"""Times as many may be awake, for what the tasks that are here release."""
_INTERACTIVE_SECONDS = 1.0
"""An interactive task that takes longer waits for something, and keeps no other out."""


class Admission:
    def __init__(self, concurrency: int) -> None:
        # A tenth is kept from the bulk lane, for small stacks.
        self._capacity = {False: concurrency, True: concurrency - concurrency // 10}
        self.held = 0
        self._awake: Counter[bool] = Counter()
        self._interactive_starts: deque[float] = deque(maxlen=_MOST_AWAKE[False])
        self.changed = asyncio.Event()

    def room(self, bulk: bool) -> int:
        """For tasks from the queue."""
        return min(self._room_awake(bulk, 1), self._capacity[bulk] - self.held)

    def spare(self, bulk: bool) -> int:
        """For tasks that carry on what has begun here, which go before those in the queue."""
        # Claims may be under way, and so may the other lane's commit.
        unclaimed = (self._capacity[bulk] - self.held - sum(_MOST_AWAKE.values())) // 2
        return max(min(self._room_awake(bulk, _ROOM_TO_CARRY_ON), unclaimed), 0)

    def _room_awake(self, bulk: bool, times: int) -> int:
        starts, most, awake = self._interactive_starts, _MOST_AWAKE[bulk], self._awake[bulk]
        recent = len(starts) - bisect(starts, time.monotonic() - _INTERACTIVE_SECONDS)
        if not bulk:
            awake = min(awake, recent)
        elif recent and starts[-1] > time.monotonic() - _INTERACTIVE_SECONDS / 2:
            most = _BULK_AWAKE_BESIDE_INTERACTIVE
        return times * most - awake

    async def wait_for_a_change(self) -> None:
        self.changed.clear()
        with suppress(TimeoutError):
            async with asyncio.timeout(_INTERACTIVE_SECONDS / 4):
                await self.changed.wait()

    def started(self, bulk: bool) -> None:
        if not bulk:
            self._interactive_starts.append(time.monotonic())
        self.held += 1
        self._awake[bulk] += 1

    def ended(self, bulk: bool) -> None:
        self.held -= 1
        self.fell_asleep(bulk)

    def fell_asleep(self, bulk: bool) -> None:
        self._awake[bulk] -= 1
        self.changed.set()

    def woke(self, bulk: bool) -> None:
        self._awake[bulk] += 1
