"""Groups and nested stacks have no provider, so the engine takes them through the six steps."""

import json

import pytest
from pydantic import ConfigDict

from convergence import groups
from convergence.engine.commands import actions
from convergence.providers import Attribute, Done, Observed, Properties, Provider, Unanswered
from tests.changes.kit import ids
from tests.support.engine import resource, template

MEMBER, URL = "Test::Member", "http://127.0.0.1/child.yaml"
MEMBER_TYPES = MEMBER, "AWS::EC2::Instance"
MEMBER_TYPES += "OS::Heat::SoftwareDeployment", "OS::Heat::StructuredDeployment"
PARAMETERS = {"value": {"type": "string"}}
VALUE = {"get_param": "value"}
CHILD = json.dumps(template({"inner": resource(MEMBER, name=VALUE)}, parameters=PARAMETERS))
LAUNCH = resource(
    "AWS::AutoScaling::LaunchConfiguration", ImageId="i", InstanceType="f", KeyName=VALUE
)
LAUNCHED = {"AvailabilityZones": [], "LaunchConfigurationName": {"get_resource": "launch"}}
DEPLOYED = {"servers": {"web": "id"}, "name": VALUE}
ROLLING = {"MaxBatchSize": 1, "PauseTime": "PT0S"}

# A type's properties, its update policy, and the address of its member if a template can know it.
ROWS = {
    "OS::Heat::ResourceGroup": ({"resource_def": resource(MEMBER, name=VALUE)}, None, "0"),
    "OS::Heat::ResourceChain": (
        {"resources": [MEMBER], "resource_properties": {"name": VALUE}},
        None,
        "0",
    ),
    "OS::Heat::SoftwareDeploymentGroup": (DEPLOYED, None, "web"),
    "OS::Heat::SoftwareDeployments": (DEPLOYED, None, "web"),
    "OS::Heat::StructuredDeploymentGroup": (DEPLOYED, None, "web"),
    "OS::Heat::StructuredDeployments": (DEPLOYED, None, "web"),
    "OS::Heat::AutoScalingGroup": (
        {"min_size": 1, "max_size": 2, "resource": resource(MEMBER, name=VALUE)},
        None,
        None,
    ),
    "OS::Heat::InstanceGroup": (LAUNCHED | {"Size": 1}, {"RollingUpdate": ROLLING}, None),
    "AWS::AutoScaling::AutoScalingGroup": (
        LAUNCHED | {"MinSize": 1, "MaxSize": 2},
        {"AutoScalingRollingUpdate": ROLLING},
        None,
    ),
    "OS::Heat::Stack": ({"template": CHILD, "parameters": {"value": VALUE}}, None, "inner"),
    "AWS::CloudFormation::Stack": (
        {"TemplateURL": URL, "Parameters": {"value": VALUE}},
        None,
        "inner",
    ),
}


def member_of(things):
    class Member(Provider):
        """Takes any properties. The answer to its create is lost."""

        class Properties(Properties):
            model_config = ConfigDict(extra="allow")

        attributes = {"PublicIp": Attribute("None.")}

        async def create(self, context, resource):
            if resource.physical_id:
                return Done()
            things[f"{resource.token} {len(things)}"] = resource.properties.plain()
            raise Unanswered

        async def find(self, context, resource):
            return [id for id in things if id.startswith(resource.token)]

        async def update(self, context, resource, diff):
            things[resource.physical_id] = resource.properties.plain()
            return Done()

        async def observe(self, context, resource):
            return (
                Observed(things[resource.physical_id]) if resource.physical_id in things else None
            )

        async def delete(self, context, resource):
            things.pop(resource.physical_id, None)
            return Done()

    return Member


def test_every_type_that_holds_a_stack_has_a_row():
    assert ROWS.keys() == groups.TYPES.keys()


@pytest.mark.parametrize("type", ROWS)
async def test_the_contract(engine, type):
    (properties, policy, member), things = ROWS[type], {}
    for name in MEMBER_TYPES:
        engine.register(name, member_of(things))
    holder = resource(type, **properties) | {"update_policy": policy or {}}
    document = template({"launch": LAUNCH, "holder": holder}, parameters=PARAMETERS)
    field = "KeyName" if policy else "name"

    async def up(value, document=document, **more):
        await engine.up(document, parameters={"value": value}, files={URL: CHILD}, **more)
        assert [thing[field] for thing in things.values()] == [value]

    await up("old")
    await up("new")
    (id,) = things

    things[id][field] = "drifted"
    await actions.check_for_drift(engine.services, await engine.stack(), repair=True)
    await engine.rest()
    assert things[id][field] == "new"

    # A scaling group names its own members, so they come to another stack only by adoption.
    export = await actions.abandon(engine.services, await engine.stack())
    await engine.rest()
    if member:
        await up("imported", document | {"import": {f"holder/{member}": id}})
    else:
        await up("new", export=export)
    assert id in (await ids(engine)).values()

    await engine.down()
    assert things == {}
