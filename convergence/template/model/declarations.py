"""Resources and outputs as a template declares them, before any parameter is known."""

import json
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from convergence.cached_property import cached_property
from convergence.template.model.expression import Expression
from convergence.template.paths import Path, select
from convergence.template.syntax import nodes
from convergence.template.values import digest_of


@dataclass(frozen=True)
class Output:
    description: str
    value: Expression
    condition: nodes.Condition | None = None


@dataclass(frozen=True, eq=False)
class Declaration:
    name: str
    path: Path
    type: str
    """Empty if the template gives none, which is reported."""
    depends_on: Mapping[str, Path]
    properties: Expression
    metadata: Expression
    update_policy: Expression
    deletion_policy: Expression
    external_id: Expression
    condition: nodes.Condition | None
    description: str
    version_name: str

    @cached_property
    def body(self) -> Expression:
        """All of its expressions joined into one, for asking what the resource reads."""
        sections = (
            *(self.properties, self.metadata, self.update_policy),
            *(self.deletion_policy, self.external_id),
        )
        root = nodes.ListOf([section.root for section in sections])
        return Expression(root, self.properties.template, self.path)

    @cached_property
    def property_expressions(self) -> Mapping[str, Expression]:
        return self.properties.entries_at()

    @cached_property
    def static_requires(self) -> frozenset[str]:
        """Its dependencies, if the template has no conditions and no computed names."""
        declared = self.properties.template.resources
        return frozenset(n for n in (*self.depends_on, *self.body.resources) if n in declared)

    @cached_property
    def inputs(self) -> list[nodes.Node]:
        """The nodes that read something other than a resource, such as a parameter or a file."""
        return [
            node
            for node in sorted(self.body.all_nodes, key=_place)
            if isinstance(node, nodes.Read | nodes.If) and not isinstance(node, nodes.ReadResource)
        ]

    @cached_property
    def digest(self) -> str:
        data = self.properties.template.document.data
        written: Any = select(data, self.path)
        ordered = [
            json.dumps(select(data, node.path))
            for node in self.body.all_nodes
            if isinstance(node, nodes.Call) and node.function.ordered
        ]
        return digest_of([self.version_name, written, sorted(ordered)])


def _place(node: nodes.Node) -> str:
    if isinstance(node, nodes.If):
        return str(node.condition.path)
    return str(node.path) if isinstance(node, nodes.Call) else ""
