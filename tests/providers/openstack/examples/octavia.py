from convergence.providers.testing import Example
from tests.providers.openstack.examples.common import (
    SUBNET,
)

BALANCER = Example("OS::Octavia::LoadBalancer", {"vip_subnet": SUBNET})
HTTP = {"loadbalancer": BALANCER, "protocol": "HTTP"}
LISTENER = Example("OS::Octavia::Listener", HTTP | {"protocol_port": 80})
POOL = Example("OS::Octavia::Pool", HTTP | {"lb_algorithm": "ROUND_ROBIN"})

EXAMPLES = [
    Example(BALANCER.type, BALANCER.properties, {"description": "b"}),
    Example(LISTENER.type, LISTENER.properties, {"connection_limit": 5, "default_pool": POOL}),
    Example(
        POOL.type,
        POOL.properties,
        {"lb_algorithm": "SOURCE_IP", "session_persistence": {"type": "HTTP_COOKIE"}},
    ),
    Example(
        "OS::Octavia::PoolMember",
        {"pool": POOL, "address": "10.77.0.9", "protocol_port": 80, "tags": ["a"]},
        {"weight": 7, "tags": ["b"]},
    ),
    Example(
        "OS::Octavia::HealthMonitor",
        {"pool": POOL, "type": "HTTP", "delay": 5, "timeout": 3, "max_retries": 2},
        {"delay": 9, "url_path": "/up"},
    ),
]
