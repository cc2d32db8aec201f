"""An import compares what a check leaves out: the properties that no repair could put back."""

import pytest

from convergence.providers.openstack.client.services import PORTS, SERVERS
from tests.providers.openstack.sites import ask, unique
from tests.providers.openstack.test_stacks import Running, hot

NETWORK = {"type": "OS::Neutron::Net"}
RETAINED = {"deletion_policy": "Retain"}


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


def server(stock, subnet, **more):
    given = {"image": stock.image, "flavor": stock.flavor, "networks": [{"subnet": subnet}]}
    return {"type": "OS::Nova::Server", "properties": given | more}


def changes(plan):
    return {each["name"]: each["before"] for each in plan["changes"][-1]["properties"]}


@pytest.fixture
def ground(product):
    """The ids of two subnets."""
    made = Running(product.client)
    subnets = {n: subnet(f"10.8.{ord(n)}.0/24", {"get_resource": "net"}) for n in "ab"}
    made.create(hot({"net": NETWORK, **subnets}))
    yield made.ids()
    made.delete()


def test_a_server_is_imported_only_with_its_own_image_and_networks(ground, stack, stock):
    ids = let_go(stack, web=server(stock, ground["a"]))
    had, (port,) = ask(SERVERS.get, ids["web"]), ask(PORTS.list, device_id=ids["web"])

    plan = planned(stack, {"web": server(stock, ground["b"], image=stock.other_image)}, ids)
    assert "can't change the image, networks of" in plan["refusals"][0]
    assert changes(plan)["image"] == had["image"]["id"]
    assert [entry["port"] for entry in changes(plan)["networks"]] == [port["id"]]

    given = {"ImageId": stock.other_image, "InstanceType": stock.flavor, "SubnetId": ground["b"]}
    plan = planned(stack, {"web": {"type": "AWS::EC2::Instance", "properties": given}}, ids)
    assert plan["refusals"][0].endswith("since ImageId can't change in place.")
    assert changes(plan).keys() == {"ImageId", "SubnetId"}

    # Only the run can know this subnet.
    late = {
        "new": subnet("10.9.0.0/24", ground["net"]),
        "web": server(stock, {"get_resource": "new"}),
    }
    stack.update(hot(late) | {"import": ids}, expect="UPDATE_FAILED")
    assert "can't change the networks" in stack.client.stack(stack.name)["stack_status_reason"]

    right = {"web": server(stock, ground["a"], user_data="# Nova shows a member none.")}
    stack.update(hot(right) | {"import": ids})
    assert planned(stack, right, {})["changes"] == []
    assert ask(SERVERS.get, ids["web"]) == had

    # Its port is its own now, so a move to another subnet leaves nothing behind.
    right["web"]["properties"]["networks"] = [{"subnet": ground["b"]}]
    stack.update(hot(right))
    assert stack.ids() == ids and ask(PORTS.get, port["id"]) is None


def test_a_server_is_refused_if_it_would_take_along_a_volume_that_is_to_stay(ground, stack, stock):
    def with_disk(**more):
        disk = {"volume_id": volumes["data"], "boot_index": -1} | more
        return {"web": server(stock, ground["a"], block_device_mapping_v2=[disk])}

    volumes = let_go(stack, data=volume(1))
    stack.update(hot({"web": with_disk(delete_on_termination=True)["web"] | RETAINED}))
    ids = stack.ids()
    stack.update(hot({}))

    plan = planned(stack, with_disk(), ids)
    assert "block_device_mapping_v2" in plan["refusals"][0]
    assert "delete_on_termination" in str(plan["changes"][-1]["properties"])
    resources = {"data": volume(1), "web": with_disk(delete_on_termination=True)["web"]}
    resources["web"]["depends_on"] = "data"
    stack.update(hot(resources) | {"import": ids | volumes})


def test_a_container_that_another_stack_let_go_is_deleted_with_its_importer(stack):
    files = {"type": "OS::Swift::Container", "properties": {"name": unique("files")}}
    ids = let_go(stack, files=files)
    stack.update(hot({"files": files}) | {"import": ids})
    stack.update(hot({}))
    assert "was not found" in planned(stack, {"files": files}, ids)["refusals"][0]
