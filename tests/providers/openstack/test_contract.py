"""Every type keeps the contract, on the fake cloud. A new type adds a row in `examples/`."""

import asyncio

from convergence.providers import Provider, Updatable
from convergence.providers.catalog import Catalog
from convergence.providers.schema import changes_of
from convergence.providers.testing import check_contract, created
from convergence.settings import Settings
from tests.providers.openstack import sites
from tests.providers.openstack.examples import examples, for_each_example
from tests.providers.openstack.unnoticed import documented, lost_while_unknown, unnoticed

EVERY_LIST = ("EXAMPLES", "ADMIN_EXAMPLES", "FAKE_EXAMPLES")


@for_each_example(*EVERY_LIST)
async def test_the_contract(example, shared_fake, stock):
    before = shared_fake.census()
    async with sites.connected() as cloud:
        await asyncio.wait_for(check_contract(sites.Stack(cloud, stock), example), 60)
        await sites.delete_ordered_secrets(cloud, example)
    shared_fake["executions"].clear()  # Mistral keeps them as a history.
    assert shared_fake.census() == before | {"executions": set()}


@for_each_example(*EVERY_LIST)
async def test_an_import_compares_all_but_what_the_doc_lists(example, shared_fake, stock):
    async with sites.connected() as cloud:
        async with created(sites.Stack(cloud, stock), example) as resource:
            missed = await unnoticed(resource, only_those_set=True)
            lost = await lost_while_unknown(resource)
        await sites.delete_ordered_secrets(cloud, example)
    assert missed - documented(example.type) == set()
    assert lost == {}


def test_every_provider_has_a_row_that_updates_it_if_it_can_be_updated():
    rows = examples(*EVERY_LIST, "REMOTE_EXAMPLES")
    for name, kind in Catalog(Settings(allow_local=True)).items():
        if isinstance(kind, Provider):
            own = [row for row in rows if row.type == name]
            assert own, f"{name} has no row"
            can_update = Updatable in changes_of(kind.Properties).values()
            assert any(row.update for row in own) == can_update, name
