"""Block and object storage."""

from convergence.frontends.tosca.context import Context
from convergence.frontends.tosca.functions import BLOCK_STORAGE
from convergence.frontends.tosca.hot import get_resource, present
from convergence.frontends.tosca.nodes import copyable
from convergence.frontends.tosca.source.model import Node
from convergence.frontends.tosca.source.sizes import BYTE

VOLUME = "OS::Cinder::Volume"


def block_storage(node: Node, context: Context) -> None:
    if "volume_id" in node.properties:  # It exists already.
        return
    size = context.functions.gibibytes(node.properties.get("size"), node)
    properties = {"size": size} | context.copied(node, copyable.VOLUME)
    context.template.add(node.name, VOLUME, node, properties)
    context.warn_of_dropped(node, properties)


def attach_volumes(server: Node, context: Context) -> None:
    for requirement in server.requirements:
        if not requirement.is_attachment:
            continue
        if not requirement.target.is_a(*BLOCK_STORAGE):
            raise requirement.error(f"{requirement.target.name!r} is not block storage")
        context.attachments += 1
        context.template.add(
            f"{requirement.relationship.lower()}_{context.attachments}",
            "OS::Cinder::VolumeAttachment",
            server,
            {
                "instance_uuid": get_resource(server.name),
                "volume_id": context.functions.volume(requirement.target),
                "mountpoint": context.value(requirement, "location"),
            },
        )


def object_storage(node: Node, context: Context) -> None:
    size = node.properties.get("maxsize", node.properties.get("size"))
    properties = {
        "name": context.value(node, "name"),
        "X-Container-Meta": present({"Quota-Bytes": context.functions.size(size, node, BYTE)}),
    }
    context.template.add(node.name, "OS::Swift::Container", node, properties)
