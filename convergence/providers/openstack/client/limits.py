"""What a project may have in a cloud, and what it has. A quota is named `service noun`."""

from convergence.providers import Quota
from convergence.providers.openstack.client import names, services
from convergence.providers.openstack.client.collection import Collection, segment
from convergence.providers.openstack.client.session import Session

ABSOLUTE_LIMITS = {
    # The keys of each limit and of its use in a service's `/limits`.
    "compute servers": ("maxTotalInstances", "totalInstancesUsed"),
    "compute cores": ("maxTotalCores", "totalCoresUsed"),
    "compute MiB of RAM": ("maxTotalRAMSize", "totalRAMUsed"),
    "compute server_groups": ("maxServerGroups", "totalServerGroupsUsed"),
    "block-storage volumes": ("maxTotalVolumes", "totalVolumesUsed"),
    "block-storage gigabytes": ("maxTotalVolumeGigabytes", "totalGigabytesUsed"),
    "shared-file-system shares": ("maxTotalShares", "totalSharesUsed"),
    "shared-file-system gigabytes": ("maxTotalShareGigabytes", "totalShareGigabytesUsed"),
    "shared-file-system share_networks": ("maxTotalShareNetworks", "totalShareNetworksUsed"),
}
APIS = {api.service: api for api in (services.nova(), services.cinder(), services.MANILA)}


def one_of(collection: Collection, size: object = None) -> dict[str, int]:
    """What one thing of a collection takes; with its size in gigabytes, if that is known."""
    service = collection.api.service
    if service == services.NEUTRON.service:
        return {f"{service} {collection.many}": 1}
    use = {f"{service} {collection.many}": 1}
    if isinstance(size, int):
        use[f"{service} gigabytes"] = size
    return {name: amount for name, amount in use.items() if name in ABSOLUTE_LIMITS}


async def of_flavor(cloud: Session, name: str) -> dict[str, int]:
    flavor = await services.FLAVORS.require(cloud, await names.look_up(cloud, "nova.flavor", name))
    return {"compute cores": flavor["vcpus"], "compute MiB of RAM": flavor["ram"]}


async def read(cloud: Session, service: str) -> dict[str, Quota]:
    """Those of one service that have a limit."""
    quotas = await (_absolute(cloud, service) if service in APIS else _of_neutron(cloud))
    return {name: quota for name, quota in quotas.items() if quota.limit >= 0}


async def _absolute(cloud: Session, service: str) -> dict[str, Quota]:
    found = (await cloud.call(APIS[service], "GET", "/limits")).json()["limits"]["absolute"]
    return {
        name: Quota(found[limit], found[used])
        for name, (limit, used) in ABSOLUTE_LIMITS.items()
        if name.startswith(service) and limit in found and used in found
    }


async def _of_neutron(cloud: Session) -> dict[str, Quota]:
    project = segment(str((await cloud.whoami()).project_id))
    found = (await cloud.call(services.NEUTRON, "GET", f"/quotas/{project}/details")).json()
    return {
        f"network {services.plural(one)}": Quota(each["limit"], each["used"] + each["reserved"])
        for one, each in found["quota"].items()
    }
