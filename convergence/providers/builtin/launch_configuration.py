"""What the members of an instance group are made from."""

from typing import Annotated, Any, Self

from pydantic import model_validator

from convergence.providers import (
    Constraint,
    Context,
    Diff,
    Done,
    Failure,
    Properties,
    Provider,
    Resource,
    Step,
    Text,
)
from convergence.providers.builtin import nova


class Volume(Properties):
    DeleteOnTermination: bool = True
    """Whether the volume goes when its instance does."""
    SnapshotId: Annotated[Text, Constraint("cinder.snapshot")]
    """The snapshot that the volume is made from."""
    VolumeSize: Text | None = None
    """Gigabytes; the snapshot's size if unset."""


class BlockDevice(Properties):
    DeviceName: Text
    """The device's name under /dev, such as `vdb`."""
    Ebs: Volume
    """The volume to attach."""


class SchedulerHint(Properties):
    Key: Text
    """The hint's name."""
    Value: Text
    """Its value."""


class LaunchProperties(Properties):
    ImageId: Annotated[Text | None, Constraint("glance.image")] = None
    """The image, by name or id."""
    InstanceType: Annotated[Text | None, Constraint("nova.flavor")] = None
    """The flavor, by name or id."""
    InstanceId: Annotated[Text | None, Constraint("nova.server")] = None
    """A server whose image, flavor, key pair and security groups are the defaults."""
    KeyName: Annotated[Text | None, Constraint("nova.keypair")] = None
    """The key pair."""
    UserData: Text | None = None
    """What an instance runs at its first boot."""
    SecurityGroups: list[Any] | None = None
    """Security groups, by name."""
    BlockDeviceMappings: list[BlockDevice] | None = None
    """Volumes to attach."""
    NovaSchedulerHints: list[SchedulerHint] | None = None
    """Hints on where to place an instance."""

    @model_validator(mode="after")
    def _says_what_to_boot(self) -> Self:
        if not self.InstanceId and not (self.ImageId and self.InstanceType):
            raise ValueError("If without InstanceId, ImageId and InstanceType are required.")
        return self


class LaunchConfiguration(Provider):
    """The properties and metadata that a group gives to its instances.

    Any change replaces it. Its reference, which is its physical name, then changes too, and that
    is how a group learns that its members are out of date.
    """

    has_effects = False
    Properties = LaunchProperties

    async def create(self, context: Context, resource: Resource[LaunchProperties]) -> Step:
        server_id = resource.properties.InstanceId
        data = {"inherited": await _inherited(context, server_id)} if server_id else None
        return Done(data=data, reference=resource.physical_name)

    def needs_replace(self, properties: LaunchProperties, diff: Diff) -> bool:
        return diff.metadata_changed


async def _inherited(context: Context, server_id: str) -> dict[str, Any]:
    server = await nova.server(await context.cloud(), server_id)
    if server is None:
        raise Failure(f"The Server ({server_id}) could not be found.", kind="EntityNotFound")
    return {
        "ImageId": server["image"]["id"] if server["image"] else None,  # Booted from a volume.
        "InstanceType": server["flavor"]["id"],
        "KeyName": server["key_name"],
        "SecurityGroups": [group["name"] for group in server.get("security_groups", ())],
    }
