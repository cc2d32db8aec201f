from convergence.providers.testing import Example
from tests.providers.openstack.examples.common import (
    INTERFACE,
    NET,
    PORT,
    ROUTER,
    SUBNET,
    stock,
)

OTHER_PORT = Example("OS::Neutron::Port", {"network": NET}, after=[SUBNET])
BARE_ROUTER = Example("OS::Neutron::Router")
GROUP = Example("OS::Neutron::SecurityGroup")
PUBLIC = {"floating_network": stock("external")}
ADDRESS = Example("OS::Neutron::FloatingIP", PUBLIC)
POLICY = Example("OS::Neutron::QoSPolicy")
ROUTE = {"destination": "10.1.0.0/16", "nexthop": "10.77.0.5"}
VLAN = {"port": OTHER_PORT, "segmentation_type": "vlan", "segmentation_id": 10}

EXAMPLES = [
    Example(NET.type, {"name": "a", "tags": ["a"]}, {"name": "b", "tags": ["b"]}),
    Example(SUBNET.type, SUBNET.properties, {"dns_nameservers": ["10.77.0.9"]}),
    Example(PORT.type, PORT.properties, {"admin_state_up": False}, after=[SUBNET]),
    Example(ROUTER.type, ROUTER.properties, {"admin_state_up": False}),
    INTERFACE,
    Example("OS::Neutron::RouterGateway", {"router_id": BARE_ROUTER, "network": stock("external")}),
    Example("OS::Neutron::ExtraRoute", {"router_id": ROUTER, **ROUTE}, after=[INTERFACE]),
    Example(ADDRESS.type, PUBLIC | {"port_id": PORT}, {"port_id": OTHER_PORT}, after=[INTERFACE]),
    Example(
        "OS::Neutron::FloatingIPAssociation",
        {"floatingip_id": ADDRESS, "port_id": PORT},
        {"port_id": OTHER_PORT},
        after=[INTERFACE],
    ),
    Example(GROUP.type, {"rules": [{"protocol": "tcp"}]}, {"rules": [{"protocol": "udp"}]}),
    Example("OS::Neutron::SecurityGroupRule", {"security_group": GROUP}),
    Example(
        "OS::Neutron::Trunk",
        {"port": PORT, "description": "a", "sub_ports": [VLAN]},
        {"description": "b", "sub_ports": [VLAN | {"segmentation_id": 20}]},
    ),
]
ADMIN_EXAMPLES = [
    Example(
        "OS::Neutron::ProviderNet",
        {"network_type": "vxlan", "shared": False},
        {"admin_state_up": False},
    ),
    Example(POLICY.type, {"description": "a"}, {"description": "b"}),
    Example(
        "OS::Neutron::QoSBandwidthLimitRule", {"policy": POLICY, "max_kbps": 1}, {"max_kbps": 2}
    ),
]
