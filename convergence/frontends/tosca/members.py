"""Moves what a scaling group repeats into a template of its own, and wires the two together."""

from typing import Any

from convergence.frontends.tosca.context import Context, ScalingGroup
from convergence.frontends.tosca.hot import Template, get_param, named_by, resources_in
from convergence.frontends.tosca.source.model import Node
from convergence.frontends.values import as_list, call_of, rewrite

TAG_PARAMETER = "server_group"


def extract_member(group: ScalingGroup, context: Context) -> Template:
    main = context.template
    nodes = _scaled_nodes(group, context)
    member = Template("Scaling template")
    for name, resource in list(main.resources.items()):
        if resource.owner in nodes and not resource.shared:
            member.resources[name] = main.resources.pop(name)
    _release(group, member, context)

    used = named_by([each.properties for each in member.resources.values()], "get_param")
    passed: dict[str, Any] = {}
    for name, parameter in main.parameters.items():
        if group.passes_all_parameters or name in used:
            member.parameters[name] = parameter
            passed[name] = get_param(name)

    def receive(name: str, value: Any) -> dict[str, Any]:
        if passed.setdefault(name, value) != value:
            raise group.policy.error(f"its members need two parameters named {name!r}")
        member.parameters[name] = {"type": "string"}
        return get_param(name)

    def from_outside(value: dict[str, Any]) -> Any:
        function, argument = call_of(value)
        if function not in ("get_resource", "get_attr"):
            return value
        resource, *path = as_list(argument)
        if resource in member.resources:
            return value
        return receive("_".join(map(str, [resource.lower(), *(path or ["id"])])), value)

    holder = main.resources[group.resource]
    for resource in member.resources.values():
        resource.properties = rewrite(resource.properties, from_outside)
        holder.depends_on += [name for name in resource.depends_on if name not in member.resources]
        resource.depends_on = [name for name in resource.depends_on if name in member.resources]
    if group.tag:
        receive(TAG_PARAMETER, group.tag)
    if passed:
        holder.properties["resource"]["properties"] = passed
    return member


def _scaled_nodes(group: ScalingGroup, context: Context) -> set[Node]:
    """The targets, with their ports, floating IPs, volumes and software."""
    nodes = set(group.targets)
    for node in group.targets:
        nodes.update(node.ports)
    for node in list(nodes):
        nodes.update(node.floating_ips)
    for node in context.topology.nodes.values():
        attachments = (r for r in node.required_by if r.is_attachment or r.is_virtual_storage)
        users = {attachment.source for attachment in attachments}
        if users and users <= nodes:  # A volume that another server uses too stays outside.
            nodes.add(node)
        hosts = set(node.servers)
        if hosts and hosts <= nodes:
            nodes.add(node)
    return nodes


def _release(group: ScalingGroup, member: Template, context: Context) -> None:
    """Resources outside the group may depend on the group, but can't refer to one member."""
    main = context.template
    for name, resource in main.resources.items():
        resource.depends_on = [
            group.resource if needed in member.resources else needed
            for needed in resource.depends_on
            if name != group.resource or needed not in member.resources
        ]
        for needed in resources_in(resource.properties):
            if needed in member.resources:
                reason = f"policy {group.policy.name!r} makes any number of those"
                raise resource.owner.error(f"it refers to {needed!r}, but {reason}")
    for output in context.topology.outputs:
        if scaled := member.resources.keys() & resources_in(main.outputs.get(output.name)):
            del main.outputs[output.name]
            context.warn(output, f"it is dropped, since {min(scaled)!r} is scaled")
