"""What stands around a database in production: an address, a standby, a pooler and a disk."""

import asyncio
import contextlib
import errno
import os
import socket
import subprocess
import tempfile
import threading
from pathlib import Path

from tests.support import programs
from tests.support.fleet import until
from tests.support.services import HOST, Postgres, Service


def at_port(url, port):
    return f"{url.rpartition(':')[0]}:{port}/{url.rpartition('/')[2]}"


class Address:
    """A port that leads to another, as a floating address or a load balancer does."""

    def __init__(self, target):
        self.target, self._generation, self._transports = target, 0, []
        self._loop = asyncio.new_event_loop()
        self._thread = threading.Thread(target=self._loop.run_forever, daemon=True)

    def fail_over(self, target=None):
        """What is open stays open, and carries nothing more. New connections work."""
        self.target = target or self.target
        self._generation += 1

    async def _accept(self, reader, writer):
        generation = self._generation
        self._transports.append(writer.transport)
        try:
            far_reader, far_writer = await asyncio.open_connection(HOST, self.target)
        except OSError:
            writer.close()
            return
        self._transports.append(far_writer.transport)
        with contextlib.suppress(asyncio.CancelledError):
            await asyncio.gather(
                self._carry(reader, far_writer, generation),
                self._carry(far_reader, writer, generation),
            )

    async def _carry(self, reader, writer, generation):
        with contextlib.suppress(OSError):
            while (data := await reader.read(2**16)) and generation == self._generation:
                writer.write(data)
        if generation == self._generation:
            writer.close()

    async def _close(self):
        self._server.close()
        for transport in self._transports:
            transport.abort()
        others = asyncio.all_tasks() - {asyncio.current_task()}
        for task in others:
            task.cancel()
        await asyncio.gather(*others, return_exceptions=True)

    def _run(self, work):
        return asyncio.run_coroutine_threadsafe(work, self._loop).result()

    def __enter__(self):
        self._thread.start()
        self._server = self._run(asyncio.start_server(self._accept, HOST, 0))
        self.port = self._server.sockets[0].getsockname()[1]
        return self

    def __exit__(self, *error):
        self._run(self._close())
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()


class Standby(Postgres):
    def __init__(self, primary, *, synchronous):
        super().__init__()
        self._primary, self._synchronous = primary, synchronous

    def __enter__(self):
        primary = self._primary
        options = ["--write-recovery-conf", "--checkpoint=fast", "--no-sync", "--no-manifest"]
        command = [self._bin / "pg_basebackup", "-d", primary.url_of("postgres"), "-D", self._data]
        subprocess.run([*command, *options], check=True, cwd=self.folder, **self._account)
        super().__enter__()
        if self._synchronous:
            primary.sql("ALTER SYSTEM SET synchronous_standby_names = '*'")
            primary.sql("SELECT pg_reload_conf()")
        wanted = ["sync" if self._synchronous else "async"]
        asked = "SELECT sync_state FROM pg_stat_replication"
        until(lambda: primary.sql(asked) == wanted, "the standby to follow")
        return self

    def fall_behind(self):
        """It has all that was committed until now, and gets nothing more."""
        (now,) = self._primary.sql("SELECT pg_current_wal_lsn()")
        asked = f"SELECT pg_last_wal_receive_lsn() >= '{now}'"
        until(lambda: self.sql(asked) == ["t"], "the standby to catch up")
        self.sql("ALTER SYSTEM SET primary_conninfo = ''")
        self.sql("SELECT pg_reload_conf()")
        until(lambda: not self.sql("SELECT pid FROM pg_stat_wal_receiver"), "the standby to stop")

    def promote(self):
        assert self.sql("SELECT pg_promote()") == ["t"]


class PgBouncer(Service):
    """In transaction mode, with far fewer sessions than clients, and otherwise as it comes."""

    def __init__(self, postgres):
        self._program = programs.PGBOUNCER.require()
        super().__init__()
        self._run_as_nobody()
        (self.folder / "users").write_text('"postgres" ""\n')
        (self.folder / "pgbouncer.ini").write_text(
            f"[databases]\n* = host={HOST} port={postgres.port}\n"
            f"[pgbouncer]\nlisten_addr = {HOST}\nlisten_port = {self.port}\nunix_socket_dir =\n"
            "auth_type = trust\nauth_file = users\npool_mode = transaction\n"
            "default_pool_size = 10\nserver_round_robin = 1\n"
        )

    def _command(self):
        return [self._program, "pgbouncer.ini"]

    def _answers(self):
        with socket.socket() as probe:
            return probe.connect_ex((HOST, self.port)) == 0


class NoSmallDisk(Exception):
    pass


class SmallDisk:
    """A file system in memory. Mounting it takes root."""

    def __enter__(self):
        self.folder = Path(tempfile.mkdtemp(prefix="convergence-disk-"))
        command = ["mount", "-t", "tmpfs", "-o", "size=32m,mode=777", "tmpfs", self.folder]
        if (done := subprocess.run(command, capture_output=True, text=True)).returncode:
            self.folder.rmdir()
            raise NoSmallDisk(done.stderr.strip())
        return self

    def __exit__(self, *error):
        subprocess.run(["umount", "--lazy", self.folder], check=True)
        self.folder.rmdir()

    def database_on(self, postgres):
        """The URL of a new database whose tables are here. Its WAL is not."""
        (place := self.folder / "tablespace").mkdir()
        os.chown(place, postgres.folder.stat().st_uid, -1)
        postgres.sql(f"CREATE TABLESPACE small LOCATION '{place}'")
        postgres.sql("CREATE DATABASE small TABLESPACE small")
        return postgres.url_of("small")

    @contextlib.contextmanager
    def full(self):
        filler = self.folder / "filler"
        with filler.open("wb", buffering=0) as file:
            try:
                while True:
                    file.write(bytes(2**20))
            except OSError as error:
                assert error.errno == errno.ENOSPC
        try:
            yield
        finally:
            filler.unlink()
