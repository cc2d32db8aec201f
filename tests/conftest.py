"""Fixtures for every test. Each xdist worker starts its own servers, when a test first asks."""

import gc
import os
from functools import cache

import pytest

from convergence.providers import catalog
from tests.support.fleet import Fleet, ForkedProcess
from tests.support.services import Postgres, Redis

_SEEDS_AT_ONCE = 50


def pytest_addoption(parser):
    parser.addoption("--cloud", action="store_true", help="run tests/cloud against OS_CLOUD")
    parser.addoption("--service-python", help="run tests/schemas; a Python that has the services")
    parser.addoption("--servers", type=int, default=300, help="in the group whose boots fail")
    parser.addoption("--seeds", type=int, help="how many seeds each seeded test plays")
    parser.addoption("--first-seed", type=int, default=0, help="the seed that they count on from")


def pytest_generate_tests(metafunc):
    if usual := metafunc.definition.get_closest_marker("seeds"):
        first, count = map(metafunc.config.getoption, ("--first-seed", "--seeds"))
        seeds = range(first, first + (count or usual.args[0]))
        if "seed" in metafunc.fixturenames:
            metafunc.parametrize("seed", seeds)
        else:
            batches = [
                seeds[start : start + _SEEDS_AT_ONCE]
                for start in range(0, len(seeds), _SEEDS_AT_ONCE)
            ]
            metafunc.parametrize("seeds", batches, ids=lambda batch: f"{batch[0]}-{batch[-1]}")


def pytest_configure(config):
    config.addinivalue_line(
        "markers", "seeds(count): play it with each `seed`, or many `seeds` at once"
    )
    Fleet.process = ForkedProcess
    catalog.installed = cache(catalog.installed)  # It reads the metadata of every package.
    gc.set_threshold(50_000, 20, 20)  # As the product does: imports make objects and no garbage.
    # A developer's own database or cloud must never be what a test acts on by accident.
    prefixes = ("CONVERGENCE_",) if config.getoption("--cloud") else ("CONVERGENCE_", "OS_")
    for name in [name for name in os.environ if name.startswith(prefixes)]:
        del os.environ[name]


def pytest_collection_finish():
    gc.freeze()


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
