"""Finds resources by name or physical id, in one tree or in all of a project's."""

from api.ops.progress import Json
from api.ops.views.resources import shown_physical_id
from convergence.engine.errors import MASK
from convergence.engine.resolve import addresses
from convergence.planning.rows import ResourceRow
from convergence.store.queries import findings
from convergence.store.store import Store

MOST_FOUND = 50
_MOST_READ = 500


async def read(store: Store, project: str, root_id: str | None, text: str) -> Json:
    wanted = text.strip()
    rows = await findings.search(store, project, root_id, wanted, _MOST_READ) if wanted else []
    above = await addresses.of_stacks(store, (row.stack_id for row in rows))
    names: dict[str, str] = {}
    found = []
    for row in rows:
        address = addresses.join(above[row.stack_id], row.name)
        physical_id = shown_physical_id(store, row)
        by_address = wanted.strip("/").lower() in address.lower()
        by_id = wanted.lower() in (physical_id or "").lower() and physical_id != MASK
        # A match on a hidden id would give that id away, a letter at a time.
        if not (by_address or by_id or await _is_generated_name(store, row, wanted)):
            continue
        if row.root_id not in names and (root := await store.stack(row.root_id)):
            names[root.id] = root.name
        found.append(
            {
                "stack": names.get(row.root_id),
                "address": address,
                "type": row.type,
                "status": row.state,
                "cancelled": findings.is_cancellation(row.reason),
                "drifted": bool(row.drift),
                "physical_id": physical_id,
            }
        )
        if len(found) > MOST_FOUND:
            break
    return {"text": text, "resources": found[:MOST_FOUND], "more": len(found) > MOST_FOUND}


async def _is_generated_name(store: Store, row: ResourceRow, text: str) -> bool:
    """What a cloud calls a thing whose template gave it no name."""
    stack = await store.stack(row.stack_id)
    return stack is not None and row.identify(stack.name)[1] == text
