"""The one cache of a process, bounded by bytes."""

import asyncio
from collections import OrderedDict
from collections.abc import Awaitable, Callable, Hashable
from functools import partial
from typing import Any, TypeVar

T = TypeVar("T")

_SMALLEST = 4096
"""Bytes that any entry counts for, with its key and its bookkeeping."""
_ALWAYS_KEPT = 4
"""What one task needs, however large, or else each task would read it all again."""


class Cache:
    """Asks once for each key, also while the answer is under way. Failures are not kept."""

    def __init__(self, most_bytes: int) -> None:
        self._most_bytes, self.bytes = most_bytes, 0
        self._answers: OrderedDict[Hashable, asyncio.Future[Any]] = OrderedDict()
        self._sizes: dict[Hashable, int] = {}

    def get(
        self,
        key: Hashable,
        ask: Callable[[], Awaitable[T]],
        size: Callable[[T], int] = lambda answer: 0,
    ) -> Awaitable[T]:
        answer: asyncio.Future[T] | None = self._answers.get(key)
        if answer is None:
            answer = self._answers[key] = asyncio.ensure_future(ask())
            answer.add_done_callback(partial(self._settle, key, size))
        self._answers.move_to_end(key)
        # `shield` would see that too, but only after a system call.
        return answer if answer.done() else asyncio.shield(answer)

    def put(self, key: Hashable, value: object, size: int) -> None:
        self._forget(key)
        self._answers[key] = asyncio.get_running_loop().create_future()
        self._answers[key].set_result(value)
        self._count(key, size)

    def touch(self, key: Hashable) -> bool:
        """Count an entry as used just now. False if it is not there."""
        if is_there := key in self._answers:
            self._answers.move_to_end(key)
        return is_there

    def _settle(self, key: Hashable, size: Callable[[T], int], answer: asyncio.Future[T]) -> None:
        has_failed = answer.cancelled() or answer.exception()
        if self._answers.get(key) is answer:
            self._forget(key) if has_failed else self._count(key, size(answer.result()))

    def _count(self, key: Hashable, size: int) -> None:
        self._sizes[key] = _SMALLEST + size
        self.bytes += self._sizes[key]
        while self.bytes > self._most_bytes and len(self._answers) > _ALWAYS_KEPT:
            self._forget(next(iter(self._answers)))

    def _forget(self, key: Hashable) -> None:
        self._answers.pop(key, None)
        self.bytes -= self._sizes.pop(key, 0)
