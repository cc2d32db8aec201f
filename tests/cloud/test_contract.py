"""Every type keeps the contract, on the real cloud."""

from convergence.providers.testing import check_contract, created
from tests.providers.openstack import sites
from tests.providers.openstack.examples import for_each_example
from tests.providers.openstack.unnoticed import documented, unnoticed


async def check(example, stock):
    async with sites.connected() as cloud:
        await check_contract(sites.Stack(cloud, stock), example)
        await sites.delete_ordered_secrets(cloud, example)


async def check_import(example, stock):
    async with sites.connected() as cloud:
        async with created(sites.Stack(cloud, stock), example) as resource:
            missed = await unnoticed(resource, only_those_set=False)
        await sites.delete_ordered_secrets(cloud, example)
    assert missed - documented(example.type) == set()


@for_each_example("EXAMPLES")
async def test_the_contract(example, stock):
    await check(example, stock)


@for_each_example("ADMIN_EXAMPLES")
async def test_the_contract_as_an_administrator(example, stock, admin_cloud, monkeypatch):
    monkeypatch.setenv("OS_CLOUD", admin_cloud)
    await check(example, stock)


@for_each_example("EXAMPLES")
async def test_an_import_compares_all_but_what_the_doc_lists(example, stock):
    await check_import(example, stock)


@for_each_example("ADMIN_EXAMPLES")
async def test_so_does_an_administrators_import(example, stock, admin_cloud, monkeypatch):
    monkeypatch.setenv("OS_CLOUD", admin_cloud)
    await check_import(example, stock)
