"""A server that something else made."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Annotated, Any, Literal

from convergence.providers import (
    Attribute,
    Context,
    Diff,
    Done,
    Pending,
    Properties,
    Provider,
    Resource,
    Step,
    Text,
    Updatable,
)
from convergence.providers.builtin import agents
from convergence.providers.builtin.agents import SwiftData


class DeployedServerProperties(Properties):
    name: Annotated[Text | None, Updatable] = None
    """The server's name; its physical name if unset."""
    metadata: Annotated[dict[Any, Any] | None, Updatable] = None
    """Ignored, as in Heat."""
    software_config_transport: Annotated[
        Literal["POLL_SERVER_CFN", "POLL_SERVER_HEAT", "POLL_TEMP_URL", "ZAQAR_MESSAGE"], Updatable
    ] = "POLL_SERVER_CFN"
    """How the agent gets its deployments. The two POLL_SERVER transports both poll a signed URL,
    and POLL_TEMP_URL polls Swift. ZAQAR_MESSAGE fails."""
    deployment_swift_data: Annotated[SwiftData | None, Updatable] = None
    """Where POLL_TEMP_URL keeps the metadata."""


Server = Resource[DeployedServerProperties]


class DeployedServer(Provider):
    """A target for deployments on a machine that the stack does not own.

    Give the attribute `os_collect_config` to the agent on that machine.
    """

    Properties = DeployedServerProperties
    attributes = {
        "name": Attribute("The server's name."),
        "os_collect_config": Attribute("Settings for the server's agent.", "map", secret=True),
    }

    async def create(self, context: Context, resource: Server) -> Step:
        data = await agents.configure(context, resource)
        if data.get(agents.OBJECT_URL) != resource.data.get(agents.OBJECT_URL):
            # The URL is stored before its object is made, so that a delete finds it.
            return Pending(0, physical_id=resource.physical_id or resource.token, data=data)
        server = replace(resource, physical_id=resource.physical_id or resource.token, data=data)
        await agents.publish(context, server)
        attributes = {
            "name": server.properties.name or server.physical_name,
            "os_collect_config": agents.settings(context, server),
        }
        return Done(server.physical_id, attributes, data)

    async def update(self, context: Context, resource: Server, diff: Diff) -> Step:
        return await self.create(context, resource)

    async def delete(self, context: Context, resource: Server) -> Step:
        await agents.withdraw(context, resource)
        return Done()

    async def served_metadata(self, context: Context, resource: Server) -> Mapping[str, Any]:
        return await agents.served_metadata(context, resource)
