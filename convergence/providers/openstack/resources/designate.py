"""DNS."""

from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from convergence.providers import Constraint, Diff, Text
from convergence.providers.openstack.base.fields import Fields, InPlace, reported
from convergence.providers.openstack.base.provider import Job, P
from convergence.providers.openstack.base.rest import NaturalKey, Rest, States
from convergence.providers.openstack.client.collection import Collection, Json
from convergence.providers.openstack.client.services import RECORD_SETS, ZONES

Name = Annotated[Text, Field(max_length=255)]
RecordType = Literal[
    "A",
    "AAAA",
    "CNAME",
    "MX",
    "SRV",
    "TXT",
    "SPF",
    "NS",
    "PTR",
    "SSHFP",
    "SOA",
    "CAA",
    "CERT",
    "NAPTR",
]


class Designate(Rest[P]):
    states = States("status", busy=("PENDING",))
    lingers = True


class Cached(Fields):
    ttl: InPlace[Annotated[int, Field(ge=1, lt=2**31)] | None] = None
    """In seconds."""
    description: InPlace[Annotated[Text, Field(max_length=160)] | None] = None


class ZoneProperties(Cached):
    wire = {"primaries": "masters"}
    renamed = {"masters": "primaries"}

    name: Name
    """It ends with a dot."""
    email: InPlace[Text | None] = None
    type: Literal["PRIMARY", "SECONDARY"] = "PRIMARY"
    primaries: InPlace[list[Text] | None] = None
    masters: InPlace[list[Text] | None] = None
    attributes: dict[str, Text] | None = None

    @model_validator(mode="after")
    def _fits_its_type(self) -> Self:
        self.at_least_one("email" if self.type == "PRIMARY" else "primaries")
        return self


class Zone(Designate[ZoneProperties]):
    """A DNS zone."""

    Properties = ZoneProperties
    collection = ZONES
    known_by = NaturalKey()
    resets = {"description": None}
    attributes = reported(string="serial", live="serial")

    async def body(self, job: Job[ZoneProperties]) -> Json:
        return _for_its_type(job.properties, await super().body(job))

    async def changes(self, job: Job[ZoneProperties], diff: Diff) -> Json:
        return _for_its_type(job.properties, await super().changes(job, diff))


def _for_its_type(zone: ZoneProperties, body: Json) -> Json:
    """Heat ignores what belongs to the other type of zone, where Designate would refuse it."""
    foreign = ("masters",) if zone.type == "PRIMARY" else ("email", "ttl")
    return {field: value for field, value in body.items() if field not in foreign}


class RecordSetProperties(Cached):
    wire = {"zone": None}

    name: Name | None = None
    """Relative to the zone unless it ends with a dot; a generated one if unset."""
    type: RecordType
    records: InPlace[list[Text]]
    zone: Annotated[Text, Constraint("designate.zone")]


RecordJob = Job[RecordSetProperties]


class RecordSet(Designate[RecordSetProperties]):
    """The records of one name and type in a zone."""

    Properties = RecordSetProperties
    collection = RECORD_SETS
    known_by = NaturalKey(("name", "type"))
    resets = {"description": None, "ttl": None}

    async def where(self, job: RecordJob) -> Collection:
        return self.collection.under(await job.resolve("designate.zone", job.properties.zone))

    async def body(self, job: RecordJob) -> Json:
        body = await super().body(job)
        if body["name"].endswith("."):
            return body
        id = await job.resolve("designate.zone", job.properties.zone)
        zone = await job.context.once(("zone", id), lambda: ZONES.require(job.cloud, id))
        return body | {"name": f"{body['name']}.{zone['name']}"}

    async def fixed_properties(self, job: RecordJob, thing: Json) -> Json:
        live = await super().fixed_properties(job, thing)
        is_relative_name = thing["name"] == (await self.body(job))["name"]
        return live | {"name": job.properties.name} if is_relative_name else live


TYPES = {"OS::Designate::Zone": Zone, "OS::Designate::RecordSet": RecordSet}
