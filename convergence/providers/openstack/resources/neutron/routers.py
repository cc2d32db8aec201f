"""Routers, and what joins them to networks."""

from collections.abc import Sequence, Set
from typing import Any, Self

from pydantic import model_validator

from convergence.providers import Context, Resource, Sibling, Text
from convergence.providers.abilities import Wholes
from convergence.providers.openstack.base.dependencies import (
    ByType,
    attachments_of,
    first_of,
    subnets_of,
)
from convergence.providers.openstack.base.fields import (
    Fields,
    InPlace,
    NetworkRef,
    PortRef,
    RouterRef,
    SubnetRef,
    reported,
)
from convergence.providers.openstack.base.link import Link, as_a_part
from convergence.providers.openstack.base.link_set import LinkSet
from convergence.providers.openstack.base.provider import Job
from convergence.providers.openstack.client.collection import Json
from convergence.providers.openstack.client.services import PORTS, ROUTERS
from convergence.providers.openstack.resources.neutron.base import BUILDING, Neutron, Tagged
from convergence.providers.openstack.resources.neutron.networks import HostRoute
from convergence.providers.openstack.resources.neutron.ports import FixedIp


class Gateway(Fields):
    wire = {"network": "network_id"}

    network: Text
    enable_snat: bool | None = None
    external_fixed_ips: list[FixedIp] | None = None


class RouterProperties(Tagged):
    wire = {"l3_agent_id": None, "l3_agent_ids": None}

    external_gateway_info: InPlace[Gateway | None] = None
    admin_state_up: InPlace[bool] = True
    l3_agent_id: InPlace[Text | None] = None
    l3_agent_ids: InPlace[list[Text] | None] = None
    distributed: bool | None = None
    ha: bool | None = None
    availability_zone_hints: InPlace[list[Text] | None] = None
    tenant_id: Text | None = None

    @model_validator(mode="after")
    def _placement_is_consistent(self) -> Self:
        self.at_most_one("distributed", "l3_agent_id", "l3_agent_ids")
        self.at_most_one("distributed", "ha")
        if len(self.l3_agent_ids or ()) > 1 and not self.ha:
            raise ValueError("Non HA routers can only have one L3 agent")
        return self


class Router(Neutron[RouterProperties]):
    """Forwards packets between subnets, and to an external network."""

    Properties = RouterProperties
    collection = ROUTERS
    states = BUILDING
    resets = {"external_gateway_info": {}}
    attributes = reported(
        string="status name admin_state_up tenant_id",
        map="external_gateway_info",
        live="status external_gateway_info",
    )

    async def body(self, job: Job[RouterProperties]) -> Json:
        body = await super().body(job)
        if gateway := body.get("external_gateway_info"):
            gateway["network_id"] = await job.resolve("neutron.network", gateway["network_id"])
        return body

    async def finish(self, job: Job[RouterProperties], thing: Json, changed: Set[str]) -> None:
        await super().finish(job, thing, changed)
        if changed & {"l3_agent_id", "l3_agent_ids"}:
            one, several = job.properties.l3_agent_id, job.properties.l3_agent_ids
            await self.schedule(job, "l3", [one] if one else several)

    def implied_dependencies(self, own: Sibling, by_type: ByType) -> Sequence[str]:
        network = first_of(first_of(own.properties, "external_gateway_info"), "network")
        return subnets_of(network, by_type) if isinstance(network, str) else ()


class InterfaceProperties(Fields):
    wire = {"subnet": "subnet_id", "port": "port_id"}
    renamed = {"router_id": "router", "subnet_id": "subnet", "port_id": "port"}

    router: RouterRef
    router_id: RouterRef | None = None
    subnet: SubnetRef | None = None
    subnet_id: SubnetRef | None = None
    port: PortRef | None = None
    port_id: PortRef | None = None

    @model_validator(mode="after")
    def _has_one_end(self) -> Self:
        self.exactly_one("subnet", "port")
        return self


class RouterInterface(Link[InterfaceProperties]):
    """Joins a router to a subnet, directly or through a port."""

    Properties = InterfaceProperties

    def kind_of_thing(self) -> str:
        return "router interface"

    def identify(self, job: Job[InterfaceProperties], ends: Json) -> str:
        ((key, value),) = _far_end(ends).items()
        return f"{ends['router']}:{key}={value}"

    async def read_link(self, job: Job[InterfaceProperties], ends: Json) -> Json | None:
        for port in await PORTS.list(job.cloud, device_id=ends["router"]):
            subnets = [address["subnet_id"] for address in port["fixed_ips"]]
            fits = port["id"] == ends.get("port_id") or ends.get("subnet_id") in subnets
            if fits and port["device_owner"] != "network:router_gateway":
                return port
        return None

    async def parts_of(self, job: Job[InterfaceProperties], thing: Json) -> list[str]:
        return [interface_through(thing), *(() if "port_id" in thing else [thing["id"]])]

    async def wholes_of(self, job: Job[InterfaceProperties], thing: Json) -> Wholes:
        """It has an id by its port and one by its subnet, and a VPC's subnet makes its own."""
        router, subnets = thing["device_id"], [each["subnet_id"] for each in thing["fixed_ips"]]
        ends = [f"port_id={thing['id']}", *(f"subnet_id={subnet}" for subnet in subnets)]
        return Wholes([*(f"{router}:{end}" for end in ends), *subnets])

    async def add_link(self, job: Job[InterfaceProperties], ends: Json) -> None:
        body = _far_end(ends)
        await ROUTERS.call(job.cloud, "PUT", ends["router"], "add_router_interface", body=body)

    async def remove_link(self, job: Job[InterfaceProperties], ends: Json) -> None:
        body = _far_end(ends)
        await ROUTERS.call(job.cloud, "PUT", ends["router"], "remove_router_interface", body=body)


def interface_through(port: Json) -> str:
    return f"the interface through {port['id']}"


def _far_end(ends: Json) -> Json:
    return {key: value for key, value in ends.items() if key != "router"}


class GatewayProperties(Fields):
    renamed = {"network_id": "network"}

    router_id: RouterRef
    network: NetworkRef
    network_id: NetworkRef | None = None


class RouterGateway(Link[GatewayProperties]):
    """Sets a router's external network. `external_gateway_info` on the router does the same."""

    Properties = GatewayProperties
    exclusive = False

    def identify(self, job: Job[GatewayProperties], ends: Json) -> str:
        return f"{ends['router_id']}:{ends['network']}"

    async def read_link(self, job: Job[GatewayProperties], ends: Json) -> Json | None:
        router = await ROUTERS.get(job.cloud, ends["router_id"]) or {}
        gateway: Json = router.get("external_gateway_info") or {}
        return gateway if gateway.get("network_id") == ends["network"] else None

    async def add_link(self, job: Job[GatewayProperties], ends: Json) -> None:
        gateway = {"network_id": ends["network"]}
        await ROUTERS.update(job.cloud, ends["router_id"], {"external_gateway_info": gateway})

    async def remove_link(self, job: Job[GatewayProperties], ends: Json) -> None:
        await ROUTERS.update(job.cloud, ends["router_id"], {"external_gateway_info": {}})

    def implied_dependencies(self, own: Sibling, by_type: ByType) -> Sequence[str]:
        network = first_of(own.properties, "network", "network_id")
        return [
            *attachments_of(first_of(own.properties, "router_id"), by_type, "RouterInterface"),
            *subnets_of(network, by_type),
        ]


class RouteProperties(Fields):
    router_id: RouterRef
    destination: Text
    nexthop: Text


class ExtraRoute(Link[RouteProperties]):
    """A static route on a router."""

    Properties = RouteProperties

    async def parts(self, context: Context, resource: Resource[RouteProperties]) -> list[str]:
        return [as_a_part(await self._held(await self.job(context, resource)))]

    async def wholes(self, context: Context, resource: Resource[RouteProperties]) -> Wholes:
        return Wholes([(await self._held(await self.job(context, resource)))["router_id"]])

    def identify(self, job: Job[RouteProperties], ends: Json) -> str:
        return "{router_id}:{destination}:{nexthop}".format_map(ends)

    async def read_link(self, job: Job[RouteProperties], ends: Json) -> Json | None:
        return _route(ends) if await _has_route(job, ends) else None

    async def add_link(self, job: Job[RouteProperties], ends: Json) -> None:
        await _send_route(job, "add", ends)

    async def remove_link(self, job: Job[RouteProperties], ends: Json) -> None:
        await _send_route(job, "remove", ends)

    def implied_dependencies(self, own: Sibling, by_type: ByType) -> Sequence[str]:
        router = first_of(own.properties, "router_id")
        return attachments_of(router, by_type, "RouterInterface", "RouterGateway")


def _route(ends: Json) -> Json:
    return {"destination": ends["destination"], "nexthop": ends["nexthop"]}


class RouteSetProperties(Fields):
    router: RouterRef
    routes: InPlace[list[HostRoute]] = []


RouteSetJob = Job[RouteSetProperties]


class ExtraRouteSet(LinkSet[RouteSetProperties]):
    """Static routes on a router, beside those that others put there."""

    Properties = RouteSetProperties
    listing = "routes"
    exclusive = True

    async def identify(self, job: RouteSetJob) -> str:
        return await job.resolve("neutron.router", job.properties.router)

    async def wholes(self, context: Context, resource: Resource[RouteSetProperties]) -> Wholes:
        return Wholes(types=("OS::Neutron::ExtraRoute",))

    async def links(self, job: RouteSetJob, properties: RouteSetProperties) -> list[Json]:
        router = job.physical_id or await self.identify(job)
        return [{"router_id": router, **route.plain()} for route in properties.routes]

    async def fixed_properties(self, job: RouteSetJob, thing: Json) -> Json:
        return {"router": job.id}

    async def has_link(self, job: RouteSetJob, link: Json) -> bool:
        return await _has_route(job, link)

    async def add_link(self, job: RouteSetJob, link: Json) -> None:
        await _send_route(job, "add", link)

    async def remove_link(self, job: RouteSetJob, link: Json) -> None:
        await _send_route(job, "remove", link)

    def implied_dependencies(self, own: Sibling, by_type: ByType) -> Sequence[str]:
        router = first_of(own.properties, "router")
        return attachments_of(router, by_type, "RouterInterface", "RouterGateway")


async def _has_route(job: Job[Any], ends: Json) -> bool:
    router = await ROUTERS.get(job.cloud, ends["router_id"]) or {}
    return _route(ends) in router.get("routes", ())


async def _send_route(job: Job[Any], verb: str, ends: Json) -> None:
    """This changes one route, so that routes made side by side don't overwrite each other."""
    body = {"router": {"routes": [_route(ends)]}}
    await ROUTERS.call(job.cloud, "PUT", ends["router_id"], f"{verb}_extraroutes", body=body)


TYPES = {
    "OS::Neutron::ExtraRouteSet": ExtraRouteSet,
    "OS::Neutron::Router": Router,
    "OS::Neutron::RouterInterface": RouterInterface,
    "OS::Neutron::RouterGateway": RouterGateway,
    "OS::Neutron::ExtraRoute": ExtraRoute,
}
