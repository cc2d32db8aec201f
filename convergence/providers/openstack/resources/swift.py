"""Object storage."""

from abc import abstractmethod
from typing import Annotated, Any
from urllib.parse import urlsplit

from pydantic import Field

from convergence.providers import Attribute, Context, Done, Failure, Resource, Step, Text
from convergence.providers.interface import NAME_IN_HEAT
from convergence.providers.openstack.base.fields import SHOW, Fields
from convergence.providers.openstack.base.provider import CloudProvider, Job, NotYet, P
from convergence.providers.openstack.client.collection import Json, segment
from convergence.providers.openstack.client.errors import CloudError
from convergence.providers.openstack.client.services import SWIFT

OWNER = "x-container-meta-convergence-token"
SETTINGS = ("x-container-read", "x-container-write", "x-container-meta-")
PURGE_BATCH = 200

HeaderName = Annotated[Text, Field(pattern=r"^[A-Za-z0-9!#$%&'*+.^_`|~-]+$")]
HeaderText = Annotated[Text, Field(pattern=r"^[^\x00-\x08\x0a-\x1f\x7f]*$")]
LOCATION = SHOW | {
    "DomainName": Attribute("The host that serves it."),
    "WebsiteURL": Attribute("Its URL."),
}


class Storage(CloudProvider[P]):
    """A container. A replacement of the same name takes it over, objects and all."""

    request_timeout = 0.0
    natural_key = True
    holds_data = True

    def kind_of_thing(self) -> str:
        return "container"

    def name(self, job: Job[P]) -> str:
        return job.resource.physical_name

    def purges(self, job: Job[P]) -> bool:
        return False

    @abstractmethod
    async def headers(self, job: Job[P]) -> dict[str, str]: ...

    async def make(self, job: Job[P]) -> Json:
        if job.physical_id is None:
            job.made(self.name(job))
        headers = {name.lower(): value for name, value in (await self.headers(job)).items()}
        headers[OWNER] = job.mark
        if OWNER in (replaced := await self.read(job) or {}):
            # A PUT merges headers, so a public container would stay public. An empty one unsets.
            headers = {name: "" for name in replaced if name.startswith(SETTINGS)} | headers
        await job.cloud.call(SWIFT, "PUT", _path(job), headers=headers)
        return await self.stored_attributes(job, {})

    async def read(self, job: Job[P]) -> Json | None:
        # Any one replica may still name the previous owner.
        newest = {"X-Newest": "true"}
        try:
            return dict((await job.cloud.call(SWIFT, "HEAD", _path(job), headers=newest)).headers)
        except CloudError as error:
            if error.status == 404:
                return None
            raise

    async def remove(self, job: Job[P]) -> None:
        container = await self.read(job)
        # One that Heat made names no owner.
        is_unmarked = NAME_IN_HEAT in job.data or job.data.get("unmarked")
        owners = job.resource.data.get("mark"), *([None] if is_unmarked else [])
        if container is None or container.get(OWNER) not in owners:
            return
        query = {"format": "json", "limit": PURGE_BATCH}
        objects = (await job.cloud.call(SWIFT, "GET", _path(job), query=query)).json() or []
        if objects and not self.purges(job):
            raise Failure(
                f"The container {job.id} is not empty.", kind="ResourceActionNotSupported"
            )
        for each in objects:
            await _delete(job, f"{_path(job)}/{segment(each['name'])}")
        if objects:
            raise NotYet
        await _delete(job, _path(job))

    async def import_data(self, context: Context, resource: Resource[P]) -> Json:
        """The token that it bears is this resource's from now on."""
        owner = (await self.read(await self.job(context, resource)) or {}).get(OWNER)
        return {"mark": owner} if owner else {"unmarked": True}

    async def release(self, context: Context, resource: Resource[P]) -> Step:
        """Nothing to let go of: the replacement puts its own token on the container."""
        return Done()

    async def take_back(self, context: Context, resource: Resource[P]) -> Step:
        return await self.create(context, resource)

    async def value_of(self, job: Job[P], thing: Json, attribute: str) -> Any:
        root = await job.cloud.root(SWIFT)
        return {
            "DomainName": urlsplit(root).hostname,
            "WebsiteURL": root + _path(job),
            "RootURL": root,
            "ObjectCount": int(thing.get("x-container-object-count", 0)),
            "BytesUsed": int(thing.get("x-container-bytes-used", 0)),
            "HeadContainer": thing,
        }.get(attribute)


def _path(job: Job[Any]) -> str:
    return f"/{segment(job.id)}"


async def _delete(job: Job[Any], path: str) -> None:
    try:
        await job.cloud.call(SWIFT, "DELETE", path)
    except CloudError as error:
        if error.status != 404:
            raise


class ContainerProperties(Fields):
    name: Annotated[Text, Field(pattern="^[^/]*$")] | None = None
    read_acl: HeaderText | None = Field(None, alias="X-Container-Read")
    write_acl: HeaderText | None = Field(None, alias="X-Container-Write")
    container_meta: dict[HeaderName, HeaderText] = Field({}, alias="X-Container-Meta")
    account_meta: dict[HeaderName, HeaderText] = Field({}, alias="X-Account-Meta")
    PurgeOnDelete: bool = False
    """Whether to delete its objects with it. Otherwise it is deleted only if empty."""


ContainerJob = Job[ContainerProperties]


class Container(Storage[ContainerProperties]):
    """A Swift container."""

    Properties = ContainerProperties
    attributes = LOCATION | {
        "RootURL": Attribute("The URL of its account."),
        "ObjectCount": Attribute("How many objects it holds.", "integer", live=True),
        "BytesUsed": Attribute("Their size.", "integer", live=True),
        "HeadContainer": Attribute("Its headers.", "map", live=True),
    }

    def name(self, job: ContainerJob) -> str:
        return job.properties.name or super().name(job)

    def purges(self, job: ContainerJob) -> bool:
        return job.properties.PurgeOnDelete

    async def headers(self, job: ContainerJob) -> dict[str, str]:
        given = job.properties
        acls = {"X-Container-Read": given.read_acl, "X-Container-Write": given.write_acl}
        meta = {f"X-Container-Meta-{key}": value for key, value in given.container_meta.items()}
        return meta | {name: acl for name, acl in acls.items() if acl is not None}

    async def fixed_properties(self, job: ContainerJob, thing: Json) -> Json:
        meta = job.properties.container_meta
        return {
            "name": job.id,
            "X-Container-Read": thing.get("x-container-read"),
            "X-Container-Write": thing.get("x-container-write"),
            "X-Container-Meta": {key: thing.get(f"x-container-meta-{key.lower()}") for key in meta},
        }

    async def make(self, job: ContainerJob) -> Json:
        attributes = await super().make(job)
        if meta := job.properties.account_meta:
            headers = {f"X-Account-Meta-{key}": value for key, value in meta.items()}
            await job.cloud.call(SWIFT, "POST", "", headers=headers)
        return attributes


TYPES = {"OS::Swift::Container": Container}
