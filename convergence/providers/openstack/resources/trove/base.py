"""What Trove's types share."""

from ipaddress import ip_address, ip_network
from typing import Annotated, Any, Self

from pydantic import Field, model_validator

from convergence.providers import Constraint, Failure, Text
from convergence.providers.openstack.base.fields import Fields, IpAddress, NetworkRef, PortRef
from convergence.providers.openstack.base.provider import Job
from convergence.providers.openstack.base.rest import States
from convergence.providers.openstack.client import services
from convergence.providers.openstack.client.collection import Json

Name = Annotated[Text, Field(max_length=255)]
Flavor = Annotated[Text, Constraint("trove.flavor")]
VolumeSize = Annotated[int, Field(ge=1, le=150)]

STATES = States(
    "status",
    busy=("BUILD", "REBOOT", "RESIZE", "BACKUP", "PROMOTE", "EJECT", "UPGRADE", "DETACH"),
    failed=("ERROR", "FAILED"),
    failed_to_delete=(),
)


class Nic(Fields):
    wire = {"network": "net-id", "port": "port-id", "fixed_ip": "ip_address"}

    network: NetworkRef | None = None
    port: PortRef | None = None
    """Trove 26 refuses it."""
    fixed_ip: IpAddress | None = None

    @model_validator(mode="after")
    def _names_one_thing(self) -> Self:
        self.exactly_one("network", "port")
        return self


async def add_subnets(job: Job[Any], nics: list[Json]) -> None:
    """Trove takes an address only together with its subnet."""
    for nic in nics:
        if "ip_address" in nic and "net-id" in nic:
            address = ip_address(nic["ip_address"])
            subnets = await services.SUBNETS.list(job.cloud, network_id=nic["net-id"])
            holders = [each["id"] for each in subnets if address in ip_network(each["cidr"])]
            if not holders:
                raise Failure(f"No subnet of the network holds {address}.", kind="BadRequest")
            nic["subnet_id"] = holders[0]


def nest_datastore(body: Json) -> None:
    parts = {key: body.pop(f"datastore_{key}", None) for key in ("type", "version")}
    if datastore := {key: value for key, value in parts.items() if value}:
        body["datastore"] = datastore


def datastore_of(thing: Json) -> Json:
    return {f"datastore_{key}": thing.get("datastore", {}).get(key) for key in ("type", "version")}
