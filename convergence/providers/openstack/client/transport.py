"""HTTP to the services: a cap on each one's concurrency, and the retries that are safe."""

import asyncio
import random
import time
from collections.abc import Mapping
from email.utils import mktime_tz, parsedate_tz

import aiohttp
from yarl import URL

from convergence.metrics import CLOUD_CALLS
from convergence.providers import Failure, Unanswered
from convergence.providers.guard import SEND_GUARD
from convergence.providers.openstack.client.login import Account
from convergence.providers.openstack.client.reply import Reply

TURNED_AWAY = (429, 503)
"""The request was not acted on, so even a create may be sent again."""
LOST_BY_A_GATEWAY = (502, 504)
ATTEMPTS_IF_TURNED_AWAY = 8
ATTEMPTS_IF_UNREACHABLE = 4
FIRST_BACKOFF_SECONDS = 0.2
LONGEST_PAUSE = 60.0
# Below what web servers allow: a create sent on a connection that is closing goes unanswered.
KEEPALIVE_SECONDS = 1.5


class Transport:
    def __init__(self, account: Account, timeout: float) -> None:
        self._account = account
        self._slots: dict[str, asyncio.Semaphore] = {}
        self._session = aiohttp.ClientSession(
            connector=aiohttp.TCPConnector(
                limit=0, ssl=account.tls(), keepalive_timeout=KEEPALIVE_SECONDS
            ),
            timeout=aiohttp.ClientTimeout(total=timeout, sock_connect=timeout / 6),
            cookie_jar=aiohttp.DummyCookieJar(),
            trust_env=True,
        )

    async def close(self) -> None:
        await self._session.close()

    async def send(
        self, service: str, method: str, url: str, headers: Mapping[str, str], body: bytes | None
    ) -> Reply:
        """The service's answer, whatever its status. A POST that may have arrived is not resent."""
        if service not in self._slots:
            self._slots[service] = asyncio.Semaphore(self._account.concurrency(service))
        attempt = 0
        while True:
            attempt += 1
            try:
                async with self._slots[service]:
                    SEND_GUARD.get()()
                    reply = await self._exchange(method, url, headers, body)
                    CLOUD_CALLS.labels(service, f"{reply.status // 100}xx").inc()
                    if reply.status in TURNED_AWAY and attempt < ATTEMPTS_IF_TURNED_AWAY:
                        # The slot stays taken, so that an overloaded service gets its rest.
                        await asyncio.sleep(retry_after(reply) or _backoff(attempt))
                        continue
            except (aiohttp.ClientConnectorError, aiohttp.ConnectionTimeoutError) as error:
                CLOUD_CALLS.labels(service, "unreachable").inc()
                problem, may_have_arrived = str(error), False
            except (aiohttp.ClientError, TimeoutError) as error:
                CLOUD_CALLS.labels(service, "unanswered").inc()
                problem, may_have_arrived = type(error).__name__, True
            else:
                if reply.status not in LOST_BY_A_GATEWAY:
                    return reply
                problem, may_have_arrived = f"status {reply.status}", True

            message = f"The {service} service at {URL(url).origin()} did not answer: {problem}"
            if may_have_arrived and method == "POST":
                raise Unanswered(message)
            if attempt >= ATTEMPTS_IF_UNREACHABLE:
                raise Failure(message, kind="ServiceUnreachable")
            await asyncio.sleep(_backoff(attempt))

    async def _exchange(
        self, method: str, url: str, headers: Mapping[str, str], body: bytes | None
    ) -> Reply:
        # A redirect would carry the token to a host that the catalog does not name.
        async with self._session.request(
            method, URL(url, encoded=True), headers=headers, data=body, allow_redirects=False
        ) as response:
            received = {name.lower(): value for name, value in response.headers.items()}
            return Reply(response.status, received, await response.read())


def _backoff(attempt: int) -> float:
    return FIRST_BACKOFF_SECONDS * 2.0 ** (attempt - 1) * random.uniform(0.5, 1)


def retry_after(reply: Reply) -> float | None:
    """The header holds seconds or a date."""
    value = reply.headers.get("retry-after", "")
    if value.isdecimal():
        return min(int(value), LONGEST_PAUSE)
    date = parsedate_tz(value)
    return min(max(mktime_tz(date) - time.time(), 0), LONGEST_PAUSE) if date else None
