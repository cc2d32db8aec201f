"""The life of a server, whichever type describes it."""

import time
from abc import abstractmethod
from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from typing import Any, ClassVar

import orjson

from convergence.providers import Context, Diff, Failure, Resource, Step
from convergence.providers.abilities import Wholes
from convergence.providers.openstack.base import wholes
from convergence.providers.openstack.base.provider import (
    Job,
    NotYet,
    P,
)
from convergence.providers.openstack.client import limits
from convergence.providers.openstack.client.collection import Json
from convergence.providers.openstack.client.services import PORTS, SERVERS, VOLUMES, nova
from convergence.providers.openstack.resources.neutron.ports import group_ids
from convergence.providers.openstack.resources.nova import boot, imports, interfaces
from convergence.providers.openstack.resources.nova.properties import ServerProperties
from convergence.providers.openstack.resources.nova.records import newest_record
from convergence.providers.openstack.resources.nova.states import OnAServer


def as_text(metadata: Mapping[str, Any]) -> dict[str, str]:
    return {k: v if isinstance(v, str) else orjson.dumps(v).decode() for k, v in metadata.items()}


class Machine(OnAServer[P]):
    spelling: ClassVar[Mapping[str, str]] = {}
    """The `OS::Nova::Server` property that each of the type's own stands for."""

    def kind_of_thing(self) -> str:
        return "server"

    @abstractmethod
    def as_server(self, properties: P) -> ServerProperties: ...

    async def make(self, job: Job[P]) -> Json:
        if job.physical_id is None:
            try:
                id = await self._boot(job, self.as_server(job.properties))
            except Failure:
                await interfaces.delete_own_ports(job)
                raise
            job.waiting_since = time.time()
            job.made(id)
        return await self.stored_attributes(job, await self.built(job))

    async def _boot(self, job: Job[P], server: ServerProperties) -> str:
        image = await job.resolve("glance.image", server.image) if server.image else None
        groups = await group_ids(job, server.security_groups)
        optional = {
            "imageRef": image,
            "key_name": server.key_name,
            "availability_zone": server.availability_zone,
            "security_groups": [{"name": group} for group in groups],
            "metadata": as_text(server.metadata),
            "user_data": boot.encoded(await boot.user_data(job, server)),
            "config_drive": server.config_drive,
            "OS-DCF:diskConfig": server.diskConfig,
            "adminPass": server.admin_pass,
            "block_device_mapping_v2": await boot.block_devices(job, server, image),
            "personality": [
                {"path": path, "contents": boot.encoded(text)}
                for path, text in server.personality.items()
            ],
        }
        body = {
            "name": server.name or job.resource.physical_name,
            "flavorRef": await job.resolve("nova.flavor", server.flavor),
            "tags": [*(server.tags or ()), job.mark],
            "networks": await interfaces.at_boot(job, server),
            **{field: value for field, value in optional.items() if value},
        }
        hints = {"os:scheduler_hints": server.scheduler_hints} if server.scheduler_hints else {}
        typed = any(disk.volume_type for disk in server.disks)
        servers = SERVERS.at(nova("2.67" if typed else "2.52"))
        return SERVERS.id_of(await servers.create(job.cloud, body, **hints))

    async def change(self, job: Job[P], diff: Diff) -> Json | None:
        changed = {self.spelling.get(name, name) for name in diff.changed}
        if not changed:
            return None
        wanted = self.as_server(job.properties)
        server = await self.idle(job)
        await job.once("describe", lambda: self._describe(job, wanted, changed))
        if "networks" in changed:
            before = self.as_server(type(job.properties).model_validate(diff.before)).networks
            await job.once("networks", lambda: interfaces.converge(job, wanted, before))
        if "flavor" in changed:
            await self._resize(job, server, await job.resolve("nova.flavor", wanted.flavor))
        new_user_data = "user_data" in changed and wanted.user_data_update_policy == "REBUILD"
        rebuilding = bool(wanted.image) and "image" in changed
        if new_user_data or (rebuilding and not await self._runs(job, server, wanted)):
            if await job.once("rebuild", lambda: self._rebuild(job, wanted, new_user_data)):
                raise NotYet
            if not await self._runs(job, server, wanted):
                raise Failure(f"Rebuilding failed: {await self.last_failure(job)}")
        elif "admin_pass" in changed and wanted.admin_pass and "rebuild" not in job.did:
            password = {"adminPass": wanted.admin_pass}
            await job.once("password", lambda: self.act(job, "changePassword", password))
        return await self.stored_attributes(job, await self.idle(job))

    async def _describe(self, job: Job[P], wanted: ServerProperties, changed: set[str]) -> None:
        if "name" in changed:
            name = wanted.name or job.resource.physical_name
            await SERVERS.update(job.cloud, job.id, {"name": name})
        if "metadata" in changed:
            metadata = {"metadata": as_text(wanted.metadata)}
            await SERVERS.call(job.cloud, "PUT", job.id, "metadata", body=metadata)
        if "tags" in changed:
            tags = {"tags": [*(wanted.tags or ()), job.mark]}
            await SERVERS.call(job.cloud, "PUT", job.id, "tags", body=tags)

    async def _resize(self, job: Job[P], server: Json, flavor: str) -> None:
        if server["status"] == "VERIFY_RESIZE":
            confirmed = f"confirm {server['flavor']['id']}"
            await job.once(confirmed, lambda: self.act(job, "confirmResize"))
            raise NotYet
        if server["flavor"]["id"] != flavor:
            if await job.once("resize", lambda: self.act(job, "resize", {"flavorRef": flavor})):
                raise NotYet
            raise Failure(f"Resizing to '{flavor}' failed: {await self.last_failure(job)}")

    async def _runs(self, job: Job[P], server: Json, wanted: ServerProperties) -> bool:
        """Whether the server has the wanted image. One that boots from a volume doesn't say."""
        if not (wanted.image and server["image"]):
            return True
        return bool(server["image"]["id"] == await job.resolve("glance.image", wanted.image))

    async def _rebuild(self, job: Job[P], wanted: ServerProperties, new_user_data: bool) -> None:
        if not wanted.image:
            raise Failure("A server with no image cannot be rebuilt.", kind="NotSupported")
        details: Json = {
            "imageRef": await job.resolve("glance.image", wanted.image),
            "preserve_ephemeral": wanted.image_update_policy == "REBUILD_PRESERVE_EPHEMERAL",
        }
        if wanted.admin_pass:
            details["adminPass"] = wanted.admin_pass
        if new_user_data:
            details["user_data"] = boot.encoded(await boot.user_data(job, wanted)) or None
        await self.act(job, "rebuild", details, "2.57" if new_user_data else "2.26")

    async def delete(self, context: Context, resource: Resource[P]) -> Step:
        """Also without a physical id: our own ports are made before the server."""
        if resource.physical_id is None and "own_ports" not in resource.data:
            return await super().delete(context, resource)
        return await self.run(context, resource, self.remove)

    async def remove(self, job: Job[P]) -> None:
        if job.physical_id is not None:
            await job.once("gone", lambda: self.delete_server(job))
        await interfaces.delete_own_ports(job)

    async def shown(self, job: Job[P], thing: Json) -> Json:
        newest = await newest_record(job, SERVERS, thing)
        return newest | {"tags": thing["tags"], "flavor": thing["flavor"] | newest["flavor"]}

    async def find(self, context: Context, resource: Resource[P]) -> Sequence[str]:
        job = await self.job(context, resource)
        return [server["id"] for server in await SERVERS.list(job.cloud, tags=job.mark)]

    async def quota_use(self, context: Context, properties: Mapping[str, Any]) -> dict[str, int]:
        """Of an `OS::Nova::Server`'s properties."""
        use, flavor = Counter(limits.one_of(SERVERS)), properties.get("flavor")
        if isinstance(flavor, str):
            cloud = await context.cloud()
            use.update(
                await context.once(("flavor", flavor), lambda: limits.of_flavor(cloud, flavor))
            )
        for nic in _maps(properties.get("networks") or [{}]):
            if not nic.get("port") and nic.get("allocate_network") != "none":
                use.update(limits.one_of(PORTS))
        for name in ("block_device_mapping", "block_device_mapping_v2"):
            for disk in _maps(properties.get(name)):
                if any(map(disk.get, ("image", "image_id", "snapshot_id"))):
                    use.update(limits.one_of(VOLUMES, size=disk.get("volume_size")))
        return use

    async def compare(self, job: Job[P], thing: Json, unknown: Collection[str]) -> Json:
        given = (name for name, value in job.properties if value or name in unknown)
        own = {name: self.spelling.get(name, name) for name in given}
        late = {own[name] for name in unknown}
        found = await imports.differences(job, self.as_server(job.properties), thing, late)
        return {name: found[meaning] for name, meaning in own.items() if meaning in found}

    async def import_data(self, context: Context, resource: Resource[P]) -> Json:
        """A port that we would have made for an entry is the server's own from now on."""
        job = await self.job(context, resource)
        job.properties = resource.properties.known()
        ports = await PORTS.list(job.cloud, device_id=job.id)
        paired = await interfaces.pair_as_found(job, self.as_server(job.properties), ports)
        own = [port["id"] for entry, port in paired if port and entry.needs_own_port]
        return {interfaces.PORTS_FROM_HEAT: own} if own else {}

    async def id_of(self, job: Job[P], thing: Json) -> str:
        return SERVERS.id_of(thing)

    async def parts_of(self, job: Job[P], thing: Json) -> list[str]:
        own = self.as_server(job.properties)
        named = {await job.resolve("cinder.volume", d.volume_id) for d in own.disks if d.volume_id}
        attached = thing["os-extended-volumes:volumes_attached"]
        going = {each["id"] for each in attached if each["delete_on_termination"]}
        return [*await interfaces.ports_made_for(job, own), *sorted(going - named)]

    async def wholes_of(self, job: Job[P], thing: Json) -> Wholes:
        return await wholes.of(job, SERVERS, thing)

    async def live_flavor(self, job: Job[P], server: Json) -> str:
        """As the template spells it, if it is that flavor."""
        own = self.as_server(job.properties).flavor
        live: str = server["flavor"]["id"]
        return own if live == await job.resolve("nova.flavor", own) else live

    async def release(self, context: Context, resource: Resource[P]) -> Step:
        async def let_go(job: Job[P]) -> None:
            server = await self._present(job)
            if server is None:
                await interfaces.delete_own_ports(job)
            elif server["status"] == "ERROR":
                # Nova detaches nothing from it, and it is of no use to a rollback.
                await self.remove(job)
            else:
                await interfaces.release(job, self.as_server(job.properties))

        return await self.run(context, resource, let_go)

    async def take_back(self, context: Context, resource: Resource[P]) -> Step:
        async def reclaim(job: Job[P]) -> Json | None:
            if await self._present(job) is None:
                return None
            await interfaces.take_back(job, self.as_server(job.properties))
            return await self.stored_attributes(job, await self.idle(job))

        return await self.run(context, resource, reclaim)


def _maps(value: Any) -> list[Json]:
    return [each for each in value if isinstance(each, dict)] if isinstance(value, list) else []
