"""Load balancers."""

from collections.abc import Mapping
from typing import Annotated, ClassVar, Literal, Self

from pydantic import Field, model_validator

from convergence.providers import Constraint, Text
from convergence.providers.openstack.base.fields import (
    Cidr,
    Fields,
    InPlace,
    IpAddress,
    Natural,
    ProjectRef,
    SubnetRef,
    reported,
)
from convergence.providers.openstack.base.provider import Job, P, without_marks
from convergence.providers.openstack.base.rest import Rest, States, Token
from convergence.providers.openstack.client import services
from convergence.providers.openstack.client.collection import Collection, Json
from convergence.providers.openstack.client.errors import CloudError, in_error
from convergence.providers.openstack.client.names import UUID

BalancerRef = Annotated[Text, Constraint("octavia.loadbalancer")]
PoolRef = Annotated[Text, Constraint("octavia.pool")]
PortNumber = Annotated[int, Field(ge=1, le=65535)]
Protocol = Literal["TCP", "HTTP", "HTTPS", "TERMINATED_HTTPS", "PROXY", "UDP"]
Algorithm = Literal["ROUND_ROBIN", "LEAST_CONNECTIONS", "SOURCE_IP", "SOURCE_IP_PORT"]
Method = Literal["GET", "HEAD", "POST", "PUT", "DELETE", "TRACE", "OPTIONS", "CONNECT", "PATCH"]
LOCKABLE = {"Pool": services.POOLS, "L7Policy": services.L7_POLICIES}
"""What a 409 may name beside a load balancer, by its first word."""


class Octavia(Rest[P]):
    """A load balancer takes one change at a time, and answers any other with a 409."""

    known_by = Token("tags", shape="list")
    states = States("provisioning_status", busy=("PENDING",))
    lingers = True
    resets = dict.fromkeys(("default_pool_id", "default_tls_container_ref", "session_persistence"))

    async def read(self, job: Job[P]) -> Json | None:
        thing = await super().read(job)
        if thing is None or thing["provisioning_status"] == "DELETED":
            return None
        return thing | {"tags": without_marks(thing["tags"])}

    async def fixed_properties(self, job: Job[P], thing: Json) -> Json:
        """Octavia takes the id of a parent, and gives back a list of them."""
        parents = {}
        for kind in ("loadbalancer", "listener", "pool"):
            if f"{kind}s" in thing and (own := getattr(job.properties, kind, None)):
                ids = [each["id"] for each in thing[f"{kind}s"]]
                wanted = await job.resolve(f"octavia.{kind}", own)
                parents[f"{kind}_id"] = wanted if wanted in ids else next(iter(ids), None)
        return await super().fixed_properties(job, thing | parents)

    async def while_busy(self, job: Job[P], error: CloudError) -> None:
        """The answer names what is locked. If that is in error, it will be locked for ever."""
        if named := UUID.search(str(error)):
            collection = LOCKABLE.get(str(error).split()[0], services.LOAD_BALANCERS)
            locked = await collection.get(job.cloud, named[0])
            if locked and self.fault(locked):
                raise in_error("ERROR", str(error))


class OctaviaFields(Fields):
    wire: ClassVar[Mapping[str, str | None]] = {
        "tenant_id": "project_id",
        "vip_subnet": "vip_subnet_id",
        "subnet": "subnet_id",
        "flavor": "flavor_id",
        "loadbalancer": "loadbalancer_id",
        "listener": "listener_id",
        "pool": "pool_id",
        "default_pool": "default_pool_id",
    }

    admin_state_up: InPlace[bool] = True


class Described(OctaviaFields):
    name: InPlace[Text | None] = None
    description: InPlace[Text] = ""


class BalancerProperties(Described):
    provider: Text | None = None
    vip_address: IpAddress | None = None
    vip_subnet: SubnetRef
    tenant_id: ProjectRef | None = None
    flavor: Annotated[Text, Constraint("octavia.flavor")] | None = None
    availability_zone: Text | None = None


class LoadBalancer(Octavia[BalancerProperties]):
    """A virtual address whose traffic is shared among servers."""

    Properties = BalancerProperties
    collection = services.LOAD_BALANCERS
    attributes = reported(
        string="vip_address vip_port_id vip_subnet_id flavor_id", list="pools", live="pools"
    )

    async def parts_of(self, job: Job[BalancerProperties], thing: Json) -> list[str]:
        return [thing["vip_port_id"]]


class ListenerProperties(Described):
    protocol_port: PortNumber
    protocol: Protocol
    loadbalancer: BalancerRef
    default_pool: InPlace[PoolRef | None] = None
    default_tls_container_ref: InPlace[Text | None] = None
    sni_container_refs: InPlace[list[Text] | None] = None
    connection_limit: InPlace[Annotated[int, Field(ge=-1)]] = -1
    """-1 for none."""
    tenant_id: Text | None = None
    allowed_cidrs: InPlace[list[Cidr] | None] = None

    @model_validator(mode="after")
    def _tls_has_a_certificate(self) -> Self:
        if self.protocol == "TERMINATED_HTTPS":
            self.at_least_one("default_tls_container_ref")
        return self


class Listener(Octavia[ListenerProperties]):
    """A port of a load balancer."""

    Properties = ListenerProperties
    collection = services.LISTENERS
    attributes = reported(list="loadbalancers", string="default_pool_id", live="default_pool_id")


class Persistence(Fields):
    type: Literal["SOURCE_IP", "HTTP_COOKIE", "APP_COOKIE"]
    cookie_name: Text | None = None

    @model_validator(mode="after")
    def _cookie_fits_the_type(self) -> Self:
        if self.type == "APP_COOKIE":
            self.at_least_one("cookie_name")
        if self.type == "SOURCE_IP" and self.cookie_name:
            raise ValueError("cookie_name must not be specified for the type SOURCE_IP")
        return self


class PoolProperties(Described):
    session_persistence: InPlace[Persistence | None] = None
    lb_algorithm: InPlace[Algorithm]
    listener: Annotated[Text, Constraint("octavia.listener")] | None = None
    loadbalancer: BalancerRef | None = None
    protocol: Protocol
    tls_enabled: InPlace[bool] = False

    @model_validator(mode="after")
    def _has_a_parent(self) -> Self:
        self.at_least_one("listener", "loadbalancer")
        return self


class Pool(Octavia[PoolProperties]):
    """The servers behind a listener."""

    Properties = PoolProperties
    collection = services.POOLS
    attributes = reported(
        string="healthmonitor_id",
        list="listeners members",
        live="healthmonitor_id listeners members",
    )


class MemberProperties(OctaviaFields):
    wire = {**OctaviaFields.wire, "pool": None}

    pool: PoolRef
    address: IpAddress
    protocol_port: PortNumber
    monitor_address: IpAddress | None = None
    monitor_port: PortNumber | None = None
    weight: InPlace[Annotated[int, Field(ge=0, le=256)]] = 1
    subnet: SubnetRef | None = None
    tags: InPlace[list[Text] | None] = None


class PoolMember(Octavia[MemberProperties]):
    """One server of a pool."""

    Properties = MemberProperties
    collection = services.MEMBERS

    async def where(self, job: Job[MemberProperties]) -> Collection:
        return self.collection.under(await job.resolve("octavia.pool", job.properties.pool))


class MonitorProperties(OctaviaFields):
    delay: InPlace[Natural]
    """Seconds between probes."""
    expected_codes: InPlace[Text | None] = None
    http_method: InPlace[Method | None] = None
    max_retries: InPlace[Annotated[int, Field(ge=1, le=10)]]
    pool: PoolRef
    timeout: InPlace[Natural]
    type: Literal["PING", "TCP", "HTTP", "HTTPS", "UDP-CONNECT"]
    url_path: InPlace[Text | None] = None
    tenant_id: Text | None = None


class HealthMonitor(Octavia[MonitorProperties]):
    """Probes the members of a pool."""

    Properties = MonitorProperties
    collection = services.HEALTH_MONITORS
    named = False
    resets = dict.fromkeys(("expected_codes", "http_method", "url_path"))
    attributes = reported(list="pools")


TYPES = {
    "OS::Octavia::LoadBalancer": LoadBalancer,
    "OS::Octavia::Listener": Listener,
    "OS::Octavia::Pool": Pool,
    "OS::Octavia::PoolMember": PoolMember,
    "OS::Octavia::HealthMonitor": HealthMonitor,
}
