from convergence.providers.testing import Example
from tests.providers.openstack.examples.common import stock

IMAGE = {
    "location": stock("image_url"),
    "disk_format": "raw",
    "container_format": "bare",
}

EXAMPLES = [
    Example(
        "OS::Glance::WebImage",
        IMAGE
        | {
            "visibility": "shared",
            "members": ["a"],
            "extra_properties": {"a/b": "1"},
            "os_distro": "debian",
        },
        {
            "members": ["b"],
            "extra_properties": {"c": "2"},
            "os_distro": None,
            "tags": ["b"],
            "active": False,
        },
    ),
]
