"""One task in the hands of one worker."""

import math
import time
from collections import deque
from collections.abc import Awaitable, Callable
from contextlib import AbstractAsyncContextManager
from typing import Any, Protocol, TypeVar

from convergence.engine.loaded_stack import LoadedStack
from convergence.engine.runtime.context import OperationContext
from convergence.engine.runtime.journal import Journal, StartOver
from convergence.engine.runtime.memory import MemoryBudget
from convergence.engine.runtime.waiter import Waiter
from convergence.planning.graph import Kind
from convergence.planning.rows import ResourceRow
from convergence.store.commit import Accepted, Changes, Park, Refusal
from convergence.store.failover import SentCreate
from convergence.store.formats.codec import from_text
from convergence.store.formats.tasks import TaskInput
from convergence.store.model import Task
from convergence.store.store import LIGHT
from convergence.store.transitions import RowTransition

T = TypeVar("T")

_LONGEST_WAIT_IN_WORKER = 10.0


class Lease(Protocol):
    def is_held(self) -> bool: ...

    def require(self) -> None: ...


class Host(Protocol):
    """The worker, as a step sees it."""

    draining: bool
    memory: MemoryBudget
    sent_creates: deque[SentCreate]

    @property
    def lease(self) -> Lease: ...

    async def commit(self, changes: Changes) -> Accepted | Refusal: ...

    def sleeping(self, run: "TaskRun") -> AbstractAsyncContextManager[None]:
        """While a task sleeps, the worker may take on others."""


class TaskRun:
    def __init__(self, context: OperationContext, host: Host, task: Task) -> None:
        self.context, self.host, self.task, self.store = context, host, task, context.store
        self.input = from_text(TaskInput, task.input) if task.input else TaskInput()
        self.journal = Journal(context.services, task, host.commit)
        is_endless = task.kind == Kind.DELETE_DUPLICATES
        self.waiter = Waiter(task, math.inf if is_endless else context.operation.deadline)
        self.memory_taken = 0
        self.secrets: list[Any] = []
        """Values that must not show in the reason for a failure."""
        self.on_failure: list[RowTransition] = []
        """More to write to the row if the step fails."""
        self.on_error: Callable[[Exception], Awaitable[None]] | None = None
        """Called first if the step or its last commit raises, for whatever reason."""

    def load(self, stack_id: str) -> Awaitable[LoadedStack]:
        return self.context.load(stack_id, self.input.turn)

    async def row(self) -> ResourceRow | None:
        id = self.task.resource_id
        if id is None:
            return None
        if row := await self.store.light_row(id):
            return row
        await self.reserve_memory(await self.store.row_size(id) or 0)
        return await self.store.row(id)

    async def reserve_memory(self, size: int) -> None:
        """Call this before large values are read or copied, and before anything is done."""
        if size > LIGHT:
            # One that waited with a share in hand might wait for itself.
            if not (self.memory_taken or await self.host.memory.wait(self.task.root_id)):
                raise StartOver
            self.host.memory.take(size)
            self.memory_taken += size

    def call(self, method: Callable[..., Awaitable[T]], *arguments: Any) -> Awaitable[T]:
        """Call a provider, if we still may."""
        self.host.lease.require()
        if self.journal.held_intent:
            return method(*arguments)  # It reaches nothing outside, so it can't hang.
        return self.waiter.call(method, *arguments)

    async def wait(
        self, seconds: float, changes: Changes | None, listen: tuple[int, int] | None = None
    ) -> Changes | None:
        """Store the changes and sleep. For a long wait, returns the changes that park the task."""
        until = min(time.time() + seconds, self.waiter.deadline)
        # A suspect needs its turn again after a sleep, and whoever has that may need our share.
        is_needed = self.memory_taken and (self.host.memory.is_spent or self.journal.is_suspect)
        if seconds <= _LONGEST_WAIT_IN_WORKER and not (listen or is_needed or self.host.draining):
            if changes:
                await self.journal.commit(changes)
                changes = None
            async with self.host.sleeping(self):
                await self.waiter.sleep(until)
            if not self.host.draining:
                return None
        changes = changes or Changes(self.task)
        changes.outcome = Park(until, listen=listen)
        return changes
