import pytest

from convergence.engine.commands import actions
from convergence.engine.errors import Refused
from convergence.template.diagnostics import Invalid
from tests.api.kit import link
from tests.changes.kit import CHILD, go_back, group, ids, protecting, scaling
from tests.plan.kit import brief, plan
from tests.support.engine import resource, template, thing

ONE, TIER = thing(value="v"), resource("child.yaml")
FILES = {"child.yaml": CHILD, "outer.yaml": template({"web": group(2, TIER)})}
ROLLING = {"rolling_update": {"min_in_service": 2}}
CASES = {
    "a rename": ({"a": ONE}, {"b": ONE}, {"a": "b"}),
    "into a new stack": ({"a": ONE}, {"tier": TIER}, {"a": "tier/inner"}),
    "out of a stack": ({"tier": TIER}, {"a": ONE}, {"tier/inner": "a"}),
    "into a stack of its name": ({"a": ONE}, {"a": TIER}, {"a": "a/inner"}),
    "out of a stack, to its name": ({"a": TIER}, {"a": ONE}, {"a/inner": "a"}),
    "a nested stack": ({"a": TIER}, {"b": TIER}, {"a": "b"}),
    "into a group": (
        {"a": ONE, "b": ONE},
        {"web": group(2, ONE, **ROLLING)},
        {"a": "web/0", "b": "web/1"},
    ),
    "into a rolling group": (
        {"a": ONE, "web": group(2, ONE, **ROLLING)},
        {"web": group(3, ONE, **ROLLING)},
        {"a": "web/2"},
    ),
    "into a scaling group": ({"a": ONE}, {"web": scaling(1, ONE)}, {"a": "web/a"}),
    "into a member": ({"a": ONE}, {"web": group(1, TIER)}, {"a": "web/0/inner"}),
    "out of a group": ({"web": group(2, ONE)}, {"web": group(1, ONE), "a": ONE}, {"web/1": "a"}),
    "a group of stacks": ({"web": group(2, TIER)}, {"o": resource("outer.yaml")}, {"web": "o/web"}),
    "twice over": ({"a": ONE}, {"c": ONE}, {"a": "b", "b": "c"}),
}


def with_moves(resources, moved, **sections):
    return template(resources, **sections) | {"moved": moved}


@pytest.mark.parametrize("case", CASES)
async def test_a_move_touches_no_thing_and_is_undone_by_going_back(engine, case):
    before, after, moved = CASES[case]
    await engine.up(template(before), files=FILES)
    had, calls, document = await ids(engine), len(engine.world.log), with_moves(after, moved)

    changes = await plan(engine, document, files=FILES)
    assert {c["from"]: c["address"] for c in changes if c["action"] == "move"} == moved
    assert not [c for c in changes if c["type"] == ONE["type"] and c["action"] != "move"]
    assert await ids(engine) == had

    await engine.up(document, files=FILES)
    assert sorted((await ids(engine)).values()) == sorted(had.values())
    assert await plan(engine, document, files=FILES) == []
    await engine.up(document, files=FILES)

    await go_back(engine, 1)
    assert await ids(engine) == had
    assert engine.world.log[calls:] == []
    await engine.down()
    assert engine.world.things == {}
    assert (await engine.store.tree(engine.ids["s"])).resources == 0


@pytest.mark.parametrize("case", CASES)
async def test_a_rollback_undoes_the_moves_of_every_update_that_failed(engine, case):
    before, after, moved = CASES[case]
    await engine.up(template(before), files=FILES)
    had = await ids(engine)
    failing = with_moves(after | {"bad": thing(fail=True) | {"depends_on": [*after]}}, moved)
    await engine.up(failing, files=FILES, expect="UPDATE_FAILED")
    await engine.up(failing, files=FILES, disable_rollback=False, expect="ROLLBACK_COMPLETE")
    assert await ids(engine) == had
    assert set(engine.world.things) == set(had.values())


async def test_a_move_is_stored_with_the_request_however_busy_the_workers_are(either):
    await either.up(template({"a": ONE}))
    async with either.workers_busy():
        await either.submit(with_moves({"tier": TIER}, {"a": "tier/inner"}), files=FILES)
        await either.submit(template({"tier": TIER}), files=FILES)
    assert (await either.rest()).state == "UPDATE_COMPLETE"
    assert either.world.log == [("create", "a")]


async def test_a_new_stack_that_fails_its_validation_keeps_what_was_moved_into_it(engine):
    await engine.up(template({"a": ONE}))
    picky = CHILD | {
        "parameters": {"value": {"type": "string", "constraints": [{"length": {"max": 1}}]}}
    }

    def document(value):
        tier = resource("child.yaml", value={"get_attr": ["given", "value"]})
        given = resource("OS::Heat::Value", value=value)
        return with_moves({"given": given, "tier": tier}, {"a": "tier/inner"})

    await engine.up(document("too long"), files={"child.yaml": picky}, expect="UPDATE_FAILED")
    await engine.up(document("v"), files={"child.yaml": picky})
    assert engine.world.log == [("create", "a")]


async def test_a_nested_template_moves_in_every_member(engine):
    await engine.up(template({"web": group(3, TIER)}), files=FILES)
    renamed = with_moves({"volume": ONE}, {"inner": "volume"})
    await engine.up(template({"web": group(4, TIER)}), files={"child.yaml": renamed})
    assert set(await ids(engine)) == {f"web/{n}/volume" for n in range(4)}
    assert (len(engine.world.calls("create")), engine.world.deleted) == (4, [])


async def test_a_moved_resource_is_updated_and_its_old_name_is_free(engine):
    await engine.up(template({"a": thing(value=1)}))
    document = with_moves({"a": thing(value="new"), "b": thing(value=2)}, {"a": "b"})
    assert brief((await plan(engine, document))[1:]) == {"a": "create", "b": "update"}
    for _ in range(2):
        await engine.up(document)
        assert await ids(engine) == {"b": "thing-1", "a": "thing-2"}
    await go_back(engine, 1)
    assert await ids(engine) == {"a": "thing-1"}
    assert engine.world.values() == {1: 1}


async def test_deletes_keep_their_order_after_a_move_that_was_never_applied(engine):
    user = thing(uses=[{"get_resource": "a"}])
    await engine.up(template({"a": ONE, "user": user}))
    after = {"tier": TIER, "user": thing(uses=[{"get_attr": ["tier", "id"]}])}
    async with engine.workers_busy():
        await engine.submit(with_moves(after, {"a": "tier/inner"}), files=FILES)
        await actions.delete(engine.services, await engine.stack())
    await engine.rest()
    assert engine.world.calls("delete") == ["user", "a"]


@pytest.mark.parametrize(
    ("after", "moved", "why"),
    [
        ({"b": ONE, "other": ONE}, {"a": "typo"}, "a would be deleted"),
        ({"web": group(1, ONE), "other": ONE}, {"a": "web/7"}, "keeps nothing at web/7"),
        ({"other": ONE}, {"a": "other"}, "since other exists"),
        ({"b": resource("OS::Heat::None"), "other": ONE}, {"a": "b"}, "a is a Test::Thing"),
        ({"b": ONE}, {"a": "b//c"}, "An address is"),
        ({"a": ONE}, {"a": "a"}, "moved to where it is"),
        ({"a": ONE}, ["a"], "must be a map"),
    ],
)
async def test_an_entry_with_a_slip_is_refused(engine, after, moved, why):
    await engine.up(template({"a": ONE, "other": ONE}))
    with pytest.raises((Refused, Invalid), match=why):
        await engine.submit(with_moves(after, moved))
    assert set(await ids(engine)) == {"a", "other"}


async def test_a_protected_resource_may_move_and_is_protected_on_its_way(engine):
    await engine.up(template({"a": thing(fixed=1)}), environment=protecting("a"))
    with pytest.raises(Refused, match="would replace b"):
        await engine.submit(with_moves({"b": thing(fixed=2)}, {"a": "b"}))
    await engine.up(with_moves({"b": thing(fixed=1)}, {"a": "b"}), environment=protecting("b"))
    assert engine.world.deleted == []


async def test_names_secrets_and_signed_urls_stay_and_a_plan_suggests_the_entry(api):
    made = {
        "handle": resource("AWS::CloudFormation::WaitConditionHandle"),
        "password": resource("OS::Heat::RandomString"),
        "named": resource("OS::Heat::Value", value=1),
    }
    outputs = {name: {"get_resource": name} for name in made}
    files = {"child.yaml": template(made, outputs)}
    through = {name: {"get_attr": ["tier", name]} for name in made}
    url = await api.create("s", template({"tier": TIER}, through), files=files)
    had = await api.outputs(url)

    planned = await api.ok("POST", "/ops/v1/demo/stacks/s/plan", {"template": template(made)})
    (warning,) = planned["warnings"]
    assert all(f"tier/{name}: {name}" in warning for name in made)

    moved = {f"tier/{name}": name for name in made}
    await api.ok("PUT", url, {"template": with_moves(made, moved, outputs=outputs)})
    await api.settle(url, "UPDATE_COMPLETE")
    assert await api.outputs(url) == had

    body = {"Status": "SUCCESS", "UniqueId": "1", "Data": "hello", "Reason": "done"}
    await api.ok("PUT", had["handle"], body)
    events = (await api.get(f"{url}/resources/handle/events", sort_dir="asc"))["events"]
    assert events[0]["resource_status_reason"] == "Moved from tier/handle"
    assert events[-1]["resource_status"] == "SIGNAL_COMPLETE"
    assert link(events[-1], "stack") == url
