"""Rules from outside the stack are reported, and left where they are."""

from tests.support.engine import resource, template


def tcp(port):
    return {"protocol": "tcp", "port_range_min": port, "port_range_max": port}


def group(*ports):
    web = {"get_resource": "web"}
    return template(
        {
            "web": resource("OS::Neutron::SecurityGroup", rules=[tcp(port) for port in ports]),
            "own": resource("OS::Neutron::SecurityGroupRule", security_group=web, **tcp(443)),
        }
    )


async def test_a_check_warns_of_an_added_rule_and_nothing_deletes_it(cloud_site, fake):
    stack, rules = cloud_site.stack(), fake["security_group_rules"]
    await stack.up(group(22, 80))
    web = (await stack.ids())["web"]

    def open_ports():
        listed = rules.where(security_group_id=web, direction="ingress")
        return {rule["port_range_min"]: rule["id"] for rule in listed}

    async def warnings():
        found = (await cloud_site.api.get(f"{stack.ops}/drift"))["warnings"]
        return {each["address"]: each["warning"] for each in found}

    assert (await stack.check(), await warnings()) == ({}, {})

    added = rules.add(security_group_id=web, direction="ingress", ethertype="IPv4", **tcp(3306))
    said = f"has rules from outside the stack: tcp 3306 from anywhere ({added['id']})"
    assert (await stack.check(), await warnings()) == ({}, {"web": said})

    del rules[open_ports()[22]]
    assert await stack.check() == {"web": "changed: rules"}
    assert await stack.check(repair=True) == {}
    assert (open_ports().keys(), await warnings()) == ({22, 80, 443, 3306}, {"web": said})

    await stack.act("check")
    await stack.rest("CHECK_COMPLETE")
    events = (await cloud_site.api.get(f"{stack.url}/events"))["events"]
    reasons = [event["resource_status_reason"] for event in events]
    assert reasons.count(f"Warning: {said}") == 2, "one for the drift checks, and one for Heat's"

    await stack.up(group(22, 8080))
    assert open_ports().keys() == {22, 8080, 443, 3306}
    del rules[added["id"]]
    assert (await stack.check(), await warnings()) == ({}, {})
