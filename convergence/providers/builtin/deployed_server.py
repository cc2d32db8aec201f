"""A server that something else made."""

from collections.abc import Mapping
from typing import Annotated, Any, Literal

from pydantic import Field

from convergence.providers import (
    Attribute,
    Context,
    Diff,
    Done,
    Properties,
    Provider,
    Resource,
    Step,
    Text,
    Updatable,
)
from convergence.providers.builtin import software


class SwiftData(Properties):
    container: Annotated[Text, Field(min_length=1)] | None = None
    """A Swift container."""
    object: Annotated[Text, Field(min_length=1)] | None = None
    """An object in it."""


class DeployedServerProperties(Properties):
    name: Annotated[Text | None, Updatable] = None
    """The server's name; its physical name if unset."""
    metadata: Annotated[dict[Any, Any] | None, Updatable] = None
    """Ignored, as in Heat."""
    software_config_transport: Annotated[
        Literal["POLL_SERVER_CFN", "POLL_SERVER_HEAT", "POLL_TEMP_URL", "ZAQAR_MESSAGE"], Updatable
    ] = "POLL_SERVER_CFN"
    """How the agent gets its deployments. The two POLL_SERVER transports both poll a signed URL;
    those through Swift and Zaqar fail."""
    deployment_swift_data: Annotated[SwiftData | None, Updatable] = None
    """Only of use with POLL_TEMP_URL."""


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
        return Done(resource.token, _attributes(context, resource))

    async def update(self, context: Context, resource: Server, diff: Diff) -> Step:
        return Done(attributes=_attributes(context, resource))

    async def served_metadata(self, context: Context, resource: Server) -> Mapping[str, Any]:
        return await software.server_metadata(context, resource)


def _attributes(context: Context, server: Server) -> dict[str, Any]:
    software.require_transport(server.properties.software_config_transport)
    return {
        "name": server.properties.name or server.physical_name,
        "os_collect_config": software.collect_config(context, server.metadata),
    }
