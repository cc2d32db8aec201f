"""Drives a provider on one row, so that exactly one thing exists whatever crashes.

A method that may wait returns None once it is done, or else the changes that park its task. The
task's next run then goes on from the phase in its checkpoint.
"""

import random
import time
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import replace
from typing import Any

from tenacity import retry, retry_if_exception_type, wait_fixed

from convergence.engine.resolve.provider_context import ResourceContext
from convergence.engine.resolve.view import stored_properties
from convergence.engine.runtime.journal import Fenced
from convergence.engine.runtime.run import TaskRun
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
from convergence.store import transitions as to
from convergence.store.commit import Changes
from convergence.store.database import Unavailable
from convergence.store.failover import SentCreate
from convergence.store.formats import Contents
from convergence.store.formats.tasks import (
    Calling,
    Checkpoint,
    Creating,
    Deleting,
    DeletingDuplicates,
    Searching,
    Undoing,
)
from convergence.store.model import Stack, State, Task

RETRIES = 5
_BETWEEN_FINDS = 3.0
_BETWEEN_POLLS = 2.0
"""For a step that waits for a signal, and does not say to which resource."""

Parked = Changes | None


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
        view = self.run.context
        made = view.resource(self.stack, self.row, self.contents, self.properties, progress)
        return made if self.metadata is None else replace(made, metadata=self.metadata)

    def reported(self) -> to.Reported:
        reference, store = self.contents.reference, self.run.store
        return to.Reported(
            physical_id=self.row.physical_id,
            alias=None if reference is None else store.keyring.digest(reference),
            unanswered=self.row.unanswered,
            contents=store.seal(self.contents),
        )

    def changes(self) -> Changes:
        return Changes(self.run.task, rows=[(self.row.id, self.reported())])

    def ask(self, method: Callable[..., Awaitable[Any]], *arguments: Any) -> Awaitable[Any]:
        """One call, of which nothing is stored."""
        return self.run.call(method, self.context, self.resource(), *arguments)

    def observe(self) -> Awaitable[Observed | None]:
        return self.ask(self.provider.observe)

    def find(self) -> Awaitable[Sequence[str]]:
        return self.ask(self.provider.find)

    async def drive(
        self, phase: Calling, method: Callable[..., Awaitable[Step]], *more: Any
    ) -> Parked:
        """Call a method until it is done."""
        run, journal = self.run, self.run.journal
        while True:
            step = await run.call(method, self.context, self.resource(phase.progress), *more)
            has_news = self._absorb(step)
            if not isinstance(step, Pending):
                phase.progress = None
                return None
            has_news |= journal.reset_crash_count() or bool(journal.held_intent)
            has_news |= step.progress != phase.progress
            phase.progress = step.progress
            seconds, listen = step.after, step.signal_to.signal_cursor if step.signal_to else None
            if step.for_signal and not listen:
                seconds, listen = min(seconds, _BETWEEN_POLLS), (self.row.id, self.row.signals)
            if parked := await run.wait(seconds, self.changes() if has_news else None, listen):
                return parked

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

    async def create(self) -> Parked:
        """The intent is committed. A create is never repeated without a search for its thing."""
        run, journal, row = self.run, self.run.journal, self.row
        run.on_error = self._after_a_broken_create
        while True:
            match journal.phase:
                case Creating() as phase if row.unanswered and phase.crashes != run.task.deaths:
                    journal.phase = Searching(progress=phase.progress, tries=phase.tries)
                case Searching() as phase:
                    if parked := await self._search(phase, Creating(crashes=run.task.deaths)):
                        return parked
                case Undoing() as phase:
                    if parked := await self._undo(phase):
                        return parked
                case Creating() as phase:
                    try:
                        if not (parked := await self.drive(phase, self._send_create)):
                            row.unanswered = False
                        return parked
                    except (Unanswered, Failure) as error:
                        journal.phase = self._second_try(phase, error)
                        await journal.commit(self.changes())
                case other:
                    raise AssertionError(f"a create has no phase {other.phase}")

    async def _send_create(self, context: ResourceContext, resource: Resource[Any]) -> Step:
        sent = None
        if resource.physical_id is None and self.provider.has_effects:
            sent = SentCreate.of(self.stack, self.row, resource.token)
            self.run.host.sent_creates.append(sent)
        try:
            step = await self.provider.create(context, resource)
            if sent:
                sent.physical_id = step.physical_id
            return step
        finally:
            # We may have been frozen for any length of time, and then made a duplicate.
            self._created_late |= resource.physical_id is None and not self.run.host.lease.is_held()

    def _second_try(self, phase: Creating, error: Unanswered | Failure) -> Searching | Undoing:
        if isinstance(error, Unanswered):
            if phase.tries < RETRIES:
                return Searching(progress=phase.progress, tries=phase.tries + 1)
        elif error.retry and phase.tries < RETRIES:
            return Undoing(tries=phase.tries + 1)
        else:
            self.run.on_failure.append(to.Answered(unanswered=False))
        raise error

    async def _undo(self, phase: Undoing) -> Parked:
        if parked := await self.drive(phase, self.provider.delete):
            return parked
        self.row.physical_id, self.row.unanswered = None, True
        self.contents.data, self.contents.attributes = {}, {}
        self.run.journal.phase = Creating(tries=phase.tries, crashes=self.run.task.deaths)
        return await self.run.wait(_backoff(phase), self.changes())

    async def delete(self) -> Parked:
        journal = self.run.journal
        if isinstance(journal.phase, Searching) and (
            parked := await self._search(journal.phase, Deleting())
        ):
            return parked
        phase = journal.phase
        assert isinstance(phase, Deleting)
        while True:
            try:
                return await self.drive(phase, self.provider.delete)
            except Failure as failure:
                if not (failure.retry and phase.tries < RETRIES):
                    raise
                phase.progress, phase.tries = None, phase.tries + 1
                if parked := await self.run.wait(_backoff(phase), self.changes()):
                    return parked

    async def _search(self, phase: Searching, then: Creating | Deleting) -> Parked:
        """Take up one thing that an unanswered create made, or make sure that it made none."""
        run = self.run
        then.progress, then.tries = phase.progress, phase.tries
        if not self.row.unanswered:
            run.journal.phase = then
            return None
        if phase.until is None:
            phase.until = time.time() + self.provider.request_timeout
        while True:
            is_last = time.time() >= phase.until
            if (found := await self.find()) or is_last:
                break
            seconds = min(phase.until - time.time(), _BETWEEN_FINDS)
            if parked := await run.wait(seconds, Changes(run.task)):
                return parked
        if parked := await self.delete_duplicates(found[1:]):
            return parked
        if found:
            self.row.physical_id, self.row.unanswered, then.progress = found[0], False, None
        run.journal.phase = then
        changes = self.changes()
        changes.new_tasks += self._later_search()
        await run.journal.commit(changes)
        return None

    async def delete_duplicates(self, physical_ids: Sequence[str]) -> Parked:
        """Nothing is stored, since `find` would turn them up again."""
        for physical_id in physical_ids:
            extra = replace(self.resource(), physical_id=physical_id, attributes={}, data={})
            while isinstance(
                step := await self.run.call(self.provider.delete, self.context, extra), Pending
            ):
                extra = replace(extra, progress=step.progress, data=step.data or extra.data)
                if parked := await self.run.wait(min(step.after, _BETWEEN_FINDS), None):
                    return parked
        return None

    def _later_search(self) -> list[Task]:
        """A task that looks once more, later, for what a slow request may yet make."""
        provider, mine, store = self.provider, self.run.task, self.run.store
        # By a natural key, a later stack's thing could be taken for a duplicate.
        if provider.natural_key or type(provider).find is Provider.find:
            return []
        bare = replace(self.row, physical_id=None, contents=None, inbox=None)
        kind, due = Kind.DELETE_DUPLICATES, time.time() + max(2 * provider.request_timeout, 2)
        task = Task(store.new_id(), mine.operation_id, mine.root_id, mine.stack_id, kind)
        task.checkpoint = store.seal(
            Checkpoint(DeletingDuplicates(row=bare, contents=self.contents))
        )
        task.state, task.due, task.started, task.site = State.PARKED, due, True, self.row.site
        return [task]

    async def _after_a_broken_create(self, error: Exception) -> None:
        # After a failover, a task may be fenced because its intent is among the lost commits.
        if self._created_late or isinstance(error, Fenced):
            await self._add_later_search()
        elif intent := self.run.journal.held_intent:  # The failed row shows what it was to be.
            intent.change(self.row, self.reported())

    @retry(retry=retry_if_exception_type(Unavailable), wait=wait_fixed(0.2))
    async def _add_later_search(self) -> None:
        """No one else knows of the duplicate, so this is tried until the worker has drained."""
        for task in self._later_search():
            async with self.run.store.transaction() as tx:
                await tx.add(task)


def _backoff(phase: Calling) -> float:
    return float(2**phase.tries * random.uniform(0.5, 1))
