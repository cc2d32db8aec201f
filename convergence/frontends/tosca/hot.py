"""The HOT template being built."""

from dataclasses import dataclass, field
from graphlib import CycleError, TopologicalSorter
from typing import Any

from convergence.frontends.tosca.source.model import Entity
from convergence.frontends.values import calls, subject

VERSION = "2016-10-14"


def get_resource(name: str) -> dict[str, Any]:
    return {"get_resource": name}


def get_param(name: str) -> dict[str, Any]:
    return {"get_param": name}


def get_attr(*path: str | int) -> dict[str, Any]:
    return {"get_attr": list(path)}


def present(mapping: dict[str, Any]) -> dict[str, Any]:
    """The mapping without its unset entries. Zero and false count as set."""
    return {key: value for key, value in mapping.items() if value not in (None, [], {})}


def named_by(value: Any, *functions: str) -> list[str]:
    """The names that these functions refer to, at any depth."""
    names = (subject(argument) for function, argument in calls(value) if function in functions)
    return list(dict.fromkeys(name for name in names if name))


def resources_in(value: Any) -> list[str]:
    return named_by(value, "get_resource", "get_attr")


@dataclass(eq=False)
class Resource:
    type: str
    properties: dict[str, Any]
    owner: Entity
    """The node or policy that it was made for. It is scaled together with that."""
    depends_on: list[str] = field(default_factory=list)
    shared: bool = False
    """Whether a single resource serves all the copies of its owner."""

    def render(self) -> dict[str, Any]:
        depends_on = list(dict.fromkeys(self.depends_on))
        return present({"type": self.type, "depends_on": depends_on, "properties": self.properties})


@dataclass
class Template:
    description: str | None
    parameters: dict[str, dict[str, Any]] = field(default_factory=dict)
    resources: dict[str, Resource] = field(default_factory=dict)
    outputs: dict[str, dict[str, Any]] = field(default_factory=dict)

    def add(self, name: str, type: str, owner: Entity, properties: dict[str, Any]) -> Resource:
        if rival := self.resources.get(name):
            taken = f"{rival.owner.kind} {rival.owner.name!r}"
            raise owner.error(f"it needs a resource named {name!r}, and so does {taken}")
        self.resources[name] = Resource(type, present(properties), owner)
        return self.resources[name]

    def refuse_cycles(self) -> None:
        graph = {
            name: [*resource.depends_on, *resources_in(resource.properties)]
            for name, resource in self.resources.items()
        }
        try:
            TopologicalSorter(graph).prepare()
        except CycleError as error:
            cycle = error.args[1]
            owner = self.resources[cycle[0]].owner
            raise owner.error(f"it would wait for itself: {' -> '.join(cycle)}") from error

    def render(self) -> dict[str, Any]:
        return present(
            {
                "heat_template_version": VERSION,
                "description": self.description,
                "parameters": self.parameters,
                "resources": {name: each.render() for name, each in self.resources.items()},
                "outputs": self.outputs,
            }
        )
