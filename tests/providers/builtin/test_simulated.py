import pytest

from convergence.providers import Done, Failure, Pending

TEST = "OS::Heat::TestResource"


async def test_a_resource_with_no_wait_is_done_in_one_step(context):
    thing = context.add(TEST, {"value": 12})
    assert await thing.step("create") == Done(thing.physical_name, {"output": "12"})


async def test_an_early_call_does_not_restart_the_wait(context, clock):
    thing = context.add(TEST, {"wait_secs": "5"})
    assert (await thing.step("create")).after == 5
    assert thing.physical_id == thing.physical_name
    clock.now += 3
    assert (await thing.step("create")).after == 2
    clock.now += 2
    assert isinstance(await thing.step("create"), Done)


async def test_a_negative_wait_never_ends(context, clock):
    thing = context.add(TEST, {"wait_secs": -1})
    await thing.step("create")
    clock.now += 10**9
    assert isinstance(await thing.step("create"), Pending)


async def test_the_wait_of_an_action_overrides_the_common_one(context, clock):
    thing = context.add(TEST, {"wait_secs": 9, "action_wait_secs": {"create": 0, "delete": 2}})
    assert isinstance(await thing.step("create"), Done)
    assert (await thing.ask("update", thing.change(value="new"))).after == 9
    assert (await thing.ask("delete")).after == 2


async def test_only_a_new_value_makes_an_update_wait(context):
    thing = await context.create(TEST, {"value": "kept"})
    assert isinstance(await thing.step("update", thing.change(wait_secs=60, value="")), Done)
    assert thing.attributes == {"output": "kept"}


async def test_a_failure_comes_after_the_wait_and_leaves_no_id(context, clock):
    thing = context.add(TEST, {"fail": True, "wait_secs": 1}, name="bad")
    await thing.step("create")
    clock.now += 1
    with pytest.raises(Failure, match=r"^Test Resource failed bad$") as raised:
        await thing.step("create")
    assert raised.value.kind == "ValueError"
    assert await thing.ask("observe") is None


async def test_a_failed_update_keeps_the_value_and_a_delete_still_works(context):
    thing = await context.create(TEST, {"value": "old"})
    with pytest.raises(Failure):
        await thing.update(value="new", fail=True)
    assert thing.attributes == {"output": "old"}
    assert await thing.step("delete") == Done()


@pytest.mark.parametrize(
    ("changes", "replaced"),
    [
        ({"value": "new"}, False),
        ({"update_replace": True}, False),
        ({"value": "new", "update_replace": True}, True),
    ],
)
def test_update_replace_needs_a_new_value(context, changes, replaced):
    thing = context.add(TEST)
    diff = thing.change(**changes)
    assert thing.provider.needs_replace(thing.properties, diff) is replaced


@pytest.mark.parametrize("action", ["create", "delete", "suspend", "resume"])
async def test_a_delay_waits_only_in_the_actions_that_it_names(context, action):
    delay = context.add("OS::Heat::Delay", {"min_wait": 5, "actions": [action.upper()]})
    for asked in ("create", "delete", "suspend", "resume"):
        assert isinstance(await delay.ask(asked), Pending) is (asked == action)


async def test_jitter_is_drawn_once(context, clock):
    delay = context.add("OS::Heat::Delay", {"min_wait": 5, "max_jitter": 2, "jitter_multiplier": 3})
    first = await delay.step("create")
    assert 5 <= first.after <= 11
    assert await delay.step("create") == first
