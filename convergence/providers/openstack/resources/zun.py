"""Containers."""

import shlex
from collections.abc import Mapping, Set
from functools import partial
from typing import Annotated, Any, Literal, Self

from pydantic import Field, field_validator, model_validator

from convergence.providers import Attribute, Number, Text
from convergence.providers.openstack.base.fields import (
    Fields,
    InPlace,
    IpAddress,
    Map,
    NetworkRef,
    PortRef,
    VolumeRef,
    reported,
)
from convergence.providers.openstack.base.provider import Job, NotYet
from convergence.providers.openstack.base.rest import Rest, States, Token
from convergence.providers.openstack.base.wire import covers
from convergence.providers.openstack.client import services
from convergence.providers.openstack.client.collection import Json
from convergence.providers.openstack.client.errors import CloudError, in_error

LONGEST_NAME = 255
RestartPolicy = Annotated[Text, Field(pattern=r"^(no|always|unless-stopped|on-failure(:\d*)?)?$")]


class Mount(Fields):
    wire = {"volume_id": "source", "volume_size": "size", "mount_path": "destination"}

    volume_id: VolumeRef | None = None
    volume_size: int | None = None
    """In GB, of a new volume that is deleted with the container."""
    mount_path: Text

    @model_validator(mode="after")
    def _has_one_volume(self) -> Self:
        self.exactly_one("volume_id", "volume_size")
        return self


class Attachment(Fields):
    network: NetworkRef | None = None
    fixed_ip: IpAddress | None = None
    port: PortRef | None = None

    @model_validator(mode="after")
    def _is_consistent(self) -> Self:
        self.at_least_one("network", "port")
        self.at_most_one("fixed_ip", "port")
        return self


class ContainerProperties(Fields):
    wire = {"networks": None}

    name: InPlace[Text | None] = None
    image: Text
    command: Text | None = None
    cpu: InPlace[Number | None] = None
    memory: InPlace[int | None] = None
    """In MB."""
    environment: dict[str, Text] | None = None
    workdir: Text | None = None
    labels: Map | None = None
    image_pull_policy: Literal["ifnotpresent", "always", "never"] | None = None
    restart_policy: RestartPolicy | None = None
    interactive: bool | None = None
    tty: bool | None = None
    image_driver: Literal["docker", "glance"] | None = None
    hints: Map | None = None
    hostname: Text | None = None
    security_groups: list[Text] = []
    mounts: list[Mount] | None = None
    networks: InPlace[list[Attachment] | None] = None

    @field_validator("command")
    @classmethod
    def _can_be_split(cls, command: str | None) -> str | None:
        shlex.split(command or "")
        return command


ContainerJob = Job[ContainerProperties]


class Container(Rest[ContainerProperties]):
    """A container that Zun runs."""

    Properties = ContainerProperties
    collection = services.CONTAINERS
    known_by = Token("labels", shape="map", searchable=False)
    states = States(
        "status",
        busy=("Creating", "Created", "Restarting", "Rebuilding"),
        failed=("Error", "Dead"),
        failed_to_delete=(),
    )
    lingers = True
    attributes = reported(string="name") | {
        "addresses": Attribute("Its addresses, by the id and by the name of each network.", "map")
    }

    async def body(self, job: ContainerJob) -> Json:
        name = job.properties.name or job.plain_name(LONGEST_NAME)
        return await super().body(job) | {"name": name}

    async def post(self, job: ContainerJob, body: Json) -> Json:
        if command := body.pop("command", None):
            body["command"] = shlex.split(command)
        if policy := body.pop("restart_policy", None):
            name, _, retries = policy.partition(":")
            body["restart_policy"] = {"Name": name, "MaximumRetryCount": retries or "0"}
        body["nets"] = await _attachments(job)
        for net in body["nets"]:
            if address := net.pop("fixed_ip", None):
                net["v6-fixed-ip" if ":" in address else "v4-fixed-ip"] = address
        # Before 1.36 a container has a terminal if it is interactive.
        containers = self.collection.at(services.zun("1.36")) if "tty" in body else self.collection
        return dict(await containers.call(job.cloud, "POST", body=body, run="true"))

    async def finish(self, job: ContainerJob, thing: Json, changed: Set[str]) -> None:
        if "interactive" in changed and thing["status"] == "Stopped":
            raise in_error("Stopped", "The container is interactive, and has stopped running")
        if "networks" not in changed or not (wanted := await _attachments(job)):
            return
        live = thing["addresses"] or {}
        act = partial(self.collection.call, job.cloud, "POST", job.id)
        # A container has one port on a network, so the old one must be gone before the new comes.
        for network in live:
            if not any(_is_attached(each, {network: live[network]}) for each in wanted):
                await job.once(f"detach {network}", partial(act, "network_detach", network=network))
                raise NotYet
        for number, each in enumerate(wanted):
            if not _is_attached(each, live):
                await job.once(f"attach {number}", partial(self._attach, job, each))
                raise NotYet

    async def _attach(self, job: ContainerJob, wanted: Json) -> None:
        try:
            await self.collection.call(job.cloud, "POST", job.id, "network_attach", **wanted)
        except CloudError:
            # A request that is sent again is refused if the first, whose answer was lost, did it.
            live = await self.collection.require(job.cloud, job.id)
            if not _is_attached(wanted, live["addresses"] or {}):
                raise

    async def send_delete(self, job: ContainerJob) -> None:
        await self.collection.delete(job.cloud, job.id, stop="true")

    async def why(self, job: ContainerJob, thing: Json) -> str | None:
        return thing.get("status_reason")

    async def live_properties(self, job: ContainerJob, thing: Json) -> Json:
        memory = {"memory": int(str(thing.get("memory") or 0).removesuffix("M"))}
        live = await super().live_properties(job, thing | memory)
        wanted, attached = await _attachments(job), thing["addresses"] or {}
        if len(wanted) == len(attached) and all(_is_attached(each, attached) for each in wanted):
            return live
        networks = [{"network": network} for network in attached]
        return live | {"networks": networks} if wanted else live

    async def fixed_properties(self, job: ContainerJob, thing: Json) -> Json:
        live = await super().fixed_properties(job, thing)
        live.pop("mounts", None)
        if isinstance(command := thing.get("command"), list):
            own = job.properties.command
            live["command"] = own if command == shlex.split(own or "") else shlex.join(command)
        if policy := thing.get("restart_policy"):
            name, _, retries = (job.properties.restart_policy or "").partition(":")
            had = policy["Name"], str(policy.get("MaximumRetryCount") or 0)
            is_same = had == (name, retries or "0")
            live["restart_policy"] = job.properties.restart_policy if is_same else ":".join(had)
        return live

    async def value_of(self, job: ContainerJob, thing: Json, attribute: str) -> Any:
        if attribute != "addresses":
            return thing.get(attribute)
        by_id, by_name = thing["addresses"] or {}, dict[str, list[Json]]()
        for id, addresses in by_id.items():
            if (network := await services.NETWORKS.get(job.cloud, id)) and network["name"]:
                by_name.setdefault(network["name"], []).extend(addresses)
        return by_name | by_id


async def _attachments(job: ContainerJob) -> list[Json]:
    """Zun takes a port or a network, not both."""
    given = [await job.wire(each) for each in job.properties.networks or ()]
    return [{"port": each["port"]} if "port" in each else each for each in given]


def _is_attached(wanted: Json, live: Mapping[str, list[Json]]) -> bool:
    return any(
        covers({"network": network, "port": address["port"], "fixed_ip": address["addr"]}, wanted)
        for network, addresses in live.items()
        for address in addresses
    )


TYPES = {"OS::Zun::Container": Container}
