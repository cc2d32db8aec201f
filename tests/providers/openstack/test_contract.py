"""Every type keeps the contract, on the fake cloud. A new type adds a row in `examples/`."""

import asyncio

from convergence.providers.openstack import PROVIDERS
from convergence.providers.testing import check_contract, created
from tests.providers.openstack import sites
from tests.providers.openstack.examples import examples, for_each_example
from tests.providers.openstack.unnoticed import documented, unnoticed

EVERY_LIST = ("EXAMPLES", "ADMIN_EXAMPLES", "FAKE_EXAMPLES")


@for_each_example(*EVERY_LIST)
async def test_the_contract(example, shared_fake, stock):
    before = shared_fake.census()
    async with sites.connected() as cloud:
        await asyncio.wait_for(check_contract(sites.Stack(cloud, stock), example), 60)
        await sites.delete_ordered_secrets(cloud, example)
    assert shared_fake.census() == before


@for_each_example(*EVERY_LIST)
async def test_an_import_compares_all_but_what_the_doc_lists(example, shared_fake, stock):
    async with sites.connected() as cloud:
        async with created(sites.Stack(cloud, stock), example) as resource:
            missed = await unnoticed(resource, only_those_set=True)
        await sites.delete_ordered_secrets(cloud, example)
    assert missed - documented(example.type) == set()


def test_every_type_has_an_example():
    untried = PROVIDERS.keys() - {example.type for example in examples(*EVERY_LIST)}
    untried -= {"Convergence::RemoteStack"}  # It needs a second server: test_remote_stacks.py.
    assert untried == set()
