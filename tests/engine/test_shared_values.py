"""A large value that a group gives all of its nested members is stored once."""

import time

import pytest
from sqlalchemy import func, select

from convergence.engine.cache import Cache
from convergence.engine.commands import submit
from convergence.engine.resolve import reading
from convergence.engine.resolve.view import View
from convergence.store import retention, tables
from tests.plan.kit import at, brief, plan
from tests.support.engine import CALLER, request, resource, template, thing

PICK = template(
    {"own": thing(value={"get_param": ["all", {"get_param": "index"}]})},
    {"value": {"get_attr": ["own", "value"]}},
    {"all": {"type": "comma_delimited_list"}, "index": {"type": "number"}},
)
FILES = {"pick.yaml": PICK}
ALL = [f"value {number:030}" for number in range(300)]


def group_of(values, count=3):
    member = resource("pick.yaml", all=values, index="%index%")
    group = resource("OS::Heat::ResourceGroup", count=count, resource_def=member)
    return template({"g": group}, {"values": {"get_attr": ["g", "value"]}})


async def purge_and_forget(engine):
    await retention.purge(engine.store, time.time() + 1, time.time())
    engine.services.cache = Cache(engine.services.settings.cache_bytes)


async def count(engine, figure, table):
    ((found,),) = await engine.store.read(select(figure).where(table.c.root_id == engine.ids["s"]))
    return found


async def test_members_store_only_what_is_their_own_and_show_it_all(engine):
    await engine.up(group_of(ALL, 20), files=FILES)
    for column in tables.stacks.c.spec, tables.resources.c.contents:
        assert await count(engine, func.sum(func.length(column)), column.table) < 3 * len(str(ALL))

    await purge_and_forget(engine)
    assert await engine.outputs() == {"values": ALL[:20]}
    view = View(engine.services, await engine.store.tree(engine.ids["s"]))
    _, row = await engine.at("g/7")
    assert await reading.shown_properties(view, row) == {"all": ALL, "index": "7"}
    assert (await view.load(row.physical_id)).spec.parameters == {"all": ALL, "index": "7"}


@pytest.mark.parametrize("edited", [["new", *ALL[1:]], ["new", *ALL[1:3]]], ids=["long", "short"])
async def test_a_new_value_is_planned_applied_and_lets_the_old_one_be_purged(engine, edited):
    await engine.up(group_of(ALL), files=FILES)
    assert await plan(engine, group_of(ALL), files=FILES) == []
    changes = await plan(engine, group_of(edited), files=FILES)
    assert [address for address in brief(changes) if address.endswith("own")] == ["g/0/own"]
    assert [each["name"] for each in at(changes, "g/1")["properties"]] == ["all"]

    await engine.up(group_of(edited), files=FILES)
    assert engine.world.calls("update") == ["own"]
    blobs = await count(engine, func.count(), tables.blobs)
    await purge_and_forget(engine)
    assert await count(engine, func.count(), tables.blobs) == blobs - 1
    assert await engine.outputs() == {"values": edited[:3]}


async def test_a_member_that_leaves_its_group_keeps_its_values(engine):
    await engine.up(group_of(ALL, 1), files=FILES)
    alone = template(
        {"one": resource("pick.yaml", all=ALL, index="0")},
        {"value": {"get_attr": ["one", "value"]}},
    )
    await engine.up(alone | {"moved": {"g/0": "one"}}, files=FILES)
    await purge_and_forget(engine)
    assert await engine.outputs() == {"value": ALL[0]}
    assert engine.world.log == [("create", "own")]
    await engine.down()


async def test_a_member_that_is_updated_by_itself_gets_only_what_it_is_given(engine):
    await engine.up(group_of(ALL), files=FILES)
    member, _ = await engine.at("g/1/own")
    engine.world.broken.add("broken")
    for value, left in ("broken", ALL[1]), ("mine", "mine"):
        parameters = {"all": [value], "index": 0}
        asked = request(PICK, parameters=parameters, disable_rollback=False)
        await submit.update(engine.services, await engine.store.stack(member.id), asked, CALLER)
        await engine.rest()
        await purge_and_forget(engine)
        assert await engine.outputs() == {"values": [ALL[0], left, ALL[2]]}
