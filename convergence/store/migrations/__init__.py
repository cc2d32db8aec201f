"""Alembic owns the schema."""

from pathlib import Path

from sqlalchemy import Connection, inspect, text

from convergence.store.database import Database

HEAD = "0002"
"""Known here so that an up-to-date database is opened without loading Alembic."""

_MIGRATION_LOCK = 0x636F6E76


class UnknownSchema(Exception):
    def __init__(self, revision: str) -> None:
        super().__init__(f"the database has schema {revision}, from a later release; upgrade first")


async def migrate(database: Database) -> None:
    if not database.postgres:
        await database.use_write_ahead_log()
    async with database.write() as connection:
        if database.postgres:
            await connection.execute(text("SET LOCAL idle_in_transaction_session_timeout = 0"))
            await connection.execute(text(f"SELECT pg_advisory_xact_lock({_MIGRATION_LOCK})"))
        await connection.run_sync(_upgrade)


def _upgrade(connection: Connection) -> None:
    if inspect(connection).has_table("alembic_version"):
        revision = connection.scalar(text("SELECT version_num FROM alembic_version"))
        if revision == HEAD:
            return
        if revision > HEAD:
            raise UnknownSchema(revision)

    from alembic import command, config

    settings = config.Config(attributes={"connection": connection})
    settings.set_main_option("script_location", str(Path(__file__).parent).replace("%", "%%"))
    command.upgrade(settings, "head")
