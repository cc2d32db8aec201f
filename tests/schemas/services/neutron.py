"""The API definitions of neutron-lib and networking-l2gw, applied as Neutron applies them."""

import copy

from networking_l2gw.extensions import l2gateway, l2gatewayconnection
from neutron.api.v2.base import Controller
from neutron_lib.api.definitions import (
    firewall_v2,
    metering,
    taas,
    vlan_filter,
    vpn,
    vpn_aes_ctr,
    vpn_no_sha1_3des,
)
from neutron_lib.context import Context
from oslo_config import cfg

from tests.schemas.services import serve

cfg.CONF([], default_config_files=[], default_config_dirs=[])

# An extension's prefix, whether its paths have hyphens, and its definitions, oldest first.
EXTENSIONS = (
    (vpn.API_PREFIX, True, (vpn, vpn_aes_ctr, vpn_no_sha1_3des)),
    (firewall_v2.API_PREFIX, False, (firewall_v2,)),
    ("/metering", True, (metering,)),
    (vlan_filter.API_PREFIX, False, (taas, vlan_filter)),
    ("", True, (l2gateway, l2gatewayconnection)),
)
ATTRIBUTES = {}
for prefix, hyphens, definitions in EXTENSIONS:
    for definition in definitions:
        for name, attributes in definition.RESOURCE_ATTRIBUTE_MAP.items():
            path = f"{prefix}/{name.replace('_', '-') if hyphens else name}"
            ATTRIBUTES.setdefault(path, {}).update(attributes)


def check(request):
    is_list = request.path in ATTRIBUTES
    path = request.path if is_list else request.path.rpartition("/")[0]
    attributes = copy.deepcopy(ATTRIBUTES[path])
    if request.method in ("POST", "PUT"):
        many = path.rpartition("/")[2].replace("-", "_")
        one = many[:-3] + "y" if many.endswith("ies") else many[:-1]
        context = Context("user", "d" * 32, is_admin=False, is_advsvc=False)
        Controller.prepare_request_body(context, request.body, is_list, one, attributes)
    for name in request.query:
        # Neutron refuses any other filter, if the plug-in says which are allowed.
        marks_filters = any(each.get("is_filter") for each in attributes.values())
        if not attributes[name].get("is_filter", not marks_filters):
            raise ValueError(f"{name} is an invalid attribute for filtering")


serve(check)
