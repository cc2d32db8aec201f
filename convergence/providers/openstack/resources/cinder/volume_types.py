"""Kinds of volume, which an administrator defines."""

from collections.abc import Set
from typing import Literal, Self

from pydantic import model_validator

from convergence.providers import Diff, Text
from convergence.providers.openstack.base.fields import Fields, InPlace, ProjectRef, VolumeTypeRef
from convergence.providers.openstack.base.link import Link
from convergence.providers.openstack.base.provider import Job
from convergence.providers.openstack.base.rest import NaturalKey, Rest
from convergence.providers.openstack.base.wire import as_properties
from convergence.providers.openstack.client.collection import Json
from convergence.providers.openstack.client.services import VOLUME_TYPES

PUBLIC = "os-volume-type-access:is_public"


class VolumeTypeProperties(Fields):
    wire = {"metadata": None, "projects": None}

    name: InPlace[Text]
    metadata: InPlace[dict[str, Text] | None] = None
    """Its extra specs."""
    is_public: InPlace[bool] = True
    description: InPlace[Text | None] = None
    projects: InPlace[list[ProjectRef]] = []
    """Those that may use a private type."""

    @model_validator(mode="after")
    def _only_a_private_type_has_projects(self) -> Self:
        if self.projects and self.is_public:
            raise ValueError("projects cannot be specified for a public volume type")
        return self


TypeJob = Job[VolumeTypeProperties]


class VolumeType(Rest[VolumeTypeProperties]):
    """A class of storage."""

    Properties = VolumeTypeProperties
    collection = VOLUME_TYPES
    known_by = NaturalKey()
    resets = {"description": ""}

    async def post(self, job: TypeJob, body: Json) -> Json:
        body[PUBLIC] = body.pop("is_public")
        return await super().post(job, body)

    async def search(self, job: TypeJob, query: Json) -> list[Json]:
        return await super().search(job, {"is_public": "None"})

    async def finish(self, job: TypeJob, thing: Json, changed: Set[str]) -> None:
        if "metadata" in changed:
            wanted = job.properties.metadata or {}
            for key in thing["extra_specs"].keys() - wanted.keys():
                await VOLUME_TYPES.delete(job.cloud, job.id, "extra_specs", key)
            body = {"extra_specs": wanted}
            await VOLUME_TYPES.call(job.cloud, "POST", job.id, "extra_specs", body=body)
        if "projects" in changed and not job.properties.is_public:
            await self._admit(job)

    async def _admit(self, job: TypeJob) -> None:
        wanted = {await job.resolve("keystone.project", name) for name in job.properties.projects}
        access = await VOLUME_TYPES.call(job.cloud, "GET", job.id, "os-volume-type-access")
        for project in wanted ^ {entry["project_id"] for entry in access["volume_type_access"]}:
            action = "addProjectAccess" if project in wanted else "removeProjectAccess"
            body = {action: {"project": project}}
            await VOLUME_TYPES.call(job.cloud, "POST", job.id, "action", body=body)


class EncryptionProperties(Fields):
    wire = {"volume_type": None}

    volume_type: VolumeTypeRef
    provider: InPlace[Text]
    control_location: InPlace[Literal["front-end", "back-end"]] = "front-end"
    cipher: InPlace[Literal["aes-xts-plain64", "aes-cbc-essiv"] | None] = None
    key_size: InPlace[int | None] = None


EncryptionJob = Job[EncryptionProperties]


class EncryptedVolumeType(Link[EncryptionProperties]):
    """Has the volumes of a type encrypted."""

    Properties = EncryptionProperties

    async def ends(self, job: EncryptionJob) -> Json:
        return {"type": await job.resolve("cinder.vtype", job.properties.volume_type)}

    def identify(self, job: EncryptionJob, ends: Json) -> str:
        return str(ends["type"])

    async def read_link(self, job: EncryptionJob, ends: Json) -> Json | None:
        return await VOLUME_TYPES.part_of(job.cloud, ends["type"], "encryption") or None

    async def add_link(self, job: EncryptionJob, ends: Json) -> None:
        body = {"encryption": await job.wire(job.properties)}
        await VOLUME_TYPES.call(job.cloud, "POST", ends["type"], "encryption", body=body)

    async def change(self, job: EncryptionJob, diff: Diff) -> None:
        if diff.properties_changed:
            body = {"encryption": job.properties.model_dump(include=set(diff.changed))}
            await VOLUME_TYPES.call(job.cloud, "PUT", job.id, "encryption", "provider", body=body)

    async def live_properties(self, job: EncryptionJob, thing: Json) -> Json:
        return as_properties(EncryptionProperties, thing)

    async def remove_link(self, job: EncryptionJob, ends: Json) -> None:
        await VOLUME_TYPES.delete(job.cloud, ends["type"], "encryption", "provider")


TYPES = {
    "OS::Cinder::VolumeType": VolumeType,
    "OS::Cinder::EncryptedVolumeType": EncryptedVolumeType,
}
