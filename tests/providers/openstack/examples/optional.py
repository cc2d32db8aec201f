"""Magnum, Trove, Zun, Zaqar, Blazar and Ironic."""

from convergence.providers.testing import Example
from tests.providers.openstack.examples.common import BOOT, NET, PORT, SUBNET, VOLUME, stock
from tests.providers.openstack.examples.mistral import WORKFLOW

CLUSTER_TEMPLATE = Example(
    "OS::Magnum::ClusterTemplate",
    BOOT
    | {
        "coe": "kubernetes",
        "external_network": stock("external"),
        "master_flavor": stock("flavor"),
        "fixed_network": NET,
        "fixed_subnet": SUBNET,
        "dns_nameserver": "192.0.2.53",
        "docker_volume_size": 5,
        "network_driver": "calico",
        "volume_driver": "cinder",
        "no_proxy": "localhost",
        "labels": {"auto_scaling_enabled": True},
    },
    {"public": True},
)


def user(name, *databases, password="secret"):
    return {"name": name, "password": password, "databases": list(databases)}


NIC = {"network": NET, "fixed_ip": "10.77.0.9"}
DATASTORE = {"datastore_type": "mysql", "datastore_version": "8.0"}
DATABASE = Example(
    "OS::Trove::Instance",
    DATASTORE
    | {
        "name": "old",
        "flavor": stock("flavor"),
        "size": 1,
        "networks": [NIC],
        "restore_point": "0f0e0d0c-0b0a-4908-8706-050403020100",
        "databases": [{"name": "kept"}, {"name": "dropped"}],
        "users": [user("stays", "dropped"), user("leaves", "kept")],
    },
    {
        "name": "new",
        "flavor": stock("bigger_flavor"),
        "size": 2,
        "databases": [{"name": "kept"}, {"name": "added"}],
        "users": [user("stays", "added", password="another"), user("joins", "kept")],
    },
    after=[SUBNET],
)
MEMBER = {"flavor": stock("flavor"), "volume_size": 1, "networks": [{"network": NET}]}

CONTAINER = {
    "image": "nginx",
    "command": "sh -c 'sleep 1'",
    "cpu": 0.5,
    "memory": 256,
    "environment": {"WORKERS": 2},
    "restart_policy": "on-failure:3",
    "tty": True,
    "mounts": [{"volume_id": VOLUME, "mount_path": "/a"}, {"volume_size": 1, "mount_path": "/b"}],
    "networks": [NIC],
}

QUEUE = Example("OS::Zaqar::Queue", {"metadata": {"a/b": 1, "c": 2}}, {"metadata": {"c": 3}})

RESERVATIONS = [
    {"resource_type": "physical:host", "min": 1, "max": 2},
    {"resource_type": "virtual:instance", "amount": 1, "vcpus": 1, "memory_mb": 512, "disk_gb": 1},
]
DATES = {"start_date": "2099-01-01 00:00", "end_date": "2099-01-02 00:00"}

FAKE_EXAMPLES = [
    *(CLUSTER_TEMPLATE, DATABASE, QUEUE),
    Example("OS::Magnum::Cluster", {"cluster_template": CLUSTER_TEMPLATE}, {"node_count": 3}),
    Example("OS::Trove::Cluster", DATASTORE | {"instances": [MEMBER, MEMBER]}),
    Example(
        "OS::Zun::Container",
        CONTAINER,
        {"name": "new", "cpu": 2, "memory": 512, "networks": [{"port": PORT}]},
    ),
    Example(
        "OS::Zaqar::SignedQueueURL",
        {"queue": QUEUE, "ttl": 3600, "paths": ["claims"], "methods": ["GET", "POST"]},
        can_import=False,
        can_take_over=False,
    ),
    Example(
        "OS::Zaqar::Subscription",
        {"queue_name": QUEUE, "subscriber": "mailto:a@example.org"},
        {"subscriber": "https://example.org/hook", "ttl": 600, "options": {"a": "b"}},
    ),
    Example(
        "OS::Zaqar::MistralTrigger",
        {"queue_name": QUEUE, "workflow_id": WORKFLOW},
        {"input": {"a": 1}, "params": {"env": {"b": 2}}},
    ),
    Example("OS::Blazar::Host", {"name": "compute-1", "extra_capability": {"gpu": "yes"}}),
    Example("OS::Blazar::Lease", DATES | {"name": "week", "reservations": RESERVATIONS}),
    Example(
        "OS::Ironic::Port",
        {"node": "node-1", "address": "52:54:00:AA:BB:CC", "is_smartnic": False},
        {"address": "52:54:00:aa:bb:cd", "physical_network": "physnet1", "extra": {"rack": "7"}},
    ),
]
