"""A project's limits in Neutron."""

from convergence.providers.openstack.base.fields import InPlace
from convergence.providers.openstack.base.quota import Limit, Quota, QuotaProperties
from convergence.providers.openstack.client import services
from convergence.providers.openstack.client.collection import Collection


class NeutronQuotaProperties(QuotaProperties):
    subnet: InPlace[Limit | None] = None
    network: InPlace[Limit | None] = None
    floatingip: InPlace[Limit | None] = None
    security_group_rule: InPlace[Limit | None] = None
    security_group: InPlace[Limit | None] = None
    router: InPlace[Limit | None] = None
    port: InPlace[Limit | None] = None
    subnetpool: InPlace[Limit | None] = None
    rbac_policy: InPlace[Limit | None] = None


class NeutronQuota(Quota[NeutronQuotaProperties]):
    """How many networks, ports and the like a project may have. -1 stands for no limit."""

    Properties = NeutronQuotaProperties
    collection = Collection(services.NEUTRON, "/quotas", "quota", None)


TYPES = {"OS::Neutron::Quota": NeutronQuota}
