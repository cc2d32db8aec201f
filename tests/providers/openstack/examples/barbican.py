from convergence.providers.testing import Example
from tests.providers.openstack.sites import unique

SECRET = Example("OS::Barbican::Secret", {"payload": "sesame"})
KEY = Example(SECRET.type, {"payload": "key"})

EXAMPLES = [
    Example(
        "OS::Barbican::CertificateContainer", {"certificate_ref": SECRET, "private_key_ref": KEY}
    ),
    Example("OS::Barbican::RSAContainer", {"public_key_ref": SECRET, "private_key_ref": KEY}),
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
