"""Networks and subnets."""

from collections.abc import Set
from ipaddress import ip_address
from typing import Annotated, Any, Literal, Self

from pydantic import model_validator

from convergence.providers import Constraint, Diff, Failure, Text
from convergence.providers.openstack.base.fields import (
    Cidr,
    DnsDomain,
    Fields,
    FromDigits,
    InPlace,
    IpAddress,
    Natural,
    NetworkRef,
    QosPolicyRef,
    reported,
)
from convergence.providers.openstack.base.provider import Job, P
from convergence.providers.openstack.client import services
from convergence.providers.openstack.client.collection import Json
from convergence.providers.openstack.client.errors import CloudError
from convergence.providers.openstack.resources.neutron.base import BUILDING, Neutron, Tagged

Ipv6Mode = Literal["dhcpv6-stateful", "dhcpv6-stateless", "slaac"]


class NetProperties(Tagged):
    wire = {"qos_policy": "qos_policy_id", "dhcp_agent_ids": None}

    admin_state_up: InPlace[bool] = True
    tenant_id: Text | None = None
    shared: InPlace[bool] = False
    dhcp_agent_ids: InPlace[list[Text] | None] = None
    port_security_enabled: InPlace[bool | None] = None
    qos_policy: InPlace[QosPolicyRef | None] = None
    dns_domain: InPlace[DnsDomain | None] = None
    availability_zone_hints: list[Text] | None = None


class Network(Neutron[P]):
    collection = services.NETWORKS
    states = BUILDING
    resets = {"qos_policy_id": None, "dns_domain": "", "port_security_enabled": True}

    async def value_of(self, job: Job[P], thing: Json, attribute: str) -> Any:
        return await _segments(job, thing) if attribute == "segments" else thing.get(attribute)


async def _segments(job: Job[Any], network: Json) -> Any:
    """As in Heat, the network's own segment, which has no name, comes first."""
    try:
        found = await services.SEGMENTS.list(job.cloud, network_id=job.id)
    except CloudError as error:
        if error.status != 404:
            raise
        return network.get("segments")  # Neutron lacks the extension.
    found.sort(key=lambda segment: segment.get("name") is not None)
    # The network's record lists them under these names.
    fields = "network_type", "physical_network", "segmentation_id"
    return [each | {f"provider:{field}": each.get(field) for field in fields} for each in found]


class Net(Network[NetProperties]):
    """A virtual layer 2 network."""

    Properties = NetProperties
    attributes = reported(
        string="status name admin_state_up tenant_id qos_policy_id",
        list="subnets segments",
        boolean="port_security_enabled l2_adjacency",
        integer="mtu",
        live="status subnets segments",
    )

    async def finish(self, job: Job[NetProperties], thing: Json, changed: Set[str]) -> None:
        await super().finish(job, thing, changed)
        if "dhcp_agent_ids" in changed:
            await self.schedule(job, "dhcp", job.properties.dhcp_agent_ids)


class ProviderNetProperties(Fields):
    wire = {
        "network_type": "provider:network_type",
        "physical_network": "provider:physical_network",
        "segmentation_id": "provider:segmentation_id",
        "router_external": "router:external",
    }

    name: InPlace[Text | None] = None
    network_type: InPlace[Literal["local", "vlan", "vxlan", "gre", "geneve", "flat"]]
    physical_network: InPlace[Text | None] = None
    segmentation_id: InPlace[Text | None] = None
    admin_state_up: InPlace[bool] = True
    shared: InPlace[bool] = True
    port_security_enabled: InPlace[bool | None] = None
    router_external: InPlace[bool] = False
    tags: InPlace[list[Text] | None] = None
    dns_domain: InPlace[DnsDomain | None] = None
    availability_zone_hints: InPlace[list[Text] | None] = None
    tenant_id: Text | None = None

    @model_validator(mode="after")
    def _flat_has_no_segment(self) -> Self:
        if self.network_type == "flat" and self.segmentation_id:
            raise ValueError("segmentation_id not allowed for flat network type")
        return self


class ProviderNet(Network[ProviderNetProperties]):
    """A network that maps onto a physical one."""

    Properties = ProviderNetProperties
    attributes = reported(string="status", list="subnets segments", live="status subnets segments")


class AllocationPool(Fields):
    start: IpAddress
    end: IpAddress


class HostRoute(Fields):
    destination: Cidr
    nexthop: IpAddress


class SubnetProperties(Tagged):
    wire = {"network": "network_id", "subnetpool": "subnetpool_id", "segment": "segment_id"}
    renamed = {"network_id": "network"}

    network: NetworkRef
    network_id: NetworkRef | None = None
    subnetpool: Annotated[Text, Constraint("neutron.subnetpool")] | None = None
    prefixlen: Natural | None = None
    cidr: Cidr | None = None
    ip_version: Annotated[Literal[4, 6], FromDigits] = 4
    dns_nameservers: InPlace[list[Text]] = []
    gateway_ip: InPlace[Text | None] = None
    """The first address if unset or `auto`; an empty string for no gateway."""
    enable_dhcp: InPlace[bool] = True
    allocation_pools: InPlace[list[AllocationPool] | None] = None
    tenant_id: Text | None = None
    host_routes: InPlace[list[HostRoute] | None] = None
    ipv6_ra_mode: Ipv6Mode | None = None
    ipv6_address_mode: Ipv6Mode | None = None
    segment: InPlace[Annotated[Text, Constraint("neutron.segment")] | None] = None

    @model_validator(mode="after")
    def _addressing_is_consistent(self) -> Self:
        self.exactly_one("subnetpool", "cidr")
        self.at_most_one("prefixlen", "cidr")
        modes = {self.ipv6_ra_mode, self.ipv6_address_mode} - {None}
        if modes and self.ip_version == 4:
            raise ValueError("ipv6_ra_mode and ipv6_address_mode are not supported for ipv4")
        if len(modes) > 1:
            raise ValueError("ipv6_ra_mode and ipv6_address_mode must be equal if both are set")
        if self.gateway_ip not in (None, "", "~", "auto"):
            try:
                ip_address(self.gateway_ip or "")
            except ValueError:
                raise ValueError("gateway_ip is not an IP address") from None
        return self


class Subnet(Neutron[SubnetProperties]):
    """A range of addresses on a network."""

    Properties = SubnetProperties
    collection = services.SUBNETS
    attributes = reported(
        string="name network_id tenant_id gateway_ip ip_version cidr enable_dhcp",
        list="allocation_pools host_routes dns_nameservers",
    )

    async def body(self, job: Job[SubnetProperties]) -> Json:
        body = await super().body(job)
        if body.get("gateway_ip") == "auto":
            del body["gateway_ip"]
        elif body.get("gateway_ip") in ("", "~"):
            body["gateway_ip"] = None
        return body

    async def changes(self, job: Job[SubnetProperties], diff: Diff) -> Json:
        if "gateway_ip" in diff.changed and job.properties.gateway_ip == "auto":
            raise Failure("gateway_ip cannot be updated to auto.", kind="NotSupported")
        return await super().changes(job, diff)

    async def fixed_properties(self, job: Job[SubnetProperties], thing: Json) -> Json:
        length = int(thing["cidr"].partition("/")[2])
        return await super().fixed_properties(job, thing) | {"prefixlen": length}


TYPES = {
    "OS::Neutron::Net": Net,
    "OS::Neutron::ProviderNet": ProviderNet,
    "OS::Neutron::Subnet": Subnet,
}
