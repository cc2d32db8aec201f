"""An import compares what a check leaves out: the properties that no repair could put back."""

import pytest

from convergence.providers.openstack.client.services import (
    LOAD_BALANCERS,
    NETWORKS,
    PORTS,
    ROUTERS,
    SECURITY_GROUPS,
    SERVERS,
)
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

    right = {"web": server(stock, ground["a"], user_data="# Nova shows a member none.")}
    stack.update(hot(right) | {"import": ids})
    assert planned(stack, right, {})["changes"] == []
    assert ask(SERVERS.get, ids["web"]) == had

    # Its port is its own now, so a move to another subnet leaves nothing behind.
    right["web"]["properties"]["networks"] = [{"subnet": ground["b"]}]
    stack.update(hot(right))
    assert stack.ids() == ids and ask(PORTS.get, port["id"]) is None


def test_a_value_that_could_refuse_an_import_must_be_known_at_submission(ground, stack, stock):
    ids, late = let_go(stack, web=server(stock, ground["a"])), {"get_attr": ["new", "value"]}

    def refusals(**given):
        web, new = server(stock, ground["a"], **given), {"type": "OS::Heat::RandomString"}
        return planned(stack, {"new": new, "web": web}, ids)["refusals"]

    for name, given in {
        "networks": {"networks": [{"subnet": late}]},
        "image": {"image": late},
        "flavor": {"flavor": late, "flavor_update_policy": "REPLACE"},
        "key_name": {"key_name": late},
    }.items():
        (why,) = refusals(**given)
        assert f"since its {name} is not known before the run" in why
    assert refusals(flavor=late, name=late, metadata={"a": late}) == []
    stack.update(hot({"web": server(stock, ground["a"])}) | {"import": ids})


def port(network):
    return {"type": "OS::Neutron::Port", "properties": {"network": network}}


@pytest.fixture
def other(product):
    made = Running(product.client)
    made.create(hot({}))
    yield made
    made.delete()


def refusal(stack, resource, id):
    return " ".join(planned(stack, {"it": resource}, {"it": id})["refusals"])


@pytest.mark.parametrize(("entry", "of"), [("subnet", "a"), ("network", "net")])
def test_a_port_that_was_made_for_a_server_is_refused(ground, other, stack, stock, entry, of):
    given = let_go(stack, given=port(ground["net"]))["given"]
    networks = [{entry: ground[of]}, {"port": given}]
    stack.update(hot({"web": server(stock, None, networks=networks)}))
    (made,) = {each["id"] for each in ask(PORTS.list, device_id=stack.ids()["web"])} - {given}

    why = refusal(other, port(ground["net"]), made)
    assert why.endswith(f"is a part of what is managed by the stack {stack.name}, as web.")
    other.update(hot({"it": port(ground["net"])}) | {"import": {"it": given}})


def test_a_server_is_refused_if_it_would_take_along_a_port_that_is_managed(
    ground, other, stack, stock
):
    in_a = port(ground["net"])
    in_a["properties"]["fixed_ips"] = [{"subnet": ground["a"]}]
    other.update(hot({"port": in_a}))
    web = server(stock, None, networks=[{"port": other.ids()["port"]}])
    ids = let_go(stack, web=web)

    why = refusal(stack, server(stock, ground["a"]), ids["web"])
    assert (
        f"would take along {other.ids()['port']}, which is managed by the stack {other.name}" in why
    )
    stack.update(hot({"web": web}) | {"import": ids})


@pytest.mark.parametrize("goes", [True, False])
def test_a_volume_is_refused_if_it_goes_with_its_server(ground, other, stack, stock, goes):
    disk = {"image": stock.image, "volume_size": 1, "boot_index": 0, "delete_on_termination": goes}
    stack.create(
        hot({"web": server(stock, ground["a"], image=None, block_device_mapping_v2=[disk])})
    )
    (attached,) = ask(SERVERS.get, stack.ids()["web"])["os-extended-volumes:volumes_attached"]
    if goes:
        assert "is a part of" in refusal(other, volume(1), attached["id"])
    else:
        other.update(hot({"it": volume(1)}) | {"import": {"it": attached["id"]}})
        stack.update(hot({}))


def test_only_a_rule_from_outside_its_group_is_imported(other, stack):
    def rule(number, **more):
        return {"protocol": "tcp", "port_range_min": number, "port_range_max": number, **more}

    def by_itself(number):
        given = rule(number, security_group=stack.ids()["group"])
        return {"type": "OS::Neutron::SecurityGroupRule", "properties": given}

    stack.create(
        hot({"group": {"type": "OS::Neutron::SecurityGroup", "properties": {"rules": [rule(22)]}}})
    )
    other.update(hot({"added": by_itself(80) | RETAINED}))
    other.update(hot({}))
    rules = ask(SECURITY_GROUPS.get, stack.ids()["group"])["security_group_rules"]
    ids = {each["port_range_min"]: each["id"] for each in rules}
    assert "is a part of" in refusal(other, by_itself(22), ids[22])
    assert refusal(other, by_itself(80), ids[80]) == ""

    late = {
        "rules": [{"remote_mode": "remote_group_id", "remote_group_id": {"get_resource": "new"}}]
    }
    group = {"type": "OS::Neutron::SecurityGroup"}
    stack.update(hot({"group": group | RETAINED}))
    ids = stack.ids()
    stack.update(hot({}))
    (why,) = planned(stack, {"new": group, "group": group | {"properties": late}}, ids)["refusals"]
    assert "its rules is not known" in why
    stack.update(hot({"group": group}) | {"import": ids})


def test_a_link_that_is_managed_is_refused_under_any_id(ground, other, stack, stock):
    def link(type, **properties):
        return {"type": type, "properties": properties}

    things = {
        "web": server(stock, None, networks=[{"port": {"get_resource": "port"}}]),
        "port": link(
            "OS::Neutron::Port", network=ground["net"], fixed_ips=[{"subnet": ground["a"]}]
        ),
        "disk": volume(1),
        "router": link("OS::Neutron::Router", external_gateway_info={"network": stock.external}),
        "way": link(
            "OS::Neutron::RouterInterface", router={"get_resource": "router"}, subnet=ground["a"]
        ),
        "address": link("OS::Neutron::FloatingIP", floating_network=stock.external),
    }
    stack.create(hot(things))
    ids, route = stack.ids(), {"destination": "10.1.0.0/24", "nexthop": "10.8.97.9"}
    links = {
        "mount": link(
            "OS::Cinder::VolumeAttachment", instance_uuid=ids["web"], volume_id=ids["disk"]
        ),
        "pointer": link(
            "OS::Neutron::FloatingIPAssociation", floatingip_id=ids["address"], port_id=ids["port"]
        ),
        "routes": link("OS::Neutron::ExtraRouteSet", router=ids["router"], routes=[route]),
        "key": link("OS::Nova::KeyPair", name=unique("key")),
    }
    stack.update(
        hot(things | {name: each | {"depends_on": list(things)} for name, each in links.items()})
    )

    for name, id in ("pointer", "any"), ("routes", ids["router"]):
        assert refusal(other, links[name], id).endswith(f"as {name}.")
    for name in "mount", "key":
        assert refusal(other, links[name], "any").endswith(f"is {stack.ids()[name]}, and not any.")
    one = link("OS::Neutron::ExtraRoute", router_id=ids["router"], **route)
    assert refusal(other, one, ":".join([ids["router"], *route.values()])).endswith("as routes.")
    (joined,) = (
        p for p in ask(PORTS.list, device_id=ids["router"]) if "interface" in p["device_owner"]
    )
    by_port = link("OS::Neutron::RouterInterface", router=ids["router"], port=joined["id"])
    assert refusal(other, by_port, f"{ids['router']}:port_id={joined['id']}").endswith("as way.")
    alike = link(
        "AWS::EC2::VolumeAttachment", InstanceId=ids["web"], VolumeId=ids["disk"], Device="/dev/vdb"
    )
    assert refusal(other, alike, ids["disk"]).endswith("as mount.")

    stack.update(hot(things | {"pointer": links["pointer"] | RETAINED}))
    stack.update(hot(things))
    (why,) = planned(other, dict.fromkeys("ab", links["pointer"]), {"a": "1", "b": "2"})["refusals"]
    assert why.endswith("which another import takes too.")
    other.update(hot({"a": links["pointer"]}) | {"import": {"a": "1"}})
    other.update(hot({}))


def test_a_volume_and_its_attachment_are_imported_together(ground, stack, stock):
    ends = {"instance_uuid": {"get_resource": "web"}, "volume_id": {"get_resource": "disk"}}
    mount = {"type": "OS::Cinder::VolumeAttachment", "properties": ends}
    resources = {"web": server(stock, ground["a"]), "disk": volume(1), "mount": mount}
    ids = let_go(stack, **resources)
    stack.update(hot(resources) | {"import": ids})
    assert stack.ids() == ids


def test_the_router_of_a_vpc_and_the_ports_of_routers_are_refused(ground, other, stack):
    in_vpc = {"VpcId": {"get_resource": "vpc"}, "CidrBlock": "10.7.0.0/24"}
    joins = {"router": {"get_resource": "router"}, "subnet": ground["a"]}
    resources = {
        "vpc": {"type": "AWS::EC2::VPC"},
        "subnet": {"type": "AWS::EC2::Subnet", "properties": in_vpc},
        "router": {"type": "OS::Neutron::Router"},
        "interface": {"type": "OS::Neutron::RouterInterface", "properties": joins},
    }
    stack.create(hot(resources))
    ids = stack.ids()
    (main,) = ask(ROUTERS.list, name=ask(NETWORKS.get, ids["vpc"])["name"])
    assert refusal(other, resources["router"], main["id"]).endswith("as vpc.")
    for router, whole in (main["id"], "subnet"), (ids["router"], "interface"):
        (joined,) = ask(PORTS.list, device_id=router)
        assert refusal(other, port(joined["network_id"]), joined["id"]).endswith(f"as {whole}.")
    alike = resources["interface"] | {"properties": {"router": main["id"], "subnet": ids["subnet"]}}
    assert refusal(other, alike, f"{main['id']}:subnet_id={ids['subnet']}").endswith("as subnet.")


def test_what_a_load_balancer_is_made_of_is_refused(ground, other, stack):
    listener = {"LoadBalancerPort": 80, "InstancePort": 8080, "Protocol": "HTTP"}
    given = {"AvailabilityZones": [], "Listeners": [listener], "Subnets": [ground["a"]]}
    resources = {
        "aws": {"type": "AWS::ElasticLoadBalancing::LoadBalancer", "properties": given},
        "plain": {"type": "OS::Octavia::LoadBalancer", "properties": {"vip_subnet": ground["a"]}},
    }
    stack.create(hot(resources))
    made = {name: ask(LOAD_BALANCERS.get, id) for name, id in stack.ids().items()}
    for name, balancer in made.items():
        assert refusal(other, port(ground["net"]), balancer["vip_port_id"]).endswith(f"as {name}.")
    given = {"loadbalancer": made["aws"]["id"], "protocol": "HTTP"}
    for kind, more in {
        "Listener": {"protocol_port": 80},
        "Pool": {"lb_algorithm": "ROUND_ROBIN"},
    }.items():
        part = {"type": f"OS::Octavia::{kind}", "properties": given | more}
        assert refusal(other, part, made["aws"][f"{kind.lower()}s"][0]["id"]).endswith("as aws.")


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
