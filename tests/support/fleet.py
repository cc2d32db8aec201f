"""Convergence as real processes on free loopback ports.

    with Fleet() as embedded:                       # One `serve`, on SQLite.
        embedded.client.create("web", template)

    with Fleet(workers=2, settings={"lease_seconds": 2}) as fleet:   # With PostgreSQL and Redis.
        fleet.workers[0].kill()
        fleet.add_worker()

Each process has a `.log` and a `.pid` file in `folder`. `python -m tests.support.fleet` runs one.
"""

import argparse
import asyncio
import contextlib
import itertools
import os
import secrets
import shutil
import signal
import sqlite3
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import asyncpg
import psutil
import requests

from tests.support.client import Client
from tests.support.forking import Forked
from tests.support.services import HOST, PATIENCE, Postgres, Redis, free_port

CONVERGENCE = Path(sys.executable).with_name("convergence")


def until(condition, what, seconds=PATIENCE, every=0.05):
    """The first true value of `condition()`."""
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        if time.monotonic() > deadline:
            raise TimeoutError(f"waited {seconds:g} s in vain for {what}")
        time.sleep(every)
    return value


class Ended(RuntimeError):
    """A process that should be running is not."""


class Process:
    """A command that can be ended in every way, and started again."""

    def __init__(self, name, command, environment, folder):
        self.name, self.command, self.environment = name, command, environment
        self.log, self._pid_file = folder / f"{name}.log", folder / f"{name}.pid"
        self._child = None

    @property
    def running(self):
        return self._child is not None and self._child.poll() is None

    @property
    def pid(self):
        return self._child.pid

    def start(self):
        if not self.running:
            self._child = self._spawn()
            self._pid_file.write_text(f"{self.pid}\n")

    def _spawn(self):
        with self.log.open("ab") as log:
            return subprocess.Popen(
                self.command, env=self.environment, stdin=subprocess.DEVNULL, stdout=log, stderr=log
            )

    def check(self):
        if not self.running:
            raise Ended(f"{self.name} has ended:\n{self.log.read_text()[-4000:]}")

    def listens_on(self, port):
        with contextlib.suppress(psutil.NoSuchProcess, psutil.AccessDenied):  # It is ending.
            sockets = psutil.Process(self.pid).net_connections("tcp")
            return any(s.status == psutil.CONN_LISTEN and s.laddr.port == port for s in sockets)
        return False

    def send(self, number):
        if self.running:
            with contextlib.suppress(ProcessLookupError):
                self._child.send_signal(number)

    def freeze(self):
        self.send(signal.SIGSTOP)

    def wake(self):
        self.send(signal.SIGCONT)

    def kill(self):
        self.send(signal.SIGKILL)
        self.wait()

    def terminate(self):
        """Ask it to drain, and return its exit status."""
        self.send(signal.SIGTERM)
        self.wake()
        return self.wait()

    def wait(self, seconds=PATIENCE):
        status = self._child.wait(seconds)
        self._pid_file.unlink(missing_ok=True)
        return status


class ForkedProcess(Process):
    """Cheap to start, but it shares memory with others, so it is of no use for measurements."""

    prepare = None

    def _spawn(self):
        return Forked(self.command[1:], self.environment, self.log, self.log, prepare=self.prepare)


class Fleet:
    """`settings` are named as in `Settings`; `environment` holds other variables.

    With `workers`, even 0, it runs on PostgreSQL and Redis: its own, unless the settings name a
    `database` or a `broker`, such as those of the `database_url` and `broker_url` fixtures.
    """

    process = Process
    """Under pytest it is `ForkedProcess`."""

    def __init__(
        self,
        workers=None,
        *,
        settings=None,
        environment=None,
        port=None,
        folder=None,
        fsync=False,
    ):
        self.port = port or free_port()
        self.url = f"http://{HOST}:{self.port}"
        self.folder = Path(folder or tempfile.mkdtemp(prefix="convergence-fleet-"))
        self.folder.mkdir(parents=True, exist_ok=True)
        self.settings = {"data_dir": self.folder / "data", **(settings or {})}
        self.client = Client(self.url, token=self.settings.get("token"))
        self.postgres = self.redis = self.server = None
        self.workers = []
        self._size, self._fsync = workers, fsync
        self.variables = dict(environment or {})
        self._numbers = itertools.count(1)
        self._cleanup = contextlib.ExitStack()
        if not folder:
            self._cleanup.callback(shutil.rmtree, self.folder)

    def environment(self, **settings):
        """What a command needs to be part of this fleet."""
        inherited = {k: v for k, v in os.environ.items() if not k.startswith("CONVERGENCE_")}
        own = {f"CONVERGENCE_{k.upper()}": v for k, v in (self.settings | settings).items()}
        return inherited | {k: str(v) for k, v in (self.variables | own).items()}

    def start(self):
        if self._size is not None:
            self.settings.setdefault("secret_key", secrets.token_urlsafe(32))
            if "database" not in self.settings:
                self.postgres = self._cleanup.enter_context(Postgres(fsync=self._fsync))
                self.settings["database"] = self.postgres.create_database()
            if "broker" not in self.settings:
                self.redis = self._cleanup.enter_context(Redis())
                self.settings["broker"] = self.redis.url
        self.server = self._process("serve", ["serve", "--port", str(self.port)])
        self.server.start()
        for _ in range(self._size or 0):
            self.add_worker(wait=False)
        self.start_server()
        self.wait_for_workers()
        for name, pid in self.pids.items():
            (self.folder / f"{name}.pid").write_text(f"{pid}\n")

    def start_server(self):
        """Also after a `server.kill()`. Returns once it can take a stack."""
        self.server.start()
        until(self._healthy, "the server")

    def _healthy(self):
        self.server.check()
        if not self.server.listens_on(self.port):  # An answer would be another server's.
            return False
        try:
            return self.client.http.get(f"{self.url}/healthz", timeout=PATIENCE).ok
        except requests.ConnectionError:
            return False

    def add_worker(self, wait=True, **settings):
        worker = self._process(f"worker-{next(self._numbers)}", ["worker"], **settings)
        self.workers.append(worker)
        worker.start()
        if wait:
            self.wait_for_workers([worker])
        return worker

    def wait_for_workers(self, workers=None):
        """Until each of them holds a lease."""
        awaited = workers or [worker for worker in self.workers if worker.running]

        def leased():
            for worker in awaited:
                worker.check()
            holders = self.query(f"SELECT pid FROM workers WHERE expires_at > {time.time()}")
            return all({"pid": worker.pid} in holders for worker in awaited)

        if awaited:
            until(leased, "the workers", every=0.15)

    def _process(self, name, arguments, **settings):
        command = [CONVERGENCE, *arguments]
        return self.process(name, command, self.environment(**settings), self.folder)

    @property
    def pids(self):
        parts = {"postgres": self.postgres, "redis": self.redis, "serve": self.server}
        parts |= {worker.name: worker for worker in self.workers}
        return {name: part.pid for name, part in parts.items() if part and part.running}

    def query(self, statement):
        """Rows of the database, as maps."""
        if "database" in self.settings:
            with ThreadPoolExecutor(1) as thread:  # This one may have a loop, as under Playwright.
                fetching = _fetch(self.settings["database"], statement)
                return thread.submit(asyncio.run, fetching).result()
        path = Path(self.settings["data_dir"]) / "convergence.db"
        with contextlib.closing(sqlite3.connect(path, timeout=PATIENCE)) as connection:
            connection.row_factory = sqlite3.Row
            return [dict(row) for row in connection.execute(statement)]

    def logs(self):
        return "".join(f"--- {p.name}\n{p.read_text()}" for p in sorted(self.folder.glob("*.log")))

    def close(self):
        with self._cleanup:
            for process in filter(None, (self.server, *self.workers)):
                process.kill()
            for file in self.folder.glob("*.pid"):
                file.unlink()

    def __enter__(self):
        try:
            self.start()
        except BaseException:
            self.close()
            raise
        return self

    def __exit__(self, *error):
        self.close()


async def _fetch(url, statement):
    connection = await asyncpg.connect(url, ssl=False)
    try:
        return [dict(row) for row in await connection.fetch(statement)]
    finally:
        await connection.close()


def main():
    parser = argparse.ArgumentParser(
        prog="make fleet ARGS=",
        description="Run PostgreSQL, Redis, the API and workers until Ctrl-C. Their data goes "
        "with them. CONVERGENCE_* variables are passed on.",
    )
    parser.add_argument("--workers", type=int, default=2)
    parser.add_argument("--port", type=int, default=8004)
    parser.add_argument("--folder", type=Path, help="for logs and pid files; temporary if unset")
    options = parser.parse_args()
    settings = {
        name.removeprefix("CONVERGENCE_").lower(): value
        for name, value in os.environ.items()
        if name.startswith("CONVERGENCE_")
    }
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    fleet = Fleet(
        options.workers, settings=settings, port=options.port, folder=options.folder, fsync=True
    )
    with contextlib.suppress(KeyboardInterrupt), fleet:
        print(f"export CONVERGENCE_URL={fleet.url}")
        print(f"# Dashboard: {fleet.url}/ui/\n# Logs and pid files: {fleet.folder}")
        print("# " + ", ".join(f"{name} {pid}" for name, pid in fleet.pids.items()), flush=True)
        signal.pause()


if __name__ == "__main__":
    try:
        main()
    except Ended as ended:
        sys.exit(str(ended))
