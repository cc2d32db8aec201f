"""A project's limits in Octavia."""

from convergence.providers.openstack.base.fields import InPlace
from convergence.providers.openstack.base.quota import Limit, Quota, QuotaProperties
from convergence.providers.openstack.client import services
from convergence.providers.openstack.client.collection import Collection


class OctaviaQuotaProperties(QuotaProperties):
    healthmonitor: InPlace[Limit | None] = None
    listener: InPlace[Limit | None] = None
    loadbalancer: InPlace[Limit | None] = None
    pool: InPlace[Limit | None] = None
    member: InPlace[Limit | None] = None


class OctaviaQuota(Quota[OctaviaQuotaProperties]):
    """How many load balancers, and parts of them, a project may have. -1 stands for no limit."""

    Properties = OctaviaQuotaProperties
    collection = Collection(services.OCTAVIA, "/lbaas/quotas", "quota", None)


TYPES = {"OS::Octavia::Quota": OctaviaQuota}
