"""OS::Nova::Server."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any

from convergence.providers import Attribute, Context, Diff, Resource, Sibling, Step
from convergence.providers.builtin import agents
from convergence.providers.openstack.base.dependencies import ByType, first_of, subnets_of
from convergence.providers.openstack.base.fields import reported
from convergence.providers.openstack.base.provider import Job, NotYet
from convergence.providers.openstack.client.collection import Json
from convergence.providers.openstack.client.errors import BadReference, CloudError, in_error
from convergence.providers.openstack.client.services import (
    IMAGES,
    NETWORKS,
    PORTS,
    SERVERS,
    SUBNETS,
)
from convergence.providers.openstack.resources.nova.machine import Machine, as_text
from convergence.providers.openstack.resources.nova.properties import ServerProperties

CONSOLES = {
    "novnc": "vnc",
    "xvpvnc": "vnc",
    "spice-html5": "spice",
    "rdp-html5": "rdp",
    "serial": "serial",
    "webmks": "mks",
}

ServerJob = Job[ServerProperties]


def first_address(server: Json) -> str | None:
    addresses = (address["addr"] for listed in server["addresses"].values() for address in listed)
    return next(addresses, None)


class Server(Machine[ServerProperties]):
    """A virtual or bare-metal machine."""

    Properties = ServerProperties
    attributes = reported(string="name accessIPv4 accessIPv6", list="tags") | {
        "instance_name": Attribute("Its name on the hypervisor, if the user may know it."),
        "first_address": Attribute("One of its IP addresses."),
        "networks": Attribute(
            "Its IP addresses, by the name and by the id of each network.", "map"
        ),
        "addresses": Attribute("The same, each with its port, subnets and network.", "map", True),
        "console_urls": Attribute("By type of console.", "map", live=True, secret=True),
        "os_collect_config": Attribute("Its agent's settings.", "map", live=True, secret=True),
    }

    def as_server(self, properties: ServerProperties) -> ServerProperties:
        return properties

    def needs_replace(self, properties: ServerProperties, diff: Diff) -> bool:
        policies = {
            "flavor": properties.flavor_update_policy,
            "image": properties.image_update_policy,
            "user_data": properties.user_data_update_policy,
        }
        return any(policies.get(name) == "REPLACE" for name in diff.changed)

    def implied_dependencies(self, own: Sibling, by_type: ByType) -> Sequence[str]:
        nics = first_of(own.properties, "networks") or ()
        return [
            subnet
            for nic in (nics if isinstance(nics, list | tuple) else [None])
            if first_of(nic, "port", "subnet") is None
            for subnet in subnets_of(first_of(nic, "network", "uuid"), by_type)
        ]

    async def make(self, job: ServerJob) -> Json:
        if _has_agent(job.properties):
            job.data = await agents.configure(job.context, _as_it_stands(job))
            if job.physical_id:
                await job.once("publish", lambda: agents.publish(job.context, _as_it_stands(job)))
        return await super().make(job)

    async def change(self, job: ServerJob, diff: Diff) -> Json | None:
        if _has_agent(job.properties):
            job.data = await agents.configure(job.context, _as_it_stands(job))
            await job.once("publish", lambda: agents.publish(job.context, _as_it_stands(job)))
        return await super().change(job, diff)

    async def remove(self, job: ServerJob) -> None:
        await super().remove(job)
        await agents.withdraw(job.context, _as_it_stands(job))

    async def served_metadata(
        self, context: Context, resource: Resource[ServerProperties]
    ) -> Mapping[str, Any]:
        if not _has_agent(resource.properties):
            return resource.metadata
        return await agents.served_metadata(context, resource)

    async def live_properties(self, job: ServerJob, thing: Json) -> Json:
        own = job.properties
        live: Json = {"flavor": await self.live_flavor(job, thing)}
        if own.name:
            live["name"] = thing["name"]
        if thing["metadata"] != as_text(own.metadata):
            live["metadata"] = thing["metadata"]
        if set(thing["tags"]) != set(own.tags or ()):
            live["tags"] = thing["tags"]
        # The image is left out. Names move on to newer images, and a repair must not wipe disks.
        return live

    async def value_of(self, job: ServerJob, thing: Json, attribute: str) -> Any:
        match attribute:
            case "first_address":
                return first_address(thing) or ""
            case "instance_name":
                return thing.get("OS-EXT-SRV-ATTR:instance_name")
            case "tags":
                return [tag for tag in thing["tags"] if tag != job.mark]
            case "networks":
                listed = thing["addresses"].items()
                return await _also_by_id(job, {net: [a["addr"] for a in on] for net, on in listed})
            case "addresses":
                return await _also_by_id(job, await _detailed_addresses(job, thing))
            case "console_urls":
                return await _console_urls(job)
            case "os_collect_config":
                return (await self.served_metadata(job.context, job.resource)).get(
                    agents.SETTINGS, {}
                )
        return thing.get(attribute)

    async def snapshot(self, context: Context, resource: Resource[ServerProperties]) -> Step:
        async def take(job: ServerJob) -> None:
            async def start() -> None:
                reply = await self.act(job, "createImage", {"name": resource.physical_name}, "2.45")
                job.data["snapshot_image_id"] = reply["image_id"]

            if await job.once("snapshot", start):
                raise NotYet
            image = await IMAGES.require(job.cloud, job.data["snapshot_image_id"])
            if image["status"] in ("killed", "deleted"):
                raise in_error(image["status"], image.get("message"))
            if image["status"] != "active":
                raise NotYet
            await self.idle(job)

        return await self.run(context, resource, take)

    def restored(self, properties: Mapping[str, Any], data: Mapping[str, Any]) -> Mapping[str, Any]:
        return {**properties, "image": data["snapshot_image_id"]}

    async def discard_snapshot(self, context: Context, data: Mapping[str, Any]) -> None:
        if image := data.get("snapshot_image_id"):
            await IMAGES.delete(await context.cloud(), image)


def _has_agent(server: ServerProperties) -> bool:
    return server.user_data_format == "SOFTWARE_CONFIG"


def _as_it_stands(job: ServerJob) -> Resource[ServerProperties]:
    return replace(job.resource, physical_id=job.physical_id, data=job.data)


async def _also_by_id(job: ServerJob, by_name: Json) -> Json:
    by_id = {}
    for name, value in by_name.items():
        with suppress(BadReference):
            by_id[await job.resolve("neutron.network", name)] = value
    return by_name | by_id


async def _detailed_addresses(job: ServerJob, server: Json) -> Json:
    ports = {port["mac_address"]: port for port in await PORTS.list(job.cloud, device_id=job.id)}

    async def details(address: Json) -> Json:
        port = ports.get(address.get("OS-EXT-IPS-MAC:mac_addr"))
        if port is None or address.get("OS-EXT-IPS:type") == "floating":
            return address | {"port": None}
        return address | {
            "port": port["id"],
            "network": await NETWORKS.get(job.cloud, port["network_id"]),
            "subnets": [await SUBNETS.get(job.cloud, ip["subnet_id"]) for ip in port["fixed_ips"]],
        }

    return {net: [await details(a) for a in on] for net, on in server["addresses"].items()}


async def _console_urls(job: ServerJob) -> Json:
    urls = {}
    for kind, protocol in CONSOLES.items():
        body = {"remote_console": {"protocol": protocol, "type": kind}}
        # A cloud offers few of them.
        with suppress(CloudError):
            reply = await SERVERS.call(job.cloud, "POST", job.id, "remote-consoles", body=body)
            urls[kind] = reply["remote_console"]["url"]
    return urls


TYPES = {"OS::Nova::Server": Server}
