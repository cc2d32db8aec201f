"""Things outside the cloud, which workflows make, change and delete."""

import uuid
from typing import Annotated

import orjson

from convergence.providers import Attribute, Constraint, Context, Diff, Resource, Step, Text
from convergence.providers.openstack.base.fields import SHOW, Fields, InPlace, Map
from convergence.providers.openstack.base.provider import CloudProvider, Job, NotYet
from convergence.providers.openstack.client import services
from convergence.providers.openstack.client.collection import Json
from convergence.providers.openstack.client.errors import in_error
from convergence.providers.schema import Ignored

RUNNING = ("IDLE", "RUNNING", "PAUSED", "WAITING")


class Action(Fields):
    workflow: Annotated[Text, Constraint("mistral.workflow")]
    params: Map = {}


class Actions(Fields):
    CREATE: Action | None = None
    UPDATE: Action | None = None
    SUSPEND: Action | None = None
    RESUME: Action | None = None
    DELETE: Action | None = None


class ExternalProperties(Fields):
    actions: Actions
    """The workflow of each action. It gets the outputs so far as `env().heat_extresource_data`."""
    input: InPlace[Map] = {}
    description: Text = "Heat managed"
    """Of each execution."""
    replace_on_change_inputs: list[Text] = []
    always_update: Annotated[
        bool, Ignored("an update skips what has not changed; change an input to run the workflow")
    ] = False


ExternalJob = Job[ExternalProperties]
External = Resource[ExternalProperties]


class ExternalResource(CloudProvider[ExternalProperties]):
    """Runs a workflow for each action. The output `resource_id`, if there is one, is its id."""

    Properties = ExternalProperties
    request_timeout = 0.0
    attributes = SHOW | {"output": Attribute("The outputs of all its executions, merged.", "map")}

    def needs_replace(self, properties: ExternalProperties, diff: Diff) -> bool:
        before = diff.before.get("input") or {}
        return "input" in diff.changed and any(
            before.get(name) != properties.input.get(name)
            for name in properties.replace_on_change_inputs
        )

    async def make(self, job: ExternalJob) -> Json:
        attributes = await self._execute(job, job.properties.actions.CREATE)
        job.physical_id = job.physical_id or job.resource.physical_name
        return attributes

    async def change(self, job: ExternalJob, diff: Diff) -> Json:
        return await self._execute(job, job.properties.actions.UPDATE)

    async def remove(self, job: ExternalJob) -> None:
        await self._execute(job, job.properties.actions.DELETE)
        job.data["released"] = True

    async def suspend(self, context: Context, resource: External) -> Step:
        action = resource.properties.actions.SUSPEND
        return await self.run(context, resource, lambda job: self._execute(job, action))

    async def resume(self, context: Context, resource: External) -> Step:
        action = resource.properties.actions.RESUME
        return await self.run(context, resource, lambda job: self._execute(job, action))

    async def is_sound(self, context: Context, resource: External) -> bool:
        """Nothing can tell what a workflow that failed has left."""
        return False

    async def read(self, job: ExternalJob) -> Json | None:
        return None if job.data.get("released") else {"output": _outputs(job)}

    async def _execute(self, job: ExternalJob, action: Action | None) -> Json:
        """The execution's id is stored before it is started, so that it is never started twice."""
        outputs = _outputs(job)
        if action is None:
            return {"output": outputs}
        if "choose an id" not in job.did:
            job.did.append("choose an id")
            job.data["execution"] = str(uuid.uuid4()) if job.physical_id else job.resource.token
            job.made(job.physical_id or job.data["execution"])
        execution = await services.EXECUTIONS.get(job.cloud, job.data["execution"])
        if execution is None:
            await services.EXECUTIONS.create(job.cloud, _request(job, action, outputs))
            raise NotYet
        if execution["state"] in RUNNING:
            raise NotYet
        if execution["state"] != "SUCCESS":
            raise in_error(execution["state"], execution.get("state_info"))
        output = orjson.loads(execution["output"])
        job.data["outputs"] = orjson.dumps(outputs | output).decode()
        job.physical_id = str(output.get("resource_id") or job.id)[:255]
        return {"output": outputs | output}


def _outputs(job: ExternalJob) -> Json:
    """They are kept as JSON text, which is how Heat's resources have them."""
    return dict(orjson.loads(job.data.get("outputs", "{}")))


def _request(job: ExternalJob, action: Action, outputs: Json) -> Json:
    env = {**action.params.get("env", {}), "heat_extresource_data": outputs}
    return {
        "id": job.data["execution"],
        "workflow_name": action.workflow,
        "description": job.properties.description,
        "input": orjson.dumps(job.properties.input).decode(),
        "params": orjson.dumps(action.params | {"env": env}).decode(),
    }


TYPES = {"OS::Mistral::ExternalResource": ExternalResource}
