"""Neutron's floating IPs, in EC2's terms."""

from typing import Any, Literal, Self

from pydantic import model_validator

from convergence.providers import Attribute, Diff, Failure, Text
from convergence.providers.openstack.base.dependencies import NeedsRouting
from convergence.providers.openstack.base.fields import (
    SHOW,
    Fields,
    InPlace,
    IpAddress,
    ServerRef,
)
from convergence.providers.openstack.base.provider import Job
from convergence.providers.openstack.client.collection import Json
from convergence.providers.openstack.client.services import FLOATING_IPS, NETWORKS, PORTS
from convergence.providers.openstack.resources.neutron.base import Neutron
from convergence.providers.openstack.resources.neutron.floating import Association, floating_ip_id


async def external_network(job: Job[Any]) -> str:
    """EC2's types have no way to choose one, so the cloud must have exactly one."""
    external = await job.context.once(
        "external networks", lambda: NETWORKS.list(job.cloud, **{"router:external": True})
    )
    if len(external) != 1:
        raise Failure(f"Expected 1 external network, found {len(external)}.")
    return NETWORKS.id_of(external[0])


async def _first_port(job: Job[Any], server: str) -> str:
    ports = await PORTS.list(job.cloud, device_id=await job.resolve("nova.server", server))
    if not ports:
        raise Failure(f"The instance {server} has no port to take the address.", kind="NotFound")
    return PORTS.id_of(ports[0])


class EipProperties(Fields):
    Domain: Literal["vpc"] | None = None
    InstanceId: InPlace[ServerRef | None] = None


class Eip(NeedsRouting, Neutron[EipProperties]):
    """A floating IP on the cloud's only external network. Its reference is the address."""

    Properties = EipProperties
    collection = FLOATING_IPS
    attributes = SHOW | {"AllocationId": Attribute("The floating IP's id.")}

    async def body(self, job: Job[EipProperties]) -> Json:
        server = job.properties.InstanceId
        return {"port_id": await _first_port(job, server) if server else None}

    async def post(self, job: Job[EipProperties], body: Json) -> Json:
        return await super().post(job, body | {"floating_network_id": await external_network(job)})

    async def changes(self, job: Job[EipProperties], diff: Diff) -> Json:
        return await self.body(job)

    async def live_properties(self, job: Job[EipProperties], thing: Json) -> Json:
        return {} if thing["port_id"] else {"InstanceId": None}

    async def stored_attributes(self, job: Job[EipProperties], thing: Json) -> Json:
        job.reference = thing["floating_ip_address"]
        return {"AllocationId": thing["id"]}


class EipAssociationProperties(Fields):
    InstanceId: InPlace[ServerRef | None] = None
    EIP: InPlace[IpAddress | None] = None
    AllocationId: InPlace[Text | None] = None
    NetworkInterfaceId: InPlace[Text | None] = None

    @model_validator(mode="after")
    def _has_both_ends(self) -> Self:
        self.exactly_one("EIP", "AllocationId")
        self.needs("EIP", "InstanceId")
        self.at_least_one("InstanceId", "NetworkInterfaceId")
        return self


class EipAssociation(Association[EipAssociationProperties]):
    """Points an elastic IP at an instance or a port."""

    Properties = EipAssociationProperties

    async def ends(self, job: Job[EipAssociationProperties]) -> Json:
        given = job.properties
        port = given.NetworkInterfaceId or await _first_port(job, given.InstanceId or "")
        address = given.AllocationId or await floating_ip_id(job, given.EIP or "")
        return {"floatingip_id": address, "port_id": port}

    def identify(self, job: Job[EipAssociationProperties], ends: Json) -> str:
        return job.properties.EIP or str(ends["floatingip_id"])

    async def stored_attributes(self, job: Job[EipAssociationProperties], thing: Json) -> Json:
        job.reference = job.resource.physical_name
        return {}

    def needs_replace(self, properties: EipAssociationProperties, diff: Diff) -> bool:
        new_target = diff.changed.intersection(properties.given("InstanceId", "NetworkInterfaceId"))
        return bool(new_target and diff.changed & {"EIP", "AllocationId"})


TYPES = {"AWS::EC2::EIP": Eip, "AWS::EC2::EIPAssociation": EipAssociation}
