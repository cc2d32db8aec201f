"""The engine and a worker in the test's own process, with a provider that keeps a ledger."""

import asyncio
import json
import time
from collections import Counter
from contextlib import asynccontextmanager
from typing import Annotated, Any
from unittest.mock import patch

from sqlalchemy import select

from convergence.engine.commands import actions, signals, submit
from convergence.engine.resolve import reading
from convergence.engine.resolve.view import View
from convergence.providers import (
    Attribute,
    Done,
    Failure,
    Observed,
    Pending,
    Properties,
    Provider,
    Updatable,
)
from convergence.settings import Settings
from convergence.store import tables
from convergence.store.database import Database
from convergence.store.leases import Leases
from convergence.store.migrations import migrate
from convergence.store.model import LIVE, Event, Operation, Stack
from convergence.store.sql import among, select_as
from convergence.template.model.bundle import Sources
from workers.runtime import open_runtime

CALLER = submit.Caller("test")
THING = "Test::Thing"


def template(resources=None, outputs=None, parameters=None):
    return {
        "heat_template_version": "2021-04-16",
        "parameters": parameters or {},
        "resources": resources or {},
        "outputs": {name: {"value": value} for name, value in (outputs or {}).items()},
    }


def resource(type_, **properties):
    return {"type": type_, "properties": properties}


def thing(**properties):
    return resource(THING, **properties)


def request(document, files=None, environment=None, **fields):
    texts = {k: v if isinstance(v, str) else json.dumps(v) for k, v in (files or {}).items()}
    sources = Sources(json.dumps(document), files=texts, environment=environment or {})
    return submit.Request(sources, **fields)


class World:
    """What `Test::Thing` has made. Like a cloud, it refuses to delete what is in use."""

    def __init__(self):
        self.things = {}
        self.log = []
        self.deleted = []
        self.violations = []
        self.closed = set()
        """A thing whose `gate` is in here stays pending."""
        self.broken = set()
        """A thing whose `value` is in here can't be made."""
        self.serial = 0

    def values(self):
        return Counter(made["value"] for made in self.things.values())

    def calls(self, verb):
        return [name for did, name in self.log if did == verb]

    def provider(world):
        class Thing(Provider):
            """A thing in the test's world."""

            class Properties(Properties):
                value: Annotated[Any, Updatable] = None
                fixed: Any = None
                uses: Annotated[list[str], Updatable] = []
                gate: Annotated[str | None, Updatable] = None
                fail: Annotated[bool, Updatable] = False

            attributes = {"value": Attribute("The value.")}

            async def create(self, context, resource):
                id = resource.physical_id
                if id is None:
                    world.serial += 1
                    id = f"thing-{world.serial}"
                    world.things[id] = {"token": resource.token, "name": resource.name}
                    self.write("create", id, resource)
                return self.outcome(id, resource)

            async def update(self, context, resource, diff):
                if resource.progress is None:
                    self.write("update", resource.physical_id, resource)
                return self.outcome(resource.physical_id, resource)

            def write(self, verb, id, resource):
                want = resource.properties
                world.log.append((verb, resource.name))
                world.things[id] |= {"value": want.value, "fixed": want.fixed, "uses": want.uses}
                world.things[id]["ready"] = False
                for used in want.uses:
                    if not world.things.get(used, {}).get("ready"):
                        world.violations.append(f"{verb} {resource.name}: {used} is not ready")

            def outcome(self, id, resource):
                want = resource.properties
                if want.gate in world.closed or (want.fail and resource.progress is None):
                    return Pending(0.005, physical_id=id)
                if want.fail or repr(want.value) in map(repr, world.broken):
                    if resource.progress is None:
                        return Pending(0, physical_id=id)
                    raise Failure(f"{want.value} would not work")
                world.things[id]["ready"] = True
                return Done(id, {"value": want.value})

            async def delete(self, context, resource):
                id = resource.physical_id
                if made := world.things.pop(id, None):
                    world.deleted.append(made)
                    world.log.append(("delete", resource.name))
                    for user in world.things.values():
                        if id in user["uses"]:
                            world.violations.append(f"{user['name']} still uses {resource.name}")
                return Done()

            async def observe(self, context, resource):
                made = world.things.get(resource.physical_id)
                return Observed({"value": made["value"]}) if made else None

            async def find(self, context, resource):
                return [id for id, made in world.things.items() if made["token"] == resource.token]

        return Thing


async def until(holds, seconds=60):
    """Poll a function, plain or async, until it gives something true."""
    began = time.monotonic()
    while True:
        result = holds()
        if result := await result if asyncio.iscoroutine(result) else result:
            return result
        waited = time.monotonic() - began
        assert waited < seconds, "it never came true"
        # Each look takes time from the engine that it waits for.
        await asyncio.sleep(min(0.01 + waited / 8, 0.1))


class Harness:
    """Stacks go by name, and resources by paths such as "group/3/port"."""

    def __init__(self, runtime):
        self.runtime, self.services, self.store = runtime, runtime.services, runtime.services.store
        self.ids = {}
        self.reset_world()

    def reset_world(self):
        self.world = World()
        self.register(THING, self.world.provider())

    def register(self, name, provider):
        self.services.catalog.add(name, provider)

    async def stack(self, name="s") -> Stack:
        return await self.store.stack(self.ids[name])

    async def submit(self, document, name="s", **fields):
        """Create or update, and return at once."""
        wanted = request(document, **fields)
        if name in self.ids and not (stack := await self.stack(name)).deleted_at:
            return await submit.update(self.services, stack, wanted, CALLER)
        submitted = await submit.create(self.services, name, wanted, CALLER)
        self.ids[name] = submitted.stack.id
        return submitted

    async def up(self, document, name="s", expect="COMPLETE", **fields):
        await self.submit(document, name, **fields)
        stack = await self.rest(name)
        assert stack.state.endswith(expect), f"{stack.state}: {stack.reason}"
        return stack

    async def down(self, name="s"):
        await actions.delete(self.services, await self.stack(name))
        stack = await self.rest(name)
        assert stack.state == "DELETE_COMPLETE", stack.reason

    async def rest(self, name="s"):
        """Wait until no operation is open and no task is alive."""
        task = tables.tasks.c
        live = select(task.id).where(task.root_id == self.ids[name], among(task.state, LIVE))

        async def quiet():
            return not await self.store.read(live.where(task.kind != "sweep").limit(1))

        await until(quiet)
        return await self.stack(name)

    async def outputs(self, name="s"):
        view = View(self.services, await self.store.tree(self.ids[name]))
        loaded = await view.load(self.ids[name])
        found = {key: await reading.output(view, loaded, key) for key in loaded.blueprint.outputs}
        assert not any(error for _, error in found.values()), found
        return {key: value for key, (value, _) in found.items()}

    async def rows(self, name="s", stack_id=None, prefix=""):
        """Every current row of the tree, by path."""
        found = {}
        for row in await self.store.all_rows(stack_id or self.ids[name]):
            if row.current:
                found[prefix + row.name] = row
                if row.nested:
                    found |= await self.rows(name, row.physical_id, f"{prefix}{row.name}/")
        return found

    async def states(self, name="s"):
        return {path: row.state for path, row in (await self.rows(name)).items()}

    async def events(self, name="s"):
        events = tables.events
        chosen = select_as(Event, events).where(events.c.root_id == self.ids[name])
        return [Event(*row) for row in await self.store.read(chosen.order_by(events.c.seq))]

    async def operations(self, name="s"):
        """Oldest first."""
        table = tables.operations
        chosen = select_as(Operation, table).where(table.c.root_id == self.ids[name])
        return [Operation(*row) for row in await self.store.read(chosen.order_by(table.c.id))]

    async def task_count(self, operation):
        task = tables.tasks.c
        return len(await self.store.read(select(task.id).where(task.operation_id == operation.id)))

    async def at(self, path, name="s"):
        """A resource's stack and row."""
        row = (await self.rows(name))[path]
        return await self.store.stack(row.stack_id), row

    @asynccontextmanager
    async def workers_busy(self):
        """No task is claimed until the end of this block."""
        free, claim = asyncio.Event(), Leases._claim

        async def claim_later(*arguments, **values):
            await free.wait()
            return await claim(*arguments, **values)

        with patch.object(Leases, "_claim", claim_later):
            try:
                yield
            finally:
                free.set()

    async def signal(self, path, body=None, name="s"):
        await signals.signal(self.services, *await self.at(path, name), body)


_migrated = []


async def settings_in(folder, **given):
    """A new SQLite database starts as a copy of a migrated one, which is quicker than migrating."""
    settings = Settings(data_dir=folder, **given)
    path = settings.data_dir / "convergence.db"
    if not (settings.database or path.exists()) and settings.data_dir.exists():
        if not _migrated:
            database = Database(f"sqlite:///{path}", settings.lease_seconds)
            await migrate(database)
            await database.close()
            _migrated.append(path.read_bytes())
        path.write_bytes(_migrated[0])
    return settings


@asynccontextmanager
async def running(data_dir, working=True, **settings):
    async with open_runtime(await settings_in(data_dir, **settings)) as runtime:
        if working:
            async with runtime.working():
                yield Harness(runtime)
        else:
            yield Harness(runtime)
