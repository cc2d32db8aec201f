import pytest

from api.cli.problems import Problem
from api.cli.rotation import rotate
from convergence.settings import Settings
from convergence.store.keyring import WrongKey
from convergence.store.store import Store
from tests.cli.command import EXAMPLES
from tests.support.fleet import Fleet


async def signature(settings):
    """The same for as long as the stored values can be read."""
    store = await Store.open(settings)
    await store.database.close()
    return store.keyring.digest("anything")


def test_a_token_opens_its_project_also_after_the_key_is_rotated(alone):
    with Fleet(settings={"auth": "token", "data_dir": alone.settings["data_dir"]}) as fleet:
        alone.settings["url"] = fleet.url
        assert "CONVERGENCE_TOKEN" in alone("list", code=1).err
        alone.settings["token"] = alone("token", "--project", "shop").out.strip()
        alone("rotate-key")
        greeted = alone("up", EXAMPLES / "hello.yaml", "--name", "hello", "-P", "who=shop")
        assert greeted.out.startswith("greeting = Hello, shop!")


async def test_a_generated_key_is_replaced_and_stays_private(tmp_path):
    settings, file = Settings(data_dir=tmp_path), tmp_path / "secret.key"
    before, old = await signature(settings), file.read_text()
    await rotate(settings, None)
    assert await signature(settings) == before
    assert file.stat().st_mode & 0o777 == 0o600
    with pytest.raises(WrongKey):
        await signature(Settings(data_dir=tmp_path, secret_key=old))


async def test_a_rotation_that_died_before_the_rename_is_finished_by_the_next(tmp_path):
    settings, file = Settings(data_dir=tmp_path), tmp_path / "secret.key"
    before, old = await signature(settings), file.read_text()
    await rotate(settings, None)
    file.rename(tmp_path / "secret.key.new")
    file.write_text(old)
    await rotate(settings, None)
    assert await signature(settings) == before


async def test_a_given_key_is_replaced_only_by_a_given_key(tmp_path):
    settings = Settings(data_dir=tmp_path, secret_key="old")
    before = await signature(settings)
    with pytest.raises(Problem, match="--new-key-file"):
        await rotate(settings, None)
    await rotate(settings, "new")
    assert await signature(Settings(data_dir=tmp_path, secret_key="new")) == before
