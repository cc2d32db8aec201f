"""Every type keeps the contract, on the real cloud."""

from urllib.parse import urlsplit

import pytest

from convergence.providers.openstack.client.services import FLOATING_IPS, IMAGES
from convergence.providers.testing import check_contract, created
from tests.providers.openstack import sites
from tests.providers.openstack.examples import for_each_example
from tests.providers.openstack.unnoticed import documented, unnoticed
from tests.support.services import HOST


async def skip_unless_offered(cloud, example):
    if example.type == "OS::Neutron::FloatingIPPortForward":
        listed = (await cloud.call(FLOATING_IPS.api, "GET", "/extensions")).json()["extensions"]
        if all(each["alias"] != "floating-ip-port-forwarding" for each in listed):
            pytest.skip("Neutron does not have the service plug-in port_forwarding.")
    if example.type == "OS::Glance::WebImage":
        info = (await cloud.call(IMAGES.api, "GET", "/info/import")).json()
        if "web-download" not in info["import-methods"]["value"]:
            pytest.skip("Glance does not have the import method web-download.")
        if urlsplit(await cloud.root(IMAGES.api)).hostname != HOST:
            pytest.skip("Glance is on another host, and the image is served only on loopback.")


async def check(example, stock):
    async with sites.connected() as cloud:
        await skip_unless_offered(cloud, example)
        await check_contract(sites.Stack(cloud, stock), example)
        await sites.delete_ordered_secrets(cloud, example)


async def check_import(example, stock):
    async with sites.connected() as cloud:
        await skip_unless_offered(cloud, example)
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
