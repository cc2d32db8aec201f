"""A worker's right to act on the tasks that it has claimed."""

import asyncio
import time

from convergence.store.database import Unavailable


class Lease:
    def __init__(self, id: str) -> None:
        self.id = id
        self.ends = 0.0
        """By the monotonic clock, and never later than the database has it."""
        self.over = asyncio.Event()

    def is_held(self) -> bool:
        return time.monotonic() < self.ends and not self.over.is_set()

    def require(self) -> None:
        if not self.is_held():
            # Not `Fenced`: a late renewal may yet keep the task ours, and no one would run it.
            raise Unavailable("the lease was not renewed in time")
