"""A server's network interfaces.

An entry of `networks` gets one of three kinds of port: the one it names; one that Nova makes; or,
where Nova can't say all that the entry asks, one of our own. Ours carry the server's token as
their description and a digest of their entry in their name, so nothing about them is stored.
Those of a server that was taken over from Heat or imported carry neither, so its data lists them.
"""

import hashlib
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from convergence.providers import Failure
from convergence.providers.openstack.base.provider import MARK_PREFIX, Job, NotYet
from convergence.providers.openstack.client.collection import Json
from convergence.providers.openstack.client.services import (
    FLOATING_IPS,
    PORTS,
    SERVERS,
    SUBNETS,
    nova,
)
from convergence.providers.openstack.resources.neutron.ports import (
    group_ids,
    holders,
    option_fields,
)
from convergence.providers.openstack.resources.nova.properties import Nic, ServerProperties

PORTS_FROM_HEAT = "ports_from_heat"
TAGGED_ATTACH = SERVERS.at(nova("2.49"))


@dataclass(frozen=True)
class Interface:
    """An entry of `networks`, with ids for its names."""

    nic: Nic
    port: str | None
    network: str | None
    subnet: str | None
    own_name: str
    """What a port of our own for it is called."""

    @property
    def needs_own_port(self) -> bool:
        asks_more = self.nic.given("subnet", "port_extra_properties", "floating_ip")
        return bool(asks_more) and not self.port

    @property
    def is_exclusive(self) -> bool:
        """Whether a second server can't have the same."""
        options = self.nic.port_extra_properties
        return bool(self.port or self.nic.fixed_ip or (options and options.mac_address))

    def accepts(self, port: Json) -> bool:
        """Whether a port that Nova made will do."""
        return not self.needs_own_port and self.describes(port)

    def describes(self, port: Json) -> bool:
        addresses = [None, *(address["ip_address"] for address in port["fixed_ips"])]
        subnets = [None, *(address["subnet_id"] for address in port["fixed_ips"])]
        options = self.nic.port_extra_properties
        return (
            self.network in (None, port["network_id"])
            and self.subnet in subnets
            and (self.nic.fixed_ip or None) in addresses
            and ((options and options.mac_address) or None) in (None, port["mac_address"])
        )


async def _resolve(job: Job[Any], nics: Sequence[Nic] | None) -> list[Interface]:
    interfaces = []
    repeats: Counter[str] = Counter()
    for nic in nics or [Nic(allocate_network="auto")]:
        if nic.allocate_network == "none":
            continue
        port = await job.resolve("neutron.port", nic.port) if nic.port else None
        network = await job.resolve("neutron.network", nic.network) if nic.network else None
        subnet = None
        if nic.subnet and not port:
            subnet = await job.resolve("neutron.subnet", nic.subnet)
            network = await _network_of(job, subnet, network)
        mac = nic.port_extra_properties and nic.port_extra_properties.mac_address
        entry = f"{network} {subnet} {nic.fixed_ip} {mac}"
        repeats[entry] += 1
        digest = hashlib.sha256(f"{entry} {repeats[entry]}".encode()).hexdigest()[:8]
        name = f"{job.resource.name[:200]}-port-{digest}"
        interfaces.append(Interface(nic, port, network, subnet, name))
    return interfaces


async def _network_of(job: Job[Any], subnet: str, stated: str | None) -> str:
    found = await job.context.once(("subnet", subnet), lambda: SUBNETS.require(job.cloud, subnet))
    if stated not in (None, found["network_id"]):
        raise Failure(f"The subnet {subnet} is not on the network {stated}.", kind="BadRequest")
    return str(found["network_id"])


async def _own_port(job: Job[Any], server: ServerProperties, interface: Interface) -> str:
    for port in await PORTS.list(job.cloud, description=job.mark, name=interface.own_name):
        return PORTS.id_of(port)
    body: Json = {"network_id": interface.network}
    address = {"subnet_id": interface.subnet, "ip_address": interface.nic.fixed_ip}
    if any(address.values()):
        body["fixed_ips"] = [{key: value for key, value in address.items() if value}]
    if server.security_groups:
        body["security_groups"] = await group_ids(job, server.security_groups)
    if interface.nic.port_extra_properties:
        body |= await option_fields(job, interface.nic.port_extra_properties)
    body |= {"name": interface.own_name, "description": job.mark}
    return PORTS.id_of(await PORTS.create(job.cloud, body))


async def _point_floating_ip(job: Job[Any], interface: Interface, port: str) -> None:
    if interface.nic.floating_ip:
        target = {"port_id": port, "fixed_ip_address": interface.nic.fixed_ip or None}
        await FLOATING_IPS.update(job.cloud, interface.nic.floating_ip, target)


async def at_boot(job: Job[Any], server: ServerProperties) -> list[Json] | str:
    """The `networks` of a request to create the server."""
    if not server.networks or server.networks[0].allocate_network:
        return (server.networks and server.networks[0].allocate_network) or "auto"
    interfaces = await _resolve(job, server.networks)
    if any(interface.needs_own_port for interface in interfaces) and "own_ports" not in job.data:
        job.data["own_ports"] = True
        raise NotYet(pause=False)
    requested = []
    for interface in interfaces:
        entry = {"uuid": interface.network, "fixed_ip": interface.nic.fixed_ip}
        if interface.port or interface.needs_own_port:
            port = interface.port or await _own_port(job, server, interface)
            await _point_floating_ip(job, interface, port)
            entry = {"port": port}
        requested.append({k: v for k, v in (entry | {"tag": interface.nic.tag}).items() if v})
    return requested


async def delete_own_ports(job: Job[Any]) -> None:
    """Those that no server is using."""
    if job.data.get("own_ports"):
        for port in await PORTS.list(job.cloud, description=job.mark):
            if port["device_id"] in ("", job.physical_id):
                await PORTS.delete(job.cloud, port["id"])
    await _delete_ports_from_heat(job, of_server=job.physical_id)


async def _delete_ports_from_heat(job: Job[Any], of_server: str | None = None) -> None:
    """Those that are detached, or that only this server still holds."""
    for id in job.data.get(PORTS_FROM_HEAT, ()):
        port = await PORTS.get(job.cloud, id)
        if port and port["device_id"] in ("", of_server):
            await PORTS.delete(job.cloud, id)


def _pair(
    job: Job[Any], interfaces: list[Interface], ports: list[Json], named: set[str | None]
) -> list[Json | None]:
    """The attached port of each interface, if it has one. `named` ports go to no other."""
    free, paired = list(ports), {}

    def fits(interface: Interface, port: Json) -> bool:
        if interface.port or port["id"] in named:
            return bool(port["id"] == interface.port)
        if port["description"] == job.mark:
            return bool(port["name"] == interface.own_name)
        if port["id"] in job.data.get(PORTS_FROM_HEAT, ()):
            return interface.describes(port)
        return interface.accepts(port)

    # Entries that name an address choose before those that would take any.
    for index in sorted(range(len(interfaces)), key=lambda i: not interfaces[i].is_exclusive):
        if port := next((port for port in free if fits(interfaces[index], port)), None):
            free.remove(port)
            paired[index] = port
    return [paired.get(index) for index in range(len(interfaces))]


async def pair_as_found(
    job: Job[Any], server: ServerProperties, ports: list[Json]
) -> list[tuple[Interface, Json | None]]:
    """For a server that we did not boot, any of whose ports may stand for an entry."""
    interfaces = await _resolve(job, server.networks)
    data = {PORTS_FROM_HEAT: [port["id"] for port in ports]}
    stranger = Job(job.context, job.cloud, replace(job.resource, data=data))
    paired = _pair(stranger, interfaces, ports, {interface.port for interface in interfaces})
    return list(zip(interfaces, paired, strict=True))


async def ports_made_for(job: Job[Any], server: ServerProperties) -> list[str]:
    """Those that we or Nova have made for its entries."""
    interfaces = await _resolve(job, server.networks)
    ports, named = await PORTS.list(job.cloud, device_id=job.id), {i.port for i in interfaces}
    paired = _pair(job, interfaces, ports, named)
    return [port["id"] for port in paired if port and port["id"] not in named]


async def _detach(job: Job[Any], ports: Sequence[Json]) -> None:
    """Returns only when there are none. One at a time, as Nova would take them anyway."""
    for port in ports:
        steps = (port["device_id"], "os-interface", port["id"])
        if f"detach {port['id']}" not in job.did:
            await SERVERS.delete(job.cloud, *steps)
            job.did.append(f"detach {port['id']}")
        raise NotYet


async def converge(job: Job[Any], server: ServerProperties, before: Sequence[Nic] | None) -> None:
    """Attach and detach until the server has its `networks`. Others' interfaces stay."""
    if "own_ports" not in job.data:
        job.data["own_ports"] = True
        raise NotYet(pause=False)
    wanted, former = await _resolve(job, server.networks), await _resolve(job, before)
    ports = await PORTS.list(job.cloud, device_id=job.id)
    named = {interface.port for interface in (*wanted, *former)}
    kept = _pair(job, wanted, ports, named)
    if "surplus" not in job.data:
        # Chosen once: after a detach, another's port on the same network would look like ours.
        ours = _pair(job, former, [port for port in ports if port not in kept], named)
        job.data["surplus"] = [port["id"] for port in ours if port]
    surplus = [p for p in ports if p["id"] in job.data["surplus"] or p["description"] == job.mark]
    await _detach(job, [port for port in surplus if port not in kept])
    for port in await PORTS.list(job.cloud, description=job.mark):
        if port["name"] not in {interface.own_name for interface in wanted}:
            await PORTS.delete(job.cloud, port["id"])
    await _delete_ports_from_heat(job)

    still_wanted = {interface.nic.floating_ip for interface in wanted}
    for floating_ip in {interface.nic.floating_ip for interface in former} - still_wanted:
        address = await FLOATING_IPS.get(job.cloud, floating_ip) if floating_ip else None
        if address and address["port_id"] in {*named, *(port["id"] for port in ports)} - {None}:
            await FLOATING_IPS.update(job.cloud, address["id"], {"port_id": None})
    for interface, held in zip(wanted, kept, strict=True):
        await _provide(job, server, interface, held)
    del job.data["surplus"]


async def _provide(
    job: Job[Any], server: ServerProperties, interface: Interface, held: Json | None
) -> None:
    if held is None:
        port = interface.port or (interface.network and await _own_port(job, server, interface))
        attachment = {k: v for k, v in {"port_id": port, "tag": interface.nic.tag}.items() if v}
        body = {"interfaceAttachment": attachment}
        reply = await TAGGED_ATTACH.call(job.cloud, "POST", job.id, "os-interface", body=body)
        await _point_floating_ip(job, interface, reply["interfaceAttachment"]["port_id"])
        return
    if (options := interface.nic.port_extra_properties) and not interface.port:
        wanted = await option_fields(job, options)
        if changes := {key: value for key, value in wanted.items() if held.get(key) != value}:
            await PORTS.update(job.cloud, held["id"], changes)
    await _point_floating_ip(job, interface, held["id"])


async def release(job: Job[Any], server: ServerProperties) -> None:
    """Give up the ports and addresses that a replacement can't have at the same time."""
    interfaces = await _resolve(job, server.networks)
    exclusive = [interface for interface in interfaces if interface.is_exclusive]
    if exclusive:
        ports = await PORTS.list(job.cloud, device_id=job.id)
        held = _pair(job, exclusive, ports, {interface.port for interface in interfaces})
        await _detach(job, [port for port in held if port])
        for port in await PORTS.list(job.cloud, description=job.mark):
            if not port["device_id"]:
                await PORTS.delete(job.cloud, port["id"])
        await _delete_ports_from_heat(job)


async def take_back(job: Job[Any], server: ServerProperties) -> None:
    for interface in await _resolve(job, server.networks):
        for port in await _rivals(job, interface):
            if port["device_id"] == job.id:
                continue
            if port["device_id"]:
                holder = await SERVERS.get(job.cloud, port["device_id"]) or {}
                # Only from a server of ours: the replacement that is being rolled back.
                if any(tag.startswith(MARK_PREFIX) for tag in holder.get("tags", ())):
                    await _evict(job, holder, port)
            elif not interface.port and _is_another_servers(job, port):
                await PORTS.delete(job.cloud, port["id"])
    await converge(job, server, server.networks)


async def _evict(job: Job[Any], holder: Json, port: Json) -> None:
    if holder["status"] == "BUILD":
        raise NotYet
    if holder["status"] != "ERROR":
        await _detach(job, [port])
    # Nova detaches nothing from a server in error.
    await PORTS.update(job.cloud, port["id"], {"device_id": "", "device_owner": ""})
    raise NotYet(pause=False)


def _is_another_servers(job: Job[Any], port: Json) -> bool:
    made_for_a_server = port["name"].startswith(f"{job.resource.name[:200]}-port-")
    return bool(made_for_a_server and port["description"] != job.mark)


async def _rivals(job: Job[Any], interface: Interface) -> list[Json]:
    """The ports that hold what an interface needs."""
    if interface.port:
        return [await PORTS.require(job.cloud, interface.port)]
    if interface.network and interface.nic.fixed_ip:
        return await holders(job, interface.network, interface.nic.fixed_ip)
    if (options := interface.nic.port_extra_properties) and options.mac_address:
        mac = options.mac_address
        return await PORTS.list(job.cloud, network_id=interface.network, mac_address=mac)
    return []
