import asyncio

import pytest

from api.cli.errors import Problem
from api.cli.key_rotation import rotate
from api.revocations import Revocations
from api.tokens import read_token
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


async def test_a_rotation_makes_no_sqlite_database(tmp_path):
    folder = tmp_path / "data"
    with pytest.raises(Problem) as refusal:
        await rotate(Settings(data_dir=folder, secret_key="old"), "new")
    assert str(refusal.value) == (
        f"the database {folder}/convergence.db holds no installation of Convergence; "
        "is CONVERGENCE_DATABASE unset by mistake?"
    )
    assert not folder.exists()


async def test_a_rotation_leaves_an_empty_database_empty_and_names_it(postgres, database_url):
    url = database_url.replace("@", ":hunter2@") + "?sslpassword=hunter2"
    with pytest.raises(Problem, match="holds no installation") as refusal:
        await rotate(Settings(database=url, secret_key="old"), "new")
    assert database_url.partition("@")[2] in str(refusal.value)
    assert "hunter2" not in str(refusal.value)
    assert postgres.sql("SELECT * FROM pg_stat_user_tables", database_url) == []


def test_a_token_that_makes_an_installation_says_so(alone):
    assert f"new installation, in the database {alone.folder}/data/" in alone("token").err
    assert alone("token").err == ""


def test_revoke_ends_a_token_and_refuses_what_is_not_one(alone):
    assert "holds no installation" in alone("revoke", "--all", code=1).err
    token = alone("token", "--role", "admin", "--cloud-admin").out.strip()
    assert "token 2 was not issued by" in alone("revoke", token, token[:-1], code=1).err

    async def is_revoked():
        store = await Store.open(Settings(data_dir=alone.settings["data_dir"]))
        try:
            claims = read_token(store, token)
            assert claims.cloud_admin
            return await Revocations(store).is_revoked(token, claims)
        finally:
            await store.database.close()

    assert not asyncio.run(is_revoked())
    alone("revoke", token)
    assert asyncio.run(is_revoked())
