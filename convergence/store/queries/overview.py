"""A project's root stacks, counted and listed by how they stand."""

from collections.abc import Collection, Sequence
from typing import Any

from sqlalchemy import ColumnElement, Select, func, select

from convergence.planning.rows import COMPLETE, FAILED, IN_PROGRESS
from convergence.store import tables
from convergence.store.model import Operation, Origin
from convergence.store.sql import among, select_as
from convergence.store.store import Store

_operation, _stack = tables.operations.c, tables.stacks.c
_row, _tree = tables.resources.c, tables.trees.c

_RUNNING = _operation.finished_at.is_(None), _operation.status == IN_PROGRESS
# A root keeps its own status while a group below it is resized, as in Heat.
_CHANGING = (_stack.status == IN_PROGRESS) | _stack.id.in_(
    select(_operation.root_id).where(*_RUNNING, _operation.stack_id != _operation.root_id)
)
FILTERS: dict[str, ColumnElement[bool]] = {
    "in_progress": _CHANGING,
    "failed": (_stack.status == FAILED) & ~_CHANGING,
    "drifted": _stack.id.in_(select(_row.root_id).where(_row.drift.is_not(None), _row.current)),
    "complete": (_stack.status == COMPLETE) & ~_CHANGING,
}


def _roots(project: str, search: str, *columns: Any) -> Select[Any]:
    return (
        select(*columns)
        .join_from(tables.stacks, tables.trees, _tree.id == _stack.id)
        .where(_stack.project == project, _stack.parent_id.is_(None), _stack.deleted_at.is_(None))
        .where(_stack.name.icontains(search, autoescape=True))
    )


async def counts(store: Store, project: str, search: str) -> dict[str, int]:
    """Of all stacks whose names contain the text, of their resources, and for each filter."""
    (found,) = await store.read(
        _roots(
            project,
            search,
            func.count().label("all"),
            func.coalesce(func.sum(_tree.resources), 0).label("resources"),
            *(func.count().filter(test).label(name) for name, test in FILTERS.items()),
        )
    )
    return {name: int(count) for name, count in found._asdict().items()}


async def roots(
    store: Store, project: str, search: str, status: str | None, limit: int
) -> Sequence[Any]:
    """The first by name."""
    shown = _stack["id", "name", "action", "status", "created_at", "updated_at"]
    chosen = _roots(project, search, *shown, _tree.resources, _CHANGING.label("is_changing"))
    if status:
        chosen = chosen.where(FILTERS[status])
    return await store.read(chosen.order_by(_stack.name).limit(limit))


async def failed_roots(store: Store, project: str, search: str) -> Sequence[Any]:
    """Rows of name and reason."""
    failed = _roots(project, search, _stack.name, _stack.reason).where(FILTERS["failed"])
    return await store.read(failed.order_by(_stack.name))


async def running_operations(store: Store, root_ids: Collection[str]) -> dict[str, Operation]:
    """By tree, the latest change that is under way, or else a check for drift."""
    found = await store.read(
        select_as(Operation, tables.operations)
        .where(among(_operation.root_id, root_ids), *_RUNNING)
        .order_by(_operation.origin != Origin.DRIFT_CHECK, _operation.created_at)
    )
    return {row.root_id: Operation(*row) for row in found}


async def recent_failures(store: Store, project: str, limit: int) -> Sequence[Any]:
    return await store.read(
        select(_stack.name, *_operation["id", "action", "reason", "finished_at"])
        .join(tables.stacks, _stack.id == _operation.root_id)
        .where(_stack.project == project, _stack.deleted_at.is_(None))
        .where(_operation.status == FAILED, ~_operation.cancelled)
        .order_by(_operation.finished_at.desc())
        .limit(limit)
    )
