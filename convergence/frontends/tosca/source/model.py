"""A topology with inheritance resolved. Values are as written, with functions unevaluated."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, ClassVar

from convergence.frontends.errors import FrontendError, Place
from convergence.frontends.tosca.source.imports import Definition
from convergence.frontends.values import dig

COMPUTE = "tosca.nodes.Compute"
VDU = "tosca.nodes.nfv.Vdu.Compute"
PORTS = ("tosca.nodes.network.Port", "tosca.nodes.nfv.VduCp")
FLOATING_IP = "tosca.nodes.network.FloatingIP"
SOFTWARE = ("tosca.nodes.SoftwareComponent", "tosca.nodes.WebApplication", "tosca.nodes.Database")


@dataclass(frozen=True)
class Script:
    """A file as a definition names it."""

    reference: str
    named_in: Definition


@dataclass(frozen=True)
class Artifact:
    type: str
    file: Script


@dataclass(frozen=True)
class Operation:
    script: Script
    inputs: dict[str, Any]


def _section(body: Any, key: str) -> dict[str, Any]:
    section = dig(body, key)
    return section if isinstance(section, dict) else {}


def _assigned(value: Any) -> Any:
    """A type declares an input, perhaps with a value; a template just gives the value."""
    if isinstance(value, dict) and "type" in value:
        return value.get("value", value.get("default"))
    return value


def defaults(definitions: list[Definition]) -> dict[str, Any]:
    """The default properties of a type, given with its ancestors from the root down."""
    return {
        name: schema["default"]
        for definition in definitions
        for name, schema in _section(definition.body, "properties").items()
        if dig(schema, "default") is not None
    }


@dataclass(eq=False)
class Entity:
    """A node, relationship, policy or output."""

    kind: ClassVar[str]

    name: str
    lineage: tuple[str, ...]
    """Its type and that type's ancestors, nearest first."""
    inherited: list[Definition]
    """The definitions of its types, starting with the root type."""
    own: Definition

    def is_a(self, *types: str) -> bool:
        return any(name in self.lineage for name in types)

    def error(self, message: str) -> FrontendError:
        return FrontendError(f"{self.kind} {self.name!r}: {message}", self.place)

    @property
    def place(self) -> Place:
        return self.own.place

    @property
    def written(self) -> dict[str, Any]:
        """The properties that the template itself gives."""
        return _section(self.own.body, "properties")

    @cached_property
    def properties(self) -> dict[str, Any]:
        merged = defaults(self.inherited) | self.written
        return {name: value for name, value in merged.items() if value is not None}

    @cached_property
    def artifacts(self) -> dict[str, Artifact]:
        artifacts = {}
        for layer in (*self.inherited, self.own):
            for name, stated in _section(layer.body, "artifacts").items():
                file = stated if isinstance(stated, str) else dig(stated, "file")
                if not isinstance(file, str):
                    raise self.error(f"the artifact {name!r} names no file")
                artifacts[name] = Artifact(str(dig(stated, "type")), Script(file, layer))
        return artifacts

    def operations(self, interface: str) -> dict[str, Operation]:
        """Those that have an implementation, here or in a type."""
        scripts: dict[str, Script] = {}
        shared: dict[str, Any] = {}
        inputs: dict[str, dict[str, Any]] = {}
        for layer, body in self._interfaces(interface):
            shared |= self._inputs(body, layer)
            for name, stated in (_section(body, "operations") or body).items():
                if name in ("type", "inputs", "description", "notifications"):
                    continue
                inputs[name] = inputs.get(name, {}) | self._inputs(stated, layer)
                if script := self._script(name, stated, layer):
                    scripts[name] = script
        return {name: Operation(script, shared | inputs[name]) for name, script in scripts.items()}

    def _interfaces(self, short_name: str) -> Iterator[tuple[Definition, dict[str, Any]]]:
        for layer in (*self.inherited, self.own):
            for name, body in _section(layer.body, "interfaces").items():
                if name.rpartition(".")[2] == short_name and isinstance(body, dict):
                    yield layer, body

    def _inputs(self, body: Any, layer: Definition) -> dict[str, Any]:
        inputs = _section(body, "inputs")
        if layer is not self.own:
            inputs = {name: _assigned(value) for name, value in inputs.items()}
        return {name: value for name, value in inputs.items() if value is not None}

    def _script(self, operation: str, stated: Any, layer: Definition) -> Script | None:
        named = stated.get("implementation") if isinstance(stated, dict) else stated
        for key in ("primary", "file"):
            named = dig(named, key) or named
        if named is None:
            return None
        if not isinstance(named, str):
            raise self.error(f"the implementation of {operation} must name a file")
        return self.artifacts[named].file if named in self.artifacts else Script(named, layer)


@dataclass(eq=False)
class Requirement(Entity):
    """A requirement that a node fulfils. As an entity, it is the relationship between the two."""

    kind = "requirement"

    source: Node
    target: Node
    relationship: str
    """The type or template as written."""
    capability: str
    """The name of the target's capability that it uses."""
    asks_for_software: bool

    def error(self, message: str) -> FrontendError:
        return self.source.error(f"requirement {self.name!r}: {message}")

    @property
    def is_host(self) -> bool:
        return self.name == "host" or self.is_a("tosca.relationships.HostedOn")

    @property
    def is_binding(self) -> bool:
        return self.source.is_a(*PORTS) and (
            self.name in ("binding", "virtual_binding")
            or self.is_a("tosca.relationships.network.BindsTo")
        )

    @property
    def is_link(self) -> bool:
        return self.source.is_a(*PORTS, FLOATING_IP) and (
            self.name in ("link", "virtual_link")
            or self.is_a("tosca.relationships.network.LinksTo")
        )

    @property
    def is_attachment(self) -> bool:
        return self.source.is_a(COMPUTE) and self.is_a("tosca.relationships.AttachesTo")

    @property
    def is_virtual_storage(self) -> bool:
        return self.source.is_a(VDU) and self.name == "virtual_storage"


@dataclass(eq=False)
class Node(Entity):
    kind = "node"

    capabilities: dict[str, dict[str, Any]]
    """The properties of each."""
    requirements: list[Requirement] = field(default_factory=list, repr=False)
    required_by: list[Requirement] = field(default_factory=list, repr=False)

    @property
    def is_server(self) -> bool:
        return self.is_a(COMPUTE, VDU)

    @cached_property
    def servers(self) -> list[Node]:
        """Where its operations run: the end of each `host` chain."""
        if self.is_server:
            return [self]
        # A bare server that is named where software is asked for stands in for it: we take it
        # for a further host, as heat-translator does.
        hosts = (
            requirement.target
            for requirement in self.requirements
            if requirement.is_host
            or (requirement.asks_for_software and requirement.target.is_server)
        )
        return list(dict.fromkeys(server for host in hosts for server in host.servers))

    @property
    def ports(self) -> list[Node]:
        return list(dict.fromkeys(each.source for each in self.required_by if each.is_binding))

    @property
    def floating_ips(self) -> list[Node]:
        """Those linked to this port."""
        links = (each.source for each in self.required_by if each.is_link)
        return [node for node in links if node.is_a(FLOATING_IP)]

    @property
    def link(self) -> Node | None:
        """A port's network, or a floating IP's port."""
        return next((each.target for each in self.requirements if each.is_link), None)


@dataclass(eq=False)
class Policy(Entity):
    kind = "policy"

    targets: list[Node]
    """With groups replaced by their members."""
    targets_a_group: bool


@dataclass(eq=False)
class Output(Entity):
    kind = "output"
