"""Gathers the changes of many tasks, and writes them in one transaction."""

import asyncio
import time
from collections.abc import Callable
from dataclasses import dataclass

from convergence import metrics
from convergence.store.commit import Accepted, Changes, GroupCommit, Refusal
from convergence.store.database import LOCK_NOT_AVAILABLE, Unavailable, sqlstate
from convergence.store.store import Store

MOST_CHANGES = 512
_MOST_NEW_TASKS = 2500


@dataclass(slots=True)
class Entry:
    changes: Changes
    answer: asyncio.Future[Accepted | Refusal]


class Committer:
    """Whatever arrives during one commit goes into the next, so batches grow with the load."""

    def __init__(self, store: Store, spare: Callable[[], int | None], max_resources: int) -> None:
        self._store, self._spare, self._max_resources = store, spare, max_resources
        self._loop = asyncio.get_running_loop()
        self._queue: list[Entry] = []
        self._writing: asyncio.Task[None] | None = None

    def submit(self, changes: Changes) -> asyncio.Future[Accepted | Refusal]:
        entry = Entry(changes, self._loop.create_future())
        self._queue.append(entry)
        if self._writing is None:
            self._writing = asyncio.create_task(self._write_all())
        return entry.answer

    def stop(self) -> None:
        if self._writing:
            self._writing.cancel()

    async def _write_all(self) -> None:
        try:
            while self._queue:
                # Changes for a tree that someone else has locked wait; the others go ahead.
                deferred = await self._write(self._fill([], lambda changes: True), may_grow=True)
                self._queue += deferred
        finally:
            self._writing = None

    def _fill(self, batch: list[Entry], fits: Callable[[Changes], bool]) -> list[Entry]:
        """Move entries from the head of the queue into the batch."""
        before, new_tasks = len(batch), sum(len(entry.changes.new_tasks) for entry in batch)
        for entry in self._queue[: MOST_CHANGES - before]:
            new_tasks += len(entry.changes.new_tasks)
            if batch and (new_tasks > _MOST_NEW_TASKS or not fits(entry.changes)):
                break
            batch.append(entry)
        del self._queue[: len(batch) - before]
        return batch

    async def _write(self, batch: list[Entry], *, may_grow: bool = False) -> list[Entry]:
        try:
            return await self._commit(batch, may_grow)
        except Exception as error:
            if sqlstate(error) == LOCK_NOT_AVAILABLE:
                return batch
            if len(batch) > 1 and not isinstance(error, Unavailable):
                # One bad task must not take its batch along.
                half = len(batch) // 2
                return await self._write(batch[:half]) + await self._write(batch[half:])
            for entry in batch:
                if not entry.answer.done():
                    entry.answer.set_exception(error)
            return []

    async def _commit(self, batch: list[Entry], may_grow: bool) -> list[Entry]:
        began = time.perf_counter()
        plain = all(entry.changes.is_plain for entry in batch)
        async with self._store.transaction(plain=plain) as tx:
            await tx.lock_available(list(dict.fromkeys(e.changes.task.root_id for e in batch)))
            if may_grow:  # Much of a commit is the wait for its lock, and more has come meanwhile.
                self._fill(
                    batch, lambda c: c.task.root_id in tx.trees and (c.is_plain or not plain)
                )
            taken = [entry for entry in batch if entry.changes.task.root_id in tx.trees]
            group = GroupCommit(tx, spare=self._spare(), max_resources=self._max_resources)
            if taken:
                answers = await group.write([entry.changes for entry in taken])
            else:  # The first tree was waited for and is not there: it has been purged.
                taken, answers = batch[:1], [Refusal.FENCED]
        metrics.COMMIT_SECONDS.observe(time.perf_counter() - began)
        for entry, answer in zip(taken, answers, strict=True):
            if not entry.answer.done():
                entry.answer.set_result(answer)
        return [entry for entry in batch if not entry.answer.done()]
