"""Types, looked up through their ancestors."""

from collections.abc import Mapping
from typing import Any

from convergence.frontends.errors import FrontendError
from convergence.frontends.tosca.source.imports import Definition, Service

_PREFIXES = {
    "artifact_types": "tosca.artifacts.",
    "capability_types": "tosca.capabilities.",
    "node_types": "tosca.nodes.",
    "policy_types": "tosca.policies.",
    "relationship_types": "tosca.relationships.",
}


class Types:
    def __init__(self, service: Service, normative: Mapping[str, Any]) -> None:
        built_in = {
            name: Definition(body or {}, service.package.entry, service.place)
            for name, body in normative.items()
        }
        # Like tosca-parser, we don't mind which section a type is declared in.
        self._definitions = built_in | {
            name: definition
            for section in service.types.values()
            for name, definition in section.items()
        }

    def knows(self, section: str, name: str) -> bool:
        return self._full_name(section, name) in self._definitions

    def lineage(self, section: str, name: str) -> dict[str, Definition]:
        """A type and its ancestors by full name, nearest first, as far as they are defined."""
        lineage: dict[str, Definition] = {}
        parent: Any = name
        while isinstance(parent, str):
            full_name = self._full_name(section, parent)
            if full_name in lineage:
                raise FrontendError(f"{full_name} derives from itself", lineage[full_name].place)
            if full_name not in self._definitions:
                break
            lineage[full_name] = self._definitions[full_name]
            parent = lineage[full_name].body.get("derived_from")
        return lineage

    def _full_name(self, section: str, name: str) -> str:
        """`Compute` and `tosca:Compute` are short for `tosca.nodes.Compute`."""
        if name in self._definitions:
            return name
        return _PREFIXES[section] + name.removeprefix("tosca:")
