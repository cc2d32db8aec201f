"""The fake cloud, behind the fixtures that tests/cloud puts a real one behind."""

import pytest

from convergence.providers.openstack.base import provider
from convergence.providers.openstack.client import retries
from tests.fakecloud import FakeCloud
from tests.providers.openstack import sites
from tests.support.fleet import Fleet


@pytest.fixture
def fake(tmp_path, monkeypatch):
    with FakeCloud() as cloud:
        for name, value in cloud.environment(tmp_path).items():
            monkeypatch.setenv(name, value)
        monkeypatch.setattr(provider, "FIRST_POLL_SECONDS", 0.005)
        monkeypatch.setattr(retries, "FIRST_BACKOFF_SECONDS", 0.001)
        yield cloud


@pytest.fixture
def stock():
    return sites.Stock("cirros", "ubuntu-22.04", "m1.tiny", "m1.small", "public")


@pytest.fixture
async def stack(fake):
    # Small pages, so that any list that forgets the later ones is caught.
    fake.page_size = 2
    before = fake.census()
    async with sites.scratch_stack(patience=4) as scratch:
        yield scratch
        fake.faults.clear()
    assert fake.census() == before


@pytest.fixture
def admin(stack, fake):
    fake["servers"].shows_user_data = True
    return stack


@pytest.fixture(scope="module")
def product(tmp_path_factory):
    """A server with a fake cloud of its own, in which its stacks must leave nothing."""
    with FakeCloud() as cloud, pytest.MonkeyPatch.context() as patch:
        for name, value in cloud.environment(tmp_path_factory.mktemp("cloud")).items():
            patch.setenv(name, value)
        before = cloud.census()
        with Fleet() as fleet:
            yield fleet
        assert cloud.census() == before


@pytest.fixture(scope="module")
def shared_fake(tmp_path_factory):
    with FakeCloud() as cloud, pytest.MonkeyPatch.context() as patch:
        for name, value in cloud.environment(tmp_path_factory.mktemp("cloud")).items():
            patch.setenv(name, value)
        patch.setattr(provider, "FIRST_POLL_SECONDS", 0.005)
        cloud["executions"].outcome = {"state": "SUCCESS"}
        yield cloud


@pytest.fixture(scope="module")
def trustee(shared_fake):
    """Variables for a server that acts for its callers."""
    return {}


@pytest.fixture
def application_token(shared_fake):
    (user,), (project,) = (shared_fake[kind].where(name="demo") for kind in ("users", "projects"))
    tokens, methods = shared_fake["tokens"], ["application_credential"]
    return lambda *roles: tokens.issue(user, project, roles, methods=methods)["id"]
