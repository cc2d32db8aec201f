"""One task in the hands of one worker: how its step commits, calls out and waits."""

import asyncio
import math
import time
from collections.abc import Awaitable, Callable, Mapping
from contextlib import AbstractAsyncContextManager
from typing import Any, Protocol, TypeVar

from pydantic_core import from_json

from convergence.engine.events import row_event, stack_event, stack_reason
from convergence.engine.loaded_stack import LoadedStack
from convergence.engine.runtime.context import OperationContext
from convergence.engine.runtime.memory import MemoryBudget
from convergence.engine.services import Services
from convergence.limits import setting_name
from convergence.planning.graph import Kind
from convergence.planning.rows import ResourceRow
from convergence.providers import Failure
from convergence.store.commit import Accepted, Changes, Park, Refusal
from convergence.store.formats import Contents
from convergence.store.model import Stack, Task
from convergence.store.store import LIGHT

T = TypeVar("T")

LONGEST_WAIT_IN_WORKER = 10.0
_DEATHS_THAT_LOOK_BAD = 2
_GRACE_FOR_A_CALL = 5.0
"""An interrupted call gets this long to answer, since an unanswered create is slow to settle."""


class Host(Protocol):
    """The worker, as a step sees it."""

    draining: bool
    allowance: MemoryBudget

    async def commit(self, changes: Changes) -> Accepted | Refusal: ...

    def holds_lease(self) -> bool: ...

    def require_lease(self) -> None: ...

    def resting(self, task: Task) -> AbstractAsyncContextManager[None]:
        """While a task sleeps, the worker may take on others."""


class Fenced(Exception):
    """The task is no longer ours."""


class Outdated(Exception):
    """What the changes took for granted no longer holds."""


class Stop(Exception):
    """Ends a step from deep inside it, with these changes."""

    def __init__(self, changes: Changes) -> None:
        self.changes = changes


class Interrupted(Exception):
    """A delete, a cancel or the deadline has cut the action short."""


class TaskRun:
    def __init__(self, context: OperationContext, host: Host, task: Task) -> None:
        self.context, self.host, self.task = context, host, task
        self.services, self.store = context.services, context.store
        self.input: Mapping[str, Any] = from_json(task.input) if task.input else {}
        self.note: dict[str, Any] = self.store.keyring.open(task.note) if task.note else {}
        """Stored with each commit, so that whoever runs the task next can go on from it."""
        self.secrets: list[Any] = []
        """Values that must not show in the reason for a failure."""
        self.on_failure: dict[str, Any] = {}
        """More to write to the row if the step fails."""
        self.undeclared: Changes | None = None
        self.passes = 0
        """Strict validations not yet counted in the store."""
        self.heft = 0
        """What it has taken of the worker's allowance."""
        self.stored = task.kind, task.resource_id, task.started, task.note
        self._timer: asyncio.Timeout | None = None
        self._grace = 0.0

    def load(self, stack_id: str) -> Awaitable[LoadedStack]:
        return self.context.load(stack_id, self.input.get("turn"))

    async def row(self) -> ResourceRow | None:
        id = self.task.resource_id
        if id is None:
            return None
        if not (row := await self.store.light_row(id)):
            await self.make_room(await self.store.row_size(id) or 0)
            row = await self.store.row(id)
        if row and row.implementation is None and not row.is_blank and row.action != "DELETE":
            await self._restore_lost_intent(row)
        return row

    async def _restore_lost_intent(self, row: ResourceRow) -> None:
        """A failover lost the commit that said what was being made, and kept a later one."""
        loaded = await self.load(row.stack_id)
        found = loaded.implementation(row.name, row.type)
        if row.nested or found.is_template or not (row.physical_id or row.unanswered):
            return
        values: dict[str, Any] = {
            "implementation": found.name,
            "site": self.context.site(found.kind),
        }
        if not loaded.spec.group and (definition := loaded.blueprint.resources.get(row.name)):
            values["policy"] = definition.deletion_policy
        if row.contents is None:
            values["contents"] = self.store.sealed(Contents())
        if row.action == "INIT":
            goes_on = self.task.kind == Kind.APPLY and self.task.started
            values |= {"action": "CREATE", "status": "IN_PROGRESS" if goes_on else "FAILED"}
            values["task_id"] = self.task.id if goes_on else None
        for name, value in values.items():
            setattr(row, name, value)
        await self.commit(Changes(self.task, rows=[(row.id, values)]))

    async def make_room(self, size: int) -> None:
        """Call this before large values are read or copied, and before anything is done."""
        if size > LIGHT:
            # One that waited with a share in hand might wait for itself.
            if not (self.heft or await self.host.allowance.wait(self.task.root_id)):
                raise Stop(Changes(self.task, Park(time.time())))
            self.host.allowance.take(size)
            self.heft += size

    async def declare(self, intent: Changes, *, has_effects: bool) -> None:
        """Intent before effect. Where there is no effect, it can go with the next commit."""
        self.task.started = True
        if has_effects:
            await self.commit(intent)
        else:
            self.undeclared = intent

    async def commit(self, changes: Changes) -> None:
        task = self.task
        if earlier := self.undeclared:
            self.undeclared, changes.expects = None, earlier.expects
            changes.events[:0], changes.rows[:0] = earlier.events, earlier.rows
            changes.new_rows[:0] = earlier.new_rows
        task.note = self.store.keyring.seal(self.note) if self.note else None
        changes.strict = self.passes
        match await self.host.commit(changes):
            case Accepted(interrupted=interrupted):
                task.interrupted |= interrupted
                self.passes = 0
                self.stored = task.kind, task.resource_id, task.started, task.note
            case Refusal.FENCED:
                raise Fenced
            case Refusal.OUTDATED:
                raise Outdated
            case Refusal.TOO_MANY:
                raise too_many_resources(self.services)

    async def call(self, method: Callable[..., Awaitable[T]], *arguments: Any) -> T:
        """Call a provider, if we still may."""
        self.host.require_lease()
        if self.undeclared:
            return await method(*arguments)  # It reaches nothing outside, so it can't hang.
        return await self._interruptibly(_GRACE_FOR_A_CALL, method, *arguments)

    async def wait(
        self, seconds: float, changes: Changes | None, listen: tuple[int, int] | None = None
    ) -> None:
        """Store the changes and come back later: here if that is soon, else from the top."""
        until = min(time.time() + seconds, self._deadline)
        # A suspect needs its turn again after a sleep, and whoever has that may need our share.
        needed = self.heft and (self.host.allowance.is_spent or self.is_suspect)
        in_the_way = self.host.draining or needed
        if not listen and seconds <= LONGEST_WAIT_IN_WORKER and not in_the_way:
            if changes:
                await self.commit(changes)
                changes = None
            async with self.host.resting(self.task):
                await self._interruptibly(0, self._sleep, until)
            if not self.host.draining:
                return
        changes = changes or Changes(self.task)
        changes.outcome = Park(until, listen=listen)
        raise Stop(changes)

    @property
    def is_suspect(self) -> bool:
        """Whether workers keep dying with this task before it gets anywhere."""
        return bool(self.task.deaths - self.note.get("survived", 0) >= _DEATHS_THAT_LOOK_BAD)

    def acquit(self) -> bool:
        """A call has come back, so earlier deaths were not its doing. True if that is news."""
        if self.task.deaths == self.note.get("survived", 0):
            return False
        self.note["survived"] = self.task.deaths
        return True

    def interrupt(self) -> None:
        self.task.interrupted = True
        self._ring(self._grace)

    def rouse(self) -> None:
        """End a sleep early, so that a draining worker can park the task."""
        if not self._grace:
            self._ring(0)

    def _ring(self, after: float) -> None:
        if self._timer and not self._timer.expired():
            soon = asyncio.get_running_loop().time() + after
            self._timer.reschedule(min(soon, self._timer.when() or soon))

    async def _sleep(self, until: float) -> None:
        await asyncio.sleep(until - time.time())

    async def _interruptibly(
        self, grace: float, work: Callable[..., Awaitable[T]], *arguments: Any
    ) -> T:
        self._check()
        # No timer is set until an interrupt comes; the sweeper sends one at the deadline.
        self._timer, self._grace = asyncio.timeout(None), grace
        try:
            async with self._timer:
                return await work(*arguments)
        except TimeoutError:
            if not self._timer.expired():
                raise
            self._check()
            return None  # type: ignore[return-value]  # Roused: only sleeps are.
        finally:
            self._timer = None

    def _check(self) -> None:
        if self.task.interrupted or self.overdue:
            raise Interrupted

    @property
    def overdue(self) -> bool:
        return time.time() >= self._deadline

    @property
    def _deadline(self) -> float:
        return (
            math.inf
            if self.task.kind == Kind.DELETE_DUPLICATES
            else self.context.operation.deadline
        )


def too_many_resources(services: Services) -> Failure:
    limit = f"{services.settings.max_resources} resources ({setting_name('max_resources')})"
    return Failure(f"A tree of stacks may hold {limit}.", kind="RequestLimitExceeded")


def move_row(
    changes: Changes,
    stack: Stack,
    row: ResourceRow,
    action: str,
    status: str,
    reason: str = "state changed",
    **values: Any,
) -> None:
    """Give a row a new status, with its event. The task holds the row while it is in progress."""
    row.action, row.status = action, status
    values |= {
        "action": action,
        "status": status,
        "reason": reason,
        "task_id": changes.task.id if status == "IN_PROGRESS" else None,
    }
    changes.rows.append((row.id, values))
    changes.events.append(row_event(stack, row, action, status, reason))


def move_stack(
    changes: Changes,
    stack: Stack,
    action: str,
    status: str,
    reason: str | None = None,
    **values: Any,
) -> None:
    reason = reason or stack_reason(action, status)
    if stack.deadline:  # It was for the action that ends here.
        values.setdefault("deadline", None)
    values |= {
        "action": action,
        "status": status,
        "reason": reason,
        "operation_id": changes.task.operation_id,
    }
    for name, value in values.items():
        setattr(stack, name, value)
    if not any(new is stack for new in changes.new_stacks):
        changes.stacks.append((stack.id, values))
    changes.events.append(stack_event(stack, action, status, reason))
