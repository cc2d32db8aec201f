"""A stack's data as one document: for export, abandon and adopt, and as a snapshot."""

from collections.abc import Iterator, Mapping
from typing import Any

from convergence.engine import group_stacks
from convergence.engine.run import Run
from convergence.engine.services import Frame
from convergence.engine.values import together
from convergence.engine.view import ResourceContext, View
from convergence.planning.rows import COMPLETE, Row
from convergence.providers import Snapshots
from convergence.providers.abilities import can
from convergence.store.model import Stack
from convergence.store.records import ProjectRecords

SNAPSHOT = "snapshot"
"""The kind of record; its key is the stack's id."""


async def template_of(view: View, frame: Frame) -> Mapping[str, Any]:
    if frame.spec.group:
        return await group_stacks.template(view, frame)
    return frame.blueprint.template.data


async def export(view: View, frame: Frame) -> dict[str, Any]:
    stack, sources = frame.stack, frame.bundle.sources
    rows = [row for row in await view.store.all_rows(stack.id) if row.current]
    entries = [_entry(view, row) for row in rows]
    holders = [position for position, row in enumerate(rows) if row.nested]
    nested = await together(_nested(view, rows[position]) for position in holders)
    for position, entry in zip(holders, nested, strict=True):
        entries[position] = entry
    return {
        "name": stack.name,
        "id": stack.id,
        "action": stack.action,
        "status": stack.status,
        "template": await template_of(view, frame),
        "environment": {**sources.environment, "parameters": frame.spec.parameters},
        # One map serves every level, so only the root carries it.
        "files": {} if stack.parent_id else sources.files,
        "project_id": stack.project,
        "stack_user_project_id": stack.project,
        "tags": stack.tag_list,
        "resources": {row.name: entry for row, entry in zip(rows, entries, strict=True)},
    }


async def _nested(view: View, row: Row) -> dict[str, Any]:
    return await export(view, await view.frame(str(row.physical_id)))


def _entry(view: View, row: Row) -> dict[str, Any]:
    contents = view.store.contents(row)
    entry = {
        "name": row.name,
        "type": row.type,
        "resource_id": row.physical_id,
        "action": row.action,
        "status": row.status,
        "metadata": contents.metadata,
        "resource_data": contents.data,
    }
    if row.contents:
        entry |= {
            "implementation": row.implementation,
            "attributes": contents.attributes,
            "reference": contents.reference,
        }
    return entry


async def before_end(run: Run, root: Stack) -> None:
    """Save the snapshot that the operation took; or discard all, if it deleted the stack."""
    records = ProjectRecords(run.store, root.project)
    id = run.job.options.snapshot
    if id and (record := await records.get(SNAPSHOT, id)):
        data = await export(run.job, await run.job.frame(root.id)) | {"status": COMPLETE}
        await records.put(SNAPSHOT, id, {**record.body, "data": data}, root.id)
    if root.action == "DELETE":
        for record in await records.list(SNAPSHOT, root.id):
            if not run.job.options.retain:
                await discard_backups(run.job, root, record.body.get("data") or {})
            await records.delete(SNAPSHOT, record.id)


async def discard_backups(view: View, root: Stack, data: Mapping[str, Any]) -> None:
    for entry in _leaves(data):
        kind = view.services.catalog.get(entry.get("implementation") or "")
        if can(kind, Snapshots):
            row = Row(0, root.id, root.id, entry["name"], entry["type"], 0)
            await kind.discard_snapshot(ResourceContext(view, root, row), entry["resource_data"])


def _leaves(data: Mapping[str, Any]) -> Iterator[Mapping[str, Any]]:
    for entry in data.get("resources", {}).values():
        yield from _leaves(entry) if "resources" in entry else [entry]
