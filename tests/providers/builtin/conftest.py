import json
import time

import pytest

from convergence.providers.builtin import TYPES, wait_conditions, waiting
from convergence.providers.openstack.client.errors import CloudError
from convergence.providers.openstack.client.reply import Reply
from convergence.providers.testing import MemoryContext


class Clock:
    def __init__(self):
        self.now = float(int(time.time()))

    def time(self):
        return self.now


class OneServerCloud:
    async def call(self, api, method, path):
        if (api.service, method, path) != ("compute", "GET", "/servers/web"):
            raise CloudError(404, "Instance could not be found.")
        server = {
            "image": {"id": "debian"},
            "flavor": {"id": "small"},
            "key_name": "ops",
            "security_groups": [{"name": "default"}],
        }
        return Reply(200, {}, json.dumps({"server": server}).encode())


@pytest.fixture
def context():
    return MemoryContext(TYPES)


@pytest.fixture
def cloud_context():
    """Its cloud has one server, `web`."""
    return MemoryContext(TYPES, OneServerCloud())


@pytest.fixture
def clock(monkeypatch):
    clock = Clock()
    for module in (waiting, wait_conditions):
        monkeypatch.setattr(module, "time", clock)
    return clock
