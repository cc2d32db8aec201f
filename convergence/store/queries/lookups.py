"""What the engine asks about rows and stacks, with no lock."""

from collections.abc import Collection, Iterable, Sequence

from sqlalchemy import ColumnElement, func, or_, select

from convergence.planning.rows import FAILED, ResourceRow
from convergence.store import tables
from convergence.store.model import Stack, State
from convergence.store.sql import among, constant, select_as
from convergence.store.store import Store

_row, _stack, _task = tables.resources.c, tables.stacks.c, tables.tasks.c
_event = tables.events.c


def _in_tree(root_id: object, *stacks: ColumnElement[bool]) -> ColumnElement[bool]:
    return _row.stack_id.in_(select(_stack.id).where(_stack.root_id == root_id, *stacks))


def _known_as(store: Store, references: Collection[str]) -> ColumnElement[bool]:
    aliases = map(store.keyring.digest, references)
    return or_(among(_row.physical_id, references), among(_row.alias, aliases))


def has_drifted(root_id: object) -> list[ColumnElement[bool]]:
    return [_in_tree(root_id), _row.current, _row.drift.is_not(None)]


async def drifted_rows(store: Store, root_id: str) -> list[ResourceRow]:
    """Those that the last drift check found wrong, without their contents."""
    return await store.rows(*has_drifted(root_id), bare=True)


async def rows_with_warnings(store: Store, root_id: str) -> list[ResourceRow]:
    return await store.rows(_in_tree(root_id), _row.current, _row.warning.is_not(None), bare=True)


async def rows_known_as(
    store: Store, root_id: str, references: Collection[str], *, within: Sequence[str] | None = None
) -> list[ResourceRow]:
    """By physical id or reference: in the whole tree, or in those stacks that are no groups."""
    stacks = () if within is None else (among(_stack.id, within), _stack.group_state.is_(None))
    return await store.rows(_in_tree(root_id, *stacks), _known_as(store, references))


async def scaling_group(store: Store, root_id: str, id_or_name: str) -> Stack | None:
    known_as = (_stack.id == id_or_name) | (_stack.name == id_or_name)
    chosen = select_as(Stack, tables.stacks).where(
        known_as, _stack.root_id == root_id, _stack.size.is_not(None)
    )
    return next((Stack(*found) for found in await store.read(chosen)), None)


async def members_known_as(
    store: Store, group_id: str, entries: Collection[str]
) -> list[ResourceRow]:
    """By name, physical id or reference."""
    known = or_(among(_row.name, entries), _known_as(store, entries))
    return await store.rows(_row.stack_id == group_id, known, bare=True)


async def members_by_age(store: Store, group_id: str, count: int, *, newest: bool) -> list[str]:
    order = [column.desc() if newest else column for column in (_row.created_at, _row.id)]
    chosen = select(_row.name).where(_row.stack_id == group_id).order_by(*order).limit(count)
    return [name for (name,) in await store.read(chosen)]


async def members_by_state(
    store: Store, group_id: str, without: Collection[str] = ()
) -> dict[tuple[str, str], int]:
    """By action and status, how many there are."""
    found = await store.read(
        select(_row.action, _row.status, func.count())
        .where(_row.stack_id == group_id, _row.current, _row.name.not_in(without))
        .group_by(_row.action, _row.status)
    )
    return {(action, status): count for action, status, count in found}


async def has_more_rows_than(store: Store, stack_id: str, count: int) -> bool:
    beyond = select(_row.id).where(_row.stack_id == stack_id).offset(count).limit(1)
    return bool(await store.read(beyond))


async def failures(store: Store, stack_id: str, limit: int) -> tuple[list[str], int]:
    """The reasons of a stack's first failed resources, and how many have failed in all."""
    found = await store.read(
        select(_row.reason, func.count().over())
        .where(_row.stack_id == stack_id, _row.current, _row.status == FAILED)
        .order_by(_row.name)
        .limit(limit)
    )
    return [reason for reason, _ in found], found[0][1] if found else 0


async def rows_in_progress(store: Store, physical_id: str) -> list[ResourceRow]:
    """In any tree. They are found through their tasks, which are few and have an index."""
    found = []
    for state in (State.RUNNING, State.PARKED):
        acting = select(_task.resource_id).where(_task.state == constant(state))
        found += await store.rows(_row.id.in_(acting), _row.physical_id == physical_id)
    return found


async def last_physical_id(store: Store, row: ResourceRow) -> str | None:
    """Of a row that is gone, and of which only its events still tell."""
    of_row = _event.stack_id == row.stack_id, _event.resource_id == row.id
    last = select(_event.physical_id).where(*of_row).order_by(_event.seq.desc()).limit(1)
    return next((id for (id,) in await store.read(last)), None)


async def parents(store: Store, stack_ids: Iterable[str]) -> dict[str, tuple[str | None, str]]:
    """By stack, the id of its parent and the name of the resource that holds it there."""
    link = select(_stack.id, _stack.parent_id, _stack.parent_name)
    found = await store.read(link.where(among(_stack.id, stack_ids)))
    return {id: (parent, name or "") for id, parent, name in found}


async def row_names(store: Store, stack_of: dict[int, str]) -> dict[int, str]:
    """By the id of a row, given with that of its stack. A deleted row leaves it in its events."""
    found = await store.read(select(_row.id, _row.name).where(among(_row.id, stack_of)))
    names = {row.id: row.name for row in found}
    if deleted := stack_of.keys() - names.keys():
        found = await store.read(
            select(_event.resource_id, _event.name)
            .where(among(_event.stack_id, {stack_of[id] for id in deleted}))
            .where(among(_event.resource_id, deleted))
        )
        names |= {row.resource_id: row.name for row in found}
    return names


async def rows_with_things(store: Store, physical_ids: Collection[str]) -> list[ResourceRow]:
    """In any tree. No index serves this, so it is for imports alone."""
    return await store.rows(among(_row.physical_id, physical_ids))


async def rows_of_types(store: Store, project: str, types: Collection[str]) -> list[ResourceRow]:
    in_project = _row.stack_id.in_(select(_stack.id).where(_stack.project == project))
    return await store.rows(in_project, among(_row.implementation, types))


async def holders_above(store: Store, stack_ids: Iterable[str]) -> set[int]:
    """The rows that hold these stacks, and all that hold those."""
    found = await store.read(select(_stack.lineage).where(among(_stack.id, stack_ids)))
    ids = {id for (lineage,) in found for id in lineage.split("/")[1:-1]}
    return {
        id for (id,) in await store.read(select(_stack.parent_row).where(among(_stack.id, ids)))
    }
