"""The load balancer that Heat makes: a server with HAProxy. Only a takeover brings one here.

The server's cfn-hup polls the resource's metadata, and reloads HAProxy when its config changes.
"""

import copy
from collections.abc import Mapping
from typing import Any

from convergence.providers import Diff, Failure
from convergence.providers.openstack.client.collection import Json
from convergence.providers.openstack.client.services import ALARMS, PORTS
from convergence.providers.openstack.resources.elasticloadbalancing.properties import (
    ATTRIBUTES,
    ElbJob,
    ElbProperties,
    address_of,
    attributes_for,
)
from convergence.providers.openstack.resources.neutron.ports import group_ids
from convergence.providers.openstack.resources.nova.states import OnAServer

SERVER = "haproxy_server"
"""In the resource's data: the server's id."""
METADATA = "haproxy_metadata"
"""In the resource's data: what the server's agent is served."""
PORT = "haproxy_port"
"""In the resource's data: the port that Heat made for the server, if any."""
ALARM_IDS = "haproxy_alarms"
"""In the resource's data: the alarms that Heat made beside the server."""
CONFIG_FILE = "/etc/haproxy/haproxy.cfg"


def files_of(metadata: Mapping[str, Any]) -> Json:
    """Those that cfn-init writes."""
    files: Json = metadata.get("AWS::CloudFormation::Init", {}).get("config", {}).get("files", {})
    return files


class HaproxyServer(OnAServer[ElbProperties]):
    Properties = ElbProperties
    attributes = ATTRIBUTES

    def server_id(self, job: ElbJob) -> str:
        return str(job.data[SERVER])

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
        await job.once("gone", lambda: self.delete_server(job))
        if port := job.data.get(PORT):
            await PORTS.delete(job.cloud, port)
        for alarm in job.data[ALARM_IDS]:
            await ALARMS.delete(job.cloud, alarm)

    async def parts_of(self, job: ElbJob, thing: Json) -> list[str]:
        ports = await PORTS.list(job.cloud, device_id=thing["id"])
        return [thing["id"], *(port["id"] for port in ports), *job.data[ALARM_IDS]]

    async def value_of(self, job: ElbJob, thing: Json, attribute: str) -> Any:
        addresses = (each["addr"] for listed in thing["addresses"].values() for each in listed)
        return attributes_for(next(addresses, "0.0.0.0")).get(attribute)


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
