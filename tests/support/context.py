"""Drives providers with no engine: a `Context` in memory, and resources that live in it.

    context = MemoryContext(TYPES)
    text = await context.create("OS::Heat::RandomString", {"length": 8})
    assert len(text.attributes["value"]) == 8

`step` makes one call to the provider; `run` goes on until the action is done.
"""

import asyncio
import json
import time
import uuid
from dataclasses import replace

from convergence.providers import Diff, Done, Failure, Pending, Received, Record, Resource


def _stored(value):
    """As it would come back from the database."""
    return json.loads(json.dumps(value))


class MemoryRecords:
    def __init__(self):
        self.all = {}

    async def put(self, kind, id, body, key=None):
        old, now = self.all.get((kind, id)), time.time()
        times = (old.created_at, now) if old else (now, None)
        self.all[kind, id] = Record(id, key, _stored(body), *times)

    async def replace(self, kind, record, body):
        if unchanged := self.all.get((kind, record.id)) is record:
            await self.put(kind, record.id, body, record.key)
        return unchanged

    async def get(self, kind, id):
        return self.all.get((kind, id))

    async def list(self, kind, key=None):
        of_kind = [record for (its_kind, _), record in self.all.items() if its_kind == kind]
        return [record for record in of_kind if key in (None, record.key)]

    async def delete(self, kind, id):
        self.all.pop((kind, id), None)


class Driven:
    """A resource, with what the engine would store of it. It has every field of `Resource`."""

    def __init__(self, context, provider, resource):
        self.context, self.provider, self.resource = context, provider, resource
        self._reference = None

    def __getattr__(self, name):
        return getattr(self.resource, name)

    @property
    def reference(self):
        return self._reference or self.physical_id or self.name

    async def ask(self, method, *arguments):
        """Call the provider and store nothing, as if the worker died before its commit."""
        self.context.current = self
        return await getattr(self.provider, method)(self.context, self.resource, *arguments)

    async def step(self, method, *arguments):
        try:
            step = await self.ask(method, *arguments)
        except Exception:
            self.resource = replace(self.resource, progress=None)
            raise
        given = {name: getattr(step, name, None) for name in ("physical_id", "attributes", "data")}
        self.resource = replace(
            self.resource,
            progress=_stored(step.progress) if isinstance(step, Pending) else None,
            **{name: _stored(value) for name, value in given.items() if value is not None},
        )
        if isinstance(step, Done) and step.reference:
            self._reference = step.reference
        return step

    async def run(self, method, *arguments):
        """Step until the action is done or waits for a signal, and return that last step."""
        while isinstance(step := await self.step(method, *arguments), Pending):
            if step.for_signal:
                break
            await asyncio.sleep(step.after)
        return step

    def change(self, **changes):
        """Give the resource new values for some properties, and return the diff."""
        before = self.properties.plain()
        properties = self.provider.Properties.model_validate({**before, **changes})
        self.resource = replace(self.resource, properties=properties)
        changed = (name for name, value in properties.plain().items() if value != before[name])
        return Diff(frozenset(changed), before=before)

    async def update(self, **changes):
        return await self.run("update", self.change(**changes))

    async def signal(self, body=None):
        answer = await self.ask("signal", body)
        if isinstance(answer, Received) and answer.record is not None:
            self.resource = replace(self.resource, signals=[*self.signals, _stored(answer.record)])
        return answer


class MemoryContext:
    project = "demo"
    stack_name = "stack"
    stack_action = "CREATE"
    public_url = "http://127.0.0.1:8004"
    max_signal_bytes = 2**20

    def __init__(self, types, cloud=None):
        self.stack_id = str(uuid.uuid4())
        self.records = MemoryRecords()
        self.resources = []
        self.current = None
        self._types, self._cloud, self._answers = types, cloud, {}

    def add(self, type, properties=None, *, name="thing", metadata=None):
        """A resource that is not created yet."""
        provider, token = self._types[type](), str(uuid.uuid4())
        resource = Resource(
            name=name,
            type=type,
            physical_name=f"{self.stack_name}-{name}-{token[-12:]}",
            token=token,
            properties=provider.Properties.model_validate(properties or {}),
            metadata=metadata or {},
        )
        self.resources.append(Driven(self, provider, resource))
        return self.resources[-1]

    async def create(self, type, properties=None, **more):
        driven = self.add(type, properties, **more)
        await driven.run("create")
        return driven

    @property
    def signal_url(self):
        return f"http://127.0.0.1/signal/{self.current.token}?a=1&signature=x"

    @property
    def metadata_url(self):
        return f"http://127.0.0.1/metadata/{self.current.token}?signature=x"

    def derive_secret(self, *names):
        return uuid.uuid5(uuid.UUID(self.stack_id), repr(names)).hex

    async def cloud(self):
        if self._cloud is None:
            raise Failure("No cloud is configured.")
        return self._cloud

    async def lookup(self, reference):
        for each in reversed(self.resources):
            if reference in (each.reference, each.physical_id, each.name):
                return each.resource
        return None

    async def once(self, key, ask):
        if key not in self._answers:
            self._answers[key] = asyncio.ensure_future(ask())
        return await self._answers[key]
