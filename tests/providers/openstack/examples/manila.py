from convergence.providers.testing import Example
from tests.providers.openstack.examples.common import SUBNET
from tests.providers.openstack.sites import unique

LDAP = Example("OS::Manila::SecurityService", {"type": "ldap", "server": "a", "password": "secret"})
OFFICE = {"access_type": "ip", "access_to": "192.0.2.0/24"}

EXAMPLES = [
    Example(
        "OS::Manila::Share",
        {"share_protocol": "NFS", "size": 1, "metadata": {"a": "1"}, "access_rules": [OFFICE]},
        {"name": "b", "metadata": {"b": "2"}, "access_rules": [OFFICE | {"access_level": "ro"}]},
    ),
    Example(LDAP.type, LDAP.properties, {"server": "b", "description": "b"}),
    Example(
        "OS::Manila::ShareNetwork",
        {"neutron_subnet": SUBNET},
        {"description": "b", "security_services": [LDAP]},
    ),
]
ADMIN_EXAMPLES = [
    Example(
        "OS::Manila::ShareType",
        {
            "name": unique("type"),
            "driver_handles_share_servers": False,
            "is_public": False,
            "extra_specs": {"a": "1"},
        },
        {"extra_specs": {"b": "2"}},
    ),
]
