"""Authenticated requests to the services of a cloud."""

import re
import time
from collections.abc import Mapping
from dataclasses import dataclass
from email.utils import mktime_tz, parsedate_tz
from typing import TYPE_CHECKING, Any
from urllib.parse import quote, urlencode, urlsplit

import orjson

from convergence.providers.openstack.client.errors import (
    CloudError,
    ReadFault,
    ServiceFault,
    reason_of,
)
from convergence.providers.openstack.client.reply import Reply
from convergence.providers.openstack.client.retries import is_temporary

if TYPE_CHECKING:
    from keystoneauth1.access import AccessInfo

    from convergence.providers.openstack.client.login import Login
    from convergence.providers.openstack.client.transport import Transport


@dataclass(frozen=True, slots=True)
class Api:
    service: str
    """Its type in the catalog."""
    version: str
    microversion: str | None = None
    """A request names the oldest that has what it needs, so older clouds work where they can."""
    busy: str | None = None
    """A pattern for the 409 or 422 that only means "not now"."""
    headers: tuple[tuple[str, str], ...] = ()
    """What else the service wants with every request."""
    region: str | None = None
    """That of clouds.yaml if None."""


class Session:
    def __init__(self, login: "Login", transport: "Transport") -> None:
        self._login = login
        self._transport = transport
        self._dates: dict[str, tuple[str, float]] = {}

    def clock_offset(self, api: Api) -> float:
        """Seconds that a service's clock is ahead of ours, at least, by its latest reply."""
        date, received_at = self._dates.get(api.service, ("", 0.0))
        parsed = parsedate_tz(date)
        return mktime_tz(parsed) - received_at if parsed else 0.0

    async def whoami(self) -> "AccessInfo":
        return await self._login.access()

    async def root(self, api: Api) -> str:
        """Catalogs list some services with their version, and some without."""
        url = await self._login.endpoint(api.service, api.region)
        versioned = re.search(r"/v\d[\d.]*(/|$)", urlsplit(url).path)
        return url if versioned else f"{url}/{api.version}"

    async def call(
        self,
        api: Api,
        method: str,
        path: str,
        body: Any = None,
        *,
        query: Mapping[str, Any] | None = None,
        headers: Mapping[str, str] | None = None,
    ) -> Reply:
        """Send JSON, or a string as plain text. `path` is already quoted."""
        url = await self.root(api) + path
        if query:
            url += "?" + urlencode(query, doseq=True, quote_via=quote)
        sent = {"Accept": "application/json", "User-Agent": "convergence", **dict(api.headers)}
        if api.microversion:
            sent["OpenStack-API-Version"] = api.microversion
        payload = None
        if body is not None:
            is_text = isinstance(body, str)
            payload = body.encode() if is_text else orjson.dumps(body)
            sent["Content-Type"] = "text/plain" if is_text else "application/json"

        async def send(token: str | None) -> Reply:
            every = {**sent, "X-Auth-Token": token or "", **(headers or {})}
            return await self._transport.send(api.service, project, method, url, every, payload)

        access = await self._login.access()
        token, project = access.auth_token, access.project_id or ""
        reply = await send(token)
        if reply.status == 401 and "X-Auth-Token" not in (headers or {}):
            reply = await send((await self._login.access(refused=token)).auth_token)
        if reply.status < 300:
            self._dates[api.service] = reply.headers.get("date", ""), time.time()
            return reply

        reason = reason_of(reply.status, reply.body, body)
        if reply.status == 500 and method == "POST":
            raise ServiceFault(reason)
        if method in ("GET", "HEAD") and is_temporary(method, reply.status):
            raise ReadFault(reply.status, reason)
        conflict = reply.status == 409
        busy = reply.status in (409, 422) and bool(api.busy and re.search(api.busy, reason))
        raise CloudError(reply.status, reason, busy=busy, retry=conflict and method != "POST")
