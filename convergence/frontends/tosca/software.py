"""Operations become software deployments, and requirements put them in order."""

import posixpath
import shlex
from collections.abc import Iterator
from typing import Any

from convergence.frontends.tosca.context import Context
from convergence.frontends.tosca.hot import get_resource
from convergence.frontends.tosca.source.model import Entity, Node, Operation, Requirement

LIFECYCLE = ("create", "configure", "start")
_GROUPS = {".yaml": "ansible", ".yml": "ansible", ".ansible": "ansible", ".pp": "puppet"}
_GALAXY_ROLE = "tosca.artifacts.AnsibleGalaxy.role"


def add_software(context: Context) -> None:
    """Call it once the nodes have their own resources."""
    nodes = context.topology.nodes.values()
    chains = {node: _lifecycle(node, context) for node in nodes}
    resources = context.template.resources
    for node in nodes:
        needed = list(_prerequisites(node, chains, context, {node}))
        first = [node.name] if _has_resource(node, context) else chains[node][:1]
        for name in first:
            resources[name].depends_on += needed
        for requirement in node.requirements:
            _connect(requirement, chains, context)


def declare_operation_outputs(context: Context) -> None:
    """Call it once every value is translated."""
    for stem, names in context.functions.operation_outputs.items():
        config = context.template.resources[f"{stem}_config"]
        config.properties["outputs"] = [{"name": name} for name in names]


def _lifecycle(node: Node, context: Context) -> list[str]:
    """Returns the names of the node's deployments, each of which waits for the one before."""
    chain: list[str] = []
    if roles := _galaxy_roles(node, context):
        lines = ["#!/bin/bash", *(f"ansible-galaxy install {shlex.quote(each)}" for each in roles)]
        config = {"group": "script", "config": "\n".join(lines) + "\n"}
        chain.append(_deploy(f"{node.name}_install_roles", node, config, {}, [], context))
    operations = node.operations("Standard")
    for name in LIFECYCLE:
        if operation := operations.pop(name, None):
            chain.append(_run(f"{node.name}_{name}", operation, node, node, chain[-1:], context))
    for name in operations:
        context.warn(node, f"the operation {name} is not translated, and will never run")
    return chain


def _galaxy_roles(node: Node, context: Context) -> list[str]:
    lineage = context.topology.types.lineage
    return [
        artifact.file.reference
        for artifact in node.artifacts.values()
        if _GALAXY_ROLE in (artifact.type, *lineage("artifact_types", artifact.type))
    ]


def _connect(requirement: Requirement, chains: dict[Node, list[str]], context: Context) -> None:
    operations = requirement.operations("Configure")
    stem = f"{requirement.source.name}_{requirement.target.name}_connect"
    for side, node in (("source", requirement.source), ("target", requirement.target)):
        if operation := operations.pop(f"pre_configure_{side}", None):
            created = f"{node.name}_create_deploy"
            after = [created] if created in chains[node] else []
            after = after or list(_prerequisites(node, chains, context, {node}))
            _run(stem, operation, requirement, node, after, context)
            stem += "_target"  # For a relationship that has both.
    for name in operations:
        context.warn(requirement, f"the operation {name} is not translated, and will never run")


def _run(
    stem: str, operation: Operation, scope: Entity, node: Node, after: list[str], context: Context
) -> str:
    suffix = posixpath.splitext(operation.script.reference)[1].lower()
    config = {
        "group": _GROUPS.get(suffix, "script"),
        "config": context.functions.get_file(operation.script),
    }
    inputs = {name: context.functions.hot(value, scope) for name, value in operation.inputs.items()}
    return _deploy(stem, node, config, inputs, after, context)


def _deploy(
    stem: str,
    node: Node,
    config: dict[str, Any],
    inputs: dict[str, Any],
    after: list[str],
    context: Context,
) -> str:
    servers = {server.name: get_resource(server.name) for server in node.servers}
    properties: dict[str, Any] = {"config": get_resource(f"{stem}_config")}
    match list(servers.values()):
        case []:
            raise node.error("it has operations, but no Compute hosts it")
        case [server]:
            kind, properties["server"] = "OS::Heat::SoftwareDeployment", server
        case _:
            kind, properties["servers"] = "OS::Heat::SoftwareDeploymentGroup", servers
    context.template.add(f"{stem}_config", "OS::Heat::SoftwareConfig", node, config)
    name = f"{stem}_deploy"
    context.template.add(name, kind, node, properties | {"input_values": inputs}).depends_on = after
    return name


def _has_resource(node: Node, context: Context) -> bool:
    resource = context.template.resources.get(node.name)
    return resource is not None and resource.owner is node


def _prerequisites(
    node: Node, chains: dict[Node, list[str]], context: Context, seen: set[Node]
) -> Iterator[str]:
    """The resources to depend on for those requirements that no property expresses."""
    for requirement in node.requirements:
        target = requirement.target
        if requirement.is_binding or requirement.is_link or requirement.is_virtual_storage:
            continue
        if chains[target]:
            yield chains[target][-1]
        elif _has_resource(target, context):
            if not requirement.is_host:
                yield target.name
        # The target has no resource of its own, so depend on its prerequisites.
        elif target not in seen:
            seen.add(target)
            yield from _prerequisites(target, chains, context, seen)
