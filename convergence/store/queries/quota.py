"""The limit on a project's stacks."""

import zlib

from sqlalchemy import func, select

from convergence.store import tables
from convergence.store.queries.listings import StackQuery
from convergence.store.sql import is_postgres
from convergence.store.transaction import Transaction

_PROJECT_LOCKS = 1
"""The first half of an advisory lock's key. The second is a hash of the project."""


async def lock_and_count_roots(tx: Transaction, project: str) -> int:
    """Others who count this project wait until the transaction ends, and so see what it adds."""
    if is_postgres(tx.connection):  # SQLite has one writer at a time.
        key = zlib.crc32(project.encode()) >> 1
        await tx.execute(select(func.pg_advisory_xact_lock(_PROJECT_LOCKS, key)))
    counting = select(func.count(tables.stacks.c.id)).where(*StackQuery(project).tests())
    return int((await tx.execute(counting)).scalar_one())
