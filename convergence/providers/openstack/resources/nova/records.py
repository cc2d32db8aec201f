"""What Nova's types give as their attribute `show`."""

from convergence.providers.openstack.base.provider import Job, P
from convergence.providers.openstack.client.collection import Collection, Json
from convergence.providers.openstack.client.services import nova


async def newest_record(job: Job[P], collection: Collection, thing: Json) -> Json:
    """Heat shows Nova's newest microversion. Fields that only the older one has are kept too."""
    return thing | (await collection.at(nova("latest")).get(job.cloud, job.id) or {})
