"""Heat's `orchestration.*` notifications, made from the events of stacks."""

import uuid
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Any

from convergence.engine.errors import MASK
from convergence.engine.lifecycle.operations import options_if_readable
from convergence.engine.loaded_stack import LoadedStack
from convergence.engine.services import Services
from convergence.planning.rows import COMPLETE, IN_PROGRESS, Action
from convergence.store.database import Unavailable
from convergence.store.formats import Options, TooNew
from convergence.store.model import Event, Stack
from convergence.store.queries import event_feed, listings
from convergence.template.diagnostics import Invalid

_SUFFIXES = {IN_PROGRESS: "start", COMPLETE: "end"}
_ADJUSTMENT_TYPES = {
    "change": ("change_in_capacity", "ChangeInCapacity"),
    "exact": ("exact_capacity", "ExactCapacity"),
    "percent": ("percent_change_in_capacity", "PercentChangeInCapacity"),
}
"""As Heat's own policies spell them, and as those of AWS do."""


@dataclass(frozen=True)
class Notification:
    id: str
    """The same each time that it is sent."""
    event_type: str
    seq: int
    """The number of the event that it is made from."""
    time: float
    payload: dict[str, Any]


async def notifications_for(services: Services, events: Sequence[Event]) -> list[Notification]:
    store, found = services.store, []
    for event in events:
        # A stack logs a signal that it ignores, which changes no state.
        stack = event.action != Action.SIGNAL and await listings.stack(store, event.stack_id)
        if not stack:
            continue
        state = {"state": f"{event.action}_{event.status}", "state_reason": event.reason}
        payload = await _about(services, stack, event) | state
        own = [_notification(event, f"stack.{event.action.lower()}", payload)]
        scaling = await _of_resize(services, stack, event) if stack.size is not None else []
        found += scaling + own if event.status == IN_PROGRESS else own + scaling
    return found


def _notification(event: Event, subject: str, payload: dict[str, Any]) -> Notification:
    suffix = _SUFFIXES.get(event.status, "error")
    id = uuid.uuid5(uuid.NAMESPACE_URL, f"{event.root_id}/{event.seq}/{subject}")
    return Notification(
        str(id), f"orchestration.{subject}.{suffix}", event.seq, event.time, payload
    )


async def _about(services: Services, stack: Stack, event: Event) -> dict[str, Any]:
    is_new = event.stack_id == stack.id and event.action in (Action.CREATE, Action.ADOPT)
    updated_at = None if is_new or stack.updated_at is None else min(stack.updated_at, event.time)
    return {
        "tenant_id": stack.project,
        "user_id": stack.owner,  # Heat puts the name here too.
        "user_identity": None,
        "username": stack.owner,
        "stack_identity": stack.id,
        "stack_name": stack.name,
        "state": stack.state,
        "state_reason": stack.reason,
        "create_at": _timestamp(stack.created_at),
        "updated_at": _timestamp(updated_at),
        "tags": stack.tag_list,
        "description": _description(await _load(services, stack)),
    }


async def _load(services: Services, stack: Stack) -> LoadedStack | None:
    try:
        return await services.load(stack)
    except (Unavailable, TooNew):
        raise
    except Exception:  # A template that is purged or unreadable must not hold up the others.
        return None


def _description(loaded: LoadedStack | None) -> str | None:
    if loaded and loaded.spec.text_is_secret:
        return MASK
    with suppress(Invalid):
        if loaded:
            written = None if loaded.spec.group else loaded.blueprint.template.description
            return str(written or "No description")
    return None


async def _of_resize(services: Services, group: Stack, event: Event) -> list[Notification]:
    """For a signal or `scale`. As in Heat, a size that an update changes is not announced."""
    options = await _resize_at(services, event) if event.action == Action.UPDATE else None
    parent = options and await listings.stack(services.store, str(group.parent_id))
    if not (options and options.resize and parent):
        return []
    loaded = await _load(services, group)
    is_aws = bool(loaded and str(loaded.spec.group).startswith("AWS::"))
    name = group.name if is_aws else group.id
    capacity, message = {
        IN_PROGRESS: (options.size_before, f"Start resizing the group {name}"),
        COMPLETE: (options.size_after, f"End resizing the group {name}"),
    }.get(event.status, (options.size_before, event.reason))
    resize = options.resize
    payload = await _about(services, parent, event) | {
        "adjustment": resize.amount,
        "adjustment_type": _ADJUSTMENT_TYPES[resize.kind][is_aws],
        "capacity": capacity,
        "groupname": name,
        "message": message,
    }
    return [_notification(event, "autoscaling", payload)]


async def _resize_at(services: Services, event: Event) -> Options | None:
    store = services.store
    start = event if event.status == IN_PROGRESS else await event_feed.start_of(store, event)
    for operation in await event_feed.operations_open_at(store, start) if start else ():
        options = options_if_readable(store, operation)
        if start and options.start_event == start.seq:
            return options
    return None


def _timestamp(seconds: float | None) -> str | None:
    if seconds is None:
        return None
    return datetime.fromtimestamp(seconds, UTC).strftime("%Y-%m-%dT%H:%M:%SZ")
