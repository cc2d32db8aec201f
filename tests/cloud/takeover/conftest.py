"""These tests need HEAT_CONFIG and HEAT_PYTHON; see tests/takeover/second_heat.py."""

import pytest

from tests.cloud.takeover.stage import second_site
from tests.takeover.real_heat import Project


@pytest.fixture(scope="session")
def the_cloud_ends_as_it_began():
    """Each test has a project of its own, and looks there."""


@pytest.fixture(scope="package")
def site(admin_cloud):
    with second_site(admin_cloud) as made:
        yield made


@pytest.fixture
def project(site, admin_cloud):
    made = Project.create(admin_cloud)
    yield made
    left = site.things_of(made)
    made.delete(admin_cloud)
    assert left == []
