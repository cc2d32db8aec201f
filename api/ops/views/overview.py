"""A project's stacks, with counts that cover all of them and not only those listed."""

from collections.abc import Awaitable, Callable

from api.ops.progress import Json, outline
from api.ops.views import causes
from convergence.planning.rows import IN_PROGRESS
from convergence.store.model import Operation
from convergence.store.queries import findings, overview
from convergence.store.store import Store

MOST_STACKS = 200
_MOST_FAILURES = 6


async def read(
    store: Store,
    measure: Callable[[Operation], Awaitable[Json]],
    project: str,
    search: str,
    status: str | None,
) -> Json:
    counts = await overview.counts(store, project, search)
    found = await overview.roots(store, project, search, status, MOST_STACKS)
    ids = [stack.id for stack in found]
    running = await overview.running_operations(store, ids)
    drifted = await findings.drift_counts(store, ids) if counts["drifted"] else {}
    failed = await overview.failed_roots(store, project, search) if counts["failed"] else []
    recent = await overview.recent_failures(store, project, _MOST_FAILURES)
    stacks = [
        {
            "id": stack.id,
            "name": stack.name,
            "status": "UPDATE_IN_PROGRESS"
            if stack.is_changing and stack.status != IN_PROGRESS
            else f"{stack.action}_{stack.status}",
            "resources": stack.resources,
            "drifted": drifted.get(stack.id, 0),
            "changed_at": stack.updated_at or stack.created_at,
            "operation": outline(running[stack.id]) if stack.id in running else None,
            "progress": await measure(running[stack.id]) if stack.id in running else None,
        }
        for stack in found
    ]
    return {
        "stacks": stacks,
        "total": counts[status or "all"],
        "counts": counts,
        "causes": causes.of_stacks(failed),
        "failures": [row._asdict() | {"id": str(row.id)} for row in recent],
    }
