"""Read-only questions about how work is going: operations, tasks, the queue and the workers."""

import time
from collections.abc import Collection, Sequence
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, case, func, select

from convergence.planning.graph import EXPANDED, Kind
from convergence.planning.rows import FAILED, IN_PROGRESS, ResourceRow
from convergence.store import tables
from convergence.store.leases import is_in
from convergence.store.model import LIVE, Event, Operation, Origin, Stack, State, Task, Tree
from convergence.store.sql import Clock, among, among_chosen, field_names, select_as
from convergence.store.store import Store

_task, _operation, _stack = tables.tasks.c, tables.operations.c, tables.stacks.c
_event, _worker, _row = tables.events.c, tables.workers.c, tables.resources.c

_OPERATIONS = select_as(Operation, tables.operations)
_TASKS = select_as(Task, tables.tasks)
_EVENTS = select_as(Event, tables.events).order_by(_event.seq.desc())
_STANDS_FOR_A_CHANGE = _task.kind.not_in((Kind.DELETE_REPLACED, Kind.DELETE_DUPLICATES))


class Lane(NamedTuple):
    depth: int = 0
    oldest: float | None = None
    """When the task that has waited longest became ready."""


async def root_and_tree(store: Store, root_id: str) -> tuple[Stack, Tree] | None:
    both = select_as(Stack, tables.stacks).add_columns(
        *select_as(Tree, tables.trees).selected_columns
    )
    found = await store.read(both.where(_stack.id == root_id, tables.trees.c.id == _stack.id))
    split = len(field_names(Stack))
    return (Stack(*found[0][:split]), Tree(*found[0][split:])) if found else None


async def projects(store: Store, limit: int) -> list[str]:
    """Those that have stacks."""
    live = select(_stack.project).where(_stack.parent_id.is_(None), _stack.deleted_at.is_(None))
    return [name for (name,) in await store.read(live.distinct().order_by("project").limit(limit))]


async def operations(
    store: Store, root_id: str, limit: int, *, checks: int | None = None
) -> list[Operation]:
    """Newest first. `checks` limits those for drift, which may come every second."""
    newest = _operation.created_at.desc(), _operation.id.desc()
    statement = _OPERATIONS.where(_operation.root_id == root_id).order_by(*newest)
    if checks is not None:
        is_check = _operation.origin == Origin.DRIFT_CHECK
        latest = statement.with_only_columns(_operation.id).where(is_check).limit(checks)
        statement = statement.where(~is_check | _operation.id.in_(latest.correlate(None)))
    return [Operation(*row) for row in await store.read(statement.limit(limit))]


async def tasks_by_owner(store: Store, operation_ids: Collection[int]) -> Sequence[Any]:
    """Rows of operation, state, owner and count."""
    keys = _task["operation_id", "state", "owner"]
    return await store.read(
        select(*keys, func.count()).where(among(_task.operation_id, operation_ids)).group_by(*keys)
    )


async def tasks_by_state(store: Store, operation_id: int) -> Sequence[Any]:
    """Rows of state, barrier and count, for the tasks that stand for a change to a resource.

    A group that has batches to come gets a row of its own, with its task's id as the barrier.
    """
    barrier = case((_task.kind == Kind.GROUP, _task.id)).label("barrier")
    return await store.read(
        select(_task.state, barrier, func.count())
        .where(_task.operation_id == operation_id, _task.resource_id.is_not(None))
        .where(_STANDS_FOR_A_CHANGE)
        .group_by(_task.state, "barrier")
    )


async def unexpanded(
    store: Store, operation_id: int, simple_types: Collection[str], limit: int
) -> Sequence[Any]:
    """Resources whose turn is to come and that may hold a stack, by their place in a template.

    Each row ends with how many there are, and the id of one.
    """
    name = case((_stack.group_state.is_(None), _row.name)).label("own_name")
    # A member's stack has the member's name, which would make each a place of its own.
    group = case((_stack.group_state.is_not(None), _stack.parent_name)).label("group_name")
    return await store.read(
        select(_stack.depth, _row.type, name, group, func.count(), func.min(_row.id))
        .join_from(tables.tasks, tables.resources, _row.id == _task.resource_id)
        .join(tables.stacks, _stack.id == _row.stack_id)
        .where(_task.operation_id == operation_id, among(_task.state, LIVE), ~_task.started)
        .where(among(_task.kind, (Kind.APPLY, Kind.CLEANUP, Kind.VISIT)))
        .where(_row.nested | ~among(func.coalesce(_row.implementation, _row.type), simple_types))
        .group_by(_stack.depth, _row.type, "own_name", "group_name")
        .order_by(func.count().desc())
        .limit(limit)
    )


async def _tasks(
    store: Store, *where: ColumnElement[bool], order: Sequence[Any] = (), limit: int = 1
) -> list[Task]:
    found = await store.read(_TASKS.where(*where).order_by(*order).limit(limit))
    return [Task(*row) for row in found]


async def _first(
    store: Store, *where: ColumnElement[bool], order: Sequence[Any] = ()
) -> Task | None:
    return next(iter(await _tasks(store, *where, order=order)), None)


async def tasks_by_id(store: Store, ids: Collection[int]) -> list[Task]:
    return await _tasks(store, among(_task.id, ids), limit=len(ids))


async def longest_tasks(
    store: Store, operation_id: int, limit: int, *, nested: bool = True
) -> list[Task]:
    """Without `nested`, those are left out that only wait for the stack that they hold."""
    begun = [_task.operation_id == operation_id, _task.began_at.is_not(None), _STANDS_FOR_A_CHANGE]
    if not nested:
        begun.append(_task.kind.not_in((Kind.EXPAND, *EXPANDED)))
    took = func.coalesce(_task.ended_at, time.time()) - _task.began_at
    return await _tasks(store, *begun, order=(took.desc(), _task.id), limit=limit)


async def batch_ends(store: Store, operation_id: int, limit: int) -> list[Task]:
    """The tasks after which others were inserted, apart from those that hold stacks."""
    own = _task.operation_id == operation_id
    ends = select(_task.inserted_after).where(own).distinct()
    chosen = among_chosen(_task.id, ends), own, _task.kind.not_in(EXPANDED)
    return await _tasks(store, *chosen, limit=limit)


async def last_done_task(store: Store, operation_id: int) -> Task | None:
    done = _task.operation_id == operation_id, _task.state == State.DONE
    last = _task.ended_at.desc(), _task.began_at
    return await _first(store, *done, _task.kind != Kind.DELETE_DUPLICATES, order=last)


async def task_that_ended(store: Store, operation: Operation) -> Task | None:
    """The one whose failure ended it, and else the first to fail. A group may have taken some."""
    failed = _task.operation_id == operation.id, _task.state == State.FAILED
    order = _task.ended_at != operation.finished_at, _task.ended_at, _task.id
    return await _first(store, *failed, order=order)


async def last_task_of(store: Store, row: ResourceRow) -> Task | None:
    """The task that holds the row, or else the latest that its tree's operations gave it."""
    if row.task_id:
        return await _first(store, _task.id == row.task_id)
    changes = _operation.root_id == row.root_id, _operation.origin != Origin.DRIFT_CHECK
    lately = select(_operation.id).where(*changes).order_by(_operation.created_at.desc()).limit(10)
    own = _task.operation_id.in_(lately), _task.resource_id == row.id, _STANDS_FOR_A_CHANGE
    return await _first(store, *own, order=[_task.ended_at.desc().nulls_first()])


async def last_predecessor(store: Store, task: Task) -> Task | None:
    """The last task of its own stack that it waited for."""
    siblings = _task.operation_id == task.operation_id, _task.stack_id == task.stack_id
    waited_for = _task.successors.regexp_match(rf"[\[,]{task.id}[\],]")
    before = _task.ended_at <= task.began_at
    return await _first(store, *siblings, before, waited_for, order=[_task.ended_at.desc()])


async def join_of(store: Store, operation_id: int, row_id: int | None) -> Task | None:
    """The task that expanded the stack which a row holds; with no row, the root."""
    own = _task.operation_id == operation_id, _task.resource_id == row_id
    return await _first(store, *own, _task.kind.in_(EXPANDED))


async def live_tasks(store: Store, operation_id: int, limit: int) -> list[Task]:
    """Those that may need someone's attention come first."""
    urgency = case(
        (_task.hook.is_not(None), 0),
        (_task.state == State.PARKED, 1),
        ((_task.state == State.READY) & _task.site.is_not(None), 2),
        (_task.state == State.RUNNING, 3),
        (_task.state == State.WAITING, 4),
        else_=5,
    )
    live = _task.operation_id == operation_id, among(_task.state, LIVE)
    return await _tasks(store, *live, order=(urgency, _task.id.desc()), limit=limit)


async def hooked_tasks(store: Store, root_id: str, limit: int) -> list[Task]:
    paused = is_in(State.PARKED), _task.due.is_(None), _task.hook.is_not(None)
    return await _tasks(store, *paused, _task.root_id == root_id, order=[_task.id], limit=limit)


async def _events(store: Store, *where: ColumnElement[bool], limit: int) -> list[Event]:
    """Newest first."""
    return [Event(*row) for row in await store.read(_EVENTS.where(*where).limit(limit))]


async def events_of_tree(store: Store, root_id: str, limit: int) -> list[Event]:
    return await _events(store, _event.root_id == root_id, limit=limit)


async def events_of_resource(store: Store, stack_id: str, name: str, limit: int) -> list[Event]:
    named = _event.stack_id == stack_id, _event.name == name, _event.resource_id.is_not(None)
    return await _events(store, *named, limit=limit)


async def failure_event(store: Store, operation: Operation, task: Task) -> Event | None:
    own = _event.stack_id == task.stack_id, _event.resource_id == task.resource_id
    failure = _event.status == FAILED, _event.time.between(operation.created_at, task.ended_at)
    return next(iter(await _events(store, *own, *failure, limit=1)), None)


async def queue(store: Store) -> dict[str, Lane]:
    found = await store.read(
        select(_task.bulk, func.count(), func.min(_task.due))
        .where(is_in(State.READY))
        .group_by(_task.bulk)
    )
    lanes = {bool(bulk): Lane(depth, oldest) for bulk, depth, oldest in found}
    return {"interactive": lanes.get(False, Lane()), "bulk": lanes.get(True, Lane())}


async def open_operations(store: Store) -> Sequence[Any]:
    """Rows of action, origin and count, for those under way in any project."""
    keys = _operation["action", "origin"]
    return await store.read(
        select(*keys, func.count())
        .where(_operation.finished_at.is_(None), _operation.status == IN_PROGRESS)
        .group_by(*keys)
    )


async def workers(store: Store) -> Sequence[Any]:
    shown = _worker["id", "host", "pid", "concurrency", "load", "done", "started_at", "expires_at"]
    alive = (_worker.expires_at > Clock()).label("alive")
    return await store.read(select(*shown, alive).order_by(alive.desc(), _worker.started_at.desc()))


async def has_live_workers(store: Store) -> bool:
    return bool(await store.read(select(_worker.id).where(_worker.expires_at > Clock()).limit(1)))


async def worker_metrics(store: Store) -> list[str]:
    found = await store.read(select(_worker.metrics).where(_worker.metrics.is_not(None)))
    return [text for (text,) in found]
