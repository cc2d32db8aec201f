from convergence.providers.testing import Example
from tests.providers.openstack.examples.common import INTERFACE, NET, PORT, ROUTER, SUBNET

DESCRIBED, RENAMED = {"name": "old", "description": "old"}, {"name": "new", "description": "new"}
LIFETIME = {"lifetime": {"value": 600}}


def connection_of(service):
    """Neutron refuses to update a service until it has one."""
    return [Example("OS::Neutron::IPsecSiteConnection", TUNNEL | {"vpnservice_id": service})]


VPN = Example(
    "OS::Neutron::VPNService",
    {"router": ROUTER, "subnet": SUBNET} | DESCRIBED,
    RENAMED,
    after=[INTERFACE],
    update_after=connection_of,
)
IKE = Example(
    "OS::Neutron::IKEPolicy",
    DESCRIBED | {"auth_algorithm": "sha256"},
    {"pfs": "group14", "ike_version": "v2", "encryption_algorithm": "aes-256-gcm-16", **LIFETIME},
)
IPSEC = Example("OS::Neutron::IPsecPolicy", DESCRIBED | LIFETIME, RENAMED)
TUNNEL = {
    "vpnservice_id": VPN,
    "ikepolicy_id": IKE,
    "ipsecpolicy_id": IPSEC,
    "peer_address": "192.0.2.7",
    "peer_id": "192.0.2.7",
    "peer_cidrs": ["10.9.0.0/24"],
    "psk": "shared-secret",
    "dpd": {"actions": "restart"},
}

RULE = Example(
    "OS::Neutron::FirewallRule",
    {"description": "old", "source_ip_address": "10.0.0.0/8"},
    {"protocol": "tcp", "destination_port": "80:89", "action": "allow"},
)
OTHER_RULE = Example("OS::Neutron::FirewallRule", {"ip_version": 6})
POLICY = Example(
    "OS::Neutron::FirewallPolicy",
    {"firewall_rules": [RULE, OTHER_RULE], "audited": True, "description": "old"},
    {"firewall_rules": [OTHER_RULE, RULE]},
)
LABEL = Example("OS::Neutron::MeteringLabel", DESCRIBED)
TAP = Example("OS::Neutron::TaaS::TapService", {"port": PORT}, RENAMED)


def devices(vlan):
    return [{"device_name": "switch", "interfaces": [{"name": "eth0", "segmentation_id": [vlan]}]}]


GATEWAY = Example(
    "OS::Neutron::L2Gateway",
    {"name": "old", "devices": devices(7)},
    {"name": "new", "devices": devices(8)},
)

FAKE_EXAMPLES = [
    *(VPN, IKE, IPSEC, RULE, POLICY, LABEL, TAP, GATEWAY),
    Example("OS::Neutron::IPsecSiteConnection", TUNNEL, {"admin_state_up": False}),
    Example(
        "OS::Neutron::Firewall",
        {"firewall_policy_id": POLICY, "description": "old"},
        {"firewall_policy_id": Example("OS::Neutron::FirewallPolicy"), "admin_state_up": False},
        after=[INTERFACE],
    ),
    Example(
        "OS::Neutron::MeteringRule", {"metering_label_id": LABEL, "remote_ip_prefix": "10.0.0.0/8"}
    ),
    Example(
        "OS::Neutron::TaaS::TapFlow",
        {"port": PORT, "tap_service": TAP, "vlan_filter": "9,18-27"},
        RENAMED,
    ),
    Example(
        "OS::Neutron::L2GatewayConnection",
        {"l2_gateway_id": GATEWAY, "network_id": NET, "segmentation_id": 7},
    ),
]
