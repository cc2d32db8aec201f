"""What the types of the service plug-ins share."""

from typing import Any, TypeVar

from convergence.providers import Text
from convergence.providers.openstack.base.fields import Fields, InPlace
from convergence.providers.openstack.base.provider import MARK_PREFIX, Job, NotYet
from convergence.providers.openstack.base.rest import Rest
from convergence.providers.openstack.client.collection import Json
from convergence.providers.openstack.resources.neutron.base import Neutron


class Described(Fields):
    name: InPlace[Text | None] = None
    description: InPlace[Text | None] = None


D = TypeVar("D", bound=Described)


class ShowsDescription(Neutron[D]):
    """A type with the attribute `description`, which leaves out the token."""

    resets = {"description": ""}

    async def value_of(self, job: Job[D], thing: Json, attribute: str) -> Any:
        if attribute == "description" and thing[attribute].startswith(MARK_PREFIX):
            return job.properties.description or ""
        return thing.get(attribute)


class WaitsForAgent(Rest[D]):
    """Neutron refuses to update it until an agent has applied the last change."""

    async def put(self, job: Job[D], changes: Json) -> None:
        if (await self.collection.require(job.cloud, job.id))["status"].startswith("PENDING"):
            raise NotYet
        await super().put(job, changes)
