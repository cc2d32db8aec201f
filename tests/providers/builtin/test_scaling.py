import pytest
from pydantic import ValidationError

from convergence.providers import Diff, Failure, Resize

POLICY = "OS::Heat::ScalingPolicy"
LAUNCH = "AWS::AutoScaling::LaunchConfiguration"
GROW = {
    "auto_scaling_group_id": "pool",
    "adjustment_type": "change_in_capacity",
    "scaling_adjustment": 1,
}
BOOT = {"ImageId": "debian", "InstanceType": "small"}


async def test_a_signal_asks_for_what_the_policy_now_says(context):
    policy = await context.create(POLICY, GROW)
    assert policy.attributes["alarm_url"] == context.signal_url
    assert await policy.signal({"state": "ok"}) == Resize("pool", "change", 1)
    await policy.update(
        adjustment_type="percent_change_in_capacity", min_adjustment_step=2, cooldown=30
    )
    assert await policy.signal() == Resize("pool", "percent", 1, 2, 30)


async def test_the_aws_policy_is_referred_to_by_its_url(context):
    properties = {
        "AutoScalingGroupName": "pool",
        "AdjustmentType": "ExactCapacity",
        "ScalingAdjustment": "4",
    }
    policy = await context.create("AWS::AutoScaling::ScalingPolicy", properties)
    assert policy.reference == policy.attributes["AlarmUrl"] == context.signal_url
    assert await policy.signal() == Resize("pool", "exact", 4)


@pytest.mark.parametrize(
    ("mistake", "message"),
    [({"min_adjustment_step": 2}, "percent_change"), ({"scaling_adjustment": "nan"}, "finite")],
)
def test_a_senseless_policy_is_refused(context, mistake, message):
    with pytest.raises(ValidationError, match=message):
        context.add(POLICY, {**GROW, **mistake})


async def test_a_launch_configuration_has_a_name_and_no_id(context):
    config = await context.create(LAUNCH, BOOT)
    assert (config.reference, config.physical_id) == (config.physical_name, None)


def test_new_metadata_replaces_a_launch_configuration(context):
    config = context.add(LAUNCH, BOOT)
    assert config.provider.needs_replace(config.properties, Diff(metadata_changed=True))
    assert not config.provider.needs_replace(config.properties, Diff())


@pytest.mark.parametrize(
    ("properties", "missing"),
    [
        ({"ImageId": "debian"}, "InstanceType"),
        ({**BOOT, "BlockDeviceMappings": [{"DeviceName": "vdb", "Ebs": {}}]}, "SnapshotId"),
    ],
)
def test_a_launch_configuration_must_say_what_to_boot(context, properties, missing):
    with pytest.raises(ValidationError, match=missing):
        context.add(LAUNCH, properties)


async def test_a_launch_configuration_can_take_after_a_server(cloud_context):
    config = await cloud_context.create(LAUNCH, {"InstanceId": "web"})
    assert config.data["inherited"] == {**BOOT, "KeyName": "ops", "SecurityGroups": ["default"]}
    with pytest.raises(Failure, match=r"\(ghost\) could not be found"):
        await cloud_context.create(LAUNCH, {"InstanceId": "ghost"})
