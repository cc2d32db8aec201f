"""Stacks that the release 1b8bcd0 left in each of its phases are finished by today's code.

Each must end as it did on the release when nothing stopped it. `make.py` tells how they were made.
"""

import asyncio
import gzip
import json
from collections import Counter
from pathlib import Path

import aiosqlite
import asyncpg
import pytest

from convergence.store.keyring import Keyring
from tests.stored.make import KEY
from tests.stored.phases.things import World
from tests.support.engine import until
from tests.support.stacks import open_site

NOTE_KEYS = {
    *("back_up", "contents", "deaths", "doubt", "finished", "inserted", "overrides", "paused"),
    *("phase", "progress", "release", "replace", "requires", "roster", "row", "stack", "step"),
    *("survived", "tries", "undo", "until", "update"),
}
PHASES = {"create", "update", "delete", "undo", "release", "take back", "snapshot"}
PHASES |= {"SUSPEND", "RESUME", "SNAPSHOT"}
TASK_KINDS = {"expand", "insert", "group", "apply", "cleanup", "tidy", "visit", "join", "sweep"}
INPUT_KEYS = {"new", "definition", "retain", "force", "validated", "after", "turn"}
OPTIONS = {"fallback", "converge", "retain", "interrupt", "export", "snapshot", "repair", "resize"}
OPTIONS |= {"inherited_removals"}

_LIVE = "state IN ('waiting', 'ready', 'running', 'parked')"
_LEAVE_A_THING = "backed_up", "retained", "abandon"


@pytest.fixture(params=["sqlite", "postgresql"])
def url(request):
    return request.getfixturevalue("database_url") if request.param == "postgresql" else None


@pytest.fixture
async def stored(url, tmp_path):
    """What was stored, and as `column` a function that reads the database."""
    packed = Path(__file__).with_name(f"{'postgresql' if url else 'sqlite'}.json.gz").read_bytes()
    found = json.loads(gzip.decompress(packed))
    if url:
        database = await asyncpg.connect(url, ssl=False)
        load, fetch = database.execute, database.fetch
    else:
        database = await aiosqlite.connect(tmp_path / "convergence.db")
        load, fetch = database.executescript, database.execute_fetchall

    async def column(statement):
        return [value for (value,) in await fetch(statement) if value is not None]

    try:
        await load(found["sql"])
        yield found | {"column": column}
    finally:
        await database.close()


async def test_every_phase_of_the_release_is_stored(stored):
    column = stored["column"]
    (key,), (salt,) = [await column(f"SELECT {n} FROM installation") for n in ("data_key", "salt")]
    unseal = Keyring.unwrap(key, KEY, salt).open

    def of_live_tasks(name):
        return column(f"SELECT {name} FROM tasks WHERE ended_at IS NULL")

    notes = [*map(unseal, await of_live_tasks("note"))]
    assert len(NOTE_KEYS) == 22
    assert {key for note in notes for key in note} == NOTE_KEYS
    assert {note["phase"] for note in notes if "phase" in note} == PHASES
    assert set(await of_live_tasks("kind")) == TASK_KINDS
    assert set(await of_live_tasks("state")) >= {"waiting", "running", "parked"}
    assert {
        key for given in await of_live_tasks("input") for key in json.loads(given)
    } == INPUT_KEYS
    assert len(set(await of_live_tasks("hook"))) == 6
    assert {type(json.loads(agenda)) for agenda in await of_live_tasks("agenda")} == {list, dict}
    assert await of_live_tasks("topic")

    options = map(unseal, await column("SELECT options FROM operations WHERE finished_at IS NULL"))
    assert {key for each in options for key, value in each.items() if value} >= OPTIONS
    assert "QUEUED" in await column("SELECT status FROM operations")
    assert set(await column("SELECT origin FROM operations")) == {
        "user",
        "signal",
        "watch",
        "repair",
    }
    rosters = await column("SELECT roster FROM stacks")
    assert any(json.loads(roster)["rolling"] for roster in rosters)
    assert await column("SELECT inbox FROM resources")
    assert "snapshot" in await column("SELECT kind FROM records")


async def test_every_stored_stack_is_finished_with_nothing_doubled_or_leaked(stored, url, tmp_path):
    world, column, endings = World(**stored["world"]), stored["column"], stored["endings"]
    settings = {"database": url, "secret_key": KEY, "retention_days": 36500}
    roots = await column("SELECT name || '/' || id FROM stacks WHERE parent_id IS NULL")
    paths = {root.partition("/")[0]: f"/v1/test/stacks/{root}" for root in roots}
    assert paths.keys() == endings.keys()

    async with open_site(tmp_path, worker=False, **settings) as site:
        api = site.api
        for name, provider in world.types().items():
            site.engine.register(name, provider)

        async def is_at_rest():
            hooked = "SELECT s.name || ' ' || t.hook FROM tasks t JOIN stacks s ON s.id = t.root_id"
            for name, hook in map(str.split, await column(hooked)):
                await api.ok("POST", f"{paths[name]}/resources/r/signal", {"unset_hook": hook})
            await asyncio.sleep(0.1)
            return not await column(f"SELECT id FROM tasks WHERE {_LIVE}")

        async def outcome(name):
            stack = (await api.get(paths[name], resolve_outputs="false"))["stack"]
            return {"status": stack["stack_status"], "things": world.summary(name)}

        await api.ok("POST", f"{paths['wait_condition_1']}/resources/handle/signal", {"id": "2"})
        await api.ok("POST", f"{paths['deployment_1']}/resources/deployment/signal")
        async with site.working():
            await until(is_at_rest)
            assert {name: await outcome(name) for name in paths} == endings

            for name, path in paths.items():
                if endings[name]["status"] != "DELETE_COMPLETE":
                    await api.ok("DELETE", path)
            await until(is_at_rest)

    assert await column("SELECT name FROM resources") == []
    left = Counter(made["stack"] for made in world.things.values())
    assert left == {name: 1 for name in paths if name.startswith(_LEAVE_A_THING)}
