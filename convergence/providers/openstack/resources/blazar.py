"""Reservations of hosts and instances."""

from typing import Annotated, Any, Literal

from pydantic import Field

from convergence.providers import Text
from convergence.providers.openstack.base.fields import Fields, Map, Positive, reported
from convergence.providers.openstack.base.provider import Job, P
from convergence.providers.openstack.base.rest import NaturalKey, Rest, States
from convergence.providers.openstack.client import services
from convergence.providers.openstack.client.collection import Json

Time = Annotated[Text, Field(pattern=r"^\d{4}-\d{2}-\d{2}\s\d{2}:\d{2}$")]
Amount = Annotated[int, Field(ge=0, lt=2**31)]

RESERVATION_FIELDS = {
    "physical:host": ("min", "max", "hypervisor_properties", "before_end"),
    "virtual:instance": ("amount", "vcpus", "memory_mb", "disk_gb", "affinity"),
}


class Blazar(Rest[P]):
    known_by = NaturalKey(searchable=False)

    async def post(self, job: Job[P], body: Json) -> Json:
        """Blazar wraps a thing in its replies, but not in requests."""
        return dict((await self.collection.call(job.cloud, "POST", body=body))[self.collection.one])


class HostProperties(Fields):
    wire = {"extra_capability": None}

    name: Text
    """Of a compute host that has no servers."""
    extra_capability: Map | None = None


HostJob = Job[HostProperties]


class Host(Blazar[HostProperties]):
    """A compute host that is set aside for reservations."""

    Properties = HostProperties
    collection = services.RESERVABLE_HOSTS
    attributes = reported(
        string="hypervisor_hostname hypervisor_type service_name status trust_id created_at"
        " updated_at",
        integer="hypervisor_version vcpus memory_mb local_gb",
        boolean="reservable",
        map="cpu_info extra_capability",
        live="status reservable updated_at",
    )

    async def body(self, job: HostJob) -> Json:
        return (job.properties.extra_capability or {}) | await super().body(job)

    def fits(self, thing: Json, key: Json) -> bool:
        return key["name"] in (thing["hypervisor_hostname"], thing["service_name"], thing["id"])

    async def fixed_properties(self, job: HostJob, thing: Json) -> Json:
        is_same = self.fits(thing, {"name": job.properties.name})
        return {
            "name": job.properties.name if is_same else thing["hypervisor_hostname"],
            "extra_capability": await self.value_of(job, thing, "extra_capability"),
        }

    async def value_of(self, job: HostJob, thing: Json, attribute: str) -> Any:
        """Blazar gives each capability as a field of the host."""
        if attribute == "extra_capability":
            return {key: thing.get(key) for key in job.properties.extra_capability or ()}
        return thing.get(attribute)


class Reservation(Fields):
    resource_type: Literal["virtual:instance", "physical:host"]
    min: Positive | None = None
    max: Positive | None = None
    hypervisor_properties: Text = ""
    resource_properties: Text = ""
    before_end: Literal["default", "snapshot"] = "default"
    amount: Amount | None = None
    vcpus: Amount | None = None
    memory_mb: Amount | None = None
    disk_gb: Amount | None = None
    affinity: bool = False

    def request(self) -> Json:
        fields = {"resource_type", "resource_properties", *RESERVATION_FIELDS[self.resource_type]}
        return self.model_dump(include=fields, exclude_none=True)


class Event(Fields):
    event_type: Text
    time: Text


class LeaseProperties(Fields):
    name: Text
    start_date: Time
    """In UTC."""
    end_date: Time
    before_end_date: Time | None = None
    """When each reservation's `before_end` action is taken."""
    reservations: list[Reservation]
    events: list[Event] = []


class Lease(Blazar[LeaseProperties]):
    """Hosts or instances that are reserved for a time."""

    Properties = LeaseProperties
    collection = services.LEASES
    states = States("status", busy=("CREATING",))
    # Deleting a lease deletes the servers that run on it.
    holds_data = True
    attributes = reported(
        string="name start_date end_date created_at updated_at status user_id project_id trust_id",
        boolean="degraded",
        list="reservations events",
        live="updated_at status degraded reservations events",
    )

    async def post(self, job: Job[LeaseProperties], body: Json) -> Json:
        reservations = [each.request() for each in job.properties.reservations]
        return await super().post(job, body | {"reservations": reservations})

    async def fixed_properties(self, job: Job[LeaseProperties], thing: Json) -> Json:
        """Blazar has events of its own, and reports of a reservation only what fits its type."""
        reservations = [
            {key: value for key, value in each.items() if key in Reservation.model_fields}
            for each in thing["reservations"]
        ]
        named = {name: thing[name] for name in ("name", "start_date", "end_date")}
        return named | {"reservations": reservations}


TYPES = {"OS::Blazar::Host": Host, "OS::Blazar::Lease": Lease}
