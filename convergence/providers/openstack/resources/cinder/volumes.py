"""Volumes and their attachments."""

import json
from collections.abc import Mapping, Sequence, Set
from contextlib import suppress
from typing import Any, ClassVar, Self

import orjson
from pydantic import model_validator

from convergence.providers import Attribute, Context, Diff, Failure, Resource, Step, Text
from convergence.providers.openstack.base.fields import (
    BackupRef,
    Fields,
    ImageRef,
    InPlace,
    Map,
    Positive,
    SnapshotRef,
    VolumeRef,
    VolumeTypeRef,
    reported,
)
from convergence.providers.openstack.base.link import Link
from convergence.providers.openstack.base.provider import Job, NotYet, P
from convergence.providers.openstack.base.rest import TOKEN_KEY, Rest, States, Token
from convergence.providers.openstack.client.collection import Json
from convergence.providers.openstack.client.errors import CloudError, in_error
from convergence.providers.openstack.client.services import (
    SERVERS,
    VOLUME_BACKUPS,
    VOLUMES,
    cinder,
    nova,
)

AT_WORK = ("creating", "downloading", "extending", "retyping", "restoring", "backing-up")
MOVING = ("reserved", "attaching", "detaching")


async def _act(job: Job[Any], action: str, microversion: str = "3.0", **details: Any) -> None:
    volumes = VOLUMES.at(cinder(microversion))
    await volumes.call(job.cloud, "POST", job.id, "action", body={action: details})


async def _attachment(job: Job[Any], server: str, volume: str) -> Json | None:
    """As Nova sees it, which knows of an attachment from the moment it is asked for."""
    return await SERVERS.part_of(job.cloud, server, "os-volume_attachments", volume)


async def _attach(job: Job[Any], server: str, volume: str, device: str | None) -> None:
    shared = (await VOLUMES.require(job.cloud, volume)).get("multiattach")
    body = {"volumeAttachment": {"volumeId": volume, "device": device or None}}
    servers = SERVERS.at(nova("2.60")) if shared else SERVERS
    await servers.call(job.cloud, "POST", server, "os-volume_attachments", body=body)


async def _detach(job: Job[Any], server: str, volume: str) -> None:
    await SERVERS.delete(job.cloud, server, "os-volume_attachments", volume)


class BlockStorage(Rest[P]):
    collection = VOLUMES
    known_by = Token("metadata", shape="map")
    states = States("status", busy=(*AT_WORK, *MOVING), failed=("error",))
    lingers = True
    holds_data = True
    backup_property: ClassVar[str]
    sources: ClassVar[Sequence[str]] = ()
    """Properties that a backup takes the place of."""

    async def post(self, job: Job[P], body: Json) -> Json:
        hints = body.pop("scheduler_hints", None)
        volumes = VOLUMES.at(cinder("3.47")) if "backup_id" in body else VOLUMES
        beside = {"OS-SCH-HNT:scheduler_hints": hints} if hints else {}
        return await volumes.create(job.cloud, body, **beside)

    async def search(self, job: Job[P], query: Json) -> list[Json]:
        metadata = orjson.dumps({TOKEN_KEY: job.mark}).decode()
        return await VOLUMES.list(job.cloud, "detail", metadata=metadata)

    async def read(self, job: Job[P]) -> Json | None:
        volume = await super().read(job)
        if volume:
            volume["metadata"].pop(TOKEN_KEY, None)
        return volume

    async def why(self, job: Job[P], thing: Json) -> str | None:
        with suppress(CloudError):
            query = {"resource_uuid": job.id}
            reply = await job.cloud.call(cinder("3.5"), "GET", "/messages", query=query)
            return next((each["user_message"] for each in reply.json()["messages"]), None)
        return None

    async def send_delete(self, job: Job[P]) -> None:
        if (volume := await self.read(job)) is None or volume["status"] == "deleting":
            return
        if volume["status"].startswith((*AT_WORK, *MOVING)):
            raise NotYet
        for attachment in volume["attachments"]:
            # Nova lets go of a deleted server's volumes in its own time.
            if await SERVERS.get(job.cloud, attachment["server_id"]) is None:
                raise NotYet
        await super().send_delete(job)

    async def snapshot(self, context: Context, resource: Resource[P]) -> Step:
        async def back_up(job: Job[P]) -> None:
            async def start() -> None:
                backup = await VOLUME_BACKUPS.create(
                    job.cloud, {"volume_id": job.id, "force": True}
                )
                job.data["backup_id"] = backup["id"]

            if await job.once("backup", start):
                raise NotYet
            backup = await VOLUME_BACKUPS.require(job.cloud, job.data["backup_id"])
            if backup["status"] == "error":
                raise in_error("error", backup.get("fail_reason"))
            if backup["status"] != "available":
                raise NotYet

        return await self.run(context, resource, back_up)

    def restored(self, properties: Mapping[str, Any], data: Mapping[str, Any]) -> Mapping[str, Any]:
        kept = {name: value for name, value in properties.items() if name not in self.sources}
        return kept | {self.backup_property: data["backup_id"]}

    async def discard_snapshot(self, context: Context, data: Mapping[str, Any]) -> None:
        if backup := data.get("backup_id"):
            await VOLUME_BACKUPS.delete(await context.cloud(), backup)


class VolumeProperties(Fields):
    wire = {"image": "imageRef", "read_only": None, "multiattach": None}
    renamed = {"imageRef": "image"}

    availability_zone: Text | None = None
    size: InPlace[Positive | None] = None
    """In GB. It can only grow."""
    snapshot_id: SnapshotRef | None = None
    backup_id: InPlace[BackupRef | None] = None
    """A new value overwrites the volume with that backup."""
    name: InPlace[Text | None] = None
    description: InPlace[Text | None] = None
    volume_type: InPlace[VolumeTypeRef | None] = None
    metadata: InPlace[dict[str, Text]] = {}
    image: ImageRef | None = None
    imageRef: ImageRef | None = None
    source_volid: VolumeRef | None = None
    scheduler_hints: Map | None = None
    read_only: InPlace[bool | None] = None
    multiattach: bool = False
    """Not used: the volume's type decides."""

    @model_validator(mode="after")
    def _has_a_size_or_a_source(self) -> Self:
        self.at_most_one("snapshot_id", "image", "source_volid")
        self.at_least_one("size", "snapshot_id", "source_volid", "backup_id")
        return self


VolumeJob = Job[VolumeProperties]


class Volume(BlockStorage[VolumeProperties]):
    """A block device that outlives servers."""

    Properties = VolumeProperties
    backup_property = "backup_id"
    sources = ("image", "imageRef", "snapshot_id", "source_volid")
    never_drift = ("size", "backup_id")
    attributes = reported(
        string="availability_zone size snapshot_id volume_type metadata source_volid status "
        "created_at bootable encrypted attachments",
        boolean="multiattach",
        live="status attachments",
    ) | {
        "display_name": Attribute("Its name."),
        "display_description": Attribute("Its description."),
        "metadata_values": Attribute("Its metadata.", "map"),
        "attachments_list": Attribute("The servers that it is attached to.", "list", live=True),
    }

    async def shown(self, job: VolumeJob, thing: Json) -> Json:
        """Heat shows Cinder's newest microversion, which has more fields."""
        return (await VOLUMES.at(cinder("latest")).get(job.cloud, job.id) or {}) | thing

    async def body(self, job: VolumeJob) -> Json:
        return {field: value for field, value in (await super().body(job)).items() if value != ""}

    async def fixed_properties(self, job: VolumeJob, thing: Json) -> Json:
        image = thing.get("volume_image_metadata", {}).get("image_id")
        return await super().fixed_properties(job, thing) | {"image": image}

    async def changes(self, job: VolumeJob, diff: Diff) -> Json:
        body = await self.body(job)
        return {field: body.get(field, "") for field in diff.changed & {"name", "description"}}

    async def change(self, job: VolumeJob, diff: Diff) -> Json | None:
        if not diff.properties_changed:
            return None
        wanted, volume = job.properties, await self.settled(job)
        if "size" in diff.changed and wanted.size and wanted.size < volume["size"]:
            raise Failure("Shrinking volume is not supported.", kind="NotSupported")
        if "metadata" in diff.changed:
            body = {"metadata": wanted.metadata | {TOKEN_KEY: job.mark}}
            await job.once(
                "metadata", lambda: VOLUMES.call(job.cloud, "PUT", job.id, "metadata", body=body)
            )
        if "volume_type" in diff.changed and not await self._is_of_its_type(job, volume):
            await self._ask(job, "os-retype", new_type=wanted.volume_type, migration_policy="never")
        if "size" in diff.changed and wanted.size and wanted.size > volume["size"]:
            microversion = "3.42" if volume["attachments"] else "3.0"
            await self._ask(job, "os-extend", microversion, new_size=wanted.size)
        restoring = "backup_id" in diff.changed and wanted.backup_id
        if restoring or "read_only" in diff.changed:
            await job.once("detach", lambda: self._step_aside(job, volume))
        if restoring and await job.once("restore", lambda: self._restore(job)):
            raise NotYet
        attributes = await super().change(job, diff)
        await self._step_back(job, volume)
        return attributes

    async def finish(self, job: VolumeJob, thing: Json, changed: Set[str]) -> None:
        if "read_only" in changed:
            flag = bool(job.properties.read_only)
            await job.once("flag", lambda: _act(job, "os-update_readonly_flag", readonly=flag))

    async def _is_of_its_type(self, job: VolumeJob, volume: Json) -> bool:
        own, live = job.properties.volume_type, volume["volume_type"]
        if not own or own == live:
            return True
        return await job.resolve("cinder.vtype", own) == await job.resolve("cinder.vtype", live)

    async def _ask(self, job: VolumeJob, action: str, version: str = "3.0", **details: Any) -> None:
        """For a change that is still missing. If it was asked for before, it has failed."""
        if await job.once(action, lambda: _act(job, action, version, **details)):
            raise NotYet
        reason = await self.why(job, {}) or "Cinder gives no reason"
        raise Failure(f"The volume did not {action.removeprefix('os-')}: {reason}")

    async def _restore(self, job: VolumeJob) -> None:
        backup = await job.resolve("cinder.backup", job.properties.backup_id or "")
        body = {"restore": {"volume_id": job.id}}
        await VOLUME_BACKUPS.call(job.cloud, "POST", backup, "restore", body=body)

    async def _step_aside(self, job: VolumeJob, volume: Json) -> None:
        """Some changes need the volume detached. Where it was is stored first."""
        for attachment in volume["attachments"]:
            server, was = attachment["server_id"], job.data.get("attached_to", {})
            if server not in was:
                job.data["attached_to"] = was | {server: attachment["device"]}
                raise NotYet(pause=False)
            if f"detach {server}" not in job.did:
                await _detach(job, server, job.id)
                job.did.append(f"detach {server}")
            raise NotYet

    async def _step_back(self, job: VolumeJob, volume: Json) -> None:
        for server, device in job.data.get("attached_to", {}).items():
            if await _attachment(job, server, job.id) is None:
                if f"attach {server}" in job.did:
                    raise Failure(f"The volume could not be attached to {server} again.")
                await _attach(job, server, job.id, device)
                job.did.append(f"attach {server}")
            if server not in (attachment["server_id"] for attachment in volume["attachments"]):
                raise NotYet
        job.data.pop("attached_to", None)

    async def live_properties(self, job: VolumeJob, thing: Json) -> Json:
        live = await super().live_properties(job, thing)
        if await self._is_of_its_type(job, thing):
            live.pop("volume_type", None)
        return live

    async def value_of(self, job: VolumeJob, thing: Json, attribute: str) -> Any:
        match attribute:
            case "metadata":
                return json.dumps(thing["metadata"])
            case "metadata_values":
                return thing["metadata"]
            case "attachments_list":
                return thing["attachments"]
            case "display_name" | "display_description" | "multiattach":
                return thing.get(attribute.removeprefix("display_"))
        value = thing.get(attribute)
        return None if value is None else str(value)


class Attachment(Link[P]):
    """Its ends are `server`, `volume` and perhaps `device`."""

    def kind_of_thing(self) -> str:
        return "volume attachment"

    def identify(self, job: Job[P], ends: Json) -> str:
        return str(ends["volume"])

    async def read_link(self, job: Job[P], ends: Json) -> Json | None:
        return await _attachment(job, ends["server"], ends["volume"])

    async def add_link(self, job: Job[P], ends: Json) -> None:
        await _attach(job, ends["server"], ends["volume"], ends.get("device"))

    async def remove_link(self, job: Job[P], ends: Json) -> None:
        volume = await VOLUMES.get(job.cloud, ends["volume"])
        if volume and volume["status"] in MOVING:
            raise NotYet
        await _detach(job, ends["server"], ends["volume"])

    async def settle(self, job: Job[P], ends: Json, *, linked: bool) -> None:
        known_to_nova = await self.read_link(job, ends) is not None
        volume = await VOLUMES.get(job.cloud, ends["volume"]) or {"status": "", "attachments": []}
        attached = any(each["server_id"] == ends["server"] for each in volume["attachments"])
        if volume["status"] in MOVING:
            raise NotYet
        if linked and not known_to_nova:
            raise Failure(f"Nova gave up attaching the volume, which is {volume['status']}.")
        if not linked and attached and known_to_nova:
            raise Failure("Nova gave up detaching the volume.", retry=True)
        if (attached, known_to_nova) != (linked, linked):
            raise NotYet


class AttachmentProperties(Fields):
    wire = {"instance_uuid": "server", "volume_id": "volume", "mountpoint": "device"}

    instance_uuid: InPlace[Text]
    volume_id: InPlace[VolumeRef]
    mountpoint: InPlace[Text | None] = None
    """A wish: the guest may name the device otherwise."""


class VolumeAttachment(Attachment[AttachmentProperties]):
    """Attaches a volume to a server."""

    Properties = AttachmentProperties


TYPES = {"OS::Cinder::Volume": Volume, "OS::Cinder::VolumeAttachment": VolumeAttachment}
