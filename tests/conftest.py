"""Fixtures for every test. Each xdist worker starts its own servers, when a test first asks."""

import os

import pytest

from tests.support.services import Postgres, Redis


def pytest_addoption(parser):
    parser.addoption("--cloud", action="store_true", help="run tests/cloud against OS_CLOUD")


def pytest_configure(config):
    # A developer's own database or cloud must never be what a test acts on by accident.
    prefixes = ("CONVERGENCE_",) if config.getoption("--cloud") else ("CONVERGENCE_", "OS_")
    for name in [name for name in os.environ if name.startswith(prefixes)]:
        del os.environ[name]


@pytest.fixture(scope="session")
def postgres():
    with Postgres() as server:
        yield server


@pytest.fixture(scope="session")
def redis():
    with Redis() as server:
        yield server


@pytest.fixture
def database_url(postgres):
    """An empty database. The server is started again if the test left it down."""
    url = postgres.create_database()
    yield url
    postgres.start()
    postgres.drop_database(url)


@pytest.fixture
def broker_url(redis):
    """An empty broker. The server is started again if the test left it down."""
    redis.flush()
    yield redis.url
    redis.start()
