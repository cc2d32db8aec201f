"""Faults from inside a process. Files in the fleet's folder switch them on and off."""

import os
import random
import signal
import threading
from contextlib import asynccontextmanager
from pathlib import Path

from convergence.store.commit import GroupCommit
from convergence.store.leases import Leases
from convergence.store.store import Store
from workers.broker import Broker

GARBLE = "garble"
"""While it exists, hints are lost, repeated, delayed and reordered."""
UNFENCED = "unfenced"
"""While it exists, anyone may commit any task's result."""
FUSE = "fuse"
"""Holds the number of commit boundaries that are left until the process is killed."""


def install():
    """In a forked process, ahead of the `convergence` command."""
    folder = Path(os.environ["CHAOS_FOLDER"])
    _garble_hints(folder / GARBLE)
    _open_the_fence(folder / UNFENCED)
    _crash_at_a_boundary(folder / FUSE)


def _garble_hints(switch):
    publish, earlier = Broker.publish, []

    def garbled(broker, hints):
        if not switch.exists():
            return publish(broker, hints)
        earlier.extend(hints)
        for _ in range(random.choice([0, 2, 3, 3])):
            mixed = [*hints, *random.choices(earlier, k=3)] if hints else []
            random.shuffle(mixed)
            threading.Timer(random.uniform(0, 0.2), publish, (broker, mixed)).start()
        return None

    Broker.publish = garbled


def _open_the_fence(switch):
    still_holds = GroupCommit._still_holds
    GroupCommit._still_holds = lambda commit, task: switch.exists() or still_holds(commit, task)


def _crash_at_a_boundary(fuse):
    transaction, claim = Store.transaction, Leases._claim

    def boundary():
        if fuse.exists():
            left = int(fuse.read_text()) - 1
            fuse.write_text(str(left))
            if not left:
                fuse.unlink()
                signal.raise_signal(signal.SIGKILL)

    @asynccontextmanager
    async def bounded_transaction(store, root_id=None, **options):
        async with transaction(store, root_id, **options) as tx:
            yield tx
            boundary()
        boundary()

    async def bounded_claim(leases, statement, **values):
        if tasks := await claim(leases, statement, **values):
            boundary()
        return tasks

    Store.transaction, Leases._claim = bounded_transaction, bounded_claim
