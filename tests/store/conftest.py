import pytest

from convergence.settings import Settings
from convergence.store.store import Store


@pytest.fixture(params=["sqlite", "postgresql"])
async def store(request, tmp_path):
    url = request.getfixturevalue("database_url") if request.param == "postgresql" else None
    opened = await Store.open(Settings(data_dir=tmp_path, database=url))
    yield opened
    await opened.database.close()
