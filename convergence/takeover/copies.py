"""Our copies of Heat's stacks and documents: finding them, and forgetting them again."""

import asyncio
from collections.abc import AsyncIterator

from convergence.providers.builtin.software import CONFIG, DEPLOYMENT
from convergence.store import takeovers
from convergence.store.formats.codec import decode
from convergence.store.records import ProjectRecords
from convergence.store.store import Store
from convergence.store.takeovers import FROM_HEAT, TakenOver
from convergence.store.transaction import Transaction
from convergence.takeover.heat.database import HeatDatabase
from convergence.takeover.heat.model import HeatDocument
from convergence.takeover.trees import own_version


async def origins(store: Store, project: str) -> dict[str, TakenOver]:
    """Of the project's trees that came from Heat, by id."""
    found = await ProjectRecords(store, project).list(FROM_HEAT)
    return {record.id: decode(TakenOver, record.body) for record in found}


async def is_unchanged(store: Store, tx: Transaction, id: str, origin: TakenOver) -> bool:
    """Locks the tree, so that it stays so until the transaction ends."""
    await tx.lock(id)
    is_same = own_version(store, await takeovers.read_tree(tx, id)) == origin.own_version
    return is_same and not await tx.open_operations(id)


async def forget(tx: Transaction, project: str, id: str, origin: TakenOver) -> None:
    await takeovers.delete_tree(tx, id)
    await takeovers.delete_records(tx, project, [*origin.records, (FROM_HEAT, id)])


async def software_pages(
    heat: HeatDatabase, project: str
) -> AsyncIterator[tuple[str, list[HeatDocument]]]:
    """All of a project's configs and deployments, also those that no stack has made."""
    for kind, read in (CONFIG, heat.configs), (DEPLOYMENT, heat.deployments):
        after = ""
        while page := await asyncio.to_thread(read, project, after):
            yield kind, page
            after = page[-1].id
