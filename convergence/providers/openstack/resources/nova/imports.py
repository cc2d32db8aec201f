"""How a server that is to be imported differs from its template, in what a check leaves out."""

import base64
from collections.abc import Set
from email import message_from_bytes
from typing import Any

from convergence.providers.openstack.base.agreement import agrees
from convergence.providers.openstack.base.provider import Job
from convergence.providers.openstack.client.collection import Json
from convergence.providers.openstack.client.services import PORTS, SERVERS
from convergence.providers.openstack.resources.neutron.ports import group_ids
from convergence.providers.openstack.resources.nova import boot, interfaces
from convergence.providers.openstack.resources.nova.properties import ServerProperties
from convergence.providers.openstack.resources.nova.records import newest_record

USER_DATA = "OS-EXT-SRV-ATTR:user_data"
"""Nova's default policy shows it only to administrators."""


async def differences(
    job: Job[Any], own: ServerProperties, server: Json, unknown: Set[str]
) -> Json:
    """By the names of an `OS::Nova::Server`'s properties."""
    server = await newest_record(job, SERVERS, server)
    ports = await PORTS.list(job.cloud, device_id=job.id)
    image = server["image"]["id"] if server["image"] else None
    boots_from_disk = any(disk.boots for disk in own.disks)
    found: Json = {}

    async def compare(name: str, wanted: Any, live: Any, refers_to: str | None = None) -> None:
        if name in unknown or not await agrees(wanted, live, job.resolve, refers_to):
            found[name] = live

    if not boots_from_disk:
        await compare("image", own.image, image, "glance.image")
    if "flavor" in unknown and own.flavor_update_policy == "REPLACE":
        found["flavor"] = server["flavor"].get("original_name")
    await compare("key_name", own.key_name, server["key_name"])
    # A host may follow the zone.
    zone = (own.availability_zone or "").partition(":")[0]
    await compare("availability_zone", zone, server["OS-EXT-AZ:availability_zone"])
    await compare("diskConfig", own.diskConfig, server["OS-DCF:diskConfig"])
    # An image or a host may force a config drive on a server that asks for none.
    await compare("config_drive", own.config_drive or None, bool(server["config_drive"]))
    if ports:
        groups = sorted({group for port in ports for group in port["security_groups"]})
        await compare("security_groups", await group_ids(job, own.security_groups), groups)
    if "scheduler_hints" in server:  # Since microversion 2.100, which gives each as a list.
        hints = own.scheduler_hints or {}
        listed = {key: hint if isinstance(hint, list) else [hint] for key, hint in hints.items()}
        await compare("scheduler_hints", listed, server["scheduler_hints"])

    attached = server["os-extended-volumes:volumes_attached"]
    volumes = {each["id"]: each["delete_on_termination"] for each in attached}
    if (boots_from_disk and image) or not await _has_disks(job, own, volumes):
        name = "block_device_mapping" if own.block_device_mapping else "block_device_mapping_v2"
        found[name] = [
            {"volume_id": id, "delete_on_termination": goes} for id, goes in volumes.items()
        ]
    if "networks" in unknown or not await _has_networks(job, own, ports):
        found["networks"] = [_as_entry(port) for port in ports]
    if USER_DATA in server:
        data = base64.b64decode(server[USER_DATA] or "")
        if "user_data" in unknown or not _holds(data, await boot.own_text(job, own)):
            # It often has passwords, so a plan must not show it.
            found["user_data"] = f"({len(data)} bytes of other user data)"
    return found


async def _has_disks(job: Job[Any], own: ServerProperties, volumes: dict[str, bool]) -> bool:
    """`volumes` says which go with the server. It may have more that stay, as attachments."""
    wanted = [disk for disk in own.disks if disk.given(*boot.SOURCES)]
    for disk in wanted:
        id = disk.volume_id and await job.resolve("cinder.volume", disk.volume_id)
        if id and volumes.get(id) != bool(disk.delete_on_termination):
            return False
    going = sum(bool(disk.delete_on_termination) for disk in wanted)
    return len(volumes) >= len(wanted) and sum(volumes.values()) == going


async def _has_networks(job: Job[Any], own: ServerProperties, ports: list[Json]) -> bool:
    if not own.networks or own.networks[0].allocate_network == "auto":
        return True
    paired = await interfaces.pair_as_found(job, own, ports)
    return len(paired) == len(ports) and all(port for _, port in paired)


def _as_entry(port: Json) -> Json:
    address = next((each["ip_address"] for each in port["fixed_ips"]), None)
    return {"network": port["network_id"], "fixed_ip": address, "port": port["id"]}


def _holds(data: bytes, text: str) -> bool:
    """Whether user data is that text, or an archive or Ignition config that was made of it."""
    if not text or data.strip() == text.encode().strip():
        return True
    if config := boot.without_metadata(text):
        return config == boot.without_metadata(data)
    return _payloads(text.encode()) <= _payloads(data)


def _payloads(data: bytes) -> set[bytes]:
    message = message_from_bytes(data)
    if not message.is_multipart():
        return {data.strip()}
    payloads = (part.get_payload(decode=True) for part in message.walk())
    return {payload.strip() for payload in payloads if isinstance(payload, bytes)}
