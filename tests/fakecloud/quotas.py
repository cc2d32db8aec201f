"""Projects' quotas, which are stored and not enforced. `FakeCloud.quotas` sets real limits."""

from tests.fakecloud import cinder, neutron, nova, octavia
from tests.fakecloud.table import Table, route


class Quotas(Table):
    """A project has the defaults until limits are set, and again once they are deleted."""

    def routes(self):
        return (each for each in super().routes() if each[1].endswith("{id}"))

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


class ComputeQuotas(Quotas):
    root, path, one, key = nova.Nova.root, "/os-quota-sets", "quota_set", "compute_quotas"
    defaults = {"instances": 10, "cores": 20}


class VolumeQuotas(Quotas):
    root, path, one, key = cinder.Cinder.root, "/os-quota-sets", "quota_set", "volume_quotas"
    defaults = {"volumes": 10, "gigabytes": 1000}


class BalancerQuotas(Quotas):
    root, path, one, key = octavia.Octavia.root, "/lbaas/quotas", "quota", "balancer_quotas"
    defaults = {"loadbalancer": -1, "pool": -1}


TABLES = (NetworkQuotas, ComputeQuotas, VolumeQuotas, BalancerQuotas)
