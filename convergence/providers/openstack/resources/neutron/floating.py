"""Floating IPs."""

from typing import Annotated, Self

from pydantic import model_validator

from convergence.providers import Constraint, Diff, Text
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
from convergence.providers.openstack.client.collection import Json
from convergence.providers.openstack.client.services import FLOATING_IPS
from convergence.providers.openstack.resources.neutron.base import Neutron, WithSpecs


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

    async def read_link(self, job: Job[P], ends: Json) -> Json | None:
        address = await FLOATING_IPS.get(job.cloud, ends["floatingip_id"])
        return address if address and address["port_id"] == ends["port_id"] else None

    async def add_link(self, job: Job[P], ends: Json) -> None:
        target = {key: value for key, value in ends.items() if key != "floatingip_id"}
        await FLOATING_IPS.update(job.cloud, ends["floatingip_id"], target)

    async def remove_link(self, job: Job[P], ends: Json) -> None:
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


TYPES = {
    "OS::Neutron::FloatingIP": FloatingIp,
    "OS::Neutron::FloatingIPAssociation": FloatingIpAssociation,
}
