"""Quality of service policies and their rules."""

from typing import Annotated, Literal, TypeVar

from convergence.providers import Text
from convergence.providers.openstack.base.fields import (
    Fields,
    FromDigits,
    InPlace,
    Natural,
    QosPolicyRef,
    reported,
)
from convergence.providers.openstack.base.provider import Job
from convergence.providers.openstack.base.rest import NaturalKey, Rest
from convergence.providers.openstack.client import services
from convergence.providers.openstack.client.collection import Collection
from convergence.providers.openstack.resources.neutron.base import Neutron

Direction = Literal["egress", "ingress"]
DscpMark = Literal[0, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30, 32, 34, 36, 38, 40, 46, 48, 56]


class QosPolicyProperties(Fields):
    name: InPlace[Text | None] = None
    description: InPlace[Text | None] = None
    shared: InPlace[bool] = False
    tenant_id: Text | None = None


class QosPolicy(Neutron[QosPolicyProperties]):
    """A set of quality of service rules for ports and networks."""

    Properties = QosPolicyProperties
    collection = services.QOS_POLICIES
    resets = {"description": ""}
    attributes = reported(list="rules", live="rules")


class RuleProperties(Fields):
    wire = {"policy": None}

    policy: QosPolicyRef
    tenant_id: Text | None = None


R = TypeVar("R", bound=RuleProperties)


def _rules(kind: str) -> Collection:
    path = f"/qos/policies/{{}}/{kind}_rules"
    return Collection(services.NEUTRON, path, f"{kind}_rule", f"{kind}_rules")


class Rule(Rest[R]):
    """A policy has one rule of a kind for each direction."""

    known_by = NaturalKey(("direction",), searchable=False)
    named = False

    async def where(self, job: Job[R]) -> Collection:
        return self.collection.under(await job.resolve("neutron.qos_policy", job.properties.policy))


class BandwidthRuleProperties(RuleProperties):
    max_kbps: InPlace[Natural]
    max_burst_kbps: InPlace[Natural] = 0
    direction: InPlace[Direction] = "egress"


class BandwidthRule(Rule[BandwidthRuleProperties]):
    """A limit on bandwidth, in a QoS policy."""

    Properties = BandwidthRuleProperties
    collection = _rules("bandwidth_limit")


class MinimumBandwidthProperties(RuleProperties):
    min_kbps: InPlace[Natural]
    direction: InPlace[Direction] = "egress"


class MinimumBandwidthRule(Rule[MinimumBandwidthProperties]):
    """A guarantee of bandwidth, in a QoS policy."""

    Properties = MinimumBandwidthProperties
    collection = _rules("minimum_bandwidth")


class MinimumPacketRateProperties(RuleProperties):
    min_kpps: InPlace[Natural]
    """In thousands of packets a second."""
    direction: InPlace[Literal["any", "egress", "ingress"]] = "egress"


class MinimumPacketRateRule(Rule[MinimumPacketRateProperties]):
    """A guarantee of a packet rate, in a QoS policy."""

    Properties = MinimumPacketRateProperties
    collection = _rules("minimum_packet_rate")


class DscpProperties(RuleProperties):
    dscp_mark: InPlace[Annotated[DscpMark, FromDigits]]


class DscpMarkingRule(Rule[DscpProperties]):
    """Marks outgoing packets with a DSCP value, in a QoS policy."""

    Properties = DscpProperties
    collection = _rules("dscp_marking")
    known_by = NaturalKey(("dscp_mark",), searchable=False)


TYPES = {
    "OS::Neutron::QoSPolicy": QosPolicy,
    "OS::Neutron::QoSBandwidthLimitRule": BandwidthRule,
    "OS::Neutron::QoSDscpMarkingRule": DscpMarkingRule,
    "OS::Neutron::QoSMinimumBandwidthRule": MinimumBandwidthRule,
    "OS::Neutron::QoSMinimumPacketRateRule": MinimumPacketRateRule,
}
