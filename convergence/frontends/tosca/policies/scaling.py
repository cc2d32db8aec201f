"""Scaling: an auto scaling group, and a policy for each direction."""

from typing import Any

from convergence.frontends.tosca.context import Context, ScalingGroup
from convergence.frontends.tosca.hot import get_resource
from convergence.frontends.tosca.source.model import Policy


def scaling(policy: Policy, context: Context) -> None:
    for name in ("min_instances", "max_instances"):
        if name not in policy.properties:
            raise policy.error(f"it needs {name}")
    group = ScalingGroup(
        policy,
        stem=policy.name,
        resource=f"{policy.name}_group",
        file=f"{policy.name}_res.yaml",
        targets=policy.targets,
        passes_all_parameters=True,
    )
    sizes = {
        "min_size": context.value(policy, "min_instances"),
        "max_size": context.value(policy, "max_instances"),
        "desired_capacity": context.value(policy, "default_instances"),
    }
    step = context.functions.integer(policy.properties.get("increment", 1), policy, "increment")
    add_group(group, sizes, step, context.value(policy, "cooldown"), context)


def add_group(
    group: ScalingGroup, sizes: dict[str, Any], step: int, cooldown: Any, context: Context
) -> None:
    policy = group.policy
    if not any(node.is_server for node in group.targets):
        raise policy.error(f"{group.stem!r} has no server among its targets")
    if "/" in group.file or "\\" in group.file:
        raise policy.error(f"{group.stem!r} names a file, so it can't contain a slash")
    for other in context.groups.values():
        for node in group.targets:
            if node in other.targets:
                raise policy.error(f"{node.name!r} is scaled by {other.stem!r} already")
    context.groups[group.stem] = group

    properties = sizes | {"cooldown": cooldown, "resource": {"type": group.file}}
    context.template.add(group.resource, "OS::Heat::AutoScalingGroup", policy, properties)
    for direction, adjustment in (("out", step), ("in", -step)):
        context.template.add(
            f"{group.stem}_scale_{direction}",
            "OS::Heat::ScalingPolicy",
            policy,
            {
                "auto_scaling_group_id": get_resource(group.resource),
                "adjustment_type": "change_in_capacity",
                "scaling_adjustment": adjustment,
                "cooldown": cooldown,
            },
        )
