"""Compute: a server, with a flavor and an image that fit its capabilities."""

from typing import Any

from convergence.frontends.documents import spelling
from convergence.frontends.tosca.catalog import Flavor
from convergence.frontends.tosca.context import Context
from convergence.frontends.tosca.hot import get_resource, present
from convergence.frontends.tosca.nodes import copyable
from convergence.frontends.tosca.nodes.storage import attach_volumes
from convergence.frontends.tosca.source.model import Node
from convergence.frontends.tosca.source.sizes import GIB, MIB

SERVER = "OS::Nova::Server"


def compute(node: Node, context: Context) -> None:
    stated = context.copied(node, copyable.SERVER)
    properties = {
        "flavor": stated.get("flavor") or _flavor(node, context),
        "image": stated.get("image") or _image(node, context),
        "user_data_format": "SOFTWARE_CONFIG",
    }
    add_server(node, context, properties | present(stated))
    attach_volumes(node, context)
    scalable = context.functions.hot(node.capabilities.get("scalable", {}), node)
    if any(count != 1 for count in scalable.values()):
        context.warn(node, "`scalable` is not translated; a scaling policy makes several servers")


def add_server(node: Node, context: Context, properties: dict[str, Any]) -> None:
    """Adds a server with its ports, and with the key pair given to the whole topology."""
    if ports := [{"port": get_resource(port.name)} for port in context.functions.ports(node)]:
        stated = properties.get("networks", [])
        if not isinstance(stated, list):
            raise node.error("with ports bound to it, its networks must be a plain list")
        properties["networks"] = ports + stated
    if "key_name" in context.topology.inputs or "key_name" in context.given:
        properties.setdefault("key_name", context.parameter("key_name"))
    context.template.add(node.name, SERVER, node, properties)


def _flavor(node: Node, context: Context) -> Any:
    if context.catalog is None:
        return context.parameter(f"{node.name}_flavor")
    host = present(node.capabilities.get("host", {}))
    functions = context.functions
    needed = Flavor(
        num_cpus=functions.integer(host.get("num_cpus", 0), node, "num_cpus"),
        mem_size=functions.size(host.get("mem_size"), node, MIB) or 0,
        disk_size=functions.size(host.get("disk_size"), node, GIB) or 0,
    )
    catalog = context.catalog()
    if flavor := catalog.flavor(needed):
        return flavor
    raise node.error(
        f"no flavor in {catalog.source} has {needed.num_cpus} CPUs, "
        f"{needed.mem_size} MiB of memory and {needed.disk_size} GiB of disk"
    )


def _image(node: Node, context: Context) -> Any:
    stated = present(node.capabilities.get("os", {}))
    if not stated or "image" in stated:
        return context.functions.hot(stated.get("image"), node)
    if context.catalog is None:
        return context.parameter(f"{node.name}_image")
    wanted = context.functions.constant(stated, node)
    catalog = context.catalog()
    if image := catalog.image(wanted):
        return image
    labels = ", ".join(f"{key} {spelling(value)}" for key, value in wanted.items())
    raise node.error(f"no image in {catalog.source} has {labels}")
