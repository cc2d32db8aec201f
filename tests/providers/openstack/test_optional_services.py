"""Octavia, Designate, Swift, Barbican and QoS. tests/cloud runs the same tests on a real cloud."""

import asyncio
import base64

import pytest

from convergence.providers import Failure
from tests.providers.openstack.sites import drift, shown, unique


async def balancer_with_pool(stack):
    _, subnet = await stack.network()
    balancer = await stack.create("OS::Octavia::LoadBalancer", {"vip_subnet": subnet.reference})
    listener = await stack.create(
        "OS::Octavia::Listener",
        {"loadbalancer": balancer.reference, "protocol": "HTTP", "protocol_port": "80"},
    )
    pool = await stack.create(
        "OS::Octavia::Pool",
        {
            "listener": listener.reference,
            "protocol": "HTTP",
            "lb_algorithm": "ROUND_ROBIN",
            "session_persistence": {"type": "SOURCE_IP"},
        },
    )
    return balancer, listener, pool


def member_of(pool, number, **more):
    return {"pool": pool.reference, "address": f"10.77.0.{number}", "protocol_port": 80, **more}


async def test_each_part_of_a_load_balancer_is_updated_in_place(stack):
    balancer, listener, pool = await balancer_with_pool(stack)
    member = await stack.create("OS::Octavia::PoolMember", member_of(pool, 9, tags=["a"]))
    probe = {"type": "HTTP", "delay": 5, "timeout": 3, "max_retries": 2, "url_path": "/up"}
    monitor = await stack.create("OS::Octavia::HealthMonitor", probe | {"pool": pool.reference})
    assert await drift(member) == {}
    changes = {
        balancer: {"description": "front"},
        listener: {"allowed_cidrs": ["10.0.0.0/8"], "connection_limit": 5},
        pool: {"lb_algorithm": "SOURCE_IP", "session_persistence": None},
        member: {"weight": 7, "tags": ["b"]},
        monitor: {"delay": 9},
    }
    await monitor.update(url_path=None)

    await asyncio.gather(*(part.update(**change) for part, change in changes.items()))

    for part, change in changes.items():
        assert (await shown(part)).items() >= change.items()
        assert await drift(part) == {}
    assert (await shown(monitor))["url_path"] == "/"
    assert await pool.ask("attribute", "healthmonitor_id") == monitor.reference
    assert await pool.ask("attribute", "listeners") == [{"id": listener.reference}]


async def test_records_are_named_within_their_zone(stack):
    apex = f"{unique('zone')}.example."
    zone = await stack.create("OS::Designate::Zone", {"name": apex, "email": "a@b.org"})
    record = {"zone": apex, "type": "A", "records": ["192.0.2.1"]}
    sets = [
        await stack.create("OS::Designate::RecordSet", record | {"name": name})
        for name in (None, "www", f"db.{apex}", apex)
    ]

    await zone.update(ttl=60)
    await sets[1].update(records=["192.0.2.2", "192.0.2.3"], ttl=30)

    names = [(await shown(each))["name"] for each in sets]
    unnamed = f"{sets[0].physical_name}.{apex}"
    assert names == [unnamed, f"www.{apex}", f"db.{apex}", apex]
    assert sorted((await shown(sets[1]))["records"]) == ["192.0.2.2", "192.0.2.3"]
    assert ((await shown(zone))["ttl"], await drift(sets[1])) == (60, {})


async def test_designates_refusals_say_what_is_wrong(stack):
    with pytest.raises(Failure, match="no-dot does not end with a dot"):
        await stack.create("OS::Designate::Zone", {"name": "no-dot", "email": "a@b.org"})
    reason = await stack.api.check("designate.zone", "absent.org.")
    assert reason == "The Zone (absent.org.) could not be found."


async def test_a_replacement_container_keeps_no_acl_or_metadata_of_the_old_one(stack):
    name = unique("logs")
    public = {"X-Container-Read": ".r:*", "X-Container-Meta": {"Old": "1", "Both": "1"}}
    old = await stack.create("OS::Swift::Container", {"name": name, **public})
    new = await stack.create(
        "OS::Swift::Container", {"name": name, "X-Container-Meta": {"Both": "2"}}
    )

    async def settings():
        headers = await shown(new)
        return [headers.get(f"x-container-{name}") for name in ("read", "meta-old", "meta-both")]

    assert await settings() == [None, None, "2"]
    await old.run("take_back")
    assert await settings() == [".r:*", "1", "1"]
    await old.run("delete")


async def test_a_bucket_is_a_container_with_acls(stack):
    bucket = await stack.create(
        "AWS::S3::Bucket",
        {
            "AccessControl": "PublicRead",
            "WebsiteConfiguration": {"IndexDocument": "index.html"},
            "Tags": [{"Key": "tier", "Value": "web"}],
        },
    )
    headers = await shown(bucket)
    assert headers["x-container-read"] == ".r:*"
    assert headers["x-container-meta-web-index"] == "index.html"
    assert headers["x-container-meta-s3-tag-tier"] == "web"
    assert bucket.attributes["DomainName"] in bucket.attributes["WebsiteURL"]


async def test_secrets_are_read_back_and_gathered_in_a_container(stack):
    binary = {
        "payload": base64.b64encode(b"\xff\x00").decode(),
        "payload_content_type": "application/octet-stream",
        "payload_content_encoding": "base64",
    }
    for properties in ({"payload": "hünter2"}, binary):
        secret = await stack.create("OS::Barbican::Secret", properties)
        assert await secret.ask("attribute", "decrypted_payload") == properties["payload"]

    container = await stack.create(
        "OS::Barbican::GenericContainer", {"secrets": [{"name": "key", "ref": secret.reference}]}
    )
    assert container.attributes["secret_refs"] == {"key": secret.reference}


async def test_a_qos_policy_limits_a_port(admin):
    name, net = unique("slow"), await admin.create("OS::Neutron::Net")
    policy = await admin.create("OS::Neutron::QoSPolicy", {"name": name, "description": "d"})
    rule = await admin.create(
        "OS::Neutron::QoSBandwidthLimitRule", {"policy": name, "max_kbps": 100}
    )
    port = await admin.create("OS::Neutron::Port", {"network": net.reference, "qos_policy": name})
    assert port.attributes["qos_policy_id"] == policy.reference

    await rule.update(max_kbps=200)
    await port.update(qos_policy=None)

    assert [rule["max_kbps"] for rule in await policy.ask("attribute", "rules")] == [200]
    assert port.attributes["qos_policy_id"] is None


async def test_a_network_lists_its_segments(admin):
    net = await admin.create("OS::Neutron::Net")
    given = {"network": net.reference, "network_type": "vxlan", "name": "second"}
    segment = await admin.create("OS::Neutron::Segment", given)

    last = (await net.ask("attribute", "segments"))[-1]

    assert (last["id"], last["name"]) == (segment.physical_id, "second")
    assert last["provider:network_type"] == "vxlan"
