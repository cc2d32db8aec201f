"""Templates at URLs. The server fetches only what the operator has allowed."""

import asyncio
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from typing import Any

import aiohttp
from aiohttp import hdrs
from yarl import URL

from api.exchange import bad_request
from convergence.engine.errors import Refused
from convergence.engine.services import Services
from convergence.limits import setting_name
from convergence.settings import Settings
from convergence.template.diagnostics import Invalid
from convergence.template.model.blueprint import Blueprint, Identity
from convergence.template.model.bundle import Bundle, Sources
from convergence.template.syntax.document import decode
from convergence.urls import is_allowed
from convergence.validation import validate_submission

FETCH_SECONDS = 30
"""For all that one request fetches."""

_MOST_REDIRECTS = 5
_MOST_FILES = 1000
_REDIRECTS = 301, 302, 303, 307, 308
_TYPE_KEYS = "type", "Type", "TemplateURL"


class Fetcher:
    """Fetches for one request, within one allowance of time, bytes and files."""

    def __init__(self, settings: Settings) -> None:
        self._prefixes = settings.allow_urls
        self._bytes_left, self._files_left = settings.max_request_bytes, _MOST_FILES
        self._deadline = asyncio.get_running_loop().time() + FETCH_SECONDS

    async def text(self, address: str) -> str:
        try:
            async with asyncio.timeout_at(self._deadline), aiohttp.ClientSession() as session:
                return decode(await self._follow(session, address), address)
        except TimeoutError:
            why = f"there was no whole answer in {FETCH_SECONDS} s"
        except (aiohttp.ClientError, ValueError) as error:
            why = str(error)
        raise bad_request(f'Could not fetch remote template "{address}": {why}.')

    async def _follow(self, session: aiohttp.ClientSession, address: str) -> bytes:
        self._files_left -= 1
        if self._files_left < 0:
            raise ValueError(f"one request may fetch {_MOST_FILES} files")
        for hop in range(_MOST_REDIRECTS + 1):
            if not is_allowed(address, self._prefixes):
                what = "it redirects to a URL that" if hop else "it"
                raise ValueError(f"{what} is not under {setting_name('allow_urls')}")
            async with session.get(address, allow_redirects=False) as response:
                if response.status == 200:
                    return await self._read(response)
                if response.status not in _REDIRECTS:
                    raise ValueError(f"the answer was {response.status}")
                address = str(response.url.join(URL(response.headers.get(hdrs.LOCATION, ""))))
        raise ValueError("it redirects too often")

    async def _read(self, response: aiohttp.ClientResponse) -> bytes:
        content = bytearray()
        async for chunk in response.content.iter_chunked(2**16):
            content += chunk
            self._bytes_left -= len(chunk)
            if self._bytes_left < 0:
                raise ValueError(f"it is larger than {setting_name('max_request_bytes')} allows")
        return bytes(content)


async def with_remote_files(
    services: Services, fetcher: Fetcher, sources: Sources, parameters: Mapping[str, Any]
) -> Sources:
    """Add the templates that are named by allowed URLs, at any depth, to the files.

    They are stored with the stack, so no worker fetches anything. A URL that is not allowed is
    left for validation to point at.
    """
    prefixes = services.settings.allow_urls
    failures: dict[str, Refused | Invalid] = {}
    while prefixes:
        needed, named = await asyncio.to_thread(_wanted, services, sources, parameters)
        for address in sorted(needed & failures.keys()):
            raise failures[address]
        absent = (needed | named) - sources.files.keys() - failures.keys()
        addresses = sorted(address for address in absent if is_allowed(address, prefixes))
        if not addresses:
            break
        files = dict(sources.files)
        for address in addresses:
            try:
                files[address] = await fetcher.text(address)
            except (Refused, Invalid) as failure:
                failures[address] = failure
        sources = replace(sources, files=files)
    return sources


def _wanted(
    services: Services, sources: Sources, parameters: Mapping[str, Any]
) -> tuple[set[str], set[str]]:
    """The templates that are missed now, and the types that an empty group may need later."""
    bundle = Bundle(sources, services.settings)
    blueprint = Blueprint(bundle, bundle.template(), parameters, Identity("stack", "id", "project"))
    validate_submission(blueprint, services.catalog, strict=False)
    named = set(_types_in(blueprint.template.data))
    for key in sources.files:
        with suppress(Invalid):
            named.update(_types_in(bundle.template(key).data))
    return bundle.missing, named | {to for type in named for to in bundle.registry.targets(type)}


def _types_in(value: Any) -> Iterator[str]:
    if isinstance(value, dict):
        yield from (value[key] for key in _TYPE_KEYS if isinstance(value.get(key), str))
        value = list(value.values())
    if isinstance(value, list):
        for item in value:
            yield from _types_in(item)
