"""What Heat has applied, and whether it is what a stack's template asks for here."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any, Self

from convergence.engine.errors import Refused
from convergence.engine.loaded_stack import LoadedStack
from convergence.engine.resolve.targets import Resolved, Target, make_target
from convergence.planning.rows import COMPLETE, Action
from convergence.providers import Failure, Unanswered
from convergence.providers.builtin import agents
from convergence.takeover.errors import NotReady
from convergence.takeover.heat.model import HeatResource, HeatStack
from convergence.template.diagnostics import Invalid

ENGINE_ERRORS = Failure, Invalid, Refused, Unanswered

_KEPT_IN_METADATA = {"deployments", agents.SETTINGS, "cooldown_end", "scaling_in_progress"}
"""Heat keeps this state of its own among what a template gives."""


@dataclass(frozen=True)
class Level:
    """One stack, as each engine has it."""

    heat: HeatStack
    loaded: LoadedStack
    is_strict: bool
    """Whether Heat worked with the same inputs, so that the results must agree."""

    @property
    def lenient(self) -> Self:
        return replace(self, is_strict=False)

    def address(self, name: str) -> str:
        return "/".join((*self.loaded.spec.path, name))

    def overrides_of(self, resource: HeatResource) -> dict[str, Any]:
        """A group that names a load balancer sets its members, whatever the template says."""
        if "Instances" in resource.properties:
            for each in self.heat.resources:
                if resource.name in (each.properties.get("LoadBalancerNames") or ()):
                    return {"Instances": resource.properties["Instances"]}
        return {}

    def has_reached(self, resource: HeatResource) -> bool:
        """Whether Heat has applied the stack's present revision to the resource."""
        return self.heat.status == COMPLETE or resource.template is self.heat.template

    def must_agree_on(self, resource: HeatResource) -> bool:
        """Whether Heat's next update would leave the resource alone, so that ours must too."""
        has_succeeded = resource.status == COMPLETE and resource.action != Action.INIT
        return self.is_strict and has_succeeded and self.has_reached(resource)


@dataclass(frozen=True)
class Wanted:
    """What a resource's stack asks of it now."""

    resolved: Resolved
    definition: str
    stamps: dict[int, int]


def incarnations(stack: HeatStack) -> tuple[dict[str, HeatResource], list[HeatResource]]:
    """The resource that stands for each name, and those that have been replaced."""
    named: dict[str, list[HeatResource]] = defaultdict(list)
    for each in stack.resources:
        if (each.action, each.status) != (Action.DELETE, COMPLETE):
            named[each.name].append(each)
    for alike in named.values():
        alike.sort(key=lambda one: (one.template is stack.template, not one.is_replaced, one.id))
    replaced = [each for alike in named.values() for each in alike[:-1]]
    return {name: alike[-1] for name, alike in named.items()}, replaced


def as_applied(heat: HeatResource, wanted: Wanted | None) -> Resolved:
    """The definition as Heat last applied it. What may be made from a secret counts as hidden."""
    written, now = heat.template.definition(heat.name), wanted.resolved if wanted else None
    given = now.properties if now and isinstance(now.properties, Mapping) else {}
    hidden = {name for name, value in heat.properties.items() if given.get(name) != value}
    policy = written.get("deletionpolicy", "Delete")
    if not isinstance(policy, str):  # A function, whose result Heat has not kept.
        policy = now.policy if now else "Retain"
    is_external = "externalid" in written
    return Resolved(
        written.get("type") or (now.type if now else ""),
        heat.properties,
        {key: value for key, value in heat.metadata.items() if key not in _KEPT_IN_METADATA},
        frozenset(hidden).union(now.hidden if now else ()),
        now.update_policy if now else None,
        now.depends_on if now else (),
        "Retain" if is_external else policy.capitalize(),
        heat.physical_id if is_external else None,
    )


def matching_target(level: Level, heat: HeatResource, wanted: Wanted) -> Target | None:
    """What the resource should be, if that is what Heat has made of it."""
    try:
        ours = make_target(level.loaded, heat.name, wanted.resolved, level.overrides_of(heat))
        theirs = make_target(level.loaded, heat.name, as_applied(heat, wanted))
    except ENGINE_ERRORS:
        if level.must_agree_on(heat):
            raise
        return None
    differing = _differences(ours, theirs)
    if differing and level.must_agree_on(heat):
        names = ", ".join(differing)
        raise NotReady(f"the plan would not be empty; {names} would change from what Heat applied")
    # After a failure, equal properties may still go with other metadata or another policy.
    return ours if level.has_reached(heat) and not differing else None


def _differences(ours: Target, theirs: Target) -> list[str]:
    if ours.implementation != theirs.implementation:
        return ["its type"]
    if ours.external_id or theirs.external_id:  # Their properties mean nothing.
        return [] if ours.external_id == theirs.external_id else ["external_id"]
    wanted, had = ours.contents.properties, theirs.contents.properties
    return sorted(name for name in wanted.keys() | had.keys() if wanted.get(name) != had.get(name))
