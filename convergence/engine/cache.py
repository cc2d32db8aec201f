"""The cache."""

import asyncio
from collections import OrderedDict
from collections.abc import Awaitable, Callable, Hashable
from functools import partial
from typing import Any, TypeVar

T = TypeVar("T")


class Cache:
    """Asks once for each key, also while the answer is under way. Failures are not kept."""

    def __init__(self, size: int) -> None:
        self._size = size
        self._answers: OrderedDict[Hashable, asyncio.Future[Any]] = OrderedDict()

    def __call__(
        self, key: Hashable, ask: Callable[..., Awaitable[T]], *arguments: Any
    ) -> Awaitable[T]:
        answer: asyncio.Future[T] | None = self._answers.get(key)
        if answer is None:
            self._keep(key, answer := asyncio.ensure_future(ask(*arguments)))
            answer.add_done_callback(partial(self._forget_failure, key))
        self._answers.move_to_end(key)
        # `shield` would see that too, but only after a system call.
        return answer if answer.done() else asyncio.shield(answer)

    def put(self, key: Hashable, value: object) -> None:
        self._keep(key, answer := asyncio.get_running_loop().create_future())
        answer.set_result(value)

    def _keep(self, key: Hashable, answer: asyncio.Future[Any]) -> None:
        self._answers[key] = answer
        if len(self._answers) > self._size:
            self._answers.popitem(last=False)

    def _forget_failure(self, key: Hashable, answer: asyncio.Future[Any]) -> None:
        if answer.cancelled() or answer.exception():
            self._answers.pop(key, None)
