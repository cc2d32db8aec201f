from convergence.providers.testing import Example
from tests.providers.openstack.sites import unique

ZONE = Example(
    "OS::Designate::Zone", {"name": f"{unique('zone')}.example.", "email": "a@b.example"}
)

EXAMPLES = [
    Example(ZONE.type, ZONE.properties | {"ttl": 300}, {"ttl": 600, "description": "b"}),
    Example(
        "OS::Designate::RecordSet",
        {"zone": ZONE, "name": "www", "type": "A", "records": ["192.0.2.1"]},
        {"records": ["192.0.2.2", "192.0.2.3"], "ttl": 600},
    ),
]
