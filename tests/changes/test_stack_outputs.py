import pytest

from convergence.engine.commands import actions
from convergence.engine.errors import Refused
from tests.changes.kit import group
from tests.plan.kit import at, brief, plan
from tests.support.engine import resource, template, thing


def reading(stack, output="id"):
    return resource("Convergence::StackOutput", stack=stack, output=output)


def producer(value, hidden=False, **resources):
    parameters = {"given": {"type": "string", "default": value, "hidden": hidden}}
    return template(resources, {"id": {"get_param": "given"}}, parameters)


READER = template(
    {"shared": reading("network"), "user": thing(value={"get_attr": ["shared", "value"]})}
)


async def test_a_changed_value_shows_in_the_plan_at_any_depth(engine):
    await engine.up(producer("one"), "network")
    document, files = template({"web": group(2, resource("r.yaml"))}), {"r.yaml": READER}
    await engine.up(document, files=files)
    assert await plan(engine, document, files=files) == []

    await engine.up(producer("two"), "network")
    changes = await plan(engine, document, files=files)
    assert brief(changes)["web/1/shared"] == "update"
    assert at(changes, "web/0/user")["properties"][0]["after"] == "two"
    await engine.up(document, files=files)
    assert engine.world.values() == {"two": 2}


async def test_what_is_read_stays_until_it_is_no_longer_read(either):
    await either.up(producer("one"), "network")
    await either.up(READER)
    with pytest.raises(Refused, match=r"outputs are read, by s \(id\)"):
        await actions.delete(either.services, await either.stack("network"))
    with pytest.raises(Refused, match="The output id can't be removed, since s reads it"):
        await either.submit(template(), "network")
    await either.up(template())
    await either.down("network")


async def test_a_secret_stays_secret(engine):
    await engine.up(producer("first-secret", hidden=True), "network")
    await engine.up(READER)
    await engine.up(producer("second-secret", hidden=True), "network")
    changes = await plan(engine, READER)
    assert set(brief(changes)) == {"shared", "user"}
    assert "-secret" not in str(changes)


async def test_a_cycle_and_what_is_not_there_are_refused(engine):
    await engine.up(producer("a"), "a")
    await engine.up(producer("b", link=reading("a")), "b")
    await engine.up(producer("c", link=reading("b")), "c")
    refusals = {"a": "cycle", "c": "cycle", "nowhere": "has no stack nowhere"}
    for other, why in refusals.items():
        with pytest.raises(Refused, match=why):
            await engine.submit(producer("a", link=reading(other)), "a")
    with pytest.raises(Refused, match="a has no output idd; did you mean"):
        await engine.submit(template({"link": reading("a", "idd")}), "d")


async def test_an_output_whose_resource_is_being_made_is_not_read(engine):
    engine.world.closed = {"slow"}
    await engine.submit(
        template({"a": thing(gate="slow")}, {"id": {"get_resource": "a"}}), "network"
    )
    with pytest.raises(Refused, match="needs a, which isn't ready"):
        await engine.submit(READER)
    engine.world.closed = set()


async def test_an_output_that_a_rollback_would_take_away_is_not_read(engine):
    await engine.up(producer("one"), "network")
    engine.world.closed = {"slow"}
    growing = template({"a": thing(gate="slow")}, {"id": "two", "new": "three"})
    await engine.submit(growing, "network")
    with pytest.raises(Refused, match="a rollback could take it away"):
        await engine.submit(template({"link": reading("network", "new")}))
    await engine.up(template({"link": reading("network", "id")}))
    engine.world.closed = set()
    await engine.rest("network")
    await engine.up(template({"link": reading("network", "new")}))
