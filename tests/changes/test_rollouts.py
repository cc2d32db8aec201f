import asyncio
import time
from unittest.mock import patch

import pytest

from convergence.engine.commands import actions, rollouts, signals
from convergence.engine.errors import Refused
from convergence.providers import Failure
from convergence.store.queries import rollouts as queries
from tests.changes.kit import CHILD, group, ids, maintain, scaling
from tests.changes.test_failing_members import MEMBERS, REFS, SHAPES, chain
from tests.plan.kit import plan
from tests.support.engine import THING, resource, template, thing, until

FILES = {"pair.yaml": CHILD}


async def paused(engine):
    """How many members the rollout has reached, once it waits."""
    ((_, rollout),) = await until(lambda: queries.paused(engine.store, engine.ids["s"]))
    return rollout.checkpoint and rollout.checkpoint[0]


async def set_paused(engine, to):
    await rollouts.set_paused(engine.services, await engine.stack(), "web", paused=to)


@pytest.mark.parametrize("shape", [group, scaling])
@MEMBERS
async def test_a_rollout_waits_at_each_checkpoint_in_the_middle_of_a_batch(engine, shape, type):
    def document(value):
        return template({"web": shape(10, resource(type, value=value), checkpoints=[1, "30%", 10])})

    await engine.up(document("old"), files=FILES)
    changes = await plan(engine, document("new"), files=FILES)
    assert "with a wait after 1 and 3" in changes[1]["cause"]
    await engine.submit(document("new"), files=FILES)
    for reached in 1, 3:
        assert await paused(engine) == reached
        assert engine.world.values() == {"new": reached, "old": 10 - reached}
        await set_paused(engine, False)
    assert (await engine.rest()).state == "UPDATE_COMPLETE"
    assert engine.world.values() == {"new": 10}


async def test_a_chain_waits_at_a_checkpoint_too(engine):
    def document(type):
        return template({"web": chain(3, resource(type, value="v"), checkpoints=[1])})

    await engine.up(document(THING))
    await engine.submit(document("pair.yaml"), files=FILES)
    assert await paused(engine) == 1
    await set_paused(engine, False)
    await engine.rest()
    assert engine.world.calls("create")[3:] == ["inner"] * 3


@pytest.mark.parametrize("shape", [group, scaling])
@MEMBERS
async def test_an_abort_touches_only_the_members_that_were_reached(engine, shape, type):
    def document(value):
        return template({"web": shape(5, resource(type, value=value), checkpoints=[2])})

    await engine.up(document("old"), files=FILES)
    await engine.submit(document("new"), files=FILES)
    await paused(engine)
    await rollouts.abort(engine.services, await engine.stack(), "web")
    assert (await engine.rest()).state == "ROLLBACK_COMPLETE"
    assert engine.world.values() == {"old": 5}
    assert [verb for verb, _ in engine.world.log[5:]] == ["update"] * 4
    with pytest.raises(Refused, match="No change to web is under way"):
        await set_paused(engine, False)


async def test_a_pause_holds_the_members_of_a_batch_that_have_not_begun(either):
    web = chain(4, thing(value="v", gate="slow"))
    either.world.closed = {"slow"}
    await either.submit(template({"web": web}))
    await until(lambda: either.world.things)
    await set_paused(either, True)
    either.world.closed = set()

    async def first_is_done():
        return (await either.states())["web/0"] == "CREATE_COMPLETE"

    await until(first_is_done)
    await asyncio.sleep(0.1)
    assert len(either.world.things) == 1
    await set_paused(either, False)
    with pytest.raises(Refused):
        await set_paused(either, False)
    assert (await either.rest()).state == "CREATE_COMPLETE"


async def test_the_timeout_stops_while_it_waits(engine):
    def document(value):
        return template({"web": group(2, thing(value=value), checkpoints=[1])})

    await engine.up(document("old"))
    submitted = await engine.submit(document("new"))
    await paused(engine)
    clock, hours = time.time, 2 * 3600
    with patch("time.time", lambda: clock() + hours):
        await set_paused(engine, False)
        assert (await engine.rest()).state == "UPDATE_COMPLETE"
    put_off = (await engine.operations())[-1].deadline - submitted.operation.deadline
    assert put_off == pytest.approx(hours, rel=0.1)


async def test_replace_makes_one_new_thing_and_leaves_the_size_that_signals_gave(engine):
    resources = {
        "a": thing(),
        "user": thing(uses=[{"get_resource": "a"}]),
        "web": group(2, resource("pair.yaml")),
        "pool": scaling(1, thing()),
    }
    await engine.up(template(resources), files=FILES)
    await signals.scale(engine.services, (await engine.rows())["pool"], 2)
    await engine.rest()
    had = await ids(engine)
    member = next(path for path in had if path.startswith("pool/"))

    await maintain(engine, replace=["a", "web/1/inner", member])
    now = await ids(engine)
    assert now.keys() == had.keys()
    assert {path for path in had if now[path] != had[path]} == {"a", "web/1/inner", member}
    assert set(engine.world.things) == set(now.values())


@SHAPES
async def test_a_member_on_standby_is_out_of_the_attributes_until_it_returns(engine, shape):
    await engine.up(template({"web": shape(3, thing()), "user": thing(value=REFS["refs"])}, REFS))
    had = await ids(engine)
    member = next(path for path in had if "/" in path)

    await maintain(engine, standby=[member])
    assert len(engine.world.things[had["user"]]["value"]) == 2
    assert had[member] not in (await engine.outputs())["refs"]
    with pytest.raises(Refused, match="is on standby"):
        await maintain(engine, replace=[member])
    await maintain(engine, returning=[member])
    assert had[member] in engine.world.things[had["user"]]["value"]
    assert await ids(engine) == had


@pytest.mark.parametrize("shape", [group, scaling])
async def test_standby_keeps_a_member_from_rollouts_repair_and_scale_in(engine, shape):
    await engine.up(template({"web": shape(3, thing(value="old"))}))
    member, id = max((await ids(engine)).items())
    engine.world.things[id]["value"] = "being looked at"
    await actions.check_for_drift(engine.services, await engine.stack(), repair=False)
    await engine.rest()
    await maintain(engine, standby=[member])

    await engine.up(template({"web": shape(3, thing(value="new"))}))
    await actions.check_for_drift(engine.services, await engine.stack(), repair=True)
    await engine.rest()
    assert engine.world.values() == {"new": 2, "being looked at": 1}
    assert (await engine.operations())[-1].action == "CHECK"

    smaller = template({"web": shape(1, thing(value="new"))})
    assert member not in [change["address"] for change in await plan(engine, smaller)]
    await engine.up(smaller)
    assert id in engine.world.things
    await engine.up(template({"web": shape(3, thing(value="new"))}))
    await maintain(engine, returning=[member])
    assert engine.world.values() == {"new": 3}


async def test_standby_and_tolerated_members_are_out_of_the_load_balancer(engine):
    pool = resource(
        "OS::Heat::InstanceGroup",
        AvailabilityZones=[],
        LaunchConfigurationName={"get_resource": "launch"},
        LoadBalancerNames=["lb"],
        Size=3,
    )
    resources = {
        "launch": resource("AWS::AutoScaling::LaunchConfiguration", ImageId="i", InstanceType="t"),
        "lb": resource("lb.yaml"),
        "web": pool | {"update_policy": {"failures": {"tolerate": 1}}},
    }
    given = {name: {"type": "string"} for name in ("ImageId", "InstanceType")}
    failures = iter([True])

    class Flaky(engine.world.provider()):
        async def create(self, context, resource):
            if resource.name == "server" and next(failures, False):
                raise Failure("No valid host")
            return await super().create(context, resource)

    engine.register(THING, Flaky)
    files = {
        "lb.yaml": template(
            {"list": thing(value={"get_param": "Instances"})},
            parameters={"Instances": {"type": "json", "default": []}},
        ),
        "server.yaml": template({"server": thing()}, parameters=given | {"Tags": {"type": "json"}}),
    }
    environment = {"resource_registry": {"OS::Heat::ScaledResource": "server.yaml"}}
    await engine.up(template(resources), files=files, environment=environment)
    balancer = engine.world.things[(await ids(engine))["lb/list"]]
    assert len(balancer["value"]) == 2

    states = await engine.states()
    member = next(
        p for p in states if p.count("/") == 1 and p.startswith("web/") and "COMPLETE" in states[p]
    )
    await maintain(engine, standby=[member])  # It is an update, so the failed member is made too.
    assert len(balancer["value"]) == 2
    await maintain(engine, returning=[member])
    assert len(balancer["value"]) == 3


@pytest.mark.parametrize("shape", [group, scaling])
@pytest.mark.parametrize("edit", ["definition", "template", "parameter_defaults"])
async def test_any_change_to_members_waits_even_when_it_is_sent_again(engine, shape, edit):
    def request(value):
        parameters = {"value": {"type": "string", "default": value if edit == "template" else ""}}
        child = template({"inner": thing(value={"get_param": "value"})}, {}, parameters)
        member = resource("m.yaml", **{"value": value} if edit == "definition" else {})
        defaults = {"value": value} if edit == "parameter_defaults" else {}
        given = {"files": {"m.yaml": child}, "environment": {"parameter_defaults": defaults}}
        return template({"web": shape(4, member, checkpoints=[1, 3])}), given

    document, given = request("old")
    await engine.up(document, **given)
    document, given = request("new")
    for _ in range(3):
        await engine.submit(document, **given)
        assert await paused(engine) == 1
        assert engine.world.values() == {"new": 1, "old": 3}
    await set_paused(engine, False)
    assert await paused(engine) == 3
    await rollouts.abort(engine.services, await engine.stack(), "web")
    assert (await engine.rest()).state == "ROLLBACK_COMPLETE"
    assert engine.world.values() == {"old": 4}
    assert len(engine.world.calls("update")) == 6
