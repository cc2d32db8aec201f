"""A type that is create, read, update and delete on one collection."""

from collections.abc import Hashable, Mapping, Sequence, Set
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, ClassVar, Literal

from convergence.providers import Context, Diff, Resource
from convergence.providers.abilities import Wholes
from convergence.providers.openstack.base import wholes
from convergence.providers.openstack.base.provider import CloudProvider, Job, NotYet, P
from convergence.providers.openstack.base.wire import covers, from_wire, wirings
from convergence.providers.openstack.client import limits
from convergence.providers.openstack.client.collection import Collection, Json
from convergence.providers.openstack.client.errors import NoSuchThing, in_error

TOKEN_KEY = "convergence_token"


@dataclass(frozen=True, slots=True)
class Token:
    """The field in which a thing carries its resource's token."""

    field: str
    shape: Literal["text", "list", "map"] = "text"
    searchable: bool = True

    def stamp(self, body: Json, mark: str) -> Json:
        if self.shape == "list":
            return body | {self.field: [*body.get(self.field, ()), mark]}
        if self.shape == "map":
            return body | {self.field: {**body.get(self.field, {}), TOKEN_KEY: mark}}
        return body | {self.field: mark}

    def is_on(self, thing: Json, mark: str) -> bool:
        value = thing.get(self.field) or {}
        if self.shape == "list":
            return mark in value
        return bool(mark == (value.get(TOKEN_KEY) if self.shape == "map" else value))


@dataclass(frozen=True, slots=True)
class NaturalKey:
    """Fields that tell a thing which can't carry a token."""

    fields: tuple[str, ...] = ("name",)
    searchable: bool = True


@dataclass(frozen=True, slots=True)
class States:
    """Prefixes of the values of a status field."""

    field: str
    busy: tuple[str, ...]
    failed: tuple[str, ...] = ("ERROR",)
    failed_to_delete: tuple[str, ...] | None = None
    """For a service whose things keep an earlier failure's status while they are being deleted."""

    def stop_a_delete(self, status: str) -> bool:
        return self.failed_to_delete is None or status.startswith(self.failed_to_delete)


class Rest(CloudProvider[P]):
    collection: ClassVar[Collection]
    known_by: ClassVar[Token | NaturalKey]
    states: ClassVar[States | None] = None
    lingers: ClassVar[bool] = False
    """Whether a delete is only accepted, and takes effect later."""
    named: ClassVar[bool] = True
    """Whether the thing gets the physical name if the template gives it none."""
    resets: ClassVar[Mapping[str, Any]] = {}
    """What an update sends for a field that is no longer set. Lists are emptied."""
    never_drift: ClassVar[tuple[str, ...]] = ()
    """Properties that change in place, but that a repair could not or must not put back."""

    def __init_subclass__(cls) -> None:
        cls.natural_key = isinstance(getattr(cls, "known_by", None), NaturalKey)

    def kind_of_thing(self) -> Hashable:
        return self.collection.api.service, self.collection.path

    async def where(self, job: Job[P]) -> Collection:
        return self.collection

    async def body(self, job: Job[P]) -> Json:
        """The whole thing as the template wants it."""
        body = await job.wire(job.properties)
        if self.named and not body.get("name"):
            body["name"] = job.resource.physical_name
        return body

    async def changes(self, job: Job[P], diff: Diff) -> Json:
        """The body of an update."""
        body = await self.body(job)
        changes = {}
        for wiring in wirings(type(job.properties)):
            if wiring.name not in diff.changed:
                continue
            if wiring.field in body:
                changes[wiring.field] = body[wiring.field]
            elif wiring.field in self.resets or wiring.is_list:
                changes[wiring.field] = self.resets.get(wiring.field, [])
        return changes

    async def post(self, job: Job[P], body: Json) -> Json:
        return await (await self.where(job)).create(job.cloud, body)

    async def put(self, job: Job[P], changes: Json) -> None:
        await (await self.where(job)).update(job.cloud, job.id, changes)

    async def finish(self, job: Job[P], thing: Json, changed: Set[str]) -> None:
        """Apply properties that take calls of their own. On a create, those set are `changed`."""

    async def search(self, job: Job[P], query: Json) -> list[Json]:
        return await (await self.where(job)).list(job.cloud, **query)

    def fits(self, thing: Json, key: Json) -> bool:
        """Whether a thing has that natural key."""
        return covers(thing, key)

    async def make(self, job: Job[P]) -> Json:
        if job.physical_id is None:
            body = await self.body(job)
            if isinstance(self.known_by, Token):
                body = self.known_by.stamp(body, job.mark)
            elif "key" not in job.data:
                # What fits the key already is someone else's, and must never be adopted.
                job.data["key"] = {field: body.get(field) for field in self.known_by.fields}
                job.data["others"] = await self._matches(job)
                raise NotYet(pause=False)
            job.made(self.collection.id_of(await self.post(job, body)))
        thing = await self.settled(job, retry=True)
        given = {name for name, value in job.properties.plain().items() if value}
        await self.finish(job, thing, given)
        return await self.stored_attributes(job, thing)

    async def change(self, job: Job[P], diff: Diff) -> Json | None:
        if not diff.properties_changed:
            return None
        if changes := await self.changes(job, diff):
            await job.once("update", lambda: self.put(job, changes))
        thing = await self.settled(job)
        await self.finish(job, thing, diff.changed)
        return await self.stored_attributes(job, thing)

    async def remove(self, job: Job[P]) -> None:
        with suppress(NoSuchThing):
            await job.once("delete", lambda: self.send_delete(job))
            if self.lingers and (thing := await self.read(job)) is not None:
                fault = self.fault(thing)
                if fault and (self.states is None or self.states.stop_a_delete(fault)):
                    raise in_error(fault, await self.why(job, thing))
                raise NotYet

    async def send_delete(self, job: Job[P]) -> None:
        await (await self.where(job)).delete(job.cloud, job.id)

    async def read(self, job: Job[P]) -> Json | None:
        return await (await self.where(job)).get(job.cloud, job.id)

    async def settled(self, job: Job[P], *, retry: bool = False) -> Json:
        """The thing, once the service has finished with it."""
        if (thing := await self.read(job)) is None:
            raise NoSuchThing(self.collection.one or "resource", job.id)
        if self.states:
            status = str(thing.get(self.states.field))
            if status.startswith(self.states.failed):
                raise in_error(status, await self.why(job, thing), retry=retry)
            if status.startswith(self.states.busy):
                raise NotYet
        return thing

    async def why(self, job: Job[P], thing: Json) -> str | None:
        """The service's reason for an error status."""
        return None

    def fault(self, thing: Json) -> str | None:
        if self.states is None:
            return None
        status = str(thing.get(self.states.field))
        return status if status.startswith(self.states.failed) else None

    async def live_properties(self, job: Job[P], thing: Json) -> Json:
        """What an update could put right. The cloud is free to choose what was left unset."""
        wanted, own = await self.body(job), job.properties.plain()
        return {
            wiring.name: own[wiring.name]
            if covers(thing[wiring.field], wanted[wiring.field])
            else from_wire(wiring, thing[wiring.field])
            for wiring in wirings(type(job.properties))
            if wiring.updatable and wiring.name not in self.never_drift
            if wiring.field in thing and wiring.field in wanted
        }

    async def fixed_properties(self, job: Job[P], thing: Json) -> Json:
        return {
            wiring.name: from_wire(wiring, thing[wiring.field])
            for wiring in wirings(type(job.properties))
            if not wiring.updatable or wiring.name in self.never_drift
            if wiring.field in thing
        }

    async def id_of(self, job: Job[P], thing: Json) -> str:
        return self.collection.id_of(thing)

    async def wholes_of(self, job: Job[P], thing: Json) -> Wholes:
        return await wholes.of(job, self.collection, thing)

    async def find(self, context: Context, resource: Resource[P]) -> Sequence[str]:
        job = await self.job(context, resource)
        if self.natural_key and "key" not in job.data:
            return ()
        with suppress(NoSuchThing):
            return [id for id in await self._matches(job) if id not in job.data.get("others", ())]
        return ()

    async def quota_use(self, context: Context, properties: Mapping[str, Any]) -> dict[str, int]:
        return limits.one_of(self.collection, size=properties.get("size"))

    async def _matches(self, job: Job[P]) -> list[str]:
        sign = self.known_by
        if isinstance(sign, Token):
            listed = await self.search(job, {sign.field: job.mark} if sign.searchable else {})
            found = [thing for thing in listed if sign.is_on(thing, job.mark)]
        else:
            key = job.data["key"]
            query = {k: v for k, v in key.items() if v is not None and sign.searchable}
            found = [thing for thing in await self.search(job, query) if self.fits(thing, key)]
        return [self.collection.id_of(thing) for thing in found]
