"""An Octavia load balancer, in the terms of Amazon's Elastic Load Balancing."""

import re
from collections.abc import Set
from functools import partial
from typing import Annotated, Any, Literal, Self

from pydantic import Field, model_validator

from convergence.providers import Attribute, Diff, Failure, Text
from convergence.providers.openstack.base.fields import SHOW, Fields, InPlace, SubnetRef
from convergence.providers.openstack.base.provider import Job, NotYet
from convergence.providers.openstack.base.wire import covers
from convergence.providers.openstack.client import services
from convergence.providers.openstack.client.collection import Collection, Json
from convergence.providers.openstack.resources.neutron.ports import group_ids
from convergence.providers.openstack.resources.octavia.load_balancers import Octavia

TARGET = re.compile(r"(HTTP|HTTPS|TCP|SSL):(\d+)(/.*)?", re.IGNORECASE)
MOST_RETRIES = 10
"""Octavia takes no higher threshold."""
BLANK_ATTRIBUTES = (
    *("CanonicalHostedZoneName", "CanonicalHostedZoneNameID"),
    *("SourceSecurityGroup.GroupName", "SourceSecurityGroup.OwnerAlias"),
)


class Probe(Fields):
    Target: Text
    """Such as `HTTP:80/up` or `TCP:22`. Anything else probes each listener's own port."""
    Interval: int
    Timeout: int
    HealthyThreshold: int
    UnhealthyThreshold: int

    @model_validator(mode="after")
    def _ends_before_the_next(self) -> Self:
        if self.Interval < self.Timeout:
            raise ValueError("Interval must be larger than Timeout")
        return self

    @property
    def port(self) -> int | None:
        return int(target[2]) if (target := TARGET.fullmatch(self.Target)) else None

    def monitor(self, protocol: str) -> Json:
        target = TARGET.fullmatch(self.Target)
        kind = target[1].upper().replace("SSL", "TLS-HELLO") if target else protocol
        path = {"url_path": target[3]} if target and target[3] and "HTTP" in kind else {}
        return path | {
            "type": kind,
            "delay": self.Interval,
            "timeout": self.Timeout,
            "max_retries": min(self.HealthyThreshold, MOST_RETRIES),
            "max_retries_down": min(self.UnhealthyThreshold, MOST_RETRIES),
        }


class ElbListener(Fields):
    LoadBalancerPort: int
    InstancePort: int
    Protocol: Literal["TCP", "HTTP"]


class ElbProperties(Fields):
    AvailabilityZones: list[Any]
    """Not used, as in Heat."""
    Listeners: list[ElbListener]
    HealthCheck: Probe | None = None
    Instances: InPlace[list[Text] | None] = None
    """Ids of servers. A group that names this resource in `LoadBalancerNames` sets them."""
    SecurityGroups: InPlace[list[Text] | None] = None
    """For its address. This needs Octavia's API 2.29."""
    Subnets: Annotated[list[SubnetRef], Field(max_length=1)] | None = None
    """Where its address is; on the project's only network if unset."""


ElbJob = Job[ElbProperties]


class LoadBalancer(Octavia[ElbProperties]):
    """An Octavia load balancer with a pool for each listener. Its reference is its name."""

    Properties = ElbProperties
    collection = services.LOAD_BALANCERS
    attributes = {
        **SHOW,
        "DNSName": Attribute("Its IP address."),
        **dict.fromkeys(BLANK_ATTRIBUTES, Attribute("Always empty, as in Heat.")),
    }

    async def body(self, job: ElbJob) -> Json:
        """All but the members, so that one request makes it and one token finds it."""
        given, name = job.properties, job.resource.physical_name
        listeners = []
        for listener in given.Listeners:
            part = {"name": f"{name}-{listener.LoadBalancerPort}", "protocol": listener.Protocol}
            pool: Json = part | {"lb_algorithm": "ROUND_ROBIN"}
            if given.HealthCheck:
                pool["healthmonitor"] = given.HealthCheck.monitor(listener.Protocol)
            listeners.append(
                part | {"protocol_port": listener.LoadBalancerPort, "default_pool": pool}
            )
        groups = await group_ids(job, given.SecurityGroups or ())
        optional = {"vip_sg_ids": groups} if groups else {}
        return {"name": name, "listeners": listeners, **optional, **await _place(job)}

    async def changes(self, job: ElbJob, diff: Diff) -> Json:
        if "SecurityGroups" not in diff.changed:
            return {}
        return {"vip_sg_ids": await group_ids(job, job.properties.SecurityGroups or ())}

    async def finish(self, job: ElbJob, thing: Json, changed: Set[str]) -> None:
        if "Instances" not in changed:
            return
        for pool, wanted, present in await _pools(job, thing):
            if not covers(present, wanted):
                if await job.once(
                    pool.path, partial(pool.call, job.cloud, "PUT", body={"members": wanted})
                ):
                    raise NotYet
                raise Failure("Octavia did not apply the new list of members.")

    async def send_delete(self, job: ElbJob) -> None:
        await self.collection.delete(job.cloud, job.id, cascade="true")

    async def live_properties(self, job: ElbJob, thing: Json) -> Json:
        for _, wanted, present in await _pools(job, thing):
            if not covers(present, wanted):
                listed = sorted(member["name"] for member in present)
                # The same servers may be there under other addresses.
                return {"Instances": [] if listed == job.properties.Instances else listed}
        return {}

    async def fixed_properties(self, job: ElbJob, thing: Json) -> Json:
        own, listeners = job.properties, list[Json]()
        live: Json = {"Subnets": [thing["vip_subnet_id"]], "Listeners": listeners}
        for entry in thing["listeners"]:
            listener = await services.LISTENERS.require(job.cloud, entry["id"])
            port, protocol = listener["protocol_port"], listener["protocol"]
            listeners.append({"LoadBalancerPort": port, "Protocol": protocol})
            if own.HealthCheck:
                monitor = await _monitor_of(job, listener)
                if not covers(monitor, own.HealthCheck.monitor(protocol)):
                    live["HealthCheck"] = monitor and "(another health check)"
        return live

    async def stored_attributes(self, job: ElbJob, thing: Json) -> Json:
        job.reference = job.resource.name
        return dict.fromkeys(BLANK_ATTRIBUTES, "") | {"DNSName": thing["vip_address"]}


async def _place(job: ElbJob) -> Json:
    """Heat's load balancer is a server that names no network, so Nova's rule applies."""
    if job.properties.Subnets:
        return {"vip_subnet_id": await job.resolve("neutron.subnet", job.properties.Subnets[0])}
    project = (await job.cloud.whoami()).project_id
    own = await services.NETWORKS.list(job.cloud, project_id=project)
    usable = [net for net in own if not net.get("router:external")]
    usable = usable or await services.NETWORKS.list(job.cloud, shared=True)
    if len(usable) != 1:
        raise Failure(f"The project has {len(usable)} networks, so Subnets must name a subnet.")
    return {"vip_network_id": usable[0]["id"]}


async def _pools(job: ElbJob, balancer: Json) -> list[tuple[Collection, list[Json], list[Json]]]:
    """For each pool: its members' collection, the members that are wanted, and those it has."""
    given = job.properties
    servers = [await _address_of(job, server) for server in given.Instances or ()]
    probed = {"monitor_port": given.HealthCheck.port} if given.HealthCheck else {}
    ports = {listener.LoadBalancerPort: listener.InstancePort for listener in given.Listeners}
    pools = []
    for entry in balancer["listeners"]:
        listener = await services.LISTENERS.require(job.cloud, entry["id"])
        if listener["protocol_port"] in ports and listener["default_pool_id"]:
            port = {"protocol_port": ports[listener["protocol_port"]], **probed}
            members = services.MEMBERS.under(listener["default_pool_id"])
            wanted = [server | port for server in servers if server]
            pools.append((members, wanted, await members.list(job.cloud)))
    return pools


async def _monitor_of(job: ElbJob, listener: Json) -> Json | None:
    if not listener["default_pool_id"]:
        return None
    id = (await services.POOLS.require(job.cloud, listener["default_pool_id"]))["healthmonitor_id"]
    return await services.HEALTH_MONITORS.get(job.cloud, id) if id else None


async def _address_of(job: ElbJob, server: str) -> Json | None:
    """None for a server that is gone or has no address."""
    ports = await services.PORTS.list(job.cloud, device_id=server)
    first = next((address for port in ports for address in port["fixed_ips"]), None)
    return first and {
        "name": server,
        "address": first["ip_address"],
        "subnet_id": first["subnet_id"],
    }


TYPES = {"AWS::ElasticLoadBalancing::LoadBalancer": LoadBalancer}
