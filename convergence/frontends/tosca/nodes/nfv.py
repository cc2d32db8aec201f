"""The nodes of ETSI NFV SOL 001."""

from contextlib import suppress
from typing import Any

from convergence.frontends.documents import parse
from convergence.frontends.errors import FrontendError
from convergence.frontends.tosca.context import Context
from convergence.frontends.tosca.hot import get_resource
from convergence.frontends.tosca.nodes.compute import add_server
from convergence.frontends.tosca.nodes.network import (
    NET,
    PORT,
    add_subnet,
    refuse_binding_to_non_server,
)
from convergence.frontends.tosca.nodes.storage import VOLUME
from convergence.frontends.tosca.source.model import Node
from convergence.frontends.tosca.source.sizes import GIB, MIB
from convergence.frontends.values import as_list, dig

_IP_VERSIONS = {"ipv4": 4, "ipv6": 6}


def vdu(node: Node, context: Context) -> None:
    volumes = [each.target for each in node.requirements if each.is_virtual_storage]
    for volume in volumes:
        if not volume.is_a("tosca.nodes.nfv.Vdu.VirtualBlockStorage"):
            raise node.error(f"its virtual_storage {volume.name!r} is not block storage")
    flavor = f"{node.name}_flavor"
    context.template.add(flavor, "OS::Nova::Flavor", node, _flavor(node, context)).shared = True
    properties = {
        "name": context.value(node, "name"),
        "flavor": get_resource(flavor),
        "image": dig(context.value(node, "sw_image_data"), "name"),
        "block_device_mapping_v2": [{"volume_id": get_resource(each.name)} for each in volumes],
    }
    if not properties["image"] and not volumes:
        context.warn(node, "it has neither sw_image_data nor virtual_storage to boot from")
    add_server(node, context, properties)
    context.warn_of_dropped(node, ("name", "description", "sw_image_data", "vdu_profile"))


def _flavor(node: Node, context: Context) -> dict[str, Any]:
    functions = context.functions
    needs = functions.constant(node.capabilities.get("virtual_compute", {}), node)
    memory = functions.size(dig(needs, "virtual_memory", "virtual_mem_size"), node, MIB)
    cpus = dig(needs, "virtual_cpu", "num_virtual_cpu")
    if not memory or not cpus:
        raise node.error("its virtual_compute capability must give memory and CPUs")
    disks = [
        functions.size(dig(disk, "size_of_storage"), node, GIB) or 0
        for disk in as_list(needs.get("virtual_local_storage"))
    ]
    extra_specs = dig(needs, "compute_requirements", "nova_extra_specs")
    return {
        "ram": memory,
        "vcpus": cpus,
        "disk": sum(disks) if disks else None,
        "extra_specs": extra_specs and _extra_specs(str(extra_specs), node, context),
    }


def _extra_specs(text: str, node: Node, context: Context) -> dict[str, Any] | None:
    with suppress(FrontendError):
        if isinstance(specs := parse(text.encode(), "nova_extra_specs"), dict):
            return specs
    context.warn(node, "nova_extra_specs is not a JSON object, and is dropped")
    return None


def virtual_block_storage(node: Node, context: Context) -> None:
    size = dig(node.properties, "virtual_block_storage_data", "size_of_storage")
    if size is None:  # The whole of the data is a function.
        size = dig(context.constant(node, "virtual_block_storage_data"), "size_of_storage")
    properties = {
        "size": context.functions.gibibytes(size, node),
        "image": dig(context.value(node, "sw_image_data"), "name"),
    }
    context.template.add(node.name, VOLUME, node, properties)


def connection_point(node: Node, context: Context) -> None:
    refuse_binding_to_non_server(node)
    link = node.link
    if link and not link.is_a("tosca.nodes.nfv.VnfVirtualLink"):
        raise node.error("its virtual_link must be a VnfVirtualLink")
    if link and _ip_protocol(link, context):
        network = get_resource(link.name)
    else:
        network = context.parameter(f"{node.name}_network")
    properties = {"network": network, "binding:vnic_type": context.value(node, "vnic_type")}
    context.template.add(node.name, PORT, node, properties)


def virtual_link(node: Node, context: Context) -> None:
    protocol = _ip_protocol(node, context)
    if protocol is None:
        context.warn(node, "only IPv4 and IPv6 links become networks; this one is left out")
        return
    profile = context.value(node, "vl_profile")
    qos_policy = _limit_bandwidth(node, context)
    context.template.add(node.name, NET, node, {"qos_policy": qos_policy})

    protocols = as_list(dig(profile, "virtual_link_protocol_data"))
    layer3 = next(filter(None, (dig(each, "l3_protocol_data") for each in protocols)), None)
    pools = as_list(dig(layer3, "ip_allocation_pools"))
    subnet = {
        "ip_version": _IP_VERSIONS.get(str(dig(layer3, "ip_version")), _IP_VERSIONS[protocol]),
        "cidr": dig(layer3, "cidr"),
        "gateway_ip": dig(layer3, "gateway_ip"),
        "enable_dhcp": dig(layer3, "dhcp_enabled"),
        "allocation_pools": [
            {"start": dig(pool, "start_ip_address"), "end": dig(pool, "end_ip_address")}
            for pool in pools
        ],
    }
    add_subnet(node, context, subnet)


def _ip_protocol(link: Node, context: Context) -> str | None:
    protocols = as_list(dig(context.constant(link, "connectivity_type"), "layer_protocols"))
    return next((each for each in map(str, protocols) if each in _IP_VERSIONS), None)


def _limit_bandwidth(link: Node, context: Context) -> dict[str, Any] | None:
    leaf = dig(link.properties, "vl_profile", "max_bitrate_requirements", "leaf")
    if leaf is None:
        return None
    policy = f"{link.name}_qospolicy"
    context.template.add(policy, "OS::Neutron::QoSPolicy", link, {})
    rule = {
        "policy": get_resource(policy),
        "max_kbps": context.functions.integer(leaf, link, "the leaf bitrate") // 1024,
    }
    context.template.add(f"{link.name}_bandwidth", "OS::Neutron::QoSBandwidthLimitRule", link, rule)
    return get_resource(policy)
