"""Every database that a release has written must open, and its stack must go on."""

import sqlite3
from contextlib import closing

import pytest

from convergence.store.migrations import HEAD
from tests.chaos.rig import Rig
from tests.stored.make import HERE, KEY, NAME, PARAMETERS, REQUEST
from tests.support.fleet import until


def test_the_newest_schema_has_its_dumps():
    assert len(list(HERE.glob(f"{HEAD}.*.sql"))) == 2, "run python -m tests.stored.make"


def physical_ids(client):
    found = client.resources(NAME, nested_depth=2)
    return {(r["resource_name"], r["physical_resource_id"]) for r in found}


@pytest.mark.parametrize("dump", sorted(HERE.glob("*.sql")), ids=lambda path: path.stem)
def test_a_stored_stack_in_mid_flight_is_finished(dump, tmp_path, request):
    settings = {"data_dir": tmp_path, "secret_key": KEY, "lease_seconds": 10}
    if dump.stem.endswith("sqlite"):
        with closing(sqlite3.connect(tmp_path / "convergence.db")) as database:
            database.executescript(dump.read_text())
    else:
        settings["database"] = request.getfixturevalue("database_url")
        request.getfixturevalue("postgres").sql(dump.read_text(), settings["database"])

    with Rig(**settings) as rig:
        client = rig.client
        assert client.status(NAME) == "UPDATE_IN_PROGRESS"
        before = physical_ids(client)
        client.signal(NAME, "gate", {"unset_hook": "pre-update"})
        client.wait(NAME, "UPDATE_COMPLETE")
        assert client.outputs(NAME) == {"lines": ["hunter2 two"] * 2, "pool": 1}
        finished = physical_ids(client)
        assert before < finished

        client.update(NAME, parameters=PARAMETERS, **REQUEST)
        client.wait(NAME, "UPDATE_COMPLETE")
        assert physical_ids(client) == finished

        client.signal(NAME, "grow")
        until(lambda: client.outputs(NAME)["pool"] == 2, "the pool to grow")
        client.delete(NAME)
        client.wait(NAME, "GONE")
        assert not rig.query("SELECT id FROM resources")
