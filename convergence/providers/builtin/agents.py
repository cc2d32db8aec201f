"""How the agent on a server, os-collect-config, gets its metadata and its deployments."""

from collections.abc import Awaitable, Callable
from typing import Annotated, Any

from pydantic import BaseModel, Field

from convergence.providers import Context, Properties, Records, Resource, Text
from convergence.providers.builtin import software
from convergence.providers.builtin.software import Document
from convergence.providers.builtin.temp_urls import SwiftObject
from convergence.providers.openstack.client.cloud import Cloud
from convergence.providers.openstack.client.errors import CloudError

SETTINGS = "os-collect-config"
"""The agent's part of a server's metadata. The server's data keeps earlier settings there too."""
OBJECT_URL = "metadata_get_url"
"""Where a server's data has the URL of its metadata in Swift."""

SWIFT_COPY = "metadata_in_swift"
"""The kind of a `SwiftCopy`'s record. Its id is the server's, and its key the object's path."""
_HEAT_COLLECTORS = {"POLL_SERVER_CFN": "cfn", "POLL_SERVER_HEAT": "heat"}


class SwiftData(Properties):
    container: Annotated[Text, Field(min_length=1)] | None = None
    """A Swift container; one of the server's own if unset."""
    object: Annotated[Text, Field(min_length=1)] | None = None
    """An object in it."""


class SwiftCopy(BaseModel):
    """What it takes to write a server's metadata to Swift when its deployments change."""

    version: int = 1
    url: str
    metadata: Document


async def configure(context: Context, server: Resource[Any]) -> Document:
    """The server's data, with what its transport needs. Nothing is made yet."""
    transport = server.properties.software_config_transport
    software.require_transport(transport)
    data = {**server.data, SETTINGS: _given_settings(server)}
    if transport == "POLL_SERVER_CFN" and "access_key" not in data:
        # They follow from the token, so a server whose create went unanswered has the same ones.
        data["access_key"] = context.derive_secret("access key", server.token)
        data["secret_key"] = context.derive_secret("secret key", server.token)
    if transport == "POLL_TEMP_URL":
        cloud, named = await context.cloud(), server.properties.deployment_swift_data or SwiftData()
        url = data.get(OBJECT_URL)
        old = (
            await SwiftObject.at(cloud, url)
            if url
            else SwiftObject.own(cloud, server, server.token)
        )
        new = SwiftObject(cloud, named.container or old.container, named.object or old.name)
        if not url or new != old:
            data[OBJECT_URL] = await new.url(context, "GET")
    return data


def settings(context: Context, server: Resource[Any]) -> Document:
    data, given = server.data, _given_settings(server)
    transport = server.properties.software_config_transport
    if "user_id" in data and _HEAT_COLLECTORS.get(transport) in (given.get("collectors") or ()):
        # Heat set this agent up. An agent takes on new settings, and could then not go back.
        return given
    url = data.get(OBJECT_URL) if transport == "POLL_TEMP_URL" else context.metadata_url
    ours: Document = {"collectors": ["request", "local"], "request": {"metadata_url": url}}
    if transport == "POLL_SERVER_CFN" and "access_key" in data:
        ours["cfn"] = {
            "metadata_url": f"{context.public_url}/v1/",
            "access_key_id": data["access_key"],
            "secret_access_key": data["secret_key"],
            "stack_name": context.stack_name,
            "path": f"{server.name}.Metadata",
        }
    return given | ours


def boot_metadata(context: Context, server: Resource[Any]) -> Document:
    return {**server.metadata, SETTINGS: settings(context, server), "deployments": []}


async def served_metadata(context: Context, server: Resource[Any]) -> Document:
    metadata = boot_metadata(context, server)
    if server.physical_id:
        metadata["deployments"] = await software.deployed_configs(
            context.records, server.physical_id
        )
    return metadata


async def publish(context: Context, server: Resource[Any]) -> None:
    """Write the metadata to Swift, if the server has ever polled there.

    After a change of transport, that is how its agent learns of the new one.
    """
    if not (server.physical_id and (url := server.data.get(OBJECT_URL))):
        return
    old = await context.records.get(SWIFT_COPY, server.physical_id)
    if old and old.body["url"] != url:
        await withdraw(context, server)
    stored = await SwiftObject.at(await context.cloud(), url)
    copy = SwiftCopy(url=url, metadata=boot_metadata(context, server))
    path = f"{stored.container}/{stored.name}"
    await context.records.put(SWIFT_COPY, server.physical_id, copy.model_dump(), path)
    await _make_copy(context, stored, server.physical_id)


async def _make_copy(context: Context, stored: SwiftObject, server_id: str) -> None:
    """A server that is being deleted may take a shared container away while it is still empty."""
    for attempts_left in (2, 1, 0):
        await stored.prepare(context)
        try:
            await refresh(context.records, context.cloud, server_id)
            return
        except CloudError as error:
            if error.status != 404 or not attempts_left:
                raise


async def refresh(
    records: Records, connect: Callable[[], Awaitable[Cloud]], server_id: str
) -> None:
    """Bring a server's metadata in Swift up to date, if it has any there."""
    written = None
    # Another writer may overtake this one, so each goes on until it has written the latest.
    while record := await records.get(SWIFT_COPY, server_id):
        copy = SwiftCopy.model_validate(record.body)
        latest = copy.metadata | {
            "deployments": await software.deployed_configs(records, server_id)
        }
        if latest == written:
            return
        await (await SwiftObject.at(await connect(), copy.url)).write(latest)
        written = latest


async def withdraw(context: Context, server: Resource[Any]) -> None:
    """Remove the metadata from Swift, unless a replacement uses the same object."""
    if not (server.physical_id and OBJECT_URL in server.data):
        return
    records, record = context.records, await context.records.get(SWIFT_COPY, server.physical_id)
    if record is None:
        return

    async def other_servers() -> list[str]:
        return [
            each.id for each in await records.list(SWIFT_COPY, record.key) if each.id != record.id
        ]

    stored = await SwiftObject.at(await context.cloud(), record.body["url"])
    if not await other_servers():
        await stored.delete(context)
    # Asked again, since a replacement may have written the object just before it was deleted.
    if others := await other_servers():
        await _make_copy(context, stored, others[-1])
    await records.delete(SWIFT_COPY, record.id)


def _given_settings(server: Resource[Any]) -> Document:
    """The template's are laid over those that the server already has."""
    return {**server.data.get(SETTINGS, {}), **(server.metadata.get(SETTINGS) or {})}
