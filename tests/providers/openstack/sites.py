"""What tests need of a cloud, real or fake."""

import asyncio
import uuid
from collections import ChainMap
from contextlib import asynccontextmanager
from dataclasses import dataclass

from convergence.providers import Failure, builtin, local
from convergence.providers.openstack import PROVIDERS
from convergence.providers.openstack.client import services
from convergence.providers.openstack.client.access import CloudAccess
from convergence.providers.testing import MemoryContext

PATIENCE = 900

OWNED = (
    *("SERVERS", "KEYPAIRS", "SERVER_GROUPS", "FLAVORS", "NETWORKS", "SUBNETS", "PORTS", "ROUTERS"),
    *("FLOATING_IPS", "SECURITY_GROUPS", "SECURITY_GROUP_RULES", "VOLUMES", "IMAGES", "ALARMS"),
    *("TRUNKS", "SUBNET_POOLS", "ADDRESS_SCOPES", "RBAC_POLICIES", "LOAD_BALANCERS", "ZONES"),
    *("SECRETS", "SECRET_CONTAINERS", "ORDERS", "SHARES", "SHARE_NETWORKS", "SECURITY_SERVICES"),
)
ADMINISTERED = (
    *("AGGREGATES", "PROJECTS", "USERS", "GROUPS", "ROLES", "DOMAINS", "REGIONS", "SERVICES"),
    *("ENDPOINTS", "CREDENTIALS", "VOLUME_TYPES", "QOS_SPECS", "QOS_POLICIES", "SHARE_TYPES"),
    *("BALANCER_FLAVORS", "FLAVOR_PROFILES", "BALANCER_ZONES", "ZONE_PROFILES"),
)


@dataclass(frozen=True)
class Stock:
    """Names of things that the cloud has already."""

    image: str
    other_image: str
    flavor: str
    bigger_flavor: str
    external: str
    image_url: str = "http://images.invalid/disk.raw"
    """Of a disk for Glance to download."""


async def stock_of(cloud):
    images = await services.IMAGES.list(cloud, status="active")
    images.sort(key=lambda image: (image["size"], image["name"]))
    flavors = await services.FLAVORS.list(cloud, "detail")
    flavors.sort(key=lambda flavor: (flavor["ram"], flavor["disk"]))
    external = await services.NETWORKS.list(cloud, **{"router:external": True})
    return Stock(*(thing["name"] for thing in (*images[:2], *flavors[:2], external[0])))


async def census(cloud, collections=OWNED):
    found = {}
    for name in collections:
        collection = getattr(services, name)
        try:
            things = await collection.list(cloud)
        except Failure as failure:
            if failure.kind not in ("ResourceTypeUnavailable", "NotFound"):
                raise
            continue  # The cloud lacks that service or extension.
        # Nova wraps each key pair of a list once more.
        found[name] = {collection.id_of(thing.get("keypair", thing)) for thing in things}
    return found


@asynccontextmanager
async def connected():
    access = CloudAccess()
    try:
        yield await access.connect(None)
    finally:
        await access.close()


def ask(method, *arguments, **query):
    """Call a collection's method from a test that is not async."""

    async def call():
        async with connected() as cloud:
            return await method(cloud, *arguments, **query)

    return asyncio.run(call())


def unique(prefix):
    return f"{prefix}-{uuid.uuid4().hex[:8]}"


class Stack(MemoryContext):
    def __init__(self, cloud, stock=None):
        super().__init__(ChainMap(PROVIDERS, builtin.TYPES, local.TYPES), cloud)
        self.api, self.stock = cloud, stock

    async def network(self, cidr="10.77.0.0/24"):
        net = await self.create("OS::Neutron::Net")
        return net, await self.create(
            "OS::Neutron::Subnet", {"network": net.reference, "cidr": cidr}
        )

    async def routed_network(self, stock):
        net, subnet = await self.network()
        gateway = {"external_gateway_info": {"network": stock.external}}
        router = await self.create("OS::Neutron::Router", gateway)
        ends = {"router": router.reference, "subnet": subnet.reference}
        await self.create("OS::Neutron::RouterInterface", ends)
        return net, subnet

    async def server(self, stock, **properties):
        given = {"image": stock.image, "flavor": stock.flavor, **properties}
        return await self.create("OS::Nova::Server", given)


@asynccontextmanager
async def scratch_stack(patience=PATIENCE):
    """Afterwards every resource is deleted, twice, and must be gone."""
    async with connected() as cloud:
        stack = Stack(cloud)
        try:
            yield stack
        finally:
            for resource in reversed(stack.resources):
                for _ in range(2):
                    await asyncio.wait_for(resource.run("delete"), patience)
                if resource.physical_id and not resource.data.get("released"):
                    assert await resource.ask("observe") is None, resource.type


async def delete_ordered_secrets(cloud, example):
    """What Barbican makes for an order outlives the order."""
    if example.type == "OS::Barbican::Order":
        for secret in await services.SECRETS.list(cloud, name=example.properties["name"]):
            await services.SECRETS.delete(cloud, secret["secret_ref"].rpartition("/")[2])


async def shown(resource):
    return await resource.ask("attribute", "show")


async def drift(resource):
    """The live values that differ from the resource's own."""
    observed, own = await resource.ask("observe"), resource.properties.plain()
    assert observed.fault is None
    return {name: live for name, live in observed.properties.items() if live != own[name]}


async def lose_the_answer(resource):
    """Create as a worker would that dies just after its request, and give what `find` sees."""
    while (step := await resource.ask("create")).physical_id is None:
        await resource.step("create")
    return step.physical_id, list(await resource.ask("find"))
