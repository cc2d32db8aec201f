from convergence.providers.testing import Example
from tests.providers.openstack.examples.common import (
    SERVER,
    SUBNET,
    quota,
)
from tests.providers.openstack.sites import unique

BALANCER = Example("OS::Octavia::LoadBalancer", {"vip_subnet": SUBNET})
HTTP = {"loadbalancer": BALANCER, "protocol": "HTTP"}
LISTENER = Example("OS::Octavia::Listener", HTTP | {"protocol_port": 80})
POOL = Example("OS::Octavia::Pool", HTTP | {"lb_algorithm": "ROUND_ROBIN"})
POLICY = Example("OS::Octavia::L7Policy", {"listener": LISTENER, "action": "REJECT", "position": 5})
AMPHORA = {"provider_name": "amphora"}
FLAVOR_PROFILE = Example("OS::Octavia::FlavorProfile", AMPHORA | {"flavor_data": "{}"})
ZONE_PROFILE = Example(
    "OS::Octavia::AvailabilityZoneProfile", AMPHORA | {"availability_zone_data": "{}"}
)
PROBE = {
    "Target": "HTTP:8081/up",
    "Interval": 30,
    "Timeout": 5,
    "HealthyThreshold": 3,
    "UnhealthyThreshold": 5,
}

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
    Example(POLICY.type, POLICY.properties, {"action": "REDIRECT_TO_POOL", "redirect_pool": POOL}),
    Example(
        "OS::Octavia::L7Rule",
        {"l7policy": POLICY, "type": "PATH", "compare_type": "EQUAL_TO", "value": "/a"},
        {"type": "HEADER", "key": "Host", "value": "b"},
    ),
    Example(
        "AWS::ElasticLoadBalancing::LoadBalancer",
        {
            "AvailabilityZones": [],
            "Subnets": [SUBNET],
            "Instances": [],
            "HealthCheck": PROBE,
            "Listeners": [
                {"LoadBalancerPort": 80, "InstancePort": 8080, "Protocol": "HTTP"},
                {"LoadBalancerPort": 22, "InstancePort": 22, "Protocol": "TCP"},
            ],
        },
        {"Instances": [SERVER]},
    ),
]
ADMIN_EXAMPLES = [
    Example(
        FLAVOR_PROFILE.type,
        FLAVOR_PROFILE.properties,
        {"flavor_data": '{"loadbalancer_topology": "SINGLE"}'},
    ),
    Example("OS::Octavia::Flavor", {"flavor_profile": FLAVOR_PROFILE}, {"enabled": False}),
    Example(
        ZONE_PROFILE.type, ZONE_PROFILE.properties | {"name": unique("a")}, {"name": unique("b")}
    ),
    Example(
        "OS::Octavia::AvailabilityZone",
        {"availability_zone_profile": ZONE_PROFILE},
        {"enabled": False},
    ),
    quota("Octavia", "loadbalancer"),
]
