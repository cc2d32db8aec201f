"""What Neutron's types share."""

from collections.abc import Sequence, Set
from dataclasses import replace
from typing import Self

from pydantic import model_validator

from convergence.providers import Diff, Text
from convergence.providers.openstack.base.fields import Fields, InPlace, Map
from convergence.providers.openstack.base.provider import Job, P
from convergence.providers.openstack.base.rest import Rest, States, Token
from convergence.providers.openstack.base.wire import covers
from convergence.providers.openstack.client.collection import Json
from convergence.providers.openstack.client.services import AGENTS

BUILDING = States("status", busy=("BUILD",), failed=("ERROR", "DEGRADED"))


class WithSpecs(Fields):
    value_specs: InPlace[Map] = {}
    """More fields for the request, such as those of an extension."""

    @model_validator(mode="after")
    def _specs_are_not_properties(self) -> Self:
        taken = self.value_specs.keys() & {"shared", "tenant_id", *type(self).model_fields}
        if taken:
            raise ValueError(f"{', '.join(sorted(taken))} not allowed in value_specs")
        return self


class Tagged(WithSpecs):
    name: InPlace[Text | None] = None
    tags: InPlace[list[Text] | None] = None


def with_specs(body: Json) -> Json:
    specs: Json = body.pop("value_specs", {})
    return body | specs


class Neutron(Rest[P]):
    """The token goes in the description, until a template wants that field for itself."""

    known_by = Token("description")

    async def body(self, job: Job[P]) -> Json:
        return with_specs(await super().body(job))

    async def post(self, job: Job[P], body: Json) -> Json:
        return await super().post(job, {k: v for k, v in body.items() if k != "tags"})

    async def changes(self, job: Job[P], diff: Diff) -> Json:
        changes = await super().changes(job, diff)
        changes.pop("tags", None)
        if "value_specs" in diff.changed:
            before = diff.before.get("value_specs") or {}
            specs = job.properties.plain()["value_specs"]
            changes |= {key: value for key, value in specs.items() if before.get(key) != value}
        return changes

    def description(self, job: Job[P]) -> str | None:
        return with_specs(job.properties.plain()).get("description")

    async def finish(self, job: Job[P], thing: Json, changed: Set[str]) -> None:
        description = self.description(job)
        if description is not None and thing.get("description") == job.mark:
            await self.put(job, {"description": description})
        if "tags" in changed:
            tags = {"tags": job.properties.plain()["tags"] or []}
            await self.collection.call(job.cloud, "PUT", job.id, "tags", body=tags)

    async def live_properties(self, job: Job[P], thing: Json) -> Json:
        live = await super().live_properties(job, thing)
        if isinstance(job.properties, WithSpecs) and (specs := job.properties.value_specs):
            live["value_specs"] = {
                key: value if covers(thing.get(key, value), value) else thing[key]
                for key, value in specs.items()
            }
        return live

    async def schedule(self, job: Job[P], kind: str, wanted: Sequence[str] | None) -> None:
        """Have exactly those `dhcp` or `l3` agents host the thing."""
        hosts = replace(self.collection, many="agents")
        hosting = {agent["id"] for agent in await hosts.list(job.cloud, job.id, f"{kind}-agents")}
        hosted = f"{kind}-{self.collection.many}"
        for agent in hosting - set(wanted or ()):
            await AGENTS.delete(job.cloud, agent, hosted, job.id)
        for agent in set(wanted or ()) - hosting:
            body = {f"{self.collection.one}_id": job.id}
            await AGENTS.call(job.cloud, "POST", agent, hosted, body=body)
