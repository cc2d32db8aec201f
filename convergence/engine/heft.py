"""How much of a worker's memory a task's values take, and how much they may take together."""

import asyncio
from typing import Any

from convergence.limits import Limits
from convergence.template.budget import Budget
from convergence.template.diagnostics import Mistake

_ALLOWANCE = 32 * 2**20
"""A step makes several copies of its values, so a worker needs a few times this."""
_BYTES_A_VALUE = 64
_WORTH_COUNTING = Limits(max_values=50_000, max_request_bytes=_ALLOWANCE)


def heft(value: Any) -> int:
    """About its bytes. What would take long even to count is given a worker's whole allowance."""
    counted = Budget(_WORTH_COUNTING)
    try:
        counted.admit(value)
    except Mistake:
        return _ALLOWANCE
    return counted.characters + _BYTES_A_VALUE * counted.values


class Allowance:
    """Tasks with large values take turns at it, first come first served."""

    def __init__(self) -> None:
        self._taken = 0
        self._turnstile = asyncio.Lock()
        self._freed = asyncio.Event()

    @property
    def is_sought(self) -> bool:
        return self._turnstile.locked()

    async def wait(self) -> None:
        """Until some is left, however little, so that no value is too large ever to get in."""
        async with self._turnstile:
            while self._taken >= _ALLOWANCE:
                self._freed.clear()
                await self._freed.wait()

    def take(self, size: int) -> None:
        self._taken += size

    def give_back(self, size: int) -> None:
        self._taken -= size
        self._freed.set()
