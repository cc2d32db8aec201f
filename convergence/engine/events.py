"""Events, in Heat's words."""

from convergence.planning.rows import COMPLETE, IN_PROGRESS, ResourceRow
from convergence.store.model import Event, Stack


def stack_reason(action: str, status: str) -> str:
    words = {IN_PROGRESS: "started", COMPLETE: "completed successfully"}
    return f"Stack {action} {words.get(status, 'cancelled')}"


def stack_event(stack: Stack, action: str, status: str, reason: str) -> Event:
    return Event(
        stack.root_id, stack.id, stack.name, "OS::Heat::Stack", stack.id, action, status, reason
    )


def row_event(
    stack: Stack, row: ResourceRow, action: str, status: str, reason: str = "state changed"
) -> Event:
    # Clients match a nested stack to its resource by the name that this first event carries.
    starting = action == "CREATE" and status == IN_PROGRESS
    physical = row.physical_id
    if starting or physical is None:
        physical = row.identify(stack.name)[1]
    return Event(
        row.root_id, row.stack_id, row.name, row.type, physical, action, status, reason, row.id
    )
