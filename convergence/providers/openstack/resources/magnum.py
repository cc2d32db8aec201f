"""Kubernetes clusters."""

from typing import Annotated, Literal, Self

from pydantic import model_validator

from convergence.providers import Constraint, Diff, Text
from convergence.providers.openstack.base.fields import (
    Fields,
    FlavorRef,
    ImageRef,
    InPlace,
    IpAddress,
    KeyRef,
    Map,
    Natural,
    NetworkRef,
    Positive,
    SubnetRef,
    reported,
)
from convergence.providers.openstack.base.provider import Job, NotYet, P
from convergence.providers.openstack.base.rest import NaturalKey, Rest, States
from convergence.providers.openstack.base.wire import covers
from convergence.providers.openstack.client import services
from convergence.providers.openstack.client.collection import Json, patch_of

ACTIONS = ("CREATE", "UPDATE", "DELETE", "ROLLBACK")
LONGEST_CLUSTER_NAME = 242
POLLS_UNTIL_RECORDED = 20


class TemplateProperties(Fields):
    wire = {
        name: f"{name}_id"
        for name in ("image", "flavor", "master_flavor", "keypair", "external_network")
    }

    name: Text | None = None
    image: ImageRef
    flavor: FlavorRef | None = None
    master_flavor: FlavorRef | None = None
    keypair: KeyRef | None = None
    external_network: NetworkRef
    fixed_network: NetworkRef | None = None
    fixed_subnet: SubnetRef | None = None
    dns_nameserver: IpAddress | None = None
    docker_volume_size: Positive | None = None
    """In GB."""
    docker_storage_driver: Literal["devicemapper", "overlay"] = "devicemapper"
    coe: Literal["kubernetes", "swarm", "mesos"]
    """Magnum 23 has only `kubernetes`."""
    network_driver: Text | None = None
    volume_driver: Literal["cinder", "rexray"] | None = None
    http_proxy: Text | None = None
    https_proxy: Text | None = None
    no_proxy: Text | None = None
    labels: Map | None = None
    tls_disabled: bool = False
    public: InPlace[bool] = False
    registry_enabled: bool = False
    server_type: Literal["vm", "bm"] = "vm"
    master_lb_enabled: bool = True
    floating_ip_enabled: bool = True

    @model_validator(mode="after")
    def _volume_driver_fits(self) -> Self:
        driver = "cinder" if self.coe == "kubernetes" else "rexray"
        if self.volume_driver not in (None, driver):
            raise ValueError(f"the volume_driver of {self.coe} must be {driver}")
        return self


class Magnum(Rest[P]):
    known_by = NaturalKey(searchable=False)

    async def put(self, job: Job[P], changes: Json) -> None:
        await self.collection.patch(job.cloud, job.id, patch_of(changes))


class ClusterTemplate(Magnum[TemplateProperties]):
    """The settings from which Magnum makes clusters."""

    Properties = TemplateProperties
    collection = services.CLUSTER_TEMPLATES


class ClusterProperties(Fields):
    wire = {"cluster_template": "cluster_template_id"}

    name: Text | None = None
    cluster_template: Annotated[Text, Constraint("magnum.cluster_template")]
    keypair: KeyRef | None = None
    node_count: InPlace[Positive] = 1
    master_count: InPlace[Positive] = 1
    """Magnum 23 refuses a change, as it does one of `discovery_url`."""
    discovery_url: InPlace[Text | None] = None
    create_timeout: InPlace[Natural] = 60
    """In minutes. It matters only when the cluster is made."""


ClusterJob = Job[ClusterProperties]


class Cluster(Magnum[ClusterProperties]):
    """A Kubernetes cluster that Magnum manages."""

    Properties = ClusterProperties
    collection = services.CLUSTERS
    states = States(
        "status",
        busy=tuple(f"{action}_IN_PROGRESS" for action in ACTIONS),
        failed=tuple(f"{action}_FAILED" for action in ACTIONS),
        failed_to_delete=("DELETE_FAILED",),
    )
    lingers = True
    holds_data = True
    attributes = reported(
        string="api_address stack_id coe_version status status_reason name container_version"
        " discovery_url cluster_template_id keypair",
        integer="master_count node_count create_timeout",
        list="master_addresses node_addresses",
        live="status status_reason master_addresses node_addresses",
    )

    async def body(self, job: ClusterJob) -> Json:
        name = job.properties.name or job.plain_name(LONGEST_CLUSTER_NAME)
        return await super().body(job) | {"name": name}

    async def make(self, job: ClusterJob) -> Json:
        """Magnum answers with an id before it has recorded the cluster."""
        if job.physical_id and job.polls < POLLS_UNTIL_RECORDED and await self.read(job) is None:
            raise NotYet
        return await super().make(job)

    async def change(self, job: ClusterJob, diff: Diff) -> Json | None:
        """Magnum accepts an update at once, and shows the old status until it begins on it."""
        changes = await self.changes(job, diff)
        changes.pop("create_timeout", None)
        if not changes:
            return None
        cluster = await self.collection.require(job.cloud, job.id)
        if cluster["status"].endswith("_IN_PROGRESS"):
            raise NotYet
        if not covers(cluster, changes):
            if await job.once("update", lambda: self.put(job, changes)):
                job.data["updated_at"] = cluster["updated_at"]
            if not self.fault(cluster) or cluster["updated_at"] == job.data["updated_at"]:
                raise NotYet
        return await self.stored_attributes(job, await self.settled(job))

    async def why(self, job: ClusterJob, thing: Json) -> str | None:
        return thing.get("status_reason")

    async def live_properties(self, job: ClusterJob, thing: Json) -> Json:
        live = await super().live_properties(job, thing)
        return live | {"create_timeout": job.properties.create_timeout}


TYPES = {"OS::Magnum::ClusterTemplate": ClusterTemplate, "OS::Magnum::Cluster": Cluster}
