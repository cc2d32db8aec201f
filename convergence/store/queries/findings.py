"""Resources that an operator looks for: by name or id, and those that have failed or drifted."""

import re
from collections.abc import Collection, Sequence
from typing import Any

from sqlalchemy import ColumnElement, and_, case, exists, func, or_, select

from convergence.planning.rows import FAILED, ResourceRow
from convergence.store import tables
from convergence.store.model import Operation, State
from convergence.store.sql import among, select_as
from convergence.store.store import Store

_row, _stack, _tree = tables.resources.c, tables.stacks.c, tables.trees.c
_event, _task = tables.events.c, tables.tasks.c

_CANCELLATIONS = "ResourceFailure: %: Stack % cancelled", "ResourceFailure: %: Aborted"
_CANCELLATION = re.compile("|".join(_CANCELLATIONS).replace("%", ".*"))
_PHYSICAL_NAME = re.compile(r"(.+)-[a-z2-7]{12}")
_SHORTEST_ID_START, _SHORTEST_ID_PART = 4, 8
"""Less would match many ids by chance."""


def is_cancellation(reason: str) -> bool:
    """Heat has no status for it, so what was cut short by another's failure is FAILED too."""
    return bool(_CANCELLATION.fullmatch(reason))


def was_cancelled(reason: ColumnElement[str]) -> ColumnElement[bool]:
    return or_(*map(reason.like, _CANCELLATIONS))


async def failed_rows(store: Store, root_id: str) -> Sequence[Any]:
    """Rows of stack, name, type and reason. A stack that failed for what it holds is left out."""
    inner = tables.resources.alias().c
    holds_a_failure = exists().where(
        inner.stack_id == _row.physical_id, inner.status == FAILED, ~was_cancelled(inner.reason)
    )
    return await store.read(
        select(*_row["stack_id", "name", "type", "reason"])
        .where(_row.stack_id.in_(select(_stack.id).where(_stack.root_id == root_id)))
        .where(_row.status == FAILED, ~was_cancelled(_row.reason), ~(_row.nested & holds_a_failure))
        .order_by(_row.created_at, _row.id)
    )


async def failure_events(store: Store, operation: Operation) -> Sequence[Any]:
    """The same columns for an operation's failed tasks, whose rows may be gone by now."""
    failed = await store.read(
        select(_task.resource_id, _task.ended_at).where(
            _task.operation_id == operation.id, _task.state == State.FAILED
        )
    )
    if not failed:
        return []
    ends = {(id, time) for id, time in failed}
    found = await store.read(
        select(*_event["stack_id", "name", "type", "reason", "resource_id", "time"])
        .where(_event.root_id == operation.root_id, _event.time >= operation.created_at)
        .where(_event.status == FAILED, ~was_cancelled(_event.reason))
        .order_by(_event.seq)
    )
    return [event for event in found if (event.resource_id, event.time) in ends]


async def drift_counts(store: Store, root_ids: Collection[str]) -> dict[str, int]:
    drifted = _row.drift.is_not(None), _row.current, among(_row.root_id, root_ids)
    found = await store.read(
        select(_row.root_id, func.count()).where(*drifted).group_by(_row.root_id)
    )
    return {row.root_id: row[1] for row in found}


async def holders(store: Store, stack_ids: Collection[str]) -> dict[str, tuple[str, str]]:
    """By stack, the stack and name of the resource that holds it, unless that was replaced."""
    found = await store.read(
        select(_stack.id, _row.stack_id, _row.name)
        .join(tables.resources, _row.id == _stack.parent_row)
        .where(among(_stack.id, stack_ids), _row.current)
    )
    return {id: (above, name) for id, above, name in found}


async def count_below(store: Store, root_id: str, stack_id: str) -> int:
    """The resources of a stack, and of all that is nested in it."""
    inside = _stack.root_id == root_id, _stack.lineage.contains(f"{stack_id}/", autoescape=True)
    found = await store.read(
        select(func.count()).where(_row.stack_id.in_(select(_stack.id).where(*inside)))
    )
    return int(found[0][0])


async def search(
    store: Store, project: str, root_id: str | None, text: str, limit: int
) -> list[ResourceRow]:
    """By name, the end of an address, physical id or generated name. The closest come first."""
    exact = [func.lower(_row.name) == text.lower(), _row.physical_id == text]
    *above, last = text.strip("/").split("/")
    if above:
        exact.append(and_(_row.name == last, _stack.parent_name == above[-1]))
    if generated := _PHYSICAL_NAME.fullmatch(text):
        exact.append(_stack.name + "-" + _row.name == generated[1])
    named = _row.name.icontains(text, autoescape=True)
    near: list[ColumnElement[bool]] = [named]
    if len(text) >= _SHORTEST_ID_PART:
        near.append(_row.physical_id.icontains(text, autoescape=True))
    elif len(text) >= _SHORTEST_ID_START:
        near.append(_row.physical_id.istartswith(text, autoescape=True))
    roots = select(_tree.id).where(_tree.project == project)
    found = await store.read(
        select_as(ResourceRow, tables.resources)
        .join(tables.stacks, _stack.id == _row.stack_id)
        .where(_stack.root_id.in_(roots.where(_tree.id == root_id) if root_id else roots))
        .where(_row.current, or_(*exact, *near))
        .order_by(case((or_(*exact), 0), (named, 1), else_=2), _stack.depth)
        .order_by(func.length(_row.name), _row.name)
        .order_by(func.length(_stack.parent_name), _stack.parent_name, _row.id)
        .limit(limit)
    )
    return [ResourceRow(*row) for row in found]
