"""Turns what a template calls a thing, a name or an id, into its id."""

import re
from collections.abc import Callable
from dataclasses import dataclass

from convergence.providers.openstack.client import services
from convergence.providers.openstack.client.collection import Collection, Json
from convergence.providers.openstack.client.errors import BadReference, NoSuchThing
from convergence.providers.openstack.client.session import Session

UUID = re.compile(r"[0-9a-f]{8}(-?[0-9a-f]{4}){3}-?[0-9a-f]{12}")
IN_DOMAIN = re.compile(r"(.+)\{(.+)\}")


def _by_name(name: str) -> Json:
    return {"name": name}


@dataclass(frozen=True, slots=True)
class Kind:
    noun: str
    collection: Collection
    query: Callable[[str], Json] | None = _by_name
    """What narrows a list to a name; None if the name is the id, or is taken in its place."""
    own_first: bool = False
    """Every project has one of the same name, and an administrator sees them all."""
    uuids_only: bool = False
    """The service answers any other id with a 400."""


KINDS = {
    "glance.image": Kind("Image", services.IMAGES),
    "nova.flavor": Kind("Flavor", services.FLAVORS, lambda _: {"is_public": "None"}),
    "nova.keypair": Kind("Key", services.KEYPAIRS, None),
    "nova.server": Kind("Server", services.SERVERS, lambda name: {"name": re.escape(name)}),
    "neutron.network": Kind("Network", services.NETWORKS),
    "neutron.subnet": Kind("Subnet", services.SUBNETS),
    "neutron.subnetpool": Kind("Subnet pool", services.SUBNET_POOLS),
    "neutron.address_scope": Kind("Address scope", services.ADDRESS_SCOPES),
    "neutron.segment": Kind("Segment", services.SEGMENTS),
    "neutron.port": Kind("Port", services.PORTS),
    "neutron.router": Kind("Router", services.ROUTERS),
    "neutron.security_group": Kind("Security group", services.SECURITY_GROUPS, own_first=True),
    "neutron.qos_policy": Kind("QoS policy", services.QOS_POLICIES),
    "cinder.volume": Kind("Volume", services.VOLUMES),
    "cinder.snapshot": Kind("Volume snapshot", services.VOLUME_SNAPSHOTS),
    "cinder.backup": Kind("Volume backup", services.VOLUME_BACKUPS),
    "cinder.vtype": Kind("Volume type", services.VOLUME_TYPES, lambda _: {}),
    "cinder.qos_specs": Kind("QoS specs", services.QOS_SPECS, lambda _: {}),
    "manila.share_network": Kind("Share network", services.SHARE_NETWORKS),
    "manila.share_snapshot": Kind("Share snapshot", services.SHARE_SNAPSHOTS),
    "manila.share_type": Kind("Share type", services.SHARE_TYPES, lambda _: {"is_public": "all"}),
    "manila.security_service": Kind("Security service", services.SECURITY_SERVICES),
    "keystone.domain": Kind("Domain", services.DOMAINS),
    "keystone.project": Kind("Project", services.PROJECTS),
    "keystone.user": Kind("User", services.USERS),
    "keystone.group": Kind("Group", services.GROUPS),
    "keystone.role": Kind("Role", services.ROLES),
    "keystone.region": Kind("Region", services.REGIONS, None),
    "keystone.service": Kind("Service", services.SERVICES),
    "octavia.loadbalancer": Kind("Load balancer", services.LOAD_BALANCERS),
    "octavia.listener": Kind("Listener", services.LISTENERS),
    "octavia.pool": Kind("Pool", services.POOLS),
    "octavia.flavor": Kind("Load balancer flavor", services.BALANCER_FLAVORS),
    "octavia.flavorprofile": Kind("Flavor profile", services.FLAVOR_PROFILES),
    "octavia.availabilityzone": Kind("Availability zone", services.BALANCER_ZONES, None),
    "octavia.availabilityzoneprofile": Kind("Availability zone profile", services.ZONE_PROFILES),
    "octavia.l7policy": Kind("L7 policy", services.L7_POLICIES),
    "designate.zone": Kind("Zone", services.ZONES, uuids_only=True),
    "mistral.workflow": Kind("Workflow", services.WORKFLOWS, None),
    "neutron.taas.tap_service": Kind("Tap service", services.TAP_SERVICES),
    "magnum.cluster_template": Kind("Cluster template", services.CLUSTER_TEMPLATES, lambda _: {}),
    "trove.flavor": Kind("Flavor", services.FLAVORS, lambda _: {"is_public": "None"}),
    "ironic.node": Kind("Node", services.NODES, None),
    "ironic.portgroup": Kind("Port group", services.PORT_GROUPS, None),
}


async def look_up(cloud: Session, constraint: str, value: str) -> str:
    """The id of the one thing that `value` names, or a `BadReference`."""
    kind = KINDS[constraint]
    ways = (_with_id, _with_name) if UUID.fullmatch(value) else (_with_name, _with_id)
    for way in ways:
        found = await way(cloud, kind, value)
        if len(found) == 1:
            return kind.collection.id_of(found[0])
        if found:
            raise BadReference(
                f"Multiple physical resources were found with name ({value}). Give the id of the "
                f"{kind.noun.lower()}: {', '.join(map(kind.collection.id_of, found[:5]))}",
                kind="PhysicalResourceNameAmbiguity",
            )
    raise NoSuchThing(kind.noun, value)


async def _with_id(cloud: Session, kind: Kind, id: str) -> list[Json]:
    if kind.uuids_only and not UUID.fullmatch(id):
        return []
    thing = await kind.collection.get(cloud, id)
    return [thing] if thing else []


async def _with_name(cloud: Session, kind: Kind, name: str) -> list[Json]:
    if kind.query is None:
        return []
    scope = {}
    if kind.collection.api is services.KEYSTONE and (qualified := IN_DOMAIN.fullmatch(name)):
        name = qualified[1]
        scope["domain_id"] = await look_up(cloud, "keystone.domain", qualified[2])
    listed = await kind.collection.list(cloud, **kind.query(name), **scope)
    found = [thing for thing in listed if thing.get("name") == name]
    if kind.own_first and len(found) > 1:
        project = (await cloud.whoami()).project_id
        return [thing for thing in found if thing.get("project_id") == project] or found
    return found
