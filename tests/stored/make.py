"""`python -m tests.stored.make` stores both databases, in today's schema, with a stack under way.

Run it once for each release that has a new schema. The dumps of released schemas never change.
"""

import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

from convergence.store.migrations import HEAD
from tests.support import programs
from tests.support.fleet import Fleet, Process, until
from tests.support.services import Postgres

HERE = Path(__file__).parent
KEY = "not a secret"
NAME = "stored"
PARAMETERS = {"password": "hunter2", "release": "two", "size": 2}
REQUEST = {
    "template": (HERE / "stack.yaml").read_text(),
    "files": {"member.yaml": (HERE / "member.yaml").read_text()},
    "timeout_mins": 100 * 365 * 24 * 60,
}
_HOOK = {"resource_registry": {"resources": {"gate": {"hooks": "pre-update"}}}}

# So that every wait in a dump is over, whatever the clock of the machine that opens it says.
_TEN_YEARS_AGO = """
import time
now = time.time
time.time = lambda: now() - 10 * 365 * 86400
from api.cli import main
main()
"""


class Backdated(Fleet):
    @staticmethod
    def process(name, command, *more):
        return Process(name, [sys.executable, "-c", _TEN_YEARS_AGO, *command[1:]], *more)


def crash_in_an_update(server):
    """With a task running, one parked on a hook, and a replaced resource not yet cleaned up."""
    client = server.client
    client.create(NAME, parameters=PARAMETERS | {"release": "one", "size": 1}, **REQUEST)
    client.wait(NAME, "CREATE_COMPLETE")
    client.update(NAME, parameters=PARAMETERS, environment=_HOOK, **REQUEST)

    def half_way():
        states = {row["state"] for row in server.query("SELECT state FROM tasks")}
        slow = "SELECT id FROM resources WHERE name = 'slow' AND status = 'IN_PROGRESS'"
        return {"running", "parked", "waiting"} <= states and server.query(slow)

    until(half_way, "the update to come half way")
    server.server.kill()


def sqlite_dump():
    with Backdated(settings={"secret_key": KEY}) as server:
        crash_in_an_update(server)
        with closing(sqlite3.connect(server.folder / "data/convergence.db")) as database:
            database.execute(_FORGET_THE_HOST)
            return list(database.iterdump())


def postgresql_dump():
    with Postgres() as postgres:
        url = postgres.create_database()
        with Backdated(settings={"secret_key": KEY, "database": url}) as server:
            crash_in_an_update(server)
        postgres.sql(_FORGET_THE_HOST, url)
        pg_dump = programs.INITDB.require().resolve().with_name("pg_dump")
        dump = subprocess.check_output([pg_dump, "--inserts", "--no-owner", url], text=True)
    # Settings and psql's commands would tie the dump to this version of PostgreSQL.
    return [line for line in dump.splitlines() if line and not line.startswith(_PREAMBLE)]


_FORGET_THE_HOST = "UPDATE workers SET host = 'gone', expires_at = 0, metrics = NULL"
_PREAMBLE = "--", "\\", "SET ", "SELECT pg_catalog.set_config"

if __name__ == "__main__":
    for kind, dump in {"sqlite": sqlite_dump, "postgresql": postgresql_dump}.items():
        (HERE / f"{HEAD}.{kind}.sql").write_text("\n".join(dump()) + "\n")
