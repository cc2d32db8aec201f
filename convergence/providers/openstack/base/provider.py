"""The base of every cloud type.

An action is straight-line code that looks at the cloud, does what is missing and raises `NotYet`
where it would wait. It is then run again from the top, perhaps by another worker.
"""

import re
from abc import abstractmethod
from collections.abc import Awaitable, Callable, Collection, Mapping, Sequence
from contextlib import suppress
from typing import Any, ClassVar, Generic, NoReturn, TypeVar

from convergence.providers import (
    Attribute,
    Context,
    Diff,
    Done,
    Observed,
    Pending,
    Provider,
    Quota,
    Resource,
    Step,
)
from convergence.providers.abilities import Wholes
from convergence.providers.openstack.base.agreement import agrees
from convergence.providers.openstack.base.fields import SHOW, Fields
from convergence.providers.openstack.base.wire import to_wire, wirings
from convergence.providers.openstack.client import limits, names
from convergence.providers.openstack.client.cloud import Cloud
from convergence.providers.openstack.client.collection import Json
from convergence.providers.openstack.client.errors import CloudError, NoSuchThing, ReadFault
from convergence.providers.openstack.client.settings import CloudSettings

P = TypeVar("P", bound=Fields)

SETTINGS = CloudSettings()
MARK_PREFIX = "convergence:"
FIRST_POLL_SECONDS = 0.2
SLOWEST_POLL_SECONDS = 4.0


def without_marks(tags: Sequence[str]) -> list[str]:
    """Whichever resource put the mark there: the thing may have been imported since."""
    return [tag for tag in tags if not tag.startswith(MARK_PREFIX)]


class NotYet(Exception):
    """Store what the job holds, and run the action again: after a pause that grows, or at once."""

    def __init__(self, *, pause: bool = True, seconds: float | None = None) -> None:
        self.pause = pause and seconds is None
        self.seconds = seconds or 0.0
        """For an action that knows when there will be news."""


class Job(Generic[P]):
    """One call's view of a resource, and what it wants stored."""

    def __init__(self, context: Context, cloud: Cloud, resource: Resource[P]) -> None:
        progress = resource.progress if isinstance(resource.progress, Mapping) else {}
        self.context = context
        self.cloud = cloud
        self.resource = resource
        self.properties = resource.properties
        self.physical_id = resource.physical_id
        self.reference: str | None = None
        self.data = dict(resource.data)
        # Kept with the data, so that a stack which adopts the thing knows it too.
        self.mark: str = self.data.setdefault("mark", MARK_PREFIX + resource.token)
        self.polls: int = progress.get("polls", 0)
        self.failed_polls: int = progress.get("failed_polls", 0)
        self.waiting_since: float | None = progress.get("waiting_since")
        self.did: list[str] = list(progress.get("did", ()))

    @property
    def id(self) -> str:
        if self.physical_id is None:
            raise NoSuchThing("resource", self.resource.name)
        return self.physical_id

    def plain_name(self, longest: int) -> str:
        """The physical name, for a service that allows only short names with few characters."""
        name = re.sub(r"[^A-Za-z0-9_.-]", "-", self.resource.physical_name)
        return name if len(name) <= longest else name[: longest - 13] + name[-13:]

    def made(self, physical_id: str) -> NoReturn:
        """Have the id stored before anything else can fail."""
        self.physical_id = physical_id
        raise NotYet(pause=False)

    async def once(self, name: str, act: Callable[[], Awaitable[object]]) -> bool:
        """Do something whose effect can't be read back. True if it was done just now."""
        if name in self.did:
            return False
        await act()
        self.did.append(name)
        return True

    async def resolve(self, constraint: str, value: str) -> str:
        if names.UUID.fullmatch(value):
            return value
        return await self.context.once(
            ("id of", constraint, value), lambda: names.look_up(self.cloud, constraint, value)
        )

    async def wire(self, values: Fields) -> Json:
        return await to_wire(values, self.resolve)


Action = Callable[[Job[P]], Awaitable[Json | None]]


class CloudProvider(Provider, Generic[P]):
    site = "cloud"
    request_timeout = SETTINGS.api_timeout
    attributes: ClassVar[Mapping[str, Attribute]] = SHOW

    @abstractmethod
    async def make(self, job: Job[P]) -> Json | None:
        """Create the thing or see it through, and give its attributes."""

    async def change(self, job: Job[P], diff: Diff) -> Json | None:
        """Update the thing, and give its attributes if they may have changed."""
        return None

    @abstractmethod
    async def remove(self, job: Job[P]) -> None: ...

    @abstractmethod
    async def read(self, job: Job[P]) -> Json | None:
        """What the service says of the thing; None if it is gone."""

    def fault(self, thing: Json) -> str | None:
        """Why the thing is of no use, if it is in error."""
        return None

    async def live_properties(self, job: Job[P], thing: Json) -> Json:
        return {}

    async def fixed_properties(self, job: Job[P], thing: Json) -> Json:
        """Live values of the properties that no repair could put back, which an import compares."""
        return {}

    async def id_of(self, job: Job[P], thing: Json) -> str:
        return job.id

    async def parts_of(self, job: Job[P], thing: Json) -> list[str]:
        """The ids of other things that go with it, and so can't be imported by themselves."""
        return []

    async def wholes_of(self, job: Job[P], thing: Json) -> Wholes:
        return Wholes()

    async def warning(self, job: Job[P], thing: Json) -> str | None:
        """What a check should tell of the thing, though no repair would change it."""
        return None

    async def value_of(self, job: Job[P], thing: Json, attribute: str) -> Any:
        return thing.get(attribute)

    async def shown(self, job: Job[P], thing: Json) -> Json:
        """The attribute `show`."""
        return thing

    async def while_busy(self, job: Job[P], error: CloudError) -> None:
        """A service said "not now". Raise if it will always say so."""

    async def stored_attributes(self, job: Job[P], thing: Json) -> Json:
        return {
            name: await self.value_of(job, thing, name)
            for name, attribute in self.attributes.items()
            if not attribute.live
        }

    async def run(self, context: Context, resource: Resource[P], action: Action[P]) -> Step:
        job = await self.job(context, resource)
        pause, seconds, failed_polls = True, 0.0, 0
        try:
            attributes = await action(job)
        except NotYet as wait:
            pause, seconds = wait.pause, wait.seconds
        except ReadFault:
            failed_polls = job.failed_polls + 1
            if job.physical_id is None or failed_polls > SETTINGS.failed_polls:
                raise
        except CloudError as error:
            if not error.busy:
                raise
            await self.while_busy(job, error)
        else:
            return Done(job.physical_id, attributes, job.data, job.reference)
        if pause:
            seconds = min(FIRST_POLL_SECONDS * 1.5 ** min(job.polls, 20), SLOWEST_POLL_SECONDS)
        progress = {"polls": job.polls + pause, "failed_polls": failed_polls, "did": job.did}
        if job.waiting_since:
            progress["waiting_since"] = job.waiting_since
        return Pending(seconds, progress, job.physical_id, job.data)

    async def job(self, context: Context, resource: Resource[P]) -> Job[P]:
        return Job(context, await context.cloud(), resource)

    async def create(self, context: Context, resource: Resource[P]) -> Step:
        return await self.run(context, resource, self.make)

    async def update(self, context: Context, resource: Resource[P], diff: Diff) -> Step:
        return await self.run(context, resource, lambda job: self.change(job, diff))

    async def delete(self, context: Context, resource: Resource[P]) -> Step:
        if resource.physical_id is None or resource.data.get("released"):
            return Done()
        return await self.run(context, resource, self.remove)

    async def observe(self, context: Context, resource: Resource[P]) -> Observed | None:
        job, checked = await self.job(context, resource), resource.properties.checked()
        job.properties = checked or resource.properties
        if (thing := await self._present(job)) is None:
            return None
        return Observed(
            await self.live_properties(job, thing) if checked else {},
            await self.stored_attributes(job, thing),
            self.fault(thing),
            await self.warning(job, thing) if checked else None,
        )

    async def differences(
        self, context: Context, resource: Resource[P], unknown: Collection[str]
    ) -> Json:
        job, thing = await self._as_far_as_known(context, resource)
        return {} if thing is None else await self.compare(job, thing, unknown)

    async def true_id(self, context: Context, resource: Resource[P]) -> str | None:
        job, thing = await self._as_far_as_known(context, resource)
        return None if thing is None else await self.id_of(job, thing)

    async def parts(self, context: Context, resource: Resource[P]) -> list[str]:
        job, thing = await self._as_far_as_known(context, resource)
        return [] if thing is None else await self.parts_of(job, thing)

    async def wholes(self, context: Context, resource: Resource[P]) -> Wholes:
        job, thing = await self._as_far_as_known(context, resource)
        return Wholes() if thing is None else await self.wholes_of(job, thing)

    async def _as_far_as_known(
        self, context: Context, resource: Resource[P]
    ) -> tuple[Job[P], Json | None]:
        job = await self.job(context, resource)
        job.properties = resource.properties.known()
        return job, await self._present(job)

    async def compare(self, job: Job[P], thing: Json, unknown: Collection[str]) -> Json:
        """Those of the fixed properties that are not as the template has them."""
        model, found = type(job.properties), await self.fixed_properties(job, thing)
        attributes = {info.alias or name: name for name, info in model.model_fields.items()}
        kinds = {wiring.name: wiring.refers_to for wiring in wirings(model)}
        return {
            name: live
            for name, live in found.items()
            if name in unknown
            or not await agrees(
                getattr(job.properties, attributes[name]), live, job.resolve, kinds.get(name)
            )
        }

    async def is_sound(self, context: Context, resource: Resource[P]) -> bool:
        thing = await self._present(await self.job(context, resource))
        return thing is not None and self.fault(thing) is None

    async def attribute(self, context: Context, resource: Resource[P], name: str) -> Any:
        job = await self.job(context, resource)
        if (thing := await self._present(job)) is None:
            return None
        return await (self.shown(job, thing) if name == "show" else self.value_of(job, thing, name))

    async def quota_use(self, context: Context, properties: Mapping[str, Any]) -> dict[str, int]:
        return {}

    async def quota(self, context: Context, name: str) -> Quota | None:
        service, cloud = name.partition(" ")[0], await context.cloud()
        quotas = await context.once(("quotas", service), lambda: limits.read(cloud, service))
        return quotas.get(name)

    async def _present(self, job: Job[P]) -> Json | None:
        with suppress(NoSuchThing):
            return await self.read(job)
        return None


class ReusesIds(CloudProvider[P]):
    """For things known by a name, which the replacement of one that has vanished takes again."""

    async def release(self, context: Context, resource: Resource[P]) -> Step:
        gone = await self._present(await self.job(context, resource)) is None
        return Done(data={**resource.data, "released": gone})

    async def take_back(self, context: Context, resource: Resource[P]) -> Step:
        return Done(data={**resource.data, "released": False})
