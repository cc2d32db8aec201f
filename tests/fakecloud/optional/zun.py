"""Containers."""

from tests.fakecloud.optional.patched import Patched
from tests.fakecloud.table import Refusal, Table, route

CATALOG = {"container": "/v1"}


class Containers(Patched):
    root, path, one, many = "/container/v1", "/containers", "container", "containers"
    key = "zun containers"
    statuses = (202, 200, 204)
    defaults = {"status": "Creating", "addresses": {}, "cpu": 1.0, "memory": 512}
    put = Table.put

    def view(self, thing):
        return super().view(thing) | {"memory": str(thing["memory"])}

    def make(self, thing):
        for net in thing.pop("nets"):
            self._attach(thing, net.get("network"), net.get("port"), net.get("v4-fixed-ip"))
        self.cloud.later(lambda: thing.update(status="Running"))

    def _attach(self, thing, network=None, port=None, fixed_ip=None):
        network = network or self.cloud["ports"].need(port)["network_id"]
        thing["addresses"][network] = [{"port": port or "own", "addr": fixed_ip or "10.0.0.2"}]

    @route("POST", "/{id}/network_attach")
    def attach(self, call):
        thing, query = self.need(call["id"]), dict(call.request.query)
        if query.get("network") in thing["addresses"]:
            raise Refusal(400, "The network is already connected to the container.")
        self.cloud.later(lambda: self._attach(thing, **query))
        return 200, None

    @route("POST", "/{id}/network_detach")
    def detach(self, call):
        addresses, network = self.need(call["id"])["addresses"], call.request.query["network"]
        self.cloud.later(lambda: addresses.pop(network, None))
        return 202, None

    def remove(self, thing):
        if thing["status"] in ("Creating", "Deleting"):
            raise Refusal(409, f"Cannot delete_after_stop container in {thing['status']} state")
        thing["status"] = "Deleting"
        self.cloud.later(lambda: self.pop(thing["id"]))


TABLES = (Containers,)
