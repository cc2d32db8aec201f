"""Load balancers, each of which takes one change at a time."""

from tests.fakecloud.table import Refusal, Table

STATUS = "provisioning_status"
COMMON = {"name": "", "admin_state_up": True, "tags": [], "project_id": None}


def _unset(*fields):
    return dict.fromkeys(fields)


class Octavia(Table):
    root = "/load-balancer/v2"
    strict = True
    over_quota = 403

    def balancer(self, thing):
        return self.cloud["loadbalancers"].need(thing["loadbalancer_id"])

    def _begin(self, thing, status, effect):
        balancer = self.balancer(thing)
        doomed = balancer is thing and status == "PENDING_DELETE" and balancer[STATUS] == "ERROR"
        if balancer.get(STATUS, "ACTIVE") != "ACTIVE" and not doomed:
            raise Refusal(
                409, f"Load Balancer {balancer['id']} is immutable and cannot be updated."
            )
        balancer[STATUS], thing[STATUS] = "PENDING_UPDATE", status

        def end():
            effect()
            balancer[STATUS] = thing[STATUS] = "ACTIVE"

        self.cloud.later(end)

    def make(self, thing):
        self._begin(thing, "PENDING_CREATE", lambda: None)

    def change(self, thing, changes):
        self._begin(thing, "PENDING_UPDATE", lambda: thing.update(changes))

    def remove(self, thing):
        self._begin(thing, "PENDING_DELETE", lambda: self.pop(thing["id"]))


class Balancers(Octavia):
    path, one, many = "/lbaas/loadbalancers", "loadbalancer", "loadbalancers"
    required = ("vip_subnet_id",)
    read_only = (*required, "vip_address", "provider", "flavor_id", "availability_zone")
    defaults = COMMON | {"description": ""} | _unset(*read_only[1:])

    def balancer(self, thing):
        return thing

    def make(self, thing):
        subnet = self.cloud["subnets"].need(thing["vip_subnet_id"])
        fixed = [{"subnet_id": subnet["id"], "ip_address": thing["vip_address"]}]
        port = self.cloud["ports"].add(network_id=subnet["network_id"], fixed_ips=fixed)
        thing.update(vip_port_id=port["id"], vip_address=port["fixed_ips"][0]["ip_address"])
        super().make(thing)

    def view(self, thing):
        pools = self.cloud["pools"].where(loadbalancer_id=thing["id"])
        return thing | {"pools": [{"id": pool["id"]} for pool in pools]}

    def remove(self, thing):
        if any(self.cloud[k].where(loadbalancer_id=thing["id"]) for k in ("listeners", "pools")):
            raise Refusal(400, f"Cannot delete Load Balancer {thing['id']} with children")
        super().remove(thing)
        self.cloud["ports"].remove(self.cloud["ports"][thing["vip_port_id"]])


class Listeners(Octavia):
    path, one, many = "/lbaas/listeners", "listener", "listeners"
    required = read_only = ("loadbalancer_id", "protocol", "protocol_port")
    defaults = COMMON | {"description": "", "connection_limit": -1, "sni_container_refs": []}
    defaults |= _unset("default_pool_id", "default_tls_container_ref", "allowed_cidrs")
    unique = ("loadbalancer_id", "protocol_port")

    def view(self, thing):
        return thing | {"loadbalancers": [{"id": thing["loadbalancer_id"]}]}


class Pools(Octavia):
    path, one, many = "/lbaas/pools", "pool", "pools"
    required = ("lb_algorithm", "protocol")
    read_only = ("protocol", "listener_id", "loadbalancer_id")
    defaults = COMMON | {"description": "", "tls_enabled": False}
    defaults |= _unset("listener_id", "loadbalancer_id", "session_persistence")

    def make(self, thing):
        listener = (
            self.cloud["listeners"].need(thing["listener_id"]) if thing["listener_id"] else {}
        )
        thing["loadbalancer_id"] = thing["loadbalancer_id"] or listener["loadbalancer_id"]
        super().make(thing)
        listener["default_pool_id"] = thing["id"]

    def view(self, thing):
        members = self.cloud["members"].where(pool_id=thing["id"])
        return thing | {"members": [{"id": member["id"]} for member in members]}


class InPool(Octavia):
    def balancer(self, thing):
        return super().balancer(self.cloud["pools"].need(thing["pool_id"]))


class Members(InPool):
    path, one, many = "/lbaas/pools/{pool_id}/members", "member", "members"
    required = ("address", "protocol_port")
    read_only = (*required, "subnet_id")
    defaults = COMMON | {"weight": 1} | _unset("subnet_id", "monitor_address", "monitor_port")
    unique = ("pool_id", *required)


class Monitors(InPool):
    path, one, many = "/lbaas/healthmonitors", "healthmonitor", "healthmonitors"
    required = ("pool_id", "type", "delay", "timeout", "max_retries")
    read_only = required[:2]
    defaults = COMMON | _unset("expected_codes", "http_method", "url_path")
    unique = ("pool_id",)

    def view(self, thing):
        return thing | {"pools": [{"id": thing["pool_id"]}]}


TABLES = (Balancers, Listeners, Pools, Members, Monitors)
