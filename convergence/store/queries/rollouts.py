"""Holding a group's tasks back. A held task counts one predecessor more than it has."""

from collections.abc import Sequence

from sqlalchemy import ColumnElement, select, update

from convergence.planning.graph import EXPANDED, Kind
from convergence.planning.rows import IN_PROGRESS
from convergence.store import tables
from convergence.store.formats import GroupState
from convergence.store.formats.documents import Rollout
from convergence.store.model import LIVE, Stack, State
from convergence.store.sql import among, select_as
from convergence.store.store import Store
from convergence.store.transaction import Hint, Transaction

PAUSED = "paused"
"""Stands in a held task's `hook`."""

_task, _stack = tables.tasks.c, tables.stacks.c


def _unbegun_tasks(group: Stack) -> list[ColumnElement[bool]]:
    """The group's own, and those of members that it has not come to."""
    own = (_task.resource_id == group.parent_row) & among(_task.kind, (Kind.EXPAND, *EXPANDED))
    members = (_task.stack_id == group.id) & among(_task.kind, (Kind.APPLY, Kind.CLEANUP))
    of_operation = _task.operation_id == group.operation_id
    return [of_operation, among(_task.state, LIVE), ~_task.started, own | members]


async def hold(tx: Transaction, group: Stack) -> None:
    """A worker that has one of them in hand is fenced. One that waits on a hook is left to it."""
    await tx.execute(
        update(tables.tasks)
        .where(*_unbegun_tasks(group), _task.hook.is_(None))
        .values(state=State.WAITING, pending=_task.pending + 1, hook=PAUSED)
    )


async def release(tx: Transaction, group: Stack) -> None:
    held = update(tables.tasks).where(*_unbegun_tasks(group), _task.hook == PAUSED)
    await tx.execute(held.where(_task.pending > 1).values(pending=_task.pending - 1, hook=None))
    ready = held.values(pending=0, hook=None, state=State.READY, due=tx.now)
    tx.hints += (Hint(*row) for row in await tx.execute(ready.returning(_task.id, _task.bulk)))


async def paused(store: Store, root_id: str) -> list[tuple[Stack, Rollout]]:
    found = await store.read(
        select_as(Stack, tables.stacks).where(
            _stack.root_id == root_id, _stack.rollout.is_not(None), _stack.status == IN_PROGRESS
        )
    )
    groups = [Stack(*row) for row in found]
    return [(group, rollout) for group in groups if (rollout := Rollout.of(group)).paused_at]


async def on_standby(store: Store, root_id: str) -> dict[str, Sequence[str]]:
    """The names of such members, by their group's stack."""
    is_group = _stack.root_id == root_id, _stack.group_state.is_not(None)
    found = await store.read(
        select_as(Stack, tables.stacks).where(*is_group, _stack.deleted_at.is_(None))
    )
    groups = (Stack(*row) for row in found)
    return {group.id: names for group in groups if (names := GroupState.of(group).standby)}


async def clear_drift(tx: Transaction, group: Stack, members: list[str]) -> None:
    """Of these members, and of all in them."""
    row = tables.resources.c
    own = (row.stack_id == group.id) & among(row.name, members)
    for (stack_id,) in await tx.execute(select(row.physical_id).where(own, row.nested)):
        below = _stack.root_id == group.root_id, _stack.lineage.contains(stack_id)
        own |= row.stack_id.in_(select(_stack.id).where(*below))
    await tx.execute(update(tables.resources).where(own).values(drift=None))
