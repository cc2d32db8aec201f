"""Reservations."""

from tests.fakecloud.table import Table

CATALOG = {"reservation": "/v1"}


class Blazar(Table):
    root = "/reservation/v1"

    def given(self, call):
        return call.body


class Hosts(Blazar):
    path, one, many = "/os-hosts", "host", "hosts"
    defaults = {"vcpus": 8, "reservable": True}

    def make(self, thing):
        name = thing.pop("name")
        thing.update(service_name=name, hypervisor_hostname=f"{name}.example.org")


class Leases(Blazar):
    path, one, many = "/leases", "lease", "leases"
    defaults = {"status": "PENDING", "degraded": False}


TABLES = (Hosts, Leases)
