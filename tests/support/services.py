"""Real PostgreSQL and Redis servers, on free loopback ports and in temporary folders.

    with Postgres(fsync=True) as postgres, Redis() as redis:
        database, broker = postgres.create_database(), redis.url
        redis.kill()
        redis.start()

A server keeps its port and its files across `stop`, `kill` and `start`. `close` removes them.
"""

import contextlib
import itertools
import os
import pwd
import shutil
import signal
import socket
import subprocess
import tempfile
import time
from abc import ABC, abstractmethod
from pathlib import Path

import psutil
import redis

from tests.support import programs

HOST = "127.0.0.1"
PATIENCE = 60


def free_port():
    with socket.socket() as probe:
        probe.bind((HOST, 0))
        return probe.getsockname()[1]


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex((HOST, port)) == 0


class Service(ABC):
    stop_signal = signal.SIGTERM
    patience = PATIENCE

    def __init__(self):
        self.port = free_port()
        self.folder = Path(tempfile.mkdtemp(prefix=f"convergence-{type(self).__name__.lower()}-"))
        self.log = self.folder / "log"
        self._process = None
        self._account = {}

    def _run_as_nobody(self):
        """For a server that refuses to run as root."""
        if os.geteuid() == 0:
            nobody = pwd.getpwnam("nobody")
            os.chown(self.folder, nobody.pw_uid, nobody.pw_gid)
            self._account = {"user": nobody.pw_uid, "group": nobody.pw_gid, "extra_groups": []}

    @abstractmethod
    def _command(self):
        """What runs the server in the foreground."""

    @abstractmethod
    def _answers(self):
        """Whether the server takes requests."""

    @property
    def running(self):
        return self._process is not None and self._process.poll() is None

    @property
    def pid(self):
        return self._process.pid if self.running else None

    def processes(self):
        """The server and its children, to freeze them or to add up what they cost."""
        if not self.running:
            return []
        server = psutil.Process(self.pid)
        return [server, *server.children(recursive=True)]

    def start(self):
        """Returns once the server answers. One that runs already is left alone."""
        if self.running:
            return
        with self.log.open("ab") as log:
            self._process = subprocess.Popen(
                self._command(),
                cwd=self.folder,
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
                **self._account,
            )
        deadline = time.monotonic() + self.patience
        while not self._answers():
            if not self.running or time.monotonic() > deadline:
                self.kill()
                raise RuntimeError(f"{type(self).__name__} did not start:\n{self.log.read_text()}")
            time.sleep(0.02)

    def stop(self):
        if self.running:
            self._process.send_signal(self.stop_signal)
            try:
                self._process.wait(PATIENCE)
            except subprocess.TimeoutExpired:
                self.kill()

    def kill(self):
        """End every process of the server at once, as a crash would."""
        if not self.running:
            return
        self._process.send_signal(signal.SIGSTOP)  # So that it forks no more.
        children = self.processes()[1:]
        for child in children:
            with contextlib.suppress(psutil.NoSuchProcess):
                child.kill()
        self._process.kill()
        self._process.wait()
        while any(map(_alive, children)):
            time.sleep(0.01)

    def restart(self):
        self.stop()
        self.start()

    def close(self):
        self.stop()
        shutil.rmtree(self.folder)

    def __enter__(self):
        try:
            self.start()
        except BaseException:
            self.close()
            raise
        return self

    def __exit__(self, *error):
        self.close()


def _alive(process):
    try:
        return process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


class Postgres(Service):
    """Commits survive `kill` either way; `fsync` makes them cost what they do in production."""

    stop_signal = signal.SIGINT  # SIGTERM would wait for the clients to leave.

    def __init__(self, *, fsync=False, settings=None):
        self._bin = programs.INITDB.require().resolve().parent
        super().__init__()
        self._data = self.folder / "data"
        self._numbers = itertools.count(1)
        self._settings = {
            "listen_addresses": HOST,
            "port": self.port,
            "unix_socket_directories": "",
            "fsync": "on" if fsync else "off",
            "max_connections": 200,
            **(settings or {}),
        }
        self._run_as_nobody()

    def start(self):
        if not self._data.exists():
            options = ["--username=postgres", "--auth=trust", "--encoding=UTF8", "--locale=C"]
            command = [self._bin / "initdb", *options, "--no-sync", self._data]
            _output(command, cwd=self.folder, **self._account)
        super().start()

    def url_of(self, database):
        return f"postgresql://postgres@{HOST}:{self.port}/{database}"

    def create_database(self):
        """The URL of a new, empty database."""
        name = f"test_{next(self._numbers)}"
        self.sql(f"CREATE DATABASE {name}")
        return self.url_of(name)

    def drop_database(self, url):
        self.sql(f"DROP DATABASE {url.rpartition('/')[2]} WITH (FORCE)")

    def sql(self, statement, url=None):
        """The rows that a statement gives, as lines of `|`-separated text."""
        options = ["--no-psqlrc", "--quiet", "--no-align", "--tuples-only"]
        database = url or self.url_of("postgres")
        return _output([self._bin / "psql", *options, "-c", statement, database]).splitlines()

    def _command(self):
        settings = [f"--{name}={value}" for name, value in self._settings.items()]
        return [self._bin / "postgres", "-D", self._data, *settings]

    def _answers(self):
        command = [self._bin / "pg_isready", "--quiet", "--dbname", self.url_of("postgres")]
        return subprocess.run(command, check=False).returncode == 0


def _output(command, **options):
    done = subprocess.run(command, capture_output=True, text=True, check=False, **options)
    if done.returncode:
        raise RuntimeError(f"{command[0]} failed:\n{done.stderr}")
    return done.stdout


class Redis(Service):
    """Keeps nothing on disk, so a restart loses every message."""

    def __init__(self):
        self._program = programs.REDIS.require()
        super().__init__()
        self.url = f"redis://{HOST}:{self.port}/0"

    def flush(self):
        with redis.Redis.from_url(self.url) as client:
            client.flushall()

    def _command(self):
        return [self._program, "--bind", HOST, "--port", str(self.port), "--save", ""]

    def _answers(self):
        # With no dataset to load, Redis serves as soon as it listens.
        return is_listening(self.port)


class MariaDB(Service):
    """It has the database `heat`, which the user of `reader_url` can only read."""

    def __init__(self):
        self._program = programs.MARIADB.require()
        super().__init__()
        self.url, self.reader_url = (
            f"mysql+pymysql://{user}:{user}@{HOST}:{self.port}/heat" for user in ("heat", "reader")
        )
        self._options = [
            *("--no-defaults", f"--datadir={self.folder}/data", "--skip-name-resolve"),
            *("--innodb-flush-log-at-trx-commit=0", "--innodb-log-file-size=32M"),
            *("--character-set-server=utf8mb3", "--max-allowed-packet=64M"),
            *(["--user=root"] if os.geteuid() == 0 else []),
        ]

    def start(self):
        if not (self.folder / "data").exists():
            _output(["mariadb-install-db", *self._options, "--skip-test-db"])
            (self.folder / "users.sql").write_text(
                "CREATE DATABASE IF NOT EXISTS heat;\n"
                f"GRANT ALL ON heat.* TO heat@{HOST} IDENTIFIED BY 'heat';\n"
                f"GRANT SELECT ON heat.* TO reader@{HOST} IDENTIFIED BY 'reader';\n"
            )
        super().start()

    def _command(self):
        address = f"--bind-address={HOST}", f"--port={self.port}", "--socket=socket"
        return [self._program, *self._options, *address, f"--init-file={self.folder}/users.sql"]

    def _answers(self):
        return "ready for connections" in self.log.read_text() and is_listening(self.port)
