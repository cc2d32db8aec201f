"""Bare metal."""

from tests.fakecloud.optional.patched import Patched

CATALOG = {"baremetal": ""}


class Nodes(Patched):
    root, path, one, many = "/baremetal/v1", "/nodes", "node", "nodes"

    def need(self, id):
        return next(iter(self.where(name=id)), None) or super().need(id)


class Ports(Patched):
    root, path, one, many = "/baremetal/v1", "/ports", "port", "ports"
    key = "node ports"
    unique = ("address",)
    defaults = {"physical_network": None, "extra": {}, "pxe_enabled": True, "internal_info": {}}

    def make(self, thing):
        self.cloud["nodes"].need(thing["node_uuid"])


TABLES = (Nodes, Ports)


def seed(cloud):
    cloud["nodes"].add(name="node-1")
