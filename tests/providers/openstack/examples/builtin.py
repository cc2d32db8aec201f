import json
from functools import partial

import aiohttp

from convergence.providers import Pending
from convergence.providers.builtin import agents, software
from convergence.providers.testing import Example
from tests.providers.openstack.examples.common import stock
from tests.providers.openstack.sites import unique

USER = Example("AWS::IAM::User")
SCRIPT = Example(
    "OS::Heat::SoftwareConfig",
    {"group": "script", "config": "true", "inputs": [{"name": "a"}], "outputs": [{"name": "b"}]},
)
STRUCTURE = Example("OS::Heat::StructuredConfig", {"config": {"a": {"get_input": "a"}}})
MACHINE = Example("OS::Heat::DeployedServer")
HANDLE = Example("OS::Heat::WaitConditionHandle")
CFN_HANDLE = Example("AWS::CloudFormation::WaitConditionHandle")
# Only its private data says where its object is.
SWIFT_HANDLE = Example("OS::Heat::SwiftSignalHandle", can_import=False, can_take_over=False)


async def signal_handle(condition):
    (handle,) = (r for r in condition.context.resources if r.type.endswith("Handle"))
    if handle.type == CFN_HANDLE.type:
        await handle.signal(
            {"UniqueId": unique("id"), "Status": "SUCCESS", "Reason": "", "Data": ""}
        )
    elif handle.type == HANDLE.type:
        await handle.signal()
    else:
        async with aiohttp.request("PUT", handle.reference, json={}, raise_for_status=True):
            pass


async def signals_counted(name, condition):
    return {name: len(json.loads(await condition.ask("attribute", "data")))}


def condition(type, given, count):
    look = partial(signals_counted, count)
    once = {"can_revert": False, "can_take_over": False}  # A signal can't be taken back.
    return Example(type, given, {count: 2}, guest=signal_handle, look=look, **once)


async def deployed_inputs(deployment):
    record = await deployment.context.records.get(software.DEPLOYMENT, deployment.physical_id)
    assert record.body["status"] == "COMPLETE"
    return {"input_values": record.body["input_values"]}


def deployment(type, config):
    given = {"config": config, "server": MACHINE, "input_values": {"a": "1"}}
    return Example(
        type,
        given,
        {"input_values": {"a": "2"}},
        guest=lambda resource: resource.signal({"deploy_status_code": 0}),
        look=deployed_inputs,
    )


def attribute(name, property=None):
    async def look(resource):
        return {property or name: resource.attributes[name]}

    return look


async def published_name(server):
    if not await server.context.records.get(agents.SWIFT_COPY, server.physical_id):
        return None
    return {"name": server.attributes["name"]}


def policy(type, given, adjustment):
    async def look(resource):
        return {adjustment: (await resource.signal()).amount}

    return Example(type, given | {adjustment: 1}, {adjustment: 2}, look=look)


async def actions_that_wait(delay):
    steps = {action: await delay.ask(action.lower()) for action in ("CREATE", "SUSPEND")}
    return {"actions": [action for action, step in steps.items() if isinstance(step, Pending)]}


EXAMPLES = [
    Example("OS::Heat::AccessPolicy", {"AllowedResources": ["server"]}),
    USER,
    Example("AWS::IAM::AccessKey", {"UserName": USER}),
    SWIFT_HANDLE,
    Example("OS::Heat::SwiftSignal", {"handle": SWIFT_HANDLE, "timeout": 60}, guest=signal_handle),
    Example(
        MACHINE.type,
        {"name": "a", "software_config_transport": "POLL_TEMP_URL"},
        {"name": "b"},
        look=published_name,
    ),
]
FAKE_EXAMPLES = [
    *(SCRIPT, STRUCTURE, HANDLE, CFN_HANDLE),
    Example("OS::Heat::CloudConfig", {"cloud_config": {"hostname": "a"}}),
    Example("OS::Heat::MultipartMime", {"parts": [{"config": SCRIPT}]}),
    Example(
        "OS::Heat::SoftwareComponent",
        {"configs": [{"actions": ["CREATE"], "config": "true", "tool": "script"}]},
    ),
    deployment("OS::Heat::SoftwareDeployment", SCRIPT),
    deployment("OS::Heat::StructuredDeployment", STRUCTURE),
    Example("OS::Heat::UpdateWaitConditionHandle"),
    condition("OS::Heat::WaitCondition", {"handle": HANDLE, "timeout": 60}, "count"),
    condition("AWS::CloudFormation::WaitCondition", {"Handle": CFN_HANDLE, "Timeout": 60}, "Count"),
    policy(
        "OS::Heat::ScalingPolicy",
        {"auto_scaling_group_id": "group", "adjustment_type": "change_in_capacity"},
        "scaling_adjustment",
    ),
    policy(
        "AWS::AutoScaling::ScalingPolicy",
        {"AutoScalingGroupName": "group", "AdjustmentType": "ChangeInCapacity"},
        "ScalingAdjustment",
    ),
    Example(
        "AWS::AutoScaling::LaunchConfiguration",
        {"ImageId": stock("image"), "InstanceType": stock("flavor")},
    ),
    Example(
        "Convergence::StackOutput",
        {"stack": "other", "output": "a", "value": 1},
        {"value": 2},
        look=attribute("value"),
    ),
    Example("OS::Heat::Value", {"value": 1}, {"value": 2}, look=attribute("value")),
    Example(
        "OS::Heat::TestResource", {"value": "a"}, {"value": "b"}, look=attribute("output", "value")
    ),
    Example(
        "OS::Heat::Delay", {"min_wait": 0.05}, {"actions": ["SUSPEND"]}, look=actions_that_wait
    ),
    Example("OS::Heat::None", {"anything": 1}),
    # Its value is its private data.
    Example("OS::Heat::RandomString", can_import=False, can_take_over=False),
]
