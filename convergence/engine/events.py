"""Events, in Heat's words."""

from convergence.planning.rows import COMPLETE, IN_PROGRESS, Action, ResourceRow, Status
from convergence.store.model import Event, Stack


def stack_reason(action: Action, status: Status) -> str:
    words = {IN_PROGRESS: "started", COMPLETE: "completed successfully"}
    return f"Stack {action} {words.get(status, 'cancelled')}"


def stack_event(stack: Stack, action: Action, status: Status, reason: str) -> Event:
    return Event(
        stack.root_id, stack.id, stack.name, "OS::Heat::Stack", stack.id, action, status, reason
    )


def row_event(
    stack: Stack, row: ResourceRow, action: Action, status: Status, reason: str = "state changed"
) -> Event:
    # Clients match a nested stack to its resource by the name that this first event carries.
    starting = status == IN_PROGRESS and action == Action.CREATE
    physical = row.physical_id
    if starting or physical is None:
        physical = row.identify(stack.name)[1]
    return Event(
        row.root_id, row.stack_id, row.name, row.type, physical, action, status, reason, row.id
    )


def warning_event(stack: Stack, row: ResourceRow, warning: str) -> Event:
    return row_event(stack, row, Action.CHECK, COMPLETE, as_warning(warning))


def as_warning(warning: str) -> str:
    return f"Warning: {warning}"
