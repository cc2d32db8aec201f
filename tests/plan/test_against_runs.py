"""The run does every certain change, and nothing that the plan did not list."""

import asyncio
import re
from collections import Counter
from contextlib import AsyncExitStack
from itertools import count

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from tests.plan.kit import deeds, plan
from tests.support.engine import THING, resource, running, template, thing

NAMES = "a", "b", "c", "d"
KINDS = "thing", "thing", "nested", "group", "stacks", "scaling", "chain", "absent"
SOURCES = "x", "y", "text", "flag", "reference", "attribute", "attribute"
COVERS = {"replace": ("replace", "update"), "delete": ("delete", "replace", "update")}

sources = st.tuples(st.sampled_from(SOURCES), st.integers(0, 2))
slots = {
    "kind": st.sampled_from(KINDS),
    "value": sources,
    "fixed": sources,
    "size": st.integers(0, 3),
    "pace": st.none() | st.tuples(st.integers(1, 2), st.integers(0, 3)),
    "conditional": st.sampled_from([False, False, True]),
}
inputs = {
    "text": st.sampled_from("xyz"),
    "flag": st.booleans(),
    "inner": st.integers(0, 2),
    "broken": st.sampled_from([None, None, "y", "z"]),
}
choices = {(name, key): slot for name in NAMES for key, slot in slots.items()} | inputs
edits = st.sampled_from([*choices, *["text"] * 6, "flag", "inner"]).flatmap(
    lambda key: st.tuples(st.just(key), choices[key])
)
histories = st.tuples(
    st.fixed_dictionaries(choices),
    st.lists(st.lists(edits, min_size=1, max_size=4), min_size=3, max_size=3),
)


def inner_template(version):
    inside = {
        "first": thing(value={"get_param": "value"}, fixed={"get_param": "fixed"}),
        "second": thing(fixed={"get_attr": ["first", "value"]}, value=version == 2),
        "maybe": {**thing(), "condition": {"equals": [{"get_param": "value"}, "x"]}},
    }
    if version:
        inside["third"] = thing(value={"get_resource": "first"})
    outputs = {"value": {"get_attr": ["first", "value"]}}
    if version == 1:
        outputs["OS::stack_id"] = {"get_resource": "first"}
    return template(inside, outputs, {key: {"type": "string"} for key in ("value", "fixed")})


def value_of(source, earlier):
    how, index = source
    if how == "text":
        return {"get_param": "text"}
    if how == "flag":
        return {"if": ["flag", "x", "z"]}
    if how in ("x", "y") or not earlier:
        return how[0]
    name, kind = earlier[index % len(earlier)]
    if how == "reference":
        return {"get_resource": name}
    if kind in ("thing", "nested"):
        return {"get_attr": [name, "value"]}
    path = ["outputs_list", "value"] if kind == "scaling" else ["refs" if index else "value"]
    return {"str_replace": {"template": "$", "params": {"$": {"get_attr": [name, *path]}}}}


def definition(kind, properties, size, pace):
    rolling = pace and {"max_batch_size": pace[0], "min_in_service": pace[1]}
    member = resource("inner.yaml" if kind in ("nested", "stacks") else THING, **properties)
    if kind == "scaling":
        sizes = {"min_size": 0, "max_size": 5, "desired_capacity": size}
        return resource(
            "OS::Heat::AutoScalingGroup", resource=member, rolling_updates=rolling, **sizes
        )
    if kind == "chain":
        types = [THING, "inner.yaml", THING][:size]
        return resource("OS::Heat::ResourceChain", resources=types, resource_properties=properties)
    if kind in ("group", "stacks"):
        group = resource("OS::Heat::ResourceGroup", count=size, resource_def=member)
        return group | {"update_policy": {"rolling_update": rolling} if rolling else {}}
    return member


def revision(state):
    resources, earlier = {}, []
    for name in NAMES:
        if (kind := state[name, "kind"]) == "absent":
            continue
        properties = {key: value_of(state[name, key], earlier) for key in ("value", "fixed")}
        resources[name] = definition(kind, properties, state[name, "size"], state[name, "pace"])
        if state[name, "conditional"]:
            resources[name]["condition"] = "flag"
        else:
            earlier.append((name, kind))
    document = template(resources, {}, {"text": {"type": "string"}, "flag": {"type": "boolean"}})
    return {
        "document": document | {"conditions": {"flag": {"get_param": "flag"}}},
        "files": {"inner.yaml": inner_template(state["inner"])},
        "parameters": {"text": state["text"], "flag": state["flag"]},
    }


def compare(changes, done, holders, succeeded):
    listed = [
        (re.sub(r"\(new-\d+\)", "(new)", c["address"]), c["action"], c["certain"]) for c in changes
    ]
    certain = Counter((address, action) for address, action, sure in listed if sure)
    if succeeded:
        assert not certain - done, f"certain, but not done: {certain - done}"
    possible = Counter(
        (address, covered)
        for address, action, sure in listed
        if not sure
        for covered in COVERS.get(action, [action])
    )
    open_ended = tuple(address[:-1] for address, _, _ in listed if address.endswith("/*"))
    for address, action in done - certain - possible:
        # The run goes through a nested stack to find that nothing in it changes.
        is_passage = action == "update" and address in holders
        assert is_passage or address.startswith(open_ended), f"{action} {address} was not listed"


@pytest.fixture(scope="module")
def engine(tmp_path_factory):
    with asyncio.Runner() as runner:
        exits = AsyncExitStack()
        opening = exits.enter_async_context(running(tmp_path_factory.mktemp("plans")))
        yield runner, runner.run(opening), count()
        runner.run(exits.aclose())


async def follow(harness, name, state, steps):
    harness.reset_world()
    for step in [[], *steps]:
        state = state | dict(step)
        harness.world.broken = {state["broken"]} - {None} if step else set()
        is_new = name not in harness.ids
        before = {} if is_new else await harness.rows(name)
        since = 0 if is_new else len(await harness.events(name))
        calls = list(harness.world.log)

        changes = await plan(harness, name=name, **revision(state))
        assert harness.world.log == calls
        assert all(change["cause"] and "error" not in change for change in changes), changes
        await harness.submit(name=name, **revision(state))
        stack = await harness.rest(name)

        assert stack.status == "COMPLETE" or "would not work" in stack.reason, stack.reason
        holders = {address for address, row in before.items() if row.nested}
        done = await deeds(harness, since, before, name)
        compare(changes, done, holders, stack.status == "COMPLETE")


@settings(max_examples=10, derandomize=True, deadline=None, suppress_health_check=list(HealthCheck))
@given(histories)
def test_the_run_does_every_certain_change_and_nothing_unlisted(engine, history):
    runner, harness, serial = engine
    runner.run(follow(harness, f"s{next(serial)}", *history))


@pytest.mark.parametrize(
    ("certain", "done"), [(True, {}), (False, {("a", "replace"): 1}), (False, {("b", "update"): 1})]
)
def test_the_comparison_catches_a_false_plan(certain, done):
    changes = [{"address": "a", "action": "update", "certain": certain}]
    with pytest.raises(AssertionError):
        compare(changes, Counter(done), holders=set(), succeeded=True)
