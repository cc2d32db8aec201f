"""Swift objects that a guest reads or writes through a temporary URL.

Heat signs these URLs with the account's key, and makes that key if it is missing. Here each
container has a key, which follows from its name. Workers that act at once therefore agree on it,
and the account is left alone. A URL says which object it is for, so it is all that is stored.
"""

import hmac
import json
import re
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, Literal, Self
from urllib.parse import quote, unquote, urlsplit

from convergence.limits import setting_name
from convergence.providers import Context, Failure, Resource
from convergence.providers.openstack.client.cloud import Cloud
from convergence.providers.openstack.client.errors import CloudError
from convergence.providers.openstack.client.reply import Reply
from convergence.providers.openstack.client.services import SWIFT

SIGNAL_URL = "swift_signal_url"
"""Where a resource's data has the URL that takes its signals. The name is Heat's."""
POLL_SECONDS = 3.0

_KEY_HEADER = "x-container-meta-temp-url-key"
_EXPIRES = 2**31 - 61
"""In January 2038, as in Heat."""
_LEAST_SIGNAL_BYTES = 256
"""What each signal counts for at least, since each takes a request to read."""
_PLACEHOLDER = b"in progress"
"""What Heat puts in an object that has had no signal."""


@dataclass(frozen=True)
class SwiftObject:
    cloud: Cloud
    container: str
    name: str

    @classmethod
    def own(cls, cloud: Cloud, resource: Resource[Any], name: str) -> Self:
        """In a container that is the resource's alone."""
        return cls(cloud, f"convergence-{resource.token}", name)

    @classmethod
    async def at(cls, cloud: Cloud, url: str) -> Self:
        account, path = urlsplit(await cloud.root(SWIFT)).path, urlsplit(url).path
        found = re.fullmatch(f".*?{re.escape(_from_version(account))}/([^/]+)/(.+)", path)
        if found is None:
            raise Failure("The URL is not that of a Swift object in this project.", kind="Invalid")
        return cls(cloud, unquote(found[1]), unquote(found[2]))

    async def url(self, context: Context, method: Literal["GET", "PUT"]) -> str:
        """It works once `prepare` has been called."""
        url = await self.cloud.root(SWIFT) + self._path(self.name)
        signed = f"{method}\n{_EXPIRES}\n{unquote(_from_version(urlsplit(url).path))}"
        signature = hmac.new((await self._key(context)).encode(), signed.encode(), "sha256")
        return f"{url}?temp_url_sig={signature.hexdigest()}&temp_url_expires={_EXPIRES}"

    async def prepare(self, context: Context, *, versioned: bool = False) -> None:
        """Make the container. In a versioned one a new signal does not overwrite the last."""
        headers = {_KEY_HEADER: await self._key(context)}
        if versioned:
            headers["x-versions-location"] = quote(self.container, safe="")
        await self.cloud.call(SWIFT, "PUT", self._path(), headers=headers)

    async def has_container(self) -> bool:
        return await self._if_present("HEAD", self._path()) is not None

    async def write(self, document: object) -> None:
        await self.cloud.call(SWIFT, "PUT", self._path(self.name), document)

    async def signals(self, context: Context, *, versioned: bool) -> list[Any]:
        """The JSON in each version of the object, oldest first. Nothing is an empty signal."""
        left, found = context.max_signal_bytes, []
        # If a signal comes after the list is made, the one before it is seen on the next look.
        for name in [*(await self._old_versions() if versioned else ()), self.name]:
            body = await self._read(name, at_most=left + 1)
            if body is None or body == _PLACEHOLDER:
                continue
            if (left := left - max(len(body), _LEAST_SIGNAL_BYTES)) < 0:
                raise Failure(
                    f"The signals in Swift may have {context.max_signal_bytes} bytes in all "
                    f"({setting_name('max_signal_bytes')}).",
                    kind="RequestLimitExceeded",
                )
            found.append(_parse(body))
        return found

    async def delete(self, context: Context) -> None:
        """With its old versions, and with its container if that holds nothing else."""
        # Old versions go first, since deleting the object would bring the last of them back.
        for name in [*await self._old_versions(), self.name]:
            await self._if_present("DELETE", self._path(name))
        # A key that someone else gave the container would be lost with it.
        if await self._key(context) == self._own_key(context):
            await self._if_present("DELETE", self._path(), also=409)

    async def _old_versions(self) -> list[str]:
        """Swift keeps each under the length of the name, the name and the time."""
        names: list[str] = []
        query = {"format": "json", "prefix": f"{len(self.name):03x}{self.name}/"}
        while (reply := await self._if_present("GET", self._path(), query=query)) and reply.json():
            names += [each["name"] for each in reply.json()]
            query["marker"] = names[-1]
        return names

    async def _read(self, name: str, at_most: int) -> bytes | None:
        try:
            part = {"Range": f"bytes=0-{at_most - 1}"}
            reply = await self._if_present("GET", self._path(name), headers=part)
        except CloudError as error:
            if error.status == 416:  # An empty object has no range.
                return b""
            raise
        return reply.body if reply else None

    async def _key(self, context: Context) -> str:
        """A container that a template names may have a key already, which others rely on."""
        reply = await self._if_present("HEAD", self._path())
        existing = reply.headers.get(_KEY_HEADER) if reply else None
        return existing or self._own_key(context)

    def _own_key(self, context: Context) -> str:
        return context.derive_secret("temporary URL key", self.container)

    def _path(self, name: str | None = None) -> str:
        return f"/{quote(self.container, safe='')}" + (f"/{quote(name)}" if name else "")

    async def _if_present(
        self, method: str, path: str, *, also: int | None = None, **more: Any
    ) -> Reply | None:
        try:
            return await self.cloud.call(SWIFT, method, path, **more)
        except CloudError as error:
            if error.status in (404, also):
                return None
            raise


async def read_signals(context: Context, url: str | None, *, versioned: bool) -> list[Any]:
    if not url:
        return []
    stored = await SwiftObject.at(await context.cloud(), url)
    return await stored.signals(context, versioned=versioned)


async def delete(context: Context, url: str | None) -> None:
    if url:
        await (await SwiftObject.at(await context.cloud(), url)).delete(context)


def _from_version(path: str) -> str:
    """What Swift sees of a path, if a proxy serves it under a prefix."""
    return path[max(path.find("/v1"), 0) :]


def _parse(body: bytes) -> Any:
    with suppress(ValueError, RecursionError):
        if isinstance(signal := json.loads(body or b"{}"), dict):
            return signal
    raise Failure("Failed to parse JSON data: a signal in Swift is not an object.", kind="Invalid")
