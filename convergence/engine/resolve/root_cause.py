"""Why an operation failed."""

from typing import Any

from convergence.engine.resolve import addresses
from convergence.engine.services import Services
from convergence.groups.policies import why_groups_stopped
from convergence.planning.rows import FAILED
from convergence.store.model import Operation
from convergence.store.queries import progress


async def root_cause(services: Services, operation: Operation) -> dict[str, Any] | None:
    """The resource whose failure ended it, however deep, and where its template defines it."""
    if operation.status != FAILED:
        return None
    store = services.store
    cause = dict.fromkeys(("address", "type", "file", "line"), None) | {
        "operation": str(operation.id),
        "action": operation.action,
        "cancelled": operation.cancelled,
        "message": operation.reason,
    }
    task = None if operation.cancelled else await progress.task_that_ended(store, operation)
    if task is None or task.resource_id is None:
        return cause
    if event := await progress.failure_event(store, operation, task):
        above = await addresses.of_stacks(store, [task.stack_id])
        # The operation's own reason may be that of another member of the same commit.
        added = why_groups_stopped(operation.reason)
        cause |= {
            "address": addresses.join(above[task.stack_id], event.name),
            "type": event.type,
            "message": event.reason.replace(f": resources.{event.name}: ", ": ", 1) + added,
        }
        stack = await store.stack(task.stack_id)
        # After a rollback or another update the stack has another template, with other lines.
        if stack and (stack.updated_at or 0) < (operation.finished_at or 0):
            cause |= await addresses.position(services, stack, event.name) or {}
    return cause
