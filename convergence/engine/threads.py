"""Keeps slow pure work off the event loop."""

import asyncio
from collections.abc import Callable
from typing import TypeVar
from weakref import WeakValueDictionary

from convergence.template.inline import NeedsThread, run_inline

T = TypeVar("T")

WORTH_A_THREAD = 300
_turns: WeakValueDictionary[str | None, asyncio.Lock] = WeakValueDictionary()


async def off_loop(weight: int, work: Callable[[], T], root_id: str | None = None) -> T:
    """Run pure work in a thread if it spans many resources, or turns out to be slow.

    Slow work for one tree takes turns, which leaves the other threads to other trees.
    """
    if weight > WORTH_A_THREAD:
        return await asyncio.to_thread(work)
    try:
        return run_inline(work)
    except NeedsThread:
        pass
    async with _turns.setdefault(root_id, asyncio.Lock()):
        return await asyncio.to_thread(work)
