"""`convergence takeover` on a MariaDB that holds many copies of a stack that Heat made."""

import asyncio
import hashlib
import json
import os
import random
import subprocess
import tempfile
import time
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TypeVar

from sqlalchemy import select

from benchmarks.driver import Wrong
from convergence.settings import Settings
from convergence.store import tables, takeovers
from convergence.store.store import Store
from tests.support.fleet import CONVERGENCE
from tests.support.services import MariaDB
from tests.takeover import dump

T = TypeVar("T")

_STACKS_IN_A_PROJECT = 20
_KEY = "the benchmark's secret key, which guards nothing"
_LISTINGS = (
    select(tables.events.c["root_id", "seq", "stack_id", "name", "action", "status"]),
    select(tables.records.c["project", "kind", "id", "key"]),
    select(tables.takeovers.c["project", "moved", "holding"]),
)


@contextmanager
def heat_with(stacks: int) -> Iterator[Path]:
    """Gives the heat.conf. Each stack has 50 resources in 10 stacks, and their events."""
    with MariaDB() as database, tempfile.TemporaryDirectory() as folder:
        original = dump.load(Path(folder) / "heat.db")
        dump.multiply(original, database.url, stacks, max(stacks // _STACKS_IN_A_PROJECT, 1))
        yield dump.write_config(Path(folder), database.reader_url)


class Takeover:
    def __init__(self, heat_config: Path, database: str) -> None:
        self._heat_config, self._database = heat_config, database

    def _start(self, *flags: str) -> subprocess.Popen[bytes]:
        inherited = {
            k: v for k, v in os.environ.items() if not k.startswith(("CONVERGENCE", "OS_"))
        }
        own = {"CONVERGENCE_DATABASE": self._database, "CONVERGENCE_SECRET_KEY": _KEY}
        command = [str(CONVERGENCE), "takeover", "--heat-config", str(self._heat_config), *flags]
        with self._log.open("wb") as log:
            return subprocess.Popen(command, env=inherited | own, stdout=log, stderr=log)

    @property
    def _log(self) -> Path:
        return self._heat_config.with_name("takeover.log")

    def _require_success(self, code: int) -> None:
        if code:
            raise Wrong(f"the takeover ended with {code}:\n{self._log.read_text()[-3000:]}")

    def run(self) -> tuple[float, float]:
        """Its seconds, and its peak of resident memory in MiB."""
        began, process = time.perf_counter(), self._start()
        _, status, usage = os.wait4(process.pid, 0)
        process.returncode = os.waitstatus_to_exitcode(status)
        self._require_success(process.returncode)
        return time.perf_counter() - began, usage.ru_maxrss / 1024

    def run_with_kills(self, longest_life: float) -> int:
        """Again and again until one run ends by itself. Says how many were killed."""
        for kills in range(1000):
            process = self._start("--lease-seconds", "3")
            try:
                # Each run first goes through what has moved, so later ones get more time.
                self._require_success(process.wait(random.uniform(0, longest_life) + kills))
                return kills
            except subprocess.TimeoutExpired:
                process.kill()
                process.wait()
        raise Wrong("the takeover makes no progress")

    def counts(self) -> tuple[int, int]:
        """Of root stacks, and of resources."""

        async def count(store: Store) -> tuple[int, int]:
            trees = await store.read(tables.trees.select())
            resources = await store.read(select(tables.resources.c.id))
            return len(trees), len(resources)

        return self._ask(count)

    def digest(self) -> str:
        """Of all that is stored, less the ids and signatures that each installation makes."""

        async def digest(store: Store) -> str:
            found = hashlib.sha256()
            for id in sorted(tree.id for tree in await store.read(tables.trees.select())):
                found.update(json.dumps(await _tree(store, id), sort_keys=True).encode())
            for query in _LISTINGS:
                found.update(repr(sorted(map(repr, map(tuple, await store.read(query))))).encode())
            return found.hexdigest()

        return self._ask(digest)

    def _ask(self, question: Callable[[Store], Awaitable[T]]) -> T:
        async def ask() -> T:
            settings = Settings.model_validate({"database": self._database, "secret_key": _KEY})
            store = await Store.open(settings, create=False)
            try:
                return await question(store)
            finally:
                await store.database.close()

        return asyncio.run(ask())


async def _tree(store: Store, id: str) -> list[object]:
    async with store.transaction() as tx:
        tree = await takeovers.read_tree(tx, id)
    found: list[object] = [
        (each.id, each.name, each.state, each.parent_id, each.size, each.created_at)
        for each in sorted(tree.stacks, key=lambda each: each.id)
    ]
    for row in sorted(tree.rows, key=lambda row: row.id):
        contents = store.contents(row)
        found += [row.stack_id, row.name, row.state, row.physical_id, row.signals]
        found += [contents.properties, contents.data, contents.metadata, contents.reference]
    return found
