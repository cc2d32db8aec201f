"""Networks, ports and floating IPs."""

from typing import Any

from convergence.frontends.tosca.context import Context
from convergence.frontends.tosca.hot import get_resource, present
from convergence.frontends.tosca.nodes import copyable
from convergence.frontends.tosca.source.model import PORTS, Node

NET, SUBNET, PORT = "OS::Neutron::Net", "OS::Neutron::Subnet", "OS::Neutron::Port"
_PROVIDER_PROPERTIES = ("network_type", "physical_network", "segmentation_id")


def _existing(node: Node, context: Context) -> Any:
    """The ID or name of a network that is there already, else None."""
    name = None if "cidr" in node.properties else context.value(node, "network_name")
    return context.value(node, "network_id") or name


def network(node: Node, context: Context) -> None:
    if _existing(node, context):
        return
    provider = context.copied(node, _PROVIDER_PROPERTIES)
    net = {
        "name": context.value(node, "network_name"),
        "value_specs": {f"provider:{name}": value for name, value in provider.items()},
    }
    context.template.add(node.name, NET, node, net)

    pool = present({"start": context.value(node, "start_ip"), "end": context.value(node, "end_ip")})
    if len(pool) == 1:
        raise node.error("start_ip and end_ip must be given together")
    subnet = context.copied(node, ("ip_version", "cidr", "gateway_ip")) | {
        "allocation_pools": [pool] if pool else None,
        "enable_dhcp": context.functions.hot(node.written.get("dhcp_enabled"), node),
    }
    add_subnet(node, context, subnet)


def add_subnet(node: Node, context: Context, properties: dict[str, Any]) -> None:
    if not properties.get("cidr"):
        context.warn(node, "it has no cidr, so its subnet can't be created until one is added")
    properties = {"network": get_resource(node.name)} | properties
    context.template.add(f"{node.name}_subnet", SUBNET, node, properties)


def port(node: Node, context: Context) -> None:
    if node.link is None or not node.link.is_a("tosca.nodes.network.Network"):
        raise node.error("its link must be a network")
    refuse_binding_to_non_server(node)
    address = context.value(node, "ip_address")
    properties = {
        "network": _existing(node.link, context) or get_resource(node.link.name),
        "fixed_ips": [{"ip_address": address}] if address else None,
        "port_security_enabled": context.value(node, "anti_spoofing_protection"),
    }
    context.template.add(node.name, PORT, node, properties | context.copied(node, copyable.PORT))
    context.warn_of_dropped(
        node, {*copyable.PORT, "ip_address", "anti_spoofing_protection", "order"}
    )


def refuse_binding_to_non_server(node: Node) -> None:
    for requirement in node.requirements:
        if requirement.is_binding and not requirement.target.is_server:
            raise requirement.error(f"{requirement.target.name!r} is not a server")


def floating_ip(node: Node, context: Context) -> None:
    properties = context.copied(node, copyable.FLOATING_IP)
    if node.link:
        if not node.link.is_a(*PORTS):
            raise node.error("its link must be a port")
        properties["port_id"] = get_resource(node.link.name)
    context.template.add(node.name, "OS::Neutron::FloatingIP", node, properties)
    context.warn_of_dropped(node, copyable.FLOATING_IP)
