"""Neutron's networks and routers, in the terms of Amazon's VPC.

As in Heat, a VPC is a network and a router of the same name. A subnet starts on that router, and
an association moves it to a route table, which is another router.
"""

from collections.abc import Mapping, Sequence, Set
from typing import Any, Literal

from convergence.providers import (
    Attribute,
    Context,
    Diff,
    Done,
    Failure,
    Provider,
    Resource,
    Sibling,
    Step,
    Text,
)
from convergence.providers.openstack.base.dependencies import ByType, first_of, siblings_with
from convergence.providers.openstack.base.fields import SHOW, Fields, InPlace, SubnetRef, Tag
from convergence.providers.openstack.base.link import Link
from convergence.providers.openstack.base.link_set import LinkSet
from convergence.providers.openstack.base.provider import Job
from convergence.providers.openstack.base.wire import covers
from convergence.providers.openstack.client import limits
from convergence.providers.openstack.client.collection import Json
from convergence.providers.openstack.client.services import NETWORKS, PORTS, ROUTERS, SUBNETS
from convergence.providers.openstack.resources.ec2.elastic_ips import external_network
from convergence.providers.openstack.resources.neutron.base import BUILDING, Neutron
from convergence.providers.openstack.resources.neutron.ports import group_ids
from convergence.providers.openstack.resources.neutron.routers import interface_through

INTERFACE_OWNERS = ("network:router_interface", "network:ha_router_replicated_interface")


class WithTags(Fields):
    Tags: list[Tag] | None = None
    """Not used, as in Heat."""


async def _main_router(job: Job[Any], vpc: str) -> Json | None:
    network = await NETWORKS.get(job.cloud, vpc)
    if not (network and network["name"]):
        return None
    routers = await ROUTERS.list(job.cloud, name=network["name"], project_id=network["project_id"])
    if len(routers) > 1:
        raise Failure(f"Multiple routers found with name {network['name']}", kind="Error")
    return routers[0] if routers else None


async def _interfaces(job: Job[Any], subnet: str) -> dict[str, Json]:
    """The ports that routers have on a subnet, by router."""
    ports = await PORTS.list(job.cloud, fixed_ips=f"subnet_id={subnet}")
    return {p["device_id"]: p for p in ports if p["device_owner"].startswith(INTERFACE_OWNERS)}


async def _send_interface(job: Job[Any], verb: str, router: str, subnet: str) -> None:
    body = {"subnet_id": subnet}
    await ROUTERS.call(job.cloud, "PUT", router, f"{verb}_router_interface", body=body)


async def _join_main_router(job: Job[Any], subnet: Json) -> None:
    """Unless the subnet is on a router already."""
    router = await _main_router(job, subnet["network_id"])
    if router and not await _interfaces(job, subnet["id"]):
        await _send_interface(job, "add", router["id"], subnet["id"])


async def _leave_main_router(job: Job[Any], subnet: Json) -> None:
    router = await _main_router(job, subnet["network_id"])
    if router and router["id"] in await _interfaces(job, subnet["id"]):
        await _send_interface(job, "remove", router["id"], subnet["id"])


def _tag_of(vpc: str) -> str:
    """It marks a VPC's route tables, since Neutron knows no relation between them."""
    return f"vpc:{vpc}"


class VpcProperties(WithTags):
    CidrBlock: Text | None = None
    """Not used, as in Heat: each subnet has its own."""
    InstanceTenancy: Literal["default"] = "default"


class Vpc(Neutron[VpcProperties]):
    """A network, and a router for its subnets."""

    Properties = VpcProperties
    collection = NETWORKS
    states = BUILDING

    async def quota_use(self, context: Context, properties: Mapping[str, Any]) -> dict[str, int]:
        return limits.one_of(NETWORKS) | limits.one_of(ROUTERS)

    async def body(self, job: Job[VpcProperties]) -> Json:
        return {"name": job.resource.physical_name}

    async def finish(self, job: Job[VpcProperties], thing: Json, changed: Set[str]) -> None:
        if await _main_router(job, job.id) is None:
            await ROUTERS.create(job.cloud, {"name": thing["name"]})

    async def parts_of(self, job: Job[VpcProperties], thing: Json) -> list[str]:
        return [router["id"]] if (router := await _main_router(job, job.id)) else []

    async def send_delete(self, job: Job[VpcProperties]) -> None:
        if router := await _main_router(job, job.id):
            await ROUTERS.delete(job.cloud, router["id"])
        await super().send_delete(job)


class SubnetProperties(WithTags):
    VpcId: Text
    CidrBlock: Text
    AvailabilityZone: Text | None = None
    """Only given back as an attribute, as in Heat."""


SubnetJob = Job[SubnetProperties]


class Subnet(Neutron[SubnetProperties]):
    """An IPv4 subnet of a VPC, joined to the VPC's router."""

    Properties = SubnetProperties
    collection = SUBNETS
    attributes = SHOW | {"AvailabilityZone": Attribute("The value of the property.")}

    async def body(self, job: SubnetJob) -> Json:
        given, name = job.properties, job.resource.physical_name
        return {"name": name, "network_id": given.VpcId, "cidr": given.CidrBlock, "ip_version": 4}

    async def fixed_properties(self, job: SubnetJob, thing: Json) -> Json:
        return {"VpcId": thing["network_id"], "CidrBlock": thing["cidr"]}

    async def parts_of(self, job: SubnetJob, thing: Json) -> list[str]:
        router = await _main_router(job, thing["network_id"])
        port = (await _interfaces(job, job.id)).get(router["id"]) if router else None
        return [port["id"], interface_through(port)] if port else []

    async def finish(self, job: SubnetJob, thing: Json, changed: Set[str]) -> None:
        await _join_main_router(job, thing)

    async def send_delete(self, job: SubnetJob) -> None:
        if subnet := await self.read(job):
            await _leave_main_router(job, subnet)
            await super().send_delete(job)

    async def value_of(self, job: SubnetJob, thing: Json, attribute: str) -> Any:
        return job.properties.AvailabilityZone


class RouteTableProperties(WithTags):
    VpcId: Text


class RouteTable(Neutron[RouteTableProperties]):
    """A router that subnets of a VPC can be moved to."""

    Properties = RouteTableProperties
    collection = ROUTERS
    states = BUILDING

    async def body(self, job: Job[RouteTableProperties]) -> Json:
        body: Json = {"name": job.resource.physical_name}
        main = await _main_router(job, job.properties.VpcId) or {}
        if gateway := main.get("external_gateway_info"):
            body["external_gateway_info"] = {"network_id": gateway["network_id"]}
        return body

    async def fixed_properties(self, job: Job[RouteTableProperties], thing: Json) -> Json:
        """Heat's route tables, and routers that were made by hand, have no tag."""
        prefix = _tag_of("")
        vpcs = [tag.removeprefix(prefix) for tag in thing["tags"] if tag.startswith(prefix)]
        return {"VpcId": vpcs[0]} if vpcs else {}

    async def finish(self, job: Job[RouteTableProperties], thing: Json, changed: Set[str]) -> None:
        tags = sorted({*thing["tags"], _tag_of(job.properties.VpcId)})
        await ROUTERS.call(job.cloud, "PUT", job.id, "tags", body={"tags": tags})


class AssociationProperties(Fields):
    wire = {"RouteTableId": "router", "SubnetId": "subnet"}

    RouteTableId: Text
    SubnetId: SubnetRef


AssociationJob = Job[AssociationProperties]


class SubnetRouteTableAssociation(Link[AssociationProperties]):
    """Moves a subnet from its VPC's router to a route table, and back when it is deleted."""

    Properties = AssociationProperties

    def kind_of_thing(self) -> str:
        return "router interface"

    def identify(self, job: AssociationJob, ends: Json) -> str:
        return f"{ends['router']}:subnet_id={ends['subnet']}"

    async def read_link(self, job: AssociationJob, ends: Json) -> Json | None:
        return (await _interfaces(job, ends["subnet"])).get(ends["router"])

    async def add_link(self, job: AssociationJob, ends: Json) -> None:
        await _leave_main_router(job, await SUBNETS.require(job.cloud, ends["subnet"]))
        await _send_interface(job, "add", ends["router"], ends["subnet"])

    async def remove_link(self, job: AssociationJob, ends: Json) -> None:
        await _send_interface(job, "remove", ends["router"], ends["subnet"])

    async def settle(self, job: AssociationJob, ends: Json, *, linked: bool) -> None:
        if not linked and (subnet := await SUBNETS.get(job.cloud, ends["subnet"])):
            await _join_main_router(job, subnet)


class InternetGateway(Provider):
    """Stands for the cloud's only external network. It makes nothing."""

    Properties = WithTags
    has_effects = False

    async def create(self, context: Context, resource: Resource[WithTags]) -> Step:
        return Done(resource.physical_name)


class AttachmentProperties(Fields):
    VpcId: Text
    InternetGatewayId: Text | None = None


AttachmentJob = Job[AttachmentProperties]


class VpcGatewayAttachment(LinkSet[AttachmentProperties]):
    """Gives each route table of a VPC a gateway on the cloud's only external network."""

    Properties = AttachmentProperties

    async def links(self, job: AttachmentJob, properties: AttachmentProperties) -> list[Json]:
        tables = await ROUTERS.list(job.cloud, tags=_tag_of(properties.VpcId))
        return [{"router": table["id"]} for table in tables]

    async def has_link(self, job: AttachmentJob, link: Json) -> bool:
        router = await ROUTERS.get(job.cloud, link["router"])
        return bool(router and router["external_gateway_info"])

    async def add_link(self, job: AttachmentJob, link: Json) -> None:
        gateway = {"network_id": await external_network(job)}
        await ROUTERS.update(job.cloud, link["router"], {"external_gateway_info": gateway})

    async def remove_link(self, job: AttachmentJob, link: Json) -> None:
        await ROUTERS.update(job.cloud, link["router"], {"external_gateway_info": {}})

    def implied_dependencies(self, own: Sibling, by_type: ByType) -> Sequence[str]:
        vpc = first_of(own.properties, "VpcId")
        return siblings_with(vpc, "VpcId", "AWS::EC2::RouteTable", by_type)


class InterfaceProperties(WithTags):
    SubnetId: SubnetRef
    PrivateIpAddress: Text | None = None
    GroupSet: InPlace[list[Text] | None] = None
    """Security groups; the project's default group if unset."""
    Description: Text | None = None


InterfaceJob = Job[InterfaceProperties]


class NetworkInterface(Neutron[InterfaceProperties]):
    """A port on a subnet."""

    Properties = InterfaceProperties
    collection = PORTS
    attributes = SHOW | {"PrivateIpAddress": Attribute("Its first IP address.")}

    async def body(self, job: InterfaceJob) -> Json:
        given = job.properties
        subnet = await SUBNETS.require(
            job.cloud, await job.resolve("neutron.subnet", given.SubnetId)
        )
        address = {"ip_address": given.PrivateIpAddress} if given.PrivateIpAddress else {}
        body = {
            "name": job.resource.physical_name,
            "network_id": subnet["network_id"],
            "fixed_ips": [{"subnet_id": subnet["id"], **address}],
        }
        return body if given.GroupSet is None else body | await self.changes(job, Diff())

    async def changes(self, job: InterfaceJob, diff: Diff) -> Json:
        groups = job.properties.GroupSet
        return {"security_groups": await group_ids(job, ["default"] if groups is None else groups)}

    def description(self, job: InterfaceJob) -> str | None:
        return job.properties.Description

    async def live_properties(self, job: InterfaceJob, thing: Json) -> Json:
        own, live = job.properties.GroupSet, thing["security_groups"]
        return {} if own is None or covers(live, await group_ids(job, own)) else {"GroupSet": live}

    async def fixed_properties(self, job: InterfaceJob, thing: Json) -> Json:
        first: Json = next(iter(thing["fixed_ips"]), {})
        return {
            "SubnetId": first.get("subnet_id"),
            "PrivateIpAddress": first.get("ip_address"),
            "Description": thing["description"],
        }

    async def value_of(self, job: InterfaceJob, thing: Json, attribute: str) -> Any:
        return next((address["ip_address"] for address in thing["fixed_ips"]), None)


TYPES = {
    "AWS::EC2::VPC": Vpc,
    "AWS::EC2::Subnet": Subnet,
    "AWS::EC2::RouteTable": RouteTable,
    "AWS::EC2::SubnetRouteTableAssociation": SubnetRouteTableAssociation,
    "AWS::EC2::InternetGateway": InternetGateway,
    "AWS::EC2::VPCGatewayAttachment": VpcGatewayAttachment,
    "AWS::EC2::NetworkInterface": NetworkInterface,
}
