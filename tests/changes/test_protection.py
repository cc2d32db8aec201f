import pytest

from convergence.engine.commands import actions, signals, submit
from convergence.engine.errors import Refused
from convergence.providers import Failure
from tests.changes.kit import CHILD, VALUE, group, ids, maintain, protecting, scaling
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


@pytest.mark.parametrize("broken", ["net", "tier", "tier/inner"])
async def test_the_restriction_of_a_broken_resource_can_be_set_and_lifted(engine, broken):
    net = {"get_resource": "net"}
    files = {"child.yaml": template({"inner": thing(fixed={"get_param": "value"})}, None, VALUE)}
    document = template({"net": thing(), "tier": resource("child.yaml", value=net)})
    await engine.up(document, files=files, disable_rollback=False)
    await signals.mark(engine.services, *await engine.at(broken), unhealthy=True, reason=None)
    calls = len(engine.world.log)

    await engine.up(document, files=files, environment=(protected := protecting("tier/inner")))
    assert "but this changes only restricted_actions" in (await engine.stack()).reason
    for edited, environment in (document, protected), (document | {"description": "new"}, {}):
        with pytest.raises(Refused, match=RESTRICTED):
            await engine.submit(edited, files=files, environment=environment)
    with pytest.raises(Refused, match=RESTRICTED):
        await actions.delete(engine.services, (await engine.at("tier/inner"))[0])
    assert await plan(engine, document, files=files) == []
    await engine.up(document, files=files)
    assert len(engine.world.log) == calls

    before = await ids(engine)
    await actions.check_for_drift(engine.services, await engine.stack(), repair=True)
    await engine.rest()
    assert before["tier/inner"] not in engine.world.things


async def test_protecting_what_a_failed_update_has_yet_to_replace_leaves_it_failed(engine):
    def document(version, **more):
        db = thing(fixed={"get_resource": "net"}) | {"depends_on": list(more)}
        return template({"net": thing(fixed=version), "db": db, **more})

    await engine.up(document(1))
    failing = document(2, bad=thing(fail=True) | {"depends_on": "net"})
    await engine.up(failing, expect="UPDATE_FAILED")
    calls = len(engine.world.log)
    given = {"environment": protecting("db"), "disable_rollback": False}
    await engine.up(failing, expect="UPDATE_FAILED", **given)
    assert "The last update is still not complete" in (await engine.stack()).reason
    with pytest.raises(Refused, match=RESTRICTED):
        await engine.submit(document(2))
    assert len(engine.world.log) == calls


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


@pytest.mark.parametrize(
    ("members", "refused"),
    [
        ({"0": thing(fixed=2)}, "would replace web/0"),
        ({"1": resource("empty.yaml")}, "would delete web/1/inner"),
        ({"1": resource("renamed.yaml")}, "takes no moved or import"),
    ],
)
async def test_a_template_for_a_groups_own_stack_is_held_against_its_members(
    engine, members, refused
):
    renamed = template({"other": thing(value="v")}) | {"moved": {"inner": "other"}}
    files = FILES | {"empty.yaml": template()}
    await engine.up(
        template({"web": group(1, thing(fixed=1))}),
        files=files,
        environment=protecting("web/0", "web/1/inner"),
    )

    async def send(members, **more):
        given = request(template(members), files=files | more)
        await submit.update(engine.services, (await engine.at("web/0"))[0], given, CALLER)
        await engine.rest()

    had = {"0": thing(fixed=1, value="new"), "1": resource("child.yaml")}
    await send(had, **{"notes.txt": "import: in a file that is no template"})
    assert set(await ids(engine)) == {"web/0", "web/1/inner"}
    with pytest.raises(Refused, match=refused):
        await send(had | members, **({"renamed.yaml": renamed} if "moved" in refused else {}))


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
