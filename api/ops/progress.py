"""How far an operation is."""

import time
from collections import Counter, defaultdict
from collections.abc import MutableMapping, Sequence
from itertools import accumulate
from typing import Any, NamedTuple

from cachetools import LRUCache

from convergence.store.formats.codec import from_text
from convergence.store.formats.tasks import ChangeMembers, Expanding, GroupAgenda, read_checkpoint
from convergence.store.model import LIVE, Operation, State, Task
from convergence.store.queries import progress
from convergence.store.store import Store

Json = dict[str, Any]


_MOST_GROUPS = 50


def outline(operation: Operation) -> Json:
    """Ids are strings, since they pass what JavaScript's numbers can hold."""
    return {
        "id": str(operation.id),
        "action": operation.action,
        "status": operation.status,
        "origin": operation.origin,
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


class _Totals(NamedTuple):
    """A group's agenda, as running totals before each of its steps and after the last."""

    stack: str
    members: list[int]
    batches: list[int]


class Meter:
    """Counts an operation's changes to resources, with those in batches still to come."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._known: MutableMapping[int, _Totals] = LRUCache(4 * _MOST_GROUPS)

    async def read(self, operation_id: int) -> Json:
        states: Counter[str] = Counter()
        barriers = []
        for state, barrier, count in await progress.tasks_by_state(self._store, operation_id):
            states[state] += count
            if barrier and state in LIVE:
                barriers.append(barrier)
        batches = {}
        if barriers:
            for task in await progress.tasks_by_id(self._store, barriers[:_MOST_GROUPS]):
                phase = read_checkpoint(task, self._store.keyring).at
                if isinstance(phase, Expanding) and (totals := await self._totals(task)):
                    step = phase.position
                    states[State.WAITING] += totals.members[-1] - totals.members[step]
                    if (last := totals.batches[-1]) > 1:
                        batches[totals.stack] = {"batch": max(totals.batches[step], 1), "of": last}
        return {
            "operation": str(operation_id),
            "done": states[State.DONE],
            "total": states.total(),
            "states": +states,
            "batches": batches,
        }

    async def _totals(self, task: Task) -> _Totals | None:
        if task.id not in self._known and (text := await self._store.agenda(task.id)):
            agenda = from_text(GroupAgenda, text)
            steps = [step if isinstance(step, ChangeMembers) else None for step in agenda.steps]
            sizes = (len(step.changes) if step else 0 for step in steps)
            ends = (bool(step and not step.more) for step in steps)
            totals = ([*accumulate(each, initial=0)] for each in (sizes, ends))
            self._known[task.id] = _Totals(agenda.stack, *totals)
        return self._known.get(task.id)


def seconds_left(operation: Operation, measured: Json) -> float | None:
    """At the pace so far."""
    done, total = measured["done"], measured["total"]
    if operation.finished_at or not 0 < done < total:
        return None
    return float(round((time.time() - operation.created_at) * (total - done) / done, 1))
