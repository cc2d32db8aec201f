import pytest


@pytest.fixture(params=["sqlite", "postgresql"])
def database(request):
    """Settings that choose each database in turn."""
    if request.param == "sqlite":
        return {}
    return {"database": request.getfixturevalue("database_url")}
