"""Ports."""

from collections.abc import Sequence
from typing import Annotated, Any, Literal, Self

from pydantic import Field, model_validator

from convergence.providers import Constraint, Context, Diff, Resource, Sibling, Step, Text
from convergence.providers.openstack.base.dependencies import ByType, first_of, subnets_of
from convergence.providers.openstack.base.fields import (
    Fields,
    InPlace,
    IpAddress,
    MacAddress,
    NetworkRef,
    QosPolicyRef,
    SubnetRef,
    reported,
)
from convergence.providers.openstack.base.provider import MARK_PREFIX, Job, NotYet
from convergence.providers.openstack.client.collection import Json
from convergence.providers.openstack.client.services import NETWORKS, PORTS, SUBNETS
from convergence.providers.openstack.resources.neutron.base import (
    BUILDING,
    Neutron,
    Tagged,
    WithSpecs,
    with_specs,
)

VnicType = Literal[
    "normal", "direct", "macvtap", "direct-physical", "baremetal", "virtio-forwarder", "smart-nic"
]


class FixedIp(Fields):
    wire = {"subnet": "subnet_id"}
    renamed = {"subnet_id": "subnet"}

    subnet: SubnetRef | None = None
    subnet_id: SubnetRef | None = None
    ip_address: IpAddress | None = None


class AddressPair(Fields):
    mac_address: MacAddress | None = None
    ip_address: Annotated[Text, Constraint("ip_or_cidr")]


class PortOptions(WithSpecs):
    """What a server can also say about a port that is made for it."""

    wire = {"qos_policy": "qos_policy_id", "no_fixed_ips": None}

    admin_state_up: InPlace[bool] = True
    mac_address: MacAddress | None = None
    allowed_address_pairs: InPlace[list[AddressPair] | None] = None
    vnic_type: InPlace[VnicType] = Field("normal", alias="binding:vnic_type")
    port_security_enabled: InPlace[bool | None] = None
    qos_policy: InPlace[QosPolicyRef | None] = None
    propagate_uplink_status: InPlace[bool | None] = None
    no_fixed_ips: InPlace[bool] = False
    """Whether the port is to have no address at all."""


class PortProperties(PortOptions, Tagged):
    wire = {**PortOptions.wire, "network": "network_id", "replacement_policy": None}
    renamed = {"network_id": "network"}

    network: NetworkRef
    network_id: NetworkRef | None = None
    device_id: InPlace[Text] = ""
    device_owner: InPlace[Text] = ""
    fixed_ips: InPlace[list[FixedIp] | None] = None
    security_groups: InPlace[list[Text] | None] = None
    """Names or ids; the project's default group if unset."""
    replacement_policy: InPlace[Literal["REPLACE_ALWAYS", "AUTO"]] = "AUTO"
    dns_name: InPlace[Annotated[Text, Constraint("dns_name")] | None] = None

    @model_validator(mode="after")
    def _has_addresses_or_not(self) -> Self:
        self.at_most_one("fixed_ips", "no_fixed_ips")
        return self


async def group_ids(job: Job[Any], groups: Sequence[str]) -> list[str]:
    """Not a constraint: templates name groups that the same stack is yet to make."""
    ids = [await job.resolve("neutron.security_group", group) for group in groups if group]
    return list(dict.fromkeys(ids))


async def option_fields(job: Job[Any], options: PortOptions) -> Json:
    body = with_specs(await job.wire(options))
    return body | {"fixed_ips": []} if options.no_fixed_ips else body


async def holders(job: Job[Any], network_id: str, address: str) -> list[Json]:
    """The ports that have an address."""
    return await PORTS.list(job.cloud, network_id=network_id, fixed_ips=f"ip_address={address}")


class Port(Neutron[PortProperties]):
    """A point of attachment to a network."""

    Properties = PortProperties
    collection = PORTS
    states = BUILDING
    resets = {"qos_policy_id": None, "dns_name": ""}
    attributes = reported(
        string="admin_state_up device_id device_owner mac_address name network_id status "
        "tenant_id qos_policy_id",
        list="fixed_ips security_groups allowed_address_pairs subnets",
        boolean="port_security_enabled propagate_uplink_status",
        map="dns_assignment network",
        live="device_id device_owner status subnets network dns_assignment",
    )

    async def body(self, job: Job[PortProperties]) -> Json:
        # Nova fills these in, and an empty value here must not be taken for drift.
        unset = ("device_id", "device_owner", "fixed_ips")
        body = {k: v for k, v in (await super().body(job)).items() if v or k not in unset}
        if job.properties.no_fixed_ips:
            body["fixed_ips"] = []
        if "security_groups" in body:
            body["security_groups"] = await group_ids(job, body["security_groups"])
        return body

    async def changes(self, job: Job[PortProperties], diff: Diff) -> Json:
        port, changes = job.properties, await super().changes(job, diff)
        changes |= {key: getattr(port, key) for key in diff.changed & {"device_id", "device_owner"}}
        if port.no_fixed_ips and "no_fixed_ips" in diff.changed:
            changes["fixed_ips"] = []
        elif not port.fixed_ips:
            changes.pop("fixed_ips", None)
        unset = "security_groups" in diff.changed and port.security_groups is None
        if unset and port.port_security_enabled is not False:
            changes["security_groups"] = await group_ids(job, ["default"])
        return changes

    async def value_of(self, job: Job[PortProperties], thing: Json, attribute: str) -> Any:
        if attribute == "subnets":
            return [await SUBNETS.get(job.cloud, ip["subnet_id"]) for ip in thing["fixed_ips"]]
        if attribute == "network":
            return await NETWORKS.get(job.cloud, thing["network_id"])
        return thing.get(attribute)

    def needs_replace(self, properties: PortProperties, diff: Diff) -> bool:
        return properties.replacement_policy == "REPLACE_ALWAYS"

    def implied_dependencies(self, own: Sibling, by_type: ByType) -> Sequence[str]:
        return subnets_of(first_of(own.properties, "network", "network_id"), by_type)

    async def release(self, context: Context, resource: Resource[PortProperties]) -> Step:
        """Give up the addresses, which the replacement may ask for."""

        async def clear(job: Job[PortProperties]) -> None:
            port = await self.read(job) if job.physical_id else None
            if port and port["fixed_ips"]:
                if job.data.get("fixed_ips") != port["fixed_ips"]:
                    job.data["fixed_ips"] = port["fixed_ips"]
                    raise NotYet(pause=False)
                await self.put(job, {"fixed_ips": []})

        return await self.run(context, resource, clear)

    async def take_back(self, context: Context, resource: Resource[PortProperties]) -> Step:
        async def restore(job: Job[PortProperties]) -> None:
            addresses = job.data.pop("fixed_ips", None)
            if not addresses or (port := await self.read(job)) is None:
                return
            for address in addresses:
                for holder in await holders(job, port["network_id"], address["ip_address"]):
                    if holder["id"] != job.id and holder["description"].startswith(MARK_PREFIX):
                        await PORTS.update(job.cloud, holder["id"], {"fixed_ips": []})
            await self.put(job, {"fixed_ips": addresses})

        return await self.run(context, resource, restore)


TYPES = {"OS::Neutron::Port": Port}
