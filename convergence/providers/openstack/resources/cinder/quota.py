"""A project's limits in Cinder."""

from convergence.providers.openstack.base.fields import InPlace
from convergence.providers.openstack.base.quota import Limit, Quota, QuotaProperties
from convergence.providers.openstack.client import services
from convergence.providers.openstack.client.collection import Collection


class CinderQuotaProperties(QuotaProperties):
    gigabytes: InPlace[Limit | None] = None
    volumes: InPlace[Limit | None] = None
    backups: InPlace[Limit | None] = None
    backup_gigabytes: InPlace[Limit | None] = None
    snapshots: InPlace[Limit | None] = None


class CinderQuota(Quota[CinderQuotaProperties]):
    """How much block storage a project may have. -1 stands for no limit."""

    Properties = CinderQuotaProperties
    collection = Collection(services.cinder(), "/os-quota-sets", "quota_set", None)


TYPES = {"OS::Cinder::Quota": CinderQuota}
