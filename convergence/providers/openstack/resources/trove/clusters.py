"""Clusters of database servers."""

from typing import Any

from convergence.providers import Attribute, Text
from convergence.providers.openstack.base.fields import SHOW, Fields
from convergence.providers.openstack.base.provider import Job
from convergence.providers.openstack.base.rest import NaturalKey, Rest
from convergence.providers.openstack.client import services
from convergence.providers.openstack.client.collection import Json
from convergence.providers.openstack.resources.trove.base import (
    STATES,
    Flavor,
    Name,
    Nic,
    VolumeSize,
    add_subnets,
    datastore_of,
    nest_datastore,
)


class Member(Fields):
    wire = {"flavor": "flavorRef", "networks": "nics"}

    flavor: Flavor
    volume_size: VolumeSize
    """In GB."""
    networks: list[Nic] = []
    availability_zone: Text | None = None


class ClusterProperties(Fields):
    name: Name | None = None
    datastore_type: Name
    datastore_version: Name
    instances: list[Member]


ClusterJob = Job[ClusterProperties]


class Cluster(Rest[ClusterProperties]):
    """Database servers that Trove joins into a cluster."""

    Properties = ClusterProperties
    collection = services.DATABASE_CLUSTERS
    known_by = NaturalKey(searchable=False)
    states = STATES
    lingers = True
    holds_data = True
    attributes = SHOW | {
        "instances": Attribute("The ids of its servers.", "list"),
        "ip": Attribute("The addresses at which it answers.", "list"),
    }

    async def post(self, job: ClusterJob, body: Json) -> Json:
        nest_datastore(body)
        for member in body["instances"]:
            member["volume"] = {"size": member.pop("volume_size")}
            await add_subnets(job, member["nics"])
        return await super().post(job, body)

    async def read(self, job: ClusterJob) -> Json | None:
        """Trove gives a cluster no status, so it gets the worst of its servers'."""
        if (cluster := await super().read(job)) is None:
            return None
        statuses = [member["status"] for member in cluster["instances"]]
        if cluster["task"]["name"] != "NONE":
            statuses.append("BUILD")
        worst = (status for status in (*STATES.failed, *STATES.busy) if status in statuses)
        return cluster | {"status": next(worst, "ACTIVE")}

    async def fixed_properties(self, job: ClusterJob, thing: Json) -> Json:
        members = [
            {"flavor": each["flavor"]["id"], "volume_size": each.get("volume", {}).get("size")}
            for each in thing["instances"]
            if each.get("type", "member") == "member"  # Some datastores add servers of their own.
        ]
        return datastore_of(thing) | {"name": thing["name"], "instances": members}

    async def value_of(self, job: ClusterJob, thing: Json, attribute: str) -> Any:
        if attribute == "instances":
            return [member["id"] for member in thing["instances"]]
        return thing.get(attribute)


TYPES = {"OS::Trove::Cluster": Cluster}
