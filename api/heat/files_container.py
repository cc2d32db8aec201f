"""`files_container`: a stack's files, read from Swift with the caller's rights."""

import asyncio
from collections.abc import Collection
from urllib.parse import quote

from aiohttp import web

from api import auth
from api.exchange import bad_request, require_storable, services_of
from convergence.engine.errors import NotFound, Refused
from convergence.limits import setting_name
from convergence.providers.openstack.client.cloud import Cloud
from convergence.providers.openstack.client.errors import CloudError
from convergence.providers.openstack.client.services import SWIFT
from convergence.template.diagnostics import LIMIT_EXCEEDED

_BYTES_FOR_A_REQUEST = 4096
"""What each object counts for at least, so that empty ones can't make requests without end."""
_AT_A_TIME = 8


async def read(request: web.Request, container: str, skip: Collection[str]) -> dict[str, str]:
    """The text of each object by its name, but for those that the request brings itself."""
    require_storable(container)
    if "/" in container or container in (".", ".."):
        raise bad_request("files_container must be the name of a container.")
    cloud, path = await auth.cloud_of_caller(request), f"/{quote(container)}"
    files: dict[str, str] = {}
    try:
        sizes = await _sizes(cloud, path, skip, services_of(request).settings.max_request_bytes)
        names = list(sizes)
        for start in range(0, len(names), _AT_A_TIME):
            some = names[start : start + _AT_A_TIME]
            texts = await asyncio.gather(*(_text(cloud, path, name, sizes[name]) for name in some))
            files.update(zip(some, texts, strict=True))
    except CloudError as error:
        if error.status >= 500:
            raise
        message = f"Could not fetch files from container {container}, reason: {error}."
        raise NotFound(message, "NotFound") from None
    return files


async def _sizes(cloud: Cloud, path: str, skip: Collection[str], limit: int) -> dict[str, int]:
    sizes: dict[str, int] = {}
    left, query = limit, {"format": "json"}
    while page := (await cloud.call(SWIFT, "GET", path, query=query)).json():
        sizes |= {each["name"]: each["bytes"] for each in page if each["name"] not in skip}
        left -= sum(max(sizes.get(each["name"], 0), _BYTES_FOR_A_REQUEST) for each in page)
        if left < 0:
            message = f"The files in the container may have {limit} bytes in all"
            raise Refused(f"{message} ({setting_name('max_request_bytes')}).", LIMIT_EXCEEDED)
        query["marker"] = page[-1]["name"]
    return sizes


async def _text(cloud: Cloud, path: str, name: str, size: int) -> str:
    if not size:
        return ""
    # One byte more than was listed shows an object that has grown, without reading it all.
    part = {"Range": f"bytes=0-{size}"}
    body = (await cloud.call(SWIFT, "GET", f"{path}/{quote(name)}", headers=part)).body
    if len(body) > size:
        raise bad_request(f"{name} in the container changed while it was read; try again.")
    try:
        return body.decode()
    except UnicodeDecodeError:
        raise bad_request(f"{name} in the container is not text in UTF-8.") from None
