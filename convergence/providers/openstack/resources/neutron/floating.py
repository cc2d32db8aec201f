"""Floating IPs."""

from typing import Annotated, Any, Literal, Self

from pydantic import Field, model_validator

from convergence.providers import Constraint, Context, Diff, Resource, Text
from convergence.providers.abilities import Wholes
from convergence.providers.openstack.base.dependencies import NeedsRouting
from convergence.providers.openstack.base.fields import (
    DnsDomain,
    Fields,
    InPlace,
    IpAddress,
    Map,
    NetworkRef,
    PortRef,
    SubnetRef,
    reported,
)
from convergence.providers.openstack.base.link import Link
from convergence.providers.openstack.base.provider import Job, P
from convergence.providers.openstack.base.rest import NaturalKey, Rest
from convergence.providers.openstack.client.collection import Collection, Json
from convergence.providers.openstack.client.errors import NoSuchThing
from convergence.providers.openstack.client.names import UUID
from convergence.providers.openstack.client.services import FLOATING_IPS, PORT_FORWARDINGS
from convergence.providers.openstack.resources.neutron.base import Neutron, WithSpecs

PortNumber = Annotated[int, Field(ge=1, le=65535)]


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

    async def fixed_properties(self, job: Job[FloatingIpProperties], thing: Json) -> Json:
        specs = {key: thing.get(key, value) for key, value in job.properties.value_specs.items()}
        return await super().fixed_properties(job, thing) | {"value_specs": specs}


class Association(NeedsRouting, Link[P]):
    """Its ends are `floatingip_id`, `port_id` and perhaps `fixed_ip_address`."""

    exclusive = False

    async def read_link(self, job: Job[P], ends: Json) -> Json | None:
        address = await FLOATING_IPS.get(job.cloud, ends["floatingip_id"])
        return address if address and address["port_id"] == ends["port_id"] else None

    async def add_link(self, job: Job[P], ends: Json) -> None:
        target = {key: value for key, value in ends.items() if key != "floatingip_id"}
        await FLOATING_IPS.update(job.cloud, ends["floatingip_id"], target)

    async def remove_link(self, job: Job[P], ends: Json) -> None:
        await FLOATING_IPS.update(job.cloud, ends["floatingip_id"], {"port_id": None})

    async def parts(self, context: Context, resource: Resource[P]) -> list[str]:
        ends = await self._held(await self.job(context, resource))
        return [f"the association of {ends['floatingip_id']}"]

    async def wholes(self, context: Context, resource: Resource[P]) -> Wholes:
        return Wholes(types=("OS::Neutron::FloatingIPAssociation", "AWS::EC2::EIPAssociation"))


class AssociationProperties(Fields):
    floatingip_id: InPlace[Text]
    port_id: InPlace[PortRef]
    fixed_ip_address: InPlace[IpAddress | None] = None


class FloatingIpAssociation(Association[AssociationProperties]):
    """Points a floating IP at a port."""

    Properties = AssociationProperties

    def identify(self, job: Job[AssociationProperties], ends: Json) -> str:
        return job.resource.token


class PortForwardProperties(Fields):
    wire = {
        "floating_ip": None,
        "internal_port": "internal_port_id",
        "internal_port_number": "internal_port",
    }

    floating_ip: Text
    """Its id or its address."""
    protocol: InPlace[Literal["tcp", "udp", "icmp", "icmp6", "sctp", "dccp"]]
    external_port: InPlace[PortNumber]
    internal_port: InPlace[PortRef]
    internal_ip_address: InPlace[IpAddress]
    internal_port_number: InPlace[PortNumber | None] = None


class PortForward(NeedsRouting, Rest[PortForwardProperties]):
    """Sends one port of a floating IP to one port of a fixed address."""

    Properties = PortForwardProperties
    collection = PORT_FORWARDINGS
    known_by = NaturalKey(("protocol", "external_port"))
    named = False

    async def where(self, job: Job[PortForwardProperties]) -> Collection:
        return self.collection.under(await floating_ip_id(job, job.properties.floating_ip))


async def floating_ip_id(job: Job[Any], id_or_address: str) -> str:
    if UUID.fullmatch(id_or_address):
        return id_or_address
    found = await FLOATING_IPS.list(job.cloud, floating_ip_address=id_or_address)
    if not found:
        raise NoSuchThing("Floating IP", id_or_address)
    return FLOATING_IPS.id_of(found[0])


TYPES = {
    "OS::Neutron::FloatingIPPortForward": PortForward,
    "OS::Neutron::FloatingIP": FloatingIp,
    "OS::Neutron::FloatingIPAssociation": FloatingIpAssociation,
}
