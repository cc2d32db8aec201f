"""HTTP to the services: a cap on each one's concurrency, and the retries that are safe."""

import asyncio
import copy
import ssl
from collections.abc import Mapping
from functools import lru_cache

import aiohttp
from requests.utils import get_environ_proxies, prepend_scheme_if_needed, select_proxy
from yarl import URL

from convergence.metrics import CLOUD_CALLS
from convergence.providers import Failure, Unanswered
from convergence.providers.guard import SEND_GUARD
from convergence.providers.openstack.client.login import Account
from convergence.providers.openstack.client.reply import Reply
from convergence.providers.openstack.client.retries import (
    ATTEMPTS_IF_TURNED_AWAY,
    ATTEMPTS_IF_UNREACHABLE,
    LOST_BY_A_GATEWAY,
    backoff,
    is_temporary,
    retry_after,
)
from convergence.providers.openstack.client.slots import FairSlots

# Below what web servers allow: a create sent on a connection that is closing goes unanswered.
KEEPALIVE_SECONDS = 1.5


class Transport:
    def __init__(self, account: Account, timeout: float) -> None:
        self._account = account
        self._slots: dict[str, FairSlots] = {}
        self._tls: ssl.SSLContext | bool = True  # True leaves it to the connector.
        self._proxy_for = lru_cache(maxsize=256)(_proxy_for)
        self._session = aiohttp.ClientSession(
            connector=aiohttp.TCPConnector(
                limit=0, ssl=account.tls(), keepalive_timeout=KEEPALIVE_SECONDS
            ),
            timeout=aiohttp.ClientTimeout(total=timeout, sock_connect=timeout / 6),
            cookie_jar=aiohttp.DummyCookieJar(),
        )

    def to_other_cloud(self, account: Account) -> "Transport":
        """It shares our connections, so it needs no closing, and none of our certificates."""
        other = copy.copy(self)
        other._account, other._slots, other._tls = account, {}, account.tls()
        return other

    async def close(self) -> None:
        await self._session.close()

    async def send(
        self,
        service: str,
        project: str,
        method: str,
        url: str,
        headers: Mapping[str, str],
        body: bytes | None,
    ) -> Reply:
        """The service's answer, whatever its status. A POST that may have arrived is not resent."""
        if service not in self._slots:
            self._slots[service] = FairSlots(self._account.concurrency(service))
        attempt = 0
        while True:
            attempt += 1
            try:
                async with self._slots[service].taken_by(project):
                    SEND_GUARD.get()()
                    reply = await self._exchange(method, url, headers, body)
                    CLOUD_CALLS.labels(service, f"{reply.status // 100}xx").inc()
                    if is_temporary(method, reply.status) and attempt < ATTEMPTS_IF_TURNED_AWAY:
                        # The slot stays taken, so that an overloaded service gets its rest.
                        await asyncio.sleep(retry_after(reply) or backoff(attempt))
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
            await asyncio.sleep(backoff(attempt))

    async def _exchange(
        self, method: str, url: str, headers: Mapping[str, str], body: bytes | None
    ) -> Reply:
        target = URL(url, encoded=True)
        proxy = self._proxy_for(str(target.origin()))
        # A redirect would carry the token to a host that the catalog does not name.
        async with self._session.request(
            method,
            target,
            headers=headers,
            data=body,
            proxy=proxy,
            ssl=self._tls,
            allow_redirects=False,
        ) as response:
            received = {name.lower(): value for name, value in response.headers.items()}
            return Reply(response.status, received, await response.read())


def _proxy_for(origin: str) -> str | None:
    """The one that keystoneauth would choose. aiohttp's own choice ignores CIDRs in `no_proxy`."""
    proxy = select_proxy(origin, get_environ_proxies(origin))
    return prepend_scheme_if_needed(proxy, "http") if proxy else None
