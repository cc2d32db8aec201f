"""Stores databases of the release 1b8bcd0, with a stack stopped in each phase that a task had.

It ran once, on that release's code, and its dumps never change. To run it again, copy this folder
into a checkout of 1b8bcd0, and run `python -m tests.stored.phases.make` there.

Each story is played again and again, on a new stack that stops at the first commit of a kind not
stored yet. The stack that gets through unstopped shows how the others must end, and is not kept.
"""

import asyncio
import gzip
import json
import os
import sqlite3
import subprocess
import sys
import tempfile
import time
from contextlib import ExitStack, closing, suppress
from functools import partial
from itertools import count
from pathlib import Path

from sqlalchemy import text
from workers.shift import Shift

from convergence.engine import layout, signals
from convergence.engine.errors import Refused
from convergence.store import tables
from convergence.store.commit import Park
from tests.stored.make import KEY
from tests.stored.phases.stories import STORIES
from tests.stored.phases.things import World
from tests.support import programs
from tests.support.engine import running, template, until
from tests.support.services import Postgres

HERE = Path(__file__).parent
A_CENTURY = 100 * 365 * 24 * 60
_PREAMBLE = "--", "\\", "SET ", "SELECT pg_catalog.set_config"


class Stage:
    """One stack in one playing of a story."""

    def __init__(self, maker, name, is_first):
        self.engine, self.world, self.name = maker.engine, maker.world, name
        self.services, self.is_first = self.engine.services, is_first
        self.may_stop, self.stopped = False, asyncio.Event()
        for method in ("stack", "rest", "rows", "signal"):
            setattr(self, method, partial(getattr(self.engine, method), name=name))

    async def submit(self, resources, **fields):
        await self.engine.submit(template(resources), self.name, timeout_mins=A_CENTURY, **fields)

    async def up(self, resources, **fields):
        await self.submit(resources, **fields)
        await self.finish()
        assert (await self.stack()).status == "COMPLETE", self.name

    async def hold(self, resources, value):
        """Begin an update, and keep the thing that gets this value in progress."""
        self.world.closed.add(self.name)
        await self.submit(resources)
        await until(lambda: self.world.summary(self.name)[f"{value}, running"])

    def stop_from_here(self, at_once=True):
        """If at once, the first stack of the story stops before any further commit."""
        self.may_stop = True
        self.world.closed.discard(self.name)
        if self.is_first and at_once:
            self.stopped.set()

    async def stop_here(self):
        if self.is_first:
            self.stopped.set()
            raise Stopped

    async def sql(self, statement):
        store, values = self.engine.store, {"root": self.engine.ids[self.name]}
        if statement.startswith("SELECT"):
            return await store.read(text(statement), values)
        async with store.transaction() as tx:
            return await tx.execute(text(statement), values)

    async def is_parked(self):
        return await self.sql("SELECT id FROM tasks WHERE root_id = :root AND state = 'parked'")

    async def wake(self):
        await self.sql("UPDATE tasks SET due = 0 WHERE root_id = :root AND state = 'parked'")

    async def finish(self):
        """Clear each hook, until the stack is at rest or has stopped."""
        live = "state IN ('waiting', 'ready', 'running', 'parked') AND kind <> 'sweep'"
        while not self.stopped.is_set():
            tasks = await self.sql(f"SELECT hook FROM tasks WHERE root_id = :root AND {live}")
            if not tasks:
                return
            for (hook,) in tasks:
                if hook and not self.stopped.is_set():
                    with suppress(Refused):
                        await signals.clear_hook(self.services, await self.stack(), "r", hook)
            await asyncio.sleep(0.2)

    async def erase(self):
        self.stopped.set()
        await self.sql("DELETE FROM trees WHERE id = :root")
        await self.sql("DELETE FROM records WHERE key = :root")
        for table in ("stacks", "resources", "operations", "tasks", "events", "blobs"):
            await self.sql(f"DELETE FROM {table} WHERE root_id = :root")
        for id in self.world.of(self.name):
            del self.world.things[id]


class Stopped(Exception):
    pass


class Maker:
    def __init__(self, engine):
        self.engine, self.world = engine, World()
        self.stages, self.phases, self.endings = {}, set(), {}
        self._at_a_time = asyncio.Semaphore(4)
        self.world.kill_the_worker = self.kill_the_worker
        for name, provider in self.world.types().items():
            engine.register(name, provider)

    async def commit(self, commit, shift, changes):
        """Stands in for the worker's: a stopped stack's next commit never happens."""
        root = await self.engine.store.stack(changes.task.root_id)
        if root and not (stage := self.stages[root.name]).stopped.is_set():
            if stage.may_stop and (phase := self.phase_of(changes)) not in self.phases:
                self.phases.add(phase)
                stage.stopped.set()
            return await commit(shift, changes)
        return await asyncio.Future()

    def phase_of(self, changes):
        task, outcome = changes.task, changes.outcome
        note = self.engine.store.keyring.open(task.note) if task.note else {}
        waits_for = isinstance(outcome, Park) and (outcome.hook or "time")
        given = {key for new in changes.new_tasks for key in json.loads(new.input or "{}")}
        made = {new.kind for new in changes.new_tasks} | given
        return task.kind, frozenset(note), note.get("phase"), waits_for, frozenset(made)

    async def kill_the_worker(self, name):
        """For this stack's task alone, which another worker then takes over."""
        stage = self.stages[name]
        await stage.sql(
            "INSERT INTO workers (id, host, pid, sites, concurrency, load, done, started_at, "
            "expires_at) VALUES (:root, 'gone', 1, '', 1, 0, 0, 0, 0)"
        )
        await stage.sql(
            "UPDATE tasks SET owner = root_id WHERE root_id = :root AND state = 'running'"
        )
        await asyncio.Future()

    async def play(self, story):
        async with self._at_a_time:
            await self._play(story)

    async def _play(self, story):
        for number in count(1):
            name = f"{story}_{number}"
            stage = self.stages[name] = Stage(self, name, is_first=number == 1)
            with suppress(Stopped):
                await STORIES[story](stage)
            await stage.finish()
            if not stage.stopped.is_set():
                ending = {"status": (await stage.stack()).state, "things": self.world.summary(name)}
                self.endings |= {f"{story}_{earlier}": ending for earlier in range(1, number)}
                print(story, number - 1, ending, flush=True)
                await stage.erase()
                break


async def store(kind, dump, engine):
    maker, commit = Maker(engine), Shift.commit
    Shift.commit = lambda *arguments: maker.commit(commit, *arguments)
    await asyncio.gather(*map(maker.play, STORIES))
    await asyncio.sleep(1)  # For the commits under way.
    async with engine.store.transaction() as tx:
        # As a purge would, to keep the dumps small.
        await tx.execute(tables.events.delete())
        over = "SELECT id FROM operations WHERE finished_at IS NOT NULL"
        ended = f"ended_at IS NOT NULL AND operation_id IN ({over})"
        await tx.execute(text(f"DELETE FROM tasks WHERE {ended}"))
        await tx.execute(tables.workers.update().values(host="gone", expires_at=0, metrics=None))
    world = {"things": maker.world.things, "tried": maker.world.tried}
    stored = {"sql": "\n".join(dump()), "world": world, "endings": maker.endings}
    packed = gzip.compress(json.dumps(stored, indent=1).encode(), mtime=0)
    (HERE / f"{kind}.json.gz").write_bytes(packed)


def sqlite_dump(folder):
    with closing(sqlite3.connect(Path(folder) / "convergence.db")) as database:
        return list(database.iterdump())


def postgresql_dump(url):
    pg_dump = programs.INITDB.require().resolve().with_name("pg_dump")
    dump = subprocess.check_output([pg_dump, "--inserts", "--no-owner", url], text=True)
    return [line for line in dump.splitlines() if line and not line.startswith(_PREAMBLE)]


async def main(kind):
    with ExitStack() as made:
        folder = made.enter_context(tempfile.TemporaryDirectory())
        url = None if kind == "sqlite" else made.enter_context(Postgres()).create_database()
        dump = partial(postgresql_dump, url) if url else partial(sqlite_dump, folder)
        async with running(folder, database=url, secret_key=KEY, lease_seconds=600) as engine:
            await store(kind, dump, engine)
            made.close()
            os._exit(0)  # The stopped tasks would never let the worker drain.


if __name__ == "__main__":
    if len(sys.argv) == 1:
        for kind in ("sqlite", "postgresql"):
            subprocess.run([sys.executable, "-m", __spec__.name, kind], check=True)
    else:
        # Ten years ago, so that every wait in a dump is over wherever it is opened.
        now = time.time
        time.time = lambda: now() - 10 * 365 * 86400
        layout.CHUNK = 3  # So that a graph of four tasks is inserted in pieces.
        asyncio.run(main(sys.argv[1]))
