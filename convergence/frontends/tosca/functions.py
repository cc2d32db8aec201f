"""TOSCA values as HOT expressions, or as constants where a translation must know them."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from convergence.frontends.documents import spelling
from convergence.frontends.errors import FrontendError
from convergence.frontends.tosca.hot import get_attr, get_param, get_resource
from convergence.frontends.tosca.source import sizes
from convergence.frontends.tosca.source.model import (
    FLOATING_IP,
    PORTS,
    Entity,
    Node,
    Requirement,
    Script,
)
from convergence.frontends.tosca.source.topology import Topology
from convergence.frontends.values import as_list, call_of

BLOCK_STORAGE = ("tosca.nodes.BlockStorage", "tosca.nodes.nfv.Vdu.VirtualBlockStorage")


class Untranslatable(FrontendError):
    """A valid TOSCA value that HOT has no counterpart for."""


class Functions:
    """Each method takes the entity whose value it is, which is what SELF means."""

    def __init__(self, topology: Topology) -> None:
        self._topology = topology
        self._reading: list[tuple[Entity, int]] = []
        self.scripts: dict[str, None] = {}
        """The key of every file that a `get_file` names."""
        self.operation_outputs: dict[str, dict[str, None]] = {}
        """The outputs that are read from each operation, by the prefix of its resources' names."""

    def hot(self, value: Any, entity: Entity) -> Any:
        return self._evaluate(value, entity, now=False)

    def constant(self, value: Any, entity: Entity) -> Any:
        """With inputs replaced by their values."""
        return self._evaluate(value, entity, now=True)

    def size(self, value: Any, entity: Entity, unit: int) -> int | None:
        if (size := self.constant(value, entity)) is None:
            return None
        try:
            return sizes.whole(size, unit)
        except ValueError as error:
            raise entity.error(str(error)) from error

    def integer(self, value: Any, entity: Entity, what: str) -> int:
        number = self.constant(value, entity)
        if not isinstance(number, int) or isinstance(number, bool):
            raise entity.error(f"{what} must be an integer, not {number!r}")
        return number

    def gibibytes(self, value: Any, entity: Entity) -> Any:
        """An input that is a size stays a parameter, which counts in GiB too."""
        expression = self.hot(value, entity)
        for name, declared in self._topology.inputs.items():
            if declared.type == sizes.SIZE_TYPE and expression == get_param(name):
                return expression
        return self.size(value, entity, sizes.GIB)

    def get_file(self, script: Script) -> dict[str, str]:
        package = self._topology.service.package
        key = package.script(script.reference, script.named_in.file, script.named_in.place)
        self.scripts[key] = None
        return {"get_file": key}

    def ports(self, server: Node) -> list[Node]:
        return sorted(
            server.ports,
            key=lambda port: self.integer(port.properties.get("order", 0), port, "order"),
        )

    def volume(self, node: Node) -> Any:
        return self.hot(node.properties.get("volume_id"), node) or get_resource(node.name)

    def _evaluate(self, value: Any, entity: Entity, now: bool) -> Any:
        function, argument = call_of(value)
        arguments = as_list(argument)
        match function:
            case "get_input":
                return self._get_input(arguments, entity, now)
            case "get_property":
                return self._get_property(arguments, entity, now)
            case "concat" | "join" | "token":
                return self._text(function, self._evaluate(arguments, entity, now), entity, now)
            case "get_attribute" | "get_operation_output" | "get_artifact" if now:
                raise entity.error(f"{function} is used where the value must be known already")
            case "get_attribute":
                return self._get_attribute(arguments, entity)
            case "get_operation_output":
                return self._get_operation_output(arguments, entity)
            case "get_artifact":
                return self._get_artifact(arguments, entity)
            case "get_nodes_of_type":
                raise _untranslatable(function, entity)
        if isinstance(value, dict):
            return {key: self._evaluate(item, entity, now) for key, item in value.items()}
        if isinstance(value, list):
            return [self._evaluate(item, entity, now) for item in value]
        return value

    def _get_input(self, arguments: list[Any], entity: Entity, now: bool) -> Any:
        name, *path = arguments or [None]
        declared = self._topology.inputs.get(str(name))
        if declared is None:
            raise entity.error(f"there is no input {name!r}")
        if not now:
            return {"get_param": [name, *path] if path else name}
        if declared.value is None:
            raise entity.error(f"it can't be translated without a value for the input {name!r}")
        return _select(declared.value, path, entity)

    def _get_property(self, arguments: list[Any], entity: Entity, now: bool) -> Any:
        if len(arguments) < 2:
            raise entity.error("get_property takes a node and a property")
        path = arguments[1:]
        for candidate in self._candidates(arguments[0], entity):
            for holder, properties, (name, *rest) in _scopes(candidate, path):
                if str(name) in properties:
                    return self._property(properties[str(name)], rest, holder, now)
        raise entity.error(f"get_property finds no value at {arguments}")

    def _property(self, value: Any, path: list[Any], holder: Entity, now: bool) -> Any:
        # Follow the path before evaluating, since one key of a map may refer to another.
        while path and not _is_function(value):
            value, path = _select(value, path[:1], holder), path[1:]
        with self._guard(holder, value):
            result = self._evaluate(value, holder, now)
        function, argument = call_of(result)
        if path and function in ("get_param", "get_attr"):
            return {function: [*as_list(argument), *path]}
        return _select(result, path, holder)

    @contextmanager
    def _guard(self, holder: Entity, value: Any) -> Iterator[None]:
        if (holder, id(value)) in self._reading:
            raise holder.error(f"a property is defined by itself, through {value}")
        self._reading.append((holder, id(value)))
        try:
            yield
        finally:
            self._reading.pop()

    def _text(self, function: str, arguments: list[Any], entity: Entity, now: bool) -> Any:
        match function, arguments:
            case "concat", parts if now:
                return "".join(map(spelling, parts))
            case "concat", parts:
                params = {f"$s{index}": part for index, part in enumerate(parts)}
                return {"str_replace": {"template": "".join(params), "params": params}}
            case "join", [list() | dict() as parts, *separator] if len(separator) < 2:
                glue = spelling(separator[0]) if separator else ""
                return glue.join(map(spelling, parts)) if now else {"list_join": [glue, parts]}
            case "token", [text, str(separator), int(index)] if len(separator) == 1:
                if now:
                    return _select(spelling(text).split(separator), [index], entity)
                return {"str_split": [separator, text, index]}
        raise entity.error(f"{function} cannot take {arguments}")

    def _get_attribute(self, arguments: list[Any], entity: Entity) -> Any:
        if len(arguments) < 2:
            raise entity.error("get_attribute takes a node and an attribute")
        path = arguments[1:]
        for candidate in self._candidates(arguments[0], entity):
            if isinstance(candidate, Node) and (found := self._attribute(candidate, path)):
                return found
            # Every property is also an attribute.
            for holder, properties, (name, *rest) in _scopes(candidate, path):
                if str(name) in properties:
                    return self._property(properties[str(name)], rest, holder, now=False)
        raise _untranslatable(f"the attribute {arguments}", entity)

    def _attribute(self, node: Node, path: list[Any]) -> Any:
        match path:
            case ["tosca_name"]:
                return node.name
            case ["volume_id" | "tosca_id"] if node.is_a(*BLOCK_STORAGE):
                return self.volume(node)
            case ["tosca_id"] if node.is_server or node.is_a(*PORTS, FLOATING_IP):
                return get_resource(node.name)
            case ["private_address"] if node.is_server:
                return self._private_address(node)
            case ["public_address"] if node.is_server:
                for port in self.ports(node):
                    for floating_ip in port.floating_ips:
                        return get_attr(floating_ip.name, "floating_ip_address")
                return self._private_address(node)
            case ["ip_address"] if node.is_a(*PORTS):
                return get_attr(node.name, "fixed_ips", 0, "ip_address")
            case ["floating_ip_address"] if node.is_a(FLOATING_IP):
                return get_attr(node.name, "floating_ip_address")
            case [str(name), "ip_address"] if name in node.capabilities and len(node.servers) == 1:
                return self._private_address(node.servers[0])
            case [str(name), _, *_]:
                for requirement in node.requirements:
                    if requirement.name == name:
                        return self._attribute(requirement.target, path[1:])
        return None

    def _private_address(self, server: Node) -> dict[str, Any]:
        if ports := self.ports(server):
            return get_attr(ports[0].name, "fixed_ips", 0, "ip_address")
        return get_attr(server.name, "networks", "private", 0)

    def _get_operation_output(self, arguments: list[Any], entity: Entity) -> Any:
        match arguments:
            case [who, str(), ("create" | "configure" | "start") as operation, str(output)]:
                for node in self._candidates(who, entity):
                    if operation in node.operations("Standard"):
                        stem = f"{node.name}_{operation}"
                        self.operation_outputs.setdefault(stem, {})[output] = None
                        return get_attr(f"{stem}_deploy", output)
        raise _untranslatable(f"the output of an operation that is not run, {arguments},", entity)

    def _get_artifact(self, arguments: list[Any], entity: Entity) -> Any:
        match arguments:
            case [who, str(name), *_]:
                for holder in self._candidates(who, entity):
                    if name in holder.artifacts:
                        return self.get_file(holder.artifacts[name].file)
        raise entity.error(f"get_artifact finds nothing at {arguments}")

    def _candidates(self, who: Any, entity: Entity) -> Iterator[Entity]:
        """What a function's first argument may mean, nearest first."""
        match who, entity:
            case "SELF", _:
                yield entity
            case "SOURCE", Requirement():
                yield entity.source
            case "TARGET", Requirement():
                yield entity.target
            case "HOST", Node():
                for requirement in entity.requirements:
                    if requirement.is_host:
                        yield requirement.target
                        yield from self._candidates(who, requirement.target)
            case str(), _ if who in self._topology.nodes:
                yield self._topology.nodes[who]
            case _:
                raise entity.error(f"{who!r} is not a node here")


def _scopes(entity: Entity, path: list[Any]) -> Iterator[tuple[Entity, dict[str, Any], list[Any]]]:
    """Where a property's path may begin: in the entity, a capability or a required node."""
    yield entity, entity.properties, path
    if not isinstance(entity, Node) or len(path) < 2:
        return
    through, rest = str(path[0]), path[1:]
    yield entity, entity.capabilities.get(through, {}), rest
    for requirement in entity.requirements:
        if requirement.name == through:
            target = requirement.target
            yield target, target.capabilities.get(requirement.capability, {}), rest
            yield target, target.properties, rest
            for properties in target.capabilities.values():
                yield target, properties, rest


def _is_function(value: Any) -> bool:
    return call_of(value)[0] in ("get_input", "get_property", "get_attribute")


def _select(value: Any, path: list[Any], entity: Entity) -> Any:
    for step in path:
        if isinstance(value, dict) and str(step) in value:
            value = value[str(step)]
        elif isinstance(value, list) and isinstance(step, int) and 0 <= step < len(value):
            value = value[step]
        else:
            raise entity.error(f"a value that it reads has no entry {step!r}")
    return value


def _untranslatable(what: str, entity: Entity) -> Untranslatable:
    return Untranslatable(entity.error(f"{what} has no counterpart in HOT").message, entity.place)
