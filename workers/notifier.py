"""Sends Heat's notifications by following the stored events, so no commit waits for the bus."""

import asyncio
import socket
import time
import uuid
from contextlib import suppress

import structlog

from convergence.engine.notifications import Notification, notifications_for
from convergence.engine.services import Services
from convergence.store.database import Unavailable
from convergence.store.queries.event_feed import EventFeed
from workers.bus import Bus

log = structlog.get_logger()

INTERVAL = 1.0
_LONGEST_PAUSE = 30.0
_BATCH = 200
_BUSY_SHARE = 0.05
"""Of its time, how much it may spend on asking which trees have news."""


class Notifier:
    """Every worker has one, and they take turns, which keeps each tree's notifications in order."""

    def __init__(self, services: Services) -> None:
        self._services = services
        self._feed = EventFeed(
            services.store, "notifications", str(uuid.uuid4()), services.settings.lease_seconds
        )
        self._bus = Bus(services.settings, f"orchestration.{socket.gethostname()}")

    async def begin(self) -> None:
        """Events from before the first call, in any process, are never sent."""
        with suppress(Unavailable):  # The first round then does it.
            await self._feed.subscribe()

    async def run(self) -> None:
        failures = 0
        try:
            while True:
                try:
                    pause = await self._send_news()
                except Exception as error:
                    if not failures:
                        log.warning("notifications are held back", error=repr(error))
                    failures += 1
                    pause = min(INTERVAL * 2 ** min(failures, 10), _LONGEST_PAUSE)
                else:
                    if failures:
                        log.info("notifications are sent again")
                    failures = 0
                await asyncio.sleep(pause)
        finally:
            self._bus.close()

    async def _send_news(self) -> float:
        """Returns the seconds until the next round."""
        feed, began = self._feed, time.monotonic()
        behind = list(await feed.trees_with_news()) if await feed.hold_turn() else []
        pause = max(INTERVAL, (time.monotonic() - began) / _BUSY_SHARE)
        while behind and await feed.hold_turn():
            batch: list[Notification] = []
            reached: dict[str, int] = {}
            while behind and len(batch) < _BATCH and len(reached) < _BATCH:
                news = behind.pop()
                events, reached[news.root_id] = await feed.stack_events(news, _BATCH)
                batch += await notifications_for(self._services, events)
                if reached[news.root_id] < news.last_event:
                    pause = 0  # The rest comes after the other trees have had their turn.
            if batch:
                await self._bus.send(batch)
            await feed.advance(reached)
        return min(pause, _LONGEST_PAUSE)
