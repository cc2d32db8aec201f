"""Images."""

from collections.abc import Set
from functools import partial
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from convergence.providers import Diff, Text
from convergence.providers.openstack.base.fields import Fields, InPlace, Natural
from convergence.providers.openstack.base.provider import Job, NotYet
from convergence.providers.openstack.base.rest import TOKEN_KEY, Rest, States, Token
from convergence.providers.openstack.base.wire import covers
from convergence.providers.openstack.client.collection import Json, segment
from convergence.providers.openstack.client.errors import in_error
from convergence.providers.openstack.client.services import IMAGES

JSON_PATCH = {"Content-Type": "application/openstack-images-v2.1-json-patch"}
AMAZON_FORMATS = ("ami", "ari", "aki")
DiskFormat = Literal[
    "ami", "ari", "aki", "vhd", "vhdx", "vmdk", "raw", "qcow2", "vdi", "iso", "ploop"
]
ImageId = Annotated[Text, Field(pattern=r"^[0-9a-fA-F]{8}(-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}$")]


class WebImageProperties(Fields):
    wire = dict.fromkeys(("location", "active", "members", "extra_properties"))

    location: Text
    """The URL that Glance downloads it from."""
    disk_format: DiskFormat
    container_format: Literal["ami", "ari", "aki", "bare", "ovf", "ova", "docker"]
    name: Text | None = None
    id: Text | None = None
    min_disk: Natural = 0
    """In GB."""
    min_ram: Natural = 0
    """In MB."""
    protected: InPlace[bool] = False
    """Glance does not delete a protected image."""
    tags: InPlace[list[Text] | None] = None
    architecture: InPlace[Text | None] = None
    kernel_id: InPlace[ImageId | None] = None
    ramdisk_id: InPlace[ImageId | None] = None
    os_distro: InPlace[Text | None] = None
    os_version: InPlace[Text | None] = None
    owner: InPlace[Text | None] = None
    extra_properties: InPlace[dict[str, Text]] = {}
    visibility: InPlace[Literal["public", "private", "community", "shared"]] = "private"
    active: InPlace[bool] = True
    members: InPlace[list[Text] | None] = None
    """Ids of the projects that a shared image is offered to."""

    @model_validator(mode="after")
    def _is_consistent(self) -> Self:
        if self.container_format in AMAZON_FORMATS and self.disk_format != self.container_format:
            raise ValueError(f"the container format {self.container_format} needs that disk format")
        if self.members and self.visibility != "shared":
            raise ValueError("members can be specified only if visibility is shared")
        return self


ImageJob = Job[WebImageProperties]


class WebImage(Rest[WebImageProperties]):
    """An image that Glance downloads from a URL."""

    Properties = WebImageProperties
    collection = IMAGES
    known_by = Token(TOKEN_KEY)
    states = States("status", busy=("saving", "uploading", "importing"), failed=("killed",))
    named = False
    resets = dict.fromkeys(("architecture", "kernel_id", "ramdisk_id", "os_distro", "os_version"))

    async def body(self, job: ImageJob) -> Json:
        return job.properties.extra_properties | await super().body(job)

    async def settled(self, job: ImageJob, *, retry: bool = False) -> Json:
        image = await super().settled(job, retry=retry)
        if image["status"] != "queued":
            return image
        # Glance names its task on the image while it imports. A failure leaves the image queued.
        method = {"method": {"name": "web-download", "uri": job.properties.location}}
        start = partial(IMAGES.call, job.cloud, "POST", job.id, "import", body=method)
        if image.get("os_glance_import_task") or await job.once("import", start):
            raise NotYet
        raise in_error("queued", "Glance could not import the image from its location")

    async def changes(self, job: ImageJob, diff: Diff) -> Json:
        changes = await super().changes(job, diff)
        if "extra_properties" in diff.changed:
            dropped = dict.fromkeys(diff.before.get("extra_properties") or ())
            return dropped | job.properties.extra_properties | changes
        return changes

    async def put(self, job: ImageJob, changes: Json) -> None:
        """None removes a field, which Glance allows only if it is there."""
        image, patch = await IMAGES.require(job.cloud, job.id), []
        for field, value in changes.items():
            path = "/" + field.replace("~", "~0").replace("/", "~1")
            if value is not None:
                patch.append(
                    {"op": "replace" if field in image else "add", "path": path, "value": value}
                )
            elif field in image:
                patch.append({"op": "remove", "path": path})
        path = f"{IMAGES.path}/{segment(job.id)}"
        await job.cloud.call(IMAGES.api, "PATCH", path, patch, headers=JSON_PATCH)

    async def finish(self, job: ImageJob, thing: Json, changed: Set[str]) -> None:
        if "members" in changed and thing["visibility"] == "shared":
            wanted, present = set(job.properties.members or ()), set(await _members(job))
            for member in present - wanted:
                await IMAGES.delete(job.cloud, job.id, "members", member)
            for member in wanted - present:
                await IMAGES.call(job.cloud, "POST", job.id, "members", body={"member": member})
        if job.properties.active != (thing["status"] == "active"):
            action = "reactivate" if job.properties.active else "deactivate"
            await IMAGES.call(job.cloud, "POST", job.id, "actions", action)

    async def live_properties(self, job: ImageJob, thing: Json) -> Json:
        own = job.properties
        live = await super().live_properties(job, dict.fromkeys(self.resets) | thing)
        live["active"] = thing["status"] != "deactivated"
        live["extra_properties"] = {key: thing[key] for key in own.extra_properties if key in thing}
        if own.members is not None and thing["visibility"] == "shared":
            members = await _members(job)
            live["members"] = own.members if covers(members, own.members) else members
        return live


async def _members(job: ImageJob) -> list[str]:
    listed = await IMAGES.call(job.cloud, "GET", job.id, "members")
    return [member["member_id"] for member in listed["members"]]


TYPES = {"OS::Glance::WebImage": WebImage}
