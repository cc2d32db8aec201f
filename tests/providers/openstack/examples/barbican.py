from convergence.providers.testing import Example
from tests.providers.openstack.sites import unique

SECRET = Example("OS::Barbican::Secret", {"payload": "sesame"})

EXAMPLES = [
    SECRET,
    Example("OS::Barbican::GenericContainer", {"secrets": [{"name": "key", "ref": SECRET}]}),
    Example(
        "OS::Barbican::Order",
        {
            "type": "key",
            "algorithm": "aes",
            "bit_length": 256,
            "mode": "cbc",
            "name": unique("ordered"),
        },
    ),
]
