"""One resource in full, and a tree's events and drift. Hidden values are masked."""

from collections.abc import Sequence

from api.ops.progress import Json
from api.ops.views import timeline
from convergence.engine.errors import MASK
from convergence.engine.resolve import addresses, reading
from convergence.engine.resolve.view import View
from convergence.groups.base import GroupType
from convergence.planning.rows import ResourceRow
from convergence.store.model import LIVE, Event, Stack
from convergence.store.queries import lookups, progress
from convergence.store.store import Store

MOST_EVENTS = 50
_LARGEST_GROUP_READ = 200


async def detail(view: View, root: Stack, address: str) -> Json:
    store = view.store
    stack, row = await addresses.resource_at(store, root, address)
    events = await progress.events_of_resource(store, stack.id, row.name, MOST_EVENTS)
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
        "task": await _last_task(store, row),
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
    group = row.physical_id if isinstance(kind, GroupType) else None
    if group and await lookups.has_more_rows_than(view.store, group, _LARGEST_GROUP_READ):
        return None
    return await reading.attributes(view, row, masked=True)


async def _last_task(store: Store, row: ResourceRow) -> Json | None:
    if not (task := await progress.last_task_of(store, row)):
        return None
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
    rows = await lookups.drifted_rows(store, root_id)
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
