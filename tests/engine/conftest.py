import pytest

from tests.support.engine import running


@pytest.fixture
async def engine(tmp_path):
    async with running(tmp_path) as harness:
        yield harness
        assert harness.world.violations == []


@pytest.fixture(params=["embedded", "fleet"])
def backing(request):
    """Settings for each of the two ways to run."""
    if request.param == "embedded":
        return {}
    return {
        "database": request.getfixturevalue("database_url"),
        "broker": request.getfixturevalue("broker_url"),
    }


@pytest.fixture
async def either(tmp_path, backing):
    async with running(tmp_path, **backing) as harness:
        yield harness
        assert harness.world.violations == []
