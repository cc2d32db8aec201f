"""Follows the stored events for every receiver, so that no commit waits for one."""

import asyncio
import random
import time
import uuid
from collections import deque
from collections.abc import Sequence
from contextlib import suppress

import structlog

from convergence.engine.notifications import Notification
from convergence.engine.services import Services
from convergence.store.database import Unavailable
from convergence.store.queries.event_feed import BUS, Cursor, Cursors
from workers.outbox.bus import Bus
from workers.outbox.channel import Channel, Undelivered
from workers.outbox.webhooks import Webhooks

log = structlog.get_logger()

INTERVAL = 1.0
LAST_WORDS_SECONDS = 3.0
"""How long a stand-alone command waits for its stack's webhooks before it exits."""
_LONGEST_INTERVAL = 30.0
_BATCH = 200
_RECEIVERS_AT_ONCE = 256
_BUSY_SHARE = 0.05
"""Of its time, how much it may spend on asking who has news."""


class Notifier:
    """Every worker has one. Each receiver gets its own coroutine, so none waits for another."""

    def __init__(self, services: Services, only_root: str | None) -> None:
        settings, self._only_root = services.settings, only_root
        self._claim_seconds = settings.lease_seconds
        self._cursors = Cursors(services.store, str(uuid.uuid4()), self._claim_seconds, only_root)
        self._bus = Bus(services) if settings.notification_url and not only_root else None
        self._webhooks = Webhooks(services) if settings.allow_urls else None
        self._watching: asyncio.Task[None] | None = None
        self._serving: dict[str, asyncio.Task[None]] = {}
        self._held_back: set[str] = set()

    async def start(self) -> None:
        if self._bus:
            with suppress(Unavailable):  # The first round then does it.
                await self._bus.subscribe()
        if self._bus or self._webhooks:
            self._watching = asyncio.create_task(self._watch())

    async def stop(self) -> None:
        """What is not sent stays in the outbox, for the next process."""
        if self._watching is None:
            return
        self._watching.cancel()
        try:
            if self._only_root:
                await self._say_last_words()
        finally:
            for serving in self._serving.values():
                serving.cancel()
            await asyncio.wait([self._watching, *self._serving.values()])
            for channel in (self._bus, self._webhooks):
                if channel:
                    await channel.close()

    async def _say_last_words(self) -> None:
        with suppress(TimeoutError, Unavailable):
            async with asyncio.timeout(LAST_WORDS_SECONDS):
                for _ in range(2):  # One that is being served may have looked too early.
                    await self._look_for_news()
                    if self._serving:
                        await asyncio.wait(list(self._serving.values()))

    async def _watch(self) -> None:
        while True:
            began = time.monotonic()
            try:
                await self._look_for_news()
            except Unavailable:
                pass
            except Exception:
                log.exception("the outbox can't be read")
            pause = max(INTERVAL, (time.monotonic() - began) / _BUSY_SHARE)
            await asyncio.sleep(min(pause, _LONGEST_INTERVAL))

    async def _look_for_news(self) -> None:
        if self._bus:
            await self._bus.subscribe()
        kinds = {"bus": bool(self._bus), "webhooks": bool(self._webhooks)}
        for receiver in await self._cursors.receivers_with_news(**kinds):
            channel = self._bus if receiver == BUS else self._webhooks
            has_room = receiver == BUS or len(self._serving) < _RECEIVERS_AT_ONCE
            if channel and has_room and receiver not in self._serving:
                self._serving[receiver] = asyncio.create_task(self._serve(receiver, channel))

    async def _serve(self, receiver: str, channel: Channel) -> None:
        try:
            while cursors := await self._cursors.claim(receiver, _BATCH):
                try:
                    goes_on = await self._send_while_held(receiver, channel, cursors)
                finally:
                    with suppress(Unavailable, TimeoutError):  # The claims then run out.
                        async with asyncio.timeout(self._claim_seconds):
                            await self._cursors.release(receiver, cursors)
                if not goes_on:
                    break
        except Unavailable:
            pass
        finally:
            del self._serving[receiver]

    async def _send_while_held(
        self, receiver: str, channel: Channel, cursors: Sequence[Cursor]
    ) -> bool:
        sending = asyncio.create_task(self._send_all(receiver, channel, cursors))
        try:
            while not (await asyncio.wait([sending], timeout=self._claim_seconds / 3))[0]:
                if not await self._cursors.renew(receiver, cursors):
                    return False
            return sending.result()
        finally:
            sending.cancel()

    async def _send_all(self, receiver: str, channel: Channel, cursors: Sequence[Cursor]) -> bool:
        """Stops at the first failure, so a receiver that is down gets one attempt a round."""
        for cursor in cursors:
            try:
                await _send(channel, cursor)
            except Unavailable:
                raise
            except Exception as error:
                cursor.failures += 1
                pause = min(INTERVAL * 2 ** min(cursor.failures, 20), channel.longest_pause)
                cursor.due = time.time() + pause * random.uniform(0.75, 1)
                if receiver not in self._held_back:
                    self._held_back.add(receiver)
                    cause = str(error) if isinstance(error, Undelivered) else repr(error)
                    log.warning("notifications are held back", stack=cursor.root_id, error=cause)
                return False
            if cursor.failures and receiver in self._held_back:
                self._held_back.remove(receiver)
                log.info("notifications are sent again", stack=cursor.root_id)
            cursor.failures, cursor.due = 0, time.time()
        return True


async def _send(channel: Channel, cursor: Cursor) -> None:
    news, reached = await channel.news(cursor, _BATCH)
    unsent = deque(news)

    def sent(notification: Notification) -> None:
        unsent.popleft()
        if unsent:  # The next may come of the same event.
            cursor.handled = unsent[0].seq - 1

    if news:
        await channel.send(cursor, news, sent)
    cursor.handled = reached
