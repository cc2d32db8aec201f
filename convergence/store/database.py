"""Connections to PostgreSQL or SQLite, and the one error that means "not now"."""

import asyncio
from collections.abc import AsyncIterator, Iterator, Mapping, Sequence
from contextlib import asynccontextmanager, contextmanager, nullcontext
from functools import partial
from pathlib import Path
from typing import Any

import asyncpg
from sqlalchemy import URL, Connection, Executable, event, exc, inspect, make_url, text
from sqlalchemy.ext.asyncio import AsyncConnection, AsyncEngine, create_async_engine
from tenacity import retry, retry_if_exception, stop_after_delay, wait_random

from convergence.store.address import BadAddress, Server
from convergence.store.sql import Link, Query

LOCK_NOT_AVAILABLE = "55P03"

# SQLSTATE classes: connection, no such database, transaction rolled back or timed out, out of
# resources, shutting down, I/O.
_OUTAGES = ("08", "25P03", "3D", "40", "53", "57", "58")
_SQLITE_OUTAGES = ("SQLITE_BUSY", "SQLITE_FULL", "SQLITE_IOERR", "SQLITE_CANTOPEN")
_SQLITE_PATIENCE = 30

# Writes go by key. Left to itself, the planner would scan a large table to join it to a batch.
_BY_KEY_ALONE = dict.fromkeys(("enable_seqscan", "enable_hashjoin", "enable_mergejoin"), "off")
# Planning takes twice as long as running a small statement. Those of the hot path are written so
# that one index alone can serve them, and so a plan made for an empty table suits a full one.
_PLANNED_ONCE = {"plan_cache_mode": "force_generic_plan", "enable_bitmapscan": "off"}


class Unavailable(Exception):
    """The database is out of reach. A write that raises this may or may not have happened."""


DRIVER_ERRORS = exc.DBAPIError, exc.ArgumentError, asyncpg.PostgresError
"""What opening a database may raise besides `Unavailable`, such as for a wrong password."""


def sqlstate(error: BaseException) -> str:
    cause = getattr(error, "orig", error)
    return str(getattr(cause, "sqlstate", None) or getattr(cause, "sqlite_errorname", ""))


@contextmanager
def _outages() -> Iterator[None]:
    try:
        yield
    except asyncpg.ClientConfigurationError as error:
        raise BadAddress(str(error)) from error
    except (
        OSError,
        exc.TimeoutError,
        asyncpg.InterfaceError,
        asyncpg.InternalClientError,
    ) as error:
        raise Unavailable(str(error) or type(error).__name__) from error
    except (exc.DBAPIError, asyncpg.PostgresError) as error:
        cause = getattr(error, "orig", error).__cause__
        if isinstance(cause, asyncpg.ClientConfigurationError):  # As SQLAlchemy 2.1 wraps it.
            raise BadAddress(str(cause)) from error
        lost = getattr(error, "connection_invalidated", False)
        if lost or sqlstate(error).startswith(_OUTAGES + _SQLITE_OUTAGES):
            raise Unavailable(str(getattr(error, "orig", error))) from error
        raise


class Database:
    def __init__(self, url: str | URL, lease_seconds: float) -> None:
        self.postgres = str(url).lower().startswith("postgres")
        self._direct: asyncpg.Pool | None = None
        if self.postgres:
            server = Server.at(str(url))
            self.name = server.name
            """Says which database this is, and holds no secret."""
            self._new_direct = partial(_direct, server, lease_seconds)
            self._direct = self._new_direct()
            self._reads = _postgres(server, lease_seconds, 3, {})
            self._writes = _postgres(server, lease_seconds, 3, _BY_KEY_ALONE)
            self._vital = _postgres(server, lease_seconds, 1, _BY_KEY_ALONE)
        else:
            address = make_url(url).set(drivername="sqlite+aiosqlite")
            self.name = str(Path(address.database or "").absolute())
            self._reads, self._writes = _sqlite(address, "reads"), _sqlite(address, "writes")
            self._vital = self._writes
        self._reads.update_execution_options(isolation_level="AUTOCOMMIT")
        # SQLite has one writer; queueing here is fairer and faster than its busy handler.
        self._turn = nullcontext() if self.postgres else asyncio.Lock()

    # SQLite's own busy timeout does not cover this statement, which turns a read into a write.
    @retry(
        retry=retry_if_exception(lambda error: sqlstate(error.__cause__ or error) == "SQLITE_BUSY"),
        wait=wait_random(0.01, 0.1),
        stop=stop_after_delay(_SQLITE_PATIENCE),
        reraise=True,
    )
    async def use_write_ahead_log(self) -> None:
        """For SQLite, which keeps the mode in the file. Readers then never wait for the writer."""
        await self.read(text("PRAGMA journal_mode=WAL"))

    async def has_table(self, name: str) -> bool:
        if not self.postgres and not Path(self.name).exists():  # Connecting would make the file.
            return False
        with _outages():
            async with self._reads.connect() as connection:
                return await connection.run_sync(lambda plain: inspect(plain).has_table(name))

    async def read(
        self, statement: Executable, parameters: Mapping[str, Any] | None = None
    ) -> Sequence[Any]:
        with _outages():
            async with self._reads.connect() as connection:
                return (await connection.execute(statement, parameters)).all()

    @asynccontextmanager
    async def write(self, *, vital: bool = False) -> AsyncIterator[AsyncConnection]:
        """A transaction. A vital one has a connection that nothing else can use up."""
        with _outages():
            async with self._turn, (self._vital if vital else self._writes).begin() as connection:
                yield connection

    @asynccontextmanager
    async def write_directly(self) -> AsyncIterator[Link]:
        """A transaction for `Query` and `Write` alone, which PostgreSQL gets past SQLAlchemy."""
        if self._direct is None:
            async with self.write() as connection:
                yield connection
        else:
            with _outages():
                async with (await self._direct).acquire() as driver, driver.transaction():
                    yield driver

    async def fetch(
        self, query: Query, values: Mapping[str, Any], *, writes: bool = False
    ) -> Sequence[Any]:
        """A statement that is a transaction by itself."""
        if self._direct is not None:
            with _outages():
                return await (await self._direct).fetch(*query.for_asyncpg(values))  # type: ignore[no-any-return]
        if not writes:
            return await self.read(query.statement, values)
        async with self.write() as connection:
            return (await connection.execute(query.statement, values)).all()

    async def close(self) -> None:
        for engine in {self._reads, self._writes, self._vital}:
            await engine.dispose()
        if self._direct is not None:
            (await self._direct).terminate()
            self._direct = self._new_direct()


def _connection_options(
    server: Server, lease_seconds: float, planner: Mapping[str, str]
) -> dict[str, Any]:
    return {
        **server.arguments,
        # After a failover that drops packets, a statement would otherwise hang for good.
        "command_timeout": 120,
        "statement_cache_size": 500,
        "server_settings": {
            "application_name": "convergence",  # The sweeper knows our sessions by it.
            # A frozen process must let go of a tree before its lease runs out.
            "idle_in_transaction_session_timeout": str(int(lease_seconds * 700)),
            # Tables grow a thousandfold in seconds, far faster than their statistics.
            "plan_cache_mode": "force_custom_plan",
            "random_page_cost": "1.1",
            "jit": "off",
            **planner,
        },
    }


def _direct(server: Server, lease_seconds: float) -> asyncpg.Pool:
    """It is ready when awaited, and connects when first used."""

    async def leave_as_it_is(connection: asyncpg.Connection) -> None:
        """The default reset is a round trip, and we leave nothing to undo."""

    return asyncpg.create_pool(
        min_size=0,
        max_size=5,
        reset=leave_as_it_is,
        **_connection_options(server, lease_seconds, _BY_KEY_ALONE | _PLANNED_ONCE),
    )


def _postgres(
    server: Server, lease_seconds: float, size: int, planner: Mapping[str, str]
) -> AsyncEngine:
    engine = create_async_engine(
        "postgresql+asyncpg://",
        pool_size=size,
        max_overflow=size,
        hide_parameters=True,
        connect_args=_connection_options(server, lease_seconds, planner)
        | {"prepared_statement_cache_size": 500},
    )

    @event.listens_for(engine.sync_engine, "checkout")
    def discard_if_closed(connection: Any, *_: object) -> None:
        if connection.driver_connection.is_closed():
            raise exc.DisconnectionError

    return engine


def _sqlite(address: URL, purpose: str) -> AsyncEngine:
    engine = create_async_engine(
        address, hide_parameters=True, connect_args={"timeout": _SQLITE_PATIENCE}
    )

    @event.listens_for(engine.sync_engine, "connect")
    def configure(connection: Any, _: object) -> None:
        connection.isolation_level = None
        cursor = connection.cursor()
        for pragma in ("case_sensitive_like=ON", "cache_size=-65536"):
            cursor.execute(f"PRAGMA {pragma}")
        cursor.close()

    if purpose == "writes":

        @event.listens_for(engine.sync_engine, "begin")
        def take_the_write_lock(connection: Connection) -> None:
            connection.exec_driver_sql("BEGIN IMMEDIATE")

    return engine
