"""Posts to the webhooks that environments name."""

import time
from collections.abc import Callable, Sequence

import aiohttp
import structlog
from pydantic_core import to_json
from yarl import URL

from convergence.engine import webhooks
from convergence.engine.notifications import Notification
from convergence.engine.services import Services
from convergence.limits import setting_name
from convergence.store.queries.event_feed import Cursor
from convergence.urls import is_allowed
from workers.outbox.channel import Undelivered

log = structlog.get_logger()

ANSWER_SECONDS = 10.0
GIVE_UP_SECONDS = 3 * 86400.0


class Webhooks:
    longest_pause = 600.0

    def __init__(self, services: Services) -> None:
        self._services, self._keyring = services, services.store.keyring
        self._session = aiohttp.ClientSession(
            # With a shared limit, slow receivers would use up the connections of the others.
            connector=aiohttp.TCPConnector(limit=0),
            cookie_jar=aiohttp.DummyCookieJar(),
            headers={"Content-Type": "application/json", "User-Agent": "convergence"},
            timeout=aiohttp.ClientTimeout(total=ANSWER_SECONDS),
        )

    async def news(self, cursor: Cursor, limit: int) -> tuple[Sequence[Notification], int]:
        return await webhooks.news_for(self._services, cursor, limit)

    async def send(
        self, cursor: Cursor, news: Sequence[Notification], sent: Callable[[Notification], None]
    ) -> None:
        target = self._keyring.open(cursor.target or b"")
        for notification in news:
            if obstacle := await self._post(target, notification):
                # The rest of the URL may be a password.
                failure = f"{URL(target).origin()}: {obstacle}"
                if time.time() - notification.time < GIVE_UP_SECONDS:
                    raise Undelivered(failure)
                log.warning("a notification is given up", stack=cursor.root_id, error=failure)
            sent(notification)

    async def _post(self, target: str, notification: Notification) -> str | None:
        """Returns what went wrong, if anything."""
        if not is_allowed(target, self._services.settings.allow_urls):
            return f"the webhook is not under this worker's {setting_name('allow_urls')}"
        body = to_json(webhooks.body_of(notification))
        headers = webhooks.signed_headers(self._keyring, target, notification, body, time.time())
        posting = self._session.post(target, data=body, headers=headers, allow_redirects=False)
        try:
            async with posting as answer:
                return None if 200 <= answer.status < 300 else f"it answered {answer.status}"
        except TimeoutError:
            return f"it gave no answer in {ANSWER_SECONDS:g} s"
        except (aiohttp.ClientError, ValueError) as error:
            return type(error).__name__  # Its text may quote the URL.

    async def close(self) -> None:
        await self._session.close()
