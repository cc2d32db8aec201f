from contextlib import ExitStack

import pytest

from tests.cli.command import Convergence
from tests.support.fleet import Fleet


@pytest.fixture(scope="session")
def server():
    with Fleet(settings={"allow_local": True}) as fleet:
        yield fleet


@pytest.fixture
def alone(tmp_path):
    """The command with no server."""
    with ExitStack() as cleanup:
        yield Convergence(tmp_path, cleanup)


@pytest.fixture
def client(tmp_path, server):
    """The command as a client of the server."""
    with ExitStack() as cleanup:
        yield Convergence(tmp_path, cleanup, url=server.url)
