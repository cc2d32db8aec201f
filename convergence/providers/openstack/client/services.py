"""Where each service keeps each kind of thing."""

from convergence.providers.openstack.client.collection import Collection
from convergence.providers.openstack.client.session import Api


def nova(microversion: str = "2.26") -> Api:
    return Api("compute", "v2.1", f"compute {microversion}", busy="in task_state")


def cinder(microversion: str = "3.0") -> Api:
    return Api("block-storage", "v3", f"volume {microversion}")


NEUTRON = Api("network", "v2.0")
GLANCE = Api("image", "v2")
KEYSTONE = Api("identity", "v3")
AODH = Api("alarming", "v2")
OCTAVIA = Api("load-balancer", "v2", busy="immutable|Invalid state PENDING")
DESIGNATE = Api("dns", "v2")
SWIFT = Api("object-store", "v1")
BARBICAN = Api("key-manager", "v1")
MISTRAL = Api("workflow", "v2")


def _plain(api: Api, path: str, one: str, update_method: str = "PUT") -> Collection:
    many = one.removesuffix("y") + "ies" if one.endswith("y") else one + "s"
    return Collection(api, path, one, many, update_method=update_method)


SERVERS = _plain(nova(), "/servers", "server")
FLAVORS = _plain(nova(), "/flavors", "flavor")
KEYPAIRS = Collection(nova(), "/os-keypairs", "keypair", "keypairs", id_field="name")
SERVER_GROUPS = _plain(nova(), "/os-server-groups", "server_group")
AGGREGATES = _plain(nova(), "/os-aggregates", "aggregate")

NETWORKS = _plain(NEUTRON, "/networks", "network")
SUBNETS = _plain(NEUTRON, "/subnets", "subnet")
SUBNET_POOLS = _plain(NEUTRON, "/subnetpools", "subnetpool")
SEGMENTS = _plain(NEUTRON, "/segments", "segment")
PORTS = _plain(NEUTRON, "/ports", "port")
TRUNKS = _plain(NEUTRON, "/trunks", "trunk")
ROUTERS = _plain(NEUTRON, "/routers", "router")
AGENTS = _plain(NEUTRON, "/agents", "agent")
FLOATING_IPS = _plain(NEUTRON, "/floatingips", "floatingip")
SECURITY_GROUPS = _plain(NEUTRON, "/security-groups", "security_group")
SECURITY_GROUP_RULES = _plain(NEUTRON, "/security-group-rules", "security_group_rule")
QOS_POLICIES = _plain(NEUTRON, "/qos/policies", "policy")
BANDWIDTH_RULES = _plain(NEUTRON, "/qos/policies/{}/bandwidth_limit_rules", "bandwidth_limit_rule")

IMAGES = Collection(GLANCE, "/images", None, "images")

VOLUMES = _plain(cinder(), "/volumes", "volume")
VOLUME_SNAPSHOTS = _plain(cinder(), "/snapshots", "snapshot")
VOLUME_BACKUPS = _plain(cinder(), "/backups", "backup")
VOLUME_TYPES = _plain(cinder(), "/types", "volume_type")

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
BALANCER_FLAVORS = _plain(OCTAVIA, "/lbaas/flavors", "flavor")

ZONES = Collection(DESIGNATE, "/zones", None, "zones", update_method="PATCH")
RECORD_SETS = Collection(DESIGNATE, "/zones/{}/recordsets", None, "recordsets")

SECRETS = Collection(BARBICAN, "/secrets", None, "secrets", id_field="secret_ref")
SECRET_CONTAINERS = Collection(BARBICAN, "/containers", None, "containers", "container_ref")
ORDERS = Collection(BARBICAN, "/orders", None, "orders", id_field="order_ref")

WORKFLOWS = Collection(MISTRAL, "/workflows", None, "workflows", id_field="name")
EXECUTIONS = Collection(MISTRAL, "/executions", None, "executions")
