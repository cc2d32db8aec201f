"""The state that all node and policy translators share."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, field
from typing import Any

from convergence.frontends.tosca.catalog import Catalog
from convergence.frontends.tosca.functions import Functions
from convergence.frontends.tosca.hot import Template, get_param
from convergence.frontends.tosca.source.model import Entity, Node, Policy
from convergence.frontends.tosca.source.topology import Topology
from convergence.frontends.values import call_of


@dataclass
class ScalingGroup:
    """Nodes that are to move into a member template."""

    policy: Policy
    stem: str
    """The prefix of its scaling policies' names, which end in `_scale_out` or `_scale_in`."""
    resource: str
    file: str
    targets: list[Node]
    passes_all_parameters: bool
    tag: Any = None
    """The value of its servers' `metering.server_group`, once an alarm needs one."""


@dataclass
class Context:
    topology: Topology
    given: Mapping[str, str]
    catalog: Callable[[], Catalog] | None
    """Without one, flavors and images are left open, as parameters."""
    functions: Functions
    template: Template
    warnings: list[str]
    groups: dict[str, ScalingGroup] = field(default_factory=dict)
    attachments: int = 0

    def warn(self, entity: Entity, message: str) -> None:
        self.warnings.append(str(entity.error(message)))

    def value(self, entity: Entity, name: str) -> Any:
        """A property as a HOT expression, or None."""
        return self.functions.hot(entity.properties.get(name), entity)

    def constant(self, entity: Entity, name: str, default: Any = None) -> Any:
        """A property that decides the shape of the translation."""
        return self.functions.constant(entity.properties.get(name, default), entity)

    def copied(self, entity: Entity, names: Collection[str]) -> dict[str, Any]:
        """The properties that the resource type has under the same name."""
        return {name: self.value(entity, name) for name in entity.properties if name in names}

    def warn_of_dropped(self, entity: Entity, understood: Collection[str]) -> None:
        for name in entity.written:
            if name not in understood:
                self.warn(entity, f"the property {name} has no counterpart, and is dropped")

    def parameter(self, name: str) -> dict[str, Any]:
        """A string parameter that need not be one of the inputs."""
        default = {"default": self.given[name]} if name in self.given else {}
        self.template.parameters.setdefault(name, {"type": "string"} | default)
        return get_param(name)

    def server_map(self, server: Node, name: str) -> dict[str, Any]:
        """A map among a server's properties, for a policy to add to."""
        value = self.template.resources[server.name].properties.setdefault(name, {})
        if not isinstance(value, dict) or call_of(value)[0] in ("get_param", "get_attr"):
            raise server.error(f"a policy adds to its {name}, which must be a plain map")
        return value
