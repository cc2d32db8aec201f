"""One resource in full, and a tree's events and drift. Hidden values are masked."""

from collections.abc import Sequence

from api.ops.progress import Json
from api.ops.views import timeline
from convergence.engine.errors import MASK
from convergence.engine.resolve import addresses, reading
from convergence.engine.resolve.view import View
from convergence.groups.base import GroupType
from convergence.planning.decide import diff
from convergence.planning.rows import COMPLETE, Action, ResourceRow
from convergence.store.formats import Contents
from convergence.store.formats.documents import GroupState, Rollout
from convergence.store.formats.tasks import Updating, read_checkpoint
from convergence.store.model import LIVE, Event, Stack, Task
from convergence.store.queries import lookups, progress
from convergence.store.queries.findings import is_cancellation
from convergence.store.store import Store

MOST_EVENTS = 50
_LARGEST_GROUP_READ = 200


async def detail(view: View, root: Stack, address: str) -> Json:
    store = view.store
    stack, row = await addresses.resource_at(store, root, address)
    events = await progress.events_of_resource(store, stack.id, row.name, MOST_EVENTS)
    task = await progress.last_task_of(store, row)
    contents = await view.services.whole_contents(row)
    return {
        "address": address,
        "type": row.type,
        "status": row.state,
        "reason": row.reason,
        "cancelled": is_cancellation(row.reason),
        "drift": row.drift,
        "warning": row.warning,
        "nested": row.nested,
        "member": stack.group_state is not None,
        "standby": row.name in GroupState.of(stack).standby,
        "physical_id": shown_physical_id(store, row),
        "created_at": row.created_at,
        "updated_at": row.updated_at,
        "position": await addresses.position(view.services, stack, row.name),
        "properties": reading.shown_values(contents, contents.properties),
        "attributes": await _attributes(view, row),
        **_changes(store, row, contents, task),
        "task": task and _task_shown(task, _retries_by_group(stack, row, task)),
        "events": [_event_shown(event, address) for event in events],
    }


def _changes(store: Store, row: ResourceRow, contents: Contents, task: Task | None) -> Json:
    """What the last update changed, or else what one that has not succeeded is or was to change."""
    changed = reading.shown_values(contents, contents.changed)
    if row.status == COMPLETE or row.action not in (Action.CREATE, Action.UPDATE):
        return {"changed": changed, "attempted": {}}
    attempted = changed if row.action == Action.CREATE else contents.attempted
    if task and task.id == row.task_id:
        phase = read_checkpoint(task, store.keyring).at
        if isinstance(phase, Updating):
            names = sorted(diff(contents, phase.contents, phase.before).changed)
            attempted = reading.shown_values(phase.contents, names)
    return {"changed": {}, "attempted": attempted}


def shown_physical_id(store: Store, row: ResourceRow) -> str | None:
    """Some things are known by a name that a hidden parameter gave them."""
    contents = store.contents(row)
    hidden = [contents.properties.get(name) for name in contents.hidden]
    return MASK if row.physical_id and row.physical_id in hidden else row.physical_id


async def _attributes(view: View, row: ResourceRow) -> Json | None:
    """None for a large group, whose attributes list every member."""
    kind = view.services.catalog.get(row.implementation or "")
    group = row.physical_id if isinstance(kind, GroupType) else None
    if group and await lookups.has_more_rows_than(view.store, group, _LARGEST_GROUP_READ):
        return None
    return await reading.attributes(view, row, masked=True)


def _retries_by_group(group: Stack, row: ResourceRow, task: Task) -> int:
    """Each of these gave the member a new task."""
    rollout = Rollout.of(group)
    return rollout.retried.get(row.name, 0) if rollout.operation == task.operation_id else 0


def _task_shown(task: Task, earlier: int) -> Json:
    """A task is also claimed again after each long wait, which is no new attempt."""
    return {
        "operation": str(task.operation_id),
        "state": task.state,
        "attempts": 1 + earlier + (task.retries or 0) + task.deaths if task.began_at else 0,
        "deaths": task.deaths,
        "worker": task.owner,
        "began_at": task.began_at,
        "ended_at": task.ended_at,
        "waits": timeline.wait(task) if task.state in LIVE else None,
    }


def _event_shown(event: Event, address: str) -> Json:
    return {
        "seq": event.seq,
        "time": event.time,
        "address": address,
        "status": f"{event.action}_{event.status}",
        "reason": event.reason,
        "cancelled": is_cancellation(event.reason),
    }


async def latest_events(store: Store, root_id: str) -> Sequence[Json]:
    """Newest first. A nested stack's own events repeat those of its resource, and are left out."""
    events = await progress.events_of_tree(store, root_id, 2 * MOST_EVENTS)
    events = [e for e in events if e.resource_id or e.stack_id == root_id][:MOST_EVENTS]
    above = await addresses.of_stacks(store, (event.stack_id for event in events))
    return [
        _event_shown(event, addresses.join(above[event.stack_id], event.name))
        if event.resource_id
        else _event_shown(event, "")
        for event in events
    ]


async def drift(store: Store, root_id: str) -> list[Json]:
    return await _findings(store, await lookups.drifted_rows(store, root_id), "drift", "repairs")


async def warnings(store: Store, root_id: str) -> list[Json]:
    return await _findings(store, await lookups.rows_with_warnings(store, root_id), "warning")


async def _findings(store: Store, rows: list[ResourceRow], *fields: str) -> list[Json]:
    above = await addresses.of_stacks(store, (row.stack_id for row in rows))
    found = [
        {
            "address": addresses.join(above[row.stack_id], row.name),
            "type": row.type,
            **{field: getattr(row, field) for field in fields},
        }
        for row in rows
    ]
    return sorted(found, key=lambda entry: str(entry["address"]))
