"""Groups of things with one name, and the death of every worker while they are being made."""

from convergence.providers.openstack.client.services import PORTS, SERVERS, VOLUMES
from tests.providers.openstack.sites import ask

COLLECTIONS = {"ports": PORTS, "servers": SERVERS, "volumes": VOLUMES}


def namesakes(name, stock, **counts):
    network = {"network": {"get_resource": "network"}}
    members = {
        "ports": ("OS::Neutron::Port", network),
        "servers": (
            "OS::Nova::Server",
            {
                "image": stock.image,
                "flavor": stock.flavor,
                "networks": [{"allocate_network": "none"}],
            },
        ),
        "volumes": ("OS::Cinder::Volume", {"size": 1}),
    }
    resources = {
        "network": {"type": "OS::Neutron::Net"},
        "subnet": {"type": "OS::Neutron::Subnet", "properties": network | {"cidr": "10.77.0.0/23"}},
    }
    for kind, count in counts.items():
        type, properties = members[kind]
        member = {"type": type, "properties": properties | {"name": name}}
        resources[kind] = {
            "type": "OS::Heat::ResourceGroup",
            "depends_on": "subnet",
            "properties": {"count": count, "resource_def": member},
        }
    outputs = {kind: {"value": {"get_attr": [kind, "refs"]}} for kind in counts}
    return {"heat_template_version": "2021-04-16", "resources": resources, "outputs": outputs}


def existing(kind, name):
    return sorted(thing["id"] for thing in ask(COLLECTIONS[kind].list, name=name))


def kill_every_worker(fleet):
    for worker in fleet.workers:
        worker.kill()
