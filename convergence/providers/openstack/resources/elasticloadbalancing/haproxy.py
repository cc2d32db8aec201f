"""The load balancer that Heat makes: a server with HAProxy. Only a takeover brings one here.

The server's cfn-hup polls the resource's metadata, and reloads HAProxy when its config changes.
"""

import copy
from collections.abc import Mapping
from typing import Any

from convergence.providers import Context, Diff, Failure, Resource, Step
from convergence.providers.openstack.base.provider import CloudProvider, NotYet
from convergence.providers.openstack.client.collection import Json
from convergence.providers.openstack.client.errors import NoSuchThing, in_error
from convergence.providers.openstack.client.services import ALARMS, PORTS, SERVERS, nova
from convergence.providers.openstack.resources.elasticloadbalancing.properties import (
    ATTRIBUTES,
    ElbJob,
    ElbProperties,
    address_of,
    attributes_for,
)
from convergence.providers.openstack.resources.neutron.ports import group_ids

SERVER = "haproxy_server"
"""In the resource's data: the server's id."""
METADATA = "haproxy_metadata"
"""In the resource's data: what the server's agent is served."""
PORT = "haproxy_port"
"""In the resource's data: the port that Heat made for the server, if any."""
ALARM_IDS = "haproxy_alarms"
"""In the resource's data: the alarms that Heat made beside the server."""
TASK = "OS-EXT-STS:task_state"
CONFIG_FILE = "/etc/haproxy/haproxy.cfg"


def files_of(metadata: Mapping[str, Any]) -> Json:
    """Those that cfn-init writes."""
    files: Json = metadata.get("AWS::CloudFormation::Init", {}).get("config", {}).get("files", {})
    return files


class HaproxyServer(CloudProvider[ElbProperties]):
    Properties = ElbProperties
    attributes = ATTRIBUTES

    async def make(self, job: ElbJob) -> Json:
        raise Failure("Only Heat makes a load balancer with HAProxy.", kind="NotSupported")

    async def change(self, job: ElbJob, diff: Diff) -> None:
        if "SecurityGroups" in diff.changed:
            groups = await group_ids(job, job.properties.SecurityGroups or ["default"])
            for port in await PORTS.list(job.cloud, device_id=job.data[SERVER]):
                await PORTS.update(job.cloud, port["id"], {"security_groups": groups})
        if "Instances" in diff.changed:
            found = [await address_of(job, server) for server in job.properties.Instances or ()]
            config = _config(job.properties, [each["address"] for each in found if each])
            job.data[METADATA] = copy.deepcopy(job.data[METADATA])
            files_of(job.data[METADATA])[CONFIG_FILE]["content"] = config

    async def remove(self, job: ElbJob) -> None:
        await job.once("delete", lambda: SERVERS.delete(job.cloud, job.data[SERVER]))
        if server := await self.read(job):
            if server["status"] == "ERROR" and not server[TASK]:
                raise in_error("ERROR", self.fault(server), retry=True)
            raise NotYet
        if port := job.data.get(PORT):
            await PORTS.delete(job.cloud, port)
        for alarm in job.data[ALARM_IDS]:
            await ALARMS.delete(job.cloud, alarm)

    async def read(self, job: ElbJob) -> Json | None:
        server = await SERVERS.get(job.cloud, job.data[SERVER])
        return None if not server or server["status"] in ("DELETED", "SOFT_DELETED") else server

    def fault(self, thing: Json) -> str | None:
        why = (thing.get("fault") or {}).get("message", "Unknown")
        return f"ERROR: {why}" if thing["status"] == "ERROR" else None

    async def value_of(self, job: ElbJob, thing: Json, attribute: str) -> Any:
        addresses = (each["addr"] for listed in thing["addresses"].values() for each in listed)
        return attributes_for(next(addresses, "0.0.0.0")).get(attribute)

    async def suspend(self, context: Context, resource: Resource[ElbProperties]) -> Step:
        return await self.run(context, resource, lambda job: self._go(job, "suspend", "SUSPENDED"))

    async def resume(self, context: Context, resource: Resource[ElbProperties]) -> Step:
        return await self.run(context, resource, lambda job: self._go(job, "resume", "ACTIVE"))

    async def _go(self, job: ElbJob, action: str, status: str) -> None:
        async def ask() -> None:
            servers = SERVERS.at(nova("2.26"))
            await servers.call(job.cloud, "POST", job.data[SERVER], "action", body={action: None})

        if (server := await self.read(job)) is None:
            raise NoSuchThing("server", job.data[SERVER])
        if server[TASK] or (server["status"] != status and await job.once(action, ask)):
            raise NotYet
        if server["status"] != status:
            raise Failure(f"The server did not {action}.")


def _config(given: ElbProperties, addresses: list[str]) -> str:
    """With Heat's settings, and so with the first listener only, which speaks HTTP."""
    listener, probe = given.Listeners[0], given.HealthCheck
    backend = ["balance roundrobin", "option http-server-close", "option forwardfor"]
    backend.append("option httpchk")
    check = ""
    if probe:
        backend.append(f"timeout check {probe.Timeout}s")
        check = f" check inter {probe.Interval}s"
        check += f" fall {probe.UnhealthyThreshold} rise {probe.HealthyThreshold}"
    backend += (
        f"server server{number} {address}:{listener.InstancePort}{check}"
        for number, address in enumerate(addresses, 1)
    )
    timeouts = "timeout connect 5000ms", "timeout client 50000ms", "timeout server 50000ms"
    sections = {
        "global": ["daemon", "maxconn 256", "stats socket /tmp/.haproxy-stats"],
        "defaults": ["mode http", *timeouts],
        "frontend http": [f"bind *:{listener.LoadBalancerPort}", "default_backend servers"],
        "backend servers": backend,
    }
    return "".join("\n    ".join([f"\n{name}", *lines]) + "\n" for name, lines in sections.items())
