"""A task's commits: its checkpoint, and the rule that intent comes before effect."""

from collections.abc import Awaitable, Callable

from convergence.engine.errors import too_many_resources
from convergence.engine.events import row_event, stack_event, stack_reason
from convergence.engine.services import Services
from convergence.planning.rows import IN_PROGRESS, Action, ResourceRow, Status
from convergence.store import transitions as to
from convergence.store.commit import Accepted, Changes, Finish, Refusal
from convergence.store.formats.tasks import Calling, Checkpoint, Starting, read_checkpoint
from convergence.store.model import Stack, Task

Commit = Callable[[Changes], Awaitable[Accepted | Refusal]]

CRASHES_BEFORE_QUARANTINE = 2
_AT_THE_START = Checkpoint(Starting())


class Fenced(Exception):
    """The task is no longer ours."""


class StartOver(Exception):
    """What the step took for granted no longer holds. It runs again from its last commit."""


class Journal:
    def __init__(self, services: Services, task: Task, commit: Commit) -> None:
        self._services, self._task, self._commit = services, task, commit
        self._committed = task.kind, task.resource_id, task.started, task.checkpoint
        self.rewind()
        self.held_intent: Changes | None = None
        """An intent that has no effect outside, and so can go with the next commit."""
        self.strict_passes = 0
        """Validations that are not yet counted in the store."""
        self.crashes = 0
        """Those that it may have caused, once the worker has looked into its deaths."""

    def rewind(self) -> None:
        """Go back to what was last committed."""
        task = self._task
        task.kind, task.resource_id, task.started, task.checkpoint = self._committed
        checkpoint = read_checkpoint(task, self._services.store.keyring)
        self.phase, self.survived = checkpoint.at, checkpoint.survived

    @property
    def is_suspect(self) -> bool:
        """Whether workers keep crashing with this task before it gets anywhere."""
        return self.crashes >= CRASHES_BEFORE_QUARANTINE

    def reset_crash_count(self) -> bool:
        """A call has come back, so earlier crashes were not its doing. True if that is news."""
        before, self.survived = self.survived, self._task.deaths
        self.crashes = 0
        return before != self.survived

    async def declare(self, intent: Changes, *, has_effects: bool) -> None:
        self._task.started = True
        if has_effects:
            await self.commit(intent)
        else:
            self.held_intent = intent

    async def commit(self, changes: Changes) -> None:
        task, intent, self.held_intent = self._task, self.held_intent, None
        if intent:
            changes.expects = intent.expects
            changes.events[:0], changes.rows[:0] = intent.events, intent.rows
            changes.new_rows[:0] = intent.new_rows
        if isinstance(self.phase, Calling) and self.phase.tries > (task.retries or 0):
            task.retries = self.phase.tries
        task.checkpoint = None
        if not isinstance(changes.outcome, Finish):
            checkpoint = Checkpoint(self.phase, self.survived)
            if checkpoint != _AT_THE_START:
                task.checkpoint = self._services.store.seal(checkpoint)
        changes.strict = self.strict_passes
        match await self._commit(changes):
            case Accepted(interrupted=interrupted):
                task.interrupted |= interrupted
                self.strict_passes = 0
                self._committed = task.kind, task.resource_id, task.started, task.checkpoint
            case Refusal.FENCED:
                raise Fenced
            case Refusal.OUTDATED if changes.otherwise:
                self.held_intent = intent
                await self.commit(changes.otherwise)
            case Refusal.OUTDATED:
                raise StartOver
            case Refusal.TOO_MANY:
                raise too_many_resources(self._services.settings)


def move_row(
    changes: Changes,
    stack: Stack,
    row: ResourceRow,
    action: Action,
    status: Status,
    reason: str = "state changed",
) -> None:
    """Give a row a new status, with its event."""
    row.action, row.status = action, status
    holder = changes.task.id if status == IN_PROGRESS else None
    changes.change(row, to.Moved(action=action, status=status, reason=reason, task_id=holder))
    changes.events.append(row_event(stack, row, action, status, reason))


def move_stack(
    changes: Changes,
    stack: Stack,
    action: Action,
    status: Status,
    reason: str | None = None,
    deadline: float | None = None,
) -> None:
    reason, operation = reason or stack_reason(action, status), changes.task.operation_id
    moved = to.StackMoved(
        action=action, status=status, reason=reason, operation_id=operation, deadline=deadline
    )
    changes.change_stack(stack, moved)
    changes.events.append(stack_event(stack, action, status, reason))
