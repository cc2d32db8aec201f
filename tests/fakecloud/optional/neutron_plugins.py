"""VPNaaS, FWaaS v2, metering, TaaS and L2 gateways."""

from tests.fakecloud.neutron import COMMON, Neutron
from tests.fakecloud.table import Refusal

LIFETIME = {"units": "seconds", "value": 3600}


class Pending(Neutron):
    """Takes no change while an agent works on the last one."""

    def begin(self, thing, status):
        thing["status"] = status
        self.cloud.later(lambda: thing.update(status=self.settled_status))

    settled_status = "ACTIVE"

    def make(self, thing):
        self.begin(thing, "PENDING_CREATE")

    def change(self, thing, changes):
        if thing["status"].startswith("PENDING"):
            raise Refusal(400, f"Invalid state {thing['status']} for updating")
        thing.update(changes)


class VpnServices(Pending):
    path, one, many = "/vpn/vpnservices", "vpnservice", "vpnservices"
    defaults = COMMON

    def make(self, thing):
        if not self.cloud["ports"].where(device_id=thing["router_id"]):
            raise Refusal(400, "The subnet is not connected to the router")
        thing["status"] = "PENDING_CREATE"


class IkePolicies(Neutron):
    path, one, many = "/vpn/ikepolicies", "ikepolicy", "ikepolicies"
    defaults = COMMON | {"auth_algorithm": "sha256", "lifetime": LIFETIME}


class IpsecPolicies(IkePolicies):
    path, one, many = "/vpn/ipsecpolicies", "ipsecpolicy", "ipsecpolicies"


class SiteConnections(Pending):
    path, one = "/vpn/ipsec-site-connections", "ipsec_site_connection"
    many = "ipsec_site_connections"
    defaults = COMMON
    settled_status = "DOWN"

    def make(self, thing):
        self.cloud["vpnservices"].need(thing["vpnservice_id"])["status"] = "ACTIVE"
        super().make(thing)


class FirewallRules(Neutron):
    path, one, many = "/fwaas/firewall_rules", "firewall_rule", "firewall_rules"
    defaults = COMMON | {"source_port": None, "destination_port": None}


class FirewallPolicies(Neutron):
    path, one, many = "/fwaas/firewall_policies", "firewall_policy", "firewall_policies"
    defaults = COMMON | {"firewall_rules": []}

    def change(self, thing, changes):
        thing.update({"audited": False} | changes)


class FirewallGroups(Pending):
    path, one, many = "/fwaas/firewall_groups", "firewall_group", "firewall_groups"
    defaults = COMMON

    def change(self, thing, changes):
        super().change(thing, changes)
        self.begin(thing, "PENDING_UPDATE")

    def remove(self, thing):
        if thing["ports"]:
            raise Refusal(409, f"Firewall group {thing['id']} is still active.")
        super().remove(thing)


class MeteringLabels(Neutron):
    path, one, many = "/metering/metering-labels", "metering_label", "metering_labels"
    defaults = COMMON


class MeteringRules(Neutron):
    path, one = "/metering/metering-label-rules", "metering_label_rule"
    many = "metering_label_rules"


class TapServices(Pending):
    path, one, many = "/taas/tap_services", "tap_service", "tap_services"
    defaults = COMMON

    def make(self, thing):
        self.begin(thing, "DOWN")

    def remove(self, thing):
        thing["status"] = "PENDING_DELETE"
        self.cloud.later(lambda: self.pop(thing["id"], None))


class TapFlows(TapServices):
    path, one, many = "/taas/tap_flows", "tap_flow", "tap_flows"


class L2Gateways(Neutron):
    path, one, many = "/l2-gateways", "l2_gateway", "l2_gateways"


class L2Connections(Neutron):
    path, one = "/l2-gateway-connections", "l2_gateway_connection"
    many = "l2_gateway_connections"


class Extensions(Neutron):
    """Heat offers a plug-in's types only if Neutron lists it."""

    path, one, many = "/extensions", "extension", "extensions"


def seed(cloud):
    for alias in "vpnaas", "fwaas_v2", "metering", "taas", "l2-gateway", "l2-gateway-connection":
        cloud["extensions"].add(id=alias, alias=alias)


TABLES = (
    Extensions,
    *(VpnServices, IkePolicies, IpsecPolicies, SiteConnections),
    *(FirewallRules, FirewallPolicies, FirewallGroups),
    *(MeteringLabels, MeteringRules, TapServices, TapFlows, L2Gateways, L2Connections),
)
