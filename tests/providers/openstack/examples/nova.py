from convergence.providers.testing import Example
from tests.providers.openstack.examples.common import (
    SERVER,
    SUBNET,
    quota,
)
from tests.providers.openstack.sites import unique

EXAMPLES = [
    Example(
        SERVER.type,
        SERVER.properties | {"name": "a", "metadata": {"a": "1"}},
        {"name": "b", "metadata": {"b": "2"}},
        after=[SUBNET],
    ),
    Example("OS::Nova::KeyPair", {"name": unique("key")}),
    Example("OS::Nova::ServerGroup"),
]
ADMIN_EXAMPLES = [
    Example(
        "OS::Nova::Flavor",
        {"ram": 64, "vcpus": 1, "is_public": False, "extra_specs": {"a": "1"}},
        {"extra_specs": {"b": "2"}},
    ),
    Example("OS::Nova::HostAggregate", {"name": unique("a")}, {"name": unique("b")}),
    quota("Nova", "instances"),
]
