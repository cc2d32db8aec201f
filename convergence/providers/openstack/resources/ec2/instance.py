"""AWS::EC2::Instance: a server, in EC2's terms."""

from collections.abc import Mapping
from typing import Any, Self

from pydantic import model_validator

from convergence.providers import Attribute, Context, Text
from convergence.providers.openstack.base.fields import (
    SHOW,
    Fields,
    FlavorRef,
    ImageRef,
    InPlace,
    KeyRef,
    SnapshotRef,
    Tag,
    VolumeRef,
)
from convergence.providers.openstack.base.provider import Job
from convergence.providers.openstack.client.collection import Json
from convergence.providers.openstack.resources.nova.machine import Machine
from convergence.providers.openstack.resources.nova.properties import Disk, Nic, ServerProperties
from convergence.providers.openstack.resources.nova.server import first_address

ADDRESSES = ("PrivateDnsName", "PublicDnsName", "PrivateIp", "PublicIp")


class MountPoint(Fields):
    Device: Text
    VolumeId: VolumeRef


class EbsVolume(Fields):
    DeleteOnTermination: bool = True
    SnapshotId: SnapshotRef
    VolumeSize: int | None = None


class DeviceMapping(Fields):
    DeviceName: Text
    Ebs: EbsVolume


class NumberedInterface(Fields):
    NetworkInterfaceId: Text
    DeviceIndex: int


class InstanceProperties(Fields):
    ImageId: ImageRef
    InstanceType: InPlace[FlavorRef]
    KeyName: KeyRef | None = None
    AvailabilityZone: Text | None = None
    SecurityGroups: list[Text] | None = None
    SecurityGroupIds: list[Text] | None = None
    NetworkInterfaces: InPlace[list[Text | NumberedInterface] | None] = None
    """Ports. If there are any, `SubnetId` is not used."""
    SubnetId: InPlace[Text | None] = None
    Tags: InPlace[list[Tag] | None] = None
    """Kept as Nova's metadata."""
    NovaSchedulerHints: list[Tag] | None = None
    UserData: Text | None = None
    Volumes: list[MountPoint] = []
    BlockDeviceMappings: list[DeviceMapping] | None = None

    @model_validator(mode="after")
    def _ports_have_their_own_groups(self) -> Self:
        self.at_most_one("SecurityGroups", "NetworkInterfaces")
        self.at_most_one("SecurityGroupIds", "NetworkInterfaces")
        return self

    def nics(self) -> list[Nic]:
        numbered = [
            (index, entry)
            if isinstance(entry, str)
            else (entry.DeviceIndex, entry.NetworkInterfaceId)
            for index, entry in enumerate(self.NetworkInterfaces or ())
        ]
        ports = [Nic(port=port) for _, port in sorted(numbered)]
        return ports or ([Nic(subnet=self.SubnetId)] if self.SubnetId else [])

    def disks(self) -> list[Disk]:
        volumes = (
            Disk(device_name=mount.Device, volume_id=mount.VolumeId, boot_index=-1)
            for mount in self.Volumes
        )
        snapshots = (
            Disk(
                device_name=mapping.DeviceName,
                snapshot_id=mapping.Ebs.SnapshotId,
                volume_size=mapping.Ebs.VolumeSize,
                delete_on_termination=mapping.Ebs.DeleteOnTermination,
                boot_index=0 if mapping.DeviceName in ("vda", "/dev/vda") else -1,
            )
            for mapping in self.BlockDeviceMappings or ()
        )
        return [*volumes, *snapshots]

    def hints(self) -> Json:
        """A key that is given more than once makes a list."""
        values: dict[str, list[str]] = {}
        for hint in self.NovaSchedulerHints or ():
            values.setdefault(hint.Key, []).append(hint.Value)
        return {key: listed if len(listed) > 1 else listed[0] for key, listed in values.items()}


class Instance(Machine[InstanceProperties]):
    """A Nova server, in EC2's terms."""

    Properties = InstanceProperties
    spelling = {
        "InstanceType": "flavor",
        "Tags": "metadata",
        "NetworkInterfaces": "networks",
        "SubnetId": "networks",
        "ImageId": "image",
        "KeyName": "key_name",
        "AvailabilityZone": "availability_zone",
        "SecurityGroups": "security_groups",
        "SecurityGroupIds": "security_groups",
        "NovaSchedulerHints": "scheduler_hints",
        "UserData": "user_data",
        "Volumes": "block_device_mapping_v2",
        "BlockDeviceMappings": "block_device_mapping_v2",
    }
    attributes = {
        **SHOW,
        "AvailabilityZone": Attribute("Where it runs."),
        **dict.fromkeys(ADDRESSES, Attribute("Its first IP address.")),
    }

    def as_server(self, properties: InstanceProperties) -> ServerProperties:
        disks = properties.disks()
        return ServerProperties(
            image=None if any(disk.boots for disk in disks) else properties.ImageId,
            flavor=properties.InstanceType or "",  # The plan of an import may not know it.
            key_name=properties.KeyName,
            availability_zone=properties.AvailabilityZone,
            security_groups=(properties.SecurityGroups or []) + (properties.SecurityGroupIds or []),
            networks=properties.nics(),
            metadata={tag.Key: tag.Value for tag in properties.Tags or ()},
            scheduler_hints=properties.hints(),
            user_data=properties.UserData or "",
            block_device_mapping_v2=disks,
        )

    async def quota_use(self, context: Context, properties: Mapping[str, Any]) -> dict[str, int]:
        ports = properties.get("NetworkInterfaces")
        server = {"flavor": properties.get("InstanceType"), "networks": ports and [{"port": ports}]}
        return await super().quota_use(context, server)

    async def live_properties(self, job: Job[InstanceProperties], thing: Json) -> Json:
        live: Json = {"InstanceType": await self.live_flavor(job, thing)}
        if thing["metadata"] != self.as_server(job.properties).metadata:
            live["Tags"] = [{"Key": k, "Value": v} for k, v in thing["metadata"].items()]
        return live

    async def value_of(self, job: Job[InstanceProperties], thing: Json, attribute: str) -> Any:
        if attribute in ADDRESSES:
            return first_address(thing) or "0.0.0.0"
        return thing.get("OS-EXT-AZ:availability_zone")


TYPES = {"AWS::EC2::Instance": Instance}
