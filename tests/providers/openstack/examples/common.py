"""What examples of several families need."""

from convergence.providers.testing import Example


def stock(name):
    """The name of something that the cloud has already: a field of `sites.Stock`."""
    return lambda context: getattr(context.stock, name)


NET = Example("OS::Neutron::Net")
SUBNET = Example("OS::Neutron::Subnet", {"network": NET, "cidr": "10.77.0.0/24"})
PORT = Example("OS::Neutron::Port", {"network": NET}, after=[SUBNET])
ROUTER = Example("OS::Neutron::Router", {"external_gateway_info": {"network": stock("external")}})
INTERFACE = Example("OS::Neutron::RouterInterface", {"router": ROUTER, "subnet": SUBNET})
BOOT = {"image": stock("image"), "flavor": stock("flavor")}
SERVER = Example("OS::Nova::Server", BOOT | {"networks": [{"network": NET}]}, after=[SUBNET])
VOLUME = Example("OS::Cinder::Volume", {"size": 1})
PROJECT = Example("OS::Keystone::Project")


def quota(service, limit):
    given = {"project": PROJECT, limit: 3}
    return Example(f"OS::{service}::Quota", given, {limit: 0}, outlives_delete=True)
