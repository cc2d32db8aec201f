"""Seeded histories of all that users do to a stack, with failures and updates that overtake.

Every history ends at its last template with nothing leaked, and on the way no thing is deleted or
replaced unless a template or a user asked for it. `make test-seeds` plays many.
"""

import asyncio
from collections import Counter
from contextlib import suppress
from dataclasses import dataclass, replace
from random import Random

import pytest
import pytest_asyncio

from convergence.engine.commands import actions, signals
from convergence.engine.errors import Refused
from tests.changes.kit import ids, protecting
from tests.support.engine import THING, resource, running, template, thing

NAMES = "abcde"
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


@dataclass(frozen=True)
class Part:
    """One resource of the root. Each of its things has a value that starts with its name."""

    shape: str
    type: str
    fixed: str
    count: int
    pace: tuple[int, int] | None
    value: str
    gate: str
    fail: bool = False

    @classmethod
    def draw(cls, random, name):
        return cls(
            shape=random.choice(["single", "single", "single", "group", "scaling"]),
            type=random.choice([THING, "child.yaml"]),
            fixed=random.choice("xxy"),
            count=random.randint(1, 3),
            pace=random.choice([None, (1, 0), (2, 0), (1, 1), (2, 2)]),
            value=name + random.choice("123"),
            gate=random.choice(["open", "slow"]),
        )

    def definition(self, uses):
        given = {key: getattr(self, key) for key in ("value", "fixed", "gate", "fail")}
        member = resource(self.type, uses=[{"get_resource": name} for name in uses], **given)
        pace = self.pace and {"max_batch_size": self.pace[0], "min_in_service": self.pace[1]}
        if self.shape == "group":
            group = resource("OS::Heat::ResourceGroup", count=self.count, resource_def=member)
            return group | ({"update_policy": {"rolling_update": pace}} if pace else {})
        if self.shape == "scaling":
            sizes = {"min_size": 0, "max_size": 5, "desired_capacity": self.count}
            rolling = pace or {"max_batch_size": 5}
            return resource(
                "OS::Heat::AutoScalingGroup", resource=member, rolling_updates=rolling, **sizes
            )
        return member

    @property
    def things(self):
        return (1 if self.shape == "single" else self.count) * (1 if self.type == THING else 2)

    @property
    def identity(self):
        """What can't change without the loss of a thing."""
        return self.shape, self.type, self.fixed, self.things

    @property
    def may_lose_things(self):
        """What has failed is replaced, and a roll that keeps members in service makes spares."""
        return self.fail or (self.shape != "single" and bool(self.pace and self.pace[1]))


def edited(random, parts, *, flawless):
    """Most edits are in place, so that most deletions would be surprises."""
    after = {}
    for name in NAMES:
        old, new = parts.get(name), Part.draw(random, name)
        (edit,) = random.choices(["none", "in place", "anew", "absent"], [3, 8, 2, 1])
        if old and edit in ("none", "in place"):
            new = old if edit == "none" else replace(old, value=new.value, gate=new.gate)
        if edit != "absent":
            after[name] = replace(new, fail=not flawless and random.random() < 0.06)
    return after


def document(random, parts, renames):
    """A part is at `a0` until it is renamed to `a1`. The template keeps all its `moved` entries."""
    resources, usable = {"handle": resource("OS::Heat::WaitConditionHandle")}, []
    for name in random.sample(list(parts), len(parts)):
        uses = random.sample(usable, random.randint(0, min(2, len(usable))))
        resources[address := f"{name}{renames[name]}"] = parts[name].definition(uses)
        if parts[name].shape == "single":
            usable.append(address)
        elif parts[name].shape == "scaling":
            resources[f"{name}_policy"] = resource(
                "OS::Heat::ScalingPolicy",
                auto_scaling_group_id={"get_resource": address},
                adjustment_type="change_in_capacity",
                scaling_adjustment=random.choice([-1, 1]),
            )
    moved = {f"{name}{n}": f"{name}{n + 1}" for name in parts for n in range(renames[name])}
    return template(resources) | {"moved": moved}


class History:
    def __init__(self, engine, seed):
        self.engine, self.random, self.name = engine, Random(seed), f"s{seed}"
        engine.reset_world()
        self.world, self.services = engine.world, engine.services
        self.parts, self.document, self.renames = {}, None, Counter()
        self.asked = [{}]
        """The revisions that the stack may hold parts of: the last to succeed, and all since."""
        self.given_up = set()
        """Parts that a user has resized or marked unhealthy since then."""
        self.is_settled = False
        self.steps, self._checked = [], 0

    async def stack(self):
        return await self.engine.stack(self.name)

    def may_lose_things(self, name):
        parts = [revision.get(name) for revision in self.asked]
        return (
            name in self.given_up
            or len({part and part.identity for part in parts}) > 1
            or (len(parts) > 1 and any(part.may_lose_things for part in parts))
        )

    def check_deletions(self):
        for made in self.world.deleted[self._checked :]:
            assert self.may_lose_things(made["value"][0]), f"no one asked to delete {made}"
        self._checked = len(self.world.deleted)

    async def come_to_rest(self):
        self.world.closed = set()
        stack = await self.engine.rest(self.name)
        self.check_deletions()
        return stack

    async def a_moment(self):
        for _ in range(self.random.randint(0, 30)):
            await self.stack()
            await asyncio.sleep(0.002)
        self.check_deletions()

    def edit(self, parts):
        self.renames.update(name for name in parts if self.random.random() < 0.2)
        self.parts, self.is_settled = parts, False
        self.document = document(self.random, parts, self.renames)
        self.asked.append(parts)
        self.steps.append((parts, dict(self.renames)))

    async def send(self, **fields):
        """A move that would lose a thing is refused, and the user then lets the thing go."""
        fields |= {"files": FILES, "disable_rollback": self.random.random() < 0.5}
        while True:
            try:
                return await self.engine.submit(self.document, self.name, **fields)
            except Refused as refusal:
                if not str(refusal).startswith("moved: "):
                    raise
                name = str(refusal).removeprefix("moved: ")[0]
                assert self.may_lose_things(name)
                moved = self.document["moved"]
                self.document["moved"] = {old: moved[old] for old in moved if old[0] != name}

    async def submit(self, *, flawless=False):
        self.edit(edited(self.random, self.parts, flawless=flawless))
        await self.send()

    async def update(self, *, flawless=False):
        await self.submit(flawless=flawless)
        await self.settle()

    async def settle(self):
        stack = await self.come_to_rest()
        if not any(part.fail for part in self.parts.values()):
            assert stack.state in ("CREATE_COMPLETE", "UPDATE_COMPLETE"), stack.reason
            assert self.world.values() == Counter({p.value: p.things for p in self.parts.values()})
            self.asked, self.given_up, self.is_settled = [self.parts], set(), True

    async def begin_an_update(self):
        self.world.closed = {"slow"}
        await self.submit()
        await self.a_moment()

    async def cancel(self):
        await self.begin_an_update()
        with suppress(Refused):  # It is over already.
            roll_back = self.random.random() < 0.5
            await actions.cancel(self.services, await self.stack(), roll_back=roll_back)
        await self.a_moment()

    async def signal(self):
        rows = await self.engine.rows(self.name)
        takers = [name for name in rows if name == "handle" or name.endswith("_policy")]
        for name in self.random.sample(takers, min(2, len(takers))):
            self.given_up |= {name[0]} if name != "handle" else set()
            with suppress(Refused):  # It is not made yet, or its group is not.
                await signals.signal(self.services, await self.stack(), rows[name], None)
        await self.a_moment()

    async def repair(self):
        stack = await self.come_to_rest()
        values, calls = self.world.values(), len(self.world.log)
        harmed = sorted(self.world.things) if self.is_settled else []
        for id in self.random.sample(harmed, min(2, len(harmed))):
            if self.random.random() < 0.5:
                del self.world.things[id]
            else:
                self.world.things[id]["value"] += " as someone has changed it"
        await actions.check_for_drift(self.services, stack, repair=True)
        await self.come_to_rest()
        assert self.world.values() == values
        assert harmed or self.world.log[calls:] == []

    async def adopt(self):
        if not self.is_settled:
            await self.update(flawless=True)
        stack, calls = await self.come_to_rest(), len(self.world.log)
        data = await actions.abandon(self.services, stack)
        await self.come_to_rest()
        await self.engine.up(self.document, self.name, "ADOPT_COMPLETE", files=FILES, export=data)
        assert self.world.log[calls:] == []

    async def import_a_thing(self):
        name, id = "f", f"outside-{len(self.steps)}"
        if name in self.parts or not self.is_settled:  # The next edit takes it out.
            await self.update(flawless=True)
        part = replace(Part.draw(self.random, name), shape="single", type=THING)
        made = {"value": "f0", "fixed": part.fixed, "uses": [], "ready": True}
        self.world.things[id] = made | {"token": None, "name": id}
        self.edit(self.parts | {name: part})
        self.document["import"] = {(address := f"f{self.renames[name]}"): id}
        await self.send()
        await self.settle()
        assert (await ids(self.engine, self.name))[address] == id

    async def protect(self):
        """Whatever is asked for next, a protected thing stays."""
        await self.come_to_rest()
        await self.update(flawless=True)
        had = await ids(self.engine, self.name)
        address = self.random.choice([path for path in had if had[path] in self.world.things])
        await self.send(environment=protecting(address))
        await self.come_to_rest()
        with pytest.raises(Refused, match="restricted_actions"):
            await actions.delete(self.engine.services, await self.stack())

        before = self.parts, self.document, self.renames.copy()
        try:
            await self.submit(flawless=True)
        except Refused as refusal:
            assert refusal.kind == "ResourceActionRestricted"
            self.parts, self.document, self.renames = before
            await self.send()
        await self.settle()
        assert had[address] in self.world.things

    async def play(self):
        await (self.update(flawless=True) if self.random.random() < 0.7 else self.begin_an_update())
        weights = {
            self.update: 2,
            self.begin_an_update: 3,
            self.cancel: 4,
            self.signal: 3,
            self.repair: 3,
            self.adopt: 1,
            self.import_a_thing: 1,
            self.protect: 2,
        }
        count = self.random.randint(2, 5)
        for step in self.random.choices(list(weights), list(weights.values()), k=count):
            self.steps.append(step.__name__)
            await step()
        if self.given_up:  # A resize that is queued would follow the last update.
            await self.come_to_rest()
        await self.update(flawless=True)

        rows = (await self.engine.rows(self.name)).values()
        assert {r.physical_id for r in rows if r.implementation == THING} == set(self.world.things)
        assert {row.status for row in rows} <= {"COMPLETE"}
        await self.engine.down(self.name)
        assert self.world.things == {}
        assert (await self.engine.store.tree(self.engine.ids[self.name])).resources == 0
        assert self.world.violations == []


@pytest_asyncio.fixture(scope="module", loop_scope="module", params=["embedded", "fleet"])
async def engine(request, tmp_path_factory):
    backing = {}
    if request.param == "fleet":
        postgres, redis = map(request.getfixturevalue, ("postgres", "redis"))
        backing = {"database": postgres.create_database(), "broker": redis.url, "secret_key": "k"}
    folder = tmp_path_factory.mktemp("histories")
    async with running(folder, cancel_grace_seconds=0.02, **backing) as harness:
        yield harness


@pytest.mark.seeds(10)
@pytest.mark.asyncio(loop_scope="module")
async def test_a_history_ends_at_its_last_template_and_destroys_nothing_unasked(engine, seed):
    history = History(engine, seed)
    try:
        await history.play()
    finally:
        print(*history.steps, sep="\n")
