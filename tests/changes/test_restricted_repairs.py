"""What a repair or a resize does where `restricted_actions` are in its way."""

import json
from copy import deepcopy
from dataclasses import replace
from functools import reduce
from random import Random

import pytest

from convergence.engine.commands import actions, signals, submit
from convergence.engine.errors import Refused
from convergence.providers import Observed
from convergence.template.model.registry import RESTRICTABLE
from tests.changes.kit import CHILD, VALUE, carry_out, group, ids, protecting, scaling
from tests.support.engine import CALLER, THING, resource, template, thing

NET = {"get_resource": "net"}
SIZE = {"get_attr": ["web", "current_size"]}
FILES = {
    "child.yaml": CHILD,
    "db.yaml": template({"db": thing(fixed={"get_param": "value"})}, parameters=VALUE),
    "pair.yaml": template({"net": thing(), "db": thing(fixed=NET), "other": thing()}),
}
STACK = {
    "db": thing(fixed=1),
    "tier": resource("child.yaml"),
    "web": group(3, resource("child.yaml")),
}


async def mark_unhealthy(engine, address):
    await signals.mark(engine.services, *await engine.at(address), unhealthy=True, reason=None)


async def repair(engine):
    """The actions of the operations that it took."""
    before = {operation.id for operation in await engine.operations()}
    await actions.check_for_drift(engine.services, await engine.stack(), repair=True)
    assert (await engine.rest()).status == "COMPLETE"
    return sorted(each.action for each in await engine.operations() if each.id not in before)


@pytest.mark.parametrize(
    ("protected", "marked"),
    [("db", "db"), ("tier/inner", "tier/inner"), ("tier/inner", "tier"), ("web/*/inner", "web/1")],
)
async def test_a_repair_passes_over_what_is_protected_and_says_why(engine, protected, marked):
    resources = STACK | {"other": thing()}
    await engine.up(template(resources), files=FILES, environment=protecting(protected))
    before = await ids(engine)
    await mark_unhealthy(engine, marked)
    assert await repair(engine) == ["CHECK"]
    assert any("since delete is restricted" in event.reason for event in await engine.events())

    await mark_unhealthy(engine, "other")
    assert await repair(engine) == ["CHECK", "UPDATE"]
    assert [path for path, id in (await ids(engine)).items() if id != before[path]] == ["other"]
    assert set(engine.world.things) == set((await ids(engine)).values())


@pytest.mark.parametrize(("restricted", "changed"), [("update", "value"), ("delete", "fixed")])
async def test_a_repair_leaves_drift_that_needs_a_restricted_action(engine, restricted, changed):
    class Watched(engine.world.provider()):
        async def observe(self, context, resource):
            return Observed({changed: engine.world.things[resource.physical_id][changed]})

    engine.register(THING, Watched)
    registry = {"resources": {"db": {"restricted_actions": restricted}}}
    document = template({"db": thing(value="good", fixed=1)})
    await engine.up(document, environment={"resource_registry": registry})
    (made,), calls = engine.world.things.values(), len(engine.world.log)
    made[changed] = 2
    await repair(engine)
    assert (await engine.at("db"))[1].drift == f"changed: {changed}"
    assert len(engine.world.log) == calls


@pytest.mark.parametrize(
    ("member", "protected"), [(thing(), "web/*"), (resource("child.yaml"), "web/*/inner")]
)
async def test_a_resize_passes_over_a_protected_member_that_is_unhealthy(engine, member, protected):
    web = template({"web": scaling(1, member)})
    await engine.up(web, files=FILES, environment=protecting(protected))
    (address,) = (path for path in await engine.rows() if path.count("/") == 1)
    await mark_unhealthy(engine, address)
    operation = await signals.scale(engine.services, (await engine.at("web"))[1], 2)
    await engine.rest()
    assert (await engine.store.operation(operation.id)).status == "COMPLETE"
    assert (len(engine.world.things), list(engine.world.deleted)) == (2, [])
    assert f"its repair would replace {address}," in (await warnings(engine))[0]


def restricting(name, *actions):
    return {"resource_registry": {"resources": {name: {"restricted_actions": list(actions)}}}}


async def renewed_since(engine, before):
    return {path for path, id in (await ids(engine)).items() if id != before.get(path)}


async def warnings(engine, of=None):
    events = (event for event in await engine.events() if not of or event.resource_id == of.id)
    return [event.reason for event in events if event.reason.startswith("Warning")]


@pytest.mark.parametrize(
    ("resources", "broken", "protected"),
    [
        ({"net": thing(), "db": thing(fixed=NET)}, "net", "db"),
        (
            {"net": thing(), "port": thing(fixed=NET), "db": thing(fixed={"get_resource": "port"})},
            "net",
            "db",
        ),
        ({"net": thing(), "tier": resource("db.yaml", value=NET)}, "net", "tier/db"),
        ({"net": thing(), "web": group(2, thing(fixed=NET))}, "net", "web/1"),
        ({"net": thing(), "web": group(2, resource("db.yaml", value=NET))}, "net", "web/0/db"),
        (
            {"tier": resource("child.yaml"), "db": thing(fixed={"get_attr": ["tier", "id"]})},
            "tier/inner",
            "db",
        ),
        ({"web": group(2, resource("pair.yaml"))}, "web/1/net", "web/1/db"),
    ],
)
async def test_a_repair_leaves_what_a_protected_resource_would_have_to_follow(
    engine, resources, broken, protected
):
    document = template(resources | {"other": thing()})
    await engine.up(document, files=FILES, environment=protecting(protected))
    before = await ids(engine)
    await mark_unhealthy(engine, broken)
    assert await repair(engine) == await repair(engine) == ["CHECK"]

    await mark_unhealthy(engine, "other")
    assert await repair(engine) == ["CHECK", "UPDATE"]
    assert await renewed_since(engine, before) == {"other"}
    assert set(engine.world.things) == set((await ids(engine)).values())
    row = (await engine.at(broken))[1]
    (said,) = await warnings(engine, of=row)
    assert f"is left as it is, since its repair might replace {protected}, which" in said
    assert said.endswith(row.warning)


async def test_what_is_beside_it_in_the_same_member_is_repaired(engine):
    document = template({"web": group(2, resource("pair.yaml"))})
    await engine.up(document, files=FILES, environment=protecting("web/0/db"))
    before = await ids(engine)
    for address in "web/0/net", "web/0/other", "web/1/net":
        await mark_unhealthy(engine, address)
    await repair(engine)
    assert await renewed_since(engine, before) == {"web/0/other", "web/1/net", "web/1/db"}


@pytest.mark.parametrize(("restricted", "renewed"), [("delete", {"net"}), ("update", set())])
async def test_a_restricted_resource_follows_if_it_may(engine, restricted, renewed):
    document = template({"net": thing(), "db": thing(uses=[NET])})
    await engine.up(document, environment=restricting("db", restricted))
    before = await ids(engine)
    await mark_unhealthy(engine, "net")
    await repair(engine)
    assert await renewed_since(engine, before) == renewed
    assert engine.world.things[before["db"]]["uses"] == [(await ids(engine))["net"]]


@pytest.mark.parametrize(
    "db",
    [
        thing(fixed=SIZE),
        thing(fixed={"get_attr": ["size", "value"]}),
        thing(fixed=SIZE, value={"get_attr": ["tier", "id"]}),
    ],
)
async def test_a_repair_leaves_a_protected_resource_that_has_yet_to_follow_a_resize(engine, db):
    resources = {"web": scaling(1, thing()), "size": resource("OS::Heat::Value", value=SIZE)}
    resources |= {"tier": resource("child.yaml"), "db": db, "other": thing()}
    await engine.up(template(resources), files=FILES, environment=protecting("db"))
    await signals.scale(engine.services, (await engine.at("web"))[1], 2)
    await engine.rest()
    before = await ids(engine)
    for address in "other", "tier/inner":
        await mark_unhealthy(engine, address)
    await repair(engine)
    is_read = "value" in db["properties"]
    assert await renewed_since(engine, before) == {"other"} | (set() if is_read else {"tier/inner"})
    assert "replace db, which" in (await warnings(engine))[0]


async def test_only_what_a_protected_resource_reads_is_held_back(engine):
    files = {"two.yaml": template({"net": thing(), "unread": thing()}, {"id": NET})}
    db = thing(fixed={"get_attr": ["tier", "id"]}) | {"depends_on": "first"}
    document = template({"first": thing(), "tier": resource("two.yaml"), "db": db})
    await engine.up(document, files=files, environment=protecting("db"))
    before = await ids(engine)
    for address in "first", "tier/net", "tier/unread":
        await mark_unhealthy(engine, address)
    await repair(engine)
    assert await renewed_since(engine, before) == {"first", "tier/unread"}


@pytest.mark.parametrize("app", ["app", "app/inner"])
async def test_no_repair_begins_if_it_would_skip_all_that_is_broken(engine, app):
    behind = resource("child.yaml") if "/" in app else thing()
    resources = {"net": thing(), "db": thing(fixed=NET), "app": behind | {"depends_on": "db"}}
    await engine.up(template(resources), files=FILES, environment=protecting("net"))
    for address in "net", app:
        await mark_unhealthy(engine, address)
    assert await repair(engine) == ["CHECK"]


async def test_a_resize_mends_no_member_whose_protected_part_would_have_to_follow(engine):
    web = template({"web": scaling(1, resource("pair.yaml"))})
    await engine.up(web, files=FILES, environment=protecting("web/*/db"))
    before = await ids(engine)
    await mark_unhealthy(engine, next(path for path in before if path.endswith("net")))
    operation = await signals.scale(engine.services, (await engine.at("web"))[1], 2)
    await engine.rest()
    assert (await engine.store.operation(operation.id)).status == "COMPLETE"
    assert before.items() < (await ids(engine)).items() and len(engine.world.things) == 6
    assert "is left as it is" in (await warnings(engine))[0]


async def balanced_group(engine, restrictions, named="lb"):
    listed, text = {"type": "json", "default": []}, {"type": "string"}
    given = {"ImageId": text, "InstanceType": text, "Tags": listed}
    proxy = thing(fixed={"get_param": "Instances"})
    files = {
        "lb.yaml": template({"proxy": proxy, "address": thing()}, parameters={"Instances": listed}),
        "server.yaml": template({"s": thing()}, parameters=given),
    }
    web = resource(
        "AWS::AutoScaling::AutoScalingGroup",
        AvailabilityZones=["z"],
        MinSize=1,
        MaxSize=5,
        LaunchConfigurationName={"get_resource": "config"},
        LoadBalancerNames=[named],
    )
    more = resource(
        "OS::Heat::ScalingPolicy",
        auto_scaling_group_id={"get_resource": "web"},
        adjustment_type="change_in_capacity",
        scaling_adjustment=1,
    )
    config = resource("AWS::AutoScaling::LaunchConfiguration", ImageId="i", InstanceType="t")
    resources = {"lb": resource("lb.yaml"), "config": config, "web": web | {"depends_on": "lb"}}
    document = template(resources | {"more": more, "other": thing()})
    for added in {}, restrictions["resource_registry"]:
        registry = {"AWS::EC2::Instance": "server.yaml", **added}
        await engine.up(document, files=files, environment={"resource_registry": registry})
    return await ids(engine)


@pytest.mark.parametrize("named", ["lb", {"get_resource": "lb"}])
async def test_an_update_is_refused_if_a_protected_balancer_would_have_to_follow(engine, named):
    await balanced_group(engine, protecting("lb/proxy"), named)
    stored = await submit.stored_request(engine.services, stack := await engine.stack())
    text = stored.sources.template.replace('"MinSize": 1', '"MinSize": 2')
    larger = replace(stored, sources=replace(stored.sources, template=text))
    with pytest.raises(Refused, match="might replace lb/proxy"):
        await submit.update(engine.services, stack, larger, CALLER)


@pytest.mark.parametrize("named", ["lb", {"get_resource": "lb"}])
@pytest.mark.parametrize(
    ("restrictions", "why"),
    [
        (restricting("lb", "update"), "might update lb,"),
        (protecting("lb/proxy"), "might replace lb/proxy,"),
    ],
)
async def test_a_group_whose_balancer_may_not_follow_keeps_its_members(
    engine, restrictions, why, named
):
    before, operations = (
        await balanced_group(engine, restrictions, named),
        await engine.operations(),
    )
    with pytest.raises(Refused, match=f"A resize {why}"):
        await signals.scale(engine.services, (await engine.at("web"))[1], 2)
    await engine.signal("more")
    assert (await engine.events())[-1].reason.startswith(f"Signal ignored: A resize {why}")
    assert len(await engine.operations()) == len(operations)

    member = next(path for path in before if path.startswith("web/")).removesuffix("/s")
    for address in member, "other":
        await mark_unhealthy(engine, address)
    await repair(engine)
    assert await renewed_since(engine, before) == {"other"}
    assert why in (await engine.at(member))[1].warning


@pytest.mark.parametrize(
    ("protected", "is_broken"), [("lb", False), ("lb/address", False), ("lb/address", True)]
)
async def test_a_protected_balancer_that_follows_in_place_is_no_obstacle(
    engine, protected, is_broken
):
    before = await balanced_group(engine, protecting(protected))
    if is_broken:
        await mark_unhealthy(engine, protected)
    await engine.signal("more")
    await engine.rest()
    assert len(engine.world.things[(await ids(engine))["lb/proxy"]]["fixed"]) == 2
    assert before["lb/address"] in engine.world.things


async def test_a_resize_says_so_if_a_failed_update_has_taken_its_balancer_out(engine):
    await balanced_group(engine, protecting("other"))
    stored = await submit.stored_request(engine.services, await engine.stack())
    document = json.loads(stored.sources.template.replace('"lb"', '"renamed"'))
    document["resources"]["bad"] = thing(fail=True)
    document["resources"]["renamed"]["depends_on"] = "bad"
    renamed = replace(stored.sources, template=json.dumps(document))
    await carry_out(engine, replace(stored, sources=renamed), "UPDATE_FAILED")
    await engine.signal("more")
    await engine.rest()
    assert "lb is no longer in the stack's template" in (await engine.operations())[-1].reason


LINKED = {"fixed": {"type": "json"}, "value": {"type": "json"}}
TIER = template(
    {
        "a": thing(fixed={"get_param": "fixed"}),
        "b": thing(value={"get_param": "value"}),
        "c": thing(fixed={"get_resource": "a"}, uses=[{"get_resource": "b"}]),
    },
    {"OS::stack_id": {"get_resource": "c"}},
    LINKED,
)


def random_resources(random):
    resources, usable = {}, []
    for name in "pqrst":
        links = {
            key: random.sample(usable, random.randint(0, min(1, len(usable)))) for key in LINKED
        }
        member = resource(random.choice([THING, THING, "tier.yaml"]), **links)
        shape = random.choice([None, None, group, scaling])
        resources[name] = shape(2, member) if shape else member
        usable.append({"get_attr": [name, "refs", 0]} if shape else {"get_resource": name})
    return resources


@pytest.mark.seeds(8)
async def test_a_repair_completes_and_does_nothing_that_is_restricted(engine, seed):
    random, files, world = Random(seed), {"tier.yaml": TIER}, engine.world
    await engine.up(document := template(random_resources(random)), files=files)
    before, registry = await ids(engine), {}
    restricted = {path: random.choice(RESTRICTABLE) for path in random.sample(sorted(before), 2)}
    for path, action in restricted.items():
        level = reduce(lambda level, name: level.setdefault(name, {}), path.split("/"), registry)
        level["restricted_actions"] = action
    await engine.up(
        document, files=files, environment={"resource_registry": {"resources": registry}}
    )
    values = deepcopy(world.things)
    for path in random.sample(sorted(await engine.rows()), 3):
        await mark_unhealthy(engine, path)

    await repair(engine)
    after = await ids(engine)
    assert {operation.status for operation in await engine.operations()} == {"COMPLETE"}
    for path, action in restricted.items():
        if action == "delete":
            assert after[path] == before[path]
        elif action == "update" and after.get(path) == before[path]:
            assert world.things[before[path]] == values[before[path]]
    assert set(world.things) == set(after.values())
    used = (made[key] for made in world.things.values() for key in (*LINKED, "uses"))
    used = {id for ids in used for id in ([ids] if isinstance(ids, str) else ids or ())}
    assert used <= world.things.keys()

    await engine.up(document, files=files)  # It lifts the restrictions, and no more.
    assert all(before[path] in world.things for path in restricted if restricted[path] == "delete")
    await engine.up(document, files=files)
    assert {row.state for row in (await engine.rows()).values()}.isdisjoint({"CHECK_FAILED"})
