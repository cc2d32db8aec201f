"""What a move reads, with the tree's lock or without, and what it writes."""

from collections.abc import Collection, Mapping, Sequence

from convergence.planning.rows import ResourceRow
from convergence.store import tables
from convergence.store.model import Stack
from convergence.store.queries.links import Read
from convergence.store.sql import among, select_as
from convergence.store.transaction import Transaction
from convergence.store.transitions import RowTransition, StackTransition
from convergence.store.writes import deletes, inserts

_row, _stack = tables.resources.c, tables.stacks.c


async def rows_of(read: Read, stack_ids: Collection[str]) -> list[ResourceRow]:
    """Without their contents."""
    bare = select_as(ResourceRow, tables.resources, without=("contents", "inbox"))
    return [ResourceRow(*row) for row in await read(bare.where(among(_row.stack_id, stack_ids)))]


async def stacks(read: Read, ids: Collection[str]) -> list[Stack]:
    found = await read(select_as(Stack, tables.stacks).where(among(_stack.id, ids)))
    return [Stack(*row) for row in found]


async def nested_stacks(read: Read, root_id: str) -> list[Stack]:
    live = _stack.root_id == root_id, _stack.depth > 0, _stack.deleted_at.is_(None)
    return [Stack(*row) for row in await read(select_as(Stack, tables.stacks).where(*live))]


async def write(
    tx: Transaction,
    new: tuple[Sequence[Stack], Sequence[ResourceRow]],
    changed: tuple[Mapping[str, StackTransition], Mapping[int, Sequence[RowTransition]]],
    dropped: Sequence[int],
) -> None:
    await tx.write(
        *inserts(tables.stacks, new[0]),
        *inserts(tables.resources, new[1]),
        *deletes(tables.resources, dropped),
    )
    await tx.change_many(*changed)
