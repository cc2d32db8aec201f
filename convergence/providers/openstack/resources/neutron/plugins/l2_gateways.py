"""Bridges between Neutron's networks and VLANs on physical switches."""

from convergence.providers import Text
from convergence.providers.openstack.base.fields import Fields, InPlace, NetworkRef
from convergence.providers.openstack.base.rest import NaturalKey, Rest
from convergence.providers.openstack.client import services


class Interface(Fields):
    name: Text
    segmentation_id: list[int] | None = None


class Device(Fields):
    device_name: Text
    interfaces: list[Interface]


class GatewayProperties(Fields):
    name: InPlace[Text]
    devices: InPlace[list[Device]]


class Gateway(Rest[GatewayProperties]):
    """The switches and interfaces through which networks can be bridged."""

    Properties = GatewayProperties
    collection = services.L2_GATEWAYS
    known_by = NaturalKey()


class ConnectionProperties(Fields):
    l2_gateway_id: Text
    network_id: NetworkRef
    segmentation_id: Text | None = None
    """The VLAN, unless the gateway's interfaces give theirs."""


class Connection(Rest[ConnectionProperties]):
    """Bridges one network through an L2 gateway."""

    Properties = ConnectionProperties
    collection = services.L2_CONNECTIONS
    known_by = NaturalKey(("l2_gateway_id", "network_id"))
    named = False


TYPES = {"OS::Neutron::L2Gateway": Gateway, "OS::Neutron::L2GatewayConnection": Connection}
