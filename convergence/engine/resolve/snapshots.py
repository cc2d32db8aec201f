"""A stack's data as one document: for export, abandon and adopt, and as a snapshot."""

from collections.abc import Iterator, Mapping
from typing import Any

from convergence.engine.loaded_stack import LoadedStack
from convergence.engine.resolve import group_stacks
from convergence.engine.resolve.provider_context import ResourceContext
from convergence.engine.resolve.values import together
from convergence.engine.resolve.view import View
from convergence.planning.rows import COMPLETE, Action, ResourceRow
from convergence.providers import Snapshots
from convergence.providers.abilities import can
from convergence.store.formats import Options
from convergence.store.model import Stack
from convergence.store.records import ProjectRecords

SNAPSHOT = "snapshot"
"""The kind of record; its key is the stack's id."""


async def template_of(view: View, loaded: LoadedStack) -> Mapping[str, Any]:
    if loaded.spec.group:
        return await group_stacks.template(view, loaded)
    return loaded.blueprint.template.data


async def export(view: View, loaded: LoadedStack) -> dict[str, Any]:
    stack, sources = loaded.stack, loaded.bundle.sources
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
        "template": await template_of(view, loaded),
        "environment": {**sources.environment, "parameters": loaded.spec.parameters},
        # One map serves every level, so only the root carries it.
        "files": {} if stack.parent_id else sources.files,
        "project_id": stack.project,
        "stack_user_project_id": stack.project,
        "tags": stack.tag_list,
        "resources": {row.name: entry for row, entry in zip(rows, entries, strict=True)},
    }


async def _nested(view: View, row: ResourceRow) -> dict[str, Any]:
    return await export(view, await view.load(str(row.physical_id)))


def _entry(view: View, row: ResourceRow) -> dict[str, Any]:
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


async def before_end(view: View, root: Stack, options: Options) -> None:
    """Save the snapshot that the operation took; or discard all, if it deleted the stack."""
    records = ProjectRecords(view.store, root.project)
    id = options.snapshot
    if id and (record := await records.get(SNAPSHOT, id)):
        data = await export(view, await view.load(root.id)) | {"status": COMPLETE}
        await records.put(SNAPSHOT, id, {**record.body, "data": data}, root.id)
    if root.action == Action.DELETE:
        for record in await records.list(SNAPSHOT, root.id):
            if not options.retain:
                await discard_backups(view, root, record.body.get("data") or {})
            await records.delete(SNAPSHOT, record.id)


async def discard_backups(view: View, root: Stack, data: Mapping[str, Any]) -> None:
    for entry in _leaves(data):
        kind = view.services.catalog.get(entry.get("implementation") or "")
        if can(kind, Snapshots):
            row = ResourceRow(0, root.id, root.id, entry["name"], entry["type"], 0)
            await kind.discard_snapshot(ResourceContext(view, root, row), entry["resource_data"])


def _leaves(data: Mapping[str, Any]) -> Iterator[Mapping[str, Any]]:
    for entry in data.get("resources", {}).values():
        yield from _leaves(entry) if "resources" in entry else [entry]
