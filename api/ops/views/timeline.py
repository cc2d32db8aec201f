"""An operation's tasks in time: its critical path, and what its unfinished tasks wait for."""

from collections import defaultdict
from collections.abc import Mapping, Sequence

from api.ops.progress import Json
from convergence.engine.resolve import addresses
from convergence.planning.graph import EXPANDED, Kind
from convergence.planning.rows import FAILED
from convergence.store.model import Operation, State, Task
from convergence.store.queries import progress
from convergence.store.store import Store

MOST_BARS = 100
MOST_WAITS = 20
_LIVE_TASKS_READ = 500


async def read(store: Store, operation: Operation) -> Json:
    first = await progress.first_begun_tasks(store, operation.id, MOST_BARS)
    live = await progress.live_tasks(store, operation.id, _LIVE_TASKS_READ)

    end = (
        await progress.first_failed_task(store, operation.id)
        if operation.status == FAILED
        else None
    )
    acting = [task for task in live if task.began_at and task.state != State.WAITING]
    end = end or min(acting, key=lambda task: task.began_at or 0, default=None)
    end = end or next(iter(first), None)
    path = await _Walk(store, operation, [*first, *live]).back_from(end) if end else {}

    bars = sorted(({task.id: task for task in first} | path).values(), key=_start)
    waits = [task for task in live if task.resource_id][:MOST_WAITS]
    ahead = _predecessors(live)
    named = [*bars, *waits, *(other for task in waits for other in ahead[task.id][:3])]
    address = await addresses.of_tasks(store, named)
    return {
        "bars": [_bar(task, address[task.id], task.id in path) for task in bars if task.began_at],
        "more_bars": len(first) == MOST_BARS,
        "waits": [
            {"address": address[task.id], **wait(task, [address[t.id] for t in ahead[task.id][:3]])}
            for task in waits
        ],
    }


def _start(task: Task) -> tuple[float, int]:
    return task.began_at or 0, task.id


def _bar(task: Task, address: str, critical: bool) -> Json:
    return {
        "id": str(task.id),
        "address": address,
        "kind": task.kind,
        "state": task.state,
        "began_at": task.began_at,
        "ended_at": task.ended_at,
        "critical": critical,
    }


def _predecessors(live: Sequence[Task]) -> Mapping[int, list[Task]]:
    ahead = defaultdict(list)
    for task in live:
        for id in task.successor_ids:
            ahead[id].append(task)
    return ahead


def wait(task: Task, ahead: Sequence[str] = ()) -> Json:
    """What a live task waits for."""
    if task.state == State.WAITING:
        return {"for": "tasks", "count": task.pending, "among": ahead}
    if task.state == State.RUNNING:
        return {"for": "provider", "worker": task.owner, "since": task.began_at}
    if task.state == State.READY:
        return {"for": "worker", "site": task.site}
    if task.hook:
        return {"for": "hook", "hook": task.hook}
    if task.topic:
        return {"for": "signal", "until": task.due}
    return {"for": "pause" if task.kind == Kind.GROUP else "timer", "until": task.due}


class _Walk:
    """Follows `released_by` back in time.

    The task of a nested stack runs twice: it expands the stack, and it is the stack's join. Its
    `released_by` tells of the join, so the way out at the start is found among its siblings.
    """

    def __init__(self, store: Store, operation: Operation, known: Sequence[Task]) -> None:
        self._store, self._operation = store, operation.id
        self._known = {task.id: task for task in known}

    async def back_from(self, end: Task) -> dict[int, Task]:
        path: dict[int, Task] = {}
        task: Task | None = end
        leaving = False
        for _ in range(2 * MOST_BARS):
            if task is None:
                break
            path[task.id] = task
            before = await (self._before_start(task) if leaving else self._by_id(task.released_by))
            leaving = before is not None and await self._holds(before, task)
            task = before
        return path

    async def _by_id(self, id: int | None) -> Task | None:
        if id is None or id in self._known:
            return self._known.get(id or 0)
        found = await progress.tasks_by_id(self._store, [id])
        return next((task for task in found if task.operation_id == self._operation), None)

    async def _holder_row(self, task: Task) -> int | None:
        stack = await self._store.stack(task.stack_id)
        return stack.parent_row if stack else None

    async def _holds(self, holder: Task, task: Task) -> bool:
        return holder.kind in EXPANDED and holder.resource_id == await self._holder_row(task)

    async def _before_start(self, task: Task) -> Task | None:
        """The last of its siblings that it waited for, or else the task that holds it."""
        if task.resource_id is None:
            return None
        sibling = await progress.last_predecessor(self._store, task)
        return sibling or await progress.join_of(
            self._store, self._operation, await self._holder_row(task)
        )
