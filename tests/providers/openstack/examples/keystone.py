from convergence.providers.testing import Example
from tests.providers.openstack.examples.common import (
    PROJECT,
)
from tests.providers.openstack.sites import unique

ROLE = Example("OS::Keystone::Role")
SERVICE = Example("OS::Keystone::Service", {"type": "example"})
DESCRIBED = {"description": "a"}, {"description": "b"}
GRANT = {"role": ROLE, "project": PROJECT}
GROUP = Example("OS::Keystone::Group")
REGRANTED = {"roles": [{"role": ROLE, "domain": "default"}]}

ADMIN_EXAMPLES = [
    Example(PROJECT.type, *DESCRIBED),
    Example(
        "OS::Keystone::User",
        {"roles": [GRANT], "groups": [GROUP]},
        REGRANTED | {"groups": [], "enabled": False},
    ),
    Example("OS::Keystone::Group", *DESCRIBED),
    Example(ROLE.type, {"name": unique("a")}, {"name": unique("b")}),
    Example("OS::Keystone::Domain", *DESCRIBED),
    Example("OS::Keystone::Region", *DESCRIBED),
    Example(SERVICE.type, SERVICE.properties, {"enabled": False}),
    Example(
        "OS::Keystone::Endpoint",
        {"service": SERVICE, "interface": "public", "url": "http://127.0.0.1/a"},
        {"url": "http://127.0.0.1/b"},
    ),
    Example(
        "OS::Keystone::UserRoleAssignment",
        {"user": Example("OS::Keystone::User"), "roles": [GRANT]},
        REGRANTED,
    ),
    Example("OS::Keystone::GroupRoleAssignment", {"group": GROUP, "roles": [GRANT]}, REGRANTED),
]
