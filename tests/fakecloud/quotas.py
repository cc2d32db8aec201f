"""Projects' quotas, which are stored and not enforced.

`FakeCloud.quotas` sets the limits that are reported with their usage. Those on tables are enforced.
"""

from tests.fakecloud import cinder, neutron, nova, octavia
from tests.fakecloud.table import Table, route


class Quotas(Table):
    """A project has the defaults until limits are set, and again once they are deleted."""

    def routes(self):
        return (each for each in super().routes() if not each[1].endswith(self.path))

    def limit(self, name):
        return self.cloud.quotas.get(name, -1)

    @route("GET", "/{id}")
    def show(self, call):
        return self.answer(self.defaults | self.get(call["id"], {}))

    @route("PUT", "/{id}")
    def put(self, call):
        self.setdefault(call["id"], {}).update(self.given(call))
        return self.show(call)

    @route("DELETE", "/{id}")
    def delete(self, call):
        self.pop(call["id"], None)
        return 204, None


class NetworkQuotas(Quotas):
    root, path, one, key = neutron.Neutron.root, "/quotas", "quota", "network_quotas"
    defaults = {"network": 100, "router": 10}

    @route("GET", "/{id}/details")
    def details(self, call):
        counted = ("network", "subnet", "port", "router", "floatingip", "security_group")
        tables = {one: f"{one}s" for one in (*counted, "security_group_rule")}
        return self.answer(
            {
                one: {"limit": self.limit(many), "used": len(self.cloud[many]), "reserved": 0}
                for one, many in tables.items()
            }
        )


class ComputeQuotas(Quotas):
    root, path, one, key = nova.Nova.root, "/os-quota-sets", "quota_set", "compute_quotas"
    defaults = {"instances": 10, "cores": 20}

    @route("GET", "//limits")
    def limits(self, call):
        servers = self.cloud["servers"].values()
        flavors = [self.cloud["flavors"].get(each["flavor"]["id"], {}) for each in servers]
        absolute = {
            "maxTotalInstances": self.limit("servers"),
            "totalInstancesUsed": len(flavors),
            "maxTotalCores": self.limit("cores"),
            "totalCoresUsed": sum(flavor.get("vcpus", 0) for flavor in flavors),
            "maxTotalRAMSize": self.limit("ram"),
            "totalRAMUsed": sum(flavor.get("ram", 0) for flavor in flavors),
        }
        return {"limits": {"absolute": absolute}}


class VolumeQuotas(Quotas):
    root, path, one, key = cinder.Cinder.root, "/os-quota-sets", "quota_set", "volume_quotas"
    defaults = {"volumes": 10, "gigabytes": 1000}

    @route("GET", "//limits")
    def limits(self, call):
        volumes = self.cloud["volumes"].values()
        absolute = {
            "maxTotalVolumes": self.limit("volumes"),
            "totalVolumesUsed": len(volumes),
            "maxTotalVolumeGigabytes": self.limit("gigabytes"),
            "totalGigabytesUsed": sum(volume["size"] for volume in volumes),
        }
        return {"limits": {"absolute": absolute}}


class BalancerQuotas(Quotas):
    root, path, one, key = octavia.Octavia.root, "/lbaas/quotas", "quota", "balancer_quotas"
    defaults = {"loadbalancer": -1, "pool": -1}


TABLES = (NetworkQuotas, ComputeQuotas, VolumeQuotas, BalancerQuotas)
