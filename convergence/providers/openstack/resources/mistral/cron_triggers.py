"""Workflows that run on a schedule."""

from typing import Annotated, Self

import orjson
from pydantic import model_validator

from convergence.providers import Constraint, Context, Observed, Resource, Text
from convergence.providers.openstack.base.fields import Fields, Map, reported
from convergence.providers.openstack.base.provider import Job, ReusesIds
from convergence.providers.openstack.base.rest import NaturalKey, Rest
from convergence.providers.openstack.client import services
from convergence.providers.openstack.client.collection import Json


class Scheduled(Fields):
    name: Annotated[Text, Constraint("mistral.workflow")]
    input: Map | None = None


class CronTriggerProperties(Fields):
    wire = {"first_time": "first_execution_time", "count": "remaining_executions", "workflow": None}

    name: Text | None = None
    pattern: Annotated[Text, Constraint("cron_expression")] | None = None
    workflow: Scheduled
    first_time: Text | None = None
    """In UTC, as `YYYY-MM-DD HH:MM`."""
    count: int | None = None
    """How many times it runs."""

    @model_validator(mode="after")
    def _says_when(self) -> Self:
        self.at_least_one("pattern", "first_time")
        return self


TriggerJob = Job[CronTriggerProperties]


class CronTrigger(ReusesIds[CronTriggerProperties], Rest[CronTriggerProperties]):
    """Runs a workflow at set times."""

    Properties = CronTriggerProperties
    collection = services.CRON_TRIGGERS
    known_by = NaturalKey()
    attributes = reported(
        string="next_execution_time",
        integer="remaining_executions",
        live="next_execution_time remaining_executions",
    )

    async def post(self, job: TriggerJob, body: Json) -> Json:
        workflow = job.properties.workflow
        inputs = orjson.dumps(workflow.input or {}).decode()
        named = {"workflow_name": workflow.name, "workflow_input": inputs}
        return await super().post(job, body | named)

    async def fixed_properties(self, job: TriggerJob, thing: Json) -> Json:
        """Not the count, which goes down at each run."""
        live = await super().fixed_properties(job, thing)
        live.pop("count", None)
        inputs = orjson.loads(thing.get("workflow_input") or "{}")
        return live | {"workflow": {"name": thing["workflow_name"], "input": inputs}}

    async def observe(
        self, context: Context, resource: Resource[CronTriggerProperties]
    ) -> Observed | None:
        """Mistral deletes a trigger after its last run, and a repair must not run it all again."""
        trigger = resource.properties.checked()
        runs_out = trigger and (trigger.count or not trigger.pattern)
        return await super().observe(context, resource) or (Observed() if runs_out else None)


TYPES = {"OS::Mistral::CronTrigger": CronTrigger}
