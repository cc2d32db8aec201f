"""The step from 1b8bcd0 needs its workers stopped, and a new process sees to that."""

import sqlite3
from contextlib import closing

import pytest

from tests.stored.make import HERE, KEY
from tests.support.fleet import Fleet, until


@pytest.mark.parametrize("kind", ["sqlite", "postgresql"])
def test_a_new_process_waits_and_says_why_while_an_old_worker_holds_a_lease(
    kind, tmp_path, request
):
    settings = {"data_dir": tmp_path, "secret_key": KEY}
    if kind == "postgresql":
        settings["database"] = request.getfixturevalue("database_url")

    def run(script):
        if kind == "postgresql":
            request.getfixturevalue("postgres").sql(script, settings["database"])
        else:
            with closing(sqlite3.connect(tmp_path / "convergence.db", timeout=60)) as database:
                database.executescript(script)

    run((HERE / f"0001.{kind}.sql").read_text())
    run("UPDATE workers SET id = 'old-' || id, expires_at = 1e12")
    fleet = Fleet(settings=settings)
    with closing(fleet):
        new = fleet.add_worker(wait=False)
        until(lambda: new.check() or new.log.read_text().count("older release") > 1, "its reason")
        (old,) = fleet.query("SELECT id FROM workers")
        assert old["id"] in new.log.read_text()
        assert fleet.query("SELECT version_num FROM alembic_version") == [{"version_num": "0001"}]

        run("UPDATE workers SET expires_at = 0")
        fleet.wait_for_workers()
