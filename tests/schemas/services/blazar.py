"""Blazar's router, and the checks of its manager and plug-ins. It has no schema for a host."""

import flask
from blazar.api.v1.leases import v1_0 as leases
from blazar.api.v1.oshosts import v1_0 as hosts
from blazar.manager.service import ManagerService
from blazar.plugins.instances.instance_plugin import VirtualInstancePlugin
from blazar.plugins.oshosts.host_plugin import PhysicalHostPlugin

from tests.schemas.services import serve

APP = flask.Flask("blazar")
for module in leases, hosts:
    APP.register_blueprint(module.rest, url_prefix=module.rest.url_prefix)

# Their constructors connect to other services, which these methods do not need.
MANAGER, HOSTS, INSTANCES = map(
    object.__new__, (ManagerService, PhysicalHostPlugin, VirtualInstancePlugin)
)
RESERVATIONS = {
    "physical:host": HOSTS._check_params,
    "virtual:instance": INSTANCES._check_missing_reservation_params,
}


def check(request):
    APP.url_map.bind("").match(f"/v1{request.path}", request.method)
    if (request.method, request.path) == ("POST", "/leases"):
        lease = request.body
        MANAGER.validate_params(lease, ["name", "start_date", "end_date"])
        MANAGER._parse_lease_dates(lease["start_date"], lease["end_date"])
        for reservation in lease["reservations"]:
            RESERVATIONS[reservation["resource_type"]](reservation)


serve(check)
