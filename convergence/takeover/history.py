"""A tree's events, snapshots, software configs and deployments."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from convergence.engine.errors import scrub
from convergence.engine.resolve.snapshots import SNAPSHOT
from convergence.planning.rows import COMPLETE, FAILED, Action, ResourceRow, Status
from convergence.providers import Record
from convergence.store.model import Event
from convergence.takeover.heat.model import HeatDocument, HeatTree
from convergence.takeover.sources import own_environment


def events(tree: HeatTree, rows: Sequence[ResourceRow], secrets: Sequence[Any]) -> list[Event]:
    ids = {(row.stack_id, row.name): row.id for row in rows if row.current}
    known = (
        each
        for each in tree.events
        if each.stack_id in tree.stacks
        and each.action in Action.__members__
        and each.status in Status.__members__
    )
    return [
        Event(
            tree.id,
            each.stack_id,
            each.name,
            each.type,
            each.physical_id,
            Action(each.action),
            Status(each.status),
            # Unlike Heat, we keep hidden values out of the reason for a failure.
            scrub(each.reason, secrets if each.status == FAILED else ()),
            None if each.physical_id == each.stack_id else ids.get((each.stack_id, each.name), 0),
            seq,
            each.time,
        )
        for seq, each in enumerate(known, 1)
    ]


def records(kind: str, documents: Iterable[HeatDocument]) -> list[tuple[str, Record]]:
    return [
        (kind, Record(each.id, each.belongs_to, each.body, each.created_at, each.updated_at))
        for each in documents
    ]


def snapshots(
    tree: HeatTree, rows: Sequence[ResourceRow], secrets: Sequence[Any]
) -> list[tuple[str, Record]]:
    # Ours say which provider made each backup, so that it can be asked to discard it.
    implementations = {row.type: row.implementation for row in rows}

    def entry(given: Mapping[str, Any]) -> dict[str, Any]:
        if "resources" in given:
            return {**given, "resources": {k: entry(v) for k, v in given["resources"].items()}}
        return {**given, "implementation": implementations.get(given["type"], given["type"])}

    def body(snapshot: HeatDocument) -> dict[str, Any]:
        data: dict[str, Any] | None = None
        if snapshot.body["status"] == COMPLETE and snapshot.body["data"]:
            data = entry(snapshot.body["data"])
            data.update(status=COMPLETE, environment=own_environment(data.get("environment") or {}))
        reason = scrub(snapshot.body["status_reason"], () if data else secrets)
        return {"name": snapshot.body["name"], "operation": 0, "data": data, "reason": reason}

    return [
        (SNAPSHOT, Record(each.id, each.belongs_to, body(each), each.created_at))
        for each in tree.snapshots
    ]
