import pytest

from convergence.providers.builtin import temp_urls
from tests.api.kit import serving
from tests.providers.openstack.conftest import fake, stock  # noqa: F401


@pytest.fixture
async def member(tmp_path):
    async with serving(tmp_path, auth="token") as served:
        yield served.acting_as("member")


@pytest.fixture
async def on_cloud(fake, tmp_path, monkeypatch):  # noqa: F811
    """A server whose stacks must leave nothing in the cloud. tests/cloud has a real one."""
    monkeypatch.setattr(temp_urls, "POLL_SECONDS", 0.05)
    fake.page_size, before = 2, fake.census()
    async with serving(tmp_path, max_signal_bytes=4096, max_request_bytes=2**16) as served:
        yield served
    assert fake.census() == before
