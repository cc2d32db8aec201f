"""Server-sent events. Each message holds the parts of a view that have changed."""

import asyncio
import time
from collections.abc import Awaitable, Callable, Mapping
from contextlib import suppress
from typing import Any, NamedTuple

from aiohttp import hdrs, web

from api import auth
from api.exchange import encode

CLOSING = web.AppKey("closing", asyncio.Event)

_PAUSE_WHEN_QUIET = 1
_KEEP_ALIVE_SECONDS = 5
_LIFETIME_SECONDS = 300
"""Then the client connects again, which is when the policy is asked again."""
_HEADERS = {
    hdrs.CONTENT_TYPE: "text/event-stream",
    hdrs.CACHE_CONTROL: "no-store",
    "X-Accel-Buffering": "no",
}


class Snapshot(NamedTuple):
    parts: Mapping[str, Any]
    pause: float
    """Seconds until the next one, if this one had news."""
    id: str | None = None
    """What a client that connects again sends as `Last-Event-ID`."""


class Outdated(Exception):
    """Ends a stream whose address now means something else. Its client connects again."""


async def close_all(app: web.Application) -> None:
    app[CLOSING].set()


async def serve(
    request: web.Request, take: Callable[[], Awaitable[Snapshot]]
) -> web.StreamResponse:
    snapshot = await take()  # Before the headers, so that a refusal has its status.
    response = web.StreamResponse(headers=_HEADERS)
    await response.prepare(request)
    closing, sent = request.app[CLOSING], dict[str, Any]()
    began = spoke = time.monotonic()
    with suppress(ConnectionError, Outdated):
        while True:
            # A shared reading is the same object each time, which is quick to compare.
            news = {k: v for k, v in snapshot.parts.items() if [v] != [sent.get(k, ...)]}
            if news or time.monotonic() - spoke > _KEEP_ALIVE_SECONDS:
                await response.write(_message(news, snapshot.id) if news else b":\n\n")
                sent, spoke = dict(snapshot.parts), time.monotonic()
            pause = snapshot.pause if news else min(snapshot.pause, _PAUSE_WHEN_QUIET)
            with suppress(TimeoutError):
                # On a common beat, so that viewers ask together and share one reading.
                await asyncio.wait_for(closing.wait(), pause - time.monotonic() % pause)
            left = request.transport is None or request.transport.is_closing()
            if left or closing.is_set() or time.monotonic() - began > _LIFETIME_SECONDS:
                break
            if not await auth.is_still_valid(request):
                break
            snapshot = await take()
    return response


def _message(parts: Mapping[str, Any], id: str | None) -> bytes:
    return (f"id: {id}\n".encode() if id else b"") + b"data: " + encode(parts) + b"\n\n"
