"""The networks that shares are served on, and the directories that know their users."""

from collections.abc import Set
from typing import Literal, Self

from pydantic import model_validator

from convergence.providers import Diff, Failure, Text
from convergence.providers.openstack.base.fields import (
    Fields,
    InPlace,
    NetworkRef,
    SubnetRef,
    reported,
)
from convergence.providers.openstack.base.provider import Job
from convergence.providers.openstack.base.rest import NaturalKey, Rest
from convergence.providers.openstack.client import services
from convergence.providers.openstack.client.collection import Json
from convergence.providers.openstack.client.services import SECURITY_SERVICES, SHARE_NETWORKS


class SecurityServiceProperties(Fields):
    type: Literal["ldap", "kerberos", "active_directory"]
    name: InPlace[Text | None] = None
    description: InPlace[Text | None] = None
    dns_ip: InPlace[Text | None] = None
    server: InPlace[Text | None] = None
    domain: InPlace[Text | None] = None
    user: InPlace[Text | None] = None
    password: InPlace[Text | None] = None


class SecurityService(Rest[SecurityServiceProperties]):
    """An LDAP, Kerberos or Active Directory service that authenticates the users of shares."""

    Properties = SecurityServiceProperties
    collection = SECURITY_SERVICES
    known_by = NaturalKey()
    resets = dict.fromkeys(("description", "dns_ip", "server", "domain", "user", "password"))

    async def read(self, job: Job[SecurityServiceProperties]) -> Json | None:
        """Manila shows the password, which must not reach the attribute `show`."""
        service = await super().read(job)
        return service and {field: value for field, value in service.items() if field != "password"}


class ShareNetworkProperties(Fields):
    wire = {
        "neutron_network": "neutron_net_id",
        "neutron_subnet": "neutron_subnet_id",
        "nova_network": None,
        "security_services": None,
    }

    name: InPlace[Text | None] = None
    description: InPlace[Text | None] = None
    neutron_network: InPlace[NetworkRef | None] = None
    """That of the subnet if unset."""
    neutron_subnet: InPlace[SubnetRef | None] = None
    nova_network: InPlace[Text | None] = None
    """As in Heat, it must be empty."""
    security_services: InPlace[list[Text]] = []
    """Names or ids."""

    @model_validator(mode="after")
    def _names_a_subnet(self) -> Self:
        if self.nova_network:
            raise ValueError("nova-network no longer exists; use neutron_subnet for nova_network")
        self.needs("neutron_network", "neutron_subnet")
        return self


NetworkJob = Job[ShareNetworkProperties]


class ShareNetwork(Rest[ShareNetworkProperties]):
    """The Neutron subnet on which Manila starts share servers."""

    Properties = ShareNetworkProperties
    collection = SHARE_NETWORKS
    known_by = NaturalKey()
    resets = {"description": None}
    attributes = reported(
        string="segmentation_id cidr ip_version network_type",
        live="segmentation_id cidr ip_version network_type",
    )

    async def body(self, job: NetworkJob) -> Json:
        body = await super().body(job)
        if subnet := body.get("neutron_subnet_id"):
            network = (await services.SUBNETS.require(job.cloud, subnet))["network_id"]
            if body.setdefault("neutron_net_id", network) != network:
                raise Failure("neutron_subnet does not belong to neutron_network.", kind="Invalid")
        return body

    async def changes(self, job: NetworkJob, diff: Diff) -> Json:
        changes = await super().changes(job, diff)
        if "neutron_subnet_id" in changes:
            changes["neutron_net_id"] = (await self.body(job))["neutron_net_id"]
        return changes

    async def finish(self, job: NetworkJob, thing: Json, changed: Set[str]) -> None:
        if "security_services" not in changed:
            return
        wanted, present = await _service_ids(job)
        # Removals go first, since a network takes one service of each type.
        for verb, ids in ("remove", present - wanted), ("add", wanted - present):
            for id in ids:
                body = {f"{verb}_security_service": {"security_service_id": id}}
                await SHARE_NETWORKS.call(job.cloud, "POST", job.id, "action", body=body)

    async def live_properties(self, job: NetworkJob, thing: Json) -> Json:
        wanted, present = await _service_ids(job)
        differing = {} if wanted == present else {"security_services": sorted(present)}
        return await super().live_properties(job, thing) | differing


async def _service_ids(job: NetworkJob) -> tuple[set[str], set[str]]:
    """The security services that the network is to have, and those that it has."""
    names = job.properties.security_services
    present = await SECURITY_SERVICES.list(job.cloud, share_network_id=job.id)
    wanted = {await job.resolve("manila.security_service", name) for name in names}
    return wanted, set(map(SECURITY_SERVICES.id_of, present))


TYPES = {"OS::Manila::SecurityService": SecurityService, "OS::Manila::ShareNetwork": ShareNetwork}
