"""A project's limits in Nova."""

from convergence.providers.openstack.base.fields import InPlace
from convergence.providers.openstack.base.quota import Limit, Quota, QuotaProperties
from convergence.providers.openstack.client import services
from convergence.providers.openstack.client.collection import Collection


class NovaQuotaProperties(QuotaProperties):
    cores: InPlace[Limit | None] = None
    fixed_ips: InPlace[Limit | None] = None
    floating_ips: InPlace[Limit | None] = None
    instances: InPlace[Limit | None] = None
    injected_files: InPlace[Limit | None] = None
    injected_file_content_bytes: InPlace[Limit | None] = None
    injected_file_path_bytes: InPlace[Limit | None] = None
    key_pairs: InPlace[Limit | None] = None
    metadata_items: InPlace[Limit | None] = None
    ram: InPlace[Limit | None] = None
    security_groups: InPlace[Limit | None] = None
    security_group_rules: InPlace[Limit | None] = None
    server_groups: InPlace[Limit | None] = None
    server_group_members: InPlace[Limit | None] = None


class NovaQuota(Quota[NovaQuotaProperties]):
    """How many servers, cores and the like a project may have. -1 stands for no limit."""

    Properties = NovaQuotaProperties
    collection = Collection(services.nova(), "/os-quota-sets", "quota_set", None)
    unreported = {"fixed_ips", "floating_ips", "security_groups", "security_group_rules"}


TYPES = {"OS::Nova::Quota": NovaQuota}
