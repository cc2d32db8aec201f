"""How far an operation is, and why it failed."""

import time
from collections import Counter, defaultdict
from collections.abc import MutableMapping, Sequence
from itertools import accumulate
from typing import Any, NamedTuple

from cachetools import LRUCache
from pydantic_core import from_json

from api.ops import addresses
from convergence.engine.services import Services
from convergence.planning.rows import FAILED
from convergence.store import progress, tables
from convergence.store.model import LIVE, Operation, State, Task
from convergence.store.sql import among
from convergence.store.store import Store

Json = dict[str, Any]

_task, _event = tables.tasks.c, tables.events.c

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


class _Course(NamedTuple):
    """A group's agenda, as running totals before each of its steps and after the last."""

    stack: str
    members: list[int]
    batches: list[int]


class Meter:
    """Counts an operation's changes to resources, with those in batches still to come."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._courses: MutableMapping[int, _Course] = LRUCache(4 * _MOST_GROUPS)

    async def read(self, operation_id: int) -> Json:
        states: Counter[str] = Counter()
        barriers = []
        for state, barrier, count in await progress.tasks_by_state(self._store, operation_id):
            states[state] += count
            if barrier and state in LIVE:
                barriers.append(barrier)
        batches = {}
        if barriers:
            chosen = among(_task.id, barriers)
            for task in await progress.tasks(self._store, chosen, limit=_MOST_GROUPS):
                if task.note and (course := await self._course(task)):
                    step = self._store.keyring.open(task.note).get("step", 0)
                    states[State.WAITING] += course.members[-1] - course.members[step]
                    if (last := course.batches[-1]) > 1:
                        batches[course.stack] = {"batch": max(course.batches[step], 1), "of": last}
        return {
            "operation": str(operation_id),
            "done": states[State.DONE],
            "total": states.total(),
            "states": +states,
            "batches": batches,
        }

    async def _course(self, task: Task) -> _Course | None:
        if task.id not in self._courses and (text := await progress.agenda(self._store, task.id)):
            agenda = from_json(text)
            sizes = (len(step.get("changes", ())) for step in agenda["steps"])
            ends = ("changes" in step and not step["more"] for step in agenda["steps"])
            totals = ([*accumulate(each, initial=0)] for each in (sizes, ends))
            self._courses[task.id] = _Course(agenda["stack"], *totals)
        return self._courses.get(task.id)


def seconds_left(operation: Operation, measured: Json) -> float | None:
    """At the pace so far."""
    done, total = measured["done"], measured["total"]
    if operation.finished_at or not 0 < done < total:
        return None
    return float(round((time.time() - operation.created_at) * (total - done) / done, 1))


async def first_failed_task(store: Store, operation: Operation) -> Task | None:
    failed = _task.operation_id == operation.id, _task.state == State.FAILED
    found = await progress.tasks(store, *failed, order=(_task.ended_at, _task.id))
    return found[0] if found else None


async def root_cause(services: Services, operation: Operation) -> Json | None:
    """The first resource that failed, however deep, and where its template defines it."""
    if operation.status != FAILED:
        return None
    store = services.store
    cause = dict.fromkeys(("address", "type", "file", "line"), None) | {
        "operation": str(operation.id),
        "action": operation.action,
        "cancelled": operation.cancelled,
        "message": operation.reason,
    }
    task = None if operation.cancelled else await first_failed_task(store, operation)
    if task is None or task.resource_id is None:
        return cause
    own = _event.stack_id == task.stack_id, _event.resource_id == task.resource_id
    failure = _event.status == FAILED, _event.time.between(operation.created_at, task.ended_at)
    for event in await progress.events(store, *own, *failure, limit=1):
        above = await addresses.of_stacks(store, [task.stack_id])
        cause |= {
            "address": addresses.join(above[task.stack_id], event.name),
            "type": event.type,
            "message": event.reason.replace(f": resources.{event.name}: ", ": ", 1),
        }
        stack = await store.stack(task.stack_id)
        # After a rollback or another update the stack has another template, with other lines.
        if stack and (stack.updated_at or 0) < (operation.finished_at or 0):
            cause |= await addresses.position(services, stack, event.name) or {}
    return cause
