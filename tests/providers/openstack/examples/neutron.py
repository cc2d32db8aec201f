from convergence.providers.testing import Example
from tests.providers.openstack.examples.common import (
    INTERFACE,
    NET,
    PORT,
    ROUTER,
    SUBNET,
    quota,
    stock,
)
from tests.providers.openstack.sites import unique

OTHER_PORT = Example("OS::Neutron::Port", {"network": NET}, after=[SUBNET])
BARE_ROUTER = Example("OS::Neutron::Router")
GROUP = Example("OS::Neutron::SecurityGroup")
PUBLIC = {"floating_network": stock("external")}
ADDRESS = Example("OS::Neutron::FloatingIP", PUBLIC)
POLICY = Example("OS::Neutron::QoSPolicy")
ROUTE = {"destination": "10.1.0.0/16", "nexthop": "10.77.0.5"}
VLAN = {"port": OTHER_PORT, "segmentation_type": "vlan", "segmentation_id": 10}
SCOPE = Example("OS::Neutron::AddressScope")
FIXED = {"fixed_ips": [{"ip_address": "10.77.0.40"}]}
VXLAN = {"network_type": "vxlan"}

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
    Example(
        "OS::Neutron::ExtraRouteSet",
        {"router": ROUTER, "routes": [ROUTE]},
        {"routes": [ROUTE | {"nexthop": "10.77.0.6"}, ROUTE | {"destination": "10.2.0.0/16"}]},
        after=[INTERFACE],
    ),
    Example(SCOPE.type, {"name": unique("a")}, {"name": unique("b")}),
    Example(
        "OS::Neutron::SubnetPool",
        {"prefixes": ["10.8.0.0/17", "10.8.128.0/17"], "max_prefixlen": 28},
        {"prefixes": ["10.8.0.0/15"], "max_prefixlen": 29, "address_scope": SCOPE, "tags": ["b"]},
        can_revert=False,
    ),
    Example(
        "OS::Neutron::RBACPolicy",
        {
            "object_type": "network",
            "object_id": NET,
            "action": "access_as_shared",
            "target_tenant": "a" * 32,
        },
        {"target_tenant": "b" * 32},
    ),
    Example(
        "OS::Neutron::FloatingIPPortForward",
        {
            "floating_ip": ADDRESS,
            "protocol": "tcp",
            "external_port": 2222,
            "internal_port": Example(PORT.type, PORT.properties | FIXED, after=[INTERFACE]),
            "internal_ip_address": "10.77.0.40",
            "internal_port_number": 22,
        },
        {"internal_port_number": 23},
        after=[INTERFACE],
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
    Example(
        "OS::Neutron::QoSDscpMarkingRule", {"policy": POLICY, "dscp_mark": "8"}, {"dscp_mark": 0}
    ),
    Example(
        "OS::Neutron::QoSMinimumBandwidthRule", {"policy": POLICY, "min_kbps": 1}, {"min_kbps": 2}
    ),
    Example(
        "OS::Neutron::QoSMinimumPacketRateRule",
        {"policy": POLICY, "min_kpps": 1},
        {"min_kpps": 2, "direction": "any"},
    ),
    Example(
        "OS::Neutron::Segment", VXLAN | {"network": NET, "description": "a"}, {"description": "b"}
    ),
    quota("Neutron", "router"),
]
