"""One project's view of a cloud."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any
from urllib.parse import quote, urlencode, urlsplit

import orjson

from convergence.providers import Failure
from convergence.providers.openstack import names
from convergence.providers.openstack.collection import Api
from convergence.providers.openstack.errors import BadReference, CloudError, ServiceFault, reason_of
from convergence.providers.openstack.roll import Roll

if TYPE_CHECKING:
    from keystoneauth1.access import AccessInfo

    from convergence.providers.openstack.login import Login
    from convergence.providers.openstack.transport import Transport


@dataclass(frozen=True, slots=True)
class Reply:
    status: int
    headers: Mapping[str, str]
    """By lower-case name."""
    body: bytes

    def json(self) -> Any:
        return orjson.loads(self.body) if self.body else None


class Cloud:
    def __init__(self, login: "Login", transport: "Transport") -> None:
        self._login = login
        self._transport = transport
        self.roll = Roll(self)

    async def whoami(self) -> "AccessInfo":
        return await self._login.access()

    async def root(self, api: Api) -> str:
        """Catalogs list some services with their version, and some without."""
        url = await self._login.endpoint(api.service)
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
        sent = {"Accept": "application/json", "User-Agent": "convergence"}
        if api.microversion:
            sent["OpenStack-API-Version"] = api.microversion
        payload = None
        if body is not None:
            is_text = isinstance(body, str)
            payload = body.encode() if is_text else orjson.dumps(body)
            sent["Content-Type"] = "text/plain" if is_text else "application/json"

        async def send(token: str | None) -> Reply:
            every = {**sent, "X-Auth-Token": token or "", **(headers or {})}
            return await self._transport.send(api.service, method, url, every, payload)

        token = (await self._login.access()).auth_token
        reply = await send(token)
        if reply.status == 401 and "X-Auth-Token" not in (headers or {}):
            reply = await send((await self._login.access(refused=token)).auth_token)
        if reply.status < 300:
            return reply

        reason = reason_of(reply.status, reply.body, body)
        if reply.status == 500 and method == "POST":
            raise ServiceFault(reason)
        conflict = reply.status == 409
        busy = conflict and api.busy is not None and re.search(api.busy, reason) is not None
        raise CloudError(reply.status, reason, busy=busy, retry=conflict and method != "POST")

    async def check(self, constraint: str, value: Any) -> str | None:
        """Why the value breaks a custom constraint such as `glance.image`, if it does."""
        if constraint not in names.KINDS or value in (None, ""):
            return None
        try:
            await names.look_up(self, constraint, str(value))
        except BadReference as error:
            return str(error)
        except Failure:
            # The cloud would not say. The resource's own request will, and fails it alone.
            return None
        return None
