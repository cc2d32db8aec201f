"""What a queue's messages are passed on to."""

from typing import Annotated, TypeVar

import orjson
from pydantic import Field

from convergence.providers import Constraint, Diff, Failure, Text
from convergence.providers.openstack.base.fields import Fields, InPlace, Map
from convergence.providers.openstack.base.provider import Job
from convergence.providers.openstack.base.rest import NaturalKey, Rest
from convergence.providers.openstack.client import services
from convergence.providers.openstack.client.collection import Collection, Json

NEVER_EXPIRES = 220_367_260_800
MESSAGE = "$zaqar_message$"
"""Zaqar puts each message in its place."""


class Subscribed(Fields):
    wire = {"queue_name": None}

    queue_name: Annotated[Text, Field(min_length=1, max_length=64), Constraint("zaqar.queue")]
    ttl: InPlace[Annotated[int, Field(ge=60)]] = NEVER_EXPIRES
    """How many seconds the subscription lasts."""


S = TypeVar("S", bound=Subscribed)


class Subscribes(Rest[S]):
    collection = services.SUBSCRIPTIONS
    known_by = NaturalKey(("subscriber",), searchable=False)
    named = False

    async def where(self, job: Job[S]) -> Collection:
        return self.collection.under(job.properties.queue_name)

    async def post(self, job: Job[S], body: Json) -> Json:
        # Zaqar would answer with the id of the one that it has, which is someone else's.
        if job.data["others"]:
            raise Failure(
                f"The queue {job.properties.queue_name} already has this subscriber.",
                kind="Conflict",
            )
        return {"id": (await super().post(job, body))["subscription_id"]}

    async def changes(self, job: Job[S], diff: Diff) -> Json:
        return {"options": {}} | await self.body(job)


class SubscriptionProperties(Subscribed):
    subscriber: InPlace[Annotated[Text, Field(pattern=r"^((trust\+)?https?|mailto):")]]
    options: InPlace[Map | None] = None


class Subscription(Subscribes[SubscriptionProperties]):
    """Sends a queue's messages to a URL or a mailbox."""

    Properties = SubscriptionProperties


class TriggerProperties(Subscribed):
    workflow_id: InPlace[Annotated[Text, Constraint("mistral.workflow")]]
    params: InPlace[Map] = {}
    input: InPlace[Map] = {}

    def execution(self) -> Json:
        env = {**self.params.get("env", {}), "notification": MESSAGE}
        params = self.params | {"env": env}
        return {"workflow_id": self.workflow_id, "params": params, "input": self.input}


TriggerJob = Job[TriggerProperties]


class MistralTrigger(Subscribes[TriggerProperties]):
    """Runs a workflow for each message of a queue, with the message as `env().notification`."""

    Properties = TriggerProperties

    async def body(self, job: TriggerJob) -> Json:
        return {
            "subscriber": f"trust+{await job.cloud.root(services.MISTRAL)}/executions",
            "ttl": job.properties.ttl,
            "options": {"post_data": orjson.dumps(job.properties.execution()).decode()},
        }

    async def live_properties(self, job: TriggerJob, thing: Json) -> Json:
        live, own = orjson.loads(thing["options"].get("post_data", "{}")), job.properties.plain()
        return {"ttl": thing["ttl"]} | {
            name: own[name] if live.get(name) == wanted else live.get(name)
            for name, wanted in job.properties.execution().items()
        }


TYPES = {"OS::Zaqar::Subscription": Subscription, "OS::Zaqar::MistralTrigger": MistralTrigger}
