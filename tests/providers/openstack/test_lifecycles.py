"""Each type from create to delete. tests/cloud runs the same tests on a real cloud."""

import json
import uuid
from dataclasses import replace

import pytest

from convergence.providers import Failure
from convergence.providers.openstack.client import services
from tests.providers.openstack.sites import drift, lose_the_answer, shown, unique


async def ports_of(stack, server):
    return await services.PORTS.list(stack.api, device_id=server.physical_id)


async def test_a_network_and_its_subnet_are_updated_in_place(stack):
    specs = {"description": "mine", "mtu": 1400}
    net = await stack.create("OS::Neutron::Net", {"tags": ["a"], "value_specs": specs})
    subnet = await stack.create(
        "OS::Neutron::Subnet",
        {"network_id": net.reference, "cidr": "10.77.0.0/24", "dns_nameservers": ["10.77.0.9"]},
    )
    assert net.attributes["mtu"] == 1400
    assert await net.ask("attribute", "subnets") == [subnet.reference]
    assert subnet.attributes["gateway_ip"] == "10.77.0.1"

    await net.update(name="renamed", tags=["b", "c"], value_specs=specs | {"mtu": 1300})
    routes = [{"destination": "10.1.0.0/16", "nexthop": "10.77.0.5"}]
    await subnet.update(dns_nameservers=[], host_routes=routes, gateway_ip="")

    live = await shown(net)
    assert (live["name"], live["description"], live["mtu"]) == ("renamed", "mine", 1300)
    assert sorted(live["tags"]) == ["b", "c"]
    assert (subnet.attributes["host_routes"], subnet.attributes["gateway_ip"]) == (routes, None)
    assert await drift(net) == await drift(subnet) == {}

    await services.NETWORKS.update(stack.api, net.physical_id, {"name": "meddled"})
    assert await drift(net) == {"name": "meddled"}


async def test_a_port_changes_its_groups_and_hands_over_its_address(stack):
    net, subnet = await stack.network()
    group = await stack.create("OS::Neutron::SecurityGroup", {"name": unique("web")})
    fixed = [{"subnet_id": subnet.reference, "ip_address": "10.77.0.40"}]
    properties = {"network": net.reference, "fixed_ips": fixed}
    old = await stack.create("OS::Neutron::Port", properties)
    pairs = [{"ip_address": "10.77.0.99"}]
    await old.update(security_groups=[group.properties.name], allowed_address_pairs=pairs)
    assert old.attributes["security_groups"] == [group.reference]
    assert (await old.ask("attribute", "subnets"))[0]["cidr"] == "10.77.0.0/24"
    assert await drift(old) == {}

    await old.run("release")
    new = await stack.create("OS::Neutron::Port", properties)
    assert new.attributes["fixed_ips"][0]["ip_address"] == "10.77.0.40"
    await old.run("take_back")
    assert (await shown(old))["fixed_ips"] == fixed


async def test_a_router_gets_a_gateway_interfaces_and_routes(stack, stock):
    _, subnet = await stack.network()
    other_net, _ = await stack.network("10.78.0.0/24")
    port = await stack.create("OS::Neutron::Port", {"network": other_net.reference})
    router = await stack.create("OS::Neutron::Router")
    on_router = {"router_id": router.reference}
    await stack.create("OS::Neutron::RouterInterface", on_router | {"subnet_id": subnet.reference})
    await stack.create("OS::Neutron::RouterInterface", on_router | {"port": port.reference})
    await stack.create("OS::Neutron::RouterGateway", on_router | {"network": stock.external})
    routes = [{"destination": f"10.{n}.0.0/16", "nexthop": "10.77.0.9"} for n in (1, 2)]
    first, _ = [await stack.create("OS::Neutron::ExtraRoute", on_router | r) for r in routes]

    await router.update(name="edge")
    await first.run("delete")

    live = await shown(router)
    assert (live["name"], live["routes"]) == ("edge", routes[1:])
    assert live["external_gateway_info"]["network_id"]


async def test_a_vanished_link_is_not_cut_again_when_its_old_resource_goes(stack):
    _, subnet = await stack.network()
    router = await stack.create("OS::Neutron::Router")
    ends = {"router": router.reference, "subnet": subnet.reference}
    old = await stack.create("OS::Neutron::RouterInterface", ends)
    await old.ask("delete")

    await old.run("release")
    new = await stack.create("OS::Neutron::RouterInterface", ends)
    await old.run("delete")

    assert await new.ask("observe") is not None


async def test_floating_ips_move_between_ports(stack, stock):
    net, _ = await stack.routed_network(stock)
    one, two = [await stack.create("OS::Neutron::Port", {"network": net.reference}) for _ in "12"]
    address = await stack.create(
        "OS::Neutron::FloatingIP", {"floating_network": stock.external, "port_id": one.reference}
    )
    assert await address.ask("attribute", "port_id") == one.reference
    await address.update(port_id=None)
    assert await address.ask("attribute", "port_id") is None

    link = await stack.create(
        "OS::Neutron::FloatingIPAssociation",
        {"floatingip_id": address.reference, "port_id": one.reference},
    )
    await link.update(port_id=two.reference)
    assert await address.ask("attribute", "port_id") == two.reference


async def test_a_security_group_changes_only_the_rules_that_differ(stack):
    ssh = {"protocol": "tcp", "port_range_min": 22, "port_range_max": "22"}
    ping = {"protocol": "icmp", "remote_ip_prefix": "0.0.0.0/0"}
    peers = {"remote_mode": "remote_group_id"}
    group = await stack.create(
        "OS::Neutron::SecurityGroup", {"description": "web", "rules": [ssh, ping, peers]}
    )
    before = await shown(group)
    assert (before["description"], len(before["security_group_rules"])) == ("web", 5)
    assert await drift(group) == {}

    await group.update(rules=[ssh, {"direction": "egress", "protocol": "udp"}])
    extra = await stack.create(
        "OS::Neutron::SecurityGroupRule",
        {"security_group": group.reference, "port_range_min": 80, "port_range_max": 80},
    )

    rules = {
        (r["direction"], r["port_range_min"]): r
        for r in (await shown(group))["security_group_rules"]
    }
    assert rules.keys() == {("ingress", 22), ("egress", None), ("ingress", 80)}
    assert rules["ingress", 22]["id"] in {rule["id"] for rule in before["security_group_rules"]}
    assert rules["ingress", 80]["id"] == extra.reference
    assert await drift(group) == {}
    await services.SECURITY_GROUP_RULES.delete(stack.api, rules["ingress", 22]["id"])
    assert "rules" in await drift(group)


async def test_a_server_is_renamed_resized_rebuilt_and_suspended(stack, stock):
    net, _ = await stack.network()
    key = await stack.create(
        "OS::Nova::KeyPair", {"name": unique("a key"), "save_private_key": True}
    )
    group = await stack.create("OS::Nova::ServerGroup", {"policies": ["soft-affinity"]})
    server = await stack.server(
        stock,
        networks=[{"network": net.reference, "fixed_ip": "10.77.0.20"}],
        key_name=key.reference,
        scheduler_hints={"group": group.reference},
        metadata={"size": {"n": 1}},
        user_data="#!/bin/sh\necho héllo",
        user_data_update_policy="REBUILD",
    )
    assert "PRIVATE KEY" in key.attributes["private_key"]
    assert server.attributes["networks"][net.reference] == ["10.77.0.20"]
    assert (await shown(server))["metadata"] == {"size": '{"n":1}'}
    (address,) = (await server.ask("attribute", "addresses"))[net.reference]
    assert address["subnets"][0]["cidr"] == "10.77.0.0/24"

    await server.update(
        name="renamed",
        metadata={"role": "db"},
        tags=["blue"],
        flavor=stock.bigger_flavor,
        image=stock.other_image,
        user_data="#!/bin/sh\necho again",
    )

    live = await shown(server)
    flavor = await services.FLAVORS.get(stack.api, live["flavor"]["id"])
    image = await services.IMAGES.get(stack.api, live["image"]["id"])
    assert (flavor["name"], image["name"]) == (stock.bigger_flavor, stock.other_image)
    assert live["flavor"]["ram"] == flavor["ram"]  # Only a newer microversion has it.
    assert (live["status"], live["name"], live["tags"]) == ("ACTIVE", "renamed", ["blue"])
    assert await drift(server) == {}
    await server.run("suspend")
    assert (await shown(server))["status"] == "SUSPENDED"
    await server.run("resume")
    assert (await shown(server))["status"] == "ACTIVE"


async def test_a_server_gains_and_loses_interfaces_and_keeps_the_others(stack, stock):
    net, subnet = await stack.network()
    other, _ = await stack.network("10.78.0.0/24")
    port = await stack.create("OS::Neutron::Port", {"network": net.reference})
    kept = {"network": net.reference}
    server = await stack.server(stock, networks=[kept, {"subnet": subnet.reference}])
    before = await ports_of(stack, server)

    await server.update(networks=[kept, {"port": port.reference}, {"network": other.reference}])

    after = {port["id"]: port["network_id"] for port in await ports_of(stack, server)}
    assert sorted(after.values()) == sorted([net.reference, net.reference, other.reference])
    by_nova, ours = sorted(before, key=lambda port: port["description"])
    assert after.keys() >= {by_nova["id"], port.reference}
    assert await services.PORTS.get(stack.api, ours["id"]) is None


async def test_a_server_hands_its_ports_to_its_replacement_and_gets_them_back(stack, stock):
    net, _ = await stack.network()
    port = await stack.create("OS::Neutron::Port", {"network": net.reference})
    networks = [{"port": port.reference}, {"network": net.reference, "fixed_ip": "10.77.0.30"}]
    old = await stack.server(stock, networks=networks)
    addresses = sorted(old.attributes["networks"][net.reference])

    await old.run("release")
    new = await stack.server(stock, networks=networks)
    assert sorted(new.attributes["networks"][net.reference]) == addresses

    await old.run("take_back")
    await new.run("delete")
    held = [port["fixed_ips"][0]["ip_address"] for port in await ports_of(stack, old)]
    assert sorted(held) == addresses


async def test_a_server_boots_from_a_volume(stack, stock):
    volume = await stack.create("OS::Cinder::Volume", {"size": 1, "image": stock.image})
    server = await stack.server(
        stock,
        image=None,
        block_device_mapping=[{"device_name": "vda", "volume_id": volume.reference}],
        networks=[{"allocate_network": "none"}],
    )
    (attachment,) = await volume.ask("attribute", "attachments_list")
    assert attachment["server_id"] == server.reference


async def test_an_attached_volume_grows_and_turns_read_only(stack, stock):
    server = await stack.server(stock, networks=[{"allocate_network": "none"}])
    volume = await stack.create("OS::Cinder::Volume", {"size": 1, "metadata": {"a": 1}})
    assert volume.attributes["metadata_values"] == {"a": "1"}
    await volume.update(size=2, name="data", metadata={"b": "2"})
    assert await drift(volume) == {}
    await stack.create(
        "OS::Cinder::VolumeAttachment",
        {"instance_uuid": server.reference, "volume_id": volume.reference},
    )

    await volume.update(read_only=True)

    live = await shown(volume)
    assert (live["size"], live["name"], live["status"]) == (2, "data", "in-use")
    assert (live["metadata"]["b"], live["metadata"]["readonly"]) == ("2", "True")
    assert await drift(volume) == {}
    with pytest.raises(Failure, match="Shrinking"):
        await volume.update(size=1)


async def test_ec2_types_make_an_instance_with_an_address_and_a_volume(stack, stock):
    _, subnet = await stack.routed_network(stock)
    ping = {"IpProtocol": "icmp", "FromPort": "-1", "ToPort": "-1", "CidrIp": "0.0.0.0/0"}
    group = await stack.create(
        "AWS::EC2::SecurityGroup", {"GroupDescription": "web", "SecurityGroupIngress": [ping]}
    )
    instance = await stack.create(
        "AWS::EC2::Instance",
        {
            "ImageId": stock.image,
            "InstanceType": stock.flavor,
            "SubnetId": subnet.reference,
            "SecurityGroups": [group.reference],
        },
    )
    on_instance = {"InstanceId": instance.reference}
    zone = instance.attributes["AvailabilityZone"]
    volume = await stack.create("AWS::EC2::Volume", {"AvailabilityZone": zone, "Size": 1})
    await stack.create(
        "AWS::EC2::VolumeAttachment",
        on_instance | {"VolumeId": volume.reference, "Device": "/dev/vdb"},
    )
    first, second = (
        await stack.create("AWS::EC2::EIP", on_instance),
        await stack.create("AWS::EC2::EIP"),
    )

    await first.update(InstanceId=None)
    link = await stack.create("AWS::EC2::EIPAssociation", on_instance | {"EIP": first.reference})
    await link.update(EIP=None, AllocationId=second.attributes["AllocationId"])
    await instance.update(Tags=[{"Key": "tier", "Value": "web"}])
    await group.update(SecurityGroupIngress=[{"IpProtocol": "tcp", "FromPort": 80, "ToPort": 80}])

    (port,) = await ports_of(stack, instance)
    assert port["security_groups"] == [group.reference]
    assert (await shown(first))["port_id"] is None
    assert (await shown(second))["fixed_ip_address"] == instance.attributes["PublicIp"]
    assert (await shown(instance))["metadata"] == {"tier": "web"}
    assert (await shown(volume))["status"] == "in-use"
    assert (await shown(group))["description"] == "web"
    assert await drift(instance) == await drift(group) == {}


THRESHOLD = {"threshold": 80, "aggregation_method": "mean", "comparison_operator": "gt"}
CPU = {"metric": "cpu", "resource_type": "instance"}
ALARMS = {
    "EventAlarm": {"event_type": "compute.*", "query": [{"field": "traits.a", "value": "b"}]},
    "PrometheusAlarm": {"query": "up", "threshold": 1},
    "GnocchiResourcesAlarm": THRESHOLD | CPU | {"resource_id": str(uuid.UUID(int=1))},
    "GnocchiAggregationByMetricsAlarm": THRESHOLD | {"metrics": [str(uuid.UUID(int=1))]},
    "GnocchiAggregationByResourcesAlarm": THRESHOLD
    | CPU
    | {"query": json.dumps({"=": {"server_group": "web"}})},
}


@pytest.mark.parametrize("kind", ALARMS)
async def test_an_alarm_is_updated_and_is_silent_while_suspended(stack, kind):
    alarm = await stack.create(f"OS::Aodh::{kind}", ALARMS[kind])

    await alarm.update(severity="critical", alarm_actions=["http://127.0.0.1/scale"])
    assert await drift(alarm) == {}
    await alarm.run("suspend")

    live = await shown(alarm)
    assert (live["severity"], live["enabled"]) == ("critical", False)
    assert live["alarm_actions"] == ["http://127.0.0.1/scale"]
    await alarm.run("resume")
    assert (await shown(alarm))["enabled"]


async def test_what_an_unanswered_create_made_is_found_and_its_namesake_is_not(stack, stock):
    net, _ = await stack.network()
    group = await stack.create("OS::Neutron::SecurityGroup")
    server = {
        "image": stock.image,
        "flavor": stock.flavor,
        "networks": [{"allocate_network": "none"}],
    }
    name = {"name": unique("twin")}
    twins = {
        "OS::Neutron::Port": name | {"network": net.reference},
        "OS::Neutron::SecurityGroup": name | {"description": "the same"},
        "OS::Nova::Server": name | server,
        "OS::Nova::ServerGroup": name,
        "OS::Cinder::Volume": name | {"size": 1},
        "OS::Aodh::EventAlarm": {},
    }
    for kind, properties in twins.items():
        await stack.create(kind, properties)
    rule = {"security_group": group.reference, "remote_ip_prefix": "0.0.0.0/0"}

    for kind, properties in (twins | {"OS::Neutron::SecurityGroupRule": rule}).items():
        resource = stack.add(kind, properties)
        assert list(await resource.ask("find")) == []
        made, found = await lose_the_answer(resource)
        resource.resource = replace(resource.resource, physical_id=made, progress=None)
        await resource.run("create")
        assert found == [made], kind


async def test_a_name_that_fits_nothing_or_several_things_is_refused(stack, stock):
    name = unique("twin")
    for _ in range(2):
        await stack.create("OS::Neutron::Net", {"name": name})

    assert await stack.api.check("glance.image", stock.image) is None
    assert await stack.api.check("nova.flavor", stock.flavor) is None
    for constraint in ("glance.image", "nova.flavor", "nova.keypair", "cinder.volume"):
        assert "(no such & thing?) could not be found" in await stack.api.check(
            constraint, "no such & thing?"
        )
    with pytest.raises(Failure, match="Multiple physical resources were found"):
        await stack.create("OS::Neutron::Port", {"network": name})


async def test_a_private_flavor_is_shared_with_the_listed_projects(admin):
    project = await admin.create("OS::Keystone::Project")
    flavor = await admin.create(
        "OS::Nova::Flavor",
        {"ram": 64, "vcpus": 1, "is_public": False, "extra_specs": {"a": 1, "b": "2"}},
    )

    await flavor.update(extra_specs={"b": "3"}, tenants=[project.reference])

    access = await services.FLAVORS.call(admin.api, "GET", flavor.reference, "os-flavor-access")
    assert [entry["tenant_id"] for entry in access["flavor_access"]] == [project.reference]
    assert flavor.attributes == {"is_public": False, "extra_specs": {"b": "3"}}


async def test_a_provider_network_and_an_aggregate_are_updated(admin):
    net = await admin.create("OS::Neutron::ProviderNet", {"network_type": "vxlan", "shared": False})
    aggregate = await admin.create(
        "OS::Nova::HostAggregate", {"name": unique("ssd"), "metadata": {"a": "1"}}
    )

    await net.update(name="renamed")
    await aggregate.update(metadata={"b": "2"})

    live = await shown(net)
    assert (live["name"], live["provider:network_type"]) == ("renamed", "vxlan")
    assert (await shown(aggregate))["metadata"] == {"b": "2"}


async def test_users_and_groups_gain_and_lose_roles(admin):
    project = await admin.create("OS::Keystone::Project", {"tags": ["a"]})
    role = await admin.create("OS::Keystone::Role")
    on_project = {"role": role.reference, "project": f"{project.attributes['name']}{{default}}"}
    on_domain = {"role": role.reference, "domain": "default"}
    group = await admin.create("OS::Keystone::Group", {"roles": [on_project]})
    user = await admin.create(
        "OS::Keystone::User",
        {"password": unique("Aa1!"), "groups": [group.reference], "roles": [on_project]},
    )

    await project.update(description="changed", tags=[])
    await role.update(name=unique("renamed"))
    await group.update(description="changed")
    await user.update(email="a@example.org", roles=[on_domain], groups=[])

    query = {"role.id": role.reference}
    listed = await admin.api.call(services.KEYSTONE, "GET", "/role_assignments", query=query)
    held = {("user" in each, *each["scope"]) for each in listed.json()["role_assignments"]}
    assert held == {(True, "domain"), (False, "project")}
    assert (await services.USERS.call(admin.api, "GET", user.reference, "groups"))["groups"] == []
    assert (await shown(user))["email"] == "a@example.org"
    for resource in (project, role, group, user):
        assert await drift(resource) == {}


async def test_the_catalog_gains_a_service(admin):
    domain = await admin.create("OS::Keystone::Domain")
    region = await admin.create("OS::Keystone::Region", {"id": unique("far")})
    service = await admin.create("OS::Keystone::Service", {"type": unique("demo")})
    endpoint = await admin.create(
        "OS::Keystone::Endpoint",
        {
            "service": service.reference,
            "region": region.reference,
            "interface": "public",
            "url": "http://127.0.0.1/one",
        },
    )

    await endpoint.update(url="http://127.0.0.1/two")
    for resource in (domain, region, service):
        await resource.update(description="changed")
        assert (await shown(resource))["description"] == "changed"
    assert (await shown(endpoint))["url"] == "http://127.0.0.1/two"


async def test_an_unanswered_keystone_create_is_found(admin):
    project = admin.add("OS::Keystone::Project")
    made, found = await lose_the_answer(project)
    project.resource = replace(project.resource, physical_id=made)
    assert found == [made]


async def test_a_private_volume_type_is_encrypted(admin):
    project = await admin.create("OS::Keystone::Project")
    kind = await admin.create(
        "OS::Cinder::VolumeType", {"name": unique("safe"), "is_public": False, "metadata": {"a": 1}}
    )
    encryption = await admin.create(
        "OS::Cinder::EncryptedVolumeType", {"volume_type": kind.reference, "provider": "luks"}
    )

    await kind.update(description="changed", metadata={"b": "2"}, projects=[project.reference])
    await encryption.update(key_size=256)

    live = await shown(kind)
    assert (live["description"], live["extra_specs"]) == ("changed", {"b": "2"})
    access = await services.VOLUME_TYPES.part_of(admin.api, kind.reference, "os-volume-type-access")
    assert [entry["project_id"] for entry in access["volume_type_access"]] == [project.reference]
    assert (await shown(encryption))["key_size"] == 256


async def test_a_route_set_leaves_alone_the_routes_of_others(stack):
    _, subnet = await stack.network()
    router = (await stack.create("OS::Neutron::Router")).reference
    await stack.create(
        "OS::Neutron::RouterInterface", {"router": router, "subnet": subnet.reference}
    )
    theirs, mine = ({"destination": f"10.{n}.0.0/16", "nexthop": "10.77.0.5"} for n in (1, 2))
    await stack.create("OS::Neutron::ExtraRoute", {"router_id": router, **theirs})
    routes = await stack.create("OS::Neutron::ExtraRouteSet", {"router": router, "routes": [mine]})

    with pytest.raises(Failure, match="already exists"):
        await routes.update(routes=[mine, theirs])
    await routes.run("delete")

    assert (await services.ROUTERS.get(stack.api, router))["routes"] == [theirs]


IGNITION = '{"ignition": {"version": "3.0.0"}, "passwd": {"users": [{"name": "%s"}]}}'


@pytest.mark.parametrize(
    ("format", "text"),
    [("RAW", "#!%s"), ("HEAT_CFNTOOLS", "#!%s é"), ("SOFTWARE_CONFIG", IGNITION)],
)
async def test_an_administrators_import_compares_user_data(admin, stock, format, text):
    given = {"user_data": text % "old", "user_data_format": format, "config_drive": True}
    server = await admin.server(stock, networks=[{"allocate_network": "none"}], **given)
    assert await server.ask("differences", ()) == {}
    assert (await server.ask("differences", ["user_data"])).keys() == {"user_data"}
    server.change(user_data=text % "new")
    found = await server.ask("differences", ())
    assert found.keys() == {"user_data"} and "old" not in found["user_data"]
