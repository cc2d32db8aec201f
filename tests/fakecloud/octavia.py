"""Load balancers, each of which takes one change at a time."""

import uuid

from tests.fakecloud.table import Refusal, Table, route

STATUS = "provisioning_status"
COMMON = {"name": "", "admin_state_up": True, "tags": [], "project_id": None}
HTTP_PROBE = {"http_method": "GET", "url_path": "/", "expected_codes": "200"}


def _unset(*fields):
    return dict.fromkeys(fields)


class Octavia(Table):
    root = "/load-balancer/v2"
    strict = True
    over_quota = 403
    quota_message = "Quota has been met for resources: {}"
    links_up = ()
    """Fields that name a parent, which a request gives and a reply does not show."""

    def view(self, thing):
        return {field: value for field, value in thing.items() if field not in self.links_up}

    def next_page(self, url, page, remaining):
        """Any full page has a link, and it forgets the filters."""
        return url.with_query(limit=len(page), marker=page[-1]["id"])

    def ids(self, many, **fields):
        return [{"id": thing["id"]} for thing in self.cloud[many].where(**fields)]

    def add_at_once(self, given, **links):
        """As part of a request for something larger. Gives its id."""
        id, given = str(uuid.uuid4()), self.checked(given | links, required=self.required)
        self[id] = self.defaults | given | {"id": id, STATUS: "ACTIVE"}
        return id

    def vanish(self, thing):
        self.pop(thing["id"])

    def balancer(self, thing):
        return self.cloud["loadbalancers"].need(thing["loadbalancer_id"])

    def _begin(self, thing, status, effect):
        balancer = self.balancer(thing)
        doomed = balancer is thing and status == "PENDING_DELETE" and balancer[STATUS] == "ERROR"
        if (now := balancer.get(STATUS, "ACTIVE")) != "ACTIVE" and not doomed:
            id = balancer["id"]
            if balancer is thing:
                raise Refusal(409, f"Invalid state {now} of loadbalancer resource {id}")
            raise Refusal(409, f"Load Balancer {id} is immutable and cannot be updated.")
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
        self._begin(thing, "PENDING_DELETE", lambda: self.vanish(thing))


class Balancers(Octavia):
    path, one, many = "/lbaas/loadbalancers", "loadbalancer", "loadbalancers"
    read_only = (
        *("vip_subnet_id", "vip_network_id", "vip_address", "listeners"),
        *("provider", "flavor_id", "availability_zone"),
    )
    defaults = COMMON | {"description": "", "vip_sg_ids": []} | _unset(*read_only)

    def balancer(self, thing):
        return thing

    def make(self, thing):
        on_network = self.cloud["subnets"].where(network_id=thing["vip_network_id"])
        subnet = self.cloud["subnets"].need(thing["vip_subnet_id"] or on_network[0]["id"])
        fixed = [{"subnet_id": subnet["id"], "ip_address": thing["vip_address"]}]
        port = self.cloud["ports"].add(
            network_id=subnet["network_id"], fixed_ips=fixed, device_id=f"lb-{thing['id']}"
        )
        thing.update(vip_port_id=port["id"], vip_address=port["fixed_ips"][0]["ip_address"])
        super().make(thing)
        for listener in thing["listeners"] or ():
            pool, own = listener.pop("default_pool"), {"loadbalancer_id": thing["id"]}
            monitor = pool.pop("healthmonitor", None)
            pool_id = self.cloud["pools"].add_at_once(pool, **own)
            self.cloud["listeners"].add_at_once(listener, default_pool_id=pool_id, **own)
            if monitor:
                self.cloud["healthmonitors"].add_at_once(monitor, pool_id=pool_id)

    @route("DELETE", "/{id}")
    def delete(self, call):
        if "cascade" in call.request.query and self.need(call["id"])[STATUS] == "ACTIVE":
            for table in (self.cloud["listeners"], self.cloud["pools"]):
                for part in table.where(loadbalancer_id=call["id"]):
                    table.vanish(part)
        return super().delete(call)

    def view(self, thing):
        return thing | {k: self.ids(k, loadbalancer_id=thing["id"]) for k in ("listeners", "pools")}

    def remove(self, thing):
        if any(self.cloud[k].where(loadbalancer_id=thing["id"]) for k in ("listeners", "pools")):
            raise Refusal(400, f"Cannot delete Load Balancer {thing['id']} - it has children")
        super().remove(thing)
        self.cloud["ports"].remove(self.cloud["ports"][thing["vip_port_id"]])


class Listeners(Octavia):
    path, one, many = "/lbaas/listeners", "listener", "listeners"
    required = read_only = ("loadbalancer_id", "protocol", "protocol_port")
    defaults = COMMON | {"description": "", "connection_limit": -1, "sni_container_refs": []}
    defaults |= _unset("default_pool_id", "default_tls_container_ref", "allowed_cidrs")
    unique = ("loadbalancer_id", "protocol", "protocol_port")
    duplicate_message = "Another Listener on this Load Balancer is already using that protocol_port"
    links_up = ("loadbalancer_id",)

    def view(self, thing):
        return super().view(thing) | {"loadbalancers": [{"id": thing["loadbalancer_id"]}]}


class Pools(Octavia):
    path, one, many = "/lbaas/pools", "pool", "pools"
    required = ("lb_algorithm", "protocol")
    read_only = ("protocol", "listener_id", "loadbalancer_id")
    defaults = COMMON | {"description": "", "tls_enabled": False}
    defaults |= _unset("listener_id", "loadbalancer_id", "session_persistence")
    links_up = ("listener_id", "loadbalancer_id")

    def make(self, thing):
        listener = (
            self.cloud["listeners"].need(thing["listener_id"]) if thing["listener_id"] else {}
        )
        if listener.get("default_pool_id"):
            raise Refusal(409, "This listener already has a default pool")
        thing["loadbalancer_id"] = thing["loadbalancer_id"] or listener["loadbalancer_id"]
        super().make(thing)
        listener["default_pool_id"] = thing["id"]

    def view(self, thing):
        monitors = self.ids("healthmonitors", pool_id=thing["id"])
        return super().view(thing) | {
            "loadbalancers": [{"id": thing["loadbalancer_id"]}],
            "listeners": self.ids("listeners", default_pool_id=thing["id"]),
            "members": self.ids("members", pool_id=thing["id"]),
            **({"healthmonitor_id": monitors[0]["id"]} if monitors else {}),
        }

    def vanish(self, thing):
        for table in (self.cloud["members"], self.cloud["healthmonitors"]):
            for part in table.where(pool_id=thing["id"]):
                table.vanish(part)
        for listener in self.cloud["listeners"].where(default_pool_id=thing["id"]):
            listener["default_pool_id"] = None
        super().vanish(thing)


class InPool(Octavia):
    links_up = ("pool_id",)

    def balancer(self, thing):
        return super().balancer(self.cloud["pools"].need(thing["pool_id"]))


class Members(InPool):
    path, one, many = "/lbaas/pools/{pool_id}/members", "member", "members"
    required = ("address", "protocol_port")
    read_only = (*required, "subnet_id")
    defaults = COMMON | {"weight": 1} | _unset("subnet_id", "monitor_address", "monitor_port")
    unique = ("pool_id", *required)
    duplicate_message = "Another member on this pool is already using that ip and protocol_port"

    def parent(self, call):
        return {"pool_id": self.cloud["pools"].need(call["pool_id"])["id"]}

    @route("PUT", "")
    def replace_all(self, call):
        pool = self.cloud["pools"].need(call["pool_id"])

        def replace():
            for member in self.where(pool_id=pool["id"]):
                self.vanish(member)
            for member in call.body["members"]:
                self[self.add_at_once(member)]["pool_id"] = pool["id"]

        self.cloud["pools"]._begin(pool, "PENDING_UPDATE", replace)
        return 202, None

    def _begin(self, thing, status, effect):
        if self.cloud["pools"].need(thing["pool_id"])[STATUS] != "ACTIVE":
            raise Refusal(409, f"Pool {thing['pool_id']} is immutable and cannot be updated.")
        super()._begin(thing, status, effect)


class Monitors(InPool):
    path, one, many = "/lbaas/healthmonitors", "healthmonitor", "healthmonitors"
    required = ("pool_id", "type", "delay", "timeout", "max_retries")
    read_only = required[:2]
    defaults = COMMON | _unset(*HTTP_PROBE) | {"max_retries_down": 3}
    unique = ("pool_id",)
    duplicate_message = "This pool already has a health monitor"

    @staticmethod
    def _probe(kind, given):
        """Only an HTTP monitor has these fields, and in it a null stands for the default."""
        named = [field for field in HTTP_PROBE if field in given]
        if named and kind not in ("HTTP", "HTTPS"):
            raise Refusal(400, f"{named[0]} is not a valid option for monitors of type {kind}")
        return {field: given[field] or HTTP_PROBE[field] for field in named}

    def make(self, thing):
        is_http = thing["type"] in ("HTTP", "HTTPS")
        thing |= self._probe(thing["type"], {k: v for k, v in thing.items() if v or is_http})
        super().make(thing)

    def change(self, thing, changes):
        super().change(thing, changes | self._probe(thing["type"], changes))

    def view(self, thing):
        return super().view(thing) | {"pools": [{"id": thing["pool_id"]}]}


class L7Policies(Octavia):
    path, one, many = "/lbaas/l7policies", "l7policy", "l7policies"
    required = ("listener_id", "action")
    read_only = required[:1]
    defaults = COMMON | {"description": ""} | _unset("redirect_pool_id", "redirect_url", "position")

    def balancer(self, thing):
        return super().balancer(self.cloud["listeners"].need(thing["listener_id"]))

    def view(self, thing):
        position = self.where(listener_id=thing["listener_id"]).index(thing) + 1
        return thing | {"position": position, "rules": self.ids("l7rules", l7policy_id=thing["id"])}


class L7Rules(Octavia):
    path, one, many, key = "/lbaas/l7policies/{l7policy_id}/rules", "rule", "rules", "l7rules"
    required = ("type", "compare_type", "value")
    defaults = {"admin_state_up": True, "tags": [], "key": None, "invert": False}
    links_up = ("l7policy_id",)

    def balancer(self, thing):
        policies = self.cloud["l7policies"]
        return policies.balancer(policies.need(thing["l7policy_id"]))


class Offering(Table):
    """What an administrator defines. It changes at once."""

    root = Octavia.root
    strict = True


class FlavorProfiles(Offering):
    path, one, many = "/lbaas/flavorprofiles", "flavorprofile", "flavorprofiles"
    required = ("name", "provider_name", "flavor_data")


class Flavors(Offering):
    path, one, many, key = "/lbaas/flavors", "flavor", "flavors", "balancer_flavors"
    required = ("name", "flavor_profile_id")
    read_only = required[1:]
    defaults = {"description": "", "enabled": True}
    unique = ("name",)


class ZoneProfiles(Offering):
    path, one = "/lbaas/availabilityzoneprofiles", "availability_zone_profile"
    many = "availability_zone_profiles"
    required = ("name", "provider_name", "availability_zone_data")


class Zones(Offering):
    path, one, many = "/lbaas/availabilityzones", "availability_zone", "availability_zones"
    required = read_only = ("name", "availability_zone_profile_id")
    defaults = Flavors.defaults
    unique = ("name",)

    def make(self, thing):
        thing["id"] = thing["name"]


TABLES = (
    *(Balancers, Listeners, Pools, Members, Monitors, L7Policies, L7Rules),
    *(FlavorProfiles, Flavors, ZoneProfiles, Zones),
)
