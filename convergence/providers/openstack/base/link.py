"""A type whose thing is wholly named by what the template says, such as a route on a router."""

from abc import abstractmethod
from collections.abc import Collection
from dataclasses import replace
from typing import ClassVar

from convergence.providers import Context, Diff, Failure, Resource, Step
from convergence.providers.openstack.base.provider import CloudProvider, Job, P
from convergence.providers.openstack.client.collection import Json
from convergence.providers.openstack.client.errors import CloudError


def as_a_part(link: Json) -> str:
    """What stands for a link that has no id, where two resources may not both have it."""
    return f"the link of {' and '.join(sorted(map(str, link.values())))}"


class RemovedBeforeReplacement(CloudProvider[P]):
    """For what a replacement may make again, and must not lose when the old one is deleted."""

    async def differences(
        self, context: Context, resource: Resource[P], unknown: Collection[str]
    ) -> Json:
        """It is found by its properties, so it can't be without any of them."""
        return dict.fromkeys(unknown) or await super().differences(context, resource, unknown)

    async def release(self, context: Context, resource: Resource[P]) -> Step:
        async def let_go(job: Job[P]) -> None:
            if job.physical_id is not None:
                await self.remove(job)
                job.data["released"] = True

        return await self.run(context, resource, let_go)

    async def take_back(self, context: Context, resource: Resource[P]) -> Step:
        async def rejoin(job: Job[P]) -> Json | None:
            job.data["released"] = False
            return await self.make(job)

        return await self.run(context, resource, rejoin)


class Link(RemovedBeforeReplacement[P]):
    """Its ends are stored before it is made, so after a crash there is nothing to search for."""

    request_timeout = 0.0
    natural_key = True
    exclusive: ClassVar[bool] = True
    """Whether it is an error that the link is there already."""

    async def ends(self, job: Job[P]) -> Json:
        """What is linked, by id."""
        return await job.wire(job.properties)

    @abstractmethod
    def identify(self, job: Job[P], ends: Json) -> str:
        """The physical id."""

    @abstractmethod
    async def read_link(self, job: Job[P], ends: Json) -> Json | None:
        """What the service says of the link; None if it is not there."""

    @abstractmethod
    async def add_link(self, job: Job[P], ends: Json) -> None: ...

    @abstractmethod
    async def remove_link(self, job: Job[P], ends: Json) -> None: ...

    async def settle(self, job: Job[P], ends: Json, *, linked: bool) -> None:
        """Wait, where adding and removing the link take time."""

    async def make(self, job: Job[P]) -> Json:
        if "ends" not in job.data:
            await self._claim(job, await self.ends(job))
        ends = job.data["ends"]
        await self._reach(job, ends, linked=True)
        return await self.stored_attributes(job, ends)

    async def _claim(self, job: Job[P], ends: Json) -> None:
        physical_id = self.identify(job, ends)
        if self.exclusive and await self.read_link(job, ends) is not None:
            raise Failure(f"{physical_id} already exists.", kind="Conflict")
        job.data["ends"] = ends
        job.made(physical_id)

    async def change(self, job: Job[P], diff: Diff) -> Json | None:
        if not diff.properties_changed:
            return None
        if "ends" not in job.data:  # It was adopted, and links what its properties said before.
            before = type(job.properties).model_validate(diff.before)
            as_it_was = Job(job.context, job.cloud, replace(job.resource, properties=before))
            job.data["ends"] = await self.ends(as_it_was)
        if (ends := await self.ends(job)) != job.data["ends"]:
            await self.remove(job)
            await self._claim(job, ends)
        return await self.make(job)

    async def remove(self, job: Job[P]) -> None:
        await self._reach(job, await self._held(job), linked=False)

    async def _reach(self, job: Job[P], ends: Json, *, linked: bool) -> None:
        async def reached() -> bool:
            return (await self.read_link(job, ends) is not None) == linked

        # The names of these steps are stored with an action that is under way.
        step, act = ("join", self.add_link) if linked else ("part", self.remove_link)
        try:
            if not await reached():
                await job.once(step, lambda: act(job, ends))
        except CloudError:
            # A request that is sent again is refused if the first, whose answer was lost, did it.
            if not await reached():
                raise
        await self.settle(job, ends, linked=linked)

    async def read(self, job: Job[P]) -> Json | None:
        ends = await self._held(job)
        thing = await self.read_link(job, ends)
        return None if thing is None else ends | thing

    async def id_of(self, job: Job[P], thing: Json) -> str:
        id = self.identify(job, await self._held(job))
        return job.id if id == job.resource.token else id

    async def _held(self, job: Job[P]) -> Json:
        """An adopted resource has stored nothing."""
        return job.data.get("ends") or await self.ends(job)
