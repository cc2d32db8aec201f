"""Networking."""

import secrets
from ipaddress import collapse_addresses, ip_address, ip_network

from tests.fakecloud.keystone import PROJECT
from tests.fakecloud.table import Refusal, Table, route

COMMON = {"name": "", "description": "", "tags": [], "tenant_id": PROJECT, "project_id": PROJECT}
INTERFACE = "network:router_interface"


class Neutron(Table):
    root = "/network/v2.0"

    def checked(self, given, *, required=(), refused=()):
        return super().checked(given, required=required, refused=(*refused, "tags", "value_specs"))

    @route("PUT", "/{id}/tags")
    def tag(self, call):
        self.need(call["id"])["tags"] = call.body["tags"]
        return call.body


class Hosted(Neutron):
    @route("GET", "/{id}/{kind:dhcp|l3}-agents")
    def agents(self, call):
        return {"agents": [a for a in self.cloud["agents"].values() if call["id"] in a["hosts"]]}


class Agents(Neutron):
    path, one, many = "/agents", "agent", "agents"
    defaults = {"hosts": []}

    @route("POST", "/{id}/{kind:dhcp-networks|l3-routers}")
    def schedule(self, call):
        self.need(call["id"])["hosts"] += call.body.values()
        return 201, None

    @route("DELETE", "/{id}/{kind:dhcp-networks|l3-routers}/{hosted}")
    def unschedule(self, call):
        self.need(call["id"])["hosts"].remove(call["hosted"])
        return 204, None


class Networks(Hosted):
    path, one, many = "/networks", "network", "networks"
    defaults = COMMON | {"status": "ACTIVE", "mtu": 1450, "router:external": False}

    def view(self, thing):
        subnets = self.cloud["subnets"].where(network_id=thing["id"])
        return thing | {"subnets": [subnet["id"] for subnet in subnets]}

    def remove(self, thing):
        if self.cloud["ports"].where(network_id=thing["id"]):
            raise Refusal(409, f"There are one or more ports still in use on {thing['id']}.")
        for subnet in self.view(thing)["subnets"]:
            del self.cloud["subnets"][subnet]
        super().remove(thing)


class Subnets(Neutron):
    path, one, many = "/subnets", "subnet", "subnets"
    required = ("network_id", "cidr", "ip_version")
    read_only = required
    defaults = COMMON | {"host_routes": [], "allocation_pools": []}

    def make(self, thing):
        self.cloud["networks"].need(thing["network_id"])
        thing.setdefault("gateway_ip", str(ip_network(thing["cidr"])[1]))

    def remove(self, thing):
        ports = self.cloud["ports"].values()
        if any(ip["subnet_id"] == thing["id"] for port in ports for ip in port["fixed_ips"]):
            raise Refusal(409, "One or more ports have an IP allocation from this subnet.")
        super().remove(thing)


class Ports(Neutron):
    path, one, many = "/ports", "port", "ports"
    required = ("network_id",)
    read_only = required
    defaults = COMMON | {"status": "DOWN", "device_id": "", "device_owner": ""}

    def make(self, thing):
        self.cloud["networks"].need(thing["network_id"])
        thing.setdefault("mac_address", f"fa:16:3e:{secrets.token_bytes(3).hex(':')}")
        default = self.cloud["security_groups"].where(name="default")
        for group in thing.setdefault("security_groups", [group["id"] for group in default]):
            self.cloud["security_groups"].need(group)
        any_address = [{}] if self.cloud["subnets"].where(network_id=thing["network_id"]) else []
        thing["fixed_ips"] = self._allocate(thing, thing.get("fixed_ips", any_address))

    def change(self, thing, changes):
        if "fixed_ips" in changes:
            changes["fixed_ips"] = self._allocate(thing, changes["fixed_ips"])
        thing.update(changes)

    def remove(self, thing):
        for address in self.cloud["floatingips"].where(port_id=thing["id"]):
            self.cloud["floatingips"].change(address, {"port_id": None})
        super().remove(thing)

    @route("DELETE", "/{id}")
    def delete(self, call):
        if self.need(call["id"])["device_owner"].startswith("compute:"):
            raise Refusal(403, "rule:delete_port is disallowed by policy")
        return super().delete(call)

    def matches(self, thing, field, value):
        if field == "fixed_ips":
            key, _, wanted = value.partition("=")
            return any(ip[key] == wanted for ip in thing["fixed_ips"])
        return super().matches(thing, field, value)

    def _allocate(self, port, requests):
        others = (p for p in self.where(network_id=port["network_id"]) if p is not port)
        taken = {ip["ip_address"] for other in others for ip in other["fixed_ips"]}
        allocated = []
        for request in requests:
            subnet = self._subnet_for(port, request)
            hosts = map(str, ip_network(subnet["cidr"]).hosts())
            free = (host for host in hosts if host not in taken and host != subnet["gateway_ip"])
            address = request.get("ip_address") or next(free, None)
            if address is None or address in taken:
                raise Refusal(409, f"IP address {address} already allocated in {subnet['id']}")
            taken.add(address)
            allocated.append({"subnet_id": subnet["id"], "ip_address": address})
        return allocated

    def _subnet_for(self, port, request):
        for subnet in self.cloud["subnets"].where(network_id=port["network_id"]):
            address = request.get("ip_address")
            holds = address is None or ip_address(address) in ip_network(subnet["cidr"])
            if holds and request.get("subnet_id") in (None, subnet["id"]):
                return subnet
        raise Refusal(400, f"{request} is not valid for any subnet of the network.")


class Trunks(Neutron):
    path, one, many = "/trunks", "trunk", "trunks"
    required = unique = ("port_id",)
    read_only = ("port_id", "sub_ports")
    defaults = COMMON | {"status": "DOWN", "sub_ports": [], "admin_state_up": True}
    strict = True

    @route("PUT", "/{id}/{verb:add|remove}_subports")
    def sub_ports(self, call):
        trunk, given = self.need(call["id"]), call.body["sub_ports"]
        ids = {each["port_id"] for each in given}
        others = [each for each in trunk["sub_ports"] if each["port_id"] not in ids]
        if call["verb"] == "add" and others != trunk["sub_ports"]:
            raise Refusal(409, "The port is already in use by a trunk.")
        trunk["sub_ports"] = others + given if call["verb"] == "add" else others
        return trunk


class Routers(Hosted):
    path, one, many = "/routers", "router", "routers"
    defaults = COMMON | {"status": "ACTIVE", "routes": [], "external_gateway_info": None}

    def change(self, thing, changes):
        if changes.get("external_gateway_info") == {}:
            self._refuse_if_translating(thing)
            changes["external_gateway_info"] = None
        thing.update(changes)

    def remove(self, thing):
        if self.cloud["ports"].where(device_id=thing["id"]):
            raise Refusal(409, f"Router {thing['id']} still has ports")
        super().remove(thing)

    def _refuse_if_translating(self, router):
        if self.cloud["floatingips"].where(router_id=router["id"]):
            raise Refusal(409, "It is required by one or more floating IPs.")

    @route("PUT", "/{id}/add_router_interface")
    def add_interface(self, call):
        device = {"device_id": self.need(call["id"])["id"], "device_owner": INTERFACE}
        if "port_id" in call.body:
            self.cloud["ports"].need(call.body["port_id"]).update(device)
        else:
            subnet = self.cloud["subnets"].need(call.body["subnet_id"])
            fixed = [{"subnet_id": subnet["id"], "ip_address": subnet["gateway_ip"]}]
            self.cloud["ports"].add(network_id=subnet["network_id"], fixed_ips=fixed, **device)
        return call.body

    @route("PUT", "/{id}/remove_router_interface")
    def remove_interface(self, call):
        router = self.need(call["id"])
        self._refuse_if_translating(router)
        for port in self.cloud["ports"].where(device_id=router["id"]):
            if {port["id"], port["fixed_ips"][0]["subnet_id"]} & set(call.body.values()):
                del self.cloud["ports"][port["id"]]
                return call.body
        raise Refusal(404, f"Router {router['id']} has no such interface")

    @route("PUT", "/{id}/{verb:add|remove}_extraroutes")
    def extra_routes(self, call):
        router, routes = self.need(call["id"]), call.body["router"]["routes"]
        if call["verb"] == "add" and not self.cloud["ports"].where(device_id=router["id"]):
            raise Refusal(400, "The nexthop is not connected with router.")
        others = [each for each in router["routes"] if each not in routes]
        router["routes"] = others + routes if call["verb"] == "add" else others
        return self.answer(router)


class FloatingIps(Neutron):
    path, one, many = "/floatingips", "floatingip", "floatingips"
    required = ("floating_network_id",)
    defaults = COMMON

    def make(self, thing):
        self.cloud["networks"].need(thing["floating_network_id"])
        taken = {address["floating_ip_address"] for address in self.values()}
        free = (host for host in map(str, ip_network("198.18.0.0/16").hosts()) if host not in taken)
        thing.setdefault("floating_ip_address", next(free))
        self.change(thing, {"port_id": thing.get("port_id")})

    def change(self, thing, changes):
        thing.update(changes)
        if changes.get("port_id"):
            port = self.cloud["ports"].need(changes["port_id"])
            address = port["fixed_ips"][0]["ip_address"]
            thing.update(fixed_ip_address=address, router_id=self._router(thing, port))
        elif "port_id" in changes:
            thing.update(fixed_ip_address=None, router_id=None)

    def _router(self, thing, port):
        for each in self.cloud["ports"].where(
            network_id=port["network_id"], device_owner=INTERFACE
        ):
            gateway = self.cloud["routers"][each["device_id"]]["external_gateway_info"] or {}
            if gateway.get("network_id") == thing["floating_network_id"]:
                return each["device_id"]
        raise Refusal(404, "External network is not reachable from the port's subnet.")


class SecurityGroups(Neutron):
    path, one, many = "/security-groups", "security_group", "security_groups"
    defaults = COMMON
    default_rules = [{"direction": "egress", "ethertype": version} for version in ("IPv4", "IPv6")]
    """What a new group gets. An operator may change them."""

    def add(self, **given):
        group = super().add(**given)
        for rule in self.default_rules:
            self._rules.add(security_group_id=group["id"], **rule)
        return group

    @property
    def _rules(self):
        return self.cloud["security_group_rules"]

    def view(self, thing):
        return thing | {"security_group_rules": self._rules.where(security_group_id=thing["id"])}

    def remove(self, thing):
        if any(thing["id"] in port["security_groups"] for port in self.cloud["ports"].values()):
            raise Refusal(409, f"Security Group {thing['id']} in use.")
        for rule in self._rules.where(security_group_id=thing["id"]):
            del self._rules[rule["id"]]
        super().remove(thing)


class SecurityGroupRules(Neutron):
    path, one, many = "/security-group-rules", "security_group_rule", "security_group_rules"
    required = ("security_group_id", "direction")
    defaults = {"ethertype": "IPv4", "description": ""} | dict.fromkeys(
        ("protocol", "port_range_min", "port_range_max", "remote_ip_prefix", "remote_group_id")
    )
    strict = True
    unique = (*required, *defaults.keys() - {"description"})

    @route("POST", "")
    def post(self, call):
        if self.many not in call.body:
            return super().post(call)
        rules = [self.checked(rule, required=self.required) for rule in call.body[self.many]]
        return 201, {self.many: [self.add(**rule) for rule in rules]}


class QosPolicies(Neutron):
    path, one, many = "/qos/policies", "policy", "policies"
    defaults = COMMON | {"shared": False}
    strict = True

    def view(self, thing):
        tables = (self.cloud[kind.many] for kind in QosRules.__subclasses__())
        return thing | {
            "rules": [r for table in tables for r in table.where(policy_id=thing["id"])]
        }


class QosRules(Neutron):
    defaults = {"direction": "egress"}
    strict = True
    unique = ("policy_id", "direction")

    def __init_subclass__(cls):
        cls.many = f"{cls.one}s"
        cls.path = f"/qos/policies/{{policy_id}}/{cls.many}"


class BandwidthRules(QosRules):
    one, required = "bandwidth_limit_rule", ("max_kbps",)
    defaults = QosRules.defaults | {"max_burst_kbps": 0}

    @route("GET", "")
    def index(self, call):
        if "direction" in call.request.query:
            raise Refusal(400, "['direction'] is invalid attribute for filtering")
        return super().index(call)


class MinimumBandwidthRules(QosRules):
    one, required = "minimum_bandwidth_rule", ("min_kbps",)


class MinimumPacketRateRules(QosRules):
    one, required = "minimum_packet_rate_rule", ("min_kpps",)


class DscpMarkingRules(QosRules):
    one, required = "dscp_marking_rule", ("dscp_mark",)
    defaults = {}


class AddressScopes(Neutron):
    path, one, many = "/address-scopes", "address_scope", "address_scopes"
    required = read_only = ("ip_version",)
    defaults = {"name": "", "shared": False, "tenant_id": PROJECT}
    strict = True


class SubnetPools(Neutron):
    path, one, many = "/subnetpools", "subnetpool", "subnetpools"
    required = ("prefixes",)
    read_only = ("shared",)
    defaults = COMMON | {"address_scope_id": None}

    def view(self, thing):
        merged = collapse_addresses(map(ip_network, thing["prefixes"]))
        return thing | {"prefixes": list(map(str, merged))}


class Segments(Neutron):
    path, one, many = "/segments", "segment", "segments"
    required = read_only = ("network_id", "network_type")


class RbacPolicies(Neutron):
    path, one, many = "/rbac-policies", "rbac_policy", "rbac_policies"
    required = unique = ("object_type", "object_id", "action", "target_tenant")
    read_only = required[:3]
    defaults = {"tenant_id": PROJECT}
    strict = True


class PortForwardings(Neutron):
    path = "/floatingips/{floatingip_id}/port_forwardings"
    one, many = "port_forwarding", "port_forwardings"
    required = (
        "protocol",
        "external_port",
        "internal_port",
        "internal_port_id",
        "internal_ip_address",
    )
    unique = ("floatingip_id", "protocol", "external_port")
    strict = True


TABLES = (
    Agents,
    Networks,
    Subnets,
    Ports,
    Trunks,
    Routers,
    FloatingIps,
    SecurityGroups,
    SecurityGroupRules,
    QosPolicies,
    *QosRules.__subclasses__(),
    AddressScopes,
    SubnetPools,
    Segments,
    RbacPolicies,
    PortForwardings,
)


def seed(cloud):
    cloud["security_groups"].add(name="default")
    public = cloud["networks"].add(name="public", **{"router:external": True})
    private = cloud["networks"].add(name="private")
    subnet = cloud["subnets"].add(
        name="private-subnet", network_id=private["id"], cidr="10.0.0.0/16"
    )
    router = cloud["routers"].add(
        name="router1", external_gateway_info={"network_id": public["id"]}
    )
    cloud["ports"].add(
        network_id=private["id"],
        fixed_ips=[{"ip_address": subnet["gateway_ip"]}],
        device_id=router["id"],
        device_owner=INTERFACE,
    )
