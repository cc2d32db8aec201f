"""Every type keeps the contract, on the real cloud."""

from convergence.providers.testing import check_contract
from tests.providers.openstack import sites
from tests.providers.openstack.examples import for_each_example


async def check(example, stock):
    async with sites.connected() as cloud:
        await check_contract(sites.Stack(cloud, stock), example)
        await sites.delete_ordered_secrets(cloud, example)


@for_each_example("EXAMPLES")
async def test_the_contract(example, stock):
    await check(example, stock)


@for_each_example("ADMIN_EXAMPLES")
async def test_the_contract_as_an_administrator(example, stock, admin_cloud, monkeypatch):
    monkeypatch.setenv("OS_CLOUD", admin_cloud)
    await check(example, stock)
