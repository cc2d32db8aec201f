"""Where to look for a resource that has made a thing beside its own, as a server makes ports."""

from typing import Any

from convergence.providers.abilities import Wholes
from convergence.providers.openstack.base.provider import Job
from convergence.providers.openstack.client import services
from convergence.providers.openstack.client.collection import Collection, Json

_AWS_BALANCER = ("AWS::ElasticLoadBalancing::LoadBalancer",)
"""It is made of Octavia's things or, if Heat made it, of a server with a port and alarms."""
_IN_A_BALANCER = (
    *(services.LISTENERS, services.POOLS, services.MEMBERS, services.HEALTH_MONITORS),
    *(services.SERVERS, services.ALARMS),
)


async def of(job: Job[Any], collection: Collection, thing: Json) -> Wholes:
    match collection:
        case services.PORTS:
            device = thing["device_id"]
            subnets = [address["subnet_id"] for address in thing["fixed_ips"]]
            interfaces = [f"{device}:subnet_id={subnet}" for subnet in subnets]
            ids = [device.removeprefix("lb-"), *interfaces, *subnets] if device else []
            return Wholes(ids, _AWS_BALANCER)
        case services.VOLUMES:
            return Wholes([attachment["server_id"] for attachment in thing["attachments"]])
        case services.SECURITY_GROUP_RULES:
            return Wholes([thing["security_group_id"]])
        case services.ROUTERS if thing["name"]:  # That of a VPC has its network's name.
            networks = await services.NETWORKS.list(job.cloud, name=thing["name"])
            return Wholes([network["id"] for network in networks])
    return Wholes(types=_AWS_BALANCER if collection in _IN_A_BALANCER else ())
