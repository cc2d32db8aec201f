"""Floating IPs, in Neutron's spelling and in EC2's."""

from typing import Annotated, Any, Literal, Self

from pydantic import model_validator

from convergence.providers import Attribute, Constraint, Diff, Failure, Text
from convergence.providers.openstack.collection import Json
from convergence.providers.openstack.errors import NoSuchThing
from convergence.providers.openstack.fields import (
    SHOW,
    DnsDomain,
    Fields,
    InPlace,
    IpAddress,
    Map,
    NetworkRef,
    PortRef,
    ServerRef,
    SubnetRef,
    reported,
)
from convergence.providers.openstack.implied import NeedsRouting
from convergence.providers.openstack.link import Link
from convergence.providers.openstack.neutron.base import Neutron, WithSpecs
from convergence.providers.openstack.provider import Job, P
from convergence.providers.openstack.services import FLOATING_IPS, NETWORKS, PORTS


class FloatingIpProperties(WithSpecs):
    wire = {"floating_network": "floating_network_id", "floating_subnet": "subnet_id"}
    renamed = {"floating_network_id": "floating_network"}

    floating_network: NetworkRef
    floating_network_id: NetworkRef | None = None
    floating_subnet: SubnetRef | None = None
    value_specs: Map = {}
    port_id: InPlace[PortRef | None] = None
    fixed_ip_address: InPlace[IpAddress | None] = None
    floating_ip_address: IpAddress | None = None
    dns_name: InPlace[Annotated[Text, Constraint("rel_dns_name")] | None] = None
    dns_domain: InPlace[DnsDomain | None] = None

    @model_validator(mode="after")
    def _address_is_of_a_port(self) -> Self:
        self.needs("fixed_ip_address", "port_id")
        return self


class FloatingIp(NeedsRouting, Neutron[FloatingIpProperties]):
    """An address on an external network that can be moved between ports."""

    Properties = FloatingIpProperties
    collection = FLOATING_IPS
    named = False
    attributes = reported(
        string="router_id tenant_id floating_network_id fixed_ip_address floating_ip_address "
        "port_id",
        live="router_id fixed_ip_address port_id",
    )

    async def changes(self, job: Job[FloatingIpProperties], diff: Diff) -> Json:
        changes = await super().changes(job, diff)
        if diff.changed & {"port_id", "fixed_ip_address"}:
            body = await self.body(job)
            changes |= {key: body.get(key) for key in ("port_id", "fixed_ip_address")}
        return changes


class Association(NeedsRouting, Link[P]):
    """Its ends are `floatingip_id`, `port_id` and perhaps `fixed_ip_address`."""

    exclusive = False

    async def look(self, job: Job[P], ends: Json) -> Json | None:
        address = await FLOATING_IPS.get(job.cloud, ends["floatingip_id"])
        return address if address and address["port_id"] == ends["port_id"] else None

    async def join(self, job: Job[P], ends: Json) -> None:
        target = {key: value for key, value in ends.items() if key != "floatingip_id"}
        await FLOATING_IPS.update(job.cloud, ends["floatingip_id"], target)

    async def part(self, job: Job[P], ends: Json) -> None:
        await FLOATING_IPS.update(job.cloud, ends["floatingip_id"], {"port_id": None})


class AssociationProperties(Fields):
    floatingip_id: InPlace[Text]
    port_id: InPlace[PortRef]
    fixed_ip_address: InPlace[IpAddress | None] = None


class FloatingIpAssociation(Association[AssociationProperties]):
    """Points a floating IP at a port."""

    Properties = AssociationProperties

    def identify(self, job: Job[AssociationProperties], ends: Json) -> str:
        return job.resource.token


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
        external = await job.context.once(
            "external networks", lambda: NETWORKS.list(job.cloud, **{"router:external": True})
        )
        if len(external) != 1:
            raise Failure(f"Expected 1 external network, found {len(external)}.")
        return await super().post(job, body | {"floating_network_id": external[0]["id"]})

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
        if given.AllocationId:
            return {"floatingip_id": given.AllocationId, "port_id": port}
        found = await FLOATING_IPS.list(job.cloud, floating_ip_address=given.EIP)
        if not found:
            raise NoSuchThing("Floating IP", str(given.EIP))
        return {"floatingip_id": found[0]["id"], "port_id": port}

    def identify(self, job: Job[EipAssociationProperties], ends: Json) -> str:
        return job.properties.EIP or str(ends["floatingip_id"])

    async def stored_attributes(self, job: Job[EipAssociationProperties], thing: Json) -> Json:
        job.reference = job.resource.physical_name
        return {}

    def needs_replace(self, properties: EipAssociationProperties, diff: Diff) -> bool:
        new_target = diff.changed.intersection(properties.given("InstanceId", "NetworkInterfaceId"))
        return bool(new_target and diff.changed & {"EIP", "AllocationId"})
