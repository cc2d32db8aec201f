"""Stacks that come from Heat, and which engine serves each project.

A takeover and the API servers agree through two tables. A server notes each write before it reads
the project's state, and a takeover starts to hold writes before it reads the notes. So every write
either waits for the takeover, or is waited for by it. A write to a stack that has not been copied
is also noted under the stack's id, which counts for its project once the copy is stored.
"""

import uuid
from collections.abc import AsyncIterator, Iterable, Mapping, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from typing import Any

from sqlalchemy import URL, ColumnElement, delete, insert, or_, select, update

from convergence.planning.rows import ResourceRow
from convergence.providers import Record
from convergence.store import tables
from convergence.store.database import Database
from convergence.store.formats.codec import stored
from convergence.store.keyring import Keyring
from convergence.store.model import Event, Stack, Tree
from convergence.store.sql import Clock, among, upsert
from convergence.store.store import Store
from convergence.store.transaction import Transaction

FROM_HEAT = "stack_from_heat"
"""The kind of a `TakenOver`'s record. Its id is the root stack's."""
STACK_ID = "stack_id_from_heat"
"""The kind of an empty record for each stack that was copied, nested ones too. It outlives the
stack, whose copy in Heat must stay out of reach."""

_ROWS_AT_ONCE = 2000
_UNCLAIMED = {"claimed_by": None, "claimed_until": None, "holding": False}

_project, _write = tables.takeovers.c, tables.takeover_writes.c
_stack, _record = tables.stacks.c, tables.records.c


@stored(version=1)
@dataclass(frozen=True)
class TakenOver:
    """Where a tree came from. It outlives the tree, so that a later run does not bring it back."""

    name: str
    heat_version: str
    """A digest of the tree in Heat, as it was read."""
    own_version: str
    """A digest of the tree here, as it was stored."""
    records: Sequence[tuple[str, str]] = ()
    """The kinds and ids of the records that came with it."""
    users: Mapping[str, Sequence[str]] = field(default_factory=dict)
    """Heat's stack users, by the Keystone project that Heat made for them."""
    trusts: Sequence[str] = ()
    trustee: Mapping[str, str] | None = None
    domain_admin: Mapping[str, str] | None = None
    """This and the trustee are options of Keystone's password login."""


@dataclass
class TreeRecords:
    """All that is stored of a tree."""

    tree: Tree | None = None
    stacks: list[Stack] = field(default_factory=list)
    rows: list[ResourceRow] = field(default_factory=list)
    blobs: dict[str, bytes] = field(default_factory=dict)
    events: list[Event] = field(default_factory=list)
    records: list[tuple[str, Record]] = field(default_factory=list)
    """Each with its kind."""

    def extend(self, more: "TreeRecords") -> None:
        self.tree = more.tree or self.tree
        self.stacks += more.stacks
        self.rows += more.rows
        self.blobs |= more.blobs
        self.events += more.events
        self.records += more.records


async def insert_tree(store: Store, tx: Transaction, tree: Tree, new: TreeRecords) -> None:
    for table, records in (
        (tables.trees, [new.tree] if new.tree else []),
        (tables.stacks, new.stacks),
        (tables.resources, new.rows),
        (tables.events, new.events),
    ):
        for start in range(0, len(records), _ROWS_AT_ONCE):
            await tx.insert(table, *records[start : start + _ROWS_AT_ONCE])
    if new.blobs:
        await tx.put_blobs(tree.id, new.blobs)
    await insert_records(store, tx, tree.project, new.records, overwrite=True)


async def insert_records(
    store: Store,
    tx: Transaction,
    project: str,
    records: Iterable[tuple[str, Record]],
    *,
    overwrite: bool,
) -> None:
    """Unlike `Records.put`, this keeps their times."""
    rows = [
        {"project": project, "kind": kind, "id": each.id, "key": each.key}
        | {"created_at": each.created_at, "updated_at": each.updated_at}
        | {"body": store.keyring.seal(each.body)}
        for kind, each in records
    ]
    statement, key = upsert(tx.connection, tables.records), list(tables.records.primary_key)
    changes = {name: statement.excluded[name] for name in ("key", "body", "updated_at")}
    if rows:
        await tx.connection.execute(
            statement.on_conflict_do_update(index_elements=key, set_=changes)
            if overwrite
            else statement.on_conflict_do_nothing(),
            rows,
        )


async def read_tree(tx: Transaction, root_id: str) -> TreeRecords:
    """Its stacks and rows."""
    of_tree = select(_stack.id).where(_stack.root_id == root_id)
    stacks = await tx.stacks(_stack.root_id == root_id)
    return TreeRecords(None, stacks, await tx.rows(tables.resources.c.stack_id.in_(of_tree)))


async def read_record_times(
    tx: Transaction, project: str, kinds: Sequence[str], ids: Sequence[str], keys: Sequence[str]
) -> list[tuple[str, Record]]:
    """The records that have one of the ids or keys, without their bodies."""
    of_kinds = select(
        _record.kind, _record.id, _record.key, _record.created_at, _record.updated_at
    ).where(_record.project == project, _record.kind.in_(kinds))
    found = {
        (row.kind, row.id): Record(row.id, row.key, {}, row.created_at, row.updated_at)
        for wanted in (among(_record.id, ids), among(_record.key, keys))
        for row in await tx.execute(of_kinds.where(wanted))
    }
    return [(kind, record) for (kind, _), record in found.items()]


async def delete_tree(tx: Transaction, root_id: str) -> None:
    stacks = select(_stack.id).where(_stack.root_id == root_id)
    operations = select(tables.operations.c.id).where(tables.operations.c.root_id == root_id)
    # These two have no index by root.
    await tx.execute(delete(tables.resources).where(tables.resources.c.stack_id.in_(stacks)))
    await tx.execute(delete(tables.tasks).where(tables.tasks.c.operation_id.in_(operations)))
    for table in tables.metadata.sorted_tables:
        if "root_id" in table.c and table not in (tables.resources, tables.tasks):
            await tx.execute(delete(table).where(table.c.root_id == root_id))
    link = tables.output_links.c
    is_linked = or_(link.producer_id == root_id, link.reader_id == root_id)
    await tx.execute(delete(tables.output_links).where(is_linked))
    await tx.execute(delete(tables.trees).where(tables.trees.c.id == root_id))
    tx.trees.pop(root_id, None)


async def delete_records(tx: Transaction, project: str, keys: Sequence[tuple[str, str]]) -> None:
    for kind in {kind for kind, _ in keys}:
        ids = among(_record.id, [id for each, id in keys if each == kind])
        of_kind = _record.project == project, _record.kind == kind
        await tx.execute(delete(tables.records).where(*of_kind, ids))


async def live_roots(store: Store, project: str) -> dict[str, str]:
    """Their names, by id."""
    is_live_root = _stack.parent_id.is_(None), _stack.deleted_at.is_(None)
    found = await store.read(
        select(_stack.id, _stack.name).where(_stack.project == project, *is_live_root)
    )
    return {root.id: root.name for root in found}


@asynccontextmanager
async def scratch_store(like: Store | None) -> AsyncIterator[Store]:
    """An empty store in memory. What it seals and numbers is valid in the store that it is like."""
    in_memory = {"vfs": "memdb", "uri": "true"}
    database = Database(URL.create("sqlite", database=f"file:/{uuid.uuid4()}", query=in_memory), 1)
    try:
        async with database.write() as connection:
            await connection.run_sync(tables.metadata.create_all)
        store = Store(database, like.keyring if like else Keyring(), process=0)
        if like:
            store.new_id = like.new_id
        yield store
    finally:
        await database.close()


async def clear_scratch(scratch: Store) -> None:
    async with scratch.database.write() as connection:
        for table in tables.trees, tables.stacks, tables.resources, tables.blobs, tables.records:
            await connection.execute(delete(table))


@dataclass(frozen=True)
class ProjectState:
    is_moved: bool = False
    """Whether Convergence serves it, and not Heat."""
    is_held: bool = False
    """Whether its writes must wait. It stays so after a kill, until `begin_write` ends the hold."""


async def project_state(store: Store, project: str) -> ProjectState:
    state = select(_project.moved, _project.holding).where(_project.project == project)
    found = await store.read(state)
    return ProjectState(*map(bool, found[0])) if found else ProjectState()


async def known_projects(store: Store) -> list[str]:
    """Those that have moved, or have copies from a run that was cut short."""
    copies = select(_record.id).where(
        _record.project == _project.project, _record.kind == FROM_HEAT
    )
    found = await store.read(select(_project.project).where(_project.moved | copies.exists()))
    return [row.project for row in found]


async def project_of(store: Store, stack_ids: Sequence[str]) -> str | None:
    """Of the first of these stacks that is here, or came here from Heat and has been purged."""
    for id in stack_ids:
        if stack := await store.stack(id):
            return stack.project
    if not stack_ids:
        return None
    # Records are indexed by their project first.
    copied = _record.project.in_(select(_project.project)), _record.kind == STACK_ID
    found = await store.read(select(_record.project).where(*copied, _record.id.in_(stack_ids)))
    return str(found[0].project) if found else None


async def has_live_hold(store: Store, project: str) -> bool:
    is_held = _project.project == project, _project.holding, _project.claimed_until > Clock()
    return bool(await store.read(select(_project.project).where(*is_held)))


class Claim:
    """One command's lease on a project. If the command is killed, held writes soon go on."""

    def __init__(self, store: Store, project: str, seconds: float) -> None:
        self._store, self._project, self._seconds = store, project, seconds
        self._id = str(uuid.uuid4())

    async def acquire(self) -> bool:
        is_free = or_(_project.claimed_by.is_(None), _project.claimed_until <= Clock())
        mine = {"claimed_by": self._id, "claimed_until": Clock() + self._seconds, "holding": False}
        async with self._store.database.write() as connection:
            done = await connection.execute(
                upsert(connection, tables.takeovers)
                .values(project=self._project, moved=False, **mine)
                .on_conflict_do_update(index_elements=["project"], set_=mine, where=is_free)
            )
        return bool(done.rowcount)

    async def renew(self, tx: Transaction, **values: Any) -> bool:
        """False if another command has the project, or if held writes have been let through."""
        done = await tx.execute(
            update(tables.takeovers)
            .where(*self._is_mine(), ~_project.holding | (_project.claimed_until > Clock()))
            .values(claimed_until=Clock() + self._seconds, **values)
        )
        return bool(done.rowcount)

    async def release(self) -> None:
        mine = update(tables.takeovers).where(*self._is_mine())
        async with self._store.database.write() as connection:
            await connection.execute(mine.values(_UNCLAIMED))

    def _is_mine(self) -> tuple[ColumnElement[bool], ...]:
        return _project.project == self._project, _project.claimed_by == self._id


async def begin_write(store: Store, project: str, seconds: float) -> str:
    """Note a write that may take that long, and end a hold whose command has fallen silent.

    That command may be in the middle of its commit. Writing to its row waits for the outcome.
    """
    id = str(uuid.uuid4())
    note = insert(tables.takeover_writes).values(id=id, project=project, until=Clock() + seconds)
    async with store.database.write() as connection:
        await connection.execute(note)
        has_lapsed = _project.project == project, _project.claimed_until <= Clock()
        await connection.execute(
            update(tables.takeovers).where(*has_lapsed, _project.holding).values(_UNCLAIMED)
        )
    return id


async def end_write(store: Store, id: str, seconds: float) -> None:
    """It counts as under way for that much longer."""
    table = tables.takeover_writes
    async with store.database.write() as connection:
        await connection.execute(
            update(table).where(_write.id == id).values(until=Clock() + seconds)
        )
        over = select(_write.id).where(_write.until <= Clock()).with_for_update(skip_locked=True)
        await connection.execute(delete(table).where(_write.id.in_(over)))


async def has_writes(store: Store, project: str) -> bool:
    its_stack = select(_stack.id).where(_stack.id == _write.project, _stack.project == project)
    is_its = or_(_write.project == project, its_stack.exists())
    under_way = select(_write.id).where(is_its, _write.until > Clock())
    return bool(await store.read(under_way.limit(1)))
