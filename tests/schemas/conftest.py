"""Requests checked by the services' own code. Collected only with `--service-python`."""

from tests.providers.openstack.conftest import fake, stock  # noqa: F401


def pytest_ignore_collect(collection_path, config):
    return None if config.getoption("--service-python") else True
