"""Viewers share each reading, and a reading that costs more is taken less often."""

import asyncio
import time
from collections.abc import Awaitable, Callable, Hashable, MutableMapping
from dataclasses import dataclass
from typing import Any, TypeVar

from cachetools import TTLCache

T = TypeVar("T")

SHORTEST_REST, LONGEST_REST = 0.2, 4.0
_REST_PER_SECOND_SPENT = 30
_KEPT_SECONDS = 60


@dataclass
class _Reading:
    answer: asyncio.Future[Any]
    phase: Hashable
    version: Hashable
    rests_until: float = float("inf")


class Paced:
    def __init__(self) -> None:
        self._readings: MutableMapping[Hashable, _Reading] = TTLCache(2000, _KEPT_SECONDS)

    async def __call__(
        self,
        key: Hashable,
        read: Callable[[], Awaitable[T]],
        phase: Hashable = None,
        version: Hashable = None,
    ) -> T:
        """A new `phase` is read at once. A `version`, while it stays the same, is read once."""
        reading = self._readings.get(key)
        if reading is None or reading.phase != phase or _is_stale(reading, version):
            reading = self._readings[key] = _take(read, phase, version)
        answer: asyncio.Future[T] = reading.answer
        return answer.result() if answer.done() else await asyncio.shield(answer)


def _is_stale(reading: _Reading, version: Hashable) -> bool:
    unchanged = version is not None and version == reading.version
    return not unchanged and time.monotonic() >= reading.rests_until


def _take(read: Callable[[], Awaitable[Any]], phase: Hashable, version: Hashable) -> _Reading:
    began = time.monotonic()
    reading = _Reading(asyncio.ensure_future(read()), phase, version)

    def rest(answer: asyncio.Future[Any]) -> None:
        now = time.monotonic()
        earned = (now - began) * _REST_PER_SECOND_SPENT
        reading.rests_until = now + min(max(earned, SHORTEST_REST), LONGEST_REST)
        if answer.cancelled() or answer.exception():
            reading.rests_until, reading.version = now, None

    reading.answer.add_done_callback(rest)
    return reading
