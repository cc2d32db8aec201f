"""One resource in full, and a tree's events and drift. Hidden values are masked."""

from collections.abc import Sequence

from api.ops import addresses, timeline
from api.ops.progress import Json
from convergence.engine.errors import MASK
from convergence.engine.lifecycle import operations
from convergence.engine.resolve import reading
from convergence.engine.resolve.view import View
from convergence.groups.base import GroupType
from convergence.planning.rows import ResourceRow
from convergence.store import progress, tables
from convergence.store.model import LIVE, Event, Stack
from convergence.store.store import Store

_task, _event, _row = tables.tasks.c, tables.events.c, tables.resources.c

MOST_EVENTS = 50
_LARGEST_GROUP_READ = 200


async def detail(view: View, root: Stack, address: str) -> Json:
    store = view.store
    stack, row = await addresses.resource_at(store, root, address)
    events = await progress.events(
        store,
        *(_event.stack_id == stack.id, _event.name == row.name, _event.resource_id.is_not(None)),
        limit=MOST_EVENTS,
    )
    properties = reading.shown_properties(view, row)
    return {
        "address": address,
        "type": row.type,
        "status": row.state,
        "reason": row.reason,
        "drift": row.drift,
        "nested": row.nested,
        "physical_id": _physical_id(view, row),
        "created_at": row.created_at,
        "updated_at": row.updated_at,
        "position": await addresses.position(view.services, stack, row.name),
        "properties": properties,
        "attributes": await _attributes(view, row),
        "changed": {name: properties.get(name) for name in store.contents(row).changed},
        "task": await _last_task(store, stack, row),
        "events": [_event_shown(event, address) for event in events],
    }


def _physical_id(view: View, row: ResourceRow) -> str | None:
    """Some things are known by a name that a hidden parameter gave them."""
    contents = view.store.contents(row)
    hidden = [contents.properties.get(name) for name in contents.hidden]
    return MASK if row.physical_id and row.physical_id in hidden else row.physical_id


async def _attributes(view: View, row: ResourceRow) -> Json | None:
    """None for a large group, whose attributes list every member."""
    kind = view.services.catalog.get(row.implementation or "")
    if isinstance(kind, GroupType) and row.physical_id:
        beyond = _row.stack_id == row.physical_id
        probe = tables.resources.select().with_only_columns(_row.id).where(beyond)
        if await view.store.read(probe.offset(_LARGEST_GROUP_READ).limit(1)):
            return None
    return await reading.attributes(view, row, masked=True)


async def _last_task(store: Store, stack: Stack, row: ResourceRow) -> Json | None:
    """The task that holds the row, or else the latest that its stack's operations gave it."""
    if row.task_id:
        found = await progress.tasks(store, _task.id == row.task_id)
    else:
        operation = tables.operations.c
        lately = (
            tables.operations.select()
            .with_only_columns(operation.id)
            .where(operation.root_id == stack.root_id, operation.origin != "watch")
            .order_by(operation.created_at.desc())
            .limit(10)
        )
        found = await progress.tasks(
            store,
            _task.operation_id.in_(lately),
            _task.resource_id == row.id,
            _task.kind.not_in(("tidy", "sweep")),
            order=[_task.ended_at.desc().nulls_first()],
        )
    if not found:
        return None
    task = found[0]
    return {
        "operation": str(task.operation_id),
        "state": task.state,
        "attempts": task.attempt,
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
    }


async def latest_events(store: Store, root_id: str) -> Sequence[Json]:
    """Newest first. A nested stack's own events repeat those of its resource, and are left out."""
    events = await progress.events(store, _event.root_id == root_id, limit=2 * MOST_EVENTS)
    events = [e for e in events if e.resource_id or e.stack_id == root_id][:MOST_EVENTS]
    above = await addresses.of_stacks(store, (event.stack_id for event in events))
    return [
        _event_shown(event, addresses.join(above[event.stack_id], event.name))
        if event.resource_id
        else _event_shown(event, "")
        for event in events
    ]


async def drift(store: Store, root_id: str) -> list[Json]:
    rows = await store.rows(*operations.drifted(root_id), bare=True)
    above = await addresses.of_stacks(store, (row.stack_id for row in rows))
    found = [
        {
            "address": addresses.join(above[row.stack_id], row.name),
            "type": row.type,
            "drift": row.drift,
            "repairs": row.repairs,
        }
        for row in rows
    ]
    return sorted(found, key=lambda entry: str(entry["address"]))
