"""Dependencies that a cloud has and templates don't state."""

from collections.abc import Mapping, Sequence
from typing import Any

from convergence.providers import Sibling

ByType = Mapping[str, Sequence[Sibling]]
VPC_ROUTING = ("AWS::EC2::VPCGatewayAttachment", "AWS::EC2::SubnetRouteTableAssociation")


def _may_equal(one: object, other: object) -> bool:
    """A value that is not known yet may turn out to be anything."""
    return one == other or not (isinstance(one, str) and isinstance(other, str))


def first_of(properties: Any, *spellings: str) -> Any:
    """None also where the map itself is not known yet."""
    if not isinstance(properties, Mapping):
        return None
    return next((properties[key] for key in spellings if properties.get(key) is not None), None)


def siblings_with(value: object, property: str, kind: str, by_type: ByType) -> list[str]:
    """Those of a type whose property has that value, or may turn out to have it."""
    return [
        sibling.name
        for sibling in by_type.get(kind, ())
        if _may_equal(value, first_of(sibling.properties, property))
    ]


def subnets_of(network: object, by_type: ByType) -> list[str]:
    """Something that takes an address on a network needs its subnets."""
    return [
        subnet.name
        for subnet in by_type.get("OS::Neutron::Subnet", ())
        if _may_equal(network, first_of(subnet.properties, "network", "network_id"))
    ]


def attachments_of(router: object, by_type: ByType, *kinds: str) -> list[str]:
    return [
        attachment.name
        for kind in kinds
        for attachment in by_type.get(f"OS::Neutron::{kind}", ())
        if _may_equal(router, first_of(attachment.properties, "router", "router_id"))
    ]


class NeedsRouting:
    """A floating IP reaches a port only through a router that joins their networks."""

    def implied_dependencies(self, own: Sibling, by_type: ByType) -> Sequence[str]:
        routers = by_type.get("OS::Neutron::Router", ())
        return [
            *attachments_of(None, by_type, "RouterInterface", "RouterGateway"),
            *(r.name for r in routers if first_of(r.properties, "external_gateway_info")),
            *(sibling.name for kind in VPC_ROUTING for sibling in by_type.get(kind, ())),
        ]
