"""A resource of a template whose parameters are bound."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, NamedTuple

from convergence.cached_property import cached_property
from convergence.template.model.declarations import Declaration
from convergence.template.model.expression import Expression
from convergence.template.syntax import nodes
from convergence.template.unknown import UNKNOWN
from convergence.template.values import digest_of

if TYPE_CHECKING:
    from convergence.template.model.blueprint import Blueprint

DELETION_POLICIES = ("Delete", "Retain", "Snapshot")


class Position(NamedTuple):
    file: str
    line: int


class Definition:
    def __init__(self, declaration: Declaration, blueprint: "Blueprint") -> None:
        self.declaration = declaration
        self._blueprint = blueprint
        self.name = declaration.name
        self.type = declaration.type
        self.description = declaration.description
        self.properties = declaration.properties
        self.metadata = declaration.metadata
        self.update_policy = declaration.update_policy

    @property
    def property_expressions(self) -> Mapping[str, Expression]:
        """Empty if `properties` is itself a function."""
        return self.declaration.property_expressions

    @property
    def depends_on(self) -> frozenset[str]:
        """The explicit dependencies, less those whose condition is false."""
        return frozenset(filter(self._blueprint.has_resource, self.declaration.depends_on))

    @property
    def deletion_policy(self) -> str:
        written = self._blueprint.peek(self.declaration.deletion_policy.root)
        policy = written.capitalize() if isinstance(written, str) else None
        return policy if policy in DELETION_POLICIES else "Delete"

    @property
    def external_id(self) -> str | None:
        written = self._blueprint.peek(self.declaration.external_id.root)
        return str(written) if written and isinstance(written, str | int) else None

    @property
    def has_unknown_external_id(self) -> bool:
        return self._blueprint.peek(self.declaration.external_id.root) is UNKNOWN

    @property
    def position(self) -> Position:
        document = self._blueprint.template.document
        return Position(document.name, document.locate(self.declaration.path, at_key=True).line)

    @cached_property
    def requires(self) -> frozenset[str]:
        """`depends_on`, and references on the branches that conditions choose."""
        if self._blueprint.template.is_static:
            return self.declaration.static_requires
        return self.requirements(certain_only=False)

    def requirements(self, *, certain_only: bool) -> frozenset[str]:
        blueprint = self._blueprint
        names = set(self.declaration.depends_on)
        for node, is_certain in blueprint.live(self.declaration.body.root):
            if isinstance(node, nodes.ReadResource) and (is_certain or not certain_only):
                name = blueprint.peek(node.argument(0))
                if isinstance(name, list) and name:
                    name = name[0]
                if isinstance(name, str):
                    names.add(name)
        return frozenset(filter(blueprint.has_resource, names))

    @cached_property
    def digest(self) -> str:
        """Equal digests and equal dependencies mean equal resolved values."""
        declaration = self.declaration
        if not declaration.inputs:
            return declaration.digest
        return digest_of([declaration.digest, *map(self._input, declaration.inputs)])

    def _input(self, node: nodes.Node) -> Any:
        blueprint = self._blueprint
        if isinstance(node, nodes.If):
            return blueprint.outcome(node.condition)
        if isinstance(node, nodes.GetFacade):
            return dict(blueprint.facade or {})
        if isinstance(node, nodes.FindInMap):
            return blueprint.template.mappings
        assert isinstance(node, nodes.Read)
        name = blueprint.peek(node.argument(0))
        if isinstance(node, nodes.GetFile):
            files = blueprint.bundle.sources.files
            keys = [name] if isinstance(name, str) else sorted(files)
            return [blueprint.bundle.file_digest(key) for key in keys if key in files]
        return blueprint.values.get(name) if isinstance(name, str) else blueprint.values
