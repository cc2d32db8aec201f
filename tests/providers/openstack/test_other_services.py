"""Faults and calls that only the fake cloud can stage."""

import asyncio
import json
from dataclasses import replace

import pytest
import yaml

from convergence.providers import Failure
from convergence.providers.openstack.resources.elasticloadbalancing import haproxy
from convergence.providers.openstack.resources.mistral.workflows import URL_FROM_HEAT
from tests.providers.openstack.sites import drift, lose_the_answer, shown
from tests.providers.openstack.test_optional_services import balancer_with_pool, member_of

NOOP = {"name": "rest", "action": "std.noop"}


async def test_members_made_at_once_take_turns_on_their_load_balancer(stack, fake):
    balancer, _, pool = await balancer_with_pool(stack)

    await asyncio.gather(
        *(stack.create("OS::Octavia::PoolMember", member_of(pool, n)) for n in range(10, 16))
    )

    assert len(await pool.ask("attribute", "members")) == 6
    assert fake.count("POST", "/members") > 6
    assert balancer.attributes["vip_address"] == "10.77.0.2"


async def test_a_delete_that_meets_the_end_of_an_earlier_one_is_sent_again(stack, fake):
    _, subnet = await stack.network()
    balancer = await stack.create("OS::Octavia::LoadBalancer", {"vip_subnet": subnet.reference})
    said = f"Invalid state DELETED of loadbalancer resource {balancer.reference}"
    fake.fail("DELETE", "/loadbalancers", status=409, message=said, acts=True)
    await balancer.run("delete")
    assert fake.count("DELETE", "/loadbalancers") > 1 and await balancer.ask("observe") is None


async def test_a_load_balancer_in_error_fails_its_parts_and_a_duplicate_is_not_awaited(stack, fake):
    balancer, listener, pool = await balancer_with_pool(stack)
    with pytest.raises(Failure, match="Another Listener"):
        await stack.create("OS::Octavia::Listener", listener.properties.plain())

    fake["loadbalancers"][balancer.reference]["provisioning_status"] = "ERROR"
    with pytest.raises(Failure, match="Went to status ERROR"):
        await stack.create("OS::Octavia::PoolMember", member_of(pool, 9))
    assert (await balancer.ask("observe")).fault == "ERROR"
    fake["loadbalancers"][balancer.reference]["provisioning_status"] = "ACTIVE"


@pytest.mark.parametrize(
    ("kind", "kept"), [("PRIMARY", ("a@b.org", 60, [])), ("SECONDARY", (None, 3600, ["192.0.2.9"]))]
)
async def test_a_zone_is_sent_only_what_its_type_takes(stack, kind, kept):
    given = {"email": "a@b.org", "ttl": 30, "primaries": ["192.0.2.1"]}
    zone = await stack.create("OS::Designate::Zone", {"name": "a.org.", "type": kind, **given})

    await zone.update(ttl=60, primaries=["192.0.2.9"])

    live = await shown(zone)
    assert (live["email"], live["ttl"], live["masters"]) == kept
    assert await drift(zone) == {}


async def test_a_zone_that_was_there_first_is_never_adopted(stack, fake):
    properties = {"name": "example.org.", "email": "a@b.org"}
    await stack.create("OS::Designate::Zone", properties)
    second = stack.add("OS::Designate::Zone", properties)

    with pytest.raises(Failure, match="Duplicate zone"):
        await second.run("create")

    assert await second.ask("find") == []


@pytest.mark.parametrize(
    ("kind", "properties", "table"),
    [
        ("OS::Barbican::Secret", {"name": "same"}, "secrets"),
        ("OS::Barbican::Secret", {"name": " c++ 100%25 "}, "secrets"),
        ("OS::Mistral::Workflow", {"type": "direct", "tasks": [NOOP]}, "workflows"),
        ("OS::Designate::Zone", {"name": "example.org.", "email": "a@b.org"}, "zones"),
        ("OS::Neutron::QoSPolicy", {"description": "mine"}, "policies"),
        ("OS::Nova::Flavor", {"ram": 1, "vcpus": 1}, "flavors"),
    ],
)
async def test_an_unanswered_create_is_found(stack, fake, kind, properties, table):
    made, found = await lose_the_answer(stack.add(kind, properties))
    assert found == [made]
    del fake[table][made.rpartition("/")[2]]


async def test_a_container_with_objects_is_deleted_only_if_it_may_be_purged(stack, fake):
    meta = {"X-Container-Meta": {"Owner": "me"}, "X-Account-Meta": {"Plan": 1}}
    kept = await stack.create("OS::Swift::Container", {"name": "a b?", **meta})
    purged = await stack.create("OS::Swift::Container", {"PurgeOnDelete": True})
    for container in (kept, purged):
        fake["buckets"][container.reference]["objects"] = {f"d/{n} #": "xy" for n in range(5)}

    await purged.run("delete")
    with pytest.raises(Failure, match="is not empty"):
        await kept.run("delete")

    assert list(fake["buckets"]) == ["a b?"]
    assert await kept.ask("attribute", "BytesUsed") == 10
    assert (await shown(kept))["x-container-meta-owner"] == "me"
    assert fake["buckets"].account == {"x-account-meta-plan": "1"}
    assert kept.attributes["WebsiteURL"].endswith("/a%20b%3F")
    fake["buckets"]["a b?"]["objects"] = {}


async def test_a_container_outlives_its_replacement_by_one_of_the_same_name(stack, fake):
    fake["buckets"].lags = True
    old = await stack.create("OS::Swift::Container", {"name": "logs"})
    new = await stack.create("OS::Swift::Container", {"name": "logs", "X-Container-Read": ".r:*"})

    await old.run("delete")

    assert (await shown(new))["x-container-read"] == ".r:*"


WORKFLOW = {
    "name": "greet",
    "type": "direct",
    "input": {"who": "world"},
    "tasks": [
        {
            "name": "say",
            "action": "std.echo",
            "on_success": ["rest"],
            "policies": {"wait_after": 1},
        },
        NOOP,
    ],
}


async def test_a_workflow_update_sends_the_whole_new_definition(stack, fake):
    workflow = await stack.create("OS::Mistral::Workflow", WORKFLOW)

    await workflow.update(description="Says hello")

    assert yaml.safe_load(fake["workflows"]["greet"]["definition"]) == {
        "version": "2.0",
        "greet": {
            "type": "direct",
            "description": "Says hello",
            "input": ["who"],
            "tasks": {
                "say": {"action": "std.echo", "on-success": ["rest"], "wait-after": 1},
                "rest": {"action": "std.noop"},
            },
        },
    }
    await workflow.update()
    assert fake.count("PUT", "/workflows") == 1


async def test_empty_lists_are_left_out_of_a_workflow(stack, fake):
    empty = {"task_defaults": {"on_error": [], "timeout": 5}, "tasks": [NOOP | {"on_success": []}]}
    await stack.create("OS::Mistral::Workflow", WORKFLOW | empty)

    sent = yaml.safe_load(fake["workflows"]["greet"]["definition"])["greet"]
    assert sent["task-defaults"] == {"timeout": 5}
    assert sent["tasks"] == {"rest": {"action": "std.noop"}}


async def test_a_public_workflow_of_the_same_name_does_not_hide_an_unanswered_one(stack, fake):
    fake["workflows"]["theirs"] = {"id": "theirs", "name": "greet", "scope": "public"}
    fake["workflows"].unique = ("name", "scope")

    made, found = await lose_the_answer(stack.add("OS::Mistral::Workflow", WORKFLOW))

    assert found == [made]
    fake["workflows"].clear()


async def test_a_signal_runs_a_workflow_with_its_inputs(stack, fake):
    workflow = await stack.create("OS::Mistral::Workflow", WORKFLOW)

    await workflow.signal({"input": {"who": "you"}, "params": {"env": {}}})
    with pytest.raises(Failure, match="Unknown input what"):
        await workflow.signal({"input": {"what": 1}})

    (run,) = await workflow.ask("attribute", "executions")
    assert (run["state"], run["input"]) == ("RUNNING", {"who": "you"})
    assert json.loads(fake["executions"][run["id"]]["params"]) == {"env": {}}


async def test_a_workflow_from_heat_keeps_its_url_and_lists_runs_as_heat_does(stack):
    workflow = await stack.create("OS::Mistral::Workflow", WORKFLOW)
    workflow.resource = replace(workflow.resource, data={**workflow.data, URL_FROM_HEAT: "old"})

    await workflow.update(description="changed")
    for who in "first", "second":
        await workflow.signal({"input": {"who": who}})

    assert workflow.attributes["alarm_url"] == "old"
    runs = await workflow.ask("attribute", "executions")
    assert [run["input"]["who"] for run in runs] == ["second", "first"]


async def test_a_share_networks_nova_network_may_only_be_empty(stack):
    network = await stack.create("OS::Manila::ShareNetwork", {"nova_network": ""})

    assert "nova_network" not in await shown(network)
    with pytest.raises(ValueError, match="nova-network no longer exists"):
        stack.add("OS::Manila::ShareNetwork", {"nova_network": "an-id"})


async def test_a_vanished_workflow_does_not_take_its_replacement_with_it(stack, fake):
    old = await stack.create("OS::Mistral::Workflow", WORKFLOW)
    fake["workflows"].clear()

    await old.run("release")
    await stack.create("OS::Mistral::Workflow", WORKFLOW)
    await old.run("delete")

    assert list(fake["workflows"]) == ["greet"]


async def test_a_network_moves_between_agents_and_an_aggregate_between_hosts(stack, fake):
    first, second = (fake["agents"].add() for _ in "12")
    net = await stack.create("OS::Neutron::Net", {"dhcp_agent_ids": [first["id"]]})
    aggregate = await stack.create("OS::Nova::HostAggregate", {"name": "a", "hosts": ["x", "y"]})

    await net.update(dhcp_agent_ids=[second["id"]])
    await aggregate.update(hosts=["y", "z"])

    assert (first["hosts"], second["hosts"]) == ([], [net.reference])
    assert sorted((await shown(aggregate))["hosts"]) == ["y", "z"]
    fake["agents"].clear()


async def test_a_volume_is_retyped_backed_up_and_restored(stack, fake, stock):
    volume = await stack.create("OS::Cinder::Volume", {"size": 3, "image": stock.image})
    await volume.update(volume_type="fast")
    assert volume.attributes["volume_type"] == "fast"

    await volume.run("snapshot")
    restored = volume.provider.restored(volume.properties.plain(), volume.data)
    copy = await stack.create("OS::Cinder::Volume", restored)
    await volume.update(backup_id=volume.data["backup_id"])

    assert "imageRef" not in fake["volumes"][copy.reference]
    assert fake["volumes"][copy.reference]["backup_id"] == volume.data["backup_id"]
    assert fake["volumes"][volume.reference]["restored_from"] == volume.data["backup_id"]
    await volume.provider.discard_snapshot(stack, volume.data)


async def test_a_trunk_moves_a_sub_port_to_another_vlan(stack):
    parent, child = [await stack.create("OS::Neutron::Port", {"network": "private"}) for _ in "12"]
    vlan = {"port": child.reference, "segmentation_type": "vlan", "segmentation_id": 10}
    trunk = await stack.create(
        "OS::Neutron::Trunk", {"port": parent.reference, "sub_ports": [vlan]}
    )

    await trunk.update(sub_ports=[vlan | {"segmentation_id": 20}], description="mine")

    live = await shown(trunk)
    assert [each["segmentation_id"] for each in live["sub_ports"]] == [20]
    assert (live["description"], trunk.attributes["port_id"]) == ("mine", parent.reference)


async def test_an_order_gives_the_keys_that_barbican_made(stack, fake):
    wanted = {"type": "asymmetric", "algorithm": "rsa", "bit_length": 2048, "pass_phrase": "sesame"}
    order = await stack.create("OS::Barbican::Order", wanted)

    (container,) = fake["containers"].values()
    assert "private_key_passphrase" in [each["name"] for each in container["secret_refs"]]
    assert await order.ask("attribute", "private_key") == "-----BEGIN private_key"
    assert await order.ask("attribute", "certificate") is None
    assert await order.ask("find") == [order.reference]
    fake["secrets"].clear()
    fake["containers"].clear()


async def test_an_order_that_barbican_cannot_fill_fails_with_its_reason(stack):
    wanted = {"type": "key", "algorithm": "rot13", "bit_length": 8}
    with pytest.raises(Failure, match="Algorithm not supported"):
        await stack.create("OS::Barbican::Order", wanted)


async def test_a_pool_in_error_fails_its_members_though_the_load_balancer_is_active(stack, fake):
    _, _, pool = await balancer_with_pool(stack)
    fake["pools"][pool.reference]["provisioning_status"] = "ERROR"
    with pytest.raises(Failure, match=f"Went to status ERROR.*Pool {pool.reference}"):
        await asyncio.wait_for(stack.create("OS::Octavia::PoolMember", member_of(pool, 9)), 30)


async def test_a_security_group_keeps_the_default_rules_that_the_operator_chose(stack, fake):
    def rule(direction, port):
        ports = {"port_range_min": port, "port_range_max": port}
        return {"direction": direction, "protocol": "tcp", **ports}

    async def rules():
        live = (await shown(group))["security_group_rules"]
        return {(each["direction"], each["port_range_min"]) for each in live}

    fake["security_groups"].default_rules = [rule("ingress", 22), rule("egress", 53)]
    group = await stack.create("OS::Neutron::SecurityGroup", {"rules": [rule("ingress", 80)]})
    assert await rules() == {("ingress", 22), ("ingress", 80), ("egress", 53)}

    await group.update(rules=[rule("egress", 443), rule("ingress", 22) | {"description": "ours"}])
    assert await rules() == {("ingress", 22), ("egress", 443)}

    await group.update(rules=[])
    assert await rules() == {("ingress", 22), ("egress", 53)}


async def test_an_image_that_glance_cannot_download_fails(stack, fake):
    fake["images"].can_download = False
    image = {
        "location": "http://images.invalid/a",
        "disk_format": "raw",
        "container_format": "bare",
    }
    with pytest.raises(Failure, match="could not import"):
        await stack.create("OS::Glance::WebImage", image)
    assert fake.count("POST", "/import") == 1


async def test_an_access_rule_that_manila_cannot_apply_fails_until_it_is_dropped(stack, fake):
    fake["shares"].failing_clients = ["192.0.2.1"]
    share = await stack.create("OS::Manila::Share", {"share_protocol": "NFS", "size": 1})
    with pytest.raises(Failure, match=r"access rule for 192\.0\.2\.1"):
        await share.update(access_rules=[{"access_type": "ip", "access_to": "192.0.2.1"}])

    await share.update(access_rules=[])
    assert fake["shares"][share.reference]["rules"] == []


async def test_a_load_balancer_from_heat_is_its_server(stack, stock, fake):
    proxy, member = await stack.server(stock), await stack.server(stock)
    alarm = await stack.create("OS::Aodh::EventAlarm")
    listener = {"LoadBalancerPort": 80, "InstancePort": 8080, "Protocol": "HTTP"}
    balancer = stack.add(
        "AWS::ElasticLoadBalancing::LoadBalancer",
        {"AvailabilityZones": [], "Listeners": [listener]},
    )
    files = {haproxy.CONFIG_FILE: {"content": ""}}
    data = {
        haproxy.SERVER: proxy.physical_id,
        haproxy.ALARM_IDS: [alarm.physical_id],
        haproxy.METADATA: {"AWS::CloudFormation::Init": {"config": {"files": files}}},
    }
    balancer.resource = replace(balancer.resource, physical_id="a nested stack", data=data)
    assert (await balancer.ask("observe")).attributes["DNSName"] == proxy.attributes[
        "first_address"
    ]

    group = await stack.create("OS::Neutron::SecurityGroup")
    await balancer.update(Instances=[member.reference], SecurityGroups=[group.reference])
    config = haproxy.files_of(await balancer.ask("served_metadata"))[haproxy.CONFIG_FILE]
    assert f"server server1 {member.attributes['first_address']}:8080\n" in config["content"]
    (port,) = fake["ports"].where(device_id=proxy.physical_id)
    assert port["security_groups"] == [group.reference]

    assert await balancer.ask("parts") == [proxy.physical_id, port["id"], alarm.physical_id]
    for part in proxy, alarm:
        assert (await part.ask("wholes")).types == (balancer.resource.type,)

    for action, status in ("suspend", "SUSPENDED"), ("resume", "ACTIVE"):
        await balancer.run(action)
        assert fake["servers"][proxy.physical_id]["status"] == status
    await balancer.run("delete")
    assert [await each.ask("observe") for each in (proxy, alarm)] == [None, None]
