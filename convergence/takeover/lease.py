"""One command at a time works on a project, and may hold back the project's writes."""

import asyncio
import time
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager

from convergence.settings import Settings
from convergence.store import takeovers
from convergence.store.store import Store
from convergence.store.takeovers import Claim
from convergence.store.transaction import Transaction

_POLL_SECONDS = 0.25


class ProjectUnavailable(Exception):
    """The project stays as it was, for a reason that is no stack's."""


class Lease:
    """A claim on a project that is kept alive."""

    def __init__(self, store: Store, project: str, settings: Settings) -> None:
        self.store, self._project, self._settings = store, project, settings
        self._claim = Claim(store, project, settings.lease_seconds)

    @asynccontextmanager
    async def held(self) -> AsyncIterator[None]:
        # The lease of a command that was killed runs out in this time.
        if not await wait_until(self._claim.acquire, self._settings.lease_seconds + 1):
            raise ProjectUnavailable("another takeover is at work on its project")
        renewing = asyncio.create_task(self._keep_alive())
        try:
            yield
        finally:
            renewing.cancel()
            await asyncio.gather(renewing, return_exceptions=True)
            await self._claim.release()

    async def _keep_alive(self) -> None:
        while True:
            await asyncio.sleep(self._settings.lease_seconds / 4)
            async with self.transaction():
                pass

    @asynccontextmanager
    async def transaction(self, **changes: bool) -> AsyncIterator[Transaction]:
        """It commits only if the lease still stands."""
        async with self.store.transaction() as tx:
            yield tx
            if not await self._claim.renew(tx, **changes):
                raise ProjectUnavailable("the lease on its project ran out; run this again")

    async def hold_writes(self) -> None:
        """Returns once the writes that were under way have ended."""
        async with self.transaction(holding=True):
            pass
        await self.wait_for_writes()

    async def wait_for_writes(self) -> bool:
        """Says whether any was under way."""

        async def is_quiet() -> bool:
            return not await takeovers.has_writes(self.store, self._project)

        if await is_quiet():
            return False
        seconds = self._settings.takeover_wait_seconds + self._settings.heat_settle_seconds
        if not await wait_until(is_quiet, seconds):
            raise ProjectUnavailable("a request to its project is still under way")
        return True

    async def let_writes_go_on(self) -> None:
        async with self.transaction(holding=False):
            pass


async def wait_until(condition: Callable[[], Awaitable[bool]], seconds: float) -> bool:
    deadline = time.monotonic() + seconds
    while not await condition():
        if time.monotonic() > deadline:
            return False
        await asyncio.sleep(_POLL_SECONDS)
    return True
