"""A cancel never causes a replacement, and whatever hangs can be cancelled."""

import asyncio
import json

import pytest

from tests.support.engine import resource, template, thing

SHAPES = {
    "plain": lambda member: member,
    "nested": lambda member: resource("OS::Heat::Stack", template=_inline(member)),
    "group": lambda member: resource("OS::Heat::ResourceGroup", count=2, resource_def=member),
    "rolling": lambda member: resource(
        "OS::Heat::AutoScalingGroup",
        min_size=2,
        max_size=2,
        resource=member,
        rolling_updates={"max_batch_size": 1},
    ),
}


def _inline(member):
    return json.dumps(template({"inner": member}))


async def begin_an_update_that_waits(site, shape="plain"):
    stack = site.stack()
    await stack.up(template({"r": SHAPES[shape](thing(value="old"))}))
    site.world.closed.add("slow")
    site.world.log.clear()
    await stack.submit(template({"r": SHAPES[shape](thing(value="new", gate="slow"))}))
    await stack.until(lambda: site.world.calls("update"))
    return stack, set(site.world.things)


def assert_only_updated(world, things, value):
    assert {verb for verb, _ in world.log} == {"update"}
    assert set(world.things) == things
    assert world.values() == {value: len(things)}


@pytest.mark.parametrize("shape", SHAPES)
async def test_a_rollback_reverts_in_place_a_change_that_never_ends(short_grace, site, shape):
    stack, things = await begin_an_update_that_waits(site, shape)
    await stack.cancel(roll_back=True)
    await stack.rest("ROLLBACK_COMPLETE")
    assert_only_updated(site.world, things, "old")
    assert await stack.check() == {}


async def test_a_rollback_lets_a_change_under_way_end_before_it_reverts_it(site):
    stack, things = await begin_an_update_that_waits(site)
    await stack.cancel(roll_back=True)
    await asyncio.sleep(0.7)  # Workers look for tasks to interrupt twice a second.
    assert site.world.log == [("update", "r")]
    site.world.closed.clear()
    await stack.rest("ROLLBACK_COMPLETE")
    assert_only_updated(site.world, things, "old")
    events = (await site.api.get(f"{stack.url}/resources/r/events"))["events"]
    assert "UPDATE_FAILED" not in {event["resource_status"] for event in events}


@pytest.mark.parametrize("value", ["old", "new", "third"])
async def test_the_update_after_a_cancel_changes_the_same_thing(short_grace, site, value):
    stack, things = await begin_an_update_that_waits(site)
    await stack.cancel(roll_back=False)
    await stack.up(template({"r": thing(value=value)}))
    assert_only_updated(site.world, things, value)


async def test_a_change_that_is_parked_for_ever_is_reverted_in_place(short_grace, site):
    def revision(value, seconds):
        waits = {"update": seconds}
        tested = resource("OS::Heat::TestResource", value=value, action_wait_secs=waits)
        return template({"r": tested}, {"value": {"get_attr": ["r", "output"]}})

    stack = site.stack()
    await stack.up(revision("old", 0))
    before = await stack.ids()
    await stack.submit(revision("new", -1))
    await stack.reaches("r", "UPDATE_IN_PROGRESS")
    await stack.act("cancel_update")
    await stack.rest("ROLLBACK_COMPLETE")
    assert (await stack.ids(), await stack.outputs()) == (before, {"value": "old"})


@pytest.mark.parametrize("cause", ["failure", "cancel"])
async def test_a_rollback_restores_all_that_the_update_set(short_grace, site, cause):
    stack, world = site.stack(), site.world
    described = template({"r": thing(value={"get_param": "v"})}, {}, {"v": {"type": "string"}})
    await stack.up(described | {"description": "good"}, {"v": "old"}, tags="a", timeout_mins=20)
    before = await stack.show()

    world.closed.add("never")
    trouble = thing(fail=True) if cause == "failure" else thing(gate="never")
    described["resources"]["trouble"] = trouble
    settings = {"tags": "b,converge-every=0.1", "timeout_mins": 5, "disable_rollback": False}
    await stack.submit(described | {"description": "bad"}, {"v": "new"}, **settings)
    if cause == "cancel":
        await stack.reaches("trouble", "CREATE_IN_PROGRESS")
        await stack.cancel(roll_back=True)
    await stack.rest("ROLLBACK_COMPLETE")

    after = await stack.show()
    for key in ("tags", "timeout_mins", "description", "parameters"):
        assert after[key] == before[key], key
    await asyncio.sleep(0.7)
    assert (await stack.operations())[0]["action"] == "ROLLBACK", "it is still being checked"


async def begin_a_resize_that_hangs(site):
    group = resource(
        "OS::Heat::AutoScalingGroup", min_size=2, max_size=9, resource=thing(gate="new members")
    )
    stack = site.stack()
    await stack.up(template({"g": group}, {"size": {"get_attr": ["g", "current_size"]}}))
    first = set(site.world.things)
    site.world.closed.add("new members")
    await stack.scale("g", 5)
    await stack.until(lambda: len(site.world.things) == 5)
    return stack, first


async def test_a_resize_that_hangs_shows_as_in_progress(site):
    stack, _ = await begin_a_resize_that_hangs(site)
    assert (await site.api.get(f"{stack.ops}/progress"))["status"] == "UPDATE_IN_PROGRESS"
    (listed,) = (await site.api.get("/ops/v1/demo/stacks"))["stacks"]
    assert listed["status"] == "UPDATE_IN_PROGRESS"


@pytest.mark.parametrize("way", ["cancel", "cancel through Heat's API", "scale"])
async def test_a_resize_that_hangs_can_be_reversed(short_grace, site, way):
    stack, first = await begin_a_resize_that_hangs(site)
    match way:
        case "cancel":
            await stack.cancel(roll_back=True)
        case "scale":
            await stack.scale("g", 2)
        case _:
            await stack.act("cancel_update")
    await stack.rest("_COMPLETE")
    assert set(site.world.things) == first
    assert await stack.outputs() == {"size": 2}


async def test_a_resize_that_is_cancelled_keeps_its_members_and_can_be_scaled_again(site):
    stack, _ = await begin_a_resize_that_hangs(site)
    await stack.cancel(roll_back=False)
    await stack.rest()
    site.world.closed.clear()
    await stack.quiet()
    await stack.scale("g", 6)
    await stack.rest("_COMPLETE")
    assert (len(site.world.things), site.world.calls("delete")) == (6, [])
