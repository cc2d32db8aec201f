"""The translator for each policy type. A derived type uses that of its nearest ancestor."""

from collections.abc import Callable

from convergence.frontends.tosca.context import Context
from convergence.frontends.tosca.policies import alarms, aspects, placement, scaling
from convergence.frontends.tosca.source.model import Policy

Translator = Callable[[Policy, Context], None]


def _no_resource(policy: Policy, context: Context) -> None:
    """Deltas are read by their aspect, and levels are for a VNF manager to choose from."""


def _cluster(policy: Policy, context: Context) -> None:
    scaling.scaling(policy, context)
    alarms.cluster_alarms(policy, context)


TRANSLATORS: dict[str, Translator] = {
    "tosca.policies.Placement": placement.placement,
    "tosca.policies.Scaling": scaling.scaling,
    "tosca.policies.Scaling.Cluster": _cluster,
    "tosca.policies.Monitoring": alarms.monitoring,
    "tosca.policies.Reservation": alarms.reservation,
    "tosca.policies.nfv.AffinityRule": placement.affinity_rule,
    "tosca.policies.nfv.AntiAffinityRule": placement.anti_affinity_rule,
    "tosca.policies.nfv.ScalingAspects": aspects.scaling_aspects,
    aspects.DELTAS: _no_resource,
    aspects.INITIAL_DELTA: _no_resource,
    "tosca.policies.nfv.InstantiationLevels": _no_resource,
    "tosca.policies.nfv.VduInstantiationLevels": _no_resource,
    "tosca.policies.nfv.VirtualLinkInstantiationLevels": _no_resource,
}


def signals_groups(policy: Policy) -> bool:
    """These are translated last, when every group is known."""
    return policy.is_a("tosca.policies.Monitoring", "tosca.policies.Reservation")
