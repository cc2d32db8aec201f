"""An operation in outline."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import asdict
from typing import Any

from convergence.store.formats.documents import Author
from convergence.store.model import Operation, State
from convergence.store.queries import progress
from convergence.store.store import Store

Json = dict[str, Any]


def outline(operation: Operation) -> Json:
    """Ids are strings, since they pass what JavaScript's numbers can hold."""
    return {
        "id": str(operation.id),
        "action": operation.action,
        "status": operation.status,
        "origin": operation.origin,
        **asdict(Author.of(operation.author)),
        "revision": operation.revision,
        "reason": operation.reason,
        "cancelled": operation.cancelled,
        "created_at": operation.created_at,
        "finished_at": operation.finished_at,
        "deadline": operation.deadline,
        "validations": {"structural": operation.structural, "strict": operation.strict},
    }


async def with_tasks(store: Store, operations: Sequence[Operation]) -> list[Json]:
    states: dict[int, Counter[str]] = defaultdict(Counter)
    workers: dict[int, Counter[str]] = defaultdict(Counter)
    for id, state, owner, count in await progress.tasks_by_owner(store, [o.id for o in operations]):
        states[id][state] += count
        if state == State.DONE and owner:
            workers[id][owner] += count
    return [outline(o) | {"tasks": states[o.id], "workers": workers[o.id]} for o in operations]
