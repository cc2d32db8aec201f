"""Reads a service template into the model, and has tosca-parser validate it."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from graphlib import CycleError, TopologicalSorter
from typing import Any

from convergence.frontends.documents import Located
from convergence.frontends.errors import FrontendError
from convergence.frontends.tosca.source import parser
from convergence.frontends.tosca.source.detection import VERSION_KEY
from convergence.frontends.tosca.source.imports import Definition, Service, load_service, mapping_at
from convergence.frontends.tosca.source.inputs import Input, read_inputs
from convergence.frontends.tosca.source.model import (
    SOFTWARE,
    Node,
    Output,
    Policy,
    Requirement,
    defaults,
)
from convergence.frontends.tosca.source.package import Package
from convergence.frontends.tosca.source.types import Types
from convergence.frontends.values import as_list, dig


@dataclass(frozen=True)
class Topology:
    service: Service
    types: Types
    description: str | None
    inputs: dict[str, Input]
    nodes: dict[str, Node]
    policies: list[Policy]
    outputs: list[Output]


def read_topology(package: Package, given: Mapping[str, str]) -> Topology:
    service = load_service(package)
    document = service.document
    if VERSION_KEY not in document:
        raise FrontendError(f"this is not TOSCA: it has no {VERSION_KEY}", service.place)
    body = mapping_at(document, "topology_template")
    types = Types(service, parser.normative_types(document[VERSION_KEY], service.place))
    inputs = read_inputs(body, given)

    # Our reader runs first because its errors have line numbers, and tosca-parser's do not.
    reader = _Reader(body, types, package.entry)
    reader.connect()
    policies = list(reader.policies())
    outputs = reader.outputs()
    values = {name: each.value for name, each in inputs.items() if each.value is not None}
    parser.check_service(service.standalone(), values, service.place)

    description = document.get("description") or body.get("description")
    description = str(description).strip() if description else None
    return Topology(service, types, description, inputs, reader.nodes, policies, outputs)


class _Reader:
    def __init__(self, body: Located, types: Types, file: str) -> None:
        self._body = body
        self._types = types
        self._file = file
        templates = mapping_at(body, "node_templates")
        self.nodes = {name: self._node(name, self._template(templates, name)) for name in templates}

    def connect(self) -> None:
        for node in self.nodes.values():
            for name, stated in _named(node.own.body.get("requirements")):
                if requirement := self._requirement(node, name, stated):
                    node.requirements.append(requirement)
                    requirement.target.required_by.append(requirement)
        hosts = {
            name: [each.target.name for each in node.requirements if each.is_host]
            for name, node in self.nodes.items()
        }
        try:
            TopologicalSorter(hosts).prepare()
        except CycleError as error:
            cycle = error.args[1]
            raise self.nodes[cycle[0]].error(f"it hosts itself: {' -> '.join(cycle)}") from error

    def policies(self) -> Iterator[Policy]:
        groups = mapping_at(self._body, "groups")
        for holder in as_list(self._body.get("policies")):
            if not isinstance(holder, Located):
                message = "each policy must be a mapping, under its name"
                raise FrontendError(message, self._body.places["policies"])
            for name in holder:
                own = self._template(holder, name)
                policy = Policy(name, *self._typed("policy_types", name, own), own, [], False)
                for target in as_list(own.body.get("targets") or policy.written.get("targets")):
                    members = dig(groups, str(target), "members")
                    policy.targets_a_group |= members is not None
                    for member in map(str, as_list(members or target)):
                        if member not in self.nodes:
                            raise policy.error(f"there is no node {member!r} to target")
                        if self.nodes[member] not in policy.targets:
                            policy.targets.append(self.nodes[member])
                yield policy

    def outputs(self) -> list[Output]:
        stated = mapping_at(self._body, "outputs")
        return [Output(name, (), [], self._template(stated, name)) for name in stated]

    def _template(self, templates: Located, name: str) -> Definition:
        return Definition(mapping_at(templates, name), self._file, templates.places[name])

    def _typed(
        self, section: str, name: str, own: Definition
    ) -> tuple[tuple[str, ...], list[Definition]]:
        type_name = own.body.get("type")
        if not isinstance(type_name, str):
            raise FrontendError(f"{name!r} needs a type", own.place)
        if not self._types.knows(section, type_name):
            message = f"{name!r} has the unknown type {type_name}; is an import missing?"
            raise FrontendError(message, own.place)
        lineage = self._types.lineage(section, type_name)
        return tuple(lineage), list(reversed(lineage.values()))

    def _node(self, name: str, own: Definition) -> Node:
        lineage, inherited = self._typed("node_types", name, own)
        node = Node(name, lineage, inherited, own, {})
        for layer in inherited:
            for capability, stated in _named(layer.body.get("capabilities")):
                types = self._types.lineage("capability_types", str(dig(stated, "type") or stated))
                refined = Definition(stated if isinstance(stated, dict) else {}, "", layer.place)
                known = node.capabilities.setdefault(capability, {})
                known |= defaults([*reversed(types.values()), refined])
        for capability, stated in _named(own.body.get("capabilities")):
            properties = dig(stated, "properties")
            if not isinstance(properties, dict):
                raise node.error(f"the capability {capability!r} needs a mapping of properties")
            node.capabilities.setdefault(capability, {}).update(properties)
        return node

    def _requirement(self, source: Node, name: str, stated: Any) -> Requirement | None:
        if stated is None:
            return None
        target = stated.get("node") if isinstance(stated, dict) else stated
        if not isinstance(target, str) or target not in self.nodes:
            raise source.error(f"the requirement {name!r} must name a node, not {target!r}")
        declared, declared_in = _declaration(source, name)
        inherited = dig(declared, "relationship")
        chosen = dig(stated, "relationship") or {}

        label = _relationship_name(chosen) or _relationship_name(inherited) or "DependsOn"
        templates = mapping_at(self._body, "relationship_templates")
        inline = chosen if isinstance(chosen, dict) else {}
        body = mapping_at(templates, label) if label in templates else {"type": label} | inline
        own = Definition(body, self._file, source.place)
        if chosen:
            lineage, layers = self._typed("relationship_types", f"{source.name}.{name}", own)
        else:
            types = self._types.lineage("relationship_types", label)
            lineage, layers = tuple(types), list(reversed(types.values()))
        if isinstance(inherited, dict):
            layers.append(Definition(inherited, declared_in.file, declared_in.place))

        wanted = self._types.lineage("node_types", str(dig(declared, "node")))
        software = any(each in wanted for each in SOFTWARE)
        capability = str(dig(stated, "capability") or name)
        return Requirement(
            name, lineage, layers, own, source, self.nodes[target], label, capability, software
        )


def _named(section: Any) -> Iterator[tuple[str, Any]]:
    """The entries of a mapping, or of a list of mappings."""
    for holder in as_list(section):
        if isinstance(holder, dict):
            yield from holder.items()


def _declaration(node: Node, requirement: str) -> tuple[Any, Definition]:
    """What the nearest type that declares a requirement says of it."""
    for layer in reversed(node.inherited):
        for name, declared in _named(layer.body.get("requirements")):
            if name == requirement:
                return declared, layer
    return None, node.own


def _relationship_name(stated: Any) -> str | None:
    name = stated.get("type") if isinstance(stated, dict) else stated
    return name if isinstance(name, str) else None
