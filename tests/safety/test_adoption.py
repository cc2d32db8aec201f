"""The signed URLs of an adopted stack work, and what holds the old ones shows as a change."""

import json
import re

import pytest

from tests.support.engine import resource, template, thing

CFN_REPORT = {"Status": "SUCCESS", "Reason": "up", "UniqueId": "1", "Data": ""}
KEYS_OF_HEAT = "name", "type", "resource_id", "action", "status", "metadata", "resource_data"

SIGNALLED = template(
    {
        "value": resource("OS::Heat::Value", value="hello"),
        "group": resource("OS::Heat::AutoScalingGroup", min_size=1, max_size=9, resource=thing()),
        "grow": resource(
            "OS::Heat::ScalingPolicy",
            auto_scaling_group_id={"get_resource": "group"},
            adjustment_type="change_in_capacity",
            scaling_adjustment=1,
        ),
        "handle": resource("OS::Heat::WaitConditionHandle"),
        "cfn_handle": resource("AWS::CloudFormation::WaitConditionHandle"),
        "machine": resource("OS::Heat::DeployedServer"),
        "alarm": thing(value={"get_attr": ["grow", "signal_url"]}),
        "server": thing(fixed={"get_attr": ["handle", "curl_cli"]}),
        "bystander": thing(value={"get_attr": ["value", "value"]}),
    },
    {
        "value": {"get_attr": ["value", "value"]},
        "size": {"get_attr": ["group", "current_size"]},
        "signal_url": {"get_attr": ["grow", "signal_url"]},
        "alarm_url": {"get_attr": ["grow", "alarm_url"]},
        "curl_cli": {"get_attr": ["handle", "curl_cli"]},
        "cfn_handle": {"get_resource": "cfn_handle"},
        "agent": {"get_attr": ["machine", "os_collect_config"]},
    },
)


def as_heat_exports_it(data):
    if "resources" not in data:
        return {key: data[key] for key in KEYS_OF_HEAT}
    return data | {"resources": {k: as_heat_exports_it(v) for k, v in data["resources"].items()}}


def url_in(value):
    found = re.search(r"""http://[^\s'"]+""", json.dumps(value))
    assert found, f"{value} has no URL"
    return found[0]


@pytest.fixture(params=["our export", "Heat's export", "under another name"])
async def adopted(site, request):
    first = site.stack()
    await first.up(SIGNALLED)
    data = await first.abandon()
    stack = site.stack("other" if request.param == "under another name" else first.name)
    await stack.adopt(as_heat_exports_it(data) if request.param == "Heat's export" else data)
    return stack


async def test_the_urls_in_the_outputs_work(site, adopted):
    outputs = await adopted.outputs()
    assert outputs["value"] == "hello"
    for size, key in enumerate(("signal_url", "alarm_url"), 2):
        await site.api.ok("POST", url_in(outputs[key]))
        await adopted.rest()
        assert (await adopted.outputs())["size"] == size
    await site.api.ok("POST", url_in(outputs["curl_cli"]))
    await site.api.ok("PUT", url_in(outputs["cfn_handle"]), CFN_REPORT)
    assert "deployments" in await site.api.ok("GET", url_in(outputs["agent"]))


async def test_what_holds_an_old_url_is_planned_and_given_the_new_one(site, adopted):
    assert await adopted.plan(SIGNALLED) == {"alarm": "update", "server": "replace"}
    assert (await adopted.check()).keys() == {"alarm", "server"}
    site.world.log.clear()

    await adopted.up(SIGNALLED)

    done = [("create", "server"), ("delete", "server"), ("update", "alarm")]
    assert sorted(site.world.log) == done
    held = {made["name"]: made for made in site.world.things.values()}
    await site.api.ok("POST", url_in(held["server"]["fixed"]))
    assert (await adopted.plan(SIGNALLED), await adopted.check()) == ({}, {})
    await site.api.ok("POST", held["alarm"]["value"])
