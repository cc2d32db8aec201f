"""A stack in another region or cloud, driven through the orchestration API there."""

import re
from collections.abc import Sequence
from typing import Any
from urllib.parse import quote

from pydantic import Field

from convergence.providers import Attribute, Context, Diff, Resource, Step, Text
from convergence.providers.openstack.base.fields import Fields, InPlace, Map
from convergence.providers.openstack.base.provider import CloudProvider, Job, NotYet
from convergence.providers.openstack.client.cloud import Cloud
from convergence.providers.openstack.client.collection import Json
from convergence.providers.openstack.client.errors import CloudError, NoSuchThing, in_error
from convergence.providers.openstack.client.services import BARBICAN, SECRETS
from convergence.providers.openstack.client.session import Api
from convergence.providers.openstack.stack_context import REMOTE_STACK, StackContext

_LONGEST_NAME = 255
_POLLS_UNTIL_A_DELETE_BEGINS = 4
"""Heat answers a DELETE before it changes the status, which may still tell of an earlier one."""


class RemoteStackProperties(Fields):
    template: InPlace[Text]
    """The template."""
    parameters: InPlace[Map] = Field(default_factory=dict)
    """Values for its parameters."""
    timeout: InPlace[int | None] = None
    """Minutes that the other side allows for an operation."""
    context: InPlace[StackContext] = Field(default_factory=StackContext)
    """Where the stack runs. A change of region replaces it."""
    files: InPlace[dict[str, str]] = Field(default_factory=dict)
    """The files that the template names."""
    environment: InPlace[Map] = Field(default_factory=dict)
    """Its environment."""


StackJob = Job[RemoteStackProperties]


class RemoteStack(CloudProvider[RemoteStackProperties]):
    """A stack that the orchestration service of another region or cloud runs.

    An `OS::Heat::Stack` whose `context` points elsewhere becomes one, with the files and the
    environment that its template needs.
    """

    Properties = RemoteStackProperties
    holds_data = True
    # The other side does not say which outputs are made from secrets.
    attributes = {
        "stack_name": Attribute("The name of the stack."),
        "outputs": Attribute("Its outputs, by name.", "map", secret=True),
        "show": Attribute("All that the service says about it.", "map", live=True, secret=True),
    }

    async def job(self, context: Context, resource: Resource[RemoteStackProperties]) -> StackJob:
        cloud, where = await context.cloud(), _where(resource)
        if secret := where.credential_secret_id:
            home = cloud
            credential = await context.once(("login", secret), lambda: _read_secret(home, secret))
            cloud = await home.other(credential, where.ca_cert, insecure=where.insecure)
        return Job(context, cloud, resource)

    def needs_replace(self, properties: RemoteStackProperties, diff: Diff) -> bool:
        before, after = StackContext(**diff.before.get("context") or {}), properties.context
        changes_cloud = bool(before.credential_secret_id) != bool(after.credential_secret_id)
        return changes_cloud or before.region_name != after.region_name

    async def make(self, job: StackJob) -> Json:
        if job.physical_id is None:
            name = job.data["stack_name"] = _name(job.resource)
            body = _body(job) | {"stack_name": name, "disable_rollback": True}
            try:
                made = (await job.cloud.call(_api(job), "POST", "/stacks", body)).json()["stack"]
            except CloudError as error:
                # An earlier request, which was given up for lost, may have arrived after all.
                earlier = error.status == 409 and await _listed(job, name=name)
                if not earlier:
                    raise
                made = earlier[0]
            job.made(made["id"])
        return await self._outcome(job, "CREATE")

    async def find(self, context: Context, resource: Resource[Any]) -> Sequence[str]:
        found = await _listed(await self.job(context, resource), name=_name(resource))
        return [stack["id"] for stack in found]

    async def change(self, job: StackJob, diff: Diff) -> Json:
        await job.once("update", lambda: _call(job, "PUT", body=_body(job)))
        return await self._outcome(job, "UPDATE")

    async def remove(self, job: StackJob) -> None:
        if (stack := await _show(job)) is None:
            return
        if stack["stack_status"] != "DELETE_IN_PROGRESS":
            await job.once("delete", lambda: _call(job, "DELETE"))
        if stack["stack_status"] == "DELETE_FAILED" and job.polls >= _POLLS_UNTIL_A_DELETE_BEGINS:
            raise in_error(stack["stack_status"], stack["stack_status_reason"])
        raise NotYet

    async def suspend(self, context: Context, resource: Resource[Any]) -> Step:
        return await self.run(context, resource, lambda job: self._act(job, "suspend"))

    async def resume(self, context: Context, resource: Resource[Any]) -> Step:
        return await self.run(context, resource, lambda job: self._act(job, "resume"))

    async def _act(self, job: StackJob, action: str) -> Json:
        async def ask_unless_begun() -> None:
            begun = f"{action.upper()}_IN_PROGRESS", f"{action.upper()}_COMPLETE"
            if (await _require(job))["stack_status"] not in begun:
                await _call(job, "POST", "/actions", {action: None})

        await job.once(action, ask_unless_begun)
        return await self._outcome(job, action.upper())

    async def _outcome(self, job: StackJob, action: str) -> Json:
        stack = await _require(job)
        if stack["stack_status"] in (f"{action}_FAILED", "ROLLBACK_COMPLETE", "ROLLBACK_FAILED"):
            raise in_error(stack["stack_status"], stack["stack_status_reason"])
        if stack["stack_status"] != f"{action}_COMPLETE":
            raise NotYet
        return await self.stored_attributes(job, await _require(job, outputs=True))

    async def read(self, job: StackJob) -> Json | None:
        return await _show(job, outputs=True)

    def fault(self, thing: Json) -> str | None:
        """A stack that failed in any other action can be mended by an update."""
        status = thing["stack_status"]
        is_lost = status == "CHECK_FAILED" or status.startswith("DELETE")
        return f"the stack is {status}" if is_lost else None

    async def value_of(self, job: StackJob, thing: Json, attribute: str) -> Any:
        if attribute == "outputs":
            return {each["output_key"]: each["output_value"] for each in thing.get("outputs") or ()}
        return thing.get(attribute)


def _where(resource: Resource[RemoteStackProperties]) -> StackContext:
    """The properties of a resource with an `external_id` come unchecked."""
    return StackContext.model_validate(resource.properties.context or {})


def _api(job: StackJob) -> Api:
    region = _where(job.resource).region_name
    return Api("orchestration", "v1", busy="in progress", region=region)


def _name(resource: Resource[Any]) -> str:
    """Unique to this incarnation, which is how `find` tells the stack."""
    name = re.sub(r"[^a-zA-Z0-9_.-]", "_", resource.physical_name)
    return name if len(name) <= _LONGEST_NAME else f"{name[:2]}-{name[3 - _LONGEST_NAME :]}"


def _body(job: StackJob) -> Json:
    wanted = job.properties
    body = wanted.model_dump(include={"template", "parameters", "files", "environment"})
    return body | ({"timeout_mins": wanted.timeout} if wanted.timeout else {})


async def _read_secret(cloud: Cloud, reference: str) -> bytes:
    id = reference.rstrip("/").rpartition("/")[2]
    kind = (await SECRETS.require(cloud, id)).get("content_types", {}).get("default", "text/plain")
    path = f"{SECRETS.path}/{quote(id, '')}/payload"
    return (await cloud.call(BARBICAN, "GET", path, headers={"Accept": kind})).body


async def _listed(job: StackJob, **query: str) -> list[Json]:
    reply = await job.cloud.call(_api(job), "GET", "/stacks", query=query)
    return list(reply.json()["stacks"])


async def _call(job: StackJob, method: str, part: str = "", body: Any = None) -> Any:
    """By name and id, since the path with the id alone is a redirect."""
    if "stack_name" not in job.data:
        if not (found := await _listed(job, id=job.id)):
            raise NoSuchThing("stack", job.id)
        job.data["stack_name"] = found[0]["stack_name"]
    path = f"/stacks/{quote(job.data['stack_name'], '')}/{quote(job.id, '')}{part}"
    return await job.cloud.call(_api(job), method, path, body)


async def _show(job: StackJob, *, outputs: bool = False) -> Json | None:
    try:
        stack: Json = (await _call(job, "GET", f"?resolve_outputs={outputs}")).json()["stack"]
    except NoSuchThing:
        return None
    except CloudError as error:
        if error.status == 404:
            return None
        raise
    return None if stack["stack_status"] == "DELETE_COMPLETE" else stack


async def _require(job: StackJob, *, outputs: bool = False) -> Json:
    if (stack := await _show(job, outputs=outputs)) is None:
        raise NoSuchThing("stack", job.id)
    return stack


TYPES = {REMOTE_STACK: RemoteStack}
