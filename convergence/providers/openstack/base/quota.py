"""The limits that one service sets for one project."""

from collections.abc import Set
from contextlib import suppress
from typing import Annotated, ClassVar, Self, TypeVar

from pydantic import Field, model_validator

from convergence.providers import Context, Diff, Resource
from convergence.providers.abilities import Wholes
from convergence.providers.openstack.base.fields import Fields, ProjectRef
from convergence.providers.openstack.base.link import RemovedBeforeReplacement
from convergence.providers.openstack.base.provider import Job
from convergence.providers.openstack.client.collection import Collection, Json
from convergence.providers.openstack.client.errors import NoSuchThing

Limit = Annotated[int, Field(ge=-1)]
"""-1 stands for no limit."""


class QuotaProperties(Fields):
    wire = {"project": None}

    project: ProjectRef

    @model_validator(mode="after")
    def _sets_a_limit(self) -> Self:
        limits = {name: value for name, value in self if name != "project"}
        if all(value is None for value in limits.values()):
            self.at_least_one(*limits)
        return self


Q = TypeVar("Q", bound=QuotaProperties)


class Quota(RemovedBeforeReplacement[Q]):
    """A project always has a quota. To delete one is to put all its limits back to the defaults."""

    request_timeout = 0.0
    natural_key = True
    collection: ClassVar[Collection]
    unreported: ClassVar[Set[str]] = frozenset()
    """Limits that the service accepts and then forgets."""

    async def make(self, job: Job[Q]) -> Json:
        if job.physical_id is None:
            job.data["project"] = await self._project(job)
            job.made(job.resource.physical_name)
        await self.collection.update(
            job.cloud, await self._project(job), await job.wire(job.properties)
        )
        return {}

    async def change(self, job: Job[Q], diff: Diff) -> Json | None:
        return await self.make(job) if diff.properties_changed else None

    async def remove(self, job: Job[Q]) -> None:
        with suppress(NoSuchThing):
            await self.collection.delete(job.cloud, await self._project(job))

    async def read(self, job: Job[Q]) -> Json | None:
        return await self.collection.get(job.cloud, await self._project(job))

    async def live_properties(self, job: Job[Q], thing: Json) -> Json:
        limits = (await job.wire(job.properties)).keys() - self.unreported
        return {name: thing[name] for name in limits if name in thing}

    async def parts(self, context: Context, resource: Resource[Q]) -> list[str]:
        return [f"the quota of {await self._project(await self.job(context, resource))}"]

    async def wholes(self, context: Context, resource: Resource[Q]) -> Wholes:
        return Wholes(types=(resource.type,))

    async def _project(self, job: Job[Q]) -> str:
        stored: str | None = job.data.get("project")
        return stored or await job.resolve("keystone.project", job.properties.project)
