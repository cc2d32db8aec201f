"""How a template describes a server."""

from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from convergence.providers import Text
from convergence.providers.openstack.base.fields import (
    Fields,
    FlavorRef,
    ImageRef,
    InPlace,
    IpAddress,
    KeyRef,
    Map,
    NetworkRef,
    PortRef,
    Positive,
    SnapshotRef,
    VolumeRef,
    VolumeTypeRef,
)
from convergence.providers.openstack.resources.neutron.ports import PortOptions
from convergence.providers.schema import Ignored

Transport = Literal["POLL_SERVER_CFN", "POLL_SERVER_HEAT", "POLL_TEMP_URL", "ZAQAR_MESSAGE"]
UserDataFormat = Literal["HEAT_CFNTOOLS", "RAW", "SOFTWARE_CONFIG"]
ImagePolicy = Literal["REBUILD", "REPLACE", "REBUILD_PRESERVE_EPHEMERAL"]


class LegacyDisk(Fields):
    device_name: Text
    """`vda` is the one to boot from."""
    volume_id: VolumeRef | None = None
    snapshot_id: SnapshotRef | None = None
    volume_size: int | None = None
    delete_on_termination: bool | None = None

    @model_validator(mode="after")
    def _has_one_source(self) -> Self:
        self.exactly_one("volume_id", "snapshot_id")
        return self


class Disk(Fields):
    renamed = {"image_id": "image"}

    device_name: Text | None = None
    volume_id: VolumeRef | None = None
    image: ImageRef | None = None
    image_id: ImageRef | None = None
    snapshot_id: SnapshotRef | None = None
    swap_size: int | None = None
    """In MB."""
    ephemeral_size: Positive | None = None
    """In GB."""
    ephemeral_format: Literal["ext2", "ext3", "ext4", "xfs", "ntfs"] | None = None
    device_type: Literal["cdrom", "disk"] | None = None
    disk_bus: Literal["ide", "lame_bus", "sata", "scsi", "usb", "virtio"] | None = None
    boot_index: int | None = None
    """0 if unset, for a volume, an image or a snapshot; -1 for a disk that does not boot."""
    volume_size: int | None = None
    delete_on_termination: bool | None = None
    volume_type: VolumeTypeRef | None = None

    @property
    def boots(self) -> bool:
        return bool(self.given("volume_id", "image", "snapshot_id")) and not self.boot_index

    @model_validator(mode="after")
    def _has_one_source(self) -> Self:
        ephemeral = "ephemeral_size" if self.ephemeral_size else "ephemeral_format"
        self.exactly_one("volume_id", "snapshot_id", "image", "swap_size", ephemeral)
        return self


class Nic(Fields):
    renamed = {"uuid": "network"}

    network: NetworkRef | None = None
    uuid: NetworkRef | None = None
    allocate_network: Literal["none", "auto"] | None = None
    fixed_ip: IpAddress | None = None
    port: PortRef | None = None
    port_extra_properties: PortOptions | None = None
    subnet: Text | None = None
    floating_ip: Text | None = None
    """The id of a floating IP to point at this interface."""
    tag: Text | None = None

    @model_validator(mode="after")
    def _names_one_attachment(self) -> Self:
        self.at_least_one("network", "port", "subnet", "allocate_network")
        self.at_most_one("fixed_ip", "port")
        if self.allocate_network and len(self.given(*type(self).model_fields)) > 1:
            raise ValueError("allocate_network cannot be specified with other keys of networks")
        return self


class SwiftData(Fields):
    container: Annotated[Text, Field(min_length=1)] | None = None
    object: Annotated[Text, Field(min_length=1)] | None = None


class ServerProperties(Fields):
    name: InPlace[Text | None] = None
    image: InPlace[ImageRef | None] = None
    block_device_mapping: list[LegacyDisk] | None = None
    block_device_mapping_v2: list[Disk] | None = None
    flavor: InPlace[FlavorRef]
    flavor_update_policy: InPlace[Literal["RESIZE", "REPLACE"]] = "RESIZE"
    image_update_policy: InPlace[ImagePolicy] = "REBUILD"
    key_name: KeyRef | None = None
    admin_user: Text | None = None
    """Not used: the image decides."""
    availability_zone: Text | None = None
    security_groups: list[Text] = []
    """Names or ids. With a `port` among the networks, set them on the port."""
    networks: InPlace[list[Nic] | None] = None
    scheduler_hints: Map | None = None
    metadata: InPlace[Map] = {}
    """Nova's metadata. Values that are not strings are stored as JSON."""
    user_data_format: UserDataFormat = "HEAT_CFNTOOLS"
    software_config_transport: InPlace[Transport] = "POLL_SERVER_CFN"
    user_data_update_policy: InPlace[Literal["REPLACE", "IGNORE", "REBUILD"]] = "REPLACE"
    user_data: InPlace[Text] = ""
    """Text or, except in the format HEAT_CFNTOOLS, a software config's reference."""
    reservation_id: Annotated[Text | None, Ignored("Nova chooses its own")] = None
    """Not used: Nova chooses its own."""
    config_drive: bool | None = None
    diskConfig: Literal["AUTO", "MANUAL"] | None = None
    personality: dict[str, Text] = {}
    """Files to put on the disk, by path."""
    admin_pass: InPlace[Text | None] = None
    tags: InPlace[list[Text] | None] = None
    deployment_swift_data: InPlace[SwiftData] = Field(default_factory=SwiftData)
    """Where POLL_TEMP_URL keeps the metadata; a container of its own by default."""

    @property
    def disks(self) -> list[Disk]:
        """Both kinds of block device mapping, in the newer one's terms."""
        return self.block_device_mapping_v2 or [
            Disk(**dict(disk), boot_index=0 if disk.device_name in ("vda", "/dev/vda") else -1)
            for disk in self.block_device_mapping or ()
        ]

    @model_validator(mode="after")
    def _boots_from_one_thing(self) -> Self:
        self.at_most_one("block_device_mapping", "block_device_mapping_v2")
        sources = bool(self.image) + sum(disk.boots for disk in self.disks)
        if not sources:
            raise ValueError("Neither image nor bootable volume is specified for the instance")
        if sources > 1 and self.block_device_mapping_v2:
            raise ValueError("Multiple bootable sources for the instance")
        return self

    @model_validator(mode="after")
    def _networks_agree(self) -> Self:
        nics = self.networks or []
        if len(nics) > 1 and any(nic.allocate_network for nic in nics):
            raise ValueError("allocate_network cannot be specified with other network interfaces")
        if self.security_groups and any(nic.port for nic in nics):
            raise ValueError(
                "Cannot define the following properties at the same time: "
                "security_groups, networks/port"
            )
        return self
