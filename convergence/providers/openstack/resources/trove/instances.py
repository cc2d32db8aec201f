"""Database servers."""

from functools import partial
from typing import Any, Self

from pydantic import model_validator

from convergence.providers import Attribute, Diff, Failure, Text
from convergence.providers.openstack.base.fields import SHOW, Fields, InPlace
from convergence.providers.openstack.base.provider import Job, NotYet
from convergence.providers.openstack.base.rest import NaturalKey, Rest
from convergence.providers.openstack.client import services
from convergence.providers.openstack.client.collection import Json
from convergence.providers.openstack.resources.trove import contents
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


class InstanceProperties(Fields):
    wire = {"flavor": "flavorRef", "networks": "nics", "users": None}

    name: InPlace[Name | None] = None
    flavor: InPlace[Flavor]
    size: InPlace[VolumeSize]
    """Of its volume, in GB."""
    datastore_type: Name | None = None
    datastore_version: Name | None = None
    networks: list[Nic] = []
    databases: InPlace[list[contents.Database]] = []
    """One that is taken off this list is deleted, with its data."""
    users: InPlace[list[contents.User]] = []
    availability_zone: Text | None = None
    restore_point: Text | None = None
    """The id of a backup."""
    replica_of: Text | None = None
    """A replica starts with the flavor, size and datastore of this instance."""
    replica_count: int | None = None
    """At most 1. Put a replica in a group to have more."""

    @model_validator(mode="after")
    def _is_consistent(self) -> Self:
        self.needs("datastore_version", "datastore_type")
        used = {name for user in self.users for name in user.databases}
        if unknown := used - {database.name for database in self.databases}:
            raise ValueError(f"a user's database is not in databases: {', '.join(sorted(unknown))}")
        if (self.replica_count or 1) > 1:
            raise ValueError(
                "a replica_count above 1 makes instances that no stack would delete; "
                "put one replica in an OS::Heat::ResourceGroup"
            )
        return self


InstanceJob = Job[InstanceProperties]


class Instance(Rest[InstanceProperties]):
    """A database server that Trove manages."""

    Properties = InstanceProperties
    collection = services.DATABASE_INSTANCES
    known_by = NaturalKey(searchable=False)
    states = STATES
    lingers = True
    holds_data = True
    attributes = SHOW | {
        "hostname": Attribute("Its DNS name; its address on a cloud that gives it none."),
        "href": Attribute("Its URL in Trove's API."),
    }

    async def post(self, job: InstanceJob, body: Json) -> Json:
        nest_datastore(body)
        await add_subnets(job, body["nics"])
        body["volume"] = {"size": body.pop("size")}
        body["users"] = [user.request() for user in job.properties.users]
        if backup := body.pop("restore_point", None):
            body["restorePoint"] = {"backupRef": backup}
        inherited = ("flavorRef", "volume", "datastore") if job.properties.replica_of else ()
        return await super().post(job, {k: v for k, v in body.items() if k not in inherited})

    async def change(self, job: InstanceJob, diff: Diff) -> Json | None:
        if not diff.properties_changed:
            return None
        wanted, instance = await self.body(job), await self.settled(job)
        if "name" in diff.changed and instance["name"] != wanted["name"]:
            await self.put(job, {"name": wanted["name"]})
        if "flavor" in diff.changed and instance["flavor"]["id"] != wanted["flavorRef"]:
            await self._resize(job, "flavor", {"flavorRef": wanted["flavorRef"]})
        if "size" in diff.changed and instance.get("volume", {}).get("size") != wanted["size"]:
            await self._resize(job, "volume", {"volume": {"size": wanted["size"]}})
        if "databases" in diff.changed:
            before = diff.before.get("databases") or ()
            await contents.set_databases(job, before, job.properties.databases)
        if "users" in diff.changed:
            await contents.set_users(job, diff.before.get("users") or (), job.properties.users)
        return await self.stored_attributes(job, instance)

    async def _resize(self, job: InstanceJob, what: str, how: Json) -> None:
        """Trove takes one resize at a time, and undoes one that fails."""
        send = partial(self.collection.call, job.cloud, "POST", job.id, "action")
        if await job.once(f"resize {what}", lambda: send(body={"resize": how})):
            raise NotYet
        raise Failure(f"Trove did not resize the {what}.", kind="ResourceInError")

    async def why(self, job: InstanceJob, thing: Json) -> str | None:
        return (thing.get("fault") or {}).get("message")

    async def live_properties(self, job: InstanceJob, thing: Json) -> Json:
        own, live = job.properties, await super().live_properties(job, thing)
        flavor = thing["flavor"]["id"]
        is_same = flavor == await job.resolve("trove.flavor", own.flavor)
        live["flavor"] = own.flavor if is_same else flavor
        live["size"] = thing.get("volume", {}).get("size", own.size)
        # The guest agent answers for these, and only while the server runs.
        if own.databases and thing["status"] in ("ACTIVE", "HEALTHY"):
            names = await contents.live_databases(job)
            live["databases"] = [each.plain() for each in own.databases if each.name in names]
            live["users"] = await contents.live_users(job, own.users)
        return live

    async def fixed_properties(self, job: InstanceJob, thing: Json) -> Json:
        return datastore_of(thing) | {"replica_of": (thing.get("replica_of") or {}).get("id")}

    async def value_of(self, job: InstanceJob, thing: Json, attribute: str) -> Any:
        if attribute == "href":
            return next((link["href"] for link in thing["links"] if link["rel"] == "self"), None)
        return thing.get("hostname") or next(iter(thing.get("ip", ())), None)


TYPES = {"OS::Trove::Instance": Instance}
