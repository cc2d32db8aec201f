"""Shares and their types."""

from collections.abc import Set
from functools import partial
from typing import Annotated, Any, Literal

import orjson

from convergence.providers import Constraint, Diff, Text
from convergence.providers.openstack.base.fields import Fields, InPlace, reported
from convergence.providers.openstack.base.provider import Job, NotYet
from convergence.providers.openstack.base.rest import TOKEN_KEY, NaturalKey, Rest, States, Token
from convergence.providers.openstack.base.wire import as_properties, covers
from convergence.providers.openstack.client.collection import Json
from convergence.providers.openstack.client.errors import in_error
from convergence.providers.openstack.client.services import SHARE_TYPES, SHARES


class AccessRule(Fields):
    access_type: Literal["ip", "user", "cert", "cephx"]
    access_to: Text
    access_level: Literal["ro", "rw"] | None = None
    """`rw` if unset."""

    def in_full(self) -> Json:
        return self.plain() | {"access_level": self.access_level or "rw"}


class ShareProperties(Fields):
    wire = {
        "share_protocol": "share_proto",
        "snapshot": "snapshot_id",
        "share_network": "share_network_id",
        "access_rules": None,
    }

    share_protocol: Literal["NFS", "CIFS", "GlusterFS", "HDFS", "CEPHFS"]
    size: int
    """In GB."""
    snapshot: Annotated[Text, Constraint("manila.share_snapshot")] | None = None
    share_network: Annotated[Text, Constraint("manila.share_network")] | None = None
    share_type: Annotated[Text, Constraint("manila.share_type")] | None = None
    name: InPlace[Text | None] = None
    description: InPlace[Text | None] = None
    metadata: InPlace[dict[str, Text] | None] = None
    is_public: InPlace[bool] = False
    access_rules: InPlace[list[AccessRule]] = []


ShareJob = Job[ShareProperties]
UPDATED_AS = {
    "name": "display_name",
    "description": "display_description",
    "is_public": "is_public",
}


class Share(Rest[ShareProperties]):
    """A file system that servers can mount."""

    Properties = ShareProperties
    collection = SHARES
    known_by = Token("metadata", shape="map")
    states = States("status", busy=("creating",), failed=("error",))
    lingers = True
    holds_data = True
    named = False
    resets = {"name": None, "description": None, "metadata": {}}
    attributes = reported(
        string="availability_zone host share_server_id created_at status project_id",
        list="export_locations",
        live="status",
    )

    async def search(self, job: ShareJob, query: Json) -> list[Json]:
        metadata = orjson.dumps({TOKEN_KEY: job.mark}).decode()
        return await SHARES.list(job.cloud, "detail", metadata=metadata)

    async def read(self, job: ShareJob) -> Json | None:
        if share := await super().read(job):
            share["metadata"].pop(TOKEN_KEY, None)
        return share

    async def put(self, job: ShareJob, changes: Json) -> None:
        if "metadata" in changes:
            body = {"metadata": changes["metadata"] | {TOKEN_KEY: job.mark}}
            await SHARES.call(job.cloud, "PUT", job.id, "metadata", body=body)
        if fields := {sent: changes[name] for name, sent in UPDATED_AS.items() if name in changes}:
            await super().put(job, fields)

    async def finish(self, job: ShareJob, thing: Json, changed: Set[str]) -> None:
        if "access_rules" not in changed:
            return
        wanted, rules = [rule.in_full() for rule in job.properties.access_rules], await _rules(job)
        if any(rule["state"] not in ("active", "error") for rule in rules):
            raise NotYet
        present = {rule["id"]: as_properties(AccessRule, rule) for rule in rules}
        unwanted = [id for id, rule in present.items() if rule not in wanted]
        missing = [rule for rule in wanted if rule not in present.values()]
        # Denials go first, since a client can have only one rule.
        for id in unwanted:
            if await job.once(f"deny {id}", partial(_act, job, "deny_access", {"access_id": id})):
                raise NotYet
        if failed := [rule["access_to"] for rule in rules if rule["state"] == "error"]:
            raise in_error("error", f"Manila could not apply the access rule for {failed[0]}")
        for rule in () if unwanted else missing:
            await _act(job, "allow_access", rule)
        if unwanted or missing:
            raise NotYet

    async def send_delete(self, job: ShareJob) -> None:
        """Manila refuses to delete a share that it is making or deleting."""
        share = await self.read(job)
        if share and share["status"].startswith("creating"):
            raise NotYet
        if share and share["status"] != "deleting":
            await super().send_delete(job)

    async def live_properties(self, job: ShareJob, thing: Json) -> Json:
        live = await super().live_properties(job, thing)
        present = [as_properties(AccessRule, rule) for rule in await _rules(job)]
        if not covers(present, [rule.in_full() for rule in job.properties.access_rules]):
            live["access_rules"] = present
        return live

    async def value_of(self, job: ShareJob, thing: Json, attribute: str) -> Any:
        if attribute != "export_locations":
            return thing.get(attribute)
        listed = await SHARES.call(job.cloud, "GET", job.id, "export_locations")
        return [location["path"] for location in listed["export_locations"]]


async def _act(job: ShareJob, action: str, details: Json | None = None) -> Any:
    return await SHARES.call(job.cloud, "POST", job.id, "action", body={action: details})


async def _rules(job: ShareJob) -> list[Json]:
    return list((await _act(job, "access_list"))["access_list"])


class ShareTypeProperties(Fields):
    name: Text
    driver_handles_share_servers: bool
    snapshot_support: bool = True
    is_public: bool = True
    extra_specs: InPlace[dict[str, Text] | None] = None


TypeJob = Job[ShareTypeProperties]


class ShareType(Rest[ShareTypeProperties]):
    """A class of shared storage."""

    Properties = ShareTypeProperties
    collection = SHARE_TYPES
    known_by = NaturalKey()

    async def body(self, job: TypeJob) -> Json:
        given = job.properties
        return {
            "name": given.name,
            "share_type_access:is_public": given.is_public,
            "extra_specs": _required_specs(given) | (given.extra_specs or {}),
        }

    async def search(self, job: TypeJob, query: Json) -> list[Json]:
        return await super().search(job, {"is_public": "all"})

    async def changes(self, job: TypeJob, diff: Diff) -> Json:
        """None unsets a spec. Those that Manila added by itself stay."""
        dropped = dict.fromkeys(diff.before.get("extra_specs") or ())
        return dropped | dict((await self.body(job))["extra_specs"])

    async def put(self, job: TypeJob, changes: Json) -> None:
        for key in [key for key, value in changes.items() if value is None]:
            await SHARE_TYPES.delete(job.cloud, job.id, "extra_specs", key)
        specs = {key: value for key, value in changes.items() if value is not None}
        await SHARE_TYPES.call(
            job.cloud, "POST", job.id, "extra_specs", body={"extra_specs": specs}
        )

    async def fixed_properties(self, job: TypeJob, thing: Json) -> Json:
        specs = {name: thing["extra_specs"].get(name) for name in _required_specs(job.properties)}
        return specs | {"name": thing["name"], "is_public": thing["share_type_access:is_public"]}

    async def live_properties(self, job: TypeJob, thing: Json) -> Json:
        own, live = job.properties.extra_specs or {}, thing["extra_specs"]
        return {"extra_specs": {key: live[key] for key in own if key in live}}


def _required_specs(given: ShareTypeProperties) -> Json:
    return {
        "driver_handles_share_servers": str(given.driver_handles_share_servers),
        "snapshot_support": str(given.snapshot_support),
    }


TYPES = {"OS::Manila::Share": Share, "OS::Manila::ShareType": ShareType}
