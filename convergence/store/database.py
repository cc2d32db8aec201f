"""Connections to PostgreSQL or SQLite, and the one error that means "not now"."""

import asyncio
import shutil
import time
from collections.abc import AsyncIterator, Callable, Iterator, Mapping, Sequence
from contextlib import asynccontextmanager, contextmanager, nullcontext, suppress
from functools import partial
from pathlib import Path
from typing import Any, cast

import asyncpg
from sqlalchemy import URL, Connection, Executable, QueuePool, event, exc, inspect, make_url, text
from sqlalchemy.ext.asyncio import AsyncConnection, AsyncEngine, create_async_engine
from tenacity import retry, retry_if_exception, stop_after_delay, wait_random

from convergence.store.address import BadAddress, Server
from convergence.store.connections import Connections
from convergence.store.sql import Link, Query

LOCK_NOT_AVAILABLE = "55P03"
_READ_ONLY = "25006"

_OUT_OF_REACH = OSError, exc.TimeoutError, asyncpg.InterfaceError, asyncpg.InternalClientError
# SQLSTATE classes: connection, a standby, no such database, transaction rolled back or timed out,
# out of resources, shutting down, I/O.
_OUTAGES = ("08", _READ_ONLY, "25P03", "3D", "40", "53", "57", "58")
_SQLITE_OUTAGES = ("SQLITE_BUSY", "SQLITE_FULL", "SQLITE_IOERR", "SQLITE_CANTOPEN")
_SQLITE_PATIENCE = 30
_SECONDS_TO_CLOSE = 1

_DISK_FAULTS = ("53100", "58030", "SQLITE_FULL", "SQLITE_IOERR")
_LEAST_FREE_BYTES = 2**20
_DISK_IN_DOUBT_SECONDS = 3
# Rows may still fit into the pages that a table has, but these need a file of 200 KB.
_SPILL_TO_DISK = "SET LOCAL work_mem = '64kB'", "SELECT count(*) FROM generate_series(1, 15000)"
_WRITE_NOTHING_NEW = (
    "UPDATE installation SET id = id "
    "WHERE id IN (SELECT id FROM installation FOR UPDATE SKIP LOCKED)"
)

_DIRECT_AT_FIRST = 3
# asyncpg looks each of these up in the catalog, once for every connection.
_ARRAY_TYPES = "SELECT NULL::int8[], NULL::int4[], NULL::float8[], NULL::bool[], NULL::bytea[]"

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


def _translated(error: Exception) -> Exception | None:
    """Our own error for one of the drivers', unless it is the statement's own fault."""
    driver_error = getattr(error, "orig", None) or error
    for cause in (error, driver_error.__cause__):  # SQLAlchemy 2.1 wraps it.
        if isinstance(cause, asyncpg.ClientConfigurationError):
            return BadAddress(str(cause))
    if (
        isinstance(error, _OUT_OF_REACH)
        or getattr(error, "connection_invalidated", False)
        or sqlstate(error).startswith(_OUTAGES + _SQLITE_OUTAGES)
    ):
        return Unavailable(str(driver_error) or type(error).__name__)
    return None


class Database:
    def __init__(self, url: str | URL, lease_seconds: float) -> None:
        self.postgres = str(url).lower().startswith("postgres")
        self._direct: asyncpg.Pool | None = None
        self.connections: Connections | None = None
        self._disk_in_doubt_until = 0.0
        if self.postgres:
            server = Server.at(str(url))
            self.name = server.name
            """Says which database this is, and holds no secret."""
            self.connections = connections = Connections(server, lease_seconds)
            usual = _session_settings(lease_seconds)
            self._new_direct = partial(_direct, connections, usual | _BY_KEY_ALONE | _PLANNED_ONCE)
            self._direct = self._new_direct()
            self._reads = _postgres(connections, 3, usual)
            self._reads.update_execution_options(isolation_level="AUTOCOMMIT")
            self._writes = _postgres(connections, 3, usual | _BY_KEY_ALONE)
            self._vital = _postgres(connections, 1, usual | _BY_KEY_ALONE)
        else:
            address = make_url(url).set(drivername="sqlite+aiosqlite")
            self.name = str(Path(address.database or "").absolute())
            self._reads, self._writes = _sqlite(address, "reads"), _sqlite(address, "writes")
            self._vital = self._writes
        # SQLite has one writer; queueing here is fairer and faster than its busy handler.
        self._turn = nullcontext() if self.postgres else asyncio.Lock()
        self._queue = nullcontext() if self.postgres else asyncio.Lock()

    @property
    def timeline(self) -> str | None:
        return self.connections.timeline if self.connections else None

    @contextmanager
    def telling_of_losses(self, listener: Callable[[str], None]) -> Iterator[None]:
        """The listener is given the cause whenever all connections are dropped."""
        listeners = self.connections.on_loss if self.connections else set()
        listeners.add(listener)
        try:
            yield
        finally:
            listeners.remove(listener)

    @contextmanager
    def _outages(self) -> Iterator[None]:
        try:
            yield
        except Exception as error:
            if sqlstate(error).startswith(_DISK_FAULTS):
                self._disk_in_doubt_until = time.monotonic() + _DISK_IN_DOUBT_SECONDS
            elif sqlstate(error) == _READ_ONLY and self.connections:
                # The address may lead to the new primary by now.
                self.connections.drop("the database is read-only", shun_host=True)
            if ours := _translated(error):
                raise ours from error
            raise

    async def connect_ahead(self) -> None:
        """Open the connections that one stack needs, which would otherwise double its time."""

        async def learn_types(driver: Any) -> None:
            await driver.fetch(_ARRAY_TYPES)

        async def of_engine(engine: AsyncEngine) -> None:
            async with engine.connect() as connection:
                await learn_types((await connection.get_raw_connection()).driver_connection)

        if self._direct is not None:
            with suppress(Unavailable), self._outages():
                direct = await self._direct
                await asyncio.gather(*(learn_types(direct) for _ in range(_DIRECT_AT_FIRST)))
                for engine in self._reads, self._writes:
                    await of_engine(engine)

    async def require_writable(self) -> None:
        """Raises `Unavailable` unless a new stack could be stored now."""
        in_doubt_until = self._disk_in_doubt_until
        if self.postgres:
            async with self.write() as connection:
                for statement in (*_SPILL_TO_DISK, _WRITE_NOTHING_NEW):
                    await connection.execute(text(statement))
        else:
            await self.read(text("SELECT id FROM installation"))
            with self._outages():
                if shutil.disk_usage(self.name).free < _LEAST_FREE_BYTES:
                    raise Unavailable("the disk is full")
        if time.monotonic() < in_doubt_until:  # A quota, say, that the look above can't see.
            raise Unavailable("the disk has just refused a write")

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
        with self._outages():
            async with self._reads.connect() as connection:
                return await connection.run_sync(lambda plain: inspect(plain).has_table(name))

    async def read(
        self, statement: Executable, parameters: Mapping[str, Any] | None = None
    ) -> Sequence[Any]:
        with self._outages():
            async with self._reads.connect() as connection:
                return (await connection.execute(statement, parameters)).all()

    @asynccontextmanager
    async def write(self, *, vital: bool = False) -> AsyncIterator[AsyncConnection]:
        """A transaction. A vital one has a connection of its own, or on SQLite jumps the queue."""
        queue, engine = (nullcontext(), self._vital) if vital else (self._queue, self._writes)
        with self._outages():
            async with queue, self._turn, engine.begin() as connection:
                yield connection

    @asynccontextmanager
    async def write_directly(self) -> AsyncIterator[Link]:
        """A transaction for `Query` and `Write` alone, which PostgreSQL gets past SQLAlchemy."""
        if self._direct is None:
            async with self.write() as connection:
                yield connection
        else:
            with self._outages():
                async with (await self._direct).acquire() as driver, driver.transaction():
                    yield driver

    async def fetch(
        self, query: Query, values: Mapping[str, Any], *, writes: bool = False
    ) -> Sequence[Any]:
        """A statement that is a transaction by itself."""
        if self._direct is not None:
            with self._outages():
                return await (await self._direct).fetch(*query.for_asyncpg(values))  # type: ignore[no-any-return]
        if not writes:
            return await self.read(query.statement, values)
        async with self.write() as connection:
            return (await connection.execute(query.statement, values)).all()

    async def close(self) -> None:
        for engine in {self._reads, self._writes, self._vital}:
            # A shared read outlives those who asked for it, and must give its connection back.
            deadline = time.monotonic() + _SECONDS_TO_CLOSE
            while cast(QueuePool, engine.pool).checkedout() and time.monotonic() < deadline:
                await asyncio.sleep(0.005)
            await engine.dispose()
        if self._direct is not None:
            (await self._direct).terminate()
            self._direct = self._new_direct()
        if self.connections:
            self.connections.close()


def _session_settings(lease_seconds: float) -> dict[str, str]:
    return {
        # A frozen process must let go of a tree before its lease runs out.
        "idle_in_transaction_session_timeout": str(int(lease_seconds * 700)),
        # Tables grow a thousandfold in seconds, far faster than their statistics.
        "plan_cache_mode": "force_custom_plan",
        "random_page_cost": "1.1",
        "jit": "off",
    }


def _direct(connections: Connections, settings: Mapping[str, str]) -> asyncpg.Pool:
    """It is ready when awaited, and connects when first used."""

    async def leave_as_it_is(connection: asyncpg.Connection) -> None:
        """The default reset is a round trip, and we leave nothing to undo."""

    return asyncpg.create_pool(
        min_size=0,
        max_size=5,
        reset=leave_as_it_is,
        connect=lambda *_, **__: connections.open(settings),
    )


def _postgres(connections: Connections, size: int, settings: Mapping[str, str]) -> AsyncEngine:
    engine = create_async_engine(
        "postgresql+asyncpg://",
        pool_size=size,
        max_overflow=size,
        hide_parameters=True,
        connect_args={
            "async_creator_fn": partial(connections.open, settings),
            "prepared_statement_cache_size": 500,
        },
    )

    @event.listens_for(engine.sync_engine, "checkout")
    def discard_if_closed(connection: Any, *_: object) -> None:
        if connection.driver_connection.is_closed():
            raise exc.DisconnectionError

    return engine


def _sqlite(address: URL, purpose: str) -> AsyncEngine:
    engine = create_async_engine(
        address,
        hide_parameters=True,
        connect_args={"timeout": _SQLITE_PATIENCE},
        # Each connection is a thread. Many busy readers would starve the writer of the GIL.
        pool_size=2,
        max_overflow=0,
        pool_timeout=None,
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
