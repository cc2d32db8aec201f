"""Nothing is destroyed by surprise, and nothing is left stuck."""

import pytest

from tests.providers.openstack.conftest import fake, stock  # noqa: F401
from tests.support.stacks import open_site


@pytest.fixture
async def site(tmp_path):
    async with open_site(tmp_path) as opened:
        yield opened


@pytest.fixture
async def idle_site(tmp_path):
    """Its workers are too busy to take anything, until the test runs one."""
    async with open_site(tmp_path, worker=False) as opened:
        yield opened


@pytest.fixture
async def cloud_site(fake, tmp_path):  # noqa: F811
    async with open_site(tmp_path) as opened:
        yield opened


@pytest.fixture
def short_grace(monkeypatch):
    """Ask for it before the site."""
    monkeypatch.setenv("CONVERGENCE_CANCEL_GRACE_SECONDS", "0.05")
