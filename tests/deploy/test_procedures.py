"""Backup, restore and key rotation, by the commands that docs/operations.md gives."""

import re
import shutil
import subprocess
from collections import Counter
from pathlib import Path

import pytest

from tests.chaos import invariants
from tests.chaos.rig import Rig
from tests.chaos.stories import User, template, thing
from tests.support import programs
from tests.support.fleet import CONVERGENCE, until
from tests.support.services import HOST, Postgres

MANUAL = (Path(__file__).resolve().parents[2] / "docs/operations.md").read_text()
IN_A_CONTAINER = r"docker compose exec -T \w+ "


def follow_the_manual(beginning, rig, **variables):
    (command,) = re.findall(rf"^{beginning}.*", MANUAL, re.MULTILINE)
    command = re.sub(IN_A_CONTAINER, "", command)
    environment = rig.environment() | variables
    folders = programs.INITDB.require().resolve().parent, CONVERGENCE.parent, environment["PATH"]
    environment["PATH"] = ":".join(map(str, folders))
    subprocess.run(command, shell=True, check=True, cwd=rig.folder, env=environment)


def begin_a_stack(rig):
    """It stops half way, on a hook."""
    hooked = {"resource_registry": {"resources": {"b": {"hooks": "pre-create"}}}}
    rig.client.create("saved", template(a=thing("a"), b=thing("b", "a")), environment=hooked)
    until(lambda: rig.query("SELECT id FROM tasks WHERE hook IS NOT NULL"), "the hook")


def finish(rig):
    user = User(rig.url, "saved")
    user.expected = Counter([("a", "1", "", None), ("b", "1", "", "a")])
    rig.client.signal(user.name, "b", {"unset_hook": "pre-create"})
    user.wait("CREATE_COMPLETE")
    invariants.check(rig, user, may_stall=True)


def test_a_backup_of_a_running_fleet_restores(postgres, database_url, broker_url, tmp_path):
    shared = {"folder": tmp_path, "broker": broker_url, "secret_key": "key"}
    with Rig(1, database=(lost := postgres.create_database()), **shared) as rig:
        begin_a_stack(rig)
        follow_the_manual("pg_dump", rig)
    postgres.drop_database(lost)
    restored = Rig(1, database=database_url, **shared)
    follow_the_manual("pg_restore", restored)
    with restored:
        finish(restored)


def test_a_backup_by_the_commands_for_compose_restores(broker_url, tmp_path):
    with Postgres() as postgres:
        postgres.sql("CREATE USER convergence SUPERUSER")
        postgres.sql("CREATE DATABASE convergence")
        url = postgres.url_of("convergence")
        shared = {"folder": tmp_path, "database": url, "broker": broker_url, "secret_key": "key"}
        inside = {"PGHOST": HOST, "PGPORT": str(postgres.port)}
        with Rig(1, **shared) as rig:
            begin_a_stack(rig)
            follow_the_manual(f"{IN_A_CONTAINER}pg_dump", rig, **inside)
        restored = Rig(1, **shared)
        for program in ("dropdb", "createdb", "pg_restore"):
            follow_the_manual(IN_A_CONTAINER + program, restored, **inside)
        with restored:
            finish(restored)


def test_a_backup_of_a_running_embedded_server_restores(tmp_path):
    with Rig(folder=tmp_path) as rig:
        begin_a_stack(rig)
        (tmp_path / "backup").mkdir()
        follow_the_manual("python3 -c", rig)
        follow_the_manual("cp ", rig)
    shutil.rmtree(tmp_path / "data")
    with Rig(folder=tmp_path, data_dir=tmp_path / "backup") as restored:
        finish(restored)


@pytest.mark.parametrize("where", ["", IN_A_CONTAINER], ids=["host", "compose"])
def test_the_key_is_rotated_under_a_running_fleet(database_url, broker_url, where):
    with Rig(1, database=database_url, broker=broker_url, secret_key="old") as rig:
        user = User(rig.url, "rotated")
        user.create(template(a=thing("a", value="before")))
        user.wait("CREATE_COMPLETE")
        (rig.folder / "new.key").write_text("new\n")
        follow_the_manual(f"{where}convergence rotate-key", rig)

        stale = rig.add_worker(wait=False)
        assert stale.wait() == 1
        assert "CONVERGENCE_SECRET_KEY does not fit" in stale.log.read_text()
        rig.add_worker(secret_key="new")
        assert rig.workers[0].terminate() == 0

        # The API still runs on the old key.
        user.update(template(a=thing("a", value="after")))
        user.wait("UPDATE_COMPLETE")
        user.expected = Counter([("a", "1", "after", None)])
        invariants.check(rig, user, may_stall=True)
