"""The run does every certain change, and nothing that the plan did not list."""

import re
from collections import Counter
from random import Random

import pytest

from tests.plan.kit import deeds, plan
from tests.support.engine import THING, World, resource, running, template, thing

NAMES = "a", "b", "c", "d"
KINDS = "thing", "thing", "nested", "group", "group", "stacks", "scaling", "chain", "absent"
SOURCES = "x", "y", "text", "flag", "reference", "attribute", "attribute"
COVERS = {"replace": ("replace", "update"), "delete": ("delete", "replace", "update")}
TOO_LONG = "will result in stack update timeout"
A_DAY = 86400

_VALUES = [(how, index) for how in SOURCES for index in range(3)]
_PACES = [(batch, serving, 0) for batch in (1, 2) for serving in range(4)]
_SLOTS = {
    "kind": KINDS,
    "value": _VALUES,
    "fixed": _VALUES,
    "size": range(4),
    "pace": [*[None] * 8, *_PACES, (1, 0, A_DAY), (2, 1, A_DAY)],
    "removed": [[], [], [], ["0"], ["1"], ["0", "2"]],
    "conditional": [False, False, True],
}
CHOICES = {(name, key): slot for name in NAMES for key, slot in _SLOTS.items()} | {
    "text": "xyz",
    "flag": [False, True],
    "inner": range(3),
    "broken": [None, None, "y", "z"],
}


def edited(random, state):
    keys = random.choices([*CHOICES, *["text"] * 6, "flag", "inner"], k=random.randint(1, 4))
    return state | {key: random.choice(CHOICES[key]) for key in keys}


def superseded(random, state):
    """An update that no worker gets to see. Its removals hold all the same."""
    removals = {(name, "removed"): random.choice(_SLOTS["removed"]) for name in NAMES}
    return edited(random, state) | removals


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


def definition(kind, properties, size, pace, removed):
    keys = "max_batch_size", "min_in_service", "pause_time"
    rolling = pace and dict(zip(keys, pace, strict=True))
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
        group["properties"]["removal_policies"] = [{"resource_list": removed}]
        return group | {"update_policy": {"rolling_update": rolling} if rolling else {}}
    return member


def revision(state):
    resources, earlier = {}, []
    for name in NAMES:
        if (kind := state[name, "kind"]) == "absent":
            continue
        properties = {key: value_of(state[name, key], earlier) for key in ("value", "fixed")}
        of_a_group = (state[name, key] for key in ("size", "pace", "removed"))
        resources[name] = definition(kind, properties, *of_a_group)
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
    possible = Counter(
        (address, covered)
        for address, action, sure in listed
        if not sure
        for covered in COVERS.get(action, [action])
    )

    def split_replacements(counts):
        """In a stack that is replaced, either of two old things may be called the one replaced."""
        for address, action in list(counts):
            if action == "replace" and address.startswith(replaced_stacks):
                times = counts.pop((address, action))
                counts.update({(address, "create"): times, (address, "delete"): times})

    replaced_stacks = tuple(f"{address}/" for address, action, _ in listed if action == "replace")
    for counts in certain, possible, done:
        split_replacements(counts)
    if succeeded:
        assert not certain - done, f"certain, but not done: {certain - done}"
    open_ended = tuple(address[:-1] for address, _, _ in listed if address.endswith("/*"))
    for address, action in done - certain - possible:
        # The run goes through a nested stack to find that nothing in it changes.
        is_passage = action == "update" and address in holders
        assert is_passage or address.startswith(open_ended), f"{action} {address} was not listed"


def compare_refusals(changes, stack):
    errors = [change for change in changes if "error" in change]
    assert all(TOO_LONG in change["error"] for change in errors), errors
    if stack.status == "COMPLETE":
        assert not any(change["certain"] for change in errors), f"no such error came: {errors}"
    elif TOO_LONG in stack.reason:
        is_certain = all(change["certain"] for change in changes)
        assert errors or not is_certain, f"the plan did not foresee that {stack.reason}"
    else:
        assert "would not work" in stack.reason, stack.reason


class History:
    """One stack, with a world of its own."""

    def __init__(self, engine, seed):
        self.engine, self.random, self.name = engine, Random(seed), f"seed{seed}"
        self.state = {key: self.random.choice(values) for key, values in CHOICES.items()}
        self.world, own_type = World(), f"{THING}{seed}"
        engine.register(own_type, self.world.provider())
        self.fields = {"name": self.name, "environment": {"resource_registry": {THING: own_type}}}
        self.before, self.since = {}, 0

    async def plan_and_submit(self):
        engine, random, calls = self.engine, self.random, list(self.world.log)
        if self.name in engine.ids:
            self.state = edited(random, self.state)
            self.world.broken = {self.state["broken"]} - {None}
            self.before = await engine.rows(self.name)
            self.since = len(await engine.events(self.name))
            for _ in range(random.choice([0, 0, 0, 1, 2])):
                await engine.submit(**revision(superseded(random, self.state)), **self.fields)
        self.changes = await plan(engine, **revision(self.state), **self.fields)
        assert self.world.log == calls
        assert all(change["cause"] for change in self.changes), self.changes
        await engine.submit(**revision(self.state), **self.fields)

    async def compare_with_the_run(self):
        stack = await self.engine.rest(self.name)
        compare_refusals(self.changes, stack)
        holders = {address for address, row in self.before.items() if row.nested}
        done = await deeds(self.engine, self.since, self.before, self.name)
        compare(self.changes, done, holders, stack.status == "COMPLETE")


@pytest.mark.seeds(16)
async def test_the_run_does_every_certain_change_and_nothing_unlisted(
    tmp_path, database_url, seeds
):
    """The histories go side by side on PostgreSQL, where their commits are shared and cheap."""
    problems = {}
    async with running(tmp_path, database=database_url) as engine:
        histories = [History(engine, seed) for seed in seeds]
        for step in range(4):
            async with engine.workers_busy():
                for history in histories:
                    await history.plan_and_submit()
            for history in histories:
                try:
                    await history.compare_with_the_run()
                except AssertionError as error:
                    problems[history.name, step] = str(error).partition("\n")[0]
    assert not problems, "\n".join(f"{where}: {what}" for where, what in problems.items())


@pytest.mark.parametrize(
    ("certain", "done"), [(True, {}), (False, {("a", "replace"): 1}), (False, {("b", "update"): 1})]
)
def test_the_comparison_catches_a_false_plan(certain, done):
    changes = [{"address": "a", "action": "update", "certain": certain}]
    with pytest.raises(AssertionError):
        compare(changes, Counter(done), holders=set(), succeeded=True)
