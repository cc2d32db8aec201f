from convergence.providers.testing import Example

IMAGE = {
    "location": "http://images.invalid/disk.raw",
    "disk_format": "raw",
    "container_format": "bare",
}

# It would have the cloud download something.
FAKE_EXAMPLES = [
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
