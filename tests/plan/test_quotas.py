"""A plan warns when the cloud's quota can't hold it."""

import re

import pytest

from tests.providers.openstack.conftest import fake  # noqa: F401
from tests.support.engine import resource, template

PLAN = "/ops/v1/test/stacks/s/plan"


@pytest.fixture(autouse=True)
def cloud(fake):  # noqa: F811
    return fake


@pytest.fixture
def short(call):
    """By quota, how much a plan needs and how much is free, where that is too little."""

    async def plan(resources, **body):
        document = template(resources, parameters=body.pop("declared", {}))
        warnings = (await call("POST", PLAN, template=document, **body))["warnings"]
        pattern = r"The quota of (.+) can't hold this plan: it needs up to (\S+) more, and (\S+) of"
        found = (re.match(pattern, warning).groups() for warning in warnings)
        return {name: (needed, free) for name, needed, free in found}

    return plan


def group(count, member, **more):
    return resource("OS::Heat::ResourceGroup", count=count, resource_def=member) | more


def port(**properties):
    return resource("OS::Neutron::Port", **{"network": "private"} | properties)


def server(**properties):
    return resource("OS::Nova::Server", **{"image": "cirros", "flavor": "m1.small"} | properties)


async def test_members_count_at_any_depth_and_the_cloud_is_asked_once(cloud, short):
    cloud.quotas["ports"] = len(cloud["ports"]) + 1500
    net = resource("OS::Neutron::Net")
    named = group(100, port(network={"get_resource": "net"}, name="p%index%"))
    resources = {"net": net, "named": named, "deep": group(28, group(50, port()))}
    assert await short(resources) == {}
    assert await short(resources | {"one": port()}) == {"network ports": ("1,501", "1,500")}
    assert cloud.count("GET", "/quotas") == 2


async def test_a_server_takes_its_flavor_and_the_ports_and_volumes_made_for_it(cloud, short):
    cloud.quotas = dict.fromkeys(("servers", "cores", "ram", "ports", "volumes", "gigabytes"), 0)
    nics = [{"network": "private"}, {"port": {"get_resource": "port"}}]
    disks = [{"image": "cirros", "volume_size": 7}]
    resources = {
        "port": port(),
        "vm": server(image=None, networks=nics, block_device_mapping_v2=disks),
        "ec2": resource("AWS::EC2::Instance", ImageId="cirros", InstanceType="m1.tiny"),
        "disk": resource("AWS::EC2::Volume", Size=3, AvailabilityZone="nova"),
    }
    assert {name: needed for name, (needed, _) in (await short(resources)).items()} == {
        "compute servers": "2",
        "compute cores": "2",
        "compute MiB of RAM": "1,536",
        "network ports": "3",
        "block-storage volumes": "2",
        "block-storage gigabytes": "10",
    }


async def test_a_replacement_needs_room_beside_the_old_and_a_roll_only_for_a_batch(
    cloud, engine, short
):
    rolling = {"update_policy": {"rolling_update": {"max_batch_size": 2}}}
    await engine.up(template({"web": group(6, server(), **rolling), "db": group(3, server())}))
    cloud.quotas["servers"] = 9
    new = server(user_data="new")
    web, db = group(6, server(), **rolling), group(3, server())
    assert await short({"web": web, "db": db}) == {}
    assert await short({"web": web, "db": group(3, new)}) == {"compute servers": ("3", "0")}
    rolled = {"web": group(6, new, **rolling), "db": db}
    assert await short(rolled) == {"compute servers": ("2", "0")}

    cloud.quotas["servers"] = 11
    assert await short(rolled) == {}
    await engine.up(template(rolled))


async def test_an_update_needs_only_what_it_adds_and_a_hidden_size_is_not_told(
    cloud, engine, short
):
    await engine.up(template({"disk": resource("OS::Cinder::Volume", size=4)}))
    cloud.quotas = {"volumes": 1, "gigabytes": 5}
    assert await short({"disk": resource("OS::Cinder::Volume", size=5)}) == {}
    grown = {"disk": resource("OS::Cinder::Volume", size={"get_param": "size"})}
    size = {"type": "number", "default": 9}
    assert await short(grown, declared={"size": size}) == {"block-storage gigabytes": ("5", "1")}
    assert await short(grown, declared={"size": size | {"hidden": True}}) == {}


async def test_a_service_that_does_not_tell_its_quota_costs_only_its_own_warnings(cloud, short):
    cloud.quotas = {"ports": 0, "servers": 0}
    cloud.fail("GET", "/quotas", status=403)
    assert await short({"vm": server()}) == {"compute servers": ("1", "0")}
