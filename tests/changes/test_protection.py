import pytest

from convergence.engine.commands import actions, signals, submit
from convergence.engine.errors import Refused
from convergence.providers import Failure, Observed
from tests.changes.kit import CHILD, group, ids, maintain, protecting, scaling
from tests.plan.kit import at, plan
from tests.support.engine import CALLER, THING, request, resource, template, thing

FILES = {"child.yaml": CHILD}
STACK = {
    "db": thing(fixed=1),
    "tier": resource("child.yaml"),
    "web": group(3, resource("child.yaml")),
}
RESTRICTED = "whose restricted_actions has delete"


@pytest.mark.parametrize(
    ("address", "edit"),
    [
        ("db", {"db": None}),
        ("db", {"db": None, "database": thing(fixed=1)}),
        ("db", {"db": thing(fixed=2)}),
        ("tier/inner", {"tier": None}),
        ("tier/inner", {"tier": thing()}),
        ("web/2", {"web": group(2, resource("child.yaml"))}),
        ("web/*/inner", {"web": group(1, resource("child.yaml"))}),
    ],
)
async def test_the_stored_restriction_refuses_until_an_update_of_its_own_lifts_it(
    engine, address, edit
):
    await engine.up(template(STACK), files=FILES, environment=protecting(address))
    edited = template({name: each for name, each in (STACK | edit).items() if each})
    operations, calls = len(await engine.operations()), len(engine.world.log)

    for environment in protecting(address), {}:
        with pytest.raises(Refused, match=RESTRICTED):
            await engine.submit(edited, files=FILES, environment=environment)
    with pytest.raises(Refused, match=RESTRICTED):
        await actions.delete(engine.services, await engine.stack())
    assert (len(await engine.operations()), len(engine.world.log)) == (operations, calls)

    await engine.up(template(STACK), files=FILES)
    await engine.up(edited, files=FILES)
    assert engine.world.deleted


async def test_what_is_not_protected_changes_and_a_plan_shows_what_is(engine):
    environment = protecting("db", "web/0")
    await engine.up(template(STACK), files=FILES, environment=environment)
    smaller = {"db": thing(fixed=1, value="new"), "web": group(1, resource("child.yaml"))}
    await engine.up(template(smaller), files=FILES, environment=environment)
    assert set(await ids(engine)) == {"db", "web/0/inner"}

    changes = await plan(engine, template({"db": smaller["db"]}))
    assert at(changes, "web/0")["error"] == "delete is restricted for resource."
    with pytest.raises(Refused, match=RESTRICTED):
        await maintain(engine, replace=["db"])


async def test_a_nested_stack_or_a_group_by_itself_is_refused_too(engine):
    await engine.up(template(STACK), files=FILES, environment=protecting("tier/inner", "web/1"))
    tier, web = (await engine.at("tier/inner"))[0], (await engine.at("web/1"))[0]
    with pytest.raises(Refused, match="delete tier/inner"):
        await actions.delete(engine.services, tier)
    for stack in tier, web:
        with pytest.raises(Refused, match=RESTRICTED):
            await submit.update(engine.services, stack, request(template()), CALLER)


async def test_a_signal_passes_over_a_protected_member(engine):
    policy = resource(
        "OS::Heat::ScalingPolicy",
        auto_scaling_group_id={"get_resource": "web"},
        adjustment_type="change_in_capacity",
        scaling_adjustment=-2,
    )
    document = template({"web": scaling(3, thing()), "fewer": policy})
    await engine.up(document)
    rows = await engine.rows()
    oldest = min((p for p in rows if "/" in p), key=lambda p: (rows[p].created_at, rows[p].id))
    await engine.up(document, environment=protecting(oldest))

    for _ in range(2):
        await engine.signal("fewer")
        await engine.rest()
        assert [path for path in await ids(engine) if "/" in path] == [oldest]
    await signals.scale(engine.services, rows["web"], 2)
    await engine.rest()
    assert len(engine.world.things) == 2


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
    assert any("not repaired: delete is restricted" in e.reason for e in await engine.events())


async def test_a_repair_fails_at_a_protected_resource_that_would_have_to_follow(engine):
    resources = {"net": thing(), "db": thing(fixed={"get_resource": "net"})}
    await engine.up(template(resources), environment=protecting("db"))
    await mark_unhealthy(engine, "net")
    await actions.check_for_drift(engine.services, await engine.stack(), repair=True)
    stack = await engine.rest()
    assert (stack.state, engine.world.deleted) == ("UPDATE_FAILED", [])
    assert "resources.db: delete is restricted" in stack.reason


async def test_a_resize_deletes_no_member_that_a_restricted_balancer_lists(engine):
    listed, text = {"type": "json", "default": []}, {"type": "string"}
    given = {"ImageId": text, "InstanceType": text, "Tags": listed}
    files = {
        "lb.yaml": template(parameters={"Instances": listed}),
        "server.yaml": template({"s": thing()}, parameters=given),
    }
    web = resource(
        "AWS::AutoScaling::AutoScalingGroup",
        AvailabilityZones=["z"],
        MinSize=1,
        MaxSize=5,
        DesiredCapacity=2,
        LaunchConfigurationName={"get_resource": "config"},
        LoadBalancerNames=["lb"],
    )
    config = resource("AWS::AutoScaling::LaunchConfiguration", ImageId="i", InstanceType="t")
    document = template({"lb": resource("lb.yaml"), "config": config, "web": web})
    for restricted in {}, {"lb": {"restricted_actions": ["update", "replace"]}}:
        registry = {"AWS::EC2::Instance": "server.yaml", "resources": restricted}
        await engine.up(document, files=files, environment={"resource_registry": registry})
    operation = await signals.scale(engine.services, (await engine.at("web"))[1], 1)
    await engine.rest()
    assert "update is restricted" in (await engine.store.operation(operation.id)).reason
    assert engine.world.deleted == []


async def test_the_tag_refuses_a_delete_and_an_abandon(engine):
    await engine.up(template({"a": thing()}), tags=["protected"])
    for act in actions.delete, actions.abandon:
        with pytest.raises(Refused, match="has the tag protected"):
            await act(engine.services, await engine.stack())
    await engine.up(template({"a": thing()}))
    await engine.down()


async def test_retaining_is_the_way_out_of_a_failed_delete(engine):
    class Stubborn(engine.world.provider()):
        async def delete(self, context, resource):
            if resource.properties.value == "stuck":
                raise Failure("it is in use")
            return await super().delete(context, resource)

    engine.register(THING, Stubborn)
    resources = {
        "tier": resource("child.yaml", value="stuck"),
        "db": thing(value="db"),
        "a": thing(),
    }
    await engine.up(template(resources), files=FILES, environment=protecting("db"))

    await actions.delete(engine.services, await engine.stack(), retained=["db"])
    assert (await engine.rest()).state == "DELETE_FAILED"
    with pytest.raises(Refused, match="has no resource at tier/typo"):
        await actions.delete(engine.services, await engine.stack(), retained=["tier/typo"])
    left = [path for path in await ids(engine) if path != "a"]
    await actions.delete(engine.services, await engine.stack(), retained=left)
    assert (await engine.rest()).state == "DELETE_COMPLETE"
    assert set(engine.world.values()) == {"stuck", "db"}


@pytest.mark.parametrize(
    ("action", "resources"), [("delete", {}), ("replace", {"a": thing(fixed=2)})]
)
async def test_a_request_may_refuse_deletes_or_replacements(engine, action, resources):
    await engine.up(template({"a": thing(fixed=1)}))
    with pytest.raises(Refused, match=f"would {action} a, and the request refuses any {action}"):
        await engine.submit(template(resources), refuse=[action])
    await engine.up(template(resources), refuse=list({"delete", "replace"} - {action}))


@pytest.mark.parametrize("holder", ["tier", "web"])
async def test_what_protects_from_above_refuses_the_delete_of_a_nested_stack(engine, holder):
    for given in {"environment": protecting(holder)}, {"tags": ["protected"]}:
        await engine.up(template(STACK), files=FILES, **given)
        nested = await engine.store.stack((await engine.at(holder))[1].physical_id)
        with pytest.raises(Refused, match=f"delete {holder}, {RESTRICTED}|has the tag protected"):
            await actions.delete(engine.services, nested)
    assert not engine.world.deleted


async def test_an_update_of_a_nested_stack_lifts_no_restriction_from_above(engine):
    await engine.up(template(STACK), files=FILES, environment=protecting("tier/inner"))

    async def tier():
        return (await engine.at("tier/inner"))[0]

    await submit.update(engine.services, await tier(), request(CHILD), CALLER)
    await engine.rest()
    with pytest.raises(Refused, match=RESTRICTED):
        await actions.delete(engine.services, await tier())
    with pytest.raises(Refused, match=RESTRICTED):
        await submit.update(engine.services, await tier(), request(template()), CALLER)


async def test_an_operator_is_told_of_members_that_a_smaller_size_would_keep(engine):
    web = template({"web": scaling(2, resource("child.yaml"))})
    await engine.up(web, files=FILES, environment=protecting("web/*/inner"))
    with pytest.raises(Refused, match="web must keep 2 of its members"):
        await signals.scale(engine.services, (await engine.at("web"))[1], 1)
