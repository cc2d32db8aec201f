"""Read-only questions about how work is going: operations, tasks, the queue and the workers."""

from collections.abc import Collection, Sequence
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, case, func, select

from convergence.planning.graph import EXPANDED, Kind
from convergence.planning.rows import FAILED, IN_PROGRESS, ResourceRow
from convergence.store import tables
from convergence.store.leases import is_in
from convergence.store.model import LIVE, Event, Operation, Origin, Stack, State, Task, Tree
from convergence.store.sql import Clock, among, field_names, select_as
from convergence.store.store import Store

_task, _operation, _stack = tables.tasks.c, tables.operations.c, tables.stacks.c
_event, _worker = tables.events.c, tables.workers.c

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


async def roots(store: Store, project: str, search: str, limit: int) -> tuple[Sequence[Any], int]:
    """The first stacks by name that contain the text, and how many there are in all."""
    shown = _stack["id", "name", "action", "status", "operation_id", "created_at", "updated_at"]
    found = await store.read(
        select(*shown, tables.trees.c.resources, func.count().over().label("matches"))
        .join(tables.trees, tables.trees.c.id == _stack.id)
        .where(_stack.project == project, _stack.parent_id.is_(None), _stack.deleted_at.is_(None))
        .where(_stack.name.icontains(search, autoescape=True))
        .order_by(_stack.name)
        .limit(limit)
    )
    return found, found[0].matches if found else 0


async def recent_failures(store: Store, project: str, limit: int) -> Sequence[Any]:
    return await store.read(
        select(_stack.name, *_operation["id", "action", "reason", "finished_at"])
        .join(tables.stacks, _stack.id == _operation.root_id)
        .where(_stack.project == project, _stack.deleted_at.is_(None))
        .where(_operation.status == FAILED, ~_operation.cancelled)
        .order_by(_operation.finished_at.desc())
        .limit(limit)
    )


async def operations(store: Store, root_id: str, limit: int) -> list[Operation]:
    """Newest first."""
    newest = _operation.created_at.desc(), _operation.id.desc()
    statement = _OPERATIONS.where(_operation.root_id == root_id).order_by(*newest).limit(limit)
    return [Operation(*row) for row in await store.read(statement)]


async def resizes(store: Store, root_ids: Collection[str]) -> dict[str, int]:
    """By tree, an operation that is under way below the root."""
    running = _operation.finished_at.is_(None), _operation.stack_id != _operation.root_id
    chosen = select(_operation.root_id, _operation.id).where(among(_operation.root_id, root_ids))
    return {row.root_id: row.id for row in await store.read(chosen.where(*running))}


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


async def first_begun_tasks(store: Store, operation_id: int, limit: int) -> list[Task]:
    begun = _task.operation_id == operation_id, _task.began_at.is_not(None), _STANDS_FOR_A_CHANGE
    return await _tasks(store, *begun, order=(_task.began_at, _task.id), limit=limit)


async def first_failed_task(store: Store, operation_id: int) -> Task | None:
    failed = _task.operation_id == operation_id, _task.state == State.FAILED
    return await _first(store, *failed, order=(_task.ended_at, _task.id))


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


async def worker_metrics(store: Store) -> list[str]:
    found = await store.read(select(_worker.metrics).where(_worker.metrics.is_not(None)))
    return [text for (text,) in found]
