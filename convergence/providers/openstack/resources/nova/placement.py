"""Flavors, server groups and host aggregates."""

from collections.abc import Set
from typing import Any, Literal

from convergence.providers import Number, Text
from convergence.providers.openstack.base.fields import Fields, InPlace, ProjectRef, reported
from convergence.providers.openstack.base.provider import Job, P, ReusesIds
from convergence.providers.openstack.base.rest import NaturalKey, Rest
from convergence.providers.openstack.client.collection import Json
from convergence.providers.openstack.client.services import AGGREGATES, FLAVORS, SERVER_GROUPS, nova
from convergence.providers.openstack.resources.nova.records import newest_record

Policy = Literal["anti-affinity", "affinity", "soft-anti-affinity", "soft-affinity"]


class Nova(Rest[P]):
    async def shown(self, job: Job[P], thing: Json) -> Json:
        return await newest_record(job, self.collection, thing)


class FlavorProperties(Fields):
    wire = {
        "flavorid": "id",
        "ephemeral": "OS-FLV-EXT-DATA:ephemeral",
        "is_public": "os-flavor-access:is_public",
        "tenants": None,
        "extra_specs": None,
    }

    tenants: InPlace[list[ProjectRef]] = []
    """The projects that may use a private flavor; the stack's own if there are none."""
    flavorid: Text | None = None
    name: Text | None = None
    ram: int
    """In MB."""
    vcpus: int
    disk: int = 0
    """In GB."""
    swap: int = 0
    """In MB."""
    ephemeral: int = 0
    """In GB."""
    rxtx_factor: Number = 1.0
    extra_specs: InPlace[dict[str, Text] | None] = None
    is_public: bool = True


FlavorJob = Job[FlavorProperties]


class Flavor(ReusesIds[FlavorProperties], Nova[FlavorProperties]):
    """A size of server."""

    Properties = FlavorProperties
    collection = FLAVORS
    known_by = NaturalKey(("id",))
    attributes = reported(boolean="is_public", map="extra_specs")

    async def body(self, job: FlavorJob) -> Json:
        body = await super().body(job)
        return body | {"id": job.resource.token} if body.get("id") in (None, "", "auto") else body

    async def search(self, job: FlavorJob, query: Json) -> list[Json]:
        flavor = await FLAVORS.get(job.cloud, query["id"])
        return [flavor] if flavor else []

    async def finish(self, job: FlavorJob, thing: Json, changed: Set[str]) -> None:
        if "extra_specs" in changed:
            wanted = job.properties.extra_specs or {}
            for key in (await self._specs(job)).keys() - wanted.keys():
                await FLAVORS.delete(job.cloud, job.id, "os-extra_specs", key)
            body = {"extra_specs": wanted}
            await FLAVORS.call(job.cloud, "POST", job.id, "os-extra_specs", body=body)
        if not job.properties.is_public:
            await self._admit(job)

    async def _admit(self, job: FlavorJob) -> None:
        listed = [await job.resolve("keystone.project", name) for name in job.properties.tenants]
        wanted = set(listed or [str((await job.cloud.whoami()).project_id)])
        access = await FLAVORS.call(job.cloud, "GET", job.id, "os-flavor-access")
        for project in wanted ^ {entry["tenant_id"] for entry in access["flavor_access"]}:
            action = "addTenantAccess" if project in wanted else "removeTenantAccess"
            body = {action: {"tenant": project}}
            await FLAVORS.call(job.cloud, "POST", job.id, "action", body=body)

    async def _specs(self, job: FlavorJob) -> Json:
        return dict((await FLAVORS.call(job.cloud, "GET", job.id, "os-extra_specs"))["extra_specs"])

    async def live_properties(self, job: FlavorJob, thing: Json) -> Json:
        return {"extra_specs": await self._specs(job)} if job.properties.extra_specs else {}

    async def value_of(self, job: FlavorJob, thing: Json, attribute: str) -> Any:
        if attribute == "extra_specs":
            return await self._specs(job)
        return thing["os-flavor-access:is_public"]


class GroupRules(Fields):
    max_server_per_host: int | None = None


class ServerGroupProperties(Fields):
    name: Text | None = None
    policies: list[Policy] = ["anti-affinity"]
    rules: GroupRules | None = None


class ServerGroup(Nova[ServerGroupProperties]):
    """Servers to keep together or apart. They join through the scheduler hint `group`."""

    Properties = ServerGroupProperties
    collection = SERVER_GROUPS
    known_by = NaturalKey(searchable=False)

    async def post(self, job: Job[ServerGroupProperties], body: Json) -> Json:
        if rules := body.pop("rules", None):
            body |= {"policy": next(iter(body.pop("policies")), None), "rules": rules}
            return await SERVER_GROUPS.at(nova("2.64")).create(job.cloud, body)
        return await super().post(job, body)

    async def fixed_properties(self, job: Job[ServerGroupProperties], thing: Json) -> Json:
        return await super().fixed_properties(job, await newest_record(job, self.collection, thing))


class AggregateProperties(Fields):
    wire = {"hosts": None, "metadata": None}

    name: InPlace[Text]
    availability_zone: InPlace[Text | None] = None
    hosts: InPlace[list[Text] | None] = None
    metadata: InPlace[dict[str, Text]] = {}


AggregateJob = Job[AggregateProperties]


class HostAggregate(Nova[AggregateProperties]):
    """A set of compute hosts that the scheduler treats alike."""

    Properties = AggregateProperties
    collection = AGGREGATES
    known_by = NaturalKey(searchable=False)
    resets = {"availability_zone": None}

    async def finish(self, job: AggregateJob, thing: Json, changed: Set[str]) -> None:
        if "hosts" in changed:
            await self._hold(job, thing, set(job.properties.hosts or ()))
        if "metadata" in changed:
            dropped = dict.fromkeys(thing["metadata"].keys() - {"availability_zone"})
            await self._act(job, "set_metadata", metadata=dropped | job.properties.metadata)

    async def send_delete(self, job: AggregateJob) -> None:
        """Nova deletes only an empty one."""
        if thing := await self.read(job):
            await self._hold(job, thing, set())
            await super().send_delete(job)

    async def _hold(self, job: AggregateJob, thing: Json, hosts: set[str]) -> None:
        for host in hosts ^ set(thing["hosts"]):
            await self._act(job, "add_host" if host in hosts else "remove_host", host=host)

    async def _act(self, job: AggregateJob, action: str, **details: Any) -> None:
        await AGGREGATES.call(job.cloud, "POST", job.id, "action", body={action: details})


TYPES = {
    "OS::Nova::ServerGroup": ServerGroup,
    "OS::Nova::Flavor": Flavor,
    "OS::Nova::HostAggregate": HostAggregate,
}
