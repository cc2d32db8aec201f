"""Many coroutines ask for one key each; the database sees one query."""

import asyncio
from collections.abc import Awaitable, Callable, Hashable, Mapping
from copy import copy
from itertools import islice
from typing import Generic, TypeVar

K = TypeVar("K", bound=Hashable)
V = TypeVar("V")

_KEYS_PER_QUERY = 2000


class Loader(Generic[K, V]):
    """Nothing is cached, and no request joins a query under way, so answers are never stale."""

    def __init__(self, fetch: Callable[[list[K]], Awaitable[Mapping[K, V]]]) -> None:
        self._fetch = fetch
        self._asked: dict[K, list[asyncio.Future[V | None]]] = {}
        self._fetching: asyncio.Task[None] | None = None

    def __call__(self, key: K) -> asyncio.Future[V | None]:
        answer: asyncio.Future[V | None] = asyncio.get_running_loop().create_future()
        self._asked.setdefault(key, []).append(answer)
        if self._fetching is None:
            self._fetching = asyncio.create_task(self._answer_all())
        return answer

    async def _answer_all(self) -> None:
        try:
            while self._asked:
                keys = list(islice(self._asked, _KEYS_PER_QUERY))
                await self._answer({key: self._asked.pop(key) for key in keys})
        finally:
            self._fetching = None

    async def _answer(self, asked: Mapping[K, list[asyncio.Future[V | None]]]) -> None:
        outcome: Mapping[K, V] | Exception
        try:
            outcome = await self._fetch(list(asked))
        except Exception as error:
            outcome = error
        for key, answers in asked.items():
            for position, answer in enumerate(answers):
                if answer.done():
                    continue
                if isinstance(outcome, Exception):
                    answer.set_exception(outcome)
                    answer.exception()  # Whoever asked for several keys awaits only the first.
                else:
                    # Steps change what they have read, so no two may share it.
                    answer.set_result(copy(outcome.get(key)) if position else outcome.get(key))
