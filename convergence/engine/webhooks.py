"""What webhooks are told, and how it is signed. The format is that of Standard Webhooks."""

import base64
import hmac
import re
import uuid
from dataclasses import asdict
from datetime import UTC, datetime
from typing import Any

from convergence.engine.notifications import Notification
from convergence.engine.resolve import addresses
from convergence.engine.resolve.root_cause import root_cause
from convergence.engine.services import Services
from convergence.planning.rows import COMPLETE, FAILED, Action
from convergence.store.formats.documents import Author
from convergence.store.keyring import Keyring
from convergence.store.model import Event, Operation, Stack
from convergence.store.queries import event_feed, listings

_DRIFT = "Drift: "
_PAUSE = re.compile(r"[A-Z]+ paused until Hook (\S+) is cleared")
_REASONS = f"{_DRIFT}%", "% paused until Hook % is cleared"
_ENDINGS = {COMPLETE: "operation.completed", FAILED: "operation.failed"}


def _key(keyring: Keyring, project: str, target: str) -> bytes:
    halves = (keyring.digest("webhook secret", project, target, half) for half in (1, 2))
    return bytes.fromhex("".join(halves))


def secret(keyring: Keyring, project: str, target: str) -> str:
    """Each project has its own, so that none can pass for another at a shared receiver."""
    return f"whsec_{base64.b64encode(_key(keyring, project, target)).decode()}"


def signed_headers(
    keyring: Keyring, target: str, notification: Notification, body: bytes, now: float
) -> dict[str, str]:
    key = _key(keyring, notification.payload["project"], target)
    signature = hmac.digest(key, f"{notification.id}.{int(now)}.".encode() + body, "sha256")
    return {
        "webhook-id": notification.id,
        "webhook-timestamp": str(int(now)),
        "webhook-signature": f"v1,{base64.b64encode(signature).decode()}",
    }


def body_of(notification: Notification) -> dict[str, Any]:
    happened = datetime.fromtimestamp(notification.time, UTC).isoformat(timespec="milliseconds")
    return {
        "type": notification.event_type,
        "timestamp": happened.replace("+00:00", "Z"),
        "data": notification.payload,
    }


async def news_for(
    services: Services, cursor: event_feed.Cursor, limit: int
) -> tuple[list[Notification], int]:
    """In order, and with the number of the last event that they cover."""
    store = services.store
    events, reached = await event_feed.resource_events(store, cursor, _REASONS, limit)
    endings = await event_feed.endings(store, cursor, reached)
    root = await listings.stack(store, cursor.root_id) if events or endings else None
    if root is None:
        return [], reached
    scopes = [*(e.stack_id for e in events), *(operation.stack_id for _, operation in endings)]
    above = await addresses.of_stacks(store, scopes)
    found = [_of_resource(root, event, above[event.stack_id]) for event in events]
    for seq, operation in endings:
        found.append(await _of_ending(services, root, seq, operation, above[operation.stack_id]))
    return sorted(filter(None, found), key=lambda each: each.seq), reached


def _about(root: Stack) -> dict[str, Any]:
    return {"project": root.project, "stack": root.name, "stack_id": root.id}


def _id(root: Stack, subject: str) -> str:
    return str(uuid.uuid5(uuid.NAMESPACE_URL, f"{root.id}/{subject}"))


def _of_resource(root: Stack, event: Event, above: str) -> Notification | None:
    data = _about(root) | {"address": addresses.join(above, event.name), "type": event.type}
    if pause := _PAUSE.fullmatch(event.reason):
        type, data["hook"] = "hook.waiting", pause[1]
    elif event.action == Action.CHECK and event.reason.startswith(_DRIFT):
        type, data["drift"] = "resource.drifted", event.reason.removeprefix(_DRIFT)
    else:
        return None
    return Notification(_id(root, f"event/{event.seq}"), type, event.seq, event.time, data)


async def _of_ending(
    services: Services, root: Stack, seq: int, operation: Operation, address: str
) -> Notification:
    data = _about(root) | {
        "address": address,
        "operation": str(operation.id),
        "action": operation.action,
        "status": operation.status,
        "origin": operation.origin,
        **asdict(Author.of(operation.author)),
        "reason": operation.reason,
        "cause": await root_cause(services, operation),
    }
    type = _ENDINGS.get(operation.status, "operation.superseded")
    id = _id(root, f"operation/{operation.id}")
    return Notification(id, type, seq, operation.finished_at or 0, data)
