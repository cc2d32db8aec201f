"""Quality of service policies and their rules."""

from typing import Literal

from convergence.providers import Text
from convergence.providers.openstack.base.fields import (
    Fields,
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


class BandwidthRuleProperties(Fields):
    wire = {"policy": None}

    policy: QosPolicyRef
    max_kbps: InPlace[Natural]
    max_burst_kbps: InPlace[Natural] = 0
    direction: InPlace[Literal["egress", "ingress"]] = "egress"
    tenant_id: Text | None = None


class BandwidthRule(Rest[BandwidthRuleProperties]):
    """A limit on bandwidth, in a QoS policy."""

    Properties = BandwidthRuleProperties
    collection = services.BANDWIDTH_RULES
    known_by = NaturalKey(("direction",))
    named = False

    async def where(self, job: Job[BandwidthRuleProperties]) -> Collection:
        return self.collection.under(await job.resolve("neutron.qos_policy", job.properties.policy))


TYPES = {"OS::Neutron::QoSPolicy": QosPolicy, "OS::Neutron::QoSBandwidthLimitRule": BandwidthRule}
