"""Counters of the traffic that passes through routers."""

from typing import Literal

from convergence.providers import Text
from convergence.providers.openstack.base.fields import Fields, reported
from convergence.providers.openstack.base.rest import NaturalKey, Rest
from convergence.providers.openstack.client import services


class LabelProperties(Fields):
    name: Text | None = None
    description: Text | None = None
    shared: bool = False
    """Whether it counts for the routers of every project."""


class Label(Rest[LabelProperties]):
    """A name under which traffic is counted."""

    Properties = LabelProperties
    collection = services.METERING_LABELS
    known_by = NaturalKey()
    attributes = reported(string="name description", boolean="shared")


class RuleProperties(Fields):
    metering_label_id: Text
    remote_ip_prefix: Text
    direction: Literal["ingress", "egress"] = "ingress"
    excluded: bool = False
    """Whether this traffic is left out of the count."""


class Rule(Rest[RuleProperties]):
    """Says which traffic a metering label counts."""

    Properties = RuleProperties
    collection = services.METERING_RULES
    known_by = NaturalKey(("metering_label_id", "direction", "remote_ip_prefix"))
    named = False
    attributes = reported(string="direction metering_label_id remote_ip_prefix", boolean="excluded")


TYPES = {"OS::Neutron::MeteringLabel": Label, "OS::Neutron::MeteringRule": Rule}
