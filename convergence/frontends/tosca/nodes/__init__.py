"""The translator for each node type. A derived type uses that of its nearest ancestor."""

from collections.abc import Callable

from convergence.frontends.tosca.context import Context
from convergence.frontends.tosca.nodes import compute, network, nfv, storage
from convergence.frontends.tosca.source.model import SOFTWARE, Node


def _no_resource(node: Node, context: Context) -> None:
    """Software nodes consist only of their operations, and a VNF only describes other nodes."""


TRANSLATORS: dict[str, Callable[[Node, Context], None]] = {
    "tosca.nodes.Compute": compute.compute,
    **dict.fromkeys(SOFTWARE, _no_resource),
    "tosca.nodes.BlockStorage": storage.block_storage,
    "tosca.nodes.ObjectStorage": storage.object_storage,
    "tosca.nodes.network.Network": network.network,
    "tosca.nodes.network.Port": network.port,
    "tosca.nodes.network.FloatingIP": network.floating_ip,
    "tosca.nodes.nfv.VNF": _no_resource,
    "tosca.nodes.nfv.Vdu.Compute": nfv.vdu,
    "tosca.nodes.nfv.Vdu.VirtualBlockStorage": nfv.virtual_block_storage,
    "tosca.nodes.nfv.VduCp": nfv.connection_point,
    "tosca.nodes.nfv.VnfVirtualLink": nfv.virtual_link,
}
