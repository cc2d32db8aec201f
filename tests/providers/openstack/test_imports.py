"""An import compares what a check leaves out: the properties that no repair could put back."""

import pytest

from tests.providers.openstack.test_stacks import Running, hot

NETWORK = {"type": "OS::Neutron::Net"}


def volume(size, **more):
    return {"type": "OS::Cinder::Volume", "properties": {"size": size, **more}}


def subnet(cidr, network, **more):
    return {"type": "OS::Neutron::Subnet", "properties": {"network": network, "cidr": cidr, **more}}


@pytest.fixture
def stack(product):
    made = Running(product.client)
    yield made
    made.delete()


def planned(stack, resources, imports):
    route = f"/ops/v1/admin/stacks/{stack.name}/plan"
    return stack.client.call("POST", route, json={"template": hot(resources) | {"import": imports}})


def let_go(stack, **resources):
    """The ids of things that no stack manages."""
    kept = {name: each | {"deletion_policy": "Retain"} for name, each in resources.items()}
    stack.create(hot(kept))
    ids = stack.ids()
    stack.update(hot({}))
    return ids


@pytest.mark.parametrize("size", [1, 3])
def test_a_volume_is_imported_only_at_the_size_that_it_has(stack, size):
    ids = let_go(stack, db=volume(2))
    plan = planned(stack, {"db": volume(size)}, ids)
    assert f"can't change the size of {ids['db']}" in plan["refusals"][0]
    (shown,) = plan["changes"][0]["properties"]
    assert (shown["name"], shown["before"], shown["after"]) == ("size", 2, size)

    stack.update(hot({"db": volume(2, name="ours")}) | {"import": ids})
    assert stack.ids() == ids


def test_a_subnet_with_another_range_is_refused(stack):
    ids = let_go(stack, net=NETWORK, sub=subnet("10.8.0.0/24", {"get_resource": "net"}))
    wanted = {"net": NETWORK, "sub": subnet("10.9.0.0/24", ids["net"])}
    (why,) = planned(stack, wanted, ids)["refusals"]
    assert why.endswith("since cidr can't change in place.")

    wanted["sub"] = subnet("10.8.0.0/24", {"get_resource": "net"})
    stack.update(hot(wanted) | {"import": ids})
    assert stack.ids() == ids
