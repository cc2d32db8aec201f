"""The flavors and availability zones that an administrator offers, and their profiles."""

from typing import Annotated

from convergence.providers import Constraint, Text
from convergence.providers.openstack.base.fields import Fields, Fixed, InPlace, reported
from convergence.providers.openstack.base.provider import ReusesIds
from convergence.providers.openstack.base.rest import NaturalKey, Rest
from convergence.providers.openstack.client import services

JsonText = Annotated[Text, Constraint("json_string")]


class ProfileProperties(Fields):
    name: InPlace[Text | None] = None
    provider_name: InPlace[Text | None] = None
    """Such as `amphora`. Octavia requires it."""


class FlavorProfileProperties(ProfileProperties):
    flavor_data: InPlace[JsonText]


class FlavorProfile(Rest[FlavorProfileProperties]):
    """A provider's settings for the load balancers of a flavor."""

    Properties = FlavorProfileProperties
    collection = services.FLAVOR_PROFILES
    known_by = NaturalKey()


class ZoneProfileProperties(ProfileProperties):
    availability_zone_data: InPlace[JsonText]


class AvailabilityZoneProfile(Rest[ZoneProfileProperties]):
    """A provider's settings for the load balancers of an availability zone."""

    Properties = ZoneProfileProperties
    collection = services.ZONE_PROFILES
    known_by = NaturalKey()


class Offered(Fields):
    wire = {
        "flavor_profile": "flavor_profile_id",
        "availability_zone_profile": "availability_zone_profile_id",
    }

    description: InPlace[Text] = ""
    enabled: InPlace[bool] = True


class FlavorProperties(Offered):
    name: InPlace[Text | None] = None
    flavor_profile: Annotated[Text, Constraint("octavia.flavorprofile")]


class Flavor(Rest[FlavorProperties]):
    """A kind of load balancer that users can choose."""

    Properties = FlavorProperties
    collection = services.BALANCER_FLAVORS
    known_by = NaturalKey()
    attributes = reported(string="flavor_profile_id")


class ZoneProperties(Offered):
    name: Fixed[Text | None] = None
    """Octavia can't rename a zone."""
    availability_zone_profile: Annotated[Text, Constraint("octavia.availabilityzoneprofile")]


class AvailabilityZone(ReusesIds[ZoneProperties], Rest[ZoneProperties]):
    """A place for load balancers that users can choose."""

    Properties = ZoneProperties
    collection = services.BALANCER_ZONES
    known_by = NaturalKey()
    attributes = reported(string="availability_zone_profile_id")


TYPES = {
    "OS::Octavia::Flavor": Flavor,
    "OS::Octavia::FlavorProfile": FlavorProfile,
    "OS::Octavia::AvailabilityZone": AvailabilityZone,
    "OS::Octavia::AvailabilityZoneProfile": AvailabilityZoneProfile,
}
