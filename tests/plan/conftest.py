import pytest
from aiohttp.test_utils import TestClient, TestServer

from api.app import make_app
from tests.support.engine import running


@pytest.fixture
async def engine(tmp_path):
    async with running(tmp_path, max_resources=2000) as harness:
        yield harness


@pytest.fixture
async def call(engine):
    """Sends a JSON body to the API, and gives the reply, which must have the status."""
    async with TestClient(TestServer(make_app(engine.services))) as client:

        async def send(method, path, status=200, **body):
            response = await client.request(method, path, json=body)
            assert response.status == status, await response.text()
            return await response.json()

        yield send
