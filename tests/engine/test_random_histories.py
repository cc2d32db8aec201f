"""Random sequences of templates, with failures and updates that overtake each other."""

import asyncio
import tempfile
from collections import Counter

from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from convergence.engine.commands import actions
from convergence.engine.errors import Refused
from tests.support.engine import resource, running, template, thing

GIVEN = {
    "value": {"type": "string"},
    "fixed": {"type": "string"},
    "uses": {"type": "json"},
    "gate": {"type": "string"},
    "fail": {"type": "boolean"},
}
FILES = {
    "child.yaml": template(
        {
            "first": thing(**{name: {"get_param": name} for name in GIVEN}),
            "second": thing(value={"get_param": "value"}, uses=[{"get_resource": "first"}]),
        },
        {"OS::stack_id": {"get_resource": "second"}},
        GIVEN,
    )
}


@st.composite
def documents(draw, flawless=False):
    """A template, and how many things of each value it asks for."""
    names = draw(st.permutations("abcde"))[: draw(st.integers(0, 5))]
    resources, expected, usable = {}, Counter(), []
    for name in names:
        value = name + draw(st.sampled_from("12"))
        used = draw(st.lists(st.sampled_from(usable), max_size=2, unique=True)) if usable else []
        properties = {
            "value": value,
            "fixed": draw(st.sampled_from("xxy")),
            "uses": [{"get_resource": other} for other in used],
            "gate": draw(st.sampled_from(["open", "open", "slow"])),
            "fail": not flawless and draw(st.integers(0, 7)) == 7,
        }
        shape = draw(st.sampled_from(["plain", "plain", "nested", "group", "scaling"]))
        member = resource(draw(st.sampled_from(["Test::Thing", "child.yaml"])), **properties)
        count, each = draw(st.integers(1, 3)), 2 if member["type"] == "child.yaml" else 1
        pace = {
            "max_batch_size": draw(st.integers(1, 2)),
            "min_in_service": draw(st.integers(0, 2)),
        }
        if shape == "group":
            resources[name] = resource("OS::Heat::ResourceGroup", count=count, resource_def=member)
            if draw(st.booleans()):
                resources[name]["update_policy"] = {"rolling_update": pace}
        elif shape == "scaling":
            resources[name] = resource(
                "OS::Heat::AutoScalingGroup",
                min_size=count,
                max_size=count,
                resource=member,
                rolling_updates=pace,
            )
        else:
            resources[name], count = member, 1
            usable.append(name)
        expected[value] += count * each
    return template(resources), expected


STEPS = st.tuples(
    documents(),
    st.booleans(),
    st.sampled_from(["finish", "overtake", "overtake", "cancel"]),
    st.integers(0, 30),
)


async def play(steps, last, backing):
    with tempfile.TemporaryDirectory() as folder:
        async with running(folder, secret_key="k", **backing) as engine:
            world = engine.world
            for (document, _), disable_rollback, ending, turns in steps:
                world.closed = set() if ending == "finish" else {"slow"}
                await engine.submit(document, files=FILES, disable_rollback=disable_rollback)
                if ending == "finish":
                    await engine.rest()
                for _ in range(turns):
                    await engine.stack()
                    await asyncio.sleep(0.002)
                if ending == "cancel":
                    try:
                        await actions.cancel(engine.services, await engine.stack(), roll_back=True)
                    except Refused:
                        continue

            await engine.submit(last[0], files=FILES)
            world.closed = set()
            stack = await engine.rest()
            assert stack.state == "UPDATE_COMPLETE", stack.reason
            assert world.values() == last[1]
            rows = (await engine.rows()).values()
            assert {row.physical_id for row in rows if not row.nested} == set(world.things)
            assert {row.status for row in rows} <= {"COMPLETE"}
            await engine.down()
            assert world.things == {}
            assert (await engine.store.tree(stack.id)).resources == 0
            assert world.violations == []


@settings(max_examples=20, derandomize=True, deadline=None, suppress_health_check=list(HealthCheck))
@given(steps=st.lists(STEPS, min_size=1, max_size=4), last=documents(flawless=True))
def test_any_history_ends_at_the_last_template_with_nothing_leaked(backing, steps, last):
    asyncio.run(play(steps, last, backing))
