"""A type that stands for several links, such as a user's roles or a router's routes."""

from abc import abstractmethod
from contextlib import suppress
from typing import ClassVar

from convergence.providers import (
    Context,
    Diff,
    Failure,
    Resource,
)
from convergence.providers.abilities import Wholes
from convergence.providers.openstack.base.link import RemovedBeforeReplacement, as_a_part
from convergence.providers.openstack.base.provider import Job, P
from convergence.providers.openstack.client.collection import Json
from convergence.providers.openstack.client.errors import NoSuchThing


class LinkSet(RemovedBeforeReplacement[P]):
    """It stores each link before it adds it, and removes only those that it has stored."""

    request_timeout = 0.0
    natural_key = True
    listing: ClassVar[str | None] = None
    """The property that has one entry for each link."""
    exclusive: ClassVar[bool] = False
    """Whether it is an error that a link is there already."""

    @abstractmethod
    async def links(self, job: Job[P], properties: P) -> list[Json]:
        """What those properties link, by id, in the order of `listing`."""

    @abstractmethod
    async def has_link(self, job: Job[P], link: Json) -> bool: ...

    @abstractmethod
    async def add_link(self, job: Job[P], link: Json) -> None: ...

    @abstractmethod
    async def remove_link(self, job: Job[P], link: Json) -> None: ...

    async def identify(self, job: Job[P]) -> str:
        """The physical id."""
        return job.resource.token

    async def make(self, job: Job[P]) -> Json:
        await self._converge(job, job.data.get("links", []))
        return {}

    async def change(self, job: Job[P], diff: Diff) -> None:
        if diff.properties_changed:
            before = type(job.properties).model_validate(diff.before)
            await self._converge(job, await self._held(job, before))

    async def remove(self, job: Job[P]) -> None:
        with suppress(NoSuchThing):
            await self._remove_links(job, await self._held(job, job.properties))

    async def read(self, job: Job[P]) -> Json | None:
        held = await self._held(job, job.properties.checked() or job.properties)
        present = [link for link in held if await self.has_link(job, link)]
        return {"links": present} if present or not held else None

    async def live_properties(self, job: Job[P], thing: Json) -> Json:
        if self.listing is None:
            return {}
        entries = job.properties.plain()[self.listing] or ()
        wanted = zip(entries, await self.links(job, job.properties), strict=True)
        return {self.listing: [entry for entry, link in wanted if link in thing["links"]]}

    async def parts(self, context: Context, resource: Resource[P]) -> list[str]:
        job = await self.job(context, resource)
        held = await self._held(job, resource.properties.known())
        return list(map(as_a_part, held))

    async def wholes(self, context: Context, resource: Resource[P]) -> Wholes:
        return Wholes(types=(resource.type,))

    async def _held(self, job: Job[P], properties: P) -> list[Json]:
        """An adopted resource has stored nothing, and holds what its properties say."""
        stored: list[Json] | None = job.data.get("links")
        return await self.links(job, properties) if stored is None else stored

    async def _converge(self, job: Job[P], held: list[Json]) -> None:
        wanted = await self.links(job, job.properties)
        new = [link for link in wanted if link not in held]
        if new or job.physical_id is None:
            for link in new:
                if self.exclusive and await self.has_link(job, link):
                    raise Failure(f"{':'.join(link.values())} already exists.", kind="Conflict")
            job.data["links"] = held + new
            job.made(job.physical_id or await self.identify(job))
        await self._remove_links(job, [link for link in held if link not in wanted])
        for link in wanted:
            if not await self.has_link(job, link):
                await self.add_link(job, link)
        job.data["links"] = wanted

    async def _remove_links(self, job: Job[P], links: list[Json]) -> None:
        for link in links:
            if await self.has_link(job, link):
                await self.remove_link(job, link)
