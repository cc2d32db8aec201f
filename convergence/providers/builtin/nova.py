"""The one question that these types may have for a cloud."""

from typing import Any
from urllib.parse import quote

from convergence.providers.openstack.client.cloud import Cloud
from convergence.providers.openstack.client.errors import CloudError
from convergence.providers.openstack.client.services import SERVERS


async def server(cloud: Cloud, id: str) -> Any:
    """A server as Nova shows it; None if there is none."""
    try:
        reply = await cloud.call(SERVERS.api, "GET", f"{SERVERS.path}/{quote(id, safe='')}")
    except CloudError as error:
        if error.status == 404:
            return None
        raise
    return reply.json()["server"]
