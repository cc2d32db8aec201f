"""Tests on the real cloud that OS_CLOUD names. They are collected only with `--cloud`.

Those that need an administrator use OS_CLOUD_ADMIN; by default the entry `$OS_CLOUD-admin` if
clouds.yaml has one, or else OS_CLOUD itself.
"""

import asyncio
import os
from dataclasses import replace
from functools import partial
from http.server import SimpleHTTPRequestHandler

import pytest

from convergence.providers import Failure
from convergence.providers.openstack.client.collection import Collection
from convergence.providers.openstack.client.services import KEYSTONE, TRUSTS
from tests.cloud.takeover.stage import serving
from tests.providers.openstack import sites
from tests.support.fleet import Fleet


def pytest_ignore_collect(collection_path, config):
    return None if config.getoption("--cloud") else True


def pytest_collection_modifyitems(config, items):
    if config.getoption("--cloud"):
        for item in items:
            item.add_marker(pytest.mark.timeout(1800))


@pytest.hookimpl(wrapper=True)
def pytest_runtest_call(item):
    try:
        return (yield)
    except Failure as failure:
        if failure.kind == "ResourceTypeUnavailable":
            pytest.skip(str(failure))
        raise


@pytest.fixture(scope="session")
def admin_cloud():
    from openstack.config import OpenStackConfig

    if not (name := os.environ.get("OS_CLOUD")):
        pytest.exit("Set OS_CLOUD to an entry of clouds.yaml.", returncode=2)
    sibling = f"{name}-admin"
    default = sibling if sibling in OpenStackConfig().get_cloud_names() else name
    return os.environ.get("OS_CLOUD_ADMIN", default)


@pytest.fixture(scope="session", autouse=True)
def the_cloud_ends_as_it_began(admin_cloud):
    async def count():
        async with sites.connected() as cloud:
            owned = await sites.census(cloud)
        with pytest.MonkeyPatch.context() as patch:
            patch.setenv("OS_CLOUD", admin_cloud)
            async with sites.connected() as cloud:
                return owned | await sites.census(cloud, sites.ADMINISTERED)

    before = asyncio.run(count())
    yield
    after = asyncio.run(count())
    assert {kind: ids for kind in before if (ids := before[kind] ^ after[kind])} == {}


@pytest.fixture(scope="session")
def stock(tmp_path_factory):
    folder = tmp_path_factory.mktemp("images")
    (folder / "disk.raw").write_bytes(bytes(4096))
    with serving(partial(SimpleHTTPRequestHandler, directory=folder)) as server:
        yield replace(sites.ask(sites.stock_of), image_url=f"{server.url}/disk.raw")


@pytest.fixture(scope="module")
def product():
    with Fleet() as fleet:
        yield fleet


@pytest.fixture
async def stack():
    async with sites.scratch_stack() as scratch:
        yield scratch


@pytest.fixture
async def admin(admin_cloud, monkeypatch):
    monkeypatch.setenv("OS_CLOUD", admin_cloud)
    async with sites.scratch_stack() as scratch:
        yield scratch


@pytest.fixture(scope="module")
def trustee(admin_cloud):
    """Variables for a server whose own user is not the caller. Its trusts are deleted after."""

    async def trusts(cloud):
        listed = await TRUSTS.list(cloud, trustor_user_id=(await cloud.whoami()).user_id)
        return set(map(TRUSTS.id_of, listed))

    before = sites.ask(trusts)
    yield {"OS_CLOUD": admin_cloud}
    for trust in sites.ask(trusts) - before:
        sites.ask(TRUSTS.delete, trust)


@pytest.fixture
def application_token():
    user = sites.ask(lambda cloud: cloud.whoami()).user_id
    path = f"/users/{user}/application_credentials"
    credentials, made = Collection(KEYSTONE, path, "application_credential", None), []

    async def log_in(cloud, roles):
        wanted = {"name": sites.unique("test"), "roles": [{"name": role} for role in roles]}
        made.append(await credentials.create(cloud, wanted))
        secret = {"id": made[-1]["id"], "secret": made[-1]["secret"]}
        identity = {"methods": ["application_credential"], "application_credential": secret}
        reply = await cloud.call(KEYSTONE, "POST", "/auth/tokens", {"auth": {"identity": identity}})
        return reply.headers["x-subject-token"]

    yield lambda *roles: sites.ask(log_in, roles)
    for credential in made:
        sites.ask(credentials.delete, credential["id"])
