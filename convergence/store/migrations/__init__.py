"""Alembic owns the schema, and two neighbouring releases can run on it together."""

from pathlib import Path

from sqlalchemy import Connection, inspect, select, text

from convergence.store import tables
from convergence.store.database import Database
from convergence.store.sql import Clock

HEAD = "0002"
"""Known here so that an up-to-date database is opened without loading Alembic."""

OLDEST_NEIGHBOUR = "0002"
"""The `HEAD` of the oldest release that may run beside this one. The migrations since that one
only add: nullable columns, tables and indexes."""

_FIRST = "0001"
_MIGRATION_LOCK = 0x636F6E76


class UnknownSchema(Exception):
    def __init__(self, revision: str) -> None:
        super().__init__(f"the database has schema {revision}, from a later release; upgrade first")


class OlderWorkers(Exception):
    def __init__(self, workers: list[str]) -> None:
        super().__init__(
            f"the schema can't be upgraded while workers of an older release hold leases "
            f"({', '.join(workers)}); stop every process of that release"
        )


async def migrate(database: Database) -> None:
    if not database.postgres:
        await database.use_write_ahead_log()
    async with database.write() as connection:
        if database.postgres:
            await connection.execute(text("SET LOCAL idle_in_transaction_session_timeout = 0"))
            await connection.execute(text(f"SELECT pg_advisory_xact_lock({_MIGRATION_LOCK})"))
        await connection.run_sync(_upgrade)


def check_schema(connection: Connection) -> str:
    """The database's revision, unless it is too new for this release to work on."""
    revision: str = connection.scalar(text("SELECT version_num FROM alembic_version"))
    if revision > HEAD:
        known = tables.schemas.c
        oldest = connection.scalar(select(known.oldest_neighbour).where(known.revision == revision))
        if oldest is None or oldest > HEAD:
            raise UnknownSchema(revision)
    return revision


def _upgrade(connection: Connection) -> None:
    if inspect(connection).has_table("alembic_version"):
        if (revision := check_schema(connection)) >= HEAD:
            return
        _require_no_older_workers(connection, revision)

    from alembic import command, config

    settings = config.Config(attributes={"connection": connection})
    settings.set_main_option("script_location", str(Path(__file__).parent).replace("%", "%%"))
    command.upgrade(settings, "head")
    connection.execute(
        tables.schemas.insert().values(revision=HEAD, oldest_neighbour=OLDEST_NEIGHBOUR)
    )


def _require_no_older_workers(connection: Connection, revision: str) -> None:
    # A worker locks this row to take a lease, so none can start between the look and the upgrade.
    connection.execute(select(tables.installation.c.id).with_for_update())
    worker = tables.workers.c
    alive = select(worker.id).where(worker.expires_at > Clock()).order_by(worker.id)
    if revision != _FIRST:  # Its workers did not say which release they were.
        alive = alive.where(worker.schema_revision < OLDEST_NEIGHBOUR)
    if older := list(connection.scalars(alive)):
        raise OlderWorkers(older)
