"""Nested stacks: validated once, skipped whole, and failing upwards."""

import asyncio

import pytest

from convergence.engine.commands import actions, signals, submit
from convergence.engine.errors import Refused
from convergence.store import tables
from tests.support.engine import CALLER, request, resource, running, template, thing, until

TEXT = {"text": {"type": "string", "default": "a"}}
LEAF = template(
    {"leaf": thing(value={"get_param": "text"})}, {"text": {"get_attr": ["leaf", "value"]}}, TEXT
)
MIDDLE = template(
    {"inner": resource("leaf.yaml", text={"get_param": "text"})},
    {"text": {"get_attr": ["inner", "text"]}},
    TEXT,
)
FILES = {"leaf.yaml": LEAF, "middle.yaml": MIDDLE}


def tree(text="a", other="a"):
    return template(
        {"one": resource("middle.yaml", text=text), "two": resource("middle.yaml", text=other)},
        {"text": {"get_attr": ["one", "text"]}},
    )


def group_of(type_, count, **properties):
    member = resource(type_, **properties)
    return template({"g": resource("OS::Heat::ResourceGroup", count=count, resource_def=member)})


async def counts(engine):
    last = (await engine.operations())[-1]
    return last.structural, last.strict


async def test_a_nested_stack_is_validated_strictly_at_its_creation_and_never_again(either):
    await either.up(tree(), files=FILES)
    assert await counts(either) == (2, 1 + 4)
    await either.up(tree("b"), files=FILES)
    assert await counts(either) == (2, 1)
    assert await either.outputs() == {"text": "b"}


async def test_like_members_cost_one_strict_pass_and_distinct_ones_one_each(engine):
    await engine.up(group_of("leaf.yaml", 20), "like", files=FILES)
    await engine.up(group_of("leaf.yaml", 20, text="%index%"), "distinct", files=FILES)
    assert [(await engine.operations(name))[0].strict for name in ("like", "distinct")] == [2, 21]


async def test_a_bad_member_is_found_before_any_member_is_made(engine):
    allowed = {"text": {"type": "string", "constraints": [{"allowed_values": ["0", "1"]}]}}
    files = {"picky.yaml": LEAF | {"parameters": allowed}}
    stack = await engine.up(group_of("picky.yaml", 3, text="%index%"), files=files, expect="FAILED")
    assert "text" in stack.reason
    assert engine.world.log == []


async def test_an_unchanged_subtree_gets_no_task(engine):
    await engine.up(tree(), files=FILES)
    await engine.up(tree(), files=FILES | {"unrelated.txt": "new"})
    assert await engine.task_count((await engine.operations())[-1]) == 1
    await engine.up(tree("b"), files=FILES)
    assert (await engine.states())["two"] == "CREATE_COMPLETE"


async def test_a_change_in_a_file_two_levels_down_is_applied(engine):
    await engine.up(tree(), files=FILES)
    await engine.up(
        tree(), files=FILES | {"leaf.yaml": LEAF | {"resources": {"leaf": thing(value=7)}}}
    )
    assert engine.world.values() == {7: 2}


async def test_a_resource_marked_unhealthy_deep_down_is_not_skipped(either):
    await either.up(tree(), files=FILES)
    await signals.mark(
        either.services, *await either.at("one/inner/leaf"), unhealthy=True, reason=None
    )
    either.world.log.clear()
    await either.up(tree(), files=FILES)
    assert either.world.log == [("create", "leaf"), ("delete", "leaf")]


async def test_a_failure_names_its_path_and_leaves_nothing_in_progress(either):
    either.world.broken.add("bad")
    stack = await either.up(tree("bad"), files=FILES, expect="CREATE_FAILED")
    assert "resources.one.resources.inner.resources.leaf: bad would not work" in stack.reason
    assert not any("IN_PROGRESS" in state for state in (await either.states()).values())
    await either.up(tree(), files=FILES)
    assert either.world.values() == {"a": 2}


async def test_one_task_at_a_time_finishes_a_deep_tree(tmp_path):
    async with running(tmp_path, concurrency=1) as engine:
        await engine.up(group_of("middle.yaml", 3), files=FILES)
        assert len(engine.world.things) == 3


async def test_a_retained_nested_stack_keeps_its_things(engine):
    document = tree()
    document["resources"]["one"]["deletion_policy"] = "Retain"
    await engine.up(document, files=FILES)
    await engine.down()
    assert len(engine.world.things) == 1


async def test_a_check_goes_on_past_a_failure_and_lists_them_all(either):
    await either.up(tree(), files=FILES)
    either.world.things.clear()
    await actions.visit(either.services, await either.stack(), "CHECK")
    stack = await either.rest()
    assert stack.state == "CHECK_FAILED"
    assert "resources.one" in stack.reason and "resources.two" in stack.reason
    await either.up(tree(), files=FILES)
    assert len(either.world.things) == 2


async def test_hooks_hold_a_nested_resource_before_and_after_it_is_made(either):
    hooks = {"one": {"inner": {"leaf": {"hooks": ["pre-create", "post-create"]}}}}
    await either.submit(
        tree(), files=FILES, environment={"resource_registry": {"resources": hooks}}
    )
    for hook, state in (("pre-create", "INIT_COMPLETE"), ("post-create", "CREATE_COMPLETE")):

        async def paused(hook=hook):
            return any(f"Hook {hook} is" in event.reason for event in await either.events())

        await until(paused)
        stack, row = await either.at("one/inner/leaf")
        assert (row.state, stack.state) == (state, "CREATE_IN_PROGRESS")
        await signals.clear_hook(either.services, stack, "leaf", hook)
    assert (await either.rest()).state == "CREATE_COMPLETE"
    with pytest.raises(Refused):
        await signals.clear_hook(either.services, stack, "leaf", "pre-create")


async def test_an_abandoned_stack_is_adopted_whole(engine):
    member = resource("leaf.yaml")
    document = tree()
    document["resources"]["g"] = resource(
        "OS::Heat::AutoScalingGroup", min_size=2, max_size=3, resource=member
    )
    await engine.up(document, files=FILES)
    data = await actions.abandon(engine.services, await engine.stack())
    await engine.rest()
    await engine.up(document, "heir", files=FILES, export=data, expect="ADOPT_COMPLETE")
    assert (len(engine.world.calls("create")), await engine.outputs("heir")) == (4, {"text": "a"})
    await engine.down("heir")
    assert engine.world.things == {}


async def test_a_snapshot_is_restored(engine):
    await engine.up(tree(), files=FILES)
    taken = await actions.take_snapshot(engine.services, await engine.stack(), "before")
    await engine.rest()
    await engine.up(tree("b"), files=FILES)
    saved = await actions.snapshot(engine.services, await engine.stack(), taken["id"])
    wanted = request(saved["data"]["template"], saved["data"]["files"], export=saved["data"])
    await submit.update(engine.services, await engine.stack(), wanted, CALLER)
    assert (await engine.rest()).state == "RESTORE_COMPLETE"
    assert await engine.outputs() == {"text": "a"}


async def test_a_value_made_from_a_secret_stays_out_of_a_nested_failure(engine):
    document = tree({"list_join": ["", ["x-", {"get_param": "key"}]]})
    document["parameters"] = {"key": {"type": "string", "hidden": True}}
    engine.world.broken.add("x-hunter2")
    stack = await engine.up(document, files=FILES, parameters={"key": "hunter2"}, expect="FAILED")
    assert stack.reason.endswith("****** would not work")
    assert not any("hunter2" in event.reason for event in await engine.events())


async def test_a_wait_condition_is_parked_until_its_handle_is_signalled(either):
    resources = {
        "handle": resource("OS::Heat::WaitConditionHandle"),
        "wait": resource(
            "OS::Heat::WaitCondition", handle={"get_resource": "handle"}, timeout=600, count=2
        ),
    }
    await either.submit(template(resources, {"data": {"get_attr": ["wait", "data"]}}))

    async def waiting():
        return (await either.states()).get("wait") == "CREATE_IN_PROGRESS"

    await until(waiting)
    for id in ("a", "b"):
        await either.signal("handle", {"id": id, "data": id})
    assert (await either.rest()).state == "CREATE_COMPLETE"
    assert (await either.outputs())["data"] == '{"a": "a", "b": "b"}'


async def test_a_delete_that_overtakes_a_failing_check_still_deletes(engine):
    looking, release = asyncio.Event(), asyncio.Event()

    class Sickly(engine.world.provider()):
        async def observe(self, context, resource):
            looking.set()
            await release.wait()

    async def lined_up():
        task = tables.tasks.c
        waiting = tables.tasks.select().where(task.kind == "cleanup", task.state == "waiting")
        return await engine.store.read(waiting)

    engine.register("Test::Sickly", Sickly)
    await engine.up(template({"r": resource("Test::Sickly")}))
    await actions.visit(engine.services, await engine.stack(), "CHECK")
    await looking.wait()
    await actions.delete(engine.services, await engine.stack())
    await until(lined_up)
    release.set()
    assert (await engine.rest()).state == "DELETE_COMPLETE"
    assert engine.world.things == {}


async def test_a_check_does_not_make_a_half_updated_stack_look_finished(engine):
    value = {"get_param": "text"}
    steps = {
        "first": thing(value=value, gate="g"),
        "then": thing(value=value) | {"depends_on": "first"},
    }
    files = {"steps.yaml": template(steps, parameters=TEXT)}
    old, new = (template({"n": resource("steps.yaml", text=text)}) for text in "ab")
    await engine.up(old, files=files)
    engine.world.closed.add("g")
    await engine.submit(new, files=files)
    await until(lambda: engine.world.calls("update"))
    await actions.cancel(engine.services, await engine.stack(), roll_back=False)
    engine.world.closed.clear()
    await actions.visit(engine.services, await engine.rest(), "CHECK")
    await engine.rest()
    await engine.up(new, files=files)
    assert engine.world.values() == {"b": 2}


async def test_a_rejected_value_in_a_nested_stack_costs_no_generated_secret(engine):
    secret = resource("OS::Heat::RandomString", length={"get_param": "text"})
    files = {"secret.yaml": template({"s": secret}, {"s": {"get_attr": ["s", "value"]}}, TEXT)}

    def document(length):
        return template(
            {"n": resource("secret.yaml", text=length)}, {"s": {"get_attr": ["n", "s"]}}
        )

    await engine.up(document("8"), files=files)
    before = await engine.outputs()
    await engine.up(
        document("9999"), files=files, disable_rollback=False, expect="ROLLBACK_COMPLETE"
    )
    assert await engine.outputs() == before


async def test_a_snapshot_that_fails_is_not_listed_as_complete(engine):
    engine.world.broken.add("bad")
    await engine.up(template({"r": thing(value="bad")}), expect="FAILED")
    taken = await actions.take_snapshot(engine.services, await engine.stack(), None)
    stack = await engine.rest()
    assert (await actions.snapshot(engine.services, stack, taken["id"]))["status"] == "FAILED"
