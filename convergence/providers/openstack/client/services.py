"""Where each service keeps each kind of thing."""

from convergence.providers.openstack.client.collection import Collection
from convergence.providers.openstack.client.session import Api


def nova(microversion: str = "2.26") -> Api:
    return Api("compute", "v2.1", f"compute {microversion}", busy="in task_state")


def cinder(microversion: str = "3.0") -> Api:
    return Api("block-storage", "v3", f"volume {microversion}")


def zun(microversion: str = "1.20") -> Api:
    busy = "in (Creating|Restarting|Rebuilding|Deleting) state"
    return Api("container", "v1", f"container {microversion}", busy=busy)


NEUTRON = Api("network", "v2.0")
GLANCE = Api("image", "v2")
KEYSTONE = Api("identity", "v3")
AODH = Api("alarming", "v2")
# It says DELETED if a delete ends while it looks. The next request gets the 404.
OCTAVIA = Api("load-balancer", "v2", busy="immutable|Invalid state (PENDING|DELETED)")
DESIGNATE = Api("dns", "v2")
SWIFT = Api("object-store", "v1")
BARBICAN = Api("key-manager", "v1")
MANILA = Api("shared-file-system", "v2", headers=(("X-OpenStack-Manila-API-Version", "2.13"),))
MISTRAL = Api("workflow", "v2")
MAGNUM = Api("container-infra", "v1")
TROVE = Api("database", "v1.0", busy="is not ready|not currently available|current cluster task")
BLAZAR = Api("reservation", "v1")
IRONIC = Api("baremetal", "v1", "baremetal 1.64", busy="is locked by host")
# Zaqar wants a UUID of the client, by which it leaves a client's own messages out of its lists.
ZAQAR = Api("messaging", "v2", headers=(("Client-ID", "0b6f5a52-7c0e-4c3b-9d57-1f3a8e2c6d94"),))


def plural(one: str) -> str:
    return one.removesuffix("y") + "ies" if one.endswith("y") else one + "s"


def _plain(api: Api, path: str, one: str, update_method: str = "PUT") -> Collection:
    return Collection(api, path, one, plural(one), update_method=update_method)


SERVERS = _plain(nova(), "/servers", "server")
FLAVORS = _plain(nova(), "/flavors", "flavor")
KEYPAIRS = Collection(nova(), "/os-keypairs", "keypair", "keypairs", id_field="name")
SERVER_GROUPS = _plain(nova(), "/os-server-groups", "server_group")
AGGREGATES = _plain(nova(), "/os-aggregates", "aggregate")

NETWORKS = _plain(NEUTRON, "/networks", "network")
SUBNETS = _plain(NEUTRON, "/subnets", "subnet")
SUBNET_POOLS = _plain(NEUTRON, "/subnetpools", "subnetpool")
ADDRESS_SCOPES = _plain(NEUTRON, "/address-scopes", "address_scope")
RBAC_POLICIES = _plain(NEUTRON, "/rbac-policies", "rbac_policy")
SEGMENTS = _plain(NEUTRON, "/segments", "segment")
PORTS = _plain(NEUTRON, "/ports", "port")
TRUNKS = _plain(NEUTRON, "/trunks", "trunk")
ROUTERS = _plain(NEUTRON, "/routers", "router")
AGENTS = _plain(NEUTRON, "/agents", "agent")
FLOATING_IPS = _plain(NEUTRON, "/floatingips", "floatingip")
PORT_FORWARDINGS = _plain(NEUTRON, "/floatingips/{}/port_forwardings", "port_forwarding")
SECURITY_GROUPS = _plain(NEUTRON, "/security-groups", "security_group")
SECURITY_GROUP_RULES = _plain(NEUTRON, "/security-group-rules", "security_group_rule")
QOS_POLICIES = _plain(NEUTRON, "/qos/policies", "policy")

IMAGES = Collection(GLANCE, "/images", None, "images")
IMAGE_MEMBERS = Collection(GLANCE, "/images/{}/members", None, "members")

VOLUMES = _plain(cinder(), "/volumes", "volume")
VOLUME_SNAPSHOTS = _plain(cinder(), "/snapshots", "snapshot")
VOLUME_BACKUPS = _plain(cinder(), "/backups", "backup")
VOLUME_TYPES = _plain(cinder(), "/types", "volume_type")
QOS_SPECS = Collection(cinder(), "/qos-specs", "qos_specs", "qos_specs")

SHARES = _plain(MANILA, "/shares", "share")
SHARE_TYPES = _plain(MANILA, "/types", "share_type")
SHARE_NETWORKS = _plain(MANILA, "/share-networks", "share_network")
SHARE_SNAPSHOTS = _plain(MANILA, "/snapshots", "snapshot")
SECURITY_SERVICES = _plain(MANILA, "/security-services", "security_service")

DOMAINS = _plain(KEYSTONE, "/domains", "domain", "PATCH")
PROJECTS = _plain(KEYSTONE, "/projects", "project", "PATCH")
USERS = _plain(KEYSTONE, "/users", "user", "PATCH")
GROUPS = _plain(KEYSTONE, "/groups", "group", "PATCH")
ROLES = _plain(KEYSTONE, "/roles", "role", "PATCH")
REGIONS = _plain(KEYSTONE, "/regions", "region", "PATCH")
SERVICES = _plain(KEYSTONE, "/services", "service", "PATCH")
ENDPOINTS = _plain(KEYSTONE, "/endpoints", "endpoint", "PATCH")
TRUSTS = _plain(KEYSTONE, "/OS-TRUST/trusts", "trust")
CREDENTIALS = _plain(KEYSTONE, "/credentials", "credential")

ALARMS = Collection(AODH, "/alarms", None, None, id_field="alarm_id")

LOAD_BALANCERS = _plain(OCTAVIA, "/lbaas/loadbalancers", "loadbalancer")
LISTENERS = _plain(OCTAVIA, "/lbaas/listeners", "listener")
POOLS = _plain(OCTAVIA, "/lbaas/pools", "pool")
MEMBERS = _plain(OCTAVIA, "/lbaas/pools/{}/members", "member")
HEALTH_MONITORS = _plain(OCTAVIA, "/lbaas/healthmonitors", "healthmonitor")
L7_POLICIES = _plain(OCTAVIA, "/lbaas/l7policies", "l7policy")
L7_RULES = _plain(OCTAVIA, "/lbaas/l7policies/{}/rules", "rule")
BALANCER_FLAVORS = _plain(OCTAVIA, "/lbaas/flavors", "flavor")
FLAVOR_PROFILES = _plain(OCTAVIA, "/lbaas/flavorprofiles", "flavorprofile")
BALANCER_ZONES = Collection(
    OCTAVIA, "/lbaas/availabilityzones", "availability_zone", "availability_zones", id_field="name"
)
ZONE_PROFILES = _plain(OCTAVIA, "/lbaas/availabilityzoneprofiles", "availability_zone_profile")

ZONES = Collection(DESIGNATE, "/zones", None, "zones", update_method="PATCH")
RECORD_SETS = Collection(DESIGNATE, "/zones/{}/recordsets", None, "recordsets")

SECRETS = Collection(BARBICAN, "/secrets", None, "secrets", id_field="secret_ref")
SECRET_CONTAINERS = Collection(BARBICAN, "/containers", None, "containers", "container_ref")
ORDERS = Collection(BARBICAN, "/orders", None, "orders", id_field="order_ref")

WORKFLOWS = Collection(MISTRAL, "/workflows", None, "workflows", id_field="name")
EXECUTIONS = Collection(MISTRAL, "/executions", None, "executions")
CRON_TRIGGERS = Collection(MISTRAL, "/cron_triggers", None, "cron_triggers", id_field="name")

VPN_SERVICES = _plain(NEUTRON, "/vpn/vpnservices", "vpnservice")
IKE_POLICIES = _plain(NEUTRON, "/vpn/ikepolicies", "ikepolicy")
IPSEC_POLICIES = _plain(NEUTRON, "/vpn/ipsecpolicies", "ipsecpolicy")
SITE_CONNECTIONS = _plain(NEUTRON, "/vpn/ipsec-site-connections", "ipsec_site_connection")
FIREWALL_GROUPS = _plain(NEUTRON, "/fwaas/firewall_groups", "firewall_group")
FIREWALL_POLICIES = _plain(NEUTRON, "/fwaas/firewall_policies", "firewall_policy")
FIREWALL_RULES = _plain(NEUTRON, "/fwaas/firewall_rules", "firewall_rule")
METERING_LABELS = _plain(NEUTRON, "/metering/metering-labels", "metering_label")
METERING_RULES = _plain(NEUTRON, "/metering/metering-label-rules", "metering_label_rule")
TAP_SERVICES = _plain(NEUTRON, "/taas/tap_services", "tap_service")
TAP_FLOWS = _plain(NEUTRON, "/taas/tap_flows", "tap_flow")
L2_GATEWAYS = Collection(NEUTRON, "/l2-gateways", "l2_gateway", "l2_gateways")
L2_CONNECTIONS = _plain(NEUTRON, "/l2-gateway-connections", "l2_gateway_connection")

CLUSTERS = Collection(MAGNUM, "/clusters", None, "clusters", id_field="uuid")
CLUSTER_TEMPLATES = Collection(MAGNUM, "/clustertemplates", None, "clustertemplates", "uuid")

DATABASE_INSTANCES = _plain(TROVE, "/instances", "instance")
DATABASES = _plain(TROVE, "/instances/{}/databases", "database")
DATABASE_USERS = _plain(TROVE, "/instances/{}/users", "user")
DATABASE_CLUSTERS = _plain(TROVE, "/clusters", "cluster")

CONTAINERS = Collection(zun(), "/containers", None, "containers", "uuid", "PATCH")

QUEUES = Collection(ZAQAR, "/queues", None, "queues", id_field="name")
SUBSCRIPTIONS = Collection(ZAQAR, "/queues/{}/subscriptions", None, "subscriptions", "id", "PATCH")

LEASES = _plain(BLAZAR, "/leases", "lease")
RESERVABLE_HOSTS = _plain(BLAZAR, "/os-hosts", "host")

NODES = Collection(IRONIC, "/nodes", None, "nodes", id_field="uuid")
NODE_PORTS = Collection(IRONIC, "/ports", None, "ports", id_field="uuid")
PORT_GROUPS = Collection(IRONIC, "/portgroups", None, "portgroups", id_field="uuid")
