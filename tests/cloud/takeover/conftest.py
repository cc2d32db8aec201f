"""These tests need HEAT_CONFIG and HEAT_PYTHON; see tests/takeover/second_heat.py."""

import os

import pytest

from tests.cloud.takeover.stage import in_front_of
from tests.support.services import MariaDB, free_port
from tests.takeover.real_heat import Project
from tests.takeover.second_heat import SecondHeat


@pytest.fixture(scope="session")
def the_cloud_ends_as_it_began():
    """Each test has a project of its own, and looks there."""


@pytest.fixture(scope="package")
def site(admin_cloud):
    if not os.environ.keys() >= {"HEAT_CONFIG", "HEAT_PYTHON"}:
        pytest.skip("Set HEAT_CONFIG and HEAT_PYTHON.")
    ports = free_port(), free_port()
    with (
        MariaDB() as database,
        SecondHeat(database, "a key of thirty-two characters..", ports) as heat,
        in_front_of(heat, ports, admin_cloud) as made,
    ):
        yield made


@pytest.fixture
def project(site, admin_cloud):
    made = Project.create(admin_cloud)
    yield made
    left = site.things_of(made)
    made.delete(admin_cloud)
    assert left == []
