"""What the API lists. Long lists come a page at a time, by key, and hold no connection between."""

from collections.abc import AsyncIterator, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from pydantic_core import to_json
from sqlalchemy import (
    ColumnElement,
    Select,
    Text,
    and_,
    bindparam,
    cast,
    exists,
    func,
    or_,
    select,
    tuple_,
)

from convergence.planning.rows import ResourceRow
from convergence.store import tables
from convergence.store.model import Event, Stack
from convergence.store.sql import Clock, among, select_as
from convergence.store.store import Store

PAGE = 1000
STACKS_PER_PAGE = 100

Test = ColumnElement[bool]
Filters = Mapping[str, Sequence[str]]
"""By column, the values that it may have."""

_stack, _row, _event = tables.stacks.c, tables.resources.c, tables.events.c
_STACKS = select_as(Stack, tables.stacks)
_BY_ID = _STACKS.where(_stack.id == bindparam("id"))
_KNOWN_AS = (
    _STACKS.where(_stack.project == bindparam("project"))
    .where(
        (_stack.id == bindparam("reference"))
        | (_stack.name == bindparam("reference")) & _stack.deleted_at.is_(None)
    )
    .order_by(_stack.name == bindparam("reference"), _stack.depth)
    .limit(1)
)
_other = tables.resources.alias("other").c
_STANDS_FOR_ITS_NAME = _row.current | ~exists().where(
    _other.stack_id == _row.stack_id,
    _other.name == _row.name,
    _other.current | (tuple_(_other.created_at, _other.id) > tuple_(_row.created_at, _row.id)),
)
_STACK_ORDERS: Mapping[str, ColumnElement[Any]] = {
    "stack_name": _stack.name,
    "stack_status": _stack.status,
    "creation_time": _stack.created_at,
    "updated_time": func.coalesce(_stack.updated_at, 0.0),
}


@dataclass(frozen=True)
class Window:
    """Which part of a sorted list is wanted."""

    descending: bool = False
    limit: int | None = None
    after: Sequence[Any] | None = None
    """The sort key of the entry before the first."""


async def _pages(
    store: Store,
    statement: Select[Any],
    key: Sequence[ColumnElement[Any]],
    window: Window,
) -> AsyncIterator[list[Sequence[Any]]]:
    """The key must be unique."""
    width, left, after = len(statement.selected_columns), window.limit, window.after
    statement = statement.add_columns(*(part.label(None) for part in key))
    statement = statement.order_by(*(part.desc() if window.descending else part for part in key))
    while left != 0:
        wanted = PAGE if left is None else min(PAGE, left)
        page = statement.limit(wanted)
        if after is not None:
            position, last = tuple_(*key), tuple(after)
            page = page.where(position < last if window.descending else position > last)
        found = await store.read(page)
        if found:
            yield [row[:width] for row in found]
        if len(found) < wanted:
            return
        after, left = found[-1][width:], left and left - wanted


def _matching(columns: Any, filters: Filters) -> list[Test]:
    """A status may be bare, `FAILED`, or have its action, `CREATE_FAILED`."""
    state = columns.action + "_" + columns.status
    return [
        or_(among(columns.status, values), among(state, values))
        if name == "status"
        else among(columns[name], values)
        for name, values in filters.items()
    ]


async def stack(store: Store, id: str) -> Stack | None:
    """As it is committed. The store's batched loader shares its objects with running tasks."""
    found = await store.read(_BY_ID, {"id": id})
    return Stack(*found[0]) if found else None


async def find_stack(store: Store, project: str, reference: str) -> Stack | None:
    found = await store.read(_KNOWN_AS, {"project": project, "reference": reference})
    return Stack(*found[0]) if found else None


async def stacks_known_as(store: Store, reference: str) -> list[Stack]:
    """By name or id, in any project. A deleted one counts while it is known to a moved row."""
    known_as = (_stack.id == reference) | (_stack.name == reference)
    counts = _stack.deleted_at.is_(None) | exists().where(_row.made_in == _stack.id)
    found = await store.read(_STACKS.where(known_as, counts))
    return [Stack(*each) for each in found]


@dataclass(frozen=True)
class StackQuery:
    project: str | None
    """None for all."""
    filters: Filters = field(default_factory=dict)
    deleted: bool = False
    nested: bool = False
    tags: Sequence[str] = ()
    tags_any: Sequence[str] = ()
    not_tags: Sequence[str] = ()
    not_tags_any: Sequence[str] = ()

    def tests(self) -> list[Test]:
        def tagged(tags: Iterable[str]) -> list[Test]:
            return [_stack.tags.contains(f",{tag},", autoescape=True) for tag in tags]

        tests = _matching(_stack, self.filters) + tagged(self.tags)
        tests += [~test for test in tagged(self.not_tags_any)]
        if self.tags_any:
            tests.append(or_(*tagged(self.tags_any)))
        if self.not_tags:
            tests.append(~and_(*tagged(self.not_tags)))
        if self.project is not None:
            tests.append(_stack.project == self.project)
        if not self.deleted:
            tests.append(_stack.deleted_at.is_(None))
        if not self.nested:
            tests.append(_stack.parent_id.is_(None))
        return tests


async def count_stacks(store: Store, query: StackQuery) -> int:
    counted = await store.read(select(func.count(_stack.id)).where(*query.tests()))
    return int(counted[0][0])


async def stacks(
    store: Store, query: StackQuery, sort_keys: Sequence[str], window: Window, marker: str | None
) -> AsyncIterator[list[Stack]]:
    """As in Heat, unknown sort keys and an unknown marker are ignored."""
    chosen = dict.fromkeys([*sort_keys, "creation_time"])
    key = [*(_STACK_ORDERS[name] for name in chosen if name in _STACK_ORDERS), _stack.id]
    if marker:
        visible = StackQuery(query.project, deleted=True, nested=True).tests()
        found = await store.read(select(*key).where(_stack.id == marker, *visible))
        window = Window(window.descending, window.limit, found[0] if found else None)
    async for page in _pages(store, _STACKS.where(*query.tests()), key, window):
        yield [Stack(*values) for values in page]


def _below(top: Stack, levels: int) -> list[Test]:
    """The stack, and those down to so many levels under it."""
    tests = [_stack.root_id == top.root_id, _stack.depth <= min(top.depth + levels, 2**31 - 1)]
    return [*tests, _stack.lineage.startswith(top.lineage)] if top.parent_id else tests


async def subtree(store: Store, top: Stack, levels: int) -> AsyncIterator[list[Stack]]:
    """The stack, and then the living stacks under it, level by level."""
    yield [top]
    for depth in range(top.depth + 1, top.depth + levels + 1):
        # A level's ids are read at once, since no index could page through them.
        level = _stack.depth == depth, _stack.deleted_at.is_(None), *_below(top, levels)
        ids = sorted(id for (id,) in await store.read(select(_stack.id).where(*level)))
        if not ids:
            return
        for start in range(0, len(ids), STACKS_PER_PAGE):
            some = among(_stack.id, ids[start : start + STACKS_PER_PAGE])
            yield [Stack(*values) for values in await store.read(_STACKS.where(some))]


async def resources(
    store: Store, stack_ids: Sequence[str], filters: Filters, *, bare: bool
) -> AsyncIterator[list[ResourceRow]]:
    """One row for each name: the current one, or else the newest. A type matches by substring."""
    exact = {name: values for name, values in filters.items() if name not in ("type", "id")}
    statement = select_as(
        ResourceRow, tables.resources, without=("contents", "inbox") if bare else ()
    )
    statement = statement.where(_STANDS_FOR_ITS_NAME, *_matching(_row, exact))
    if ids := filters.get("id"):
        statement = statement.where(among(cast(_row.id, Text), ids))
    if types := filters.get("type"):
        statement = statement.where(or_(*(_row.type.contains(t, autoescape=True) for t in types)))
    # Each page is one range of the index: the rest of a stack, or else the stacks that follow.
    remaining = sorted(stack_ids)
    while remaining:
        together = statement.where(among(_row.stack_id, remaining))
        found = await store.read(together.order_by(_row.stack_id, _row.name).limit(PAGE))
        rows = [ResourceRow(*values) for values in found]
        yield rows
        if len(rows) < PAGE:
            return
        last = rows[-1]
        rest = statement.where(_row.stack_id == last.stack_id)
        async for page in _pages(store, rest, [_row.name], Window(after=[last.name])):
            yield [ResourceRow(*values) for values in page]
        remaining = remaining[remaining.index(last.stack_id) + 1 :]


async def types_in_tree(store: Store, root_id: str) -> set[str]:
    """Of the resources that were ever begun, both as written and after the registry."""
    of_tree = _row.stack_id.in_(select(_stack.id).where(_stack.root_id == root_id))
    begun = select(_row.type, _row.implementation).where(of_tree, _row.contents.is_not(None))
    found = await store.read(begun.distinct())
    return {name for pair in found for name in pair if name}


async def rows_named(store: Store, stack_id: str, name: str) -> list[ResourceRow]:
    """The one that stands for the name comes first."""
    rows = await store.rows(_row.stack_id == stack_id, _row.name == name)
    return sorted(rows, key=lambda row: (row.current, row.created_at, row.id), reverse=True)


async def rows_known_to_guests(store: Store, stack: Stack, name: str) -> list[ResourceRow]:
    """Those of that name, and those that were made under it and have been moved since."""
    moved = _row.made_in == stack.id, _row.made_as == to_json([stack.name, name]).decode()
    named = [] if stack.deleted_at else await rows_named(store, stack.id, name)
    return [*named, *await store.rows(*moved)]


async def row_of_thing(store: Store, stack_id: str, physical_id: str) -> ResourceRow | None:
    rows = await store.rows(_row.stack_id == stack_id, _row.physical_id == physical_id)
    return max(rows, key=lambda row: row.current, default=None)


async def events(
    store: Store, top: Stack, levels: int, filters: Filters, window: Window, *, by_type: bool
) -> AsyncIterator[list[tuple[Event, str]]]:
    """Each event with the name of its stack."""
    statement = select_as(Event, tables.events).where(*_matching(_event, filters))
    if levels:
        # Given a join, the planner starts from the stacks and sorts all their events for each page.
        holder = select(_stack.name).where(_stack.id == _event.stack_id, *_below(top, levels))
        name = holder.scalar_subquery()
        statement = statement.add_columns(name)
        statement = statement.where(_event.root_id == top.root_id, name.is_not(None))
    else:
        statement = statement.where(_event.stack_id == top.id)
    key = [_event.type, _event.seq] if by_type else [_event.seq]
    async for page in _pages(store, statement, key, window):
        yield [(Event(*row[:-1]), row[-1]) if levels else (Event(*row), top.name) for row in page]


async def event(store: Store, root_id: str, seq: int) -> Event | None:
    statement = select_as(Event, tables.events).where(_event.root_id == root_id, _event.seq == seq)
    found = await store.read(statement)
    return Event(*found[0]) if found else None


async def projects_with(store: Store, kind: str) -> list[str]:
    """The projects that have records of a kind."""
    record = tables.records.c
    holders = select(record.project).where(record.kind == kind).distinct()
    return [project for (project,) in await store.read(holders.order_by(record.project))]


async def workers(store: Store) -> Sequence[Any]:
    worker = tables.workers.c
    columns = worker.id, worker.host, worker.started_at, worker.expires_at
    alive = (worker.expires_at > Clock()).label("alive")
    return await store.read(select(*columns, alive).order_by(worker.started_at))
