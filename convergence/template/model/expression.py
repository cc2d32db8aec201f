"""A compiled value of a template, and what it can read."""

from collections.abc import Iterator
from typing import Any

from convergence.cached_property import cached_property
from convergence.template.paths import Path
from convergence.template.syntax import nodes
from convergence.template.syntax.sections import TemplateSections


class Expression:
    def __init__(self, root: Any, template: TemplateSections, path: Path, *, is_map: bool = False):
        self.root = root
        self.template = template
        self.path = path
        self.is_map = is_map
        """Whether null stands for an empty map."""
        self.is_constant = not isinstance(root, nodes.Node)

    @cached_property
    def all_nodes(self) -> list[nodes.Node]:
        return list(nodes.walk(self.root))

    @cached_property
    def parameters(self) -> frozenset[str]:
        """The parameters that it can read, also through conditions; all if a name is computed."""
        names = {n.name for n in self._with_conditions() if isinstance(n, nodes.GetParameter)}
        if None in names:
            return frozenset((*self.template.parameters, *self.template.pseudo_parameters))
        return frozenset(filter(None, names))

    @cached_property
    def resources(self) -> frozenset[str]:
        """The resources that it can read on any branch; all of them if a name is computed."""
        names = {node.name for node in self.all_nodes if isinstance(node, nodes.ReadResource)}
        return frozenset(self.template.resources if None in names else filter(None, names))

    @cached_property
    def reads_facade(self) -> bool:
        return any(isinstance(node, nodes.GetFacade) for node in self.all_nodes)

    @cached_property
    def computes_attribute(self) -> bool:
        """Whether the name of an attribute, or the path into one, comes from a function."""
        reads = (node for node in self.all_nodes if isinstance(node, nodes.GetAttribute))
        return any(isinstance(read.arguments, nodes.Node) for read in reads)

    def entries_at(self, *keys: str) -> dict[str, "Expression"]:
        """The parts of the map that is written under these keys; none if a function makes it."""
        entries = self.root.entries if isinstance(self.root, nodes.MapOf) else self.root
        if not isinstance(entries, dict):
            return {}
        parts = {k: Expression(root, self.template, (*self.path, k)) for k, root in entries.items()}
        if not keys:
            return parts
        return parts[keys[0]].entries_at(*keys[1:]) if keys[0] in parts else {}

    def _with_conditions(self) -> Iterator[nodes.Node]:
        unread = dict(self.template.conditions) if self.all_nodes else {}
        pending = list(self.all_nodes)
        while pending:
            yield (node := pending.pop())
            if not isinstance(node, nodes.Condition):
                continue
            if isinstance(node.test, str):
                pending += nodes.walk(unread.pop(node.test, None))
            elif isinstance(node.test, nodes.Read):  # It may give any condition's name.
                while unread:
                    pending += nodes.walk(unread.popitem()[1])
