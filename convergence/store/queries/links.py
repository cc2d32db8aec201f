"""Which stacks read which outputs of others.

A link is noted before an output is first read, and stays until one of its stacks is purged. It
counts while the operation that noted it is open, or the reader has a row that reads the output.
"""

from collections.abc import Awaitable, Callable
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, Select, exists, select

from convergence.planning.rows import ResourceRow
from convergence.store import tables
from convergence.store.sql import upsert
from convergence.store.store import Store
from convergence.store.transaction import Transaction

STACK_OUTPUT = "Convergence::StackOutput"
Read = Callable[[Select[Any]], Awaitable[Any]]

_link, _row, _stack = tables.output_links.c, tables.resources.c, tables.stacks.c
_operation = tables.operations.c


class Link(NamedTuple):
    producer_id: str
    output: str
    reader_name: str


def _reading_rows(root_id: object) -> list[ColumnElement[bool]]:
    inner = tables.stacks.alias()
    stacks = select(inner.c.id).where(inner.c.root_id == root_id).correlate(tables.output_links)
    return [_row.stack_id.in_(stacks), _row.implementation == STACK_OUTPUT]


async def _live(read: Read, which: ColumnElement[bool]) -> list[Link]:
    is_pending = exists().where(
        _operation.id == _link.operation_id, _operation.finished_at.is_(None)
    )
    is_read = exists().where(
        *_reading_rows(_link.reader_id),
        _row.physical_id == _link.producer_id + "/" + _link.output,
    )
    found = await read(
        select(_link.producer_id, _link.output, _stack.name)
        .join_from(tables.output_links, tables.stacks, _stack.id == _link.reader_id)
        .where(which, is_pending | is_read)
        .order_by(_stack.name, _link.output)
    )
    return [Link(*row) for row in found]


async def to_producer(read: Read, root_id: str) -> list[Link]:
    return await _live(read, _link.producer_id == root_id)


async def reads_from(read: Read, reader_id: str, producer_id: str) -> bool:
    """Directly or through other stacks."""
    seen, pending = set(), [reader_id]
    while pending:
        if (id := pending.pop()) not in seen:
            seen.add(id)
            pending += (link.producer_id for link in await _live(read, _link.reader_id == id))
    return producer_id in seen


async def note(tx: Transaction, producer_id: str, output: str, reader: str, operation: int) -> None:
    await tx.execute(
        upsert(tx.connection, tables.output_links)
        .values(producer_id=producer_id, output=output, reader_id=reader, operation_id=operation)
        .on_conflict_do_update(
            index_elements=list(tables.output_links.primary_key), set_={"operation_id": operation}
        )
    )


async def reading_rows(store: Store, root_id: str) -> list[ResourceRow]:
    return await store.rows(*_reading_rows(root_id), _row.current)
