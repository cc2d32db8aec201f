import json
import uuid
from contextlib import contextmanager

import pytest

from tests.support.client import Client
from tests.support.fleet import Fleet, until
from tests.support.services import PATIENCE


class Operator(Client):
    """A client of /ops/v1 too."""

    def ops(self, path):
        return f"/ops/v1/{self.project}/stacks/{path}"

    def get(self, path, **query):
        return self.call("GET", self.ops(path), params=query)

    def post(self, path, **body):
        return self.call("POST", self.ops(path), json=body)

    def progress_when(self, name, condition):
        def reading():
            summary = self.get(f"{name}/progress")
            return summary if condition(summary) else None

        return until(reading, f"the progress of {name}")

    def at_rest(self, name):
        return self.progress_when(name, lambda s: all(o["finished_at"] for o in s["operations"]))

    def latest(self, name):
        return self.get(f"{name}/operations/{self.operations(name)[0]['id']}")

    @contextmanager
    def stream(self, name, last_id=None, **query):
        """Yields pairs of an id and the parts that came with it."""
        options = {"params": query, "headers": {"Last-Event-ID": last_id}, "timeout": PATIENCE}
        with self.http.get(self.url + self.ops(f"{name}/live"), stream=True, **options) as reply:
            reply.raise_for_status()
            lines = (line.partition(b": ")[2] for line in reply.iter_lines() if line[1:])
            yield ((id.decode(), json.loads(data)) for id, data in zip(lines, lines, strict=False))

    def snapshot(self, name, **query):
        with self.stream(name, **query) as messages:
            return next(messages)[1]


@pytest.fixture(scope="module", params=["sqlite", "postgresql"])
def server(request):
    settings = {"allow_local": True}
    if request.param == "postgresql":
        postgres = request.getfixturevalue("postgres")
        postgres.start()
        settings["database"] = postgres.create_database()
    with Fleet(settings=settings) as fleet:
        yield fleet


@pytest.fixture
def client(server):
    return Operator(server.url, project=f"p{uuid.uuid4().hex[:8]}")


@pytest.fixture
def stranger(server):
    return Operator(server.url, project="another")
