"""An Octavia load balancer, in the terms of Amazon's Elastic Load Balancing."""

from collections.abc import Mapping, Set
from functools import partial
from typing import Any

from convergence.providers import Context, Diff, Done, Failure, Observed, Resource, Step
from convergence.providers.openstack.base.provider import CloudProvider, NotYet
from convergence.providers.openstack.base.wire import covers
from convergence.providers.openstack.client import services
from convergence.providers.openstack.client.collection import Collection, Json
from convergence.providers.openstack.resources.elasticloadbalancing import haproxy
from convergence.providers.openstack.resources.elasticloadbalancing.properties import (
    ATTRIBUTES,
    ElbJob,
    ElbProperties,
    address_of,
    attributes_for,
)
from convergence.providers.openstack.resources.neutron.ports import group_ids
from convergence.providers.openstack.resources.octavia.load_balancers import Octavia

Balancer = Resource[ElbProperties]

_FROM_HEAT = haproxy.HaproxyServer()


class OnOctavia(Octavia[ElbProperties]):
    Properties = ElbProperties
    collection = services.LOAD_BALANCERS
    attributes = ATTRIBUTES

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

    async def parts_of(self, job: ElbJob, thing: Json) -> list[str]:
        """Its delete takes everything along."""
        ids = [thing["vip_port_id"], *(listener["id"] for listener in thing["listeners"])]
        for entry in thing["pools"]:
            pool = await services.POOLS.require(job.cloud, entry["id"])
            ids += [
                pool["id"],
                pool.get("healthmonitor_id"),
                *(each["id"] for each in pool["members"]),
            ]
        return list(filter(None, ids))

    async def stored_attributes(self, job: ElbJob, thing: Json) -> Json:
        job.reference = job.resource.name
        return attributes_for(thing["vip_address"])


class LoadBalancer(OnOctavia):
    """An Octavia load balancer with a pool for each listener. Its reference is its name.

    One that was taken over from Heat stays Heat's server with HAProxy until it is replaced.
    """

    async def update(self, context: Context, resource: Balancer, diff: Diff) -> Step:
        return await self._kind(resource).update(context, resource, diff)

    async def delete(self, context: Context, resource: Balancer) -> Step:
        return await self._kind(resource).delete(context, resource)

    async def observe(self, context: Context, resource: Balancer) -> Observed | None:
        return await self._kind(resource).observe(context, resource)

    async def parts(self, context: Context, resource: Balancer) -> list[str]:
        return await self._kind(resource).parts(context, resource)

    async def is_sound(self, context: Context, resource: Balancer) -> bool:
        return await self._kind(resource).is_sound(context, resource)

    async def attribute(self, context: Context, resource: Balancer, name: str) -> Any:
        return await self._kind(resource).attribute(context, resource, name)

    async def served_metadata(self, context: Context, resource: Balancer) -> Mapping[str, Any]:
        return {**resource.metadata, **resource.data.get(haproxy.METADATA, {})}

    async def suspend(self, context: Context, resource: Balancer) -> Step:
        is_server = haproxy.SERVER in resource.data
        return await _FROM_HEAT.suspend(context, resource) if is_server else Done()

    async def resume(self, context: Context, resource: Balancer) -> Step:
        is_server = haproxy.SERVER in resource.data
        return await _FROM_HEAT.resume(context, resource) if is_server else Done()

    def _kind(self, resource: Balancer) -> CloudProvider[ElbProperties]:
        return _FROM_HEAT if haproxy.SERVER in resource.data else OnOctavia()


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
    servers = [await address_of(job, server) for server in given.Instances or ()]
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
    id = (await services.POOLS.require(job.cloud, listener["default_pool_id"])).get(
        "healthmonitor_id"
    )
    return await services.HEALTH_MONITORS.get(job.cloud, id) if id else None


TYPES = {"AWS::ElasticLoadBalancing::LoadBalancer": LoadBalancer}
