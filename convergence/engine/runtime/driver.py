"""Drives a provider on one row, so that exactly one thing exists whatever crashes."""

import random
import time
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import replace
from typing import Any

from tenacity import retry, retry_if_exception_type, wait_fixed

from convergence.engine.resolve.provider_context import ResourceContext
from convergence.engine.resolve.view import stored_properties
from convergence.engine.runtime.run import Fenced, TaskRun
from convergence.engine.services import plain
from convergence.planning.graph import Kind
from convergence.planning.rows import ResourceRow
from convergence.providers import (
    Failure,
    Observed,
    Pending,
    Properties,
    Provider,
    Resource,
    Step,
    Unanswered,
)
from convergence.store import tables
from convergence.store.commit import Changes
from convergence.store.database import Unavailable
from convergence.store.formats import Contents
from convergence.store.model import Stack, State, Task

RETRIES = 5
_BETWEEN_FINDS = 3.0
_BETWEEN_POLLS = 2.0
"""For a step that waits for a signal, and does not say to which resource."""


class ProviderDriver:
    def __init__(
        self,
        run: TaskRun,
        stack: Stack,
        row: ResourceRow,
        contents: Contents | None = None,
        properties: Properties | None = None,
    ) -> None:
        provider = run.context.kind(row)
        if not isinstance(provider, Provider):
            raise Failure(f"{row.type} is not a type that a provider serves.")
        self.run, self.stack, self.row, self.provider = run, stack, row, provider
        self.contents = contents or run.store.contents(row)
        self.properties = properties or stored_properties(provider, self.contents)
        self.metadata: dict[str, Any] | None = None
        """Stands in for the stored metadata during an update."""
        self.context = ResourceContext(run.context, stack, row)
        self._created_late = False
        run.secrets += self.contents.secrets

    def resource(self, progress: Any = None) -> Resource[Any]:
        made = self.run.context.resource(
            self.stack, self.row, self.contents, self.properties, progress
        )
        return made if self.metadata is None else replace(made, metadata=self.metadata)

    def values(self) -> dict[str, Any]:
        """What the provider has reported so far, for the row."""
        reference, store = self.contents.reference, self.run.store
        return {
            "physical_id": self.row.physical_id,
            "alias": None if reference is None else store.keyring.digest(reference),
            "unanswered": self.row.unanswered,
            "contents": store.sealed(self.contents),
        }

    def changes(self) -> Changes:
        return Changes(self.run.task, rows=[(self.row.id, self.values())])

    async def observe(self) -> Observed | None:
        return await self.run.call(self.provider.observe, self.context, self.resource())

    async def drive(self, phase: str, method: Callable[..., Awaitable[Step]], *more: Any) -> None:
        """Call a method until it is done, going on from where the task last got to."""
        run, note = self.run, self.run.note
        progress = note.get("progress") if note.get("phase") == phase else None
        while True:
            step = await run.call(method, self.context, self.resource(progress), *more)
            news = self._absorb(step)
            if not isinstance(step, Pending):
                note.pop("phase", None)
                note.pop("progress", None)
                return
            news |= run.acquit() or bool(run.undeclared) or step.progress != progress
            progress = note["progress"] = step.progress
            note["phase"] = phase
            seconds, listen = step.after, step.signal_to.signal_cursor if step.signal_to else None
            if step.for_signal and not listen:
                seconds, listen = min(seconds, _BETWEEN_POLLS), (self.row.id, self.row.signals)
            await run.wait(seconds, self.changes() if news else None, listen)

    def _absorb(self, step: Step) -> bool:
        row, contents = self.row, self.contents
        before = row.physical_id, contents.data
        if step.physical_id is not None:
            row.physical_id, row.unanswered = step.physical_id, False
        if step.data is not None:
            contents.data = dict(step.data)
        if not isinstance(step, Pending):
            if step.attributes is not None:
                contents.attributes = dict(step.attributes)
            if step.reference is not None:
                contents.reference = step.reference
        return before != (row.physical_id, contents.data)

    async def create(self) -> None:
        """The intent is committed. A create is never repeated without a look for its thing."""
        run, note, row = self.run, self.run.note, self.row
        while True:
            if note.get("undo"):
                await self._undo()
            died = run.task.deaths != note.get("deaths", 0)
            if row.unanswered and (died or note.get("doubt")):
                await self._adopt_what_was_made()
            try:
                await self.drive("create", self._ask_to_create)
            except Unanswered:
                if not self._may_retry():
                    raise
                note["doubt"] = True
                await run.commit(self.changes())
            except Failure as failure:
                if not (failure.retry and self._may_retry()):
                    run.on_failure["unanswered"] = False
                    raise
                note["undo"] = True
                await run.commit(self.changes())
            else:
                row.unanswered = False
                return

    async def _ask_to_create(self, context: ResourceContext, resource: Resource[Any]) -> Step:
        try:
            return await self.provider.create(context, resource)
        finally:
            # We may have been frozen for any length of time, and then made a double.
            self._created_late |= resource.physical_id is None and not self.run.host.holds_lease()

    async def delete(self) -> None:
        run = self.run
        if self.row.unanswered:
            await self._adopt_what_was_made()
        while True:
            try:
                return await self.drive("delete", self.provider.delete)
            except Failure as failure:
                if not (failure.retry and self._may_retry()):
                    raise
                run.note.pop("phase", None)
                await run.wait(self._backoff(), self.changes())

    def _may_retry(self) -> bool:
        tries = self.run.note["tries"] = self.run.note.get("tries", 0) + 1
        return bool(tries <= RETRIES)

    def _backoff(self) -> float:
        return float(2 ** self.run.note["tries"] * random.uniform(0.5, 1))

    async def _undo(self) -> None:
        await self.drive("undo", self.provider.delete)
        self.row.physical_id, self.row.unanswered = None, True
        self.contents.data, self.contents.attributes = {}, {}
        del self.run.note["undo"]
        await self.run.wait(self._backoff(), self.changes())

    async def _adopt_what_was_made(self) -> None:
        """Take up one thing that an unanswered create made, or make sure that it made none."""
        run, note = self.run, self.run.note
        until = note.setdefault("until", time.time() + self.provider.request_timeout)
        while True:
            last_drift_check = time.time() >= until
            found = await self.find()
            if found or last_drift_check:
                break
            await run.wait(min(until - time.time(), _BETWEEN_FINDS), Changes(run.task))
        await self.discard(found[1:])
        if found:
            self.row.physical_id, self.row.unanswered = found[0], False
            note.pop("phase", None)
        note.pop("doubt", None)
        del note["until"]
        note["deaths"] = run.task.deaths
        changes = self.changes()
        changes.new_tasks += self.tombstone()
        await run.commit(changes)

    async def find(self) -> Sequence[str]:
        return await self.run.call(self.provider.find, self.context, self.resource())

    async def discard(self, physical_ids: Sequence[str]) -> None:
        """Delete doubles. Nothing is stored, since `find` would turn them up again."""
        run = self.run
        for physical_id in physical_ids:
            double = replace(self.resource(), physical_id=physical_id, attributes={}, data={})
            while isinstance(
                step := await run.call(self.provider.delete, self.context, double), Pending
            ):
                double = replace(double, progress=step.progress, data=step.data or double.data)
                await run.wait(min(step.after, _BETWEEN_FINDS), None)

    def tombstone(self) -> list[Task]:
        """A task that looks once more, later, for what a slow request may yet make."""
        provider, mine, store = self.provider, self.run.task, self.run.store
        # By a natural key, a later stack's thing could be taken for a latecomer.
        if provider.natural_key or type(provider).find is Provider.find:
            return []
        bare = replace(self.row, physical_id=None, contents=None, inbox=None)
        sweep = Task(
            store.new_id(), mine.operation_id, mine.root_id, mine.stack_id, Kind.DELETE_DUPLICATES
        )
        sweep.note = store.keyring.seal({"row": plain(bare), "contents": self.contents.plain()})
        sweep.state, sweep.due = State.PARKED, time.time() + max(2 * provider.request_timeout, 2)
        sweep.started, sweep.site = True, self.row.site
        return [sweep]

    async def create_and_commit(self, finish: Callable[[], Awaitable[None]]) -> None:
        try:
            await self.create()
            await finish()
        except Exception as error:
            # After a failover, a task may be fenced because its intent is among the lost commits.
            if self._created_late or isinstance(error, Fenced):
                await self._leave_tombstone()
            elif self.run.undeclared:  # The failed row shows what it was to be.
                self.run.undeclared.rows.append((self.row.id, self.values()))
            raise

    @retry(retry=retry_if_exception_type(Unavailable), wait=wait_fixed(0.2))
    async def _leave_tombstone(self) -> None:
        """No one else knows of the double, so this is tried until the shift has wound down."""
        async with self.run.store.transaction() as tx:
            await tx.insert(tables.tasks, *self.tombstone())
