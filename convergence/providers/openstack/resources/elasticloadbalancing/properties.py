"""How a template describes a load balancer in Amazon's terms."""

import re
from typing import Annotated, Any, Literal, Self

from pydantic import Field, model_validator

from convergence.providers import Attribute, Text
from convergence.providers.openstack.base.fields import SHOW, Fields, InPlace, SubnetRef
from convergence.providers.openstack.base.provider import Job
from convergence.providers.openstack.client import services
from convergence.providers.openstack.client.collection import Json

TARGET = re.compile(r"(HTTP|HTTPS|TCP|SSL):(\d+)(/.*)?", re.IGNORECASE)
MOST_RETRIES = 10
"""Octavia takes no higher threshold."""
BLANK_ATTRIBUTES = (
    *("CanonicalHostedZoneName", "CanonicalHostedZoneNameID"),
    *("SourceSecurityGroup.GroupName", "SourceSecurityGroup.OwnerAlias"),
)
ATTRIBUTES = {
    **SHOW,
    "DNSName": Attribute("Its IP address."),
    **dict.fromkeys(BLANK_ATTRIBUTES, Attribute("Always empty, as in Heat.")),
}


class Probe(Fields):
    Target: Text
    """Such as `HTTP:80/up` or `TCP:22`. Anything else probes each listener's own port."""
    Interval: int
    Timeout: int
    HealthyThreshold: int
    UnhealthyThreshold: int

    @model_validator(mode="after")
    def _ends_before_the_next(self) -> Self:
        if self.Interval < self.Timeout:
            raise ValueError("Interval must be larger than Timeout")
        return self

    @property
    def port(self) -> int | None:
        return int(target[2]) if (target := TARGET.fullmatch(self.Target)) else None

    def monitor(self, protocol: str) -> Json:
        target = TARGET.fullmatch(self.Target)
        kind = target[1].upper().replace("SSL", "TLS-HELLO") if target else protocol
        path = {"url_path": target[3]} if target and target[3] and "HTTP" in kind else {}
        return path | {
            "type": kind,
            "delay": self.Interval,
            "timeout": self.Timeout,
            "max_retries": min(self.HealthyThreshold, MOST_RETRIES),
            "max_retries_down": min(self.UnhealthyThreshold, MOST_RETRIES),
        }


class ElbListener(Fields):
    LoadBalancerPort: int
    InstancePort: int
    Protocol: Literal["TCP", "HTTP"]


class ElbProperties(Fields):
    AvailabilityZones: list[Any]
    """Not used, as in Heat."""
    Listeners: list[ElbListener]
    HealthCheck: Probe | None = None
    Instances: InPlace[list[Text] | None] = None
    """Ids of servers. A group that names this resource in `LoadBalancerNames` sets them."""
    SecurityGroups: InPlace[list[Text] | None] = None
    """For its address. This needs Octavia's API 2.29."""
    Subnets: Annotated[list[SubnetRef], Field(max_length=1)] | None = None
    """Where its address is; on the project's only network if unset."""


ElbJob = Job[ElbProperties]


def attributes_for(address: str) -> Json:
    return dict.fromkeys(BLANK_ATTRIBUTES, "") | {"DNSName": address}


async def address_of(job: ElbJob, server: str) -> Json | None:
    """None for a server that is gone or has no address."""
    ports = await services.PORTS.list(job.cloud, device_id=server)
    first = next((address for port in ports for address in port["fixed_ips"]), None)
    return first and {
        "name": server,
        "address": first["ip_address"],
        "subnet_id": first["subnet_id"],
    }
