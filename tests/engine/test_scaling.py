"""Groups in the engine: signals, rolling updates, removals, load balancers and repair."""

import asyncio

import pytest

from convergence.engine.commands import actions, signals
from convergence.engine.errors import Refused
from convergence.engine.steps import layout
from convergence.providers import Done, Pending
from convergence.store.database import Unavailable
from convergence.store.queries import lookups
from tests.support.engine import THING, resource, running, template, thing, until
from workers.session import LeaseSession


def scaling(member=None, adjustment=1, cooldown=None, beside=None, **group):
    group = {"min_size": 2, "max_size": 10, "resource": member or thing(value="old")} | group
    policy = resource(
        "OS::Heat::ScalingPolicy",
        auto_scaling_group_id={"get_resource": "g"},
        adjustment_type="change_in_capacity",
        scaling_adjustment=adjustment,
        cooldown=cooldown,
    )
    resources = {"g": resource("OS::Heat::AutoScalingGroup", **group), "policy": policy}
    return template(resources | (beside or {}), {"size": {"get_attr": ["g", "current_size"]}})


def numbered(count, member=None, policy=None, remove=()):
    group = resource(
        "OS::Heat::ResourceGroup",
        count=count,
        resource_def=member or thing(value="%index%"),
        removal_policies=[{"resource_list": list(remove)}],
    )
    return template({"g": group | ({"update_policy": policy} if policy else {})})


async def signal_reasons(engine):
    return [event.reason for event in await engine.events() if event.action == "SIGNAL"]


async def test_one_more_member_costs_the_same_few_tasks_at_any_size(either, monkeypatch):
    monkeypatch.setattr(layout, "CHUNK", 16)
    await either.up(numbered(50))
    await either.up(numbered(51))
    assert await either.task_count((await either.operations())[-1]) == 4
    assert either.world.values() == {str(index): 1 for index in range(51)}


@pytest.mark.parametrize("lands", [False, True], ids=["lost", "unanswered"])
async def test_an_outage_at_each_step_of_a_new_group_doubles_no_member(engine, monkeypatch, lands):
    commit, struck = LeaseSession.commit, set()

    async def failing_once(session, changes):
        names = frozenset(row.name for row in changes.new_rows if row.name.isdigit())
        if not names or names in struck:
            return await commit(session, changes)
        struck.add(names)
        if lands:
            await commit(session, changes)
        raise Unavailable("the connection broke")

    monkeypatch.setattr(layout, "CHUNK", 2)
    monkeypatch.setattr(LeaseSession, "commit", failing_once)
    await engine.up(numbered(6, policy={"batch_create": {"max_batch_size": 4}}))

    assert len(struck) == 3
    assert engine.world.values() == {str(index): 1 for index in range(6)}
    _, group = await engine.at("g")
    assert len(await engine.store.all_rows(group.physical_id)) == 6


async def test_members_of_one_type_follow_the_registry_by_their_names(engine):
    registry = {"resources": {"g": {"1": {THING: "OS::Heat::None"}}}}
    await engine.up(numbered(3), environment={"resource_registry": registry})
    assert engine.world.values() == {"0": 1, "2": 1}


async def test_an_update_that_sets_no_size_leaves_a_scaled_group_at_its_size(either):
    await either.up(scaling(adjustment=3))
    await either.signal("policy")
    await either.rest()
    await either.up(scaling(thing(value="new"), rolling_updates={"min_in_service": 5}))
    assert either.world.values() == {"new": 5}
    assert await either.outputs() == {"size": 5}


async def test_an_update_returns_a_group_in_a_nested_stack_to_its_desired_size(engine):
    files, root = (
        {"inner.yaml": scaling(desired_capacity=3)},
        template({"n": resource("inner.yaml")}),
    )
    await engine.up(root, files=files)
    await engine.signal("n/policy")
    await engine.rest()
    assert len(engine.world.things) == 4
    await engine.up(root, files=files)
    assert len(engine.world.things) == 3


async def test_a_hundred_signals_at_once_each_leave_an_event_and_none_applies_twice(either):
    await either.up(scaling())
    stack, row = await either.at("policy")
    await asyncio.gather(*(signals.signal(either.services, stack, row, None) for _ in range(100)))
    await either.rest()
    reasons = await signal_reasons(either)
    applied = [reason for reason in reasons if reason.startswith("Resizing")]
    assert len(reasons) == 100
    assert 3 <= len(either.world.things) == 2 + len(applied) <= 10


async def test_a_signal_that_changes_nothing_starts_no_cooldown(engine):
    await engine.up(scaling(adjustment=-1, cooldown=600))
    await engine.signal("policy")
    await signals.scale(engine.services, (await engine.rows())["g"], 4)
    for _ in range(2):
        await engine.rest()
        await engine.signal("policy")
    await engine.rest()
    said = await signal_reasons(engine)
    assert ["size stays" in said[0], "to 3" in said[2], "cooldown" in said[3]] == [True] * 3
    assert len(engine.world.things) == 3


async def test_a_signal_during_an_update_waits_for_it(either):
    await either.up(scaling())
    either.world.closed.add("g")
    await either.submit(scaling(beside={"slow": thing(gate="g")}))
    for _ in range(2):
        await either.signal("policy")
    either.world.closed.clear()
    assert (await either.rest()).state == "UPDATE_COMPLETE"
    assert await either.outputs() == {"size": 3}


async def test_a_size_outside_the_bounds_is_refused(engine):
    await engine.up(scaling())
    with pytest.raises(Refused, match="2 to 10"):
        await signals.scale(engine.services, (await engine.rows())["g"], 11)


async def test_a_size_past_the_limit_leaves_the_group_as_it_was(tmp_path):
    async with running(tmp_path, max_resources=6) as engine:
        await engine.up(scaling(adjustment=8))
        await engine.signal("policy")
        assert "CONVERGENCE_MAX_RESOURCES" in (await signal_reasons(engine))[0]
        document = numbered({"get_attr": ["size", "value"]})
        document["resources"]["size"] = thing(value=5)
        stack = await engine.up(document, "late", expect="CREATE_FAILED")
        assert "CONVERGENCE_MAX_RESOURCES" in stack.reason
        assert len(engine.world.things) == 3


async def test_scaling_in_takes_the_oldest_by_an_order_finer_than_a_second(engine):
    await engine.up(scaling(min_size=1))
    for size in (2, 3, 4, 2):
        await signals.scale(engine.services, (await engine.rows())["g"], size)
        await engine.rest()
    assert sorted(engine.world.things) == ["thing-3", "thing-4"]


async def test_one_unhealthy_member_is_replaced_alone(engine):
    await engine.up(scaling(min_size=4))
    member = next(path for path in await engine.rows() if path.startswith("g/"))
    await signals.mark(engine.services, *await engine.at(member), unhealthy=True, reason=None)
    engine.world.log.clear()
    await engine.up(scaling(min_size=4))
    assert engine.world.log == [("create", member[2:]), ("delete", member[2:])]


async def test_a_rolling_update_goes_on_after_a_restart_in_its_pause(tmp_path):
    policy = {"rolling_update": {"max_batch_size": 2, "pause_time": 1}}
    async with running(tmp_path, working=False) as engine:
        async with engine.runtime.working():
            await engine.up(numbered(4, thing(value="old"), policy))
            await engine.submit(numbered(4, thing(value="new"), policy))
            await until(lambda: engine.world.calls("update"))
        async with engine.runtime.working():
            assert (await engine.rest()).state == "UPDATE_COMPLETE"
        updates = [e for e in await engine.events() if e.action == "UPDATE" and e.name.isdigit()]
        assert [{e.name for e in half} for half in (updates[:4], updates[4:])] == [
            {"3", "2"},
            {"1", "0"},
        ]
        assert updates[4].time - updates[3].time >= 1


async def test_pauses_longer_than_the_timeout_leave_the_group_as_it_was(engine):
    policy = {"rolling_update": {"pause_time": 60}}
    await engine.up(numbered(3, policy=policy), timeout_mins=1)
    before = await engine.states()
    stack = await engine.up(numbered(3, thing(value="new"), policy), expect="UPDATE_FAILED")
    assert "pauses add up to 120 s" in stack.reason
    assert await engine.states() == before


async def test_removals_in_updates_that_overtake_each_other_all_hold(tmp_path):
    async with running(tmp_path, working=False) as engine:
        async with engine.runtime.working():
            await engine.up(numbered(5))
        by_id = (await engine.rows())["g/1"].physical_id
        await engine.submit(numbered(4, remove=[by_id]))
        await engine.submit(numbered(3, remove=["3", "nobody"]))
        async with engine.runtime.working():
            await engine.rest()
        assert sorted(engine.world.values()) == ["0", "2", "4"]
        assert any("no member is known as nobody" in e.reason for e in await engine.events())


async def test_a_load_balancer_never_lists_a_member_that_is_changing(engine):
    listed = []

    class Balancer(engine.world.provider()):
        def write(self, verb, id, resource):
            listed.append(len(resource.properties.value))
            super().write(verb, id, resource)

    json_list = {"type": "json", "default": []}
    files = {
        "lb.yaml": template(
            {"b": resource("Test::Balancer", value={"get_param": "Instances"})},
            parameters={"Instances": json_list},
        ),
        "server.yaml": template(
            {"s": thing(value={"get_param": "ImageId"})},
            parameters={
                "ImageId": {"type": "string"},
                "InstanceType": {"type": "string"},
                "Tags": json_list,
            },
        ),
    }

    def document(image):
        group = resource(
            "OS::Heat::InstanceGroup",
            AvailabilityZones=["z"],
            LaunchConfigurationName={"get_resource": "config"},
            Size=2,
            LoadBalancerNames=["lb"],
        )
        return template(
            {
                "lb": resource("lb.yaml"),
                "config": resource(
                    "AWS::AutoScaling::LaunchConfiguration", ImageId=image, InstanceType="t"
                ),
                "g": group | {"update_policy": {"RollingUpdate": {"MaxBatchSize": 1}}},
            }
        )

    engine.register("Test::Balancer", Balancer)
    environment = {"resource_registry": {"AWS::EC2::Instance": "server.yaml"}}
    for image in ("old", "new"):
        await engine.up(document(image), files=files, environment=environment)
    assert listed == [0, 2, 1, 1, 2]


async def test_a_repair_mends_what_drifted_replaces_what_is_gone_and_keeps_sizes(either):
    await either.up(scaling(desired_capacity=3))
    await either.signal("policy")
    await either.rest()
    world = either.world
    del world.things["thing-1"]
    world.things["thing-2"]["value"] = "tampered"
    world.log.clear()

    await actions.check_for_drift(either.services, await either.stack(), repair=False)
    await either.rest()
    found = await lookups.drifted_rows(either.store, either.ids["s"])
    assert sorted(row.drift for row in found) == ["changed: value", "gone"]
    assert world.log == []

    await actions.check_for_drift(either.services, await either.stack(), repair=True)
    await either.rest()
    assert sorted(verb for verb, _ in world.log) == ["create", "update"]
    assert world.values() == {"old": 4}


async def test_a_tagged_stack_heals_itself_while_a_hopeless_resource_backs_off(engine):
    world = engine.world
    document = template({"hopeless": thing(value="h"), "sound": thing(value="s")})
    await engine.up(document, tags=["converge-every=0.2"])

    def lose(name):
        world.things = {id: made for id, made in world.things.items() if made["name"] != name}

    world.broken.add("h")
    lose("hopeless")
    await until(lambda: world.calls("create").count("hopeless") >= 4)
    lose("sound")
    await until(lambda: world.values()["s"])
    tries = [
        e.time
        for e in await engine.events()
        if (e.name, e.action, e.status) == ("hopeless", "CREATE", "IN_PROGRESS")
    ]
    assert tries[3] - tries[2] >= 0.4
    world.broken.clear()

    async def healed():
        return (
            set((await engine.states()).values()) == {"CREATE_COMPLETE"} and len(world.things) == 2
        )

    await until(healed)


async def test_cancelling_the_removal_of_a_group_brings_its_members_back(engine):
    class Lingering(engine.world.provider()):
        async def delete(self, context, resource):
            await super().delete(context, resource)
            return Pending(0.01) if "g" in engine.world.closed else Done()

    engine.register("Test::Lingering", Lingering)
    await engine.up(numbered(3, resource("Test::Lingering", value="%index%")))
    engine.world.closed.add("g")
    await engine.submit(template())
    await until(lambda: not engine.world.things)
    await actions.cancel(engine.services, await engine.stack(), roll_back=True)
    engine.world.closed.clear()
    assert (await engine.rest()).state == "ROLLBACK_COMPLETE"
    assert sorted(engine.world.values()) == ["0", "1", "2"]


async def test_a_repair_does_not_carry_on_a_roll_that_failed(engine):
    await engine.up(scaling(min_size=3))
    engine.world.broken.add("new")
    stack = await engine.up(scaling(thing(value="new"), min_size=3), expect="UPDATE_FAILED")
    engine.world.broken.clear()
    await actions.check_for_drift(engine.services, stack, repair=True)
    assert (await engine.rest()).state == "UPDATE_FAILED"
    assert engine.world.values() == {"old": 2, "new": 1}


async def test_signals_count_from_the_members_in_service_after_one_has_failed(engine):
    await engine.up(scaling())
    for broken in ({"old"}, {"old"}, set()):
        engine.world.broken = broken
        await engine.signal("policy")
        await engine.rest()
    assert len(engine.world.things) == 3


async def test_a_member_that_is_a_stack_and_is_marked_unhealthy_is_repaired(engine):
    files = {"member.yaml": template({"t": thing()})}
    stack = await engine.up(numbered(2, resource("member.yaml")), files=files)
    await signals.mark(engine.services, *await engine.at("g/1"), unhealthy=True, reason=None)
    engine.world.log.clear()
    await actions.check_for_drift(engine.services, stack, repair=True)
    await engine.rest()
    assert engine.world.log == [("create", "t"), ("delete", "t")]


async def test_overtaken_removals_also_reach_a_group_in_a_nested_stack(tmp_path):
    root = template({"n": resource("inner.yaml")})
    async with running(tmp_path, working=False) as engine:
        async with engine.runtime.working():
            await engine.up(root, files={"inner.yaml": numbered(5)})
        await engine.submit(root, files={"inner.yaml": numbered(4, remove=["1"])})
        await engine.submit(root, files={"inner.yaml": numbered(3, remove=["2"])})
        async with engine.runtime.working():
            await engine.rest()
        assert sorted(engine.world.values()) == ["0", "3", "4"]


@pytest.mark.parametrize("adjustment", [-1, 1])
async def test_a_group_is_adopted_at_the_size_that_signals_gave_it(engine, adjustment):
    await engine.up(document := scaling(adjustment=adjustment, desired_capacity=3))
    await engine.signal("policy")
    data = await actions.abandon(engine.services, await engine.rest())
    await engine.rest()
    await engine.up(document, expect="ADOPT_COMPLETE", export=data)
    members = {row.physical_id for path, row in (await engine.rows()).items() if "/" in path}
    assert members == engine.world.things.keys() and len(members) == 3 + adjustment
    await engine.up(document)
    assert len(engine.world.things) == 3
