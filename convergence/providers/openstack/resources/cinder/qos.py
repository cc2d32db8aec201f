"""Quality of service for volume types."""

from typing import Annotated

from convergence.providers import Constraint, Text
from convergence.providers.openstack.base.fields import Fields, InPlace, VolumeTypeRef
from convergence.providers.openstack.base.link_set import LinkSet
from convergence.providers.openstack.base.provider import Job
from convergence.providers.openstack.base.rest import NaturalKey, Rest
from convergence.providers.openstack.client.collection import Json
from convergence.providers.openstack.client.services import QOS_SPECS


class QosSpecsProperties(Fields):
    name: Text | None = None
    specs: InPlace[dict[str, Text]]


SpecsJob = Job[QosSpecsProperties]


class QosSpecs(Rest[QosSpecsProperties]):
    """Limits such as `read_iops_sec`, for the volumes of the types that it is associated with."""

    Properties = QosSpecsProperties
    collection = QOS_SPECS
    known_by = NaturalKey(searchable=False)

    async def post(self, job: SpecsJob, body: Json) -> Json:
        return await super().post(job, body["specs"] | {"name": body["name"]})

    async def put(self, job: SpecsJob, changes: Json) -> None:
        stored = (await QOS_SPECS.require(job.cloud, job.id))["specs"]
        if dropped := sorted(stored.keys() - changes["specs"].keys()):
            await QOS_SPECS.call(job.cloud, "PUT", job.id, "delete_keys", body={"keys": dropped})
        if changes["specs"]:
            await super().put(job, changes["specs"])

    async def send_delete(self, job: SpecsJob) -> None:
        """With `force`, Cinder first takes it off its volume types."""
        await QOS_SPECS.delete(job.cloud, job.id, force=True)

    async def live_properties(self, job: SpecsJob, thing: Json) -> Json:
        """Cinder shows the spec `consumer` beside the others, and gives it a default."""
        named = "consumer" in job.properties.specs
        return {"specs": thing["specs"] | ({"consumer": thing["consumer"]} if named else {})}


class AssociationProperties(Fields):
    qos_specs: Annotated[Text, Constraint("cinder.qos_specs")]
    volume_types: InPlace[list[VolumeTypeRef]]


AssociationJob = Job[AssociationProperties]


class QosAssociation(LinkSet[AssociationProperties]):
    """Applies QoS specs to volume types."""

    Properties = AssociationProperties
    listing = "volume_types"

    async def links(self, job: AssociationJob, properties: AssociationProperties) -> list[Json]:
        ids = await job.wire(properties)
        return [{"specs": ids["qos_specs"], "type": type} for type in ids["volume_types"]]

    async def has_link(self, job: AssociationJob, link: Json) -> bool:
        found = await QOS_SPECS.part_of(job.cloud, link["specs"], "associations") or {}
        return any(each["id"] == link["type"] for each in found.get("qos_associations", ()))

    # Cinder makes these changes on a GET.
    async def add_link(self, job: AssociationJob, link: Json) -> None:
        await QOS_SPECS.call(job.cloud, "GET", link["specs"], "associate", vol_type_id=link["type"])

    async def remove_link(self, job: AssociationJob, link: Json) -> None:
        query = {"vol_type_id": link["type"]}
        await QOS_SPECS.call(job.cloud, "GET", link["specs"], "disassociate", **query)


TYPES = {"OS::Cinder::QoSSpecs": QosSpecs, "OS::Cinder::QoSAssociation": QosAssociation}
