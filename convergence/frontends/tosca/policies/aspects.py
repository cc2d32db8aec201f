"""ETSI scaling aspects, whose sizes are spread over three kinds of policy."""

from typing import Any

from convergence.frontends.tosca.context import Context, ScalingGroup
from convergence.frontends.tosca.policies.scaling import add_group
from convergence.frontends.tosca.source.model import Policy
from convergence.frontends.values import as_list, dig

DELTAS = "tosca.policies.nfv.VduScalingAspectDeltas"
INITIAL_DELTA = "tosca.policies.nfv.VduInitialDelta"


def scaling_aspects(policy: Policy, context: Context) -> None:
    aspects = context.constant(policy, "aspects")
    if not isinstance(aspects, dict):
        raise policy.error("its aspects must be a map")
    for name, aspect in aspects.items():
        _aspect(name, aspect, policy, context)


def _aspect(name: str, aspect: Any, policy: Policy, context: Context) -> None:
    def only(counts: list[Any], what: str) -> int:
        """An aspect is one group, so its VDUs must agree."""
        if not counts or not all(isinstance(count, int) for count in counts):
            raise policy.error(f"the aspect {name!r} lacks {what}")
        if len(set(counts)) > 1:
            raise policy.error(f"the VDUs of the aspect {name!r} differ in {what}")
        return int(counts[0])

    policies = context.topology.policies
    deltas = [p for p in policies if p.is_a(DELTAS) and context.constant(p, "aspect") == name]
    targets = list(dict.fromkeys(node for delta in deltas for node in delta.targets))
    if not targets:
        raise policy.error(f"no VduScalingAspectDeltas gives the aspect {name!r} a target")

    first = str(next(iter(as_list(dig(aspect, "step_deltas"))), None))
    steps = [dig(context.constant(p, "deltas"), first, "number_of_instances") for p in deltas]
    step = only(steps, f"the first of its step_deltas ({first}) in VduScalingAspectDeltas")
    initial_sizes = {
        node: dig(context.constant(p, "initial_delta"), "number_of_instances")
        for p in policies
        if p.is_a(INITIAL_DELTA)
        for node in p.targets
    }
    initial = only([initial_sizes.get(node) for node in targets], "a VduInitialDelta")
    levels = only([dig(aspect, "max_scale_level")], "a max_scale_level")

    group = ScalingGroup(
        policy,
        stem=name,
        resource=name,
        file=f"{name}.hot.yaml",
        targets=targets,
        passes_all_parameters=False,
    )
    sizes = {"min_size": initial, "max_size": initial + levels * step, "desired_capacity": initial}
    add_group(group, sizes, step, None, context)
