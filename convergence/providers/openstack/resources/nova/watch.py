"""Waiting for servers to be built or deleted, with one poll for all those of a project.

A poll asks Nova only for what has changed since the one before. Polls that end no wait come further
and further apart, so their number hardly grows with the time that servers take.
"""

import asyncio
import contextvars
import time
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Any

from convergence.providers.openstack.base import provider
from convergence.providers.openstack.base.provider import Job, NotYet
from convergence.providers.openstack.client.collection import Json
from convergence.providers.openstack.client.services import SERVERS
from convergence.providers.openstack.client.session import Session

LONGEST_PAUSE = 30.0
LONGEST_PAUSE_FOR_A_NEWCOMER = 4.0
SLOWING, QUICKENING = 1.3, 1.15
"""What an empty poll does to the pause, and what each wait that ends does."""
OVERLAP_SECONDS = 2.0
"""Nova's times are whole seconds, and it stamps a change before it commits it."""
EMPTY_POLLS_TO_A_REVIEW = 8
LONGEST_NAP = 8.0
"""A task that waits any longer is parked, and may wake in a worker that has yet to hear of it."""
ABANDONED_SECONDS = 60.0

IsOver = Callable[[Json], bool]


async def wait_for(job: Job[Any], id: str, is_over: IsOver) -> Json | None:
    """The server once `is_over` says so, or None once it is gone. Until then, `NotYet`."""
    job.waiting_since = job.waiting_since or time.time()
    watch = job.cloud.shared(ServerWatch)
    server = await watch.look(id, job.waiting_since, is_over)
    job.waiting_since = None
    return server


@dataclass
class _Wait:
    since: float
    is_over: IsOver
    heard_until: float
    """All its changes before this time have been seen."""
    looked_at: float = 0.0
    has_ended: bool = False
    server: Json | None = None


class ServerWatch:
    def __init__(self, cloud: Session) -> None:
        self._cloud = cloud
        self._waits: dict[str, _Wait] = {}
        self._poll: asyncio.Task[None] | None = None
        self._pause = self._polled_at = 0.0
        self._empty_polls = 0

    async def look(self, id: str, since: float, is_over: IsOver) -> Json | None:
        wait = self._waits.get(id)
        if wait is None or wait.since != since:
            wait = self._add(id, _Wait(since, is_over, heard_until=since))
        wait.looked_at = time.monotonic()
        if not wait.has_ended and self._seconds_to_next_poll() <= 0:
            await asyncio.shield(self._shared_poll())
        if not wait.has_ended:
            raise NotYet(seconds=min(max(self._seconds_to_next_poll(), 0), LONGEST_NAP))
        # The wait is kept a while, so that a step that runs again gets the same answer at once.
        return wait.server

    def _add(self, id: str, wait: _Wait) -> _Wait:
        if all(each.has_ended for each in reversed(self._waits.values())):
            self._pause, self._polled_at, self._empty_polls = _shortest_pause(), time.monotonic(), 0
        self._pause = min(self._pause, LONGEST_PAUSE_FOR_A_NEWCOMER)
        self._waits[id] = wait
        return wait

    def _seconds_to_next_poll(self) -> float:
        return self._polled_at + self._pause - time.monotonic()

    def _shared_poll(self) -> asyncio.Task[None]:
        """All who wait for it get its error too. It is not under the send guard of any one."""
        if self._poll is None or self._poll.done():
            self._poll = asyncio.create_task(self._ask_nova(), context=contextvars.Context())
            self._poll.add_done_callback(lambda poll: poll.cancelled() or poll.exception())
        return self._poll

    async def _ask_nova(self) -> None:
        began, oldest = time.time(), time.monotonic() - ABANDONED_SECONDS
        self._waits = {id: wait for id, wait in self._waits.items() if wait.looked_at > oldest}
        waits = {id: wait for id, wait in self._waits.items() if not wait.has_ended}
        news = await self._changes(waits) if len(waits) > 1 else await self._read(*waits)
        for id, wait in waits.items():
            wait.heard_until = began
            if id in news:
                server = wait.server = news[id]
                wait.has_ended = server is None or wait.is_over(server)

        ended = sum(wait.has_ended for wait in waits.values())
        pause = self._pause / QUICKENING ** min(ended, 100) if ended else self._pause * SLOWING
        self._pause = min(max(pause, _shortest_pause()), LONGEST_PAUSE)
        self._polled_at = time.monotonic()
        self._empty_polls = 0 if ended else self._empty_polls + 1

    async def _changes(self, waits: Mapping[str, _Wait]) -> dict[str, Json | None]:
        """Now and then a review goes back to the start, and reads the servers that it misses.

        Lists leave out a server of another project, and a change that a slow clock has stamped.
        """
        is_review = self._empty_polls % EMPTY_POLLS_TO_A_REVIEW == EMPTY_POLLS_TO_A_REVIEW - 1
        since = min(wait.since if is_review else wait.heard_until for wait in waits.values())
        since += self._cloud.clock_offset(SERVERS.api) - OVERLAP_SECONDS
        query = {"changes-since": f"{datetime.fromtimestamp(since, UTC):%Y-%m-%dT%H:%M:%SZ}"}
        listed = {each["id"]: each for each in await SERVERS.list(self._cloud, "detail", **query)}

        news: dict[str, Json | None] = {}
        unsure = []
        for id, wait in waits.items():
            server = listed.get(id, wait.server)
            if server and server["status"] == "DELETED":
                # It counts against the quota until Nova forgets it. That removes its tags, and
                # is not a change that a list shows.
                if server.get("tags"):
                    unsure.append(id)
                else:
                    news[id] = None
            elif id in listed:
                news[id] = server
            elif is_review:
                unsure.append(id)
        return news | await self._read(*unsure)

    async def _read(self, *ids: str) -> dict[str, Json | None]:
        servers = await asyncio.gather(*(SERVERS.get(self._cloud, id) for id in ids))
        return dict(zip(ids, servers, strict=True))


def _shortest_pause() -> float:
    return 2.5 * provider.FIRST_POLL_SECONDS
