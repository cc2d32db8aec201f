"""The schema and the secret key."""

import asyncio
import sqlite3
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import text

from convergence.settings import Settings
from convergence.store import tables
from convergence.store.keyring import WrongKey
from convergence.store.migrations import HEAD, UnknownSchema
from convergence.store.store import Store


@pytest.fixture(params=["sqlite", "postgresql"])
def opened(request, tmp_path):
    url = request.getfixturevalue("database_url") if request.param == "postgresql" else None

    async def open_store(**settings):
        store = await Store.open(Settings(data_dir=tmp_path, database=url, **settings))
        await store.database.close()  # It connects again when it is next used.
        return store

    return open_store


async def test_the_migrations_build_the_schema_that_the_code_describes(opened):
    store = await opened()
    async with store.database.write() as connection:
        context = await connection.run_sync(MigrationContext.configure)
        differences = await connection.run_sync(
            lambda _: compare_metadata(context, tables.metadata)
        )
        revision = await connection.scalar(text("SELECT version_num FROM alembic_version"))
    await store.database.close()
    assert (differences, revision) == ([], HEAD)


async def test_processes_that_start_together_share_one_key_and_no_ids(opened):
    stores = await asyncio.gather(*(opened() for _ in range(4)))
    sealed = stores[0].keyring.seal({"password": "hunter2"})
    assert b"hunter2" not in sealed
    assert [store.keyring.open(sealed) for store in stores] == [{"password": "hunter2"}] * 4
    assert len({store.new_id() for store in stores for _ in range(3)}) == 12


async def test_a_new_sqlite_file_that_another_process_is_writing_is_waited_for(tmp_path):
    with closing(sqlite3.connect(tmp_path / "convergence.db")) as other:
        other.execute("BEGIN IMMEDIATE")
        asyncio.get_running_loop().call_later(0.5, other.rollback)
        store = await Store.open(Settings(data_dir=tmp_path))
    assert await store.read(text("PRAGMA journal_mode")) == [("wal",)]
    await store.database.close()


async def test_after_a_rotation_only_the_new_key_opens_the_same_values(opened):
    store = await opened(secret_key="old")
    sealed = store.keyring.seal("kept")
    await store.rotate_key("new")
    await store.database.close()
    with pytest.raises(WrongKey):
        await opened(secret_key="old")
    assert (await opened(secret_key="new")).keyring.open(sealed) == "kept"


async def test_a_database_of_a_later_release_is_refused(opened):
    store = await opened()
    async with store.database.write() as connection:
        await connection.execute(text("UPDATE alembic_version SET version_num = '9999'"))
    await store.database.close()
    with pytest.raises(UnknownSchema, match="9999"):
        await opened()
