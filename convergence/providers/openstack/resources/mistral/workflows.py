"""Workflows."""

from collections.abc import Mapping
from typing import Annotated, Any, Literal, Self

import orjson
import yaml
from pydantic import Field, model_validator

from convergence.providers import (
    Attribute,
    Constraint,
    Context,
    Diff,
    Failure,
    Received,
    Resource,
    Text,
)
from convergence.providers.openstack.base.fields import SHOW, Fields, InPlace, Map
from convergence.providers.openstack.base.provider import Job, ReusesIds
from convergence.providers.openstack.base.rest import NaturalKey, Rest
from convergence.providers.openstack.client.collection import Json
from convergence.providers.openstack.client.services import EXECUTIONS, MISTRAL, WORKFLOWS

EXECUTION_FIELDS = ("id", "workflow_name", "created_at", "updated_at", "state")
URL_FROM_HEAT = "alarm_url_from_heat"
"""Where the data of a workflow that was taken over has the URL that Heat gave out."""


class TaskDefaults(Fields):
    on_success: list[Any] | None = None
    on_error: list[Any] | None = None
    on_complete: list[Any] | None = None
    requires: list[Any] | None = None
    retry: Map | None = None
    wait_before: int | None = None
    wait_after: int | None = None
    pause_before: bool | None = None
    timeout: int | None = None
    concurrency: int | None = None

    def definition(self) -> Json:
        """In Mistral's language, which spells with hyphens and has no empty lists."""
        fields = self.model_dump(exclude_none=True, exclude={"name"})
        fields |= fields.pop("policies", {})
        return {name.replace("_", "-"): value for name, value in fields.items() if value != []}


class Task(TaskDefaults):
    name: Text
    description: Text | None = None
    input: Map | None = None
    action: Text | None = None
    workflow: Annotated[Text, Constraint("mistral.workflow")] | None = None
    publish: Map | None = None
    policies: Map | None = None
    """The old place of `retry`, `timeout` and the like."""
    with_items: Text | None = None
    keep_result: bool | None = None
    target: Text | None = None
    join: Text | None = None

    @model_validator(mode="after")
    def _does_one_thing(self) -> Self:
        self.exactly_one("action", "workflow")
        self.needs("concurrency", "with_items")
        if twice := self.model_fields_set.intersection(self.policies or ()):
            raise ValueError(f"{', '.join(sorted(twice))} cannot also be given in policies")
        return self


class WorkflowProperties(Fields):
    name: Text | None = None
    type: InPlace[Literal["direct", "reverse"]]
    use_request_body_as_input: InPlace[bool | None] = None
    """Whether a signal's whole body is the input, and not its key `input`."""
    tags: InPlace[list[Text] | None] = None
    description: InPlace[Text | None] = None
    input: InPlace[Map | None] = None
    """The inputs, with their values in a run whose signal gives none."""
    output: InPlace[Map | None] = None
    params: InPlace[Map | None] = None
    task_defaults: InPlace[TaskDefaults | None] = None
    tasks: InPlace[Annotated[list[Task], Field(min_length=1)]]

    @model_validator(mode="after")
    def _fits_its_type(self) -> Self:
        if self.type == "reverse" and not (self.params or {}).get("task_name"):
            raise ValueError("a reverse workflow needs task_name in its params")
        if self.type == "direct" and any(task.requires for task in self.tasks):
            raise ValueError("only the tasks of a reverse workflow can have requires")
        return self

    def definition(self, name: str) -> str:
        workflow = {
            "type": self.type,
            "description": self.description,
            "tags": self.tags,
            "input": list(self.input or ()),
            "output": self.output,
            "task-defaults": self.task_defaults and self.task_defaults.definition(),
            "tasks": {task.name: task.definition() for task in self.tasks},
        }
        document = {"version": "2.0", name: {key: part for key, part in workflow.items() if part}}
        return yaml.safe_dump(document, sort_keys=False)


WorkflowJob = Job[WorkflowProperties]


class Workflow(ReusesIds[WorkflowProperties], Rest[WorkflowProperties]):
    """A Mistral workflow. A signal runs it."""

    Properties = WorkflowProperties
    collection = WORKFLOWS
    known_by = NaturalKey()
    attributes = SHOW | {
        "data": Attribute("Its name and its inputs.", "map"),
        "alarm_url": Attribute("A signed URL that runs it.", secret=True),
        "executions": Attribute("The runs that signals have started.", "list", live=True),
    }

    async def body(self, job: WorkflowJob) -> Json:
        name = job.properties.name or job.resource.physical_name
        return {"name": name, "definition": job.properties.definition(name)}

    async def changes(self, job: WorkflowJob, diff: Diff) -> Json:
        """Mistral takes no part of a definition by itself, and finds a workflow by its name."""
        return {"definition": job.properties.definition(job.id)}

    async def post(self, job: WorkflowJob, body: Json) -> Json:
        return await _upload(job, "POST", body["definition"])

    async def put(self, job: WorkflowJob, changes: Json) -> None:
        await _upload(job, "PUT", changes["definition"])

    async def search(self, job: WorkflowJob, query: Json) -> list[Json]:
        """A list also has other projects' public workflows, and other namespaces."""
        return await super().search(job, query | {"scope": "private", "namespace": ""})

    async def live_properties(self, job: WorkflowJob, thing: Json) -> Json:
        """Tasks are left out: their spelling in a template can't be told from Mistral's."""
        live = yaml.safe_load(thing["definition"]).get(thing["name"]) or {}
        own = job.properties.plain()
        return {
            name: live.get(name)
            for name in ("description", "tags", "output")
            if own[name] or live.get(name)
        }

    async def send_delete(self, job: WorkflowJob) -> None:
        for execution in job.resource.signals:
            await EXECUTIONS.delete(job.cloud, execution, force="true")
        await super().send_delete(job)

    async def value_of(self, job: WorkflowJob, thing: Json, attribute: str) -> Any:
        if attribute == "executions":
            runs = [await EXECUTIONS.get(job.cloud, id) for id in job.resource.signals]
            runs.reverse()  # Heat lists the newest first.
            return [
                {field: run.get(field) for field in EXECUTION_FIELDS}
                | {field: orjson.loads(run.get(field) or "{}") for field in ("input", "output")}
                for run in filter(None, runs)
            ]
        if attribute == "alarm_url":
            return job.data.get(URL_FROM_HEAT) or job.context.signal_url
        return {"name": job.id, "input": job.properties.input}

    async def signal(
        self, context: Context, resource: Resource[WorkflowProperties], body: Any
    ) -> Received:
        workflow, job = resource.properties, await self.job(context, resource)
        given = _a_map("The signal", body)
        if workflow.use_request_body_as_input:
            given = {"input": given}
        inputs, params = _a_map("input", given.get("input")), _a_map("params", given.get("params"))
        if unknown := inputs.keys() - (workflow.input or {}).keys():
            raise Failure(f"Unknown input {', '.join(sorted(unknown))}", kind="Invalid")
        run = {
            "workflow_name": job.id,
            "input": orjson.dumps({**(workflow.input or {}), **inputs}).decode(),
            "params": orjson.dumps({**(workflow.params or {}), **params}).decode(),
        }
        execution = EXECUTIONS.id_of(await EXECUTIONS.create(job.cloud, run))
        return Received(f"Started the execution {execution}", execution, keep=1000)


async def _upload(job: WorkflowJob, method: str, definition: str) -> Json:
    """Mistral labels this JSON as text, and answers 406 to a request that accepts only JSON."""
    headers = {"Accept": "*/*"}
    reply = await job.cloud.call(MISTRAL, method, WORKFLOWS.path, definition, headers=headers)
    return dict(reply.json()["workflows"][0])


def _a_map(what: str, value: object) -> Mapping[str, Any]:
    if value is not None and not isinstance(value, Mapping):
        raise Failure(f"{what} must be a map.", kind="Invalid")
    return value or {}


TYPES = {"OS::Mistral::Workflow": Workflow}
