"""A root's revisions."""

from sqlalchemy import Select, delete, func, select

from convergence.planning.rows import COMPLETE, Status
from convergence.store import tables
from convergence.store.model import RevisionRow
from convergence.store.sql import select_as
from convergence.store.store import Store
from convergence.store.transaction import Transaction
from convergence.store.writes import inserts, updates

_revision = tables.revisions.c


def _of(root_id: str) -> Select[tuple[object, ...]]:
    return select_as(RevisionRow, tables.revisions).where(_revision.root_id == root_id)


def _last_good(root_id: str) -> Select[tuple[int]]:
    good = _revision.root_id == root_id, _revision.status == COMPLETE
    return select(func.coalesce(func.max(_revision.number), 0)).where(*good).correlate(None)


async def newest(store: Store, root_id: str, limit: int) -> list[RevisionRow]:
    found = await store.read(_of(root_id).order_by(_revision.number.desc()).limit(limit))
    return [RevisionRow(*row) for row in found]


async def since_last_good(tx: Transaction, root_id: str) -> list[RevisionRow]:
    """Oldest first."""
    later = _of(root_id).where(_revision.number > _last_good(root_id).scalar_subquery())
    return [RevisionRow(*row) for row in await tx.execute(later.order_by(_revision.number))]


def add(tx: Transaction, revision: RevisionRow) -> None:
    tx.defer(inserts(tables.revisions, [revision]))


def close(tx: Transaction, id: int, status: Status) -> None:
    tx.defer(updates(tables.revisions, [(id, {"status": status})]))


async def forget_up_to(tx: Transaction, root_id: str, number: int) -> None:
    """The last one that succeeded stays, with all after it, since a rollback needs them."""
    old = _revision.number <= number, _revision.number < _last_good(root_id).scalar_subquery()
    await tx.execute(delete(tables.revisions).where(_revision.root_id == root_id, *old))
