"""Cinder's volumes, in EC2's terms."""

from collections.abc import Mapping
from typing import Annotated, Any

from pydantic import Field

from convergence.providers import Context, Text
from convergence.providers.openstack.base.fields import (
    BackupRef,
    Fields,
    Fixed,
    Positive,
    ServerRef,
    Tag,
    VolumeRef,
)
from convergence.providers.openstack.base.provider import Job
from convergence.providers.openstack.client.collection import Json
from convergence.providers.openstack.resources.cinder.volumes import Attachment, BlockStorage


class Ec2VolumeProperties(Fields):
    wire = {
        "AvailabilityZone": "availability_zone",
        "Size": "size",
        "SnapshotId": "backup_id",
        "Tags": None,
    }

    AvailabilityZone: Fixed[Text]
    Size: Fixed[Positive | None] = None
    SnapshotId: Fixed[BackupRef | None] = None
    """A Cinder backup to start from."""
    Tags: Fixed[list[Tag] | None] = None


class Ec2Volume(BlockStorage[Ec2VolumeProperties]):
    """A Cinder volume, in EC2's terms."""

    Properties = Ec2VolumeProperties
    backup_property = "SnapshotId"

    async def quota_use(self, context: Context, properties: Mapping[str, Any]) -> dict[str, int]:
        return await super().quota_use(context, {"size": properties.get("Size")})

    async def body(self, job: Job[Ec2VolumeProperties]) -> Json:
        metadata = {tag.Key: tag.Value for tag in job.properties.Tags or ()}
        return await super().body(job) | {"metadata": metadata}

    async def fixed_properties(self, job: Job[Ec2VolumeProperties], thing: Json) -> Json:
        keys = {tag.Key for tag in job.properties.Tags or ()}
        tags = [{"Key": k, "Value": v} for k, v in thing["metadata"].items() if k in keys]
        return await super().fixed_properties(job, thing) | {"Tags": tags}


class Ec2AttachmentProperties(Fields):
    wire = {"InstanceId": "server", "VolumeId": "volume", "Device": "device"}

    InstanceId: Fixed[ServerRef]
    VolumeId: Fixed[VolumeRef]
    Device: Fixed[Annotated[Text, Field(pattern="^/dev/vd[b-z]$")]]


class Ec2VolumeAttachment(Attachment[Ec2AttachmentProperties]):
    """Attaches a volume to an instance."""

    Properties = Ec2AttachmentProperties


TYPES = {"AWS::EC2::Volume": Ec2Volume, "AWS::EC2::VolumeAttachment": Ec2VolumeAttachment}
