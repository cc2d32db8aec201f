"""Where subnets get their addresses: address scopes, subnet pools and segments."""

from contextlib import suppress
from ipaddress import collapse_addresses, ip_network
from itertools import pairwise
from typing import Annotated, Any, Literal, Self

from pydantic import Field, model_validator

from convergence.providers import Constraint, Text
from convergence.providers.openstack.base.fields import (
    Cidr,
    Fields,
    FromDigits,
    InPlace,
    Natural,
    NetworkRef,
    Positive,
    ProjectRef,
)
from convergence.providers.openstack.base.provider import Job
from convergence.providers.openstack.base.rest import NaturalKey, Rest
from convergence.providers.openstack.client import services
from convergence.providers.openstack.client.collection import Json
from convergence.providers.openstack.resources.neutron.base import Neutron

TUNNELS = ("vxlan", "gre", "geneve")
HIGHEST_VLAN = 4094


class AddressScopeProperties(Fields):
    name: InPlace[Text | None] = None
    shared: InPlace[bool] = False
    """Once it is shared, Neutron does not let it become private again."""
    tenant_id: ProjectRef | None = None
    ip_version: Annotated[Literal[4, 6], FromDigits] = 4


class AddressScope(Rest[AddressScopeProperties]):
    """A space in which no two subnet pools overlap."""

    Properties = AddressScopeProperties
    collection = services.ADDRESS_SCOPES
    known_by = NaturalKey()


class SubnetPoolProperties(Fields):
    wire = {"address_scope": "address_scope_id"}

    name: InPlace[Text | None] = None
    prefixes: InPlace[Annotated[list[Cidr], Field(min_length=1)]]
    """They can only grow."""
    address_scope: InPlace[Annotated[Text, Constraint("neutron.address_scope")] | None] = None
    default_quota: InPlace[Natural | None] = None
    default_prefixlen: InPlace[Natural | None] = None
    min_prefixlen: InPlace[Natural | None] = None
    max_prefixlen: InPlace[Natural | None] = None
    is_default: InPlace[bool] = False
    tenant_id: Text | None = None
    shared: bool = False
    tags: InPlace[list[Text] | None] = None

    @model_validator(mode="after")
    def _lengths_are_in_order(self) -> Self:
        names = self.given("min_prefixlen", "default_prefixlen", "max_prefixlen")
        for low, high in pairwise(names):
            if getattr(self, low) > getattr(self, high):
                raise ValueError(f"Illegal prefix bounds: {low} is above {high}")
        return self


class SubnetPool(Neutron[SubnetPoolProperties]):
    """Address ranges from which subnets are allocated."""

    Properties = SubnetPoolProperties
    collection = services.SUBNET_POOLS
    resets = {"address_scope_id": None}

    async def body(self, job: Job[SubnetPoolProperties]) -> Json:
        """Neutron merges adjacent prefixes, which must not then look like drift."""
        body = await super().body(job)
        with suppress(TypeError):  # Of two IP versions, which Neutron refuses in its own words.
            networks: list[Any] = [ip_network(prefix, strict=False) for prefix in body["prefixes"]]
            body["prefixes"] = [str(network) for network in collapse_addresses(networks)]
        return body


class SegmentProperties(Fields):
    wire = {"network": "network_id"}

    network: NetworkRef
    network_type: Literal["local", "vlan", "vxlan", "gre", "geneve", "flat"]
    physical_network: Text | None = None
    segmentation_id: Positive | None = None
    name: InPlace[Text | None] = None
    description: InPlace[Text | None] = None

    @model_validator(mode="after")
    def _fits_its_type(self) -> Self:
        kind = self.network_type
        rules = {
            "physical_network": (kind in ("flat", "vlan"), kind in TUNNELS),
            "segmentation_id": (kind == "vlan", kind in ("local", "flat")),
        }
        for name, (required, prohibited) in rules.items():
            if prohibited if self.given(name) else required:
                word = "prohibited" if prohibited else "required"
                raise ValueError(f"{name} is {word} for {kind} provider network")
        if kind == "vlan" and (self.segmentation_id or 0) > HIGHEST_VLAN:
            raise ValueError(f"the segmentation_id of a VLAN is at most {HIGHEST_VLAN}")
        return self


class Segment(Neutron[SegmentProperties]):
    """One layer 2 part of a routed network."""

    Properties = SegmentProperties
    collection = services.SEGMENTS
    resets = {"description": ""}


TYPES = {
    "OS::Neutron::AddressScope": AddressScope,
    "OS::Neutron::SubnetPool": SubnetPool,
    "OS::Neutron::Segment": Segment,
}
