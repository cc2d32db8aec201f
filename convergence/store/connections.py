"""Opens a process's connections to PostgreSQL, and drops them all when they have gone silent.

A silent connection looks like a slow statement. So one more, the sentinel, only ever asks what
takes no time. It is opened before the others and to the same host, so a failover that cuts off any
of them cuts it off too.
"""

import asyncio
from collections import deque
from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import Any
from weakref import WeakSet

import asyncpg
import structlog

from convergence.store.address import Server

log = structlog.get_logger()

_NAMED = {"application_name": "convergence"}  # The sweeper knows our sessions by it.
_STATEMENT_SECONDS = 120
_PROBES_PER_LEASE = 10
_TICK = 0.1
_TIMELINE = (
    "SELECT CASE WHEN NOT pg_is_in_recovery() "
    "THEN left(pg_walfile_name(pg_current_wal_lsn()), 8) END"
)
_NO_TIMELINE = "SELECT NULL"
_FAILURES = OSError, asyncpg.PostgresError, asyncpg.InterfaceError, asyncpg.InternalClientError


class _Pooled(asyncpg.Connection):  # type: ignore[misc]
    """Behind a pooler each transaction may get another session, so nothing is left in one."""

    local_settings = ""

    async def prepare(self, query: str, **options: Any) -> Any:
        return await super().prepare(query, **options | {"name": ""})

    async def execute(self, query: str, *arguments: Any, **options: Any) -> Any:
        if query.startswith("BEGIN"):
            query += self.local_settings
        return await super().execute(query, *arguments, **options)

    async def fetch(self, query: str, *arguments: Any, **options: Any) -> Any:
        if self.is_in_transaction():
            return await super().fetch(query, *arguments, **options)
        async with self.transaction():
            return await super().fetch(query, *arguments, **options)


class Connections:
    def __init__(self, server: Server, lease_seconds: float) -> None:
        self._hosts, self._lease_seconds = deque(server.hosts), lease_seconds
        self._patience = max(lease_seconds / 4, 1)
        self._open: WeakSet[asyncpg.Connection] = WeakSet()
        self._watching: asyncio.Task[None] | None = None
        self._sentinel: asyncio.Task[asyncpg.Connection] | None = None
        self._is_pooled, self.timeline_query = False, _TIMELINE
        self.timeline: str | None = None
        """It changes when a standby is promoted. None if the server does not tell."""
        self.on_loss: set[Callable[[str], None]] = set()
        """Each is told why, before any new connection is opened."""

    async def open(self, settings: Mapping[str, str]) -> asyncpg.Connection:
        if self._sentinel is None or _has_failed(self._sentinel):
            self._sentinel = asyncio.create_task(self._post_sentinel())
            self._sentinel.add_done_callback(_has_failed)  # All who wait may have been cancelled.
        sentinel = self._sentinel
        await asyncio.wait([sentinel])
        if not sentinel.cancelled():
            sentinel.result()
            connection = await self._connect(settings)
            if sentinel is self._sentinel:
                self._open.add(connection)
                return connection
            connection.terminate()
        raise ConnectionAbortedError("the connections to the database have just been dropped")

    async def _connect(self, settings: Mapping[str, str]) -> asyncpg.Connection:
        if not self._is_pooled:
            return await self._connect_to_host(
                statement_cache_size=500, server_settings={**settings, **_NAMED}
            )
        connection = await self._connect_plainly(connection_class=_Pooled)
        connection.local_settings = "".join(f"SET LOCAL {k} = {v};" for k, v in settings.items())
        return connection

    async def _connect_plainly(self, **options: Any) -> asyncpg.Connection:
        """As any pooler allows."""
        return await self._connect_to_host(
            statement_cache_size=0, server_settings=_NAMED, **options
        )

    async def _connect_to_host(self, **options: Any) -> asyncpg.Connection:
        return await asyncpg.connect(
            **self._hosts[0], command_timeout=_STATEMENT_SECONDS, **options
        )

    async def _post_sentinel(self) -> asyncpg.Connection:
        for _ in range(len(self._hosts) - 1):
            with suppress(*_FAILURES):
                return await self._try_host()
        return await self._try_host()

    async def _try_host(self) -> asyncpg.Connection:
        sentinel = None
        try:
            sentinel = await self._connect_plainly()
            timeout = self._lease_seconds + self._patience
            # A pooler makes up the id that it gives its client.
            session = await sentinel.fetchval("SELECT pg_backend_pid()", timeout=timeout)
            self._is_pooled = session != sentinel.get_server_pid()
            try:
                self.timeline = await sentinel.fetchval(self.timeline_query, timeout=timeout)
            except asyncpg.PostgresError as error:
                if not error.sqlstate.startswith(("0A", "42", "55")):
                    raise
                # Some hosted services keep their WAL to themselves.
                self.timeline_query = _NO_TIMELINE
        except BaseException:
            self._hosts.rotate(-1)
            if sentinel:
                sentinel.terminate()
            raise
        self._open.add(sentinel)
        sentinel.add_termination_listener(self._sentinel_closed)
        self._watching = asyncio.create_task(self._watch(sentinel))
        return sentinel

    def _sentinel_closed(self, sentinel: asyncpg.Connection) -> None:
        if sentinel in self._open:
            self.drop("the database has closed a connection")

    async def _watch(self, sentinel: asyncpg.Connection) -> None:
        try:
            while await self._ask(sentinel) == self.timeline:
                pass
            self.drop("a standby has been promoted")
        except _FAILURES as error:
            self.drop(str(error) or type(error).__name__, shun_host=True)

    async def _ask(self, sentinel: asyncpg.Connection) -> object:
        await asyncio.sleep(self._lease_seconds / _PROBES_PER_LEASE)
        answer = asyncio.create_task(sentinel.fetchval(self.timeline_query))
        doubt = asyncio.create_task(self._doubt())
        try:
            await asyncio.wait([answer, doubt], return_when=asyncio.FIRST_COMPLETED)
            if not answer.done():
                raise TimeoutError("the connections to the database have gone silent")
            return answer.result()
        finally:
            doubt.cancel()
            answer.add_done_callback(_has_failed)

    async def _doubt(self) -> None:
        """Ends once a slow server, or a stall of this process, no longer explains a silence."""
        for _ in range(round(self._patience / _TICK)):
            await asyncio.sleep(_TICK)
        with suppress(*_FAILURES):
            newcomer = await self._connect_plainly()
            try:
                await newcomer.fetchval(_NO_TIMELINE, timeout=self._lease_seconds)
            finally:
                newcomer.terminate()
        await asyncio.sleep(_TICK)

    def drop(self, cause: str, *, shun_host: bool = False) -> None:
        """Whatever waits on a connection fails at once, and the next use connects again."""
        if self._watching is None:
            return
        log.warning("database connections dropped", cause=cause)
        self.close()
        if shun_host:
            self._hosts.rotate(-1)
        for tell in list(self.on_loss):
            tell(cause)

    def close(self) -> None:
        for task in (self._sentinel, self._watching):
            if task:
                task.cancel()
        connections, self._open = list(self._open), WeakSet()
        self._sentinel = self._watching = None
        for connection in connections:
            connection.terminate()


def _has_failed(task: asyncio.Task[Any]) -> bool:
    return task.done() and (task.cancelled() or task.exception() is not None)
