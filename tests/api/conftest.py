import pytest

from tests.api.kit import serving


@pytest.fixture
async def api(tmp_path):
    async with serving(tmp_path) as served:
        yield served


@pytest.fixture(params=["sqlite", "postgres"])
async def either(request, tmp_path):
    """For what each database does in its own way."""
    database = request.getfixturevalue("database_url") if request.param == "postgres" else None
    async with serving(tmp_path, database=database) as served:
        yield served


@pytest.fixture
async def member(tmp_path):
    """A member's view of a server that asks for tokens."""
    async with serving(tmp_path, auth="token") as served:
        yield served.acting_as("member")
