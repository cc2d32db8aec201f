"""A nested stack or a group's stack, updated or deleted by itself; and a group's failed members."""

import json
from dataclasses import replace

import pytest

from convergence.engine.commands import actions, signals, submit
from convergence.engine.errors import Conflict
from tests.support.engine import CALLER, resource, template, thing, until

INNER = template(
    {"a": thing(value={"get_param": "v"})},
    {"v": {"get_attr": ["a", "value"]}},
    {"v": {"type": "string"}},
)
FILES = {"inner.yaml": INNER}
NESTED = template({"n": resource("inner.yaml", v="one")}, {"v": {"get_attr": ["n", "v"]}})
SCALING = template(
    {
        "g": resource(
            "OS::Heat::AutoScalingGroup",
            min_size=1,
            max_size=5,
            desired_capacity=3,
            resource=resource("inner.yaml", v="one"),
        ),
        "down": resource(
            "OS::Heat::ScalingPolicy",
            auto_scaling_group_id={"get_resource": "g"},
            adjustment_type="change_in_capacity",
            scaling_adjustment=-1,
        ),
    }
)
NUMBERED = template(
    {
        "g": resource(
            "OS::Heat::ResourceGroup", count=3, resource_def=resource("inner.yaml", v="one")
        )
    }
)


async def held_by(engine, path):
    return await engine.store.stack((await engine.rows())[path].physical_id)


async def patch(engine, path, edit=lambda document: None, **fields):
    async def amend(stored):
        edit(document := json.loads(stored.sources.template))
        return replace(
            stored, sources=replace(stored.sources, template=json.dumps(document)), **fields
        )

    await submit.patch(engine.services, await held_by(engine, path), amend, CALLER)


async def test_a_nested_stack_is_updated_alone_until_its_root_is_updated(engine):
    await engine.up(NESTED, files=FILES)
    await patch(
        engine, "n", lambda d: d["resources"].update(b=thing(value="b")), parameters={"v": "two"}
    )
    assert (await engine.rest()).state == "CREATE_COMPLETE"
    assert (await held_by(engine, "n")).state == "UPDATE_COMPLETE"
    assert await engine.outputs() == {"v": "two"}

    engine.world.things["thing-1"]["value"] = "tampered"
    await actions.check_for_drift(engine.services, await engine.stack(), repair=True)
    await engine.rest()
    assert engine.world.values() == {"two": 1, "b": 1}

    await engine.up(NESTED, files=FILES)
    assert engine.world.values() == {"one": 1}


async def test_a_nested_update_that_fails_rolls_back_if_it_is_asked_to(engine):
    await engine.up(NESTED, files=FILES)
    engine.world.broken.add("two")
    await patch(engine, "n", parameters={"v": "two"}, disable_rollback=False)
    await engine.rest()
    assert (await held_by(engine, "n")).state == "ROLLBACK_COMPLETE"
    assert engine.world.values() == {"one": 1}


@pytest.mark.parametrize("document", [SCALING, NUMBERED], ids=["scaling", "numbered"])
async def test_a_groups_template_can_be_edited_and_sent_back(engine, document):
    await engine.up(document, files=FILES)
    engine.world.log.clear()

    def edit(sent):
        first, _, last = sent["resources"]
        sent["resources"][first]["properties"]["v"] = "two"
        del sent["resources"][last]

    await patch(engine, "g", edit)
    await engine.rest()
    assert (await held_by(engine, "g")).state == "UPDATE_COMPLETE"
    assert sorted(engine.world.log) == [("delete", "a"), ("update", "a")]
    assert engine.world.values() == {"one": 1, "two": 1}

    await engine.up(document, files=FILES)
    # As in Heat, a scaling group changes its members only for a new definition.
    assert engine.world.values() == ({"one": 2, "two": 1} if document is SCALING else {"one": 3})
    await engine.down()
    assert not engine.world.things


@pytest.mark.parametrize(("document", "path"), [(NESTED, "n"), (NUMBERED, "g"), (NUMBERED, "g/1")])
async def test_a_stack_that_was_deleted_alone_is_made_again_by_an_update(engine, document, path):
    await engine.up(document, files=FILES)
    before, doomed = engine.world.values(), await held_by(engine, path)
    await actions.delete(engine.services, doomed)
    await engine.rest()
    assert (await engine.store.stack(doomed.id)).state == "DELETE_COMPLETE"
    assert len(engine.world.things) == (2 if path == "g/1" else 0)

    await engine.up(document, files=FILES)
    assert engine.world.values() == before
    await engine.down()


async def test_a_nested_stack_is_left_to_an_update_of_its_root(engine):
    await engine.up(NESTED, files=FILES)
    engine.world.closed.add("gate")
    await engine.submit(template(NESTED["resources"] | {"slow": thing(gate="gate")}), files=FILES)
    await until(lambda: len(engine.world.things) == 2)
    with pytest.raises(Conflict, match="action in progress"):
        await patch(engine, "n")
    with pytest.raises(Conflict, match="action in progress"):
        await actions.delete(engine.services, await held_by(engine, "n"))


async def test_a_failed_member_does_not_count_towards_a_groups_size(engine):
    await engine.up(SCALING, files=FILES)
    member = next(path for path in await engine.rows() if path.count("/") == 1)
    await signals.mark(engine.services, *await engine.at(member), unhealthy=True, reason=None)
    await engine.signal("down")
    await engine.rest()
    assert len(engine.world.things) == 1
    assert member not in await engine.rows()
