"""Ironic's validators of a port, and its rules for what each microversion allows."""

from types import SimpleNamespace

from ironic import api
from ironic.api.controllers import base
from ironic.api.controllers.v1 import port, utils
from ironic.common import args

from tests.schemas.services import by_route, serve, takes_only

PORTS = port.PortsController()


def create(request):
    port.PORT_VALIDATOR("port", request.body)
    PORTS._check_allowed_port_fields(request.body)


def patch(request):
    args.patch("patch", request.body)
    PORTS._check_allowed_port_fields(
        utils.patch_validate_allowed_fields(request.body, port.PATCH_ALLOWED_FIELDS)
    )


ROUTES = {
    "POST /ports": create,
    "PATCH /ports/*": patch,
    "GET /ports": lambda request: args.mac_address("address", request.query["address"]),
    "(GET|DELETE) /ports/*": takes_only(),
    "GET /(nodes|portgroups)/*": takes_only(),
}


def check(request):
    api.request = SimpleNamespace(version=base.Version(request.headers, "1.1", "1.1"))
    by_route(ROUTES)(request)


serve(check)
