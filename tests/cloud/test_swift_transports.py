"""The tests of Swift's transports, on the real one."""

import pytest

from tests.api.kit import serving
from tests.guests.test_swift import *  # noqa: F403


@pytest.fixture
async def on_cloud(tmp_path):
    async with serving(tmp_path, max_signal_bytes=4096, max_request_bytes=2**16) as served:
        yield served
