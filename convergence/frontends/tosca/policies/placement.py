"""Placement: server groups."""

from convergence.frontends.tosca.context import Context
from convergence.frontends.tosca.hot import get_resource
from convergence.frontends.tosca.source.model import Policy

_RULES = ("affinity", "anti-affinity", "soft-affinity", "soft-anti-affinity")


def placement(policy: Policy, context: Context) -> None:
    rule = str(context.constant(policy, "policy", "affinity"))
    if not context.constant(policy, "strict", True):
        rule = f"soft-{rule.removeprefix('soft-')}"
    if rule not in _RULES:
        raise policy.error(f"its policy must be affinity or anti-affinity, not {rule!r}")
    for node in policy.targets:
        if not node.is_server:
            raise policy.error(f"its target {node.name!r} is not a server")
    _server_group(policy.name, rule, policy, context)


def affinity_rule(policy: Policy, context: Context) -> None:
    _rule("affinity", policy, context)


def anti_affinity_rule(policy: Policy, context: Context) -> None:
    _rule("anti-affinity", policy, context)


def _rule(rule: str, policy: Policy, context: Context) -> None:
    if context.constant(policy, "scope") != "nfvi_node":
        context.warn(policy, "it is left out: a server group can keep only the scope nfvi_node")
    elif policy.targets_a_group or not all(node.is_server for node in policy.targets):
        context.warn(policy, "it is left out: its targets must all be servers")
    else:
        _server_group(f"{policy.name}_group", rule, policy, context)


def _server_group(name: str, rule: str, policy: Policy, context: Context) -> None:
    context.template.add(name, "OS::Nova::ServerGroup", policy, {"name": name, "policies": [rule]})
    for node in policy.targets:
        hints = context.server_map(node, "scheduler_hints")
        if "group" in hints:
            raise policy.error(f"{node.name!r} is in a server group already, and Nova allows one")
        hints["group"] = get_resource(name)
