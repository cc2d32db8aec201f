"""Calls and sleeps that a delete, a cancel or the deadline can cut short."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from typing import Any, TypeVar

from convergence.store.model import Task

T = TypeVar("T")

_GRACE_FOR_A_CALL = 5.0
"""An interrupted call gets this long to answer, since an unanswered create is slow to settle."""


class Interrupted(Exception):
    """A delete, a cancel or the deadline has cut the action short."""


class Waiter:
    def __init__(self, task: Task, deadline: float) -> None:
        self._task, self.deadline = task, deadline
        self._timer: asyncio.Timeout | None = None
        self._grace = 0.0

    @property
    def is_overdue(self) -> bool:
        return time.time() >= self.deadline

    def call(self, method: Callable[..., Awaitable[T]], *arguments: Any) -> Awaitable[T]:
        return self._interruptibly(_GRACE_FOR_A_CALL, method, *arguments)

    def sleep(self, until: float) -> Awaitable[None]:
        return self._interruptibly(0, asyncio.sleep, until - time.time())

    def interrupt(self) -> None:
        self._task.interrupted = True
        self._end_in(self._grace)

    def wake(self) -> None:
        """End a sleep early, so that a draining worker can park the task."""
        if not self._grace:
            self._end_in(0)

    def _end_in(self, seconds: float) -> None:
        if self._timer and not self._timer.expired():
            soon = asyncio.get_running_loop().time() + seconds
            self._timer.reschedule(min(soon, self._timer.when() or soon))

    async def _interruptibly(
        self, grace: float, work: Callable[..., Awaitable[T]], *arguments: Any
    ) -> T:
        self._check()
        # No timer is set until an interrupt comes; the sweeper sends one at the deadline.
        self._timer, self._grace = asyncio.timeout(None), grace
        try:
            async with self._timer:
                return await work(*arguments)
        except TimeoutError:
            if not self._timer.expired():
                raise
            self._check()
            return None  # type: ignore[return-value]  # It was woken, and only sleeps are.
        finally:
            self._timer = None

    def _check(self) -> None:
        if self._task.interrupted or self.is_overdue:
            raise Interrupted
