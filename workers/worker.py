"""A member of the fleet: one session after another, until it is told to stop."""

import asyncio
import concurrent.futures
import os
import secrets
import socket
import time
from collections import deque
from contextlib import suppress

import structlog
from prometheus_client import generate_latest

from convergence import metrics
from convergence.engine.services import Services
from convergence.store import failover
from convergence.store.database import Unavailable
from convergence.store.leases import Leases
from workers.session import LeaseSession
from workers.sweeper import Sweeper

log = structlog.get_logger()

DRAIN_SECONDS = 20
_RENEWALS_PER_LEASE = 10
_PAUSE_AFTER_OUTAGE = 0.5
_CREATES_REMEMBERED = 20_000
_LONGEST_LAG = 3600
"""Seconds that a standby is taken to be behind at most."""
_ABOUT_A_CREATE = "stack", "resource", "type", "physical_id", "token"


class Worker:
    def __init__(self, services: Services, only_root: str | None = None) -> None:
        self._services, self._leases = services, Leases(services.store, only_root)
        self._loop = asyncio.get_running_loop()
        self._session: LeaseSession | None = None
        self._on_duty = asyncio.Event()
        self._winding_down: set[asyncio.Task[None]] = set()
        self._sent_creates: deque[failover.SentCreate] = deque(maxlen=_CREATES_REMEMBERED)
        self._timeline = services.store.database.timeline

    def take(self, bulk: bool, ids: list[int]) -> None:
        """The Celery task: hand the ids to the loop, and return once it has had room for them."""
        with suppress(RuntimeError, concurrent.futures.CancelledError):  # The loop has closed.
            if not self._loop.is_closed():
                asyncio.run_coroutine_threadsafe(self._take(bulk, ids), self._loop).result()

    async def _take(self, bulk: bool, ids: list[int]) -> None:
        await self._on_duty.wait()
        if self._session:
            await self._session.take_hinted(bulk, ids)

    async def run(self) -> None:
        """Until it is cancelled; `drain` first, to hand work over without a wait."""
        with self._services.store.database.telling_of_losses(self._end_session):
            while True:
                try:
                    await self._begin_session()
                    await self._keep_session()
                except Unavailable:
                    await asyncio.sleep(_PAUSE_AFTER_OUTAGE)

    def _end_session(self, cause: str) -> None:
        """Even if it had nothing under way: the next connection may lead to an older database."""
        if self._session:
            self._session.end(cause)

    async def _report_forgotten_creates(self) -> None:
        database = self._services.store.database
        if (timeline := database.timeline) == self._timeline:
            return
        recent = [sent for sent in self._sent_creates if sent.at > time.time() - _LONGEST_LAG]
        for sent in await failover.forgotten(database, recent):
            log.error(
                "a failover has lost the record of a create, whose thing may be left",
                **{name: getattr(sent, name) for name in _ABOUT_A_CREATE},
            )
            sent.at = 0  # The next failover must not report it again.
        self._timeline = timeline

    async def _begin_session(self) -> None:
        services, settings = self._services, self._services.settings
        if self._session:  # Its figures are the process's, and move on to the next session's row.
            await self._leases.give_up(self._session.lease.id, metrics=None)
            await self._report_forgotten_creates()
        id = f"{socket.gethostname()}-{os.getpid()}-{secrets.token_hex(2)}"
        session = LeaseSession(services, self._leases, id, self._sent_creates)
        asked = time.monotonic()
        sites = [services.host] if settings.allow_local else []
        sites += [f"cloud:{services.clouds.identity}"] if services.clouds.identity else []
        session.sites.update(sites)
        await self._leases.take(id, settings.lease_seconds, settings.concurrency, " ".join(sites))
        session.lease.ends = asked + settings.lease_seconds
        self._session = session
        self._on_duty.set()
        log.info("worker ready", worker=id)

    async def _keep_session(self) -> None:
        session = self._session
        assert session is not None
        duties = [
            asyncio.create_task(duty)
            for duty in (
                self._renew(session),
                Sweeper(self._services, session).run(),
                session.lease.over.wait(),
            )
        ]
        try:
            ended, _ = await asyncio.wait(duties, return_when=asyncio.FIRST_COMPLETED)
        finally:
            for duty in duties:
                duty.cancel()
            await asyncio.gather(*duties, return_exceptions=True)
        cause: BaseException | None = next(filter(None, (d.exception() for d in ended)), None)
        while isinstance(cause, BaseExceptionGroup):
            cause = cause.exceptions[0]
        self._on_duty.clear()
        session.end(cause or "it ran out")
        leftovers = asyncio.create_task(session.drain(DRAIN_SECONDS))
        self._winding_down.add(leftovers)
        leftovers.add_done_callback(self._winding_down.discard)
        await asyncio.sleep(_PAUSE_AFTER_OUTAGE)

    async def _renew(self, session: LeaseSession) -> None:
        """On the loop itself, so that a worker whose loop is stuck loses its lease."""
        seconds = self._services.settings.lease_seconds
        while True:
            await asyncio.sleep(seconds / _RENEWALS_PER_LEASE)
            asked = time.monotonic()
            async with asyncio.timeout(seconds):
                if not await self._leases.renew(
                    session.lease.id, seconds, load=session.admission.held, **_figures(session)
                ):
                    return
            session.lease.ends = asked + seconds

    async def drain(self, running: asyncio.Task[None]) -> None:
        """Finish or park every task, stop, and give up the lease so that no one waits for it."""
        session = self._session
        if session:
            await session.drain(DRAIN_SECONDS)
        running.cancel()
        await asyncio.wait([running, *self._winding_down])
        self._session, session = None, self._session
        self._on_duty.set()
        if session:
            with suppress(Unavailable):
                await self._leases.give_up(session.lease.id, **_figures(session))


def _figures(session: LeaseSession) -> dict[str, object]:
    session.count_ended()
    return {"done": session.done, "metrics": generate_latest(metrics.REGISTRY).decode()}
