"""What must hold across the stacks of a project: their limit, and who imports what."""

import zlib

from sqlalchemy import func, select

from convergence.store import tables
from convergence.store.model import Operation, Origin
from convergence.store.queries.listings import StackQuery
from convergence.store.sql import is_postgres, select_as
from convergence.store.transaction import Transaction

_PROJECT_LOCKS = 1
"""The first half of an advisory lock's key. The second is a hash of the project."""


async def _lock(tx: Transaction, project: str) -> None:
    """Others who ask about this project wait until the transaction ends, and see what it adds."""
    if is_postgres(tx.connection):  # SQLite has one writer at a time.
        key = zlib.crc32(project.encode()) >> 1
        await tx.execute(select(func.pg_advisory_xact_lock(_PROJECT_LOCKS, key)))


async def lock_and_list_operations(tx: Transaction, project: str) -> list[Operation]:
    """Those that users have asked for, and that are under way."""
    await _lock(tx, project)
    operation, tree = tables.operations.c, tables.trees.c
    chosen = select_as(Operation, tables.operations).where(
        operation.finished_at.is_(None),
        operation.origin == Origin.USER,
        operation.root_id.in_(select(tree.id).where(tree.project == project)),
    )
    return [Operation(*found) for found in await tx.execute(chosen)]


async def lock_and_count_roots(tx: Transaction, project: str) -> int:
    await _lock(tx, project)
    counting = select(func.count(tables.stacks.c.id)).where(*StackQuery(project).tests())
    return int((await tx.execute(counting)).scalar_one())
