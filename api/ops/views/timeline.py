"""An operation's tasks in time: the critical path, the slowest, and what the rest wait for."""

import time
from collections import defaultdict
from collections.abc import Mapping, Sequence

from api.ops.progress import Json
from convergence.engine.resolve import addresses
from convergence.planning.graph import EXPANDED, Kind
from convergence.planning.rows import FAILED
from convergence.store.model import Operation, State, Task
from convergence.store.queries import progress, rollouts
from convergence.store.store import Store

MOST_BARS = 100
MOST_SLOWEST = 10
MOST_WAITS = 20
_LONGEST_PATH = 5000
_LIVE_TASKS_READ = 500


async def read(store: Store, operation: Operation) -> Json:
    longest = await progress.longest_tasks(store, operation.id, MOST_BARS)
    slowest = [task for task in longest if _is_a_resources_own(task)][:MOST_SLOWEST]
    if len(slowest) < MOST_SLOWEST and len(longest) == MOST_BARS:
        slowest = await progress.longest_tasks(store, operation.id, MOST_SLOWEST, nested=False)
    live = await progress.live_tasks(store, operation.id, _LIVE_TASKS_READ)

    end = await _end(store, operation, live)
    path = await _Walk(store, operation, [*longest, *live]).back_from(end) if end else {}
    on_the_path = sorted(path.values(), key=_took, reverse=True)[:MOST_BARS]

    bars = sorted({t.id: t for t in (*longest, *slowest, *on_the_path)}.values(), key=_start)
    waits = [task for task in live if task.resource_id][:MOST_WAITS]
    ahead = _predecessors(live)
    named = [*bars, *waits, *(other for task in waits for other in ahead[task.id][:3])]
    address = await addresses.of_tasks(store, named)
    return {
        "bars": [_bar(task, address[task.id], task.id in path) for task in bars if task.began_at],
        "more_bars": len(longest) == MOST_BARS,
        "slowest": [_bar(task, address[task.id], task.id in path) for task in slowest],
        "waits": [
            {"address": address[task.id], **wait(task, [address[t.id] for t in ahead[task.id][:3]])}
            for task in waits
        ],
    }


async def _end(store: Store, operation: Operation, live: Sequence[Task]) -> Task | None:
    """Where the critical path ends: at a failure, at what holds things up now, or at the last."""
    if operation.status == FAILED and (failed := await progress.task_that_ended(store, operation)):
        return failed
    acting = [task for task in live if task.began_at and task.state != State.WAITING]
    if acting := [task for task in acting if task.kind != Kind.DELETE_DUPLICATES]:
        return min(acting, key=_start)
    return await progress.last_done_task(store, operation.id)


def _is_a_resources_own(task: Task) -> bool:
    return task.resource_id is not None and task.kind not in (Kind.EXPAND, *EXPANDED)


def _took(task: Task) -> float:
    return (task.ended_at or time.time()) - task.began_at if task.began_at else 0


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
    if task.hook == rollouts.PAUSED:
        return {"for": "rollout"}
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
    """Follows what released each task back in time.

    The task of a nested stack or a group runs more than once: it inserts tasks, a batch at a time,
    and it is their join. Its own `released_by` tells only of the last time. What had released it
    before is noted on the tasks that it inserted then.
    """

    def __init__(self, store: Store, operation: Operation, known: Sequence[Task]) -> None:
        self._store, self._operation = store, operation.id
        self._known = {task.id: task for task in known}
        self._has_batch_ends = False

    async def back_from(self, end: Task) -> dict[int, Task]:
        path, task, cause = {end.id: end}, end, end.released_by
        for _ in range(_LONGEST_PATH):
            if (before := await self._by_id(cause)) is None:
                break
            path[before.id] = before
            has_inserted_it = before.kind in EXPANDED and task.id not in before.successor_ids
            cause = await self._before(task, before) if has_inserted_it else before.released_by
            task = before
        return path

    async def _before(self, task: Task, inserter: Task) -> int | None:
        if task.inserted_after or inserter.resource_id is None:
            return task.inserted_after
        # The first release did not note it, so its paths go through the last batch alone.
        stack = await self._store.stack(inserter.stack_id)
        earlier = await progress.last_predecessor(self._store, inserter) or await progress.join_of(
            self._store, self._operation, stack.parent_row if stack else None
        )
        return earlier.id if earlier and earlier.id != inserter.id else None

    async def _by_id(self, id: int | None) -> Task | None:
        if id and id not in self._known and not self._has_batch_ends:
            ends = await progress.batch_ends(self._store, self._operation, _LONGEST_PATH)
            self._known |= {task.id: task for task in ends}
            self._has_batch_ends = True
        if id and id not in self._known:
            found = await progress.tasks_by_id(self._store, [id])
            self._known |= {t.id: t for t in found if t.operation_id == self._operation}
        return self._known.get(id or 0)
