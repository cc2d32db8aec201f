"""Queues, and URLs that let others use them."""

from datetime import UTC, datetime, timedelta
from typing import Annotated, Any, Literal
from urllib.parse import urlencode

import orjson
from pydantic import Field

from convergence.providers import Attribute, Context, Diff, Resource, Step, Text
from convergence.providers.interface import NAME_IN_HEAT
from convergence.providers.openstack.base.fields import SECRET_SHOW, SHOW, Fields, InPlace, Map
from convergence.providers.openstack.base.provider import CloudProvider, Job
from convergence.providers.openstack.base.rest import TOKEN_KEY
from convergence.providers.openstack.client import services
from convergence.providers.openstack.client.collection import Json, patch_of, segment

LONGEST_NAME = 64
PATCH = "application/openstack-messaging-v2.0-json-patch"


class QueueProperties(Fields):
    name: Annotated[Text, Field(max_length=LONGEST_NAME)] | None = None
    metadata: InPlace[Map | None] = None


QueueJob = Job[QueueProperties]


class Queue(CloudProvider[QueueProperties]):
    """A message queue. A replacement of the same name keeps the messages."""

    Properties = QueueProperties
    request_timeout = 0.0
    natural_key = True
    holds_data = True
    attributes = SHOW | {
        "queue_id": Attribute("Its name."),
        "href": Attribute("Its URL in Zaqar's API."),
    }

    async def make(self, job: QueueJob) -> Json:
        if job.physical_id is None:
            job.data["has_token"] = True
            job.made(job.properties.name or job.plain_name(LONGEST_NAME))
        # Zaqar also makes a queue for the first message that names it, so it may be there already.
        await services.QUEUES.update(job.cloud, job.id, {})
        await _set_metadata(job, (job.properties.metadata or {}) | {TOKEN_KEY: job.mark})
        return await self.stored_attributes(job, {})

    async def change(self, job: QueueJob, diff: Diff) -> None:
        if "metadata" in diff.changed:
            if NAME_IN_HEAT in job.data:
                await services.QUEUES.update(job.cloud, job.id, {})
            live = await services.QUEUES.require(job.cloud, job.id)
            dropped = {key: None for key in diff.before.get("metadata") or () if key in live}
            await _set_metadata(job, dropped | (job.properties.metadata or {}))

    async def remove(self, job: QueueJob) -> None:
        metadata = await services.QUEUES.get(job.cloud, job.id) or {}
        is_handed_over = job.data.get("has_token") and metadata.get(TOKEN_KEY, job.mark) != job.mark
        if not is_handed_over:
            await services.QUEUES.delete(job.cloud, job.id)

    async def read(self, job: QueueJob) -> Json | None:
        """Asked for a queue that it does not have, Zaqar answers with empty metadata.

        Heat leaves it to the first message to make a queue, so one of Heat's is never missing.
        """
        metadata = await services.QUEUES.get(job.cloud, job.id) or {}
        if metadata.pop(TOKEN_KEY, None) is None and NAME_IN_HEAT not in job.data:
            listed = await services.QUEUES.list(job.cloud, name=job.id)
            if all(queue["name"] != job.id for queue in listed):
                return None
        return {"name": job.id, "metadata": metadata}

    async def release(self, context: Context, resource: Resource[QueueProperties]) -> Step:
        """A replacement of the same name puts its token in place of this one's.

        An imported queue gets this one's first, so that the two cases can be told apart.
        """

        async def stamp(job: QueueJob) -> None:
            if job.physical_id and not job.data.get("has_token") and await self.read(job):
                await _set_metadata(job, {TOKEN_KEY: job.mark})
            job.data["has_token"] = True

        return await self.run(context, resource, stamp)

    async def take_back(self, context: Context, resource: Resource[QueueProperties]) -> Step:
        return await self.create(context, resource)

    async def live_properties(self, job: QueueJob, thing: Json) -> Json:
        if (own := job.properties.metadata) is None:
            return {}
        return {
            "metadata": {key: thing["metadata"][key] for key in own if key in thing["metadata"]}
        }

    async def fixed_properties(self, job: QueueJob, thing: Json) -> Json:
        return {"name": job.id}

    async def value_of(self, job: QueueJob, thing: Json, attribute: str) -> Any:
        if attribute == "href":
            return f"{await job.cloud.root(services.ZAQAR)}/queues/{segment(job.id)}"
        return job.id


async def _set_metadata(job: QueueJob, metadata: Json) -> None:
    if steps := patch_of(metadata, verb="add", under="/metadata"):
        await services.QUEUES.patch(job.cloud, job.id, steps, PATCH)


class SignedUrlProperties(Fields):
    queue: Text
    paths: list[Text] | None = None
    """Of `messages`, `subscriptions` and `claims`; the first if unset."""
    ttl: int | None = None
    """In seconds; a day if unset."""
    methods: list[Literal["GET", "DELETE", "PATCH", "POST", "PUT"]] | None = None


SignedUrlJob = Job[SignedUrlProperties]


class SignedUrl(CloudProvider[SignedUrlProperties]):
    """A signature with which anyone may use a queue. It can't be withdrawn before it expires."""

    Properties = SignedUrlProperties
    request_timeout = 0.0
    attributes = SECRET_SHOW | {
        "signature": Attribute("The signature.", secret=True),
        "expires": Attribute("When it stops working."),
        "paths": Attribute("The paths that it opens.", "list"),
        "methods": Attribute("The methods that it allows.", "list"),
        "project": Attribute("The id of the queue's project."),
        "query_str": Attribute("All of these, as the query of a URL.", secret=True),
    }

    async def make(self, job: SignedUrlJob) -> Json:
        if "signature" not in job.data:
            url = job.properties
            body: Json = {name: getattr(url, name) for name in url.given("paths", "methods")}
            if url.ttl is not None:
                body["expires"] = (datetime.now(UTC) + timedelta(seconds=url.ttl)).isoformat()
            signed = await services.QUEUES.call(job.cloud, "POST", url.queue, "share", body=body)
            # The lists are kept as JSON text, which is how Heat's resources have them.
            job.data |= signed | {k: orjson.dumps(signed[k]).decode() for k in ("paths", "methods")}
        job.physical_id = job.physical_id or job.resource.physical_name
        return await self.stored_attributes(job, await self.read(job) or {})

    async def remove(self, job: SignedUrlJob) -> None:
        job.data.pop("signature", None)

    async def read(self, job: SignedUrlJob) -> Json | None:
        """Zaqar keeps nothing of it."""
        if "signature" not in job.data:
            return None
        return {key: job.data[key] for key in ("signature", "expires", "project")} | {
            key: orjson.loads(job.data[key]) for key in ("paths", "methods")
        }

    async def value_of(self, job: SignedUrlJob, thing: Json, attribute: str) -> Any:
        if attribute != "query_str":
            return thing[attribute]
        return urlencode(
            {
                "signature": thing["signature"],
                "expires": thing["expires"],
                "paths": ",".join(thing["paths"]),
                "methods": ",".join(thing["methods"]),
                "project_id": thing["project"],
                "queue_name": job.properties.queue,
            }
        )


TYPES = {"OS::Zaqar::Queue": Queue, "OS::Zaqar::SignedQueueURL": SignedUrl}
