"""Triggers and reservations: alarms that watch the right servers and signal the right policy."""

import re
from typing import Any

from convergence.frontends.tosca.context import Context, ScalingGroup
from convergence.frontends.tosca.hot import get_attr, get_param, get_resource
from convergence.frontends.tosca.members import TAG_PARAMETER
from convergence.frontends.tosca.source.model import Policy
from convergence.frontends.values import as_list, call_of, calls, dig

METRIC_ALARM = "OS::Aodh::GnocchiAggregationByResourcesAlarm"
TAG = "metering.server_group"

_METHODS = {"summary": "sum", "maximum": "max", "minimum": "min"}
_OPERATORS = {
    "greater_than": "gt",
    "greater_equal": "ge",
    "less_than": "lt",
    "less_equal": "le",
    "equal": "eq",
    "not_equal": "ne",
}
_DIRECTIONS = {"gt": "out", "ge": "out", "lt": "in", "le": "in"}
_CONSTRAINT = re.compile(rf"\b({'|'.join(_OPERATORS)})\s+(-?\d+(\.\d+)?)")
_LEASE_EVENTS = {
    "start_actions": ("lease.event.start_lease", "out"),
    "before_end_actions": ("lease.event.before_end_lease", "in"),
    "end_actions": ("lease.event.end_lease", "in"),
}


def monitoring(policy: Policy, context: Context) -> None:
    for name, trigger in _triggers(policy, context).items():
        condition = trigger["condition"]
        properties = _measurement(name, trigger, policy, _comparison(condition) | condition)
        group = _signalled_group(name, trigger, policy, context)
        direction = _DIRECTIONS.get(str(properties["comparison_operator"]))
        if not (group and direction):
            context.warn(policy, f"the alarm {name!r} has no scaling policy to signal")
        properties |= {
            "description": condition.get("constraint"),
            "query": _query(trigger, group, policy, context),
            "alarm_actions": [_signal(group, direction)] if group and direction else None,
        }
        context.template.add(name, METRIC_ALARM, policy, properties)


def cluster_alarms(policy: Policy, context: Context) -> None:
    group = context.groups[policy.name]
    for name, trigger in _triggers(policy, context).items():
        condition = trigger["condition"]
        properties = _measurement(name, trigger, policy, condition | _comparison(condition))
        kinds = [str(kind).upper() for key, kind in calls(trigger.get("action")) if key == "type"]
        if not kinds or not set(kinds) <= {"SCALE_OUT", "SCALE_IN"}:
            raise policy.error(f"the action of {name!r} needs the type SCALE_OUT or SCALE_IN")
        properties |= {
            "description": policy.own.body.get("description"),
            "repeat_actions": True,
            "query": _query(trigger, group, policy, context),
            "alarm_actions": [
                _signal(group, kind.removeprefix("SCALE_").lower()) for kind in kinds
            ],
        }
        context.template.add(f"{name}_alarm", METRIC_ALARM, policy, properties)


def reservation(policy: Policy, context: Context) -> None:
    stated = context.functions.hot(policy.own.body.get("reservation"), policy)
    lease = dig(stated, "properties", "lease_id")
    if lease is None:
        raise policy.error("its reservation needs a lease_id among its properties")
    for name, (event, direction) in _LEASE_EVENTS.items():
        if name not in stated:
            continue
        actions = [str(action) for action in as_list(stated[name]) if action != "noop"]
        for action in actions:
            if action not in context.groups:
                raise policy.error(f"{action!r} in its {name} is not a scaling policy")
        properties = {
            "event_type": event,
            "query": [{"field": "traits.lease_id", "op": "eq", "value": lease}],
            "alarm_actions": [_signal(context.groups[action], direction) for action in actions],
        }
        context.template.add(name, "OS::Aodh::EventAlarm", policy, properties)


def _triggers(policy: Policy, context: Context) -> dict[str, dict[str, Any]]:
    stated = policy.own.body.get("triggers") or {}
    triggers = {name: context.functions.hot(trigger, policy) for name, trigger in stated.items()}
    if not triggers and not policy.is_a("tosca.policies.Scaling"):
        context.warn(policy, "it has no triggers, so it gives no alarm")
    for name, trigger in triggers.items():
        if not isinstance(trigger.get("condition"), dict):
            raise policy.error(f"the condition of {name!r} must be a mapping")
    return triggers


def _comparison(condition: dict[str, Any]) -> dict[str, Any]:
    """Parses a constraint such as `utilization greater_than 50%`."""
    match = _CONSTRAINT.search(str(condition.get("constraint")))
    if not match:
        return {}
    threshold = float(match[2]) if match[3] else int(match[2])
    return {"comparison_operator": _OPERATORS[match[1]], "threshold": threshold}


def _measurement(
    name: str, trigger: dict[str, Any], policy: Policy, condition: dict[str, Any]
) -> dict[str, Any]:
    method = condition.get("aggregation_method")
    properties = {
        "metric": trigger.get("metric") or dig(trigger, "event_type", "metric"),
        "aggregation_method": _METHODS.get(str(method), method),
        "granularity": condition.get("granularity"),
        "evaluation_periods": condition.get("evaluations"),
        "comparison_operator": condition.get("comparison_operator"),
        "threshold": condition.get("threshold"),
        "resource_type": condition.get("resource_type", "instance"),
    }
    for required in ("metric", "threshold", "comparison_operator"):
        if properties[required] is None:
            raise policy.error(f"the trigger {name!r} gives no {required}")
    return properties


def _signalled_group(
    name: str, trigger: dict[str, Any], policy: Policy, context: Context
) -> ScalingGroup | None:
    actions = [call_of(action)[0] or str(action) for action in as_list(trigger.get("action"))]
    for action in actions:
        if action not in context.groups:
            context.warn(policy, f"the action {action!r} of {name!r} is not a scaling policy")
    named = [context.groups[action] for action in actions if action in context.groups]
    match named or list(context.groups.values()):
        case []:
            return None
        case [group]:
            return group
    raise policy.error(f"the action of {name!r} must name one of: {', '.join(context.groups)}")


def _query(
    trigger: dict[str, Any], group: ScalingGroup | None, policy: Policy, context: Context
) -> dict[str, Any]:
    search: dict[str, Any]
    if tag := trigger.get("metadata") or (group and _tag(group, context)):
        search = {"=": {"server_group": tag}}
    elif servers := [get_resource(node.name) for node in policy.targets if node.is_server]:
        search = {"in": {"id": servers}}
    else:
        raise policy.error("with no scaling policy, it needs servers as its targets")
    # Aodh wants JSON text, and list_join writes a map as that.
    return {"list_join": ["", [search]]}


def _tag(group: ScalingGroup, context: Context) -> Any:
    """Mark the group's servers, so that their measures can be told from all others."""
    if not group.tag:
        group.tag = {"list_join": ["-", [get_param("OS::stack_id"), group.resource]]}
        for node in group.targets:
            if node.is_server:
                metadata = context.server_map(node, "metadata")
                if TAG in metadata:
                    raise node.error(f"it sets {TAG}, so triggers must name that in `metadata`")
                metadata[TAG] = get_param(TAG_PARAMETER)
    return group.tag


def _signal(group: ScalingGroup, direction: str) -> dict[str, Any]:
    """The URL for an alarm action. Its prefix makes Aodh call with a token from a trust."""
    url = get_attr(f"{group.stem}_scale_{direction}", "signal_url")
    return {"str_replace": {"template": "trust+url", "params": {"url": url}}}
