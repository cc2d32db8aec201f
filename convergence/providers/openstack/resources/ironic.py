"""Bare metal."""

from typing import Annotated

from convergence.providers import Constraint, Text
from convergence.providers.openstack.base.fields import Fields, InPlace, Map, reported
from convergence.providers.openstack.base.provider import Job
from convergence.providers.openstack.base.rest import NaturalKey, Rest
from convergence.providers.openstack.client import services
from convergence.providers.openstack.client.collection import Json, patch_of


class PortProperties(Fields):
    wire = {"node": "node_uuid", "portgroup": "portgroup_uuid"}

    node: InPlace[Annotated[Text, Constraint("ironic.node")]]
    address: InPlace[Text]
    """Its MAC address."""
    portgroup: InPlace[Annotated[Text, Constraint("ironic.portgroup")] | None] = None
    local_link_connection: InPlace[Map | None] = None
    """The switch and the port that it is cabled to."""
    pxe_enabled: InPlace[bool | None] = None
    physical_network: InPlace[Text | None] = None
    extra: InPlace[Map | None] = None
    is_smartnic: InPlace[bool | None] = None


PortJob = Job[PortProperties]


class Port(Rest[PortProperties]):
    """A network interface of a bare metal node."""

    Properties = PortProperties
    collection = services.NODE_PORTS
    known_by = NaturalKey(("address",))
    named = False
    resets = {
        "portgroup_uuid": None,
        "local_link_connection": {},
        "pxe_enabled": True,
        "physical_network": None,
        "extra": {},
        "is_smartnic": False,
    }
    attributes = reported(
        string="address node_uuid portgroup_uuid physical_network",
        boolean="pxe_enabled is_smartnic",
        map="local_link_connection internal_info extra",
        live="internal_info",
    )

    async def body(self, job: PortJob) -> Json:
        """Ironic keeps an address in lower case."""
        return await super().body(job) | {"address": job.properties.address.lower()}

    async def put(self, job: PortJob, changes: Json) -> None:
        await self.collection.patch(job.cloud, job.id, patch_of(changes))


TYPES = {"OS::Ironic::Port": Port}
